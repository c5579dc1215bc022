"""What a game puts on a visitor's card: a stamp, and up to three stars."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from cabinet.language import marked

__all__ = ["Goal", "Goals"]

MOST_STARS = 3


@dataclass(frozen=True, slots=True)
class Goal:
    """Reward skill or seeing a play through, and never the size, number or risk of stakes."""

    text: str
    """How it is earned, in words that a child knows. Keep it under 40 characters."""
    met: Callable[[Any, Sequence[Any]], bool]
    """Judges a finished play from its receipt's decoded outcome and one seat's bets, of which there may be none."""


@dataclass(frozen=True, slots=True)
class Goals:
    stars: tuple[Goal, ...] = ()
    stamp: Goal = Goal(marked("Play to the end"), lambda _outcome, bets: bool(bets))

    def __post_init__(self) -> None:
        if len(self.stars) > MOST_STARS:
            raise ValueError(f"A booth has room for {MOST_STARS} stars, not {len(self.stars)}.")

    @property
    def all(self) -> tuple[Goal, ...]:
        """The stamp, and then the stars."""
        return self.stamp, *self.stars
