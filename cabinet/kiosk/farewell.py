"""The end of a visit: what it came to, three initials if it made a table, and the tables with them in."""

from collections.abc import Hashable, Sequence
from enum import Enum, auto

from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.kiosk import initials, sound
from cabinet.kiosk.billboard import Billboard
from cabinet.kiosk.scores import Result, Scoreboard, Span
from cabinet.kiosk.signs import board, name_entry, summary
from cabinet.kiosk.visit import idling_rate
from cabinet.screens.keyboard import letter_of
from cabinet.screens.screen import Navigator, Services
from cabinet.screens.sound import DECLINED
from cabinet.ui.layout import Layout
from cabinet.ui.widgets import Button, Emphasis, Surroundings, Widget
from cabinet.workshop import Workshop
from sfx.commands import Play

PAGE_READ_MS = 700
"""Presses that were meant for the game, or for the page before, do not turn a page."""
PATIENCE_MS, PATIENCE_FOR_INITIALS_MS = 15_000, 30_000
DONE_SIZE, DONE_GAP = (320, 60), 22
REFUSED = "Not those, please. Try three others."


class Page(Enum):
    SUMMARY = auto()
    INITIALS = auto()
    TABLES = auto()


class Farewell(Billboard):
    """It is over when the visitor says so, or has gone."""

    backdrop = 0.14

    def __init__(
        self, navigator: Navigator, services: Services, workshop: Workshop | None, heading: str, result: Result
    ) -> None:
        super().__init__(navigator, services, workshop)
        self.over = False
        self._heading = heading
        self._result = result
        self._scoreboard: Scoreboard | None = None
        self._page = Page.SUMMARY
        self._page_ms = self._idle_ms = 0.0
        self._initials = self._complaint = ""
        self._typing = False
        services.mixer.run([Play(sound.HIGH_SCORE)] if result.honours else [])

    @property
    def mode(self) -> InputMode:
        return InputMode.TEXT if self._page is Page.INITIALS else InputMode.NAVIGATE

    @property
    def page(self) -> Hashable:
        return self._page, self._focus_on_done

    def handle(self, intent: Intent) -> None:
        self._idle_ms = 0.0
        if self._page is Page.INITIALS:
            self._write(intent)
        elif self._page_ms < PAGE_READ_MS:
            return
        elif intent.verb is Verb.BACK or (intent.verb is Verb.PRESS and intent.control == summary.ONWARD):
            if self._page is Page.SUMMARY and self._result.honours and intent.verb is Verb.PRESS:
                self._turn_to(Page.INITIALS)
            else:
                self.over = True

    def update(self, ms: float) -> None:
        super().update(ms)
        self._page_ms += ms
        self._idle_ms += ms * idling_rate(self._services)
        still_to_sign = self._result.honours and self._page is not Page.TABLES
        if self._idle_ms >= (PATIENCE_FOR_INITIALS_MS if still_to_sign else PATIENCE_MS):
            if self._page is Page.INITIALS:
                self._sign()
            self.over = True

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        layout, armed = surroundings.layout, self._page_ms >= PAGE_READ_MS
        if self._scoreboard:
            return self._show_tables(self._scoreboard, layout, armed)
        if self._page is Page.INITIALS:
            area = board.area_for(*name_entry.SIZE, layout.safe)
            entry = name_entry.name_entry(
                board.inside(area), self._initials, self._complaint, focus_on_done=self._focus_on_done
            )
            return [board.board(area, "YOUR INITIALS", self._motion_ms), entry]
        wallet, honours = self._result.wallet, self._result.honours
        area = board.area_for(summary.WIDTH, summary.height_for(len(honours)), layout.safe)
        content = summary.summary(board.inside(area), wallet, honours, armed=armed)
        return [board.board(area, self._heading, self._motion_ms), *content]

    @property
    def _focus_on_done(self) -> bool:
        """Someone who types finishes with Enter; someone who picks letters is taken there by the third."""
        return self._typing or len(self._initials) == initials.LENGTH

    def _show_tables(self, scoreboard: Scoreboard, layout: Layout, armed: bool) -> list[Widget]:
        room, foot = layout.safe.rows(None, DONE_SIZE[1], gap=DONE_GAP)
        done = Button(summary.ONWARD, foot.place(*DONE_SIZE), "Done", (), 28, Emphasis.LOUD, primary=True, armed=armed)
        return [*scoreboard.widgets(room, Span.TODAY, layout, self._motion_ms), done]

    def _write(self, intent: Intent) -> None:
        """In a text field Space is a letter, but a left hand alone has nothing else to press with."""
        presses = intent.verb is Verb.PRESS or (intent.verb is Verb.TYPE and intent.text == " ")
        pressed = intent.control if presses and self._page_ms >= PAGE_READ_MS / 2 else ""
        if intent.verb in (Verb.ERASE, Verb.BACK) or pressed == name_entry.ERASE:
            self._initials = self._initials[:-1]
        elif pressed == name_entry.DONE:
            self._sign()
        elif letters := letter_of(pressed) or initials.letters_in(intent.text):
            self._typing = not presses
            self._initials, self._complaint = (self._initials + letters)[: initials.LENGTH], ""

    def _sign(self) -> None:
        if initials.is_rude(self._initials):
            self._initials, self._complaint, self._typing = "", REFUSED, False
            self._services.mixer.run([Play(DECLINED)])
            return
        self._services.house.records.sign(self._result.visit, self._initials)
        self._scoreboard = Scoreboard(self._services, self._result.visit)
        self._turn_to(Page.TABLES)

    def _turn_to(self, page: Page) -> None:
        self._page, self._page_ms = page, 0.0
