"""Turns a stick's position into a direction, with hysteresis so that it does not flicker at a boundary."""

import math
from collections.abc import Collection

from cabinet.contract.intents import Verb

Direction = tuple[int, int]
"""A direction is x and y, each −1, 0 or 1, with y pointing down."""

CENTRE, UP, LEFT, DOWN, RIGHT = (0, 0), (0, -1), (-1, 0), (0, 1), (1, 0)
MOVES = {UP: Verb.UP, LEFT: Verb.LEFT, DOWN: Verb.DOWN, RIGHT: Verb.RIGHT}
DIRECTIONS: dict[Verb | None, Direction] = {verb: direction for direction, verb in MOVES.items()}

PRESS_THRESHOLD = 0.5
RELEASE_THRESHOLD = 0.35
HYSTERESIS = math.radians(8)
"""The stick must pass the edge of its sector by this angle to change direction."""


class StickQuantizer:
    """Snaps a stick's position to the centre or to one of four or eight directions."""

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
    """Adds up direction buttons that are held together, so that opposites cancel."""
    return sum(x for x, _ in directions), sum(y for _, y in directions)


def hole_toward(direction: Direction) -> int:
    x, y = direction
    return 3 * (y + 1) + x + 1
