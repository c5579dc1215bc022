"""A day of visits by bots, so that the high scores and the operator's books have something to show."""

from datetime import datetime
from random import Random
from typing import Any

from cabinet.contract.game import Game
from cabinet.contract.intents import FIRST_SEAT
from cabinet.contract.seat import Seat
from cabinet.house.local import LocalHouse
from cabinet.house.visits import EndedVisit
from cabinet.machine import LONGEST_FRAME_MS

INITIALS = ("BOT", "CPU", "RAM", "ROM", "ALU", "BIT", "BUS", "LED", "PAD", "KEY", "FAN", "USB", "GPU", "HEX")
DOORS_OPEN = datetime(2026, 6, 6, 10).astimezone()
SECONDS_BETWEEN_VISITS = 1500


class Crowd:
    def __init__(self, games: list[Game[Any]], seed: int) -> None:
        self._games = games
        self._dice = Random(seed)
        self._now = DOORS_OPEN.timestamp()

    def clock(self) -> float:
        return self._now

    def pass_through(self, house: LocalHouse) -> None:
        for initials in INITIALS:
            self._now += SECONDS_BETWEEN_VISITS
            house.start_visit(FIRST_SEAT)
            self.play(house)
            if isinstance(ended := house.end_visit(FIRST_SEAT).result(), EndedVisit):
                house.records.sign(ended.visit, initials)

    def play(self, house: LocalHouse) -> None:
        """Each game once, at its table alone: nothing is laid out or drawn."""
        for game in self._games:
            table, bot = game.table(house, [Seat(FIRST_SEAT)]), game.bot(self._dice, FIRST_SEAT)
            while not (view := table.view()).receipt:
                for intent in bot.intents(view, LONGEST_FRAME_MS):
                    table.handle(intent)
                table.advance(LONGEST_FRAME_MS)
                self._now += LONGEST_FRAME_MS / 1000
