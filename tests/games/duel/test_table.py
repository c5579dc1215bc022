"""Coin Duel as it is played."""

from dataclasses import replace
from random import Random

import pytest

from cabinet.contract.house import Refusal
from cabinet.contract.intents import Intent, Verb
from cabinet.contract.table import WIND_UP_MS
from cabinet.contract.view import Announcement, Declined
from games.duel import GAME
from games.duel import view as shown
from games.duel.rules import MOON, SUN, Blow, Fighters
from games.duel.view import Phase
from tests.games.duel.playing import Duel

SUN_BUTTON, MOON_BUTTON = Verb.BIG_LEFT, Verb.BIG_RIGHT


def test_the_lobby_shows_whole_fighters_and_the_commitment_but_no_price():
    duel = Duel("SSSMM").wait(30_000)
    lobby = duel.view
    assert (lobby.phase, lobby.fighters, lobby.prices) == (Phase.LOBBY, ((12, 8), (12, 8)), None)
    assert duel.ready().view.promise.commitment == lobby.promise.commitment


def test_a_round_goes_through_its_phases_and_pays_the_price():
    duel = Duel("SSMSS").play(SUN_BUTTON)
    assert list(dict.fromkeys(view.phase for view in duel.views)) == [
        "lobby",
        "bet",
        "toss",
        "settle",
        "strike",
        "review",
    ]
    assert duel.view.player.wallet == duel.house.wallet(1) == 102_375
    assert duel.view.fighters == ((12, 8), (9, 5))
    assert (
        duel.heard(Announcement)[-1].text
        == "SUN wins 4–1. A hit: MOON takes 3. Your 25 on SUN pays 48.75, a profit of 23.75."
    )


def test_backing_a_face_tosses_at_once():
    assert Duel("SSSMM").ready().press(MOON_BUTTON).view.phase is Phase.TOSS


def test_wallet_life_and_history_move_only_when_the_strike_lands():
    duel = Duel("SSSMM").ready().press(SUN_BUTTON).wait(shown.MINT_WIND_UP_MS)
    duel.views.clear()
    duel.until(lambda view: view.result)
    *before, landed = duel.views
    assert {(view.player.wallet, view.fighters, view.history) for view in before} == {(97_500, Fighters(), ())}
    assert (landed.phase, landed.elapsed_ms, landed.player.wallet) == (Phase.STRIKE, landed.timing.land, 102_375)


@pytest.mark.parametrize("shared", range(5))
def test_nothing_in_a_view_or_cue_gives_a_face_away_before_it_is_counted(shared):
    def seen(coins):
        duel = Duel(coins).ready().press(SUN_BUTTON).until(lambda view: len(view.coins) > shared)
        unsealed = [replace(view, promise=None) for view in duel.views[:-1]]
        return unsealed, duel.cues[: duel.cues.index(duel.heard(shown.CoinCounted)[-1])]

    assert seen("SMSM"[:shared].ljust(5, "S")) == seen("SMSM"[:shared].ljust(5, "M"))


def test_the_review_keeps_its_own_prices_and_waits_for_a_press():
    duel = Duel("SSSMM", frame_ms=100).play().wait(120_000)
    assert (duel.view.phase, duel.view.prices) == (Phase.REVIEW, duel.view.result.prices)
    assert (duel.press(shown.NEXT_ROUND).view.phase, duel.view.round, duel.view.coins) == (Phase.BET, 2, ())


def test_two_all_holds_its_breath():
    tense, plain = Duel("SMSMS").play(), Duel("SSSMM").play()
    assert tense.now - plain.now == shown.HELD_BREATH_MS
    assert [any(view.holding_breath for view in duel.views) for duel in (tense, plain)] == [True, False]


def test_watching_costs_nothing_and_the_coins_still_fly():
    duel = Duel("MMMMS").play(shown.WATCH)
    assert (duel.view.player.wallet, duel.view.fighters.sun) == (100_000, (9, 5))


def test_the_clock_runs_out_after_twenty_seconds_and_the_round_is_watched():
    duel = Duel("SSSMM").press().until(Phase.BET).wait(19_990)
    assert (duel.view.phase, duel.view.clock_ms) == (Phase.BET, 10)
    assert [tick.seconds_left for tick in duel.heard(shown.ClockTicked)] == [5, 4, 3, 2, 1]
    assert (duel.wait(10).view.phase, duel.passed, duel.view.player.wallet) == (Phase.TOSS, {1}, 100_000)


def test_a_price_must_show_for_400_ms_before_it_can_be_backed():
    duel = Duel("SSSMM").press().until(Phase.BET).wait(300).press(SUN_BUTTON).wait(80)
    assert (duel.view.phase, duel.view.player.wallet) == (Phase.BET, 100_000)
    assert duel.wait(20).view.phase is Phase.TOSS


def test_tapping_to_hurry_never_runs_on_into_a_bet():
    duel = Duel("SSSMM").ready().press(SUN_BUTTON)
    while duel.view.round < 2 or duel.view.elapsed_ms < 1400:
        duel.press(shown.BACK_CONTROLS[SUN]).wait(150)
    assert (duel.view.phase, duel.view.round, len(duel.heard(shown.Backed))) == (Phase.BET, 2, 1)


def test_the_big_buttons_go_on_but_never_hurry():
    duel = Duel("SSSMM").wait(500)
    assert duel.press(SUN_BUTTON).wait(WIND_UP_MS).view.phase is Phase.BET
    assert not duel.wait(400).press(SUN_BUTTON).press(SUN_BUTTON).press(MOON_BUTTON).view.hurried
    assert duel.until(Phase.REVIEW).wait(500).press(MOON_BUTTON).view.phase is Phase.REVIEW
    assert duel.wait(500).press(MOON_BUTTON).view.phase is Phase.BET


def test_a_heavier_blow_takes_longer_and_holds_its_frame_longer():
    def played(toss):
        views = [view for view in Duel(toss).play().views if view.phase is Phase.STRIKE]
        moving = [view.timing.moving_ms(view.elapsed_ms) for view in views]
        return len(moving), len(moving) - len(set(moving))

    for graze, hit, sweep in zip(*map(played, ("SSSMM", "SSSSM", "SSSSS")), strict=True):
        assert 0 < graze < hit / 1.5 < sweep / 1.5**2


def test_a_regular_plays_even_a_tense_round_in_under_four_seconds_and_misses_nothing():
    hurried, patient = Duel("SMSMS").ready().wait(400).press(SUN_BUTTON).press().until(Phase.REVIEW), Duel("SMSMS")
    assert hurried.now < 4000
    assert hurried.cues == patient.play().cues


@pytest.mark.parametrize("frame_ms", [50, 1000 / 60, 1000 / 240])
def test_the_frame_rate_changes_neither_what_happens_nor_when(frame_ms):
    def seen(frame_ms):
        duel = Duel("SMSMS", frame_ms=frame_ms).ready().press(SUN_BUTTON).wait(7000 - frame_ms)
        return duel.cues, pytest.approx(duel.view.elapsed_ms)

    assert seen(frame_ms) == seen(10)


def test_chips_stop_at_the_ends_and_set_the_stake():
    duel = Duel("MMMSS").ready().press(Verb.CHIP_DOWN).press(Verb.CHIP_DOWN)
    assert duel.view.player.chip == 1000
    assert duel.press(MOON_BUTTON).until(Phase.REVIEW).view.player.wallet == 100_930
    assert duel.view.favourite_of(1) is MOON


def test_a_stake_beyond_the_wallet_is_refused_and_the_round_stays_open():
    duel = Duel("MMMSS", frame_ms=50).play().press(Verb.CHIP_UP).press(Verb.CHIP_UP).press(Verb.CHIP_UP)
    duel.play().play().play().ready().press(SUN_BUTTON)
    assert (duel.view.phase, duel.view.wagers, duel.view.player.wallet) == (Phase.BET, (), 22_500)
    assert duel.view.refusal
    assert duel.press(Verb.CHIP_DOWN).press(SUN_BUTTON).view.phase is Phase.TOSS


def test_no_coin_flies_until_the_house_has_the_toss_on_disk():
    duel = Duel("SSSMM").ready()
    duel.house.holding = True
    duel.press(SUN_BUTTON).press(SUN_BUTTON).press(MOON_BUTTON)
    assert len(duel.house.held) == 1
    assert (duel.wait(3000).view.phase, duel.heard(shown.CoinFired)) == (Phase.TOSS, [])
    duel.house.answer_one()
    assert duel.until(Phase.REVIEW).view.player.wallet == 102_375


def test_a_toss_that_cannot_be_recorded_reopens_the_round():
    duel = Duel("SSSMM").ready()
    duel.house.refusal = Refusal("The disk is full.")
    duel.press(shown.WATCH)
    assert (duel.view.phase, duel.view.refusal, duel.heard(Declined)) == (Phase.BET, "The disk is full.", [Declined()])
    duel.house.refusal = None
    assert duel.wait(500).press(SUN_BUTTON).until(Phase.REVIEW).view.result.number == 1


def test_a_broken_shield_doubles_the_next_strike_and_the_knockout_reveals_the_secret():
    duel = Duel("SSSSS", "SSSSM", "SSSSM").play().play(MOON_BUTTON).play()
    assert duel.heard(shown.ShieldBroke) == [shown.ShieldBroke(MOON)]
    assert duel.heard(shown.Landed)[-1] == shown.Landed(SUN, Blow.HIT, doubled=True, knockout=True)
    assert duel.view.result.damage == 6
    assert (duel.view.phase, duel.view.receipt) == (Phase.KNOCKOUT, None)
    duel.wait(shown.ENDING_MS)
    assert duel.heard(shown.DuelEnded) == [shown.DuelEnded(net=2250)]
    assert duel.view.fighters.champion is SUN
    assert duel.view.receipt.commitment == duel.view.promise.commitment


def test_new_duel_waits_for_the_summary_to_be_seen_then_shows_a_new_commitment():
    duel = Duel("MMMMM").play().play().play().press().wait(shown.ENDING_MS / shown.HURRY_FACTOR).press()
    ended = duel.view
    assert ended.ending_shown
    lobby = duel.wait(shown.SUMMARY_HELD_MS).press(shown.NEW_DUEL).view
    assert (lobby.phase, lobby.fighters, lobby.history, lobby.receipt) == (Phase.LOBBY, Fighters(), (), None)
    assert lobby.promise.nonce == ended.promise.nonce + 1


def test_leaving_in_mid_toss_says_so_and_still_pays():
    duel = Duel("SSSMM").ready().press(SUN_BUTTON)
    assert duel.table.leaving(1) == "Your 25 on SUN is still tossed, and paid if it wins."
    duel.table.leave()
    assert duel.house.wallet(1) == 102_375


def test_an_intent_from_an_empty_seat_spends_nothing():
    duel = Duel("SSSMM").ready()
    duel.table.handle(Intent(SUN_BUTTON, seat=2))
    assert duel.wait(100).view.wagers == ()


def test_the_bot_plays_one_duel_after_another():
    duel, bot = Duel("SSSSM", "SMMSM", frame_ms=50), GAME.bot(Random(1))
    while len(duel.heard(shown.DuelEnded)) < 2:
        assert duel.now < 300_000
        for intent in bot.intents(duel.view, duel.frame_ms):
            duel.table.handle(intent)
        duel.frame()
    assert {backed.face for backed in duel.heard(shown.Backed)} == {SUN, MOON}
    assert not duel.heard(Declined)


def test_the_view_says_when_it_waits_for_the_player_and_when_money_is_on_the_table():
    states = [(view.phase, view.waits_for_player, view.money_on_table) for view in Duel("SSSMM").play().views]
    assert list(dict.fromkeys(states)) == [
        ("lobby", True, False),
        ("bet", True, False),
        ("toss", False, True),
        ("settle", False, True),
        ("strike", False, True),
        ("strike", False, False),
        ("review", True, False),
    ]
