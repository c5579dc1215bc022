"""Rounds played through the real table and house."""

from concurrent.futures import Future
from itertools import permutations
from random import Random
from statistics import fmean, stdev

import pytest

from cabinet.contract.house import Refusal
from cabinet.contract.intents import InputMode, Verb
from cabinet.contract.view import WinBegan
from games.moles.bot import MoleBot
from games.moles.odds import SKILLS, expected_return
from games.moles.rules import FINISH, PACES, POINTS, ROUND_MS, UNRANK, Speed, perfect_hits
from games.moles.view import (
    COUNT_IN_MS,
    LINGER_MS,
    PAYS_AT_MS,
    PLAY_AGAIN,
    PRACTICE,
    PRICE_MS,
    START,
    Aim,
    Grade,
    Phase,
)
from games.moles.view.cues import ClockStarted, Counted, Escaped, Missed, Published, Rose, Struck, Ticked
from tests.games.moles.player import Player


def log_of(player):
    """Everything that the table sends to the house from now on."""
    sent, act = [], player.house.act
    player.house.act = lambda actions: (sent.extend(actions), act(actions))[1]
    return sent


def test_a_perfect_round_from_the_stake_to_the_wallet():
    player = Player("mg").start()
    promise = player.view.promise
    assert player.view.player.wallet == 97_500
    player.hit(*perfect_hits(player.outcome))
    shown = player.view.mound.tally.winnings
    report = player.finish()
    assert (report.grade, report.accuracy, report.best_streak) == (Grade.PERFECT, 100, report.moles)
    assert report.paid == report.perfect_paid == shown
    assert player.view.receipt.commitment == promise.commitment
    assert player.view.player.wallet == 97_500

    player.wait(PAYS_AT_MS)
    assert player.view.player.wallet == player.house.wallet(1) == 97_500 + shown
    assert len(player.heard(WinBegan)) == (shown > 2500)

    player.press(PLAY_AGAIN)
    assert player.view.player.wallet == 97_500 + shown
    assert player.view.wants_stake
    assert player.view.promise.nonce == promise.nonce + 1


@pytest.mark.parametrize("speed", Speed)
@pytest.mark.parametrize("frame", [4, 50])
def test_the_first_creature_rises_about_three_seconds_after_the_stake(speed, frame):
    player = Player(speed=speed).stake()
    waited = 0
    while not player.view.creatures:
        player.wait(frame)
        waited += frame
    assert 3000 <= waited <= 3200
    assert player.view.mound.price.ceiling == player.outcome.rtp
    assert [cue.count for cue in player.heard(Counted)] == [3, 2, 1]


def test_the_view_shows_no_creature_before_it_rises():
    player = Player(speed=Speed.FRANTIC).stake()
    while (view := player.view).phase is not Phase.PUBLISHED:
        assert all(player.timetable[seen.number].rises <= view.clock_ms for seen in view.creatures)
        assert view.receipt is None
        player.wait(50)
    assert len(player.heard(Rose)) == len(player.heard(Escaped)) == 18
    assert [cue.seconds_left for cue in player.heard(Ticked)] == [3, 2, 1]


@pytest.mark.parametrize(("clock_ms", "counts"), [(149, False), (150, True), (1299, True), (1300, False)])
def test_a_swing_counts_exactly_when_the_last_view_showed_a_target(clock_ms, counts):
    player = Player("m").start()
    player.run_to(clock_ms)
    assert (player.view.target is not None) == counts
    player.swing(player.outcome.board[0].hole)
    assert player.view.mound.tally.points == counts
    assert len(player.heard(Struck)) == counts


def test_several_presses_in_one_frame_all_count_and_a_creature_is_hit_once():
    player = Player("m").start()
    player.run_to(500)
    hole = player.outcome.board[0].hole
    for target in ((hole + 1) % 9, hole, hole, None):
        player.swing(target)
    assert player.view.mound.tally.points == 1
    assert len(player.heard(Missed)) == 3
    assert player.finish().accuracy == 25


def test_a_bomb_halves_the_winnings_and_breaks_the_streak():
    player = Player("mmb").start()
    player.hit(0, 1)
    before = player.view.mound.tally
    player.hit(2)
    assert (before.streak, player.view.mound.tally.streak) == (2, 0)
    assert player.view.mound.tally.winnings == before.winnings // 2


def test_a_skull_ends_the_round_at_once_with_nothing():
    player = Player("ms").start()
    player.hit(0, 1)
    assert (player.view.phase, player.view.mound.skulled) == (Phase.WIND_DOWN, True)
    assert player.finish().paid == 0
    assert len(player.heard(Rose)) == 2


def test_the_golden_rush_doubles_points():
    player = Player("m" * 9).start()
    player.hit(7)
    assert (player.view.phase, player.view.mound.tally.points) == (Phase.FRENZY, 1)
    player.hit(8)
    assert (player.view.phase, player.view.mound.tally.points) == (Phase.RUSH, 3)


def test_a_pause_stops_the_clock_hides_the_board_and_resumes_with_a_count_in():
    player = Player("m").start()
    sent = log_of(player)
    player.run_to(500)
    player.table.pause()
    player.wait(5000)
    assert (player.view.clock_ms, player.view.creatures) == (500, ())
    player.table.resume()
    player.wait(1000)
    player.swing(player.outcome.board[0].hole)
    assert (player.view.phase, player.view.creatures, player.view.mound.tally.points) == (Phase.COUNT_IN, (), 0)
    player.wait_for(Phase.FRENZY, frame=1)
    assert (len(player.heard(ClockStarted)), player.view.clock_ms) == (2, pytest.approx(500, abs=1))
    player.swing(player.view.target.hole)
    assert player.finish().paid > 0
    assert not player.view.mound.tally.ranked
    assert [action.verb for action in sent].count(UNRANK) == 1


@pytest.mark.parametrize(("empty_swings", "ranked"), [(36, True), (37, False)])
def test_more_than_three_empty_swings_a_creature_sets_no_score(empty_swings, ranked):
    player = Player("m").start()
    sent = log_of(player)
    for _ in range(empty_swings):
        player.swing(None)
    player.hit(*perfect_hits(player.outcome))
    report = player.finish()
    assert report.paid == report.perfect_paid
    assert (report.grade is Grade.PERFECT) == player.view.mound.tally.ranked == ranked
    assert (UNRANK not in [action.verb for action in sent]) == ranked


def test_results_wait_a_second_and_a_half_and_for_the_swinging_to_stop():
    player = Player().start()
    player.wait_for(Phase.WIND_DOWN)
    assert 1450 <= player.wait_for(Phase.PUBLISHED) <= 1500

    player = Player().start()
    player.wait_for(Phase.WIND_DOWN)
    for _ in range(10):
        player.wait(400)
        player.swing(0)
        player.press(PLAY_AGAIN)
    assert player.view.mode is InputMode.HOLES
    assert not player.heard(Missed)
    assert player.wait_for(Phase.PUBLISHED) == 500


def test_tapping_through_the_results_never_stakes():
    player = Player().start()
    player.finish()
    player.press(PLAY_AGAIN)
    for _ in range(7):
        player.wait(200)
        player.press(START)
    assert player.view.phase is Phase.CHOOSE


def test_practice_is_one_press_and_leaves_no_trace():
    player = Player()
    promise = player.view.promise
    player.press(PRACTICE)
    player.wait_for(Phase.FRENZY)
    while player.view.mound.tally.points == 0:
        player.wait(50)
        if player.view.target and player.view.target.kind == "mole":
            player.swing(player.view.target.hole)
    assert player.finish().paid > 0
    assert player.view.mound.practice
    assert player.view.receipt is None
    player.press(PLAY_AGAIN)
    assert (player.view.player.wallet, player.view.promise) == (100_000, promise)


def test_leaving_pays_the_hits_so_far():
    player = Player("mm").start()
    player.hit(0, 1)
    view, leaving = player.view, player.table.leaving(1)
    player.table.leave()
    assert player.house.wallet(1) == 97_500 + view.mound.tally.winnings
    assert f"{view.mound.tally.winnings / 100:.2f}" in leaving


def test_a_stake_that_the_wallet_cannot_cover_is_refused():
    player = Player()
    for _ in range(3):
        player.send(Verb.CHIP_UP)
    for _ in range(4):
        player.start().finish()
        player.press(PLAY_AGAIN)
    player.stake()
    assert (player.view.phase, player.view.player.wallet) == (Phase.CHOOSE, 0)
    assert player.view.refusal


def test_an_end_that_cannot_be_recorded_still_pays_the_hits():
    player = Player("m").start()
    player.hit(0)
    winnings, act, refused = player.view.mound.tally.winnings, player.house.act, Future()
    refused.set_result(Refusal("The disk is full."))
    player.house.act = lambda actions: refused if FINISH in actions else act(actions)
    player.wait_for(Phase.CHOOSE)
    assert player.view.refusal == "The disk is full."
    assert player.view.player.wallet == 97_500 + winnings


def test_the_mallet_follows_the_device_last_used():
    player = Player().start()
    player.send(Verb.AIM, at=(10.0, 20.0))
    assert player.view.mound.aim.at == (10.0, 20.0)
    player.swing(2)
    assert player.view.mound.aim == Aim(2)
    player.send(Verb.AIM, hole=6)
    assert player.view.mound.aim == Aim(6)


@pytest.mark.slow
def test_a_casual_player_at_the_real_table_gets_back_what_the_closed_form_says():
    player, random, skill, excesses = Player(), Random(1), SKILLS[1], []
    table = player.table
    while len(excesses) < 500:
        player.house.new_wallet(1)
        table.advance(400)
        player.press(START)
        table.advance(PRICE_MS + COUNT_IN_MS)
        clock_ms = 0
        for slot in player.timetable:
            table.advance(slot.rises + 300 - clock_ms)
            clock_ms, target = slot.rises + 300, player.view.target
            if target and random.randrange(100) < (skill.good if target.kind in POINTS else skill.bad):
                player.swing(target.hole)
        player.wait_for(Phase.PUBLISHED, frame=2000)
        view = player.view
        promised = expected_return(PACES[view.speed], view.mound.price.ceiling, skill)
        excesses.append(view.report.paid / view.report.stake - promised)
        player.press(PLAY_AGAIN)
    assert abs(fmean(excesses)) < 3 * stdev(excesses) / len(excesses) ** 0.5 < 0.045


@pytest.mark.parametrize("speed", Speed)
def test_a_perfect_bot_plays_round_after_round_from_the_view_alone(speed):
    player, bot = Player(), MoleBot(Random(1), 1, SKILLS[-1], speed)
    while len(player.heard(Published)) < 2:
        for intent in bot.intents(player.view, 100):
            player.table.handle(intent)
        player.table.advance(100)
    assert [cue.report.grade for cue in player.heard(Published)] == [Grade.PERFECT] * 2
    assert player.view.speed is speed


def test_the_view_tells_when_money_is_down_and_when_nobody_need_act():
    player = Player()
    assert (player.view.money_on_table, player.view.waits_for_player) == (False, True)
    player.start()
    assert (player.view.money_on_table, player.view.waits_for_player) == (True, False)
    player.finish()
    assert (player.view.money_on_table, player.view.waits_for_player) == (False, True)


@pytest.mark.parametrize("speed", Speed)
def test_every_creature_stays_in_view_for_as_long_as_its_exit_takes(speed):
    player = Player(speed=speed).start()
    for number, slot in enumerate(player.timetable):
        if (last_ms := slot.leaves + LINGER_MS - 1) < ROUND_MS:
            player.run_to(last_ms)
            assert number in [creature.number for creature in player.view.creatures]


def test_the_scores_to_beat_come_in_one_order_however_they_were_given():
    orders = set()
    for charts in permutations(speed.value for speed in Speed):
        player = Player()
        player.table.set_scores_to_beat(dict.fromkeys(charts, 1))
        orders.add(tuple(player.view.scores_to_beat))
    assert len(orders) == 1
