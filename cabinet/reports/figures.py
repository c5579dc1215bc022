"""The figures of an event, and how they are added up."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, TypeVar

from cabinet.house.schema import MS_PER_SECOND

Key = TypeVar("Key", bound=Hashable)


@dataclass(slots=True)
class Figures:
    """Amounts are hundredths of a credit."""

    visits: int = 0
    visits_that_played: int = 0
    visit_ms: int = 0
    coins: int = 0
    plays: int = 0
    staked: int = 0
    paid: int = 0
    expected: float = 0.0
    variance: float = 0.0
    staked_at_known_odds: int = 0
    """This leaves out version 1 plays that are garbled, or whose game is no longer installed."""

    def add(self, other: "Figures") -> None:
        for name in Figures.__slots__:
            setattr(self, name, getattr(self, name) + getattr(other, name))

    @property
    def mean_visit_seconds(self) -> float | None:
        return self.visit_ms / MS_PER_SECOND / self.visits_that_played if self.visits_that_played else None

    @property
    def measured(self) -> float | None:
        """What was paid, as a share of what was staked."""
        return self.paid / self.staked if self.staked else None

    @property
    def promised(self) -> float | None:
        """The expected return of these bets. In a game of skill, it assumes a perfect player."""
        return self.expected / self.staked_at_known_odds if self.staked_at_known_odds else None

    @property
    def spread(self) -> float | None:
        """One standard deviation of the measured return."""
        return math.sqrt(self.variance) / self.staked_at_known_odds if self.staked_at_known_odds else None


@dataclass(slots=True)
class Totals(Figures):
    """Figures with each game's share of them."""

    games: defaultdict[str, Figures] = field(default_factory=lambda: defaultdict(Figures))

    @property
    def favourite(self) -> str | None:
        """The game with the most plays. A tie goes to the first id in alphabetical order."""
        return max(sorted(self.games), key=lambda game: self.games[game].plays, default=None)


class Cell(NamedTuple):
    """The smallest part of an event that figures are kept for."""

    day: date
    hour: int
    """The hour on the local clock, from 0 to 23."""
    cabinet: str
    game: str = ""
    """This is empty for visits and coins."""


def add_up(cells: Mapping[Cell, Figures], key: Callable[[Cell], Key]) -> defaultdict[Key, Totals]:
    """Return the totals of the cells that share a key, in the cells' order."""
    groups: defaultdict[Key, Totals] = defaultdict(Totals)
    for cell, figures in cells.items():
        totals = groups[key(cell)]
        totals.add(figures)
        if cell.game:
            totals.games[cell.game].add(figures)
    return groups
