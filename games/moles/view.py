"""What a Whack-A-Mole player may know now, and the cues for what just happened."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from cabinet.contract.intents import HOLES, Point
from cabinet.contract.view import Cue, View
from games.moles.rules import PERCENT, POINTS, ROUND_MS, RUSH_MS, Kind, Speed

PRICE_MS = 1200
TEMPO = 108
"""Beats a minute, of the count-in and of the tune's first bar."""
BEAT_MS = 60_000 / TEMPO
COUNT_IN_BEATS = 3
COUNT_IN_MS = COUNT_IN_BEATS * BEAT_MS
WIND_DOWN_MS = 1500
WIND_DOWN_QUIET_MS = 500
"""Results wait this long after the last swing, so that a late one cannot press a button."""
LINGER_MS = 900
"""How long a creature stays in the view once it is hit or gone, so that its exit can be drawn. A struck skull
stays until the results."""

COLUMNS = 3
CENTRE_HOLE = HOLES // 2

START = "start"
PRACTICE = "practice"
COLLECT = "collect"
SPEED_CONTROLS = {f"speed-{speed.value}": speed for speed in Speed}
LEGEND_HOLES = dict(zip(Kind, (0, 2, 6, 8), strict=True))
"""Where each creature stands to be introduced, while the speed is chosen."""


def hole_anchor(hole: int) -> str:
    """The world's anchor for the middle of a hole."""
    return f"hole-{hole}"


def lip_anchor(hole: int) -> str:
    """The world's anchor for the front of a hole's lip."""
    return f"lip-{hole}"


class Phase(StrEnum):
    CHOOSE = "choose"
    PRICE = "price"
    COUNT_IN = "count-in"
    FRENZY = "frenzy"
    RUSH = "rush"
    PAUSED = "paused"
    WIND_DOWN = "wind-down"
    PUBLISHED = "published"


CLOCK_RUNS = frozenset({Phase.FRENZY, Phase.RUSH})


class Grade(Enum):
    """Skill alone: money has no part in it."""

    WARMING_UP = auto()
    FAIR = auto()
    GOOD = auto()
    SHARP = auto()
    PERFECT = auto()


@dataclass(frozen=True, slots=True)
class Aim:
    """Where the mallet is: under the pointer if `at` is set, else over `hole`."""

    hole: int = CENTRE_HOLE
    at: Point | None = None


@dataclass(frozen=True, slots=True)
class Price:
    stake: int
    ceiling: int
    """Per mille."""
    point: int
    """What one point pays on this stake, rounded down."""


@dataclass(frozen=True, slots=True)
class Sighting:
    """A creature that has risen."""

    number: int
    hole: int
    kind: Kind
    age_ms: float
    stays_ms: int
    struck_at_ms: float | None = None
    """Its age when it was hit."""
    gain: int = 0
    """What that hit did to the winnings."""

    @property
    def hittable(self) -> bool:
        return self.struck_at_ms is None and self.age_ms < self.stays_ms

    @property
    def since_struck_ms(self) -> float | None:
        return None if self.struck_at_ms is None else self.age_ms - self.struck_at_ms


@dataclass(frozen=True, slots=True)
class Tally:
    points: int = 0
    winnings: int = 0
    streak: int = 0
    """Moles hit in a row, with none let go and nothing bad hit between them."""
    ranked: bool = True
    """Whether the round can still set a high score."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Report:
    grade: Grade
    moles: int
    """How many moles, plain or golden, the board held."""
    moles_hit: int
    swings: int
    best_streak: int
    stake: int
    paid: int
    perfect_paid: int

    @property
    def accuracy(self) -> int:
        """Per cent of swings that hit a mole."""
        return PERCENT * self.moles_hit // max(1, self.swings)

    @property
    def profit(self) -> bool:
        """Only a payout above its stake may be celebrated."""
        return self.paid > self.stake


@dataclass(frozen=True, kw_only=True, slots=True)
class MoleView(View):
    phase: Phase
    speed: Speed
    aim: Aim
    practice: bool = False
    price: Price | None = None
    clock_ms: float = 0.0
    """How far the round has run."""
    creatures: tuple[Sighting, ...] = ()
    """Those that are up or just gone. Empty while the board is hidden."""
    tally: Tally = Tally()
    skulled: bool = False
    report: Report | None = None

    @property
    def left_ms(self) -> float:
        return ROUND_MS - self.clock_ms

    @property
    def golden(self) -> bool:
        """Whether the round is in its Golden Rush, running or paused."""
        return RUSH_MS <= self.clock_ms < ROUND_MS and not self.skulled

    @property
    def target(self) -> Sighting | None:
        """The creature that a swing at its hole would hit now."""
        return next((creature for creature in self.creatures if creature.hittable), None)


@dataclass(frozen=True, slots=True)
class SpeedChosen(Cue):
    speed: Speed


@dataclass(frozen=True, slots=True)
class PriceDrawn(Cue):
    """The stake is taken and the price shows. The count-in follows in `PRICE_MS`."""

    practice: bool


@dataclass(frozen=True, slots=True)
class Counted(Cue):
    """A beat of the count-in, from `COUNT_IN_BEATS` down to 1. On the first, the board is stamped as sealed."""

    count: int


@dataclass(frozen=True, slots=True)
class ClockStarted(Cue):
    """After every count-in. The tune plays from `clock_ms`, which is well above 0 after a pause."""

    clock_ms: float


@dataclass(frozen=True, slots=True)
class ClockStopped(Cue):
    """A pause."""


@dataclass(frozen=True, slots=True)
class RushBegan(Cue):
    pass


@dataclass(frozen=True, slots=True)
class Ticked(Cue):
    """Each whole second of the Golden Rush after its first."""

    seconds_left: int


@dataclass(frozen=True, slots=True)
class Rose(Cue):
    """Holes are in reading order: the row and the column are `divmod(hole, COLUMNS)`."""

    hole: int
    kind: Kind


@dataclass(frozen=True, slots=True)
class Escaped(Cue):
    hole: int
    kind: Kind


@dataclass(frozen=True, slots=True)
class Struck(Cue):
    hole: int
    kind: Kind
    before: Tally
    after: Tally

    @property
    def good(self) -> bool:
        return self.kind in POINTS


@dataclass(frozen=True, slots=True)
class Missed(Cue):
    """A swing at an empty hole, or with `hole` None at bare ground."""

    hole: int | None


@dataclass(frozen=True, slots=True)
class RoundEnded(Cue):
    skulled: bool


@dataclass(frozen=True, slots=True)
class Published(Cue):
    report: Report
    practice: bool


@dataclass(frozen=True, slots=True)
class Collected(Cue):
    """The payout starts counting into the wallet. Practice pays 0."""

    paid: int
    profit: bool
