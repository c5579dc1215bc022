"""Two to four seats at the real cabinet, racing on one board."""

import pytest

from cabinet.contract.intents import Intent, Verb
from cabinet.contract.money import NEW_WALLET
from games.moles.hud.areas import shared_areas_of
from games.moles.rules import FINISH, Speed, opening
from games.moles.view import PLAY_AGAIN, PRACTICE, Phase
from tests.games.moles.company import Table

STAKED = NEW_WALLET - 2500


def test_each_has_a_stake_and_a_tally_and_the_points_decide_who_won():
    table = Table("gm", seats=(2, 4))
    for _ in range(3):
        table.press(Verb.CHIP_UP, seat=4)
    table.pass_time(400)
    table.all_press(2, 4).pass_time(300)
    assert not table.faults_on_every_shape()
    table.hit_next(2)
    table.hit_next(2, 4)
    assert not table.faults_on_every_shape()
    assert table.bets() == {2: (2500, [0, 1]), 4: (25_000, [1])}
    clover, diamond = (mound.report for mound in table.view.mounds)
    assert diamond.paid > clover.paid
    assert "Clover wins on points" in table.text
    paid = f"Clover: Pays {clover.paid / 100:.2f}, down {25 - clover.paid / 100:.2f}. Diamond: Pays"
    assert table.said[-1].startswith(f"Clover wins on points, 6 to 1. {paid}")
    assert not table.faults_on_every_shape()


def test_only_the_first_seat_picks_the_speed_and_a_new_one_must_be_agreed_to():
    table = Table(seats=(2, 3))
    table.press(control="speed-brisk", seat=3)
    assert table.view.speed is Speed.STEADY
    table.all_press(3).click("speed-steady", seat=2)
    assert table.view.seat(3).ready
    table.click("speed-frantic", seat=2)
    table.all_press(3)
    assert table.view.speed is Speed.FRANTIC
    assert not table.view.seat(3).ready
    table.pass_time(11_000)
    assert (table.view.phase, table.house.wallet(3)) == (Phase.CHOOSE, NEW_WALLET)


def test_the_chip_that_was_readied_is_staked_and_the_idle_mound_stays_empty():
    table = Table("m").all_press(2)
    table.press(Verb.CHIP_UP, seat=2)
    table.hit_next(1, 2)
    idle, played = table.view.mounds
    assert (idle.creatures, idle.tally.points, played.tally.points) == ((), 0, 1)
    assert "Heart watches." in " ".join(table.said)
    assert table.bets() == {2: (2500, [0])}
    assert "wins" not in table.text
    table.all_press(2)
    assert table.view.phase is Phase.CHOOSE


@pytest.mark.parametrize(("wallet", "waits"), [(0, False), (1000, True)])
def test_a_wallet_too_thin_for_its_chip_does_not_block_the_other(wallet, waits):
    table = Table()
    table.house.open("moles", opening(Speed.STEADY, {2: NEW_WALLET - wallet}))
    table.house.act([FINISH])
    table.pass_time(100)
    while table.cabinet.overlays:
        table.press(Verb.BACK)
    table.pass_time(500)
    table.all_press(2, 1).pass_time(100)
    assert not table.view.seat(2).ready
    assert (table.view.phase is Phase.CHOOSE) == waits
    assert table.bets() == {1: (2500, [])}


def test_of_four_the_first_two_to_be_ready_play_and_the_others_are_told_so():
    table = Table("m", seats=4)
    assert "The first two ready play" in table.text
    table.all_press(3, 4, 1).hit_next(1, 2, 4)
    assert [mound.seat for mound in table.view.mounds] == [3, 4]
    assert {"Heart watches", "Clover watches"} <= set(table.text.splitlines())
    assert table.bets() == {3: (2500, []), 4: (2500, [0])}
    table.all_press(3, 4)
    assert table.view.phase is Phase.CHOOSE


@pytest.mark.parametrize("seats", [3, 4])
def test_no_stall_lies_over_another_when_one_of_a_crowd_plays_alone(seats):
    table = Table(seats=seats).all_press(2)
    table.reach(Phase.FRENZY)
    assert table.text.count("watches") == seats - 1
    assert not table.faults_on_every_shape()
    areas = shared_areas_of(table.display.layout, seats)
    assert not any(tag.overlaps(station) for tag in areas.onlookers for station in areas.tallies)


@pytest.mark.parametrize(("seats", "pair"), [(3, (1, 2)), (4, (1, 2)), (4, (3, 4)), (4, (2, 3))])
def test_in_a_crowd_each_result_stands_by_its_own_mound(seats, pair):
    table = Table("s", seats=seats).all_press(*pair)
    table.hit_next(*pair)
    table.reach(Phase.PUBLISHED)
    left, right = (table.cabinet.top.focus_of(seat).named(PLAY_AGAIN).rect.centre[0] for seat in pair)
    assert left < table.display.layout.width / 2 < right


def test_a_skull_ends_one_round_and_the_secret_waits_for_the_other():
    table = Table("msm").all_press(1, 2)
    table.hit_next(1, 2)
    table.hit_next(1)
    table.hit_next(1, 2)
    out, playing = table.view.mounds
    assert (table.view.phase, table.view.receipt, out.report) == (Phase.FRENZY, None, None)
    assert [creature.number for creature in out.creatures] == [1]
    assert (out.tally.points, playing.tally.points) == (0, 2)
    assert table.said[-1] == "Heart is out."
    assert table.bets() == {1: (2500, [0, 1]), 2: (2500, [0, 2])}
    assert table.view.left_ms == 0


def test_two_skulls_end_the_race_at_once():
    table = Table("s").all_press(1, 2)
    table.hit_next(1, 2)
    assert table.view.phase is Phase.WIND_DOWN


def test_a_seat_that_leaves_keeps_its_hits_and_is_paid_only_at_the_end():
    table = Table("mm").all_press(1, 2)
    table.hit_next(1, 2)
    owed = table.view.mound_of(1).tally.winnings
    table.leave_seat(1)
    table.hit_next(1, 2)
    assert (table.house.wallet(1), table.view.receipt) == (STAKED, None)
    assert table.bets() == {1: (2500, [0]), 2: (2500, [0, 1])}
    assert table.view.receipt.bets[0]["paid"] == owed > 0
    assert [mound.tally.ranked for mound in table.view.mounds] == [False, True]
    table.all_press(2).pass_time(200)
    assert (table.view.shared, table.view.player.number, len(table.view.mounds)) == (False, 2, 1)


def test_the_round_ends_early_when_its_only_player_leaves_a_watcher_behind():
    table = Table().all_press(1)
    table.reach(Phase.PRICE)
    table.leave_seat(1)
    assert table.bets() == {1: (2500, [])}
    assert table.view.clock_ms == 0
    table.all_press(2)
    assert table.view.phase is Phase.CHOOSE


def test_each_is_paid_once_and_the_results_wait_ten_seconds_for_the_other():
    table = Table("g").all_press(1, 2)
    table.hit_next(1, 2)
    table.reach(Phase.PUBLISHED)
    paid = table.view.mound.report.paid
    table.all_press(2).press(control=PLAY_AGAIN, seat=2)
    table.pass_time(9700)
    assert [seat.wallet for seat in table.view.seats] == [STAKED + paid] * 2
    assert table.view.phase is Phase.PUBLISHED
    table.pass_time(400)
    assert table.view.phase is Phase.CHOOSE
    assert [seat.wallet for seat in table.view.seats] == [STAKED + paid] * 2


def test_a_seat_that_will_not_stop_swinging_holds_up_only_its_own_button():
    table = Table().all_press(1, 2)
    table.reach(Phase.WIND_DOWN)
    while table.view.phase is Phase.WIND_DOWN:
        table.send(Intent(Verb.HOLE, 2, hole=4), ms=100)
    for _ in range(5):
        table.all_press(1, 2).pass_time(300)
    assert [seat.ready for seat in table.view.seats] == [True, False]
    table.pass_time(300)
    assert table.all_press(2).view.phase is Phase.CHOOSE


def test_two_can_practise_and_nobody_joins_or_is_unseated_in_the_middle_of_it():
    table = Table()
    promise = table.view.promise
    table.click(PRACTICE, seat=1)
    table.press(Verb.BIG_LEFT, seat=2)
    table.reach(Phase.FRENZY)
    assert [mound.practice for mound in table.view.mounds] == [True, True]
    assert not table.cabinet.root.between_plays
    table.reach(Phase.PUBLISHED)
    assert (table.view.receipt, table.view.promise) == (None, promise)
    assert table.house.wallet(1) == table.house.wallet(2) == NEW_WALLET


def test_one_may_practise_beside_one_who_stakes_and_wins_nothing_by_it():
    table = Table("g").all_press(2)
    table.press(Verb.BIG_LEFT, seat=2)
    table.all_press(1).hit_next(2)
    assert table.bets() == {1: (2500, [])}
    table.all_press(1, 2)
    assert table.view.seat(2).wallet == table.house.wallet(2) == NEW_WALLET


def test_a_pause_unranks_both_who_are_still_playing():
    table = Table().all_press(1, 2)
    table.reach(Phase.FRENZY)
    table.press(Verb.BACK, seat=2)
    assert [mound.tally.ranked for mound in table.view.mounds] == [False, False]


def test_a_seat_that_was_ready_and_leaves_before_the_start_stakes_nothing():
    table = Table(seats=3).all_press(1)
    table.leave_seat(1)
    table.pass_time(500)
    assert table.all_press(2, 3).bets() == {2: (2500, []), 3: (2500, [])}
