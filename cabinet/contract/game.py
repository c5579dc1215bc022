"""`Game`, which is all that the cabinet knows of a game, and how games are found."""

from __future__ import annotations

import importlib
import json
import logging
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.metadata import EntryPoint, entry_points
from operator import attrgetter
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from cabinet.contract.errors import CannotRun
from cabinet.contract.goals import Goals
from cabinet.contract.house import House
from cabinet.contract.intents import Intent
from cabinet.contract.pages import Check, Section
from cabinet.contract.rules import Rules
from cabinet.contract.seat import Seat
from cabinet.contract.table import Table, ViewT
from cabinet.contract.view import View
from cabinet.contract.wins import WinSize
from cabinet.language.loading import add_package

if TYPE_CHECKING:
    from cabinet.presentation import Presentation

__all__ = ["GAMES_PACKAGE", "Bot", "Game", "Showcase", "View_contra", "find_games", "game_ids", "lazy_presentation"]

View_contra = TypeVar("View_contra", bound=View, contravariant=True)

GAMES_PACKAGE = "games"
ENTRY_POINT_GROUP = "fairground.games"
MENU_ID = "menu"
"""Flags and pictures use this name for the menu, so no game may have it."""

log = logging.getLogger(__name__)


class Bot(Protocol[View_contra]):
    """A computer player. It plays at a person's pace, one play after another, and sees only views."""

    def intents(self, view: View_contra, ms: float) -> Sequence[Intent]:
        """Returns what it presses during a frame that lasts `ms`."""


@dataclass(frozen=True)
class Showcase:
    """A bot that reaches a certain win when it plays alone from this seed, as `cabinet.testing.Player` takes it."""

    seed: int
    bot: Callable[[Random, int], Bot[Any]]


@dataclass(frozen=True, kw_only=True)
class Game(Generic[ViewT]):
    id: str
    """The name of its entry point or folder. Seals, receipts and flags use it too, so it must never change."""
    title: str
    pitch: str
    honest_return: str
    """The line that its booth shows about the odds, such as 'Returns 97%'."""
    charts: Mapping[str, str]
    """Maps each high-score chart to the format of a score on it, as in {'rung': 'rung {}'}."""

    rules: Rules[Any]
    check: Callable[[], Sequence[Check]]
    odds: Callable[[], Mapping[str, Any]]
    """Returns the game's part of `odds --json`. Use only JSON's types, so convert a `Fraction` with `float`."""
    how_to_play: Callable[[], Sequence[Section]]
    odds_tables: Callable[[], Sequence[Section]]
    record: Callable[[Any, Sequence[Any]], Section]
    """Describes a finished play, given its receipt's decoded outcome and bets."""

    table: Callable[[House, Sequence[Seat]], Table[Any, ViewT]]
    bot: Callable[[Random, int], Bot[ViewT]]
    """Makes a bot for the seat with that number. The cabinet writes the number on the bot's intents."""
    present: Callable[[], Presentation[ViewT]]
    """Imports the game's pictures and sounds. It is a function so that `verify` and `odds` never load them."""
    shared: bool = False
    """Whether its table and its HUD serve several seats. If not, the first seat plays and the others watch."""
    goals: Goals = field(default_factory=Goals)
    """What earns its stamp and stars on a visitor's card. By default it has only a stamp."""
    par: Mapping[str, int] = field(default_factory=dict, hash=False)
    """The least score to beat on each chart, so that a trivial score is not announced as a record."""
    reveal_ms: int = 8000
    """It has no effect, and is kept for the games that pass it. A hall's board waits for `Table.receipt`."""
    checker: Path | None = None
    """The folder of its scripts for the receipt checker. Only built-in games set this."""
    icon: str = ""
    """SVG markup for the game's small picture on the hall's pages. Without it, the game gets a star."""
    showcases: Mapping[WinSize, Showcase] = field(default_factory=dict, hash=False)
    """A real play for each size of win that `demo` should picture."""


def lazy_presentation(module: str) -> Callable[[], Presentation[Any]]:
    """Makes a game's `present`, which imports `PRESENTATION` from that module only when it is called."""
    return lambda: importlib.import_module(module).PRESENTATION


def game_ids() -> tuple[str, ...]:
    """The ids of the folders in `games` and then of the installed games, each in alphabetical order. None is loaded."""
    return tuple(dict.fromkeys(entry.name for entry in _entries()))


def find_games(*, presentable: bool = False) -> dict[str, Game[Any]]:
    """The games that load, by id. With `presentable`, their pictures and sounds must load too."""
    games, problems = load_games(presentable=presentable)
    for problem in problems:
        log.info(problem)
    return games


def load_games(*, presentable: bool) -> tuple[dict[str, Game[Any]], list[str]]:
    """The games that load, and a sentence about each that was left out."""
    games: dict[str, Game[Any]] = {}
    problems = []
    for entry in _entries():
        try:
            if entry.name in games or entry.name == MENU_ID:
                raise ValueError("its id is already taken")
            games[entry.name] = _load(entry, presentable)
        except (Exception, SystemExit) as error:  # noqa: BLE001 - Somebody else's code must not stop the cabinet.
            cure = f"uninstall {entry.dist.name}" if entry.dist else "begin its folder's name with _ if it is no game"
            cause = f"{type(error).__name__}: {error}"
            problems.append(f"The game {entry.name} ({entry.value}) is left out. {cause}. Fix it, or {cure}.")
    return games, problems


def rules_of(games: Mapping[str, Game[Any]]) -> dict[str, Rules[Any]]:
    return {name: game.rules for name, game in games.items()}


def checked_odds(game: Game[Any]) -> Mapping[str, Any]:
    """Returns the game's `odds`, or raises `CannotRun` if they cannot be written as JSON."""
    figures = game.odds()
    try:
        json.dumps(figures)
    except TypeError as error:
        raise CannotRun(f"The `odds` of the game {game.id} must hold only JSON's types. {error}.") from error
    return figures


def package_of(module: str) -> str:
    """The package of the game that a module belongs to."""
    path = module.split(".")
    return ".".join(path[: 2 if path[0] == GAMES_PACKAGE else 1])


def _entries() -> list[EntryPoint]:
    package = importlib.import_module(GAMES_PACKAGE)
    folders = sorted(each.name for each in pkgutil.iter_modules(package.__path__) if each.ispkg and each.name[0] != "_")
    built_in = [EntryPoint(name, f"{GAMES_PACKAGE}.{name}:GAME", ENTRY_POINT_GROUP) for name in folders]
    return built_in + sorted(entry_points(group=ENTRY_POINT_GROUP), key=attrgetter("name", "value"))


def _load(entry: EntryPoint, presentable: bool) -> Game[Any]:
    game = entry.load()
    if not isinstance(game, Game):
        raise TypeError("it is not a Game")
    if game.id != entry.name:
        raise ValueError(f"its id is {game.id!r}, and must be {entry.name!r}")
    if presentable:
        game.present()
    add_package(package_of(entry.module))
    return game
