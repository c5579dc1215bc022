"""Takes pictures of the visitor's card as a bot fills it by playing, and of the finale."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from cabinet.app.cabinet import LONGEST_FRAME_MS
from cabinet.contract.card import Card
from cabinet.contract.intents import Intent, Verb
from cabinet.screens.card.marks import FALL_MS
from cabinet.screens.card.timing import HUSH_MS, VOLLEY_MS
from cabinet.screens.game import GameScreen
from cabinet.screens.menu import Menu
from cabinet.screens.menu.hud import CARD
from cabinet.screens.menu.view import MenuView
from cabinet.session.services import Services
from cabinet.settings import Settings
from cabinet.tools.autoplay import Autoplayer
from cabinet.tools.demo.runner import DemoContext, DemoRunner

MOST_PLAYS = 60
"""If a game's bot has not met its goals in this many plays, there is no finale to picture."""
SPARKS_MS = FALL_MS + 100
FINALE_MOMENTS = {"finale-opens": HUSH_MS + 0.9 * VOLLEY_MS, "finale": HUSH_MS + 9.7 * VOLLEY_MS}
MARKS_LAND_MS = 2500


def picture_card(context: DemoContext) -> Iterator[Path]:
    services = context.services(Settings())
    card, first = services.party.seats[0].card, services.offered[0]
    _play_once(context, services, first.id, context.seed)
    runner = DemoRunner(context, "card", services)
    if card.earned:
        _run_menu_until(runner, lambda view: view.cards.landing is not None and view.cards.landing.ms >= SPARKS_MS)
        yield runner.picture("stamp")
    runner.wait(MARKS_LAND_MS)
    runner.press(Intent(Verb.PRESS, control=CARD))
    yield runner.picture("goals")
    runner.press(Intent(Verb.BACK))
    if _fill(context, services, card):
        for name, ms in FINALE_MOMENTS.items():
            _run_menu_until(runner, partial(_finale_reached, ms))
            yield runner.picture(name)


def _fill(context: DemoContext, services: Services, card: Card) -> bool:
    for game in services.offered:
        for play in range(1, MOST_PLAYS):
            if not card.is_full([game]):
                _play_once(context, services, game.id, context.seed + play)
    card.celebrated = False  # With one booth, its first play may have filled the card already.
    return card.is_full(services.offered)


def _play_once(context: DemoContext, services: Services, game: str, seed: int) -> None:
    """Nothing here is pictured, so it is played without a 3D world and in the longest frames."""
    runner = DemoRunner(replace(context, loader=None), game, services, game)
    autoplayer = Autoplayer(runner.cabinet, seed)
    while not (isinstance(root := runner.cabinet.root, GameScreen) and root.view.receipt):
        runner.step(autoplayer.intents(LONGEST_FRAME_MS), LONGEST_FRAME_MS)


def _finale_reached(ms: float, view: MenuView) -> bool:
    return view.finale_ms is not None and view.finale_ms >= ms


def _run_menu_until(runner: DemoRunner, holds: Callable[[MenuView], bool]) -> None:
    while not (isinstance(menu := runner.cabinet.root, Menu) and holds(menu.view)):
        runner.step()
