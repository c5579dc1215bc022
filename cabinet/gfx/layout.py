"""The HUD's grid. It is 1280×720 units on a 16:9 screen, and its short side is at least 720 on any other."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from cabinet.contract.intents import Point

__all__ = ["LEAST_LONG_SIDE", "Layout", "Rect", "Shape"]

SHORT_SIDE = 720
LEAST_LONG_SIDE = 960
WIDE_FROM = 1270
MARGIN = 20


class Rect(NamedTuple):
    """A rectangle in grid units, measured from the top left."""

    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(centre: Point, w: float, h: float) -> Rect:
        return Rect(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @staticmethod
    def between(left: float, top: float, right: float, bottom: float) -> Rect:
        return Rect(left, top, right - left, bottom - top)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: Rect) -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def moved(self, dx: float = 0, dy: float = 0) -> Rect:
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> Rect:
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def place(self, w: float, h: float, across: float = 0.5, down: float = 0.5) -> Rect:
        """Returns a rectangle inside this one. `across` and `down` run from 0 (left, top) to 1 (right, bottom)."""
        return Rect(self.x + (self.w - w) * across, self.y + (self.h - h) * down, w, h)

    def rows(self, *heights: float | None, gap: float = 0) -> list[Rect]:
        """Splits it into rows. Rows whose height is None share the space that is left."""
        return [Rect(self.x, y, self.w, h) for y, h in _cut(self.y, self.h, heights, gap)]

    def columns(self, *widths: float | None, gap: float = 0) -> list[Rect]:
        """Splits it into columns. Columns whose width is None share the space that is left."""
        return [Rect(x, self.y, w, self.h) for x, w in _cut(self.x, self.w, widths, gap)]


def bounds_of(rects: Iterable[Rect]) -> Rect:
    """Returns the smallest rectangle that covers one rectangle or more."""
    lefts, tops, rights, bottoms = zip(*((rect.x, rect.y, rect.right, rect.bottom) for rect in rects), strict=True)
    return Rect.between(min(lefts), min(tops), max(rights), max(bottoms))


def is_inside(inner: Rect, outer: Rect) -> bool:
    return outer.holds((inner.x, inner.y)) and outer.holds((inner.right, inner.bottom))


def _cut(start: float, length: float, sizes: tuple[float | None, ...], gap: float) -> list[tuple[float, float]]:
    spare = length - sum(size or 0 for size in sizes) - gap * (len(sizes) - 1)
    share = spare / max(1, sizes.count(None))
    spans = []
    for size in sizes:
        spans.append((start, share if size is None else size))
        start += spans[-1][1] + gap
    return spans


class Shape(Enum):
    WIDE = auto()
    """At least 1270×720."""
    BOXY = auto()
    """At least 960×720, such as 4:3 and 16:10."""
    TALL = auto()
    """At least 720×960."""


@dataclass(frozen=True, slots=True)
class Layout:
    width: float
    height: float

    @staticmethod
    def of(pixels: tuple[int, int]) -> Layout:
        """Returns the grid for a screen of this size, measured after any rotation."""
        pixels_per_unit = min(min(pixels) / SHORT_SIDE, max(pixels) / LEAST_LONG_SIDE)
        return Layout(pixels[0] / pixels_per_unit, pixels[1] / pixels_per_unit)

    @property
    def shape(self) -> Shape:
        if self.height >= self.width:
            return Shape.TALL
        return Shape.WIDE if self.width >= WIDE_FROM else Shape.BOXY

    @property
    def tall(self) -> bool:
        return self.shape is Shape.TALL

    @property
    def screen(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    @property
    def safe(self) -> Rect:
        return self.screen.inset(MARGIN)
