"""What has just happened in a mole round, for the scene and the sound to answer."""

from dataclasses import dataclass, field

from cabinet.contract.view import Cue
from games.moles.rules import POINTS, Kind, Speed
from games.moles.view import Report, Tally


@dataclass(frozen=True, slots=True)
class SpeedChosen(Cue):
    speed: Speed


@dataclass(frozen=True, slots=True)
class Counted(Cue):
    """A beat of the count-in, from `COUNT_IN_BEATS` down to 1. On the first, the board is stamped as sealed."""

    count: int


@dataclass(frozen=True, slots=True)
class ClockStarted(Cue):
    """This follows every count-in, including the one after a pause."""


@dataclass(frozen=True, slots=True)
class RushBegan(Cue):
    pass


@dataclass(frozen=True, slots=True)
class Ticked(Cue):
    """Another whole second of the Golden Rush has passed."""

    seconds_left: int


@dataclass(frozen=True, slots=True)
class OnMound(Cue):
    mound: int = field(default=0, kw_only=True)


@dataclass(frozen=True, slots=True)
class Rose(OnMound):
    """A creature rose. Holes are in reading order, so its row and column are `divmod(hole, COLUMNS)`."""

    hole: int
    kind: Kind


@dataclass(frozen=True, slots=True)
class Escaped(OnMound):
    hole: int


@dataclass(frozen=True, slots=True)
class Struck(OnMound):
    hole: int
    kind: Kind
    before: Tally
    after: Tally

    @property
    def good(self) -> bool:
        return self.kind in POINTS


@dataclass(frozen=True, slots=True)
class StreakEnded(OnMound):
    """A mole escaped, and ended a streak that had reached one of `STREAK_STEPS`."""


@dataclass(frozen=True, slots=True)
class Missed(OnMound):
    """A swing hit an empty hole, or bare ground if `hole` is None."""

    hole: int | None


@dataclass(frozen=True, slots=True)
class RoundEnded(Cue):
    on_time: bool
    """This is false if the round ended early because nobody was left playing."""


@dataclass(frozen=True, slots=True)
class Published(OnMound):
    report: Report
