"""Simulates a day of visits by bots, so that the high scores and the operator's pages have data."""

from collections.abc import Sequence
from datetime import datetime
from itertools import cycle
from random import Random
from typing import Any

from cabinet.app.cabinet import LONGEST_FRAME_MS
from cabinet.contract.game import Game
from cabinet.contract.house import Refusal
from cabinet.contract.seat import SEATS, Seat
from cabinet.house.protocols import CabinetHouse
from cabinet.session.bots import Bots

INITIALS = ("BOT", "CPU", "RAM", "ROM", "ALU", "BIT", "BUS", "LED", "PAD", "KEY", "FAN", "USB", "GPU", "HEX")
PARTY_SIZES = (1, 2, 1, 1)
DOORS_OPEN = datetime(2026, 6, 6, 10).astimezone()
SECONDS_BETWEEN_VISITS = 1900


class BotVisitors:
    def __init__(self, games: list[Game[Any]], seed: int) -> None:
        self._games = games
        self._rng = Random(seed)
        self._now = DOORS_OPEN.timestamp()

    def clock(self) -> float:
        return self._now

    def visit_all(self, house: CabinetHouse) -> None:
        waiting, sizes = list(INITIALS), cycle(PARTY_SIZES)
        while waiting:
            self._now += SECONDS_BETWEEN_VISITS
            seats = SEATS[: min(next(sizes), len(waiting))]
            for seat in seats:
                house.start_visit(seat)
            self.play(house, seats)
            ended = house.end_visits().result()
            assert not isinstance(ended, Refusal), "a ledger in memory refuses nothing"
            for seat in seats:
                house.records.sign(ended[seat].visit, waiting.pop(0))

    def play(self, house: CabinetHouse, seats: Sequence[int]) -> None:
        """Plays each game once, directly on its table, with no layout or drawing."""
        for game in self._games:
            table = game.table(house, [Seat(seat) for seat in (seats if game.shared else seats[:1])])
            bots = Bots(game, self._rng)
            while not (view := table.view()).receipt:
                for intent in bots.intents(view, LONGEST_FRAME_MS):
                    table.handle(intent)
                table.advance(LONGEST_FRAME_MS)
                self._now += LONGEST_FRAME_MS / 1000
