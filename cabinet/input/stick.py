"""Which way a stick leans, steadily: a thumb that trembles on a boundary does not cross it again and again."""

import math
from collections.abc import Collection

from cabinet.contract.intents import Verb

Direction = tuple[int, int]
"""Across and down, each −1, 0 or 1."""

CENTRE, UP, LEFT, DOWN, RIGHT = (0, 0), (0, -1), (-1, 0), (0, 1), (1, 0)
MOVES = {UP: Verb.UP, LEFT: Verb.LEFT, DOWN: Verb.DOWN, RIGHT: Verb.RIGHT}
DIRECTIONS: dict[Verb | None, Direction] = {verb: direction for direction, verb in MOVES.items()}

PRESS_THRESHOLD = 0.5
RELEASE_THRESHOLD = 0.35
HYSTERESIS = math.radians(8)
"""How far past the edge of its sector the stick must go to change its way."""


class StickQuantizer:
    """Sorts a stick's position into the centre and four or eight ways."""

    def __init__(self, directions: int) -> None:
        self._sector = math.tau / directions
        self.direction: Direction = CENTRE

    def move(self, x: float, y: float) -> None:
        if math.hypot(x, y) < (PRESS_THRESHOLD if self.direction == CENTRE else RELEASE_THRESHOLD):
            self.direction = CENTRE
        elif not self._within_sector(angle := math.atan2(y, x)):
            nearest = round(angle / self._sector) * self._sector
            self.direction = round(math.cos(nearest)), round(math.sin(nearest))

    def _within_sector(self, angle: float) -> bool:
        off_course = math.remainder(angle - math.atan2(self.direction[1], self.direction[0]), math.tau)
        return self.direction != CENTRE and abs(off_course) <= self._sector / 2 + HYSTERESIS


def combined(directions: Collection[Direction]) -> Direction:
    """Of direction buttons held together. Opposites cancel."""
    return sum(x for x, _ in directions), sum(y for _, y in directions)


def hole_toward(direction: Direction) -> int:
    x, y = direction
    return 3 * (y + 1) + x + 1
