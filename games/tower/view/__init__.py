"""What a player of Collapse Factor may know now, the cues, and the timings that picture and sound both follow."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from cabinet.contract.view import Cue, View
from games.tower.rules import CERTAIN, CURVE
from games.tower.view.climber import Climb, Climber

BUILD_MS = 1500
PULL_MS = 2500
QUICK_PULL_MS = 1100
"""The length of a pull after the last climb has cashed out."""
HOLD_MS = 8000
CLOCK_WARNING_MS = 3000
PLAN_HOLD_MS = 1500
CASH_OUT_MS = 900
FALL_MS = 3200
"""The time from the start of the fall until the record appears."""
FIRST_IMPACT_MS = 450
LAST_IMPACT_MS = 2200
"""Blocks rain on the plate between these two moments of the fall, most thickly in the first half."""


class Phase(StrEnum):
    BUILD = "build"
    STAKE = "stake"
    PULL = "pull"
    HOLD = "hold"
    CASH_OUT = "cash-out"
    TUMBLE = "tumble"
    RECORD = "record"

    @property
    def running(self) -> bool:
        """Whether the tower has been started and still stands."""
        return self in (Phase.PULL, Phase.HOLD, Phase.CASH_OUT)


class Stage(NamedTuple):
    """Part of a pull, as shares of its length."""

    start: float
    end: float

    def progress(self, share: float) -> float:
        return min(1.0, max(0.0, (share - self.start) / (self.end - self.start)))


TRAVEL = Stage(0.0, 0.22)
"""The claw swings round and drops to its block."""
GRIP = Stage(0.22, 0.30)
"""The claw reaches in, and its jaws close at the end."""
SLIDE = Stage(0.30, 0.50)
"""The block slides out."""
LIFT = Stage(0.50, 0.68)
"""The claw lifts the block to the top."""
PLACE = Stage(0.68, 0.82)
"""The claw moves over the tower and sets the block down at the end."""
TEETER = Stage(0.82, 1.0)
"""The claw lets go and withdraws while the tower creaks. At the end it stands or falls."""


@dataclass(frozen=True, kw_only=True, slots=True)
class TowerView(View):
    phase: Phase
    length_ms: float
    """How long this phase lasts; 0 for one that waits for a press. `elapsed_ms` may overrun it a little."""
    pulls: int
    """The pulls finished. Once the tower has fallen, the last of them felled it."""
    climbers: tuple[Climber, ...]
    """Each seat's climber, in seat order."""

    def climber(self, seat: int) -> Climber:
        return next(climber for climber in self.climbers if climber.seat == seat)

    @property
    def own(self) -> Climber:
        """The only climber at a solo table."""
        return self.climbers[0]

    @property
    def climbing(self) -> bool:
        """Whether any climb is live."""
        return any(climber.climbing for climber in self.climbers)

    @property
    def choosing(self) -> bool:
        """Whether the clock of this hold would cash anyone out."""
        return any(climber.climb is Climb.CHOOSING for climber in self.climbers)

    @property
    def follows_without_hold(self) -> bool:
        """Whether this pull follows straight on from the last one, with no hold between them."""
        return self.phase is Phase.PULL and all(self.pulls > climber.rung for climber in self.climbers)

    @property
    def progress(self) -> float:
        """The share of this phase that has passed."""
        return min(1.0, self.elapsed_ms / self.length_ms) if self.length_ms else 1.0

    @property
    def started(self) -> bool:
        return self.phase not in (Phase.BUILD, Phase.STAKE)

    @property
    def fallen(self) -> bool:
        return self.phase in (Phase.TUMBLE, Phase.RECORD)

    @property
    def current_pull(self) -> int:
        """The pull being made, or else the next one; after the fall, the one that felled the tower."""
        return self.pulls if self.fallen else self.pulls + 1

    @property
    def hazard(self) -> int:
        return CURVE.hazard(self.current_pull)

    @property
    def collapse_factor(self) -> float:
        """The risk of the current pull, from 0 to 1. Everything that looks or sounds tense follows this number."""
        return self.hazard / CERTAIN


@dataclass(frozen=True, slots=True)
class Build(Cue):
    """A new tower starts to assemble, from the bottom up, over `BUILD_MS`."""


@dataclass(frozen=True, slots=True)
class Pull(Cue):
    """The claw sets off. Nobody at the table knows yet how this pull ends."""

    number: int
    length_ms: float


@dataclass(frozen=True, slots=True)
class Tumble(Cue):
    """The tower starts to fall."""

    pull: int


@dataclass(frozen=True, slots=True)
class CashOut(Cue):
    seat: int
    stake: int
    paid: int
