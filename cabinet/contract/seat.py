"""One player's place at a table, and the guard that keeps a stray press from spending their money."""

from collections.abc import Iterable
from dataclasses import dataclass

from cabinet.contract.intents import FIRST_SEAT
from cabinet.contract.money import FIRST_CHIP

__all__ = ["PRICE_SHOWN_MS", "QUIET_MS", "SEATS", "SEAT_NAMES", "SEAT_PITCHES", "Seat", "SeatView", "bettors", "names"]

SEAT_NAMES = dict(enumerate(("Heart", "Clover", "Star", "Diamond"), FIRST_SEAT))
"""Each is named after the shape that it wears."""
SEATS = tuple(SEAT_NAMES)
SEAT_PITCHES = dict(zip(SEATS, (-5, 0, 5, 7), strict=True))
"""Each seat's sounds are shifted by this many semitones. Fourths and fifths suit music in any key."""

PRICE_SHOWN_MS = 400
QUIET_MS = 250


def names(seats: Iterable[int]) -> str:
    """'Heart, Star and Diamond'"""
    *others, last = (SEAT_NAMES[seat] for seat in seats)
    return f"{', '.join(others)} and {last}" if others else last


def bettors(seats: Iterable[int]) -> dict[int, str]:
    """What to call a receipt's seats, in order. The first needs no name if it bet alone."""
    numbers = sorted(set(seats))
    return {seat: "" if numbers == [FIRST_SEAT] else SEAT_NAMES.get(seat, f"Seat {seat}") for seat in numbers}


@dataclass(frozen=True, slots=True)
class SeatView:
    number: int
    wallet: int
    chip: int
    armed: bool
    ready: bool = False
    gone: bool = False

    @property
    def name(self) -> str:
        return SEAT_NAMES[self.number]


@dataclass(slots=True)
class Seat:
    """Lasts for a visit, from one game to the next."""

    number: int
    wallet: int = 0
    """As shown, which trails the house's figure until a result has been seen."""
    chip: int = FIRST_CHIP
    armed: bool = False
    """Whether controls that stake or pull are live. Once true, it stays so until `disarm`."""
    price_shown_ms: float = 0.0
    quiet_ms: float = 0.0
    """How long ago the seat last pressed anything."""
    ready: bool = False
    """Whether it has done its part in this phase, and waits for the others."""
    gone: bool = False
    """Its player has left. It stays at the table until the play is over, because its bets wait for the result."""

    def wait(self, ms: float) -> None:
        self.price_shown_ms += ms
        self.quiet_ms += ms
        self.armed |= self.price_shown_ms >= PRICE_SHOWN_MS and self.quiet_ms >= QUIET_MS

    def disarm(self) -> None:
        """Its prices are new or were covered, so they must be seen before a press can spend."""
        self.armed, self.price_shown_ms = False, 0.0

    def view(self) -> SeatView:
        return SeatView(self.number, self.wallet, self.chip, self.armed, self.ready, self.gone)
