"""Several seats at one duel."""

import pytest

from cabinet.contract.house import Refusal
from cabinet.contract.intents import Intent, Verb
from cabinet.contract.seat import Seat
from cabinet.contract.view import Declined
from games.duel import view as shown
from games.duel.rules import MOON, SUN
from games.duel.sound import Sound, fight, mint
from games.duel.view import Phase
from tests.games.duel.playing import Duel

ON_SUN, ON_MOON, WATCH = Verb.BIG_LEFT, Verb.BIG_RIGHT, shown.WATCH


def pair(*tosses, seats=(2, 4), frame_ms=50):
    """Clover and Diamond, because the first seat may be empty."""
    return Duel(*tosses or ("SSSMM",), seats=seats, frame_ms=frame_ms)


def wallets(duel):
    return [seat.wallet for seat in duel.view.seats]


def test_opposite_faces_settle_on_one_toss_from_their_own_wallets_and_chips():
    duel = pair().press(Verb.CHIP_UP, 4).play_each(ON_SUN, ON_MOON)
    assert wallets(duel) == [duel.house.wallet(2), duel.house.wallet(4)] == [102_375, 95_000]
    assert duel.said[1:] == [
        "Clover puts 25 on SUN.",
        "Diamond puts 50 on MOON.",
        "SUN wins 3–2. Paid: Clover 48.75. Diamond lost.",
    ]
    assert (duel.view.favourite_of(2), duel.view.favourite_of(4)) == (SUN, MOON)


def test_the_toss_waits_for_the_last_seat_and_a_choice_is_final():
    duel = pair().ready().press(ON_SUN, 2).wait(11_000).press(ON_MOON, 2).press(WATCH, 2).press(Verb.CHIP_UP, 2)
    assert (duel.view.phase, duel.view.wagers, duel.view.seat(2).chip) == (Phase.BET, ((2, SUN, 2500),), 2500)
    assert duel.view.ready_left_ms is None
    assert duel.press(WATCH, 4).view.phase is Phase.TOSS


def test_a_seat_that_never_stirs_is_waited_for_and_stakes_nothing():
    duel = pair().press(seat=2).wait(9900)
    assert (duel.view.phase, duel.view.ready_left_ms) == (Phase.LOBBY, 50)
    duel.wait(600).press(ON_SUN, 2).wait(19_000)
    assert duel.view.phase is Phase.BET
    duel.until(Phase.REVIEW).press(seat=2).wait(9900)
    assert (duel.view.phase, wallets(duel)) == (Phase.REVIEW, [102_375, 100_000])
    assert duel.wait(600).press(ON_MOON, 4).view.wagers == ((4, MOON, 2500),)


def test_a_new_duel_waits_for_everyone_to_have_read_the_summary():
    duel = pair("SSSSS")
    for _ in range(3):
        duel.play_each(ON_SUN, ON_SUN)
    assert not duel.press().view.seat(2).ready
    assert duel.wait(shown.SUMMARY_HELD_MS).press(seat=2).wait(5000).view.phase is Phase.KNOCKOUT
    assert duel.press(seat=4).view.phase is Phase.LOBBY
    assert duel.wait(11_000).view.phase is Phase.LOBBY


def test_the_coins_hurry_only_when_everyone_still_there_asks():
    duel = pair(seats=(1, 2, 3)).ready().press(ON_SUN).press(seat=1).press(seat=1).press(seat=2)
    assert (duel.view.hurrying, duel.view.hurried) == ({1, 2}, False)
    assert duel.leave_seat(3).view.hurried
    assert duel.until(Phase.REVIEW).view.hurrying == set()


def ruin(duel, *choices):
    for _ in range(3):
        duel.press(Verb.CHIP_UP)
    for _ in range(4):
        duel.play_each(*choices)
    return duel


def test_a_seat_with_no_credits_passes_by_itself_as_the_round_opens():
    duel = ruin(pair(), ON_SUN, ON_MOON).press()
    assert (duel.view.phase, duel.passed, duel.view.seat(4).ready) == (Phase.BET, {4}, True)
    assert duel.said[-1] == "Diamond is out of credits, and watches."
    assert duel.wait(500).press(ON_SUN, 2).view.phase is Phase.TOSS


def test_when_nobody_has_credits_the_prices_show_briefly_and_the_duel_goes_on():
    duel = ruin(pair(), ON_MOON, ON_MOON).press()
    assert (duel.view.phase, duel.passed) == (Phase.BET, {2, 4})
    assert duel.wait(shown.UNBACKED_MS).view.phase is Phase.TOSS


def test_a_seat_that_leaves_is_paid_on_the_shared_toss_and_never_waited_for():
    duel = pair().ready().press(ON_SUN, 4)
    assert duel.table.leaving(4) == "Your 25 on SUN is still tossed, and paid if it wins."
    assert duel.table.leaving(2) == "Nothing is at stake. The duel goes on without you."
    assert (duel.leave_seat(4).wait(3000).view.phase, duel.house.wallet(4)) == (Phase.BET, 97_500)
    assert duel.table.leaving(2) == "Nothing is at stake. The duel ends and its secret is revealed."
    assert wallets(duel.press(WATCH, 2).until(Phase.REVIEW)) == [100_000, 102_375]
    assert duel.ready().press(ON_SUN, 4).press(WATCH, 2).view.phase is Phase.TOSS
    assert duel.view.wagers == ()


def test_the_toss_goes_ahead_when_the_last_undecided_seat_leaves():
    assert pair().ready().press(ON_SUN, 2).leave_seat(4).view.phase is Phase.TOSS


def test_a_refused_stake_reopens_only_that_seat_s_choice():
    duel = pair().ready().press(ON_SUN, 2)
    duel.house.refusal = Refusal("No.")
    assert [seat.ready for seat in duel.press(ON_MOON, 4).view.seats] == [True, False]
    assert duel.view.refusal == "Diamond: No."
    duel.house.refusal = None
    assert duel.wait(400).press(ON_MOON, 4).view.phase is Phase.TOSS


def test_bets_in_the_same_frame_are_both_on_disk_before_a_coin_flies():
    duel = pair().ready()
    duel.house.holding = True
    duel.press(ON_SUN).house.answer_one()
    assert (duel.wait(1000).heard(shown.CoinFired), wallets(duel)) == ([], [97_500, 100_000])
    duel.house.holding = False
    duel.house.answer_one()
    assert wallets(duel.until(Phase.REVIEW)) == [102_375, 102_375]
    assert [fired.index for fired in duel.heard(shown.CoinFired)] == [0, 1, 2, 3, 4]


def test_a_duel_that_cannot_be_sealed_is_asked_for_once():
    duel = pair()
    duel.house.refusal = Refusal("The disk is full.")
    duel.house.open = lambda _, actions: duel.house.act(actions)
    duel.press().wait(11_000)
    assert (duel.view.phase, len(duel.heard(Declined))) == (Phase.LOBBY, 1)


def test_a_newcomer_has_the_lobby_wait_afresh():
    duel = pair().press(seat=2).wait(9000)
    duel.table.reseat([*duel.table.seats.values(), Seat(3)])
    assert duel.wait(5000).view.phase is Phase.LOBBY
    assert len(duel.play_each(ON_SUN, ON_SUN, ON_MOON).view.result.bets) == 3


@pytest.mark.parametrize(
    ("choices", "leaders", "said"),
    [
        ((ON_MOON, ON_SUN), (4,), "Diamond came out ahead: Clover −75.00, Diamond +71.25."),
        ((ON_SUN, ON_SUN), (2, 4), "Clover and Diamond tie for first: Clover +71.25, Diamond +71.25."),
        ((ON_MOON, ON_MOON), (), "Nobody came out ahead: Clover −75.00, Diamond −75.00."),
        ((ON_MOON, WATCH), (), "Nobody came out ahead: Clover −75.00, Diamond 0.00."),
        ((WATCH, WATCH), (), "Nobody bet."),
    ],
)
def test_the_knockout_names_who_came_out_ahead(choices, leaders, said):
    duel = pair("SSSSS").play_each(*choices).play_each(*choices).play_each(*choices)
    assert (duel.view.verdict.leaders, duel.said[-1]) == (leaders, f"SUN wins by knockout in round 3. {said}")
    assert (duel.heard(shown.DuelEnded)[0].net > 0) == bool(leaders)


@pytest.mark.parametrize(("last", "heard"), [(ON_MOON, [fight.GROAN, mint.LOSS]), (ON_SUN, [fight.CHEER, mint.LOSS])])
def test_seats_with_the_same_luck_share_one_sound(last, heard):
    duel = pair(seats=(1, 2, 3)).ready()
    for seat, verb in enumerate((ON_MOON, ON_MOON, last), 1):
        duel.table.handle(Intent(verb, seat))
    duel.until(lambda view: view.result)
    plays = Sound().hear(duel.view, [*duel.heard(shown.Landed), *duel.heard(shown.BetSettled)])
    assert [play.clip for play in plays if play.clip in (fight.GROAN, fight.CHEER, mint.LOSS)] == heard
