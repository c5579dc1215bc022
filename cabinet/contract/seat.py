"""One player's place at a table, and the guard that keeps a stray press from spending their money."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from cabinet.contract.card import Card
from cabinet.contract.intents import FIRST_SEAT, Intent
from cabinet.contract.money import CHIPS, FIRST_CHIP
from cabinet.language import list_text, marked, tr

__all__ = [
    "PRICE_SHOWN_MS",
    "QUIET_LAPSES_MS",
    "QUIET_MS",
    "SEATS",
    "SEAT_NAMES",
    "SEAT_PITCHES",
    "Seat",
    "SeatView",
    "bettors",
    "names",
    "seat_name",
]

SEAT_NAMES = dict(enumerate((marked("Heart"), marked("Clover"), marked("Star"), marked("Diamond")), FIRST_SEAT))
"""Each seat is named after the shape that marks it on screen. These are in English: see `seat_name`."""
SEATS = tuple(SEAT_NAMES)
SEAT_PITCHES = dict(zip(SEATS, (-5, 0, 5, 7), strict=True))
"""Each seat's sounds are shifted by this many semitones. Fourths and fifths suit music in any key."""

PRICE_SHOWN_MS = 400
QUIET_MS = 250
QUIET_LAPSES_MS = 1500
"""Once a price has shown for this long, Enter no longer needs quiet, so that tapping does not lock a player out."""


def seat_name(seat: int) -> str:
    """The seat's name in the current language."""
    return tr(SEAT_NAMES[seat]) if seat in SEAT_NAMES else tr("Seat {number}", number=seat)


def names(seats: Iterable[int]) -> str:
    """Lists seats in words, as in 'Heart, Star and Diamond'."""
    return list_text(map(seat_name, seats))


def addressed(seat: int, text: str) -> str:
    """Puts the seat's name before the text, as in 'Heart: Ready'."""
    return tr("{name}: {text}", name=seat_name(seat), text=tr(text))


def bettors(seats: Iterable[int]) -> dict[int, str]:
    """Maps a receipt's seats to their names, in order. The first seat gets no name if it bet alone."""
    numbers = sorted(set(seats))
    return {seat: "" if numbers == [FIRST_SEAT] else seat_name(seat) for seat in numbers}


@dataclass(frozen=True, slots=True)
class SeatView:
    number: int
    wallet: int
    chip: int
    armed: bool
    ready: bool = False
    gone: bool = False
    fill: float = 1.0
    """How full this seat's spending controls are, from 0 to 1. Pass it to their buttons."""
    largest_chip: int = field(default=CHIPS[-1], kw_only=True)
    """The exhibitor's limit. The chip keys stop there, so a bot must not wait for a larger chip."""

    @property
    def name(self) -> str:
        return seat_name(self.number)


@dataclass(slots=True)
class Seat:
    """One player's state. It lasts for a whole visit, from one game to the next."""

    number: int
    wallet: int = 0
    """The balance on screen. It lags behind the house's figure until the result has been shown."""
    chip: int = FIRST_CHIP
    armed: bool = False
    """Whether a press may risk money. Once true, it stays true until `disarm`."""
    price_shown_ms: float = 0.0
    quiet_ms: float = 0.0
    """How long ago the seat last made a press that could have hurried something."""
    ready: bool = False
    """Whether the player has finished with this phase and is waiting for the others."""
    gone: bool = False
    """Whether the player has left. The seat stays until the play is over, because its bets are still open."""
    card: Card = field(default_factory=Card, kw_only=True, compare=False)
    """The cabinet fills this in from receipts."""
    largest_chip: int = field(default=CHIPS[-1], kw_only=True)
    """The exhibitor's limit. `stepped_chip` stops there, and if it is lowered a larger stake is refused."""
    kept: Intent | None = None
    """A deliberate press that came while the control was filling. It acts when the control is full."""
    _pressed_this_frame: bool = field(default=False, init=False, repr=False)

    @property
    def fill(self) -> float:
        return 1.0 if self.armed else min(1.0, self.price_shown_ms / PRICE_SHOWN_MS)

    def note_press(self) -> None:
        self.quiet_ms, self._pressed_this_frame = 0.0, True

    def keep_quiet(self, ms: float) -> None:
        """The frame of a press does not count, or a slow machine would see a gap in a steady run of taps."""
        self.quiet_ms += 0.0 if self._pressed_this_frame else ms
        self._pressed_this_frame = False

    def wait(self, ms: float) -> None:
        self.price_shown_ms += ms
        self.keep_quiet(ms)
        self.armed |= self.fill == 1 and (self.quiet_ms >= QUIET_MS or self.price_shown_ms >= QUIET_LAPSES_MS)

    def disarm(self) -> None:
        """Call this when prices change or were hidden. Presses cannot spend until the prices have been seen again."""
        self.armed, self.price_shown_ms, self.kept = False, 0.0, None

    def view(self) -> SeatView:
        state = self.number, self.wallet, self.chip, self.armed, self.ready, self.gone, self.fill
        return SeatView(*state, largest_chip=self.largest_chip)
