"""Who is ready for the next round, and on which mound."""

from collections.abc import Sequence
from typing import NamedTuple

MOST_MOUNDS = 2


class Entry(NamedTuple):
    seat: int
    chip: int
    practice: bool


class Lineup:
    """With a mound for every seat, each keeps its own. With more seats, the first to be ready take them."""

    def __init__(self, seats: Sequence[int]) -> None:
        self._seats = tuple(seats)
        self.mounds = range(min(len(seats), MOST_MOUNDS))
        self.entries: dict[int, Entry] = {}
        """By mound."""

    @property
    def full(self) -> bool:
        return len(self.entries) == len(self.mounds)

    @property
    def stakes(self) -> dict[int, int]:
        """By seat, in the seats' order."""
        return {entry.seat: entry.chip for entry in sorted(self.entries.values()) if not entry.practice}

    def seat_at(self, mound: int) -> int | None:
        if mound in self.entries:
            return self.entries[mound].seat
        return self._seats[mound] if len(self._seats) == len(self.mounds) else None

    def mound_of(self, seat: int) -> int | None:
        return next((mound for mound in self.mounds if self.seat_at(mound) == seat), None)

    def enter(self, entry: Entry) -> None:
        """A seat keeps the mound that it has, or takes the free one nearest to its place at the cabinet.

        Two who play stand in the order of their seats.
        """
        mound = self.mound_of(entry.seat)
        if mound is None:
            nearest = self._seats.index(entry.seat) * len(self.mounds) // len(self._seats)
            mound = next(free for free in (nearest, *self.mounds) if free not in self.entries)
        self.entries[mound] = entry
        if self.full:
            self.entries = dict(enumerate(sorted(self.entries.values())))
