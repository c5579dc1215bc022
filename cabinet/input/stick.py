"""Which way a stick leans, steadily: a thumb that trembles on a boundary does not cross it again and again."""

import math
from collections.abc import Collection

from cabinet.contract.intents import Verb

Way = tuple[int, int]
"""Across and down, each −1, 0 or 1."""

CENTRE, UP, LEFT, DOWN, RIGHT = (0, 0), (0, -1), (-1, 0), (0, 1), (1, 0)
MOVES = {UP: Verb.UP, LEFT: Verb.LEFT, DOWN: Verb.DOWN, RIGHT: Verb.RIGHT}
WAYS: dict[Verb | None, Way] = {verb: way for way, verb in MOVES.items()}

LEANS_AT = 0.5
RETURNS_AT = 0.35
OVERLAP = math.radians(8)
"""How far past the edge of its sector the stick must go to change its way."""


class Gate:
    """Sorts a stick's position into the centre and four or eight ways."""

    def __init__(self, ways: int) -> None:
        self._sector = math.tau / ways
        self.way: Way = CENTRE

    def move(self, x: float, y: float) -> None:
        if math.hypot(x, y) < (LEANS_AT if self.way == CENTRE else RETURNS_AT):
            self.way = CENTRE
        elif not self._holds(angle := math.atan2(y, x)):
            nearest = round(angle / self._sector) * self._sector
            self.way = round(math.cos(nearest)), round(math.sin(nearest))

    def _holds(self, angle: float) -> bool:
        off_course = math.remainder(angle - math.atan2(self.way[1], self.way[0]), math.tau)
        return self.way != CENTRE and abs(off_course) <= self._sector / 2 + OVERLAP


def combined(ways: Collection[Way]) -> Way:
    """Of direction buttons held together. Opposites cancel."""
    return sum(x for x, _ in ways), sum(y for _, y in ways)


def hole_toward(way: Way) -> int:
    x, y = way
    return 3 * (y + 1) + x + 1
