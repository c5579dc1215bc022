"""Towers played press by press."""

from concurrent.futures import Future
from itertools import groupby
from random import Random

import pytest

from cabinet.contract.house import Refusal
from cabinet.contract.intents import Verb
from cabinet.contract.table import WIND_UP_MS
from cabinet.contract.view import Announcement, Declined, WinBegan
from cabinet.contract.wins import WinSize
from cabinet.house.opening import memory_house
from games.tower import view as v
from games.tower.bot import TowerBot
from games.tower.rules import RULES
from games.tower.view import Phase
from games.tower.view import controls as c
from tests.games.tower.play import Player


def test_a_new_tower_builds_with_its_commitment_in_view_and_the_climb_alone_selected():
    player = Player()
    assert player.view.promise == player.house.next_promise
    player.until(Phase.STAKE)
    assert player.now_ms == 1500
    assert (player.view.own.tickets.climb, player.view.own.tickets.band, player.view.own.tickets.total) == (
        True,
        None,
        2500,
    )


def test_cashing_out_after_four_pulls():
    player = Player(falls_at=6).start()
    assert player.wallet == 97_500
    for _ in range(3):
        player.pull()
    player.until(Phase.HOLD)
    assert player.table.leaving(1) == "Your climb cashes out at 35.75."
    player.cash_out()
    assert player.wallet == 101_075
    player.until(Phase.RECORD)
    assert player.view.receipt.bets == [{"ticket": "climb", "seat": 1, "stake": 2500, "paid": 3575, "to": 4}]
    own_cues = [type(cue) for cue in player.cues if type(cue).__module__ == v.__name__]
    assert own_cues == [v.Build, v.CashOut, v.Tumble]
    steps = [step for step, _ in groupby((view.phase, view.pulls) for view in player.views)]
    assert [pulls for phase, pulls in steps if phase is Phase.PULL] == list(range(6))
    assert (Phase.CASH_OUT, 4) in steps


def test_a_fall_on_a_ridden_pull_pays_nothing():
    player = Player(falls_at=2).start()
    player.pull()
    player.until(Phase.TUMBLE)
    assert (player.view.pulls, player.view.own.paid, player.wallet) == (2, 0, 97_500)


def test_running_out_of_time_cashes_out():
    player = Player().start().until(Phase.HOLD)
    player.wait(7900)
    assert player.view.phase is Phase.HOLD
    player.wait(140 + WIND_UP_MS)
    assert (player.view.own.cashed_rung, player.wallet) == (1, 100_025)


def test_a_plan_pulls_by_itself_and_cashes_out_at_its_rung():
    player = Player(falls_at=9).start("rung-3")
    started_ms = player.now_ms - player.view.elapsed_ms
    player.until(Phase.CASH_OUT)
    assert player.now_ms - started_ms == pytest.approx(2 * 2200 + 2650 + 2 * 1500, abs=60)
    assert player.answered().view.own.cashed_rung == 3


@pytest.mark.parametrize("verb", [Verb.PRESS, Verb.BIG_RIGHT, Verb.BIG_LEFT, Verb.LEFT, Verb.CHIP_UP])
def test_any_press_turns_a_planned_hold_into_a_full_one(verb):
    player = Player(falls_at=9).start("rung-5").until(Phase.HOLD)
    player.wait(1000)
    player.press(c.PULL, verb)
    player.wait(7900)
    assert (player.view.phase, player.view.pulls) == (Phase.HOLD, 1)
    assert player.until(Phase.CASH_OUT).answered().view.own.cashed_rung == 1


def test_the_claw_takes_longer_over_a_riskier_pull_and_spends_the_time_on_the_delicate_parts():
    player = Player(falls_at=16, frame_ms=100).start("rung-16").until(Phase.TUMBLE)
    lengths = list({view.pulls: view.length_ms for view in player.views if view.phase is Phase.PULL}.values())
    assert lengths == sorted(lengths)
    assert (lengths[0], lengths[-1]) == (2200, 4000)
    calm, tense = (dict(zip(v.STAGES, v.stage_lengths_ms(ms), strict=True)) for ms in (2200, 4000))
    assert [stage for stage in v.STAGES if tense[stage] > 1.5 * calm[stage]] == [v.SLIDE, v.PLACE, v.TEETER]


def wins(player):
    return [cue.size for cue in player.cues if isinstance(cue, WinBegan)]


@pytest.mark.parametrize(("rung", "size"), [(1, "SMALL"), (6, "GOOD"), (9, "BIG"), (12, "HUGE"), (16, "TOP")])
def test_a_cash_out_is_shown_at_its_size(rung, size):
    player = Player(falls_at=17, frame_ms=100).start(c.rung_control(rung)).until(Phase.RECORD)
    assert wins(player) == [WinSize[size]]


@pytest.mark.parametrize("skips", [False, True])
def test_a_tumble_ticket_is_paid_and_shown_as_a_win_once_the_rubble_is_still(skips):
    player = Player(falls_at=10, frame_ms=100).start("band-10+", c.CLIMB_TICKET).until(Phase.TUMBLE)
    player.wait(1000)
    assert (player.wallet, wins(player)) == (97_500, [])
    if skips:
        player.press()
    player.until(Phase.RECORD).wait(3000)
    assert (player.wallet, wins(player)) == (97_500 + 15_275, [WinSize.BIG])


def test_a_tumble_ticket_that_wins_less_than_the_fall_took_is_not_celebrated():
    player = Player(falls_at=1).start("band-1-3", *[c.CLIMB_CHIP + c.MORE] * 3).until(Phase.RECORD)
    assert (player.view.own.tumble_paid, wins(player)) == (11_550, [])


def test_rung_16_cashes_out_by_itself_and_the_claw_goes_on_to_pull_29():
    player = Player(falls_at=29, frame_ms=100).start("band-10+")
    for _ in range(15):
        player.pull()
    player.until(Phase.CASH_OUT).press()
    assert (player.view.at_summit, player.wallet) == (True, 95_000)
    player.until(Phase.PULL)
    assert player.wallet == 95_000 + 1_212_125
    player.until(Phase.TUMBLE)
    assert (player.view.pulls, player.view.collapse_factor, player.view.own.tumble_paid) == (29, 1.0, 15_275)
    assert all(view.own.tumble_alive for view in player.views if view.phase is Phase.PULL)


def test_a_tumble_ticket_alone_has_no_holds():
    player = Player(falls_at=5).start("band-4-6", c.CLIMB_TICKET).until(Phase.RECORD)
    assert Phase.HOLD not in {view.phase for view in player.views}
    assert player.wallet == 97_500 + 6800


def test_after_a_cash_out_the_claw_is_faster_and_a_press_skips_to_the_fall():
    player = Player(falls_at=12).start()
    player.cash_out()
    player.until(Phase.PULL)
    assert player.view.length_ms < 2500 / 2
    player.press(verb=Verb.BIG_RIGHT)
    player.wait(100)
    assert player.view.phase is Phase.PULL
    player.press()
    player.wait(WIND_UP_MS)
    assert (player.view.phase, player.view.pulls) == (Phase.TUMBLE, 12)


def test_a_press_does_not_skip_a_pull_that_the_climb_rides():
    player = Player().start()
    player.press()
    player.wait(1500)
    assert (player.view.phase, player.view.pulls) == (Phase.PULL, 0)


def test_until_the_fall_a_doomed_tower_shows_exactly_what_a_safe_one_does():
    def watch(falls_at):
        player = Player(falls_at).start("band-4-6")
        player.pull()
        player.cash_out()
        player.until(Phase.PULL, pulls=3)
        while player.view.pulls == 3:
            player.frame()
        return player

    doomed, safe = watch(4), watch(20)
    assert (doomed.view.phase, safe.view.phase) == (Phase.TUMBLE, Phase.PULL)
    assert doomed.views[:-1] == safe.views[:-1]
    assert doomed.cues[:-2] == safe.cues[:-1]


def test_tapping_through_a_fall_never_runs_on_into_a_bet():
    player = Player(falls_at=1).start().until(Phase.TUMBLE)
    while player.view.phase is not Phase.STAKE or player.view.elapsed_ms < 1400:
        player.press({Phase.RECORD: c.NEW_TOWER, Phase.STAKE: c.START}.get(player.view.phase, ""))
        player.wait(180)
    assert (player.view.phase, player.wallet) == (Phase.STAKE, 97_500)


def test_a_pull_is_not_ordered_until_its_price_has_been_seen():
    player = Player().start()
    player.press(verb=Verb.BIG_RIGHT)
    player.until(Phase.HOLD)
    player.press(c.PULL)
    player.wait(1000)
    assert player.view.phase is Phase.HOLD


def test_each_ticket_has_its_own_chip_and_the_next_tower_forgets_the_tumble():
    player = Player(falls_at=1).until(Phase.STAKE)
    player.press("band-7-9")
    player.press("band-7-9", Verb.CHIP_DOWN)
    player.press("band-7-9", Verb.CHIP_DOWN)
    player.press(c.START, Verb.CHIP_UP)
    player.press(c.CLIMB_CHIP + c.MORE)
    tickets = player.view.own.tickets
    assert (tickets.climb_chip, tickets.tumble_chip, tickets.total) == (10_000, 1000, 11_000)
    player.start("rung-4").until(Phase.RECORD).press(c.NEW_TOWER)
    assert player.view.own.tickets == tickets._replace(band=None)
    assert (player.view.receipt, player.view.promise.nonce) == (None, 2)


def test_the_plan_steps_from_none_to_the_top_rung():
    player = Player().until(Phase.STAKE)
    plans = []
    for control in [c.LESS, *[c.MORE] * 17]:
        player.press(c.PLAN + control)
        plans.append(player.view.own.tickets.plan)
    assert plans == [None, *range(1, 17), 16]


def test_nothing_starts_without_a_ticket():
    player = Player().start(c.CLIMB_TICKET)
    assert (player.view.phase, player.wallet) == (Phase.STAKE, 100_000)


def test_a_stake_that_the_wallet_cannot_cover_is_refused_with_the_reason():
    player = Player(falls_at=1).until(Phase.STAKE)
    for _ in range(3):
        player.press(verb=Verb.CHIP_UP)
    for _ in range(4):
        player.start().until(Phase.RECORD).press(c.NEW_TOWER)
    player.start()
    assert (player.view.phase, player.wallet, player.view.wants_stake) == (Phase.STAKE, 0, True)
    assert "wallet" in player.view.refusal


def test_leaving_during_a_pull_pays_what_the_pause_menu_said():
    player = Player(falls_at=7).start("band-7-9")
    player.pull()
    assert "27.25 if the tower survives" in player.table.leaving(1)
    assert "pays 87.50 if" in player.table.leaving(1)
    player.table.leave()
    assert player.house.wallet(1) == 95_000 + 2725 + 8750


def test_a_slow_house_does_not_eat_the_hold(monkeypatch):
    player = Player().start()
    act, answer = player.house.act, Future()
    monkeypatch.setattr(player.house, "act", lambda actions: setattr(answer, "late", act(actions)) or answer)
    player.wait(7000)
    assert (player.view.phase, player.view.progress) == (Phase.PULL, 1.0)
    answer.set_result(answer.late.result())
    player.frame()
    assert player.view.phase is Phase.HOLD
    assert player.view.elapsed_ms <= 200


def test_a_step_that_the_house_could_not_record_is_asked_again_calmly(monkeypatch):
    player = Player().start()
    refusal = Future()
    refusal.set_result(Refusal("The disk is full."))
    with monkeypatch.context() as patch:
        patch.setattr(player.house, "act", lambda _: refusal)
        player.wait(4000)
    assert player.cues.count(Declined()) == 3
    assert player.until(Phase.HOLD).view.pulls == 1


def test_when_the_disk_stays_full_the_table_walks_away_and_the_ordered_pull_is_paid(monkeypatch):
    player = Player().start()
    refusal = Future()
    refusal.set_result(Refusal("The disk is full."))
    monkeypatch.setattr(player.house, "act", lambda _: refusal)
    player.until(Phase.STAKE)
    assert player.cues.count(Declined()) == 10
    assert (player.wallet, player.view.promise.nonce) == (100_025, 2)


def test_a_tower_takes_the_same_time_at_any_frame_rate():
    def length_ms(frame_ms):
        player = Player(falls_at=8, frame_ms=frame_ms).start("rung-4")
        started_ms = player.now_ms
        return player.until(Phase.RECORD).now_ms - started_ms

    assert length_ms(50) == pytest.approx(length_ms(4), abs=50)


def test_prices_risks_the_clock_and_results_are_announced_as_they_are_shown():
    player = Player(falls_at=2).start().until(Phase.RECORD)
    assert [cue.text for cue in player.cues if isinstance(cue, Announcement)] == [
        "Tower 1 is ready. Start stakes 25.00. First pull: 4.0% risk.",
        "Pull 1.",
        "Cash out 25.25, or pull to win 27.25 at 7.5% risk.",
        "Cashing out in 3 seconds.",
        "Cashed out 25.25.",
        "Pull 2.",
        "The tower fell at pull 2. Staked 25.00, paid 25.25, up 0.25.",
    ]
    assert {view.phase for view in player.views if view.waits_for_player} == {Phase.STAKE, Phase.HOLD, Phase.RECORD}
    assert {view.phase for view in player.views if not view.money_on_table} == {Phase.BUILD, Phase.STAKE, Phase.RECORD}


def test_the_bot_plays_tower_after_tower():
    secrets = Random(1)
    player = Player(frame_ms=100, house=memory_house({"tower": RULES}, lambda: secrets.randbytes(32).hex()))
    bot = TowerBot(Random(2))
    while player.view.promise.nonce <= 8 and player.now_ms < 600_000:
        for intent in bot.intents(player.view, player.frame_ms):
            player.table.handle(intent)
        player.frame()
    assert player.view.promise.nonce == 9
    assert {view.phase for view in player.views} == set(Phase)
    assert player.wallet == player.house.wallet(1)
