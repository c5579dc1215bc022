"""What a table tells the outside: a frozen view of what the player may know now, and cues for what just happened."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cabinet.contract.intents import InputMode
from cabinet.contract.receipt import Promise, Receipt
from cabinet.contract.seat import SeatView
from cabinet.contract.wins import WinShow, WinSize

__all__ = [
    "Announcement",
    "ChipChanged",
    "Cue",
    "Declined",
    "Readied",
    "RecordFell",
    "ScoreToBeat",
    "Stalled",
    "View",
    "WinBegan",
]


@dataclass(frozen=True, slots=True)
class ScoreToBeat:
    value: int
    beaten_by: int | None = None
    """The seat that has beaten the record in this play. `value` is then its score."""


@dataclass(frozen=True, kw_only=True, slots=True)
class View:
    """The part that all games share. It never holds a hidden secret or an outcome that is still to come."""

    phase: str
    elapsed_ms: float
    """Play time since the phase began."""
    seats: tuple[SeatView, ...]
    promise: Promise
    """The seal of the open play, or of the next play if none is open."""
    receipt: Receipt | None
    """It is None until the result of the play has been shown."""
    refusal: str
    """Why the house turned the last request down. The cabinet shows it."""
    ready_left_ms: float | None = None
    """How much longer the seats that are ready will wait for the others. None until one of several is ready."""
    wants_stake: bool = False
    """True while the table waits for a bet and no money is on it."""
    waits_for_player: bool = True
    """False while the phase runs by itself, which is not idle time."""
    money_on_table: bool = False
    """True from a stake until its result has been shown."""
    mode: InputMode = InputMode.NAVIGATE
    win_shows: tuple[WinShow, ...] = ()
    """The wins that are being shown, one at most for each seat."""
    scores_to_beat: Mapping[str, ScoreToBeat] = field(default_factory=dict, hash=False)
    """The record on each chart that has a record or a par."""
    held_up: bool = False
    """True while `elapsed_ms` waits for a late answer, or runs back after a refusal. Stop any sound that follows it."""

    @property
    def win_show(self) -> WinShow | None:
        """The largest win that is being shown, which is the one that a world should react to."""
        return max(self.win_shows, key=lambda show: (show.size, show.profit), default=None)

    @property
    def player(self) -> SeatView:
        """The first seat whose player is still here."""
        return next((seat for seat in self.seats if not seat.gone), self.seats[0])

    @property
    def shared(self) -> bool:
        return len(self.seats) > 1

    def seat(self, number: int) -> SeatView:
        return next(seat for seat in self.seats if seat.number == number)

    def awaits(self, number: int) -> bool:
        """Whether play is waiting for that seat. A kiosk counts idle time only while it is."""
        return self.waits_for_player and any(seat.number == number and not seat.ready for seat in self.seats)


@dataclass(frozen=True, slots=True)
class Cue:
    """Something that happened in this frame, for the scene and the sound to react to. Games subclass it."""


@dataclass(frozen=True, slots=True)
class ChipChanged(Cue):
    chip: int


@dataclass(frozen=True, slots=True)
class Readied(Cue):
    """One of several seats has become ready."""

    seat: int


@dataclass(frozen=True, slots=True)
class Declined(Cue):
    """A stake or another request was refused."""


@dataclass(frozen=True, slots=True)
class WinBegan(Cue):
    """A seat's win show has begun."""

    seat: int
    size: WinSize


@dataclass(frozen=True, slots=True)
class RecordFell(Cue):
    """A chart's record has been beaten, for the first time in this play."""

    seat: int
    chart: str
    value: int


@dataclass(frozen=True, slots=True)
class Stalled(Cue):
    """The cabinet sends this to the soundtrack after a long frame, which leaves the sound ahead of the play."""


@dataclass(frozen=True, slots=True)
class Announcement(Cue):
    """A result or a price in plain words, at the moment it is shown, for those who cannot see it."""

    text: str
