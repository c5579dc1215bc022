"""A seeded crowd joins, plays and leaves a linked cabinet, while its hall comes and goes."""

from collections import Counter
from random import Random

import pytest

from cabinet.house.schema import BY_CABINET, BY_HALL, coins, plays
from cabinet.screens.game import GameScreen
from cabinet.screens.menu import Menu
from cabinet.tools.autoplay import Autoplayer
from tests.cabinet.house.remote.venue import RULES, LinkedVisitor
from tests.support.visitor import SLOW_FRAME_MS, kiosk_settings

KEYS = ("RETURN", "RETURN", "ESCAPE", "Z", "C", "F")
OUTAGE_SECONDS = 8
LONGEST_SWITCH_MS = (OUTAGE_SECONDS + 10) * 1000


def about_every(seconds, random):
    return random.random() < SLOW_FRAME_MS / 1000 / seconds


def act_on_a_whim(visitor, random):
    cabinet = visitor.cabinet
    seats = [seat.number for seat in cabinet.services.party.present]
    if about_every(2 if cabinet.overlays else 20, random):
        visitor.tap(random.choice(KEYS))
    elif cabinet.takes_input and not cabinet.overlays and isinstance(cabinet.root, Menu | GameScreen):
        if isinstance(cabinet.root, Menu) or about_every(60, random):
            cabinet.go(random.choice([None, *RULES]))
        elif about_every(25, random):
            visitor.join()
        elif about_every(40, random):
            finishes = cabinet.services.in_kiosk or len(seats) == 1
            (cabinet.finish if finishes else cabinet.leave_seat)(random.choice(seats))


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("in_kiosk", [True, False])
def test_no_screen_hangs_and_the_hall_ends_up_with_every_play_and_coin(venue, seed, in_kiosk):
    random, network, seen = Random(seed), venue.network, Counter()
    venue.hall.outage_seconds = OUTAGE_SECONDS
    visitor = LinkedVisitor(venue, kiosk_settings(enabled=in_kiosk, free_play=False, turn_minutes=2, idle_seconds=10))
    cabinet, bots = visitor.cabinet, Autoplayer(visitor.cabinet, seed)
    network.fault_rate, switching_ms, receipts = 0.1, 0, set()

    for _ in range(9000):
        network.down ^= about_every(8 if network.down else 30, random)
        if in_kiosk and about_every(15, random):
            visitor.insert_coins(1)
            seen["coins"] += 1
        else:
            act_on_a_whim(visitor, random)
        playing = isinstance(cabinet.top, GameScreen) and cabinet.takes_input
        visitor.send(*(bots.intents(SLOW_FRAME_MS) if playing else ()), ms=SLOW_FRAME_MS)
        seen[type(cabinet.top).__name__] += 1
        if playing and isinstance(cabinet.root, GameScreen) and visitor.view.receipt:
            receipts.add(visitor.view.receipt.commitment)
        switching_ms = (switching_ms + SLOW_FRAME_MS) * cabinet.switching
        assert switching_ms < LONGEST_SWITCH_MS

    network.down, network.fault_rate = False, 0
    visitor.idle(5)
    if in_kiosk:
        visitor.wait_until(lambda _: visitor.attracting, frame_ms=1000)
    else:
        cabinet.go(None)
    visitor.idle(10)
    stored = dict(venue.rows(plays.c.commitment, plays.c.settled_by))
    assert seen["Reconnecting"]
    assert seen["NewsDialog"]
    assert set(stored.values()) == {BY_HALL, BY_CABINET}
    assert receipts <= stored.keys()
    assert len(venue.rows(coins.c.uid)) == seen["coins"]
    assert (venue.books.open_plays, venue.books.balanced, visitor.house.notices) == (0, True, [])
    assert not (in_kiosk and venue.books.held)
