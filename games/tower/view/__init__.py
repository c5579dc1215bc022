"""What a player of Collapse Factor may know now, the cues, and the timings that picture and sound both follow."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from cabinet.contract.view import Cue, View
from games.tower.rules import CERTAIN, CURVE
from games.tower.view.climber import Climb, Climber

BUILD_MS = 1500
PULL_MS = 2200
"""The length of a pull at the lowest risk."""
TENSION_STEP_MS, RISK_PER_TENSION, MOST_TENSION = 450, 110, 4
"""A pull takes one step longer for each RISK_PER_TENSION thousandths of risk."""
QUICK_PULL_MS = 1100
"""The length of a pull after the last climb has cashed out."""
HOLD_MS = 8000
CLOCK_WARNING_MS = 3000
PLAN_HOLD_MS = 1500
CASH_OUT_MS = 900
GILDED_MS = 2600
"""At the top rung the tower turns to gold for this long, and only then is the win paid and shown."""
FALL_MS = 3200
"""The time from the start of the fall until the result can be left."""
BREAK_MS = 950
"""The tower leans as one piece until this moment of the fall."""
FIRST_IMPACT_MS, LAST_IMPACT_MS = 1350, 2300
"""Blocks rain on the plate between these two moments of the fall, most thickly in the first half."""
SETTLED_MS = 2400
"""The result is shown at this moment of the fall, when the rubble is still."""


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
    """Part of a pull, as shares of the claw's whole path."""

    start: float
    end: float
    care: float = 0.0
    """The stage takes this share of the extra time that a risky pull is given."""

    def progress(self, share: float) -> float:
        return min(1.0, max(0.0, (share - self.start) / (self.end - self.start)))


TRAVEL = Stage(0.0, 0.22)
"""The claw swings round and drops to its block."""
GRIP = Stage(0.22, 0.30)
"""The claw reaches in, and its jaws close at the end."""
SLIDE = Stage(0.30, 0.50, care=0.42)
"""The block slides out."""
LIFT = Stage(0.50, 0.68)
"""The claw lifts the block to the top."""
PLACE = Stage(0.68, 0.82, care=0.2)
"""The claw moves over the tower and sets the block down at the end."""
TEETER = Stage(0.82, 1.0, care=0.38)
"""The claw lets go and withdraws while the tower creaks. At the end it stands or falls."""
STAGES = (TRAVEL, GRIP, SLIDE, LIFT, PLACE, TEETER)


def tension(pull: int) -> int:
    """Returns how tense a pull is, from 0 to MOST_TENSION. It follows only the risk that the gauge shows."""
    return min(MOST_TENSION, CURVE.hazard(pull) // RISK_PER_TENSION)


def pull_length_ms(pull: int) -> int:
    return PULL_MS + TENSION_STEP_MS * tension(pull)


def stage_lengths_ms(length_ms: float) -> list[float]:
    usual_ms = min(length_ms, PULL_MS)
    return [usual_ms * (stage.end - stage.start) + (length_ms - usual_ms) * stage.care for stage in STAGES]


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
    def claw_progress(self) -> float:
        """How far along its path the claw is in a pull. It lags behind `progress` in the stages that risk slows."""
        left_ms = self.elapsed_ms
        for stage, stage_ms in zip(STAGES, stage_lengths_ms(self.length_ms), strict=True):
            if left_ms < stage_ms:
                return stage.start + (stage.end - stage.start) * left_ms / stage_ms
            left_ms -= stage_ms
        return 1.0

    @property
    def hurried(self) -> bool:
        """Whether this is one of the quick pulls that follow the last cash-out."""
        return self.phase is Phase.PULL and self.length_ms < PULL_MS

    @property
    def at_summit(self) -> bool:
        """Whether the show for reaching the top rung is on."""
        return self.phase is Phase.CASH_OUT and self.pulls == CURVE.top_rung

    @property
    def paid_at_summit(self) -> bool:
        return self.at_summit and self.elapsed_ms >= GILDED_MS

    @property
    def settled(self) -> bool:
        """Whether the rubble is still, and the result on show."""
        return self.phase is Phase.RECORD or (self.phase is Phase.TUMBLE and self.elapsed_ms >= SETTLED_MS)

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
class Tumble(Cue):
    """The tower starts to fall."""

    pull: int


@dataclass(frozen=True, slots=True)
class CashOut(Cue):
    seat: int
