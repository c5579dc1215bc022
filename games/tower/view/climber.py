"""One seat's part in a tower: its tickets, and how each of them stands."""

from enum import Enum, auto
from typing import NamedTuple

from games.tower.rules import CURVE, Known
from games.tower.view.tickets import Tickets


class Climb(Enum):
    NONE = auto()
    RIDING = auto()
    """The seat has ordered the current pull."""
    CHOOSING = auto()
    PLANNED = auto()
    """The seat's plan will order the next pull, unless the player presses something first."""
    CASHING = auto()
    """The seat has asked to cash out, and the house has yet to pay."""
    CASHED = auto()
    FELL = auto()


class TumbleState(Enum):
    """How a tumble ticket stands."""

    NONE = auto()
    LIVE = auto()
    OUT = auto()
    WON = auto()


class Climber(NamedTuple):
    seat: int
    tickets: Tickets
    climb: Climb = Climb.NONE
    rung: int = 0
    """The last pull that the seat's climb survived."""
    tumble: TumbleState = TumbleState.NONE
    skipping: bool = False
    """Whether the seat has asked to skip the remaining pulls, or the rest of the fall."""

    @property
    def undecided(self) -> bool:
        return self.climb in (Climb.CHOOSING, Climb.PLANNED)

    @property
    def climbing(self) -> bool:
        return self.climb in (Climb.RIDING, Climb.CASHING) or self.undecided

    @property
    def cashed_rung(self) -> int:
        return self.rung if self.climb is Climb.CASHED else 0

    @property
    def climb_paid(self) -> int:
        return self.tickets.prize(self.rung) if self.climb is Climb.CASHED else 0

    @property
    def tumble_alive(self) -> bool:
        """Whether the tumble ticket can still win or, after the fall, has won."""
        return self.tumble in (TumbleState.LIVE, TumbleState.WON)

    @property
    def tumble_paid(self) -> int:
        return self.tickets.tumble_prize if self.tumble is TumbleState.WON else 0

    @property
    def paid(self) -> int:
        return self.climb_paid + self.tumble_paid

    @property
    def staked_at_the_fall(self) -> int:
        """The stakes that the fall itself settles: the tumble ticket's, and that of a climb which fell."""
        return self.tickets.total - self.tickets.climb_chip * (self.climb is Climb.CASHED)

    @property
    def tumble_in_profit(self) -> bool:
        """Whether the tumble ticket won more than the fall took."""
        return self.tumble_paid > self.staked_at_the_fall

    def started(self) -> "Climber":
        """Returns the climber once its tickets are ordered, which also orders the first pull."""
        climb = Climb.RIDING if self.tickets.climb else Climb.NONE
        tumble = TumbleState.LIVE if self.tickets.band else TumbleState.NONE
        return Climber(self.seat, self.tickets, climb, tumble=tumble)

    def tested(self, known: Known) -> "Climber":
        """Returns the climber after one pull, or after skipping to the fall."""
        climber = self._replace(tumble=self._tumble_after(known), skipping=self.skipping and not known.fallen)
        if self.climb is not Climb.RIDING:
            return climber
        if known.fallen:
            return climber._replace(climb=Climb.FELL)
        if known.pulls == CURVE.top_rung:
            return climber._replace(climb=Climb.CASHED, rung=known.pulls)
        planned = known.pulls < (self.tickets.plan or 0)
        return climber._replace(climb=Climb.PLANNED if planned else Climb.CHOOSING, rung=known.pulls)

    def _tumble_after(self, known: Known) -> TumbleState:
        band = self.tickets.band
        if band is None:
            return TumbleState.NONE
        if known.fallen:
            return TumbleState.WON if known.pulls in band.pulls else TumbleState.OUT
        return TumbleState.LIVE if known.pulls < band.pulls[-1] else TumbleState.OUT
