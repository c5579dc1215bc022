"""What the card is drawn from."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from cabinet.contract.card import Mark, marks_of
from cabinet.contract.game import Game
from cabinet.gfx.canvas import Canvas
from cabinet.ui import icons


class CardBooth(NamedTuple):
    game: str
    title: str
    color: str
    symbol: Canvas
    goals: tuple[tuple[Mark, str], ...]
    """Each mark and how it is earned, with the stamp first."""

    @property
    def marks(self) -> list[Mark]:
        return [mark for mark, _ in self.goals]


class Landing(NamedTuple):
    mark: Mark
    seats: frozenset[int]
    ms: float


class CardView(NamedTuple):
    booths: tuple[CardBooth, ...]
    seats: tuple[tuple[int, frozenset[Mark]], ...]
    """Each seat, and the marks that its card shows."""
    landing: Landing | None = None

    @property
    def size(self) -> int:
        return sum(len(booth.goals) for booth in self.booths)

    def count(self, marks: frozenset[Mark]) -> int:
        """Marks from a game that is no longer offered do not count."""
        return sum(mark in marks for booth in self.booths for mark in booth.marks)

    def landing_ms(self, seat: int, mark: Mark) -> float | None:
        landing = self.landing
        return landing.ms if landing and landing.mark == mark and seat in landing.seats else None


def card_booth(game: Game[Any]) -> CardBooth:
    presentation = game.present()
    symbol = presentation.guide.stamp if presentation.guide else icons.TICK
    goals = tuple(zip(marks_of(game), (goal.text for goal in game.goals.all), strict=True))
    return CardBooth(game.id, game.title, presentation.theme.accent, symbol, goals)


def card_booths(games: Iterable[Game[Any]]) -> tuple[CardBooth, ...]:
    return tuple(map(card_booth, games))
