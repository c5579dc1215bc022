"""One seat's part in a tower: its tickets, and how each of them stands."""

from enum import Enum, auto
from typing import NamedTuple

from games.tower.rules import CURVE, Known
from games.tower.slip import Slip


class Climb(Enum):
    NONE = auto()
    RIDING = auto()
    """It has ordered the pull at hand, and the order is on disk."""
    CHOOSING = auto()
    PLANNED = auto()
    """Its plan will order the next pull, unless the seat presses something first."""
    CASHED = auto()
    FELL = auto()


class Call(Enum):
    """How a tumble ticket stands."""

    NONE = auto()
    LIVE = auto()
    OUT = auto()
    WON = auto()


class Climber(NamedTuple):
    seat: int
    slip: Slip
    climb: Climb = Climb.NONE
    rung: int = 0
    """The last pull that its climb survived."""
    call: Call = Call.NONE
    skipping: bool = False
    """Whether it has asked to be spared the rest of the pulls, or of the fall."""

    @property
    def undecided(self) -> bool:
        return self.climb in (Climb.CHOOSING, Climb.PLANNED)

    @property
    def climbing(self) -> bool:
        return self.climb is Climb.RIDING or self.undecided

    @property
    def cashed_rung(self) -> int:
        return self.rung if self.climb is Climb.CASHED else 0

    @property
    def climb_paid(self) -> int:
        return self.slip.prize(self.rung) if self.climb is Climb.CASHED else 0

    @property
    def tumble_alive(self) -> bool:
        """Whether the tumble ticket can still win or, after the fall, has won."""
        return self.call in (Call.LIVE, Call.WON)

    @property
    def tumble_paid(self) -> int:
        return self.slip.tumble_prize if self.call is Call.WON else 0

    @property
    def paid(self) -> int:
        return self.climb_paid + self.tumble_paid

    @property
    def called_it(self) -> bool:
        """Whether its tumble ticket won, and left it ahead."""
        return self.call is Call.WON and self.paid > self.slip.total

    def started(self) -> "Climber":
        """Buying the tickets orders the first pull."""
        slip = self.slip
        return Climber(
            self.seat, slip, Climb.RIDING if slip.climb else Climb.NONE, call=Call.LIVE if slip.band else Call.NONE
        )

    def tested(self, known: Known) -> "Climber":
        """After a pull, or after all that were left."""
        climber = self._replace(call=self._call_after(known), skipping=self.skipping and not known.fallen)
        if self.climb is not Climb.RIDING:
            return climber
        if known.fallen:
            return climber._replace(climb=Climb.FELL)
        if known.pulls == CURVE.top_rung:
            return climber._replace(climb=Climb.CASHED, rung=known.pulls)
        planned = known.pulls < (self.slip.plan or 0)
        return climber._replace(climb=Climb.PLANNED if planned else Climb.CHOOSING, rung=known.pulls)

    def _call_after(self, known: Known) -> Call:
        band = self.slip.band
        if band is None:
            return Call.NONE
        if known.fallen:
            return Call.WON if known.pulls in band.pulls else Call.OUT
        return Call.LIVE if known.pulls < band.pulls[-1] else Call.OUT
