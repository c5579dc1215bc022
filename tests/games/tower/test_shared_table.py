"""One tower, several seats."""

from concurrent.futures import Future
from random import Random

import pytest

from cabinet.contract.intents import Verb
from cabinet.contract.money import NEW_WALLET
from cabinet.contract.rules import Action
from cabinet.contract.seat import Seat
from cabinet.contract.table import WIND_UP_MS
from cabinet.contract.view import Announcement, Declined
from cabinet.house.opening import memory_house
from games.tower.bot import TowerBot
from games.tower.rules import CLIMB, RULES
from games.tower.view import Phase
from games.tower.view import controls as c
from games.tower.view.climber import Climb
from tests.games.tower.play import Player, house_falling_at

NO_CLIMB = c.CLIMB_TICKET


def at_the_stake(falls_at=9, seats=(1, 2), **options):
    return Player(falls_at, seats=seats, frame_ms=options.pop("frame_ms", 50), **options).until(Phase.STAKE)


def ready(table, seat, *choices):
    for control in choices:
        table.press(control, seat=seat)
    table.wait(500)
    table.press(c.START, seat=seat)
    table.answered()


def started(*slips, falls_at=9, **options):
    table = at_the_stake(falls_at, range(1, len(slips) + 1), **options)
    for seat, choices in enumerate(slips, 1):
        ready(table, seat, *choices)
    return table


def wallets(table):
    return [seat.wallet for seat in table.view.seats]


def climbs(table):
    return [(climber.climb, climber.rung) for climber in table.view.climbers]


def hold_answers(table, monkeypatch):
    """The house records each request, and answers only when the function that this returns is called."""
    act, held = table.house.act, []

    def slowly(actions):
        held.append((Future(), act(actions)))
        return held[-1][0]

    def answer():
        monkeypatch.undo()
        for late, real in held:
            late.set_result(real.result())
        table.frame()

    monkeypatch.setattr(table.house, "act", slowly)
    return answer


def test_any_two_seats_ride_one_tower_on_their_own_tickets_and_the_receipt_names_both():
    table = at_the_stake(4, seats=(2, 4))
    ready(table, 4, c.TUMBLE_TICKET, c.TUMBLE_TICKET, c.CLIMB_CHIP + c.MORE)
    assert (table.view.phase, wallets(table)) == (Phase.STAKE, [100_000, 100_000])
    ready(table, 2)
    assert (table.view.phase, wallets(table)) == (Phase.PULL, [97_500, 92_500])
    table.cash_out(2)
    for _ in range(3):
        table.pull(4)
    assert table.until(Phase.RECORD).view.receipt.bets == [
        {"ticket": "climb", "seat": 2, "stake": 2500, "paid": 2525, "to": 1},
        {"ticket": "climb", "seat": 4, "stake": 5000, "paid": 0, "to": 4},
        {"ticket": "tumble", "seat": 4, "stake": 2500, "paid": 6800, "band": "4-6"},
    ]
    assert (climbs(table), wallets(table)) == ([(Climb.CASHED, 1), (Climb.FELL, 3)], [100_025, 99_300])


def test_ten_seconds_after_the_first_is_ready_it_starts_and_the_others_stake_nothing():
    table = at_the_stake()
    table.wait(20_000)
    table.press("band-1-3", seat=2)
    ready(table, 1)
    table.wait(9800)
    assert table.view.phase is Phase.STAKE
    table.wait(200)
    assert (table.view.phase, wallets(table.answered())) == (Phase.PULL, [97_500, 100_000])
    assert table.view.climber(2).tickets.total == 0


def test_what_was_readied_is_what_is_staked():
    table = at_the_stake()
    ready(table, 1, "rung-3")
    for control in ("band-10+", "rung-9", c.CLIMB_CHIP + c.MORE, NO_CLIMB, c.START):
        table.press(control)
    ready(table, 2)
    assert (wallets(table)[0], table.view.climber(1).tickets.plan) == (97_500, 3)


def test_when_all_only_watch_no_tower_is_used_up():
    table = started([NO_CLIMB], [NO_CLIMB])
    assert (table.view.phase, table.view.promise.nonce, table.view.ready_left_ms) == (Phase.STAKE, 1, None)


@pytest.mark.parametrize(("left", "waits_ms"), [(0, 0), (1000, 10_000)])
def test_a_wallet_that_cannot_pay_does_not_stop_the_others(left, waits_ms):
    house = house_falling_at(1)
    house.open("tower", [Action(2, CLIMB, stake=NEW_WALLET - left)])
    house.abandon()
    table = at_the_stake(house=house)
    ready(table, 2)
    assert Declined() in table.cues
    assert (table.view.seat(2).ready, table.view.ready_left_ms) == (False, None)
    ready(table, 1)
    table.wait(waits_ms)
    assert (table.view.phase, wallets(table.answered())) == (Phase.PULL, [97_500, left])


def test_someone_who_joins_leaves_the_others_tickets_as_they_were_but_not_ready():
    table = at_the_stake()
    ready(table, 1, "band-7-9")
    table.table.reseat([*table.table.seats.values(), Seat(3)])
    assert [(climber.tickets.total, table.view.seat(climber.seat).ready) for climber in table.view.climbers] == [
        (5000, False),
        (2500, False),
        (2500, False),
    ]


def test_a_hold_waits_for_every_climber_and_the_clock_cashes_out_only_the_undecided():
    table = started([], [], [], [NO_CLIMB, "band-7-9"])
    table.pull(1)
    table.cash_out(2)
    assert [seat.ready for seat in table.view.seats] == [True, True, False, True]
    assert table.view.ready_left_ms is None
    table.wait(7200 - WIND_UP_MS)
    assert table.view.phase is Phase.HOLD
    table.wait(300)
    assert table.view.phase is Phase.PULL
    assert climbs(table.answered()) == [(Climb.RIDING, 1), (Climb.CASHED, 1), (Climb.CASHED, 1), (Climb.NONE, 0)]
    assert wallets(table) == [97_500, 100_025, 100_025, 97_500]


def test_an_ordered_pull_cannot_be_taken_back():
    table = started([], [])
    table.pull(1)
    table.cash_out(1)
    assert (climbs(table)[0], Declined() in table.cues) == ((Climb.RIDING, 1), False)


def test_neither_a_press_nor_a_pause_alters_another_seats_plan():
    table = started(["rung-2"], ["rung-5"]).until(Phase.HOLD)
    table.table.pause()
    table.table.resume()
    table.press(verb=Verb.BIG_RIGHT, seat=2)
    table.wait(1500)
    assert climbs(table) == [(Climb.RIDING, 1), (Climb.CHOOSING, 1)]
    table.pull(2)
    table.until(Phase.CASH_OUT).answered()
    assert climbs(table) == [(Climb.CASHED, 2), (Climb.CASHED, 5)]


def test_a_cash_out_is_paid_only_once_it_is_on_disk_and_keeps_no_other_seat_from_choosing(monkeypatch):
    table = started([], []).until(Phase.HOLD)
    answer = hold_answers(table, monkeypatch)
    table.pull(1)
    table.press(c.CASH_OUT, seat=2)
    table.wait(9000)
    assert (climbs(table), wallets(table)) == ([(Climb.RIDING, 1), (Climb.CASHING, 1)], [97_500] * 2)
    assert "Pull 2 is ordered" in table.table.leaving(1)
    answer()
    assert (table.view.phase, climbs(table.answered())) == (Phase.PULL, [(Climb.RIDING, 1), (Climb.CASHED, 1)])
    assert Declined() not in table.cues


@pytest.mark.parametrize(("falls_at", "rider_holds"), [(2, 97_500), (3, 100_225)])
def test_a_play_cut_short_in_a_hold_rides_the_pull_for_whoever_ordered_it_and_for_no_other(falls_at, rider_holds):
    table = started([], [], falls_at=falls_at)
    table.pull(1)
    table.house.abandon()
    assert (table.house.wallet(1), table.house.wallet(2)) == (rider_holds, 100_025)


def test_a_seat_that_leaves_rides_its_ordered_pull_drops_its_plan_and_has_its_tumble_wait_for_the_fall():
    table = started(["rung-4"], ["rung-9", "band-4-6"], falls_at=6).until(Phase.PULL, pulls=1)
    table.leave_seat(2)
    table.press(seat=2)
    table.until(Phase.PULL, pulls=5)
    assert (climbs(table)[1], table.house.wallet(2)) == ((Climb.CASHED, 2), 95_000 + 2725)
    table.until(Phase.TUMBLE)
    assert table.house.wallet(2) == 95_000 + 2725 + 6800


def test_a_leaver_tells_the_others_nothing_of_the_fall():
    def watch(falls_at):
        table = started([], ["band-1-3"], falls_at=falls_at)
        table.pull(2)
        table.leave_seat(2)
        table.pull(1)
        while table.view.pulls == 1:
            table.frame()
        return table.views[:-1]

    assert watch(2) == watch(20)


def test_the_fall_is_skipped_to_only_when_no_climb_is_live_and_every_live_tumble_ticket_agrees():
    table = started(["rung-1"], ["rung-2", "band-10+"], [NO_CLIMB], falls_at=20)
    table.until(Phase.PULL, pulls=1).press(seat=1)
    assert not table.view.climber(1).skipping
    table.until(Phase.PULL, pulls=2).press(c.SKIP, seat=1)
    table.until(Phase.PULL, pulls=4).press(c.SKIP, seat=2)
    table.wait(WIND_UP_MS)
    assert (table.view.phase, table.view.pulls) == (Phase.TUMBLE, 20)


def test_one_seat_cuts_short_neither_the_fall_nor_the_record():
    table = started([], [], falls_at=1).until(Phase.TUMBLE)
    table.wait(1000)
    table.press(seat=1)
    assert table.view.phase is Phase.TUMBLE
    table.press(seat=2)
    table.press(c.NEW_TOWER, seat=2)
    table.wait(9800)
    assert table.view.phase is Phase.RECORD
    table.wait(200)
    assert table.view.phase is Phase.BUILD


def test_all_that_reach_the_top_rung_cash_out_there():
    table = started(["rung-16"], ["rung-16"], falls_at=29, frame_ms=100).until(Phase.PULL, pulls=16)
    assert wallets(table) == [97_500 + 1_212_125] * 2


def test_announcements_name_the_seats():
    table = at_the_stake(2, seats=(1, 2, 3))
    ready(table, 1, c.CLIMB_CHIP + c.MORE)
    ready(table, 2)
    ready(table, 3)
    table.pull(1)
    table.until(Phase.RECORD)
    assert [cue.text for cue in table.cues if isinstance(cue, Announcement)] == [
        "Tower 1 is ready. Choose tickets, then Ready. First pull: 4.0% risk.",
        "Pull 1.",
        "Cash out, or pull at 7.5% risk. Heart: 50.50 or 54.50. Clover and Star: 25.25 or 27.25.",
        "Heart pulls.",
        "Clover and Star: Cashing out in 3 seconds.",
        "Pull 2.",
        "Clover and Star cashed out 25.25.",
        "The tower fell at pull 2. Heart: Staked 50.00, paid 0.00, down 50.00. "
        "Clover and Star: Staked 25.00, paid 25.25, up 0.25.",
    ]


def test_with_three_different_stakes_a_hold_is_announced_in_prices():
    table = started([], [c.CLIMB_CHIP + c.MORE], [c.CLIMB_CHIP + c.LESS]).until(Phase.HOLD)
    assert table.cues[-1] == Announcement("Cash out at 1.01×, or pull to win 1.09× at 7.5% risk.")


def test_a_shared_tower_takes_the_same_time_at_any_frame_rate():
    def length_ms(frame_ms):
        table = started(["rung-4"], ["rung-2"], [], falls_at=7, frame_ms=frame_ms)
        started_ms = table.now_ms
        return table.until(Phase.RECORD).now_ms - started_ms

    assert length_ms(50) == pytest.approx(length_ms(5), abs=55)


def test_four_bots_play_tower_after_tower_and_the_house_refuses_nothing():
    secrets = Random(1)
    house = memory_house({"tower": RULES}, lambda: secrets.randbytes(32).hex())
    table = Player(frame_ms=100, house=house, seats=(1, 2, 3, 4))
    bots = [TowerBot(Random(seat), seat) for seat in table.table.seats]
    while table.view.promise.nonce <= 5 and table.now_ms < 600_000:
        for intent in [intent for bot in bots for intent in bot.intents(table.view, table.frame_ms)]:
            table.table.handle(intent)
        table.frame()
    assert table.view.promise.nonce == 6
    assert {climber.climb for view in table.views for climber in view.climbers} == set(Climb)
    assert Declined() not in table.cues
    assert wallets(table) == [house.wallet(seat) for seat in table.table.seats]
