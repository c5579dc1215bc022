"""Who is ready for the next round, and on which mound."""

from collections.abc import Sequence
from typing import NamedTuple

from games.moles.view import MOST_MOUNDS


class Signup(NamedTuple):
    seat: int
    chip: int
    practice: bool


class Signups:
    """If there is a mound for every seat, each keeps its own. Otherwise the first seats to be ready take them."""

    def __init__(self, seats: Sequence[int]) -> None:
        self._seats = tuple(seats)
        self.mounds = range(min(len(seats), MOST_MOUNDS))
        self.by_mound: dict[int, Signup] = {}

    @property
    def full(self) -> bool:
        return len(self.by_mound) == len(self.mounds)

    @property
    def stakes(self) -> dict[int, int]:
        """The stake of each seat that is not practising, in seat order."""
        return {signup.seat: signup.chip for signup in sorted(self.by_mound.values()) if not signup.practice}

    def seat_at(self, mound: int) -> int | None:
        if mound in self.by_mound:
            return self.by_mound[mound].seat
        return self._seats[mound] if len(self._seats) == len(self.mounds) else None

    def mound_of(self, seat: int) -> int | None:
        return next((mound for mound in self.mounds if self.seat_at(mound) == seat), None)

    def enter(self, signup: Signup) -> None:
        """A seat keeps the mound that it has, or takes the free one nearest to its place at the cabinet.

        Two who play stand in the order of their seats.
        """
        mound = self.mound_of(signup.seat)
        if mound is None:
            nearest = self._seats.index(signup.seat) * len(self.mounds) // len(self._seats)
            mound = next(free for free in (nearest, *self.mounds) if free not in self.by_mound)
        self.by_mound[mound] = signup
        if self.full:
            self.by_mound = dict(enumerate(sorted(self.by_mound.values())))
