"""One player's place at a table, and the guard that keeps a stray press from spending their money."""

from dataclasses import dataclass

from cabinet.contract.intents import FIRST_SEAT
from cabinet.contract.money import FIRST_CHIP

SEAT_NAMES = dict(enumerate(("Heart", "Clover", "Star", "Diamond"), FIRST_SEAT))
"""Each is named after the shape that it wears."""
SEATS = tuple(SEAT_NAMES)

PRICE_SHOWN_MS = 400
QUIET_MS = 250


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
    """Whether controls that stake or pull are live. Once true, it stays so for the phase."""
    quiet_ms: float = 0.0
    """How long ago the seat last pressed anything."""
    ready: bool = False
    """Whether it has done its part in this phase, and waits for the others."""
    gone: bool = False
    """Its player has left. It stays at the table until the play is over, because its bets wait for the result."""

    def wait(self, ms: float, price_shown_ms: float) -> None:
        self.quiet_ms += ms
        self.armed |= price_shown_ms >= PRICE_SHOWN_MS and self.quiet_ms >= QUIET_MS

    def view(self) -> SeatView:
        return SeatView(self.number, self.wallet, self.chip, self.armed, self.ready, self.gone)
