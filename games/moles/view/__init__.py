"""What a Whack-A-Mole player may know now."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from msgspec import Struct

from cabinet.contract.intents import HOLES, Point, Verb
from cabinet.contract.table import WIND_UP_MS
from cabinet.contract.view import View
from games.moles.rules import PERCENT, ROUND_MS, RUSH_MS, Kind, Speed

DRAW_MS = WIND_UP_MS
"""The price wheel spins for this long, while the house takes the stakes."""
PRICE_MS = 1200
TEMPO = 108
"""The beats a minute of the count-in and of the tune's first bar."""
BEAT_MS = 60_000 / TEMPO
COUNT_IN_BEATS = 3
COUNT_IN_MS = COUNT_IN_BEATS * BEAT_MS
WIND_DOWN_MS = 1500
WIND_DOWN_QUIET_MS = 500
"""Results wait this long after the last swing, so that a late one cannot press a button."""
LONGEST_WIND_DOWN_MS = 4000
"""A shared round's results wait no longer than this. A seat that is still swinging then delays only itself."""
PAYS_AT_MS = 800
"""The payout follows the grade by this long, so that skill and money each have their own moment."""
LONGEST_SAVE_MS = 10_000
"""If all the hits are recorded, a round whose end is still refused after this long is paid without a score."""
LINGER_MS = 900
"""How long a creature stays in the view once it is hit or gone, so that its exit can be drawn. A struck skull
stays until the results."""

STREAK_STEPS = (3, 6, 9)
"""The show grows at each of these streaks. A streak changes neither the points nor the payout."""
HUSH_MS = 900
"""The music and the lights drop for this long before the Golden Rush."""

COLUMNS = 3
MOST_MOUNDS = 2
CENTRE_HOLE = HOLES // 2

START = "start"
PRACTICE = "practice"
PLAY_AGAIN = "play-again"
SPEED_CONTROLS = {f"speed-{speed.value}": speed for speed in Speed}
SPEED_KEYS = dict(zip(Speed, (Verb.OPTION_1, Verb.OPTION_2, Verb.OPTION_3), strict=True))
LEGEND_HOLES = dict(zip(Kind, (0, 2, 6, 8), strict=True))
"""The hole in which each creature is shown while the speed is chosen."""
SHARED_LEGEND_HOLES = ({Kind.MOLE: 3, Kind.BOMB: 7}, {Kind.GOLDEN: 5, Kind.SKULL: 7})


def hole_anchor(mound: int, hole: int) -> str:
    """The world's anchor for the middle of a hole."""
    return f"hole-{mound}-{hole}"


def lip_anchor(mound: int, hole: int) -> str:
    """The world's anchor for the front of a hole's lip."""
    return f"lip-{mound}-{hole}"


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
ENDED = frozenset({Phase.WIND_DOWN, Phase.PUBLISHED})


class Grade(Enum):
    """A grade measures skill alone, and takes no account of money."""

    WARMING_UP = auto()
    FAIR = auto()
    GOOD = auto()
    SHARP = auto()
    PERFECT = auto()


class Aim(Struct, frozen=True):
    """Where the mallet is: under the pointer if `at` is set, else over `hole`."""

    hole: int = CENTRE_HOLE
    at: Point | None = None


class Price(Struct, frozen=True):
    stake: int
    ceiling: int
    """The most that perfect play returns on average, per mille."""
    point: int
    """What one point pays on this stake, rounded down."""


class Sighting(Struct, frozen=True):
    """A creature that has risen."""

    number: int
    hole: int
    kind: Kind
    age_ms: float
    stays_ms: int
    struck_at_ms: float | None = None
    """The creature's age when it was hit, or None if it has not been."""
    gain: int = 0
    """How much the hit changed the winnings."""

    @property
    def hittable(self) -> bool:
        return self.struck_at_ms is None and self.age_ms < self.stays_ms

    @property
    def since_struck_ms(self) -> float | None:
        return None if self.struck_at_ms is None else self.age_ms - self.struck_at_ms


class Tally(Struct, frozen=True):
    points: int = 0
    winnings: int = 0
    streak: int = 0
    """Moles hit in a row, with none let go and nothing bad hit between them."""
    ranked: bool = True
    """Whether the round can still set a high score."""

    @property
    def streak_level(self) -> int:
        """How many of `STREAK_STEPS` the streak has reached."""
        return sum(self.streak >= step for step in STREAK_STEPS)


@dataclass(frozen=True, kw_only=True, slots=True)
class Report:
    grade: Grade
    moles: int
    """How many moles, plain or golden, the board held."""
    golden_moles: int
    moles_hit: int
    bombs_hit: int
    """Only bombs that cost something are counted."""
    swings: int
    best_streak: int
    stake: int
    paid: int
    """What the round paid, or for practice what it would have paid."""
    perfect_paid: int
    """The most that the board could have paid."""

    @property
    def accuracy(self) -> int:
        """The percentage of swings that hit a mole."""
        return PERCENT * self.moles_hit // max(1, self.swings)

    @property
    def profit(self) -> bool:
        """Only a payout above its stake may be celebrated."""
        return self.paid > self.stake


class Mound(Struct, frozen=True, kw_only=True):
    """Nine holes, and how the round stands for whoever is at them."""

    seat: int | None
    """This is None if there are more seats than mounds and no seat has taken this one."""
    aim: Aim = Aim()
    practice: bool = False
    price: Price | None = None
    """This is None between rounds, and for a mound that sits a round out."""
    awaits_price: bool = False
    """True while the price wheel spins for a mound that will play."""
    creatures: tuple[Sighting, ...] = ()
    """The creatures that are up or have just gone. It is empty while the board is hidden."""
    tally: Tally = Tally()
    skulled: bool = False
    deserted: bool = False
    """True if the mound's player left before the end."""
    report: Report | None = None
    calm: bool = True
    """This is false until the mound's player has stopped swinging after the round."""

    @property
    def in_profit(self) -> bool:
        return self.price is not None and not self.practice and self.tally.winnings > self.price.stake

    @property
    def in_play(self) -> bool:
        return self.awaits_price or (self.price is not None and not (self.skulled or self.deserted))

    @property
    def target(self) -> Sighting | None:
        """The creature that a swing at its hole would hit now."""
        return next((creature for creature in self.creatures if creature.hittable), None)


@dataclass(frozen=True, kw_only=True, slots=True)
class MoleView(View):
    phase: Phase
    speed: Speed
    mounds: tuple[Mound, ...]
    """A solo table has one mound. A shared one has two, with the left one first."""
    clock_ms: float = 0.0
    """How far the round has run."""
    saving: bool = False
    """True while the results are overdue because the house has not recorded the whole round."""
    save_fault: str = ""
    """Why the house refused the round's latest actions. They are sent again until it accepts them."""

    @property
    def mound(self) -> Mound:
        """The only mound of a solo table."""
        return self.mounds[0]

    @property
    def report(self) -> Report | None:
        """The report of a solo table's only mound."""
        return self.mound.report

    @property
    def left_ms(self) -> float:
        return ROUND_MS - self.clock_ms

    @property
    def golden(self) -> bool:
        """Whether the round is in its Golden Rush, running or paused."""
        return self.clock_ms >= RUSH_MS and self.phase not in ENDED

    @property
    def hushed(self) -> bool:
        return self.phase is Phase.FRENZY and self.clock_ms >= RUSH_MS - HUSH_MS

    @property
    def creatures(self) -> tuple[Sighting, ...]:
        return tuple(creature for mound in self.mounds for creature in mound.creatures)

    @property
    def target(self) -> Sighting | None:
        """The creature that is up, if anyone can still hit it."""
        return next((creature for creature in self.creatures if creature.hittable), None)

    @property
    def legend_holes(self) -> tuple[dict[Kind, int], ...]:
        return SHARED_LEGEND_HOLES if self.shared else (LEGEND_HOLES,)

    def mound_of(self, seat: int) -> Mound | None:
        return next((mound for mound in self.mounds if mound.seat == seat), None)

    def awaits(self, number: int) -> bool:
        """The results wait only for the seats that played."""
        played = any(mound.seat == number and mound.report for mound in self.mounds)
        return View.awaits(self, number) and (played or self.phase is not Phase.PUBLISHED)


def leader(mounds: tuple[Mound, ...]) -> int | None:
    """Returns the seat with more points, if two play and are not level. Points do not depend on the stake."""
    played = sorted((mound for mound in mounds if mound.price), key=lambda mound: mound.tally.points)
    return played[-1].seat if played and played[-1].tally.points > played[0].tally.points else None
