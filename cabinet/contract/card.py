"""The stamps and stars that one player has earned during a visit."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from cabinet.contract.receipt import Receipt

if TYPE_CHECKING:
    from cabinet.contract.game import Game

STAMP = 0


class Mark(NamedTuple):
    game: str
    number: int
    """The goal's position in `Goals.all`, where the stamp comes first."""


def marks_of(game: Game[Any]) -> list[Mark]:
    return [Mark(game.id, number) for number in range(len(game.goals.all))]


@dataclass(slots=True)
class Card:
    earned: set[Mark] = field(default_factory=set)
    landed: set[Mark] = field(default_factory=set)
    """The marks that the player has seen land on the card in the menu."""
    celebrated: bool = False

    def award(self, game: Game[Any], receipt: Receipt, seat: int) -> list[Mark]:
        """Adds the marks that the receipt earns the seat, and returns those that are new."""
        outcome = msgspec.convert(receipt.outcome, game.rules.outcome_type)
        bets = [msgspec.convert(bet, game.rules.bet_type) for bet in receipt.bets if bet["seat"] == seat]
        goals = zip(marks_of(game), game.goals.all, strict=True)
        new = [mark for mark, goal in goals if mark not in self.earned and goal.met(outcome, bets)]
        self.earned.update(new)
        return new

    def is_full(self, games: Iterable[Game[Any]]) -> bool:
        return all(self.earned.issuperset(marks_of(game)) for game in games)
