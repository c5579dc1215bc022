"""One player's place at a table, and the guard that keeps a stray press from spending their money."""

from dataclasses import dataclass

from cabinet.contract.money import FIRST_CHIP

PRICE_SHOWN_MS = 400
QUIET_MS = 250


@dataclass(frozen=True, slots=True)
class SeatView:
    number: int
    wallet: int
    chip: int
    armed: bool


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

    def wait(self, ms: float, price_shown_ms: float) -> None:
        self.quiet_ms += ms
        self.armed |= price_shown_ms >= PRICE_SHOWN_MS and self.quiet_ms >= QUIET_MS

    def view(self) -> SeatView:
        return SeatView(self.number, self.wallet, self.chip, self.armed)
