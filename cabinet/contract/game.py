"""`GAME`: all that the cabinet knows of a game."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from cabinet.contract.house import House
from cabinet.contract.intents import Intent
from cabinet.contract.pages import Check, Section
from cabinet.contract.rules import Rules
from cabinet.contract.seat import Seat
from cabinet.contract.table import Table, ViewT
from cabinet.contract.view import View

if TYPE_CHECKING:
    from cabinet.presentation import Presentation

__all__ = ["GAMES_PACKAGE", "Bot", "Game", "View_contra", "find_games", "game_ids"]

View_contra = TypeVar("View_contra", bound=View, contravariant=True)

GAMES_PACKAGE = "games"


class Bot(Protocol[View_contra]):
    """Plays at a person's pace, one play after another, seeing only what a person would."""

    def intents(self, view: View_contra, ms: float) -> Sequence[Intent]:
        """What it presses in a frame of `ms`."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[ViewT]):
    id: str
    """Its folder's name, which is also its name in seals, receipts and flags."""
    title: str
    pitch: str
    honest_return: str
    """For its booth, derived from the odds: 'Returns 97%'."""
    charts: Mapping[str, str]
    """Each high-score chart, with words for a score on it: {'rung': 'rung {}'}."""

    rules: Rules[Any]
    check: Callable[[], Sequence[Check]]
    odds: Callable[[], Mapping[str, Any]]
    """Its part of `odds --json`."""
    how_to_play: Callable[[], Sequence[Section]]
    odds_tables: Callable[[], Sequence[Section]]
    record: Callable[[Any, Sequence[Any]], Section]
    """A finished play row by row, from its receipt's decoded outcome and bets."""

    table: Callable[[House, Sequence[Seat]], Table[Any, ViewT]]
    bot: Callable[[Random, int], Bot[ViewT]]
    """For the seat with that number, which the cabinet writes on its intents."""
    present: Callable[[], Presentation[ViewT]]
    """Imports the game's pictures and sounds, which nothing loads until they are asked for."""
    shared: bool = False
    """Whether its table and its HUD serve several seats. If not, the first seat plays and the others watch."""


def game_ids() -> tuple[str, ...]:
    """Every sub-package of `games`, in alphabetical order. It loads none of them."""
    package = importlib.import_module(GAMES_PACKAGE)
    return tuple(sorted(module.name for module in pkgutil.iter_modules(package.__path__) if module.ispkg))


def find_games() -> dict[str, Game[Any]]:
    return {name: importlib.import_module(f"{GAMES_PACKAGE}.{name}").GAME for name in game_ids()}
