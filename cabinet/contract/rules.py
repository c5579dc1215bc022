"""A play is a seal and a log of actions. A game's rules are one pure function of the two."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

import msgspec

__all__ = [
    "ABANDON",
    "NOBODY",
    "Action",
    "Bet",
    "Draws",
    "Expectation",
    "Known_co",
    "Packing",
    "Refused",
    "Rules",
    "Score",
    "Standing",
]

Known_co = TypeVar("Known_co", covariant=True)

NOBODY = 0
"""The seat of an action that the table takes by itself, such as tossing the coins."""


class Draws(Protocol):
    """A seal's stream of 32-bit draws."""

    def pick(self, draw: int, choices: int) -> int:
        """Returns draw number `draw`, scaled to a whole number from 0 to `choices` − 1."""


class Action(NamedTuple):
    """One line of a play's log. The house takes `stake` from the seat's wallet; the rest is the game's to define."""

    seat: int
    verb: str
    choice: str | int = ""
    stake: int = 0


ABANDON = Action(NOBODY, "abandon")
"""Ends a play after everyone has left or the power failed. Rules must accept it after any log, even a finished one."""


class Refused(Exception):
    """The rules do not allow an action. The message names the rule, in words for a player."""


class Bet(msgspec.Struct, frozen=True, kw_only=True):
    """A settled bet as a receipt lists it. Each game adds its own fields."""

    seat: int
    stake: int
    paid: int


class Score(NamedTuple):
    """A candidate for one of a game's high-score charts. More is better."""

    seat: int
    chart: str
    value: int


class Expectation(NamedTuple):
    """The mean and variance of a bet's payout, in hundredths."""

    mean: Fraction
    variance: Fraction

    @staticmethod
    def of_win(payout: int, chance: Fraction) -> "Expectation":
        """Returns the expectation of a bet that pays either `payout` or nothing."""
        return Expectation(payout * chance, payout**2 * chance * (1 - chance))


@dataclass(frozen=True, slots=True)
class Standing(Generic[Known_co]):
    """Where a play stands after a log of actions."""

    known: Known_co
    """What the table is told. It holds nothing that could help a decision that is still open."""
    bets: Sequence[Bet]
    """The bets settled so far. The house pays each as it appears here."""
    outcome: msgspec.Struct | None = None
    """The receipt's outcome, once the play is over."""
    scores: Sequence[Score] = ()

    @property
    def over(self) -> bool:
        return self.outcome is not None


class Packing(NamedTuple):
    """Writes a play's choices as a few whole numbers for its link. The rest is recomputed from the seal."""

    numbers_of: Callable[[Any, Sequence[Any]], list[int]]
    """Takes a true receipt's outcome and bets. It raises `ValueError` if they do not fit."""
    actions_from: Callable[[Sequence[int]], list[Action]]
    """Rebuilds the log. It raises `ValueError` or `LookupError` if the numbers are not a play."""


@dataclass(frozen=True, slots=True)
class Rules(Generic[Known_co]):
    """All that the house needs of a game to settle, recover and verify its plays."""

    replay: Callable[[Draws, Sequence[Action]], Standing[Known_co]]
    """Works out where a play stands. It raises `Refused` at the first action that is not allowed."""
    actions_of: Callable[[Any, Sequence[Any]], list[Action]]
    """Rebuilds the log from a receipt's outcome and bets, without a closing `ABANDON`. It may raise `Refused`."""
    outcome_type: Any
    bet_type: Any
    """The msgspec types that a receipt's `outcome` and each of its `bets` are decoded to."""
    expectation: Callable[[Any, Any], Expectation]
    """Gives a settled bet's expected payout, from the outcome and the bet. In a game of skill, assume perfect play."""
    packing: Packing | None = None
    """It shortens links, but only a reader that knows the game can open them. Without it, a link holds JSON."""
    perfect_payout: Callable[[Any, Any], int] | None = None
    """In a game of skill, gives what perfect play would have paid for this outcome and bet. The rest was luck."""
