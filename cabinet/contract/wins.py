"""The sizes of win, and the timeline of the show that each gets. They are the same in every game."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from cabinet.contract.money import EVENS

__all__ = ["WinShow", "WinSize", "win_size"]


class WinSize(IntEnum):
    """Each size's show adds to that of the size before."""

    NONE = 0
    """The payout is not above the stake, so there is no show."""
    SMALL = 1
    """Over 1×. A chime sounds, and the profit floats to the wallet."""
    GOOD = 2
    """From 1.8×. Coins fly to the wallet, and the world reacts."""
    BIG = 3
    """From 5×. Play stops while the number rolls up under a headline, to a fanfare."""
    HUGE = 4
    """From 25×. The lights change, the camera moves, and there are fireworks."""
    TOP = 5
    """The best result that a game has. Only the game can claim it."""


class Timeline(NamedTuple):
    """The moments of a show, in milliseconds from its start."""

    burst: float
    """A big show is quiet until this moment."""
    counted: float
    """The number stops rolling."""
    arrival: float
    """The first coin reaches the wallet, which then counts up."""
    end: float


LEAST_PRICES = {WinSize.HUGE: 2500, WinSize.BIG: 500, WinSize.GOOD: 180}
TIMELINES = {
    WinSize.SMALL: Timeline(0, 0, 950, 1250),
    WinSize.GOOD: Timeline(0, 0, 900, 1700),
    WinSize.BIG: Timeline(300, 1300, 1550, 2450),
    WinSize.HUGE: Timeline(450, 2450, 3100, 4300),
    WinSize.TOP: Timeline(900, 4900, 6400, 8000),
}
FADE_MS = 260.0


def win_size(stake: int, paid: int) -> WinSize:
    if paid <= stake:
        return WinSize.NONE
    return next((size for size, price in LEAST_PRICES.items() if paid * EVENS >= stake * price), WinSize.SMALL)


@dataclass(frozen=True, slots=True)
class WinShow:
    """One seat's win, while it is being shown."""

    seat: int
    stake: int
    paid: int
    size: WinSize
    headline: str = ""
    """The game's own words for this win. If it is empty, the presentation's headline for the size is used."""
    ms: float = 0.0
    """The time since the show began. It runs on while play is stopped."""
    skipped_ms: float | None = None
    """When a press cut the show short."""

    @property
    def profit(self) -> int:
        return self.paid - self.stake

    @property
    def timeline(self) -> Timeline:
        return TIMELINES[self.size]

    @property
    def length_ms(self) -> float:
        return self.timeline.end if self.skipped_ms is None else self.skipped_ms + FADE_MS

    @property
    def progress(self) -> float:
        """Runs from 0 to 1 over the whole show. A show that is skipped ends before it reaches 1."""
        return min(1.0, self.ms / self.timeline.end)

    @property
    def strength(self) -> float:
        """Rises from 0 to 1 as the show begins, and falls back as it ends or is skipped. Scale lights by it."""
        return max(0.0, min(1.0, self.ms / FADE_MS, (self.length_ms - self.ms) / FADE_MS))

    @property
    def ending(self) -> bool:
        return self.ms >= self.length_ms - FADE_MS or self.skipped_ms is not None

    @property
    def stops_play(self) -> bool:
        return self.size >= WinSize.BIG and not self.ending

    @property
    def in_flight(self) -> int:
        """The amount that has yet to reach the wallet on screen."""
        return 0 if self.ending or self.ms >= self.timeline.arrival else self.paid

    def after(self, ms: float) -> "WinShow":
        return replace(self, ms=self.ms + ms)

    def skipped(self) -> "WinShow":
        return self if self.ending else replace(self, skipped_ms=self.ms)
