"""How each seat has fared over a duel, and who came out ahead."""

from collections.abc import Mapping
from typing import NamedTuple

from games.duel.rules import DuelBet


class Takings(NamedTuple):
    bets: int = 0
    wins: int = 0
    net: int = 0
    """Won less staked."""

    def after(self, bet: DuelBet | None) -> "Takings":
        return Takings(self.bets + 1, self.wins + (bet.paid > 0), self.net + bet.paid - bet.stake) if bet else self


class Verdict(NamedTuple):
    leaders: tuple[int, ...]
    """The seats that gained most. Losing least is not coming out ahead, so there may be none."""
    net: int
    """The best of any seat."""
    bets: int
    """Of all the seats together."""


def verdict_on(takings: Mapping[int, Takings]) -> Verdict:
    best = max(each.net for each in takings.values())
    leaders = tuple(seat for seat, each in takings.items() if each.net == best > 0)
    return Verdict(leaders, best, sum(each.bets for each in takings.values()))
