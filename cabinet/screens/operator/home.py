"""The operator's first page: what needs attention, and a tile for each other page."""

import logging
import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cabinet.contract.intents import Intent
from cabinet.gfx.canvas import Canvas
from cabinet.gfx.layout import Layout, Rect
from cabinet.language import marked, tr, tr_plural
from cabinet.screens.operator import settings, symbols
from cabinet.screens.operator.audit import AuditPage
from cabinet.screens.operator.confirm import ConfirmPage
from cabinet.screens.operator.event import EventPage
from cabinet.screens.operator.hall import HallPage
from cabinet.screens.operator.input_test import InputTest
from cabinet.screens.operator.notices import NoticesPage
from cabinet.screens.operator.page import BROAD, GOOD, THEME, OperatorContext, Page, SheetPage
from cabinet.screens.operator.parts import GAP, INDENT, NOTE_SIZE, ROW_HEIGHT, SMALL_SIZE, TEXT_SIZE, grid, stack_height
from cabinet.screens.operator.pin import NewPin
from cabinet.screens.operator.plays import PlaysPage
from cabinet.screens.operator.resets import ResetsPage
from cabinet.screens.operator.scores import ScoresPage
from cabinet.screens.operator.screen_test import ScreenTest
from cabinet.screens.operator.sound_test import SoundTest
from cabinet.screens.operator.staff import StaffTasks
from cabinet.ui import icons
from cabinet.ui.widgets import LEFT, Button, Emphasis, Icon, Label, Widget

log = logging.getLogger(__name__)

TILE_HEIGHT = 84
SYMBOL_SIDE, ALERT_SYMBOL_SIDE = 40, 28
SETTINGS, RECORDS, TESTS, DRASTIC = THEME.accent, "#ffc24a", GOOD, THEME.warning


class Tile(NamedTuple):
    name: str
    detail: str
    symbol: Canvas
    color: str
    page: Callable[[OperatorContext], Page]


def _quit_question(context: OperatorContext) -> ConfirmPage:
    text = marked("The cabinet closes. A play on the table is settled as if its player had walked away.")
    return ConfirmPage(context, marked("Quit?"), text, {marked("Quit"): context.navigator.quit})


TILES = (
    Tile(marked("Kiosk"), marked("PIN, coins, time limits"), symbols.KIOSK, SETTINGS, settings.KioskPage),
    Tile(marked("Show"), marked("Hours, sponsor, pictures"), symbols.SHOW, SETTINGS, settings.ShowPage),
    Tile(marked("Display"), marked("Monitor, rotation"), symbols.DISPLAY, SETTINGS, settings.DisplayPage),
    Tile(marked("Sound"), marked("Volumes"), symbols.SOUND, SETTINGS, settings.SoundPage),
    Tile(marked("Controls"), marked("Panel, remapping"), symbols.CONTROLS, SETTINGS, settings.ControlsPage),
    Tile(marked("Access"), marked("Voice, motion, contrast"), symbols.ACCESS, SETTINGS, settings.AccessPage),
    Tile(marked("Fairness"), marked("The public beacon"), icons.SEAL, SETTINGS, settings.FairnessPage),
    Tile(marked("Hall"), marked("Link to other cabinets"), symbols.HALL, SETTINGS, HallPage),
    Tile(marked("Audit"), marked("Visits, stakes, returns"), symbols.AUDIT, RECORDS, AuditPage),
    Tile(marked("Last plays"), marked("Stakes and payouts"), symbols.PLAYS, RECORDS, PlaysPage),
    Tile(marked("High scores"), marked("Earlier days, deleting"), symbols.SCORES, RECORDS, ScoresPage),
    Tile(marked("Event"), marked("Prize, start, report"), symbols.EVENT, RECORDS, EventPage),
    Tile(marked("Input test"), marked("Keys, buttons, axes"), symbols.INPUT_TEST, TESTS, InputTest),
    Tile(marked("Screen test"), marked("Shape, colours, greys"), symbols.SCREEN_TEST, TESTS, ScreenTest),
    Tile(marked("Sound test"), marked("Left, right, range"), symbols.SOUND_TEST, TESTS, SoundTest),
    Tile(marked("Staff tasks"), marked("Open, close, end a visit"), symbols.STAFF, TESTS, StaffTasks),
    Tile(marked("Resets"), marked("Scores, audit, settings"), symbols.RESET, DRASTIC, ResetsPage),
    Tile(marked("Quit"), marked("Close the cabinet"), symbols.QUIT, DRASTIC, _quit_question),
)


class Home(SheetPage):
    title = marked("Operator")
    width = BROAD

    def __init__(self, context: OperatorContext) -> None:
        super().__init__(context)
        log.info("The operator's menu was opened.")

    def handle(self, intent: Intent) -> None:
        for tile in (*self._alerts, *TILES):
            if intent.pressed == tile.name:
                self.context.open(tile.page(self.context))

    def height_for(self, layout: Layout) -> float:
        rows = math.ceil(len(TILES) / _across(layout))
        return stack_height(rows, TILE_HEIGHT) + (ROW_HEIGHT + GAP if self._alerts else 0)

    def content(self, body: Rect, layout: Layout) -> Sequence[Widget]:
        alerts = self._alerts
        strip, rest = body.rows(ROW_HEIGHT, None, gap=GAP) if alerts else (body, body)
        first = (*alerts, *TILES)[0]
        cells = [*grid(strip, len(alerts), len(alerts) or 1), *grid(rest, len(TILES), _across(layout))]
        return [
            _button(tile, cell, alert=tile in alerts, primary=tile is first)
            for tile, cell in zip((*alerts, *TILES), cells, strict=True)
        ]

    @property
    def _alerts(self) -> list[Tile]:
        alerts = []
        if count := len(self.context.services.notices):
            detail = tr_plural("Something went wrong", "{count} things to know", count)
            alerts.append(Tile(marked("Read the notices"), detail, symbols.WARNING, DRASTIC, NoticesPage))
        if not self.context.settings.kiosk.pin:
            alerts.append(
                Tile(marked("Set a PIN"), marked("Anyone with F2 can get in"), symbols.WARNING, DRASTIC, NewPin)
            )
        return alerts


def _across(layout: Layout) -> int:
    return 2 if layout.tall else 3


@lru_cache(maxsize=64)
def _button(tile: Tile, rect: Rect, *, alert: bool, primary: bool) -> Button:
    side = ALERT_SYMBOL_SIDE if alert else SYMBOL_SIDE
    symbol, words = rect.inset(INDENT, 0).columns(SYMBOL_SIDE, None, gap=INDENT - 4)
    name, detail = words.place(words.w, 42 if alert else 52).rows(None, SMALL_SIZE + 6)
    parts = (
        Icon(symbol.place(side, side), tile.symbol, tile.color),
        Label(name, tr(tile.name), NOTE_SIZE if alert else TEXT_SIZE + 2, align=LEFT, bold=True),
        Label(detail, tr(tile.detail), SMALL_SIZE, THEME.ink if alert else THEME.dim, LEFT),
    )
    emphasis = Emphasis.PLAIN if alert else Emphasis.QUIET
    return Button(tile.name, rect, tr(tile.name), parts, 0, emphasis, tile.color, primary=primary, selected=alert)
