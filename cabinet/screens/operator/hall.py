"""Shows how the link to a hall is doing, and makes or ends it."""

import logging
from collections.abc import Hashable, Sequence
from concurrent.futures import Future
from functools import partial

from cabinet.contract.echo import printable
from cabinet.contract.house import Refusal
from cabinet.contract.intents import Intent
from cabinet.gfx.layout import Layout, Rect
from cabinet.house.remote.protocols import LinkState, LinkStatus, OperatorLink
from cabinet.language import marked, number_text, tr
from cabinet.screens.operator.confirm import ConfirmPage
from cabinet.screens.operator.page import GOOD, THEME, OperatorContext, SheetPage
from cabinet.screens.operator.parts import GAP, INDENT, NOTE_SIZE, ROW_HEIGHT, note, shortened, well
from cabinet.screens.operator.text_entry import Question, TextPage
from cabinet.ui.widgets import CLEAR, LEFT, RIGHT, Button, Emphasis, Label, Panel, Widget

log = logging.getLogger(__name__)

PAIR, UNLINK = "pair", "unlink"
HEADLINE_SIZE, HEADLINE_HEIGHT = 28, 40
LAMP_SIDE = 20
TEXT_LINES, TEXT_HEIGHT = 4, 96
FACT_HEIGHT = 34
WAITING = "#ffc24a"

STATES = {
    LinkState.UNLINKED: (
        marked("Not linked"),
        THEME.dim,
        marked(
            "This cabinet keeps its own books. A hall is a server that settles the bets of many cabinets, and gives"
            " them one set of high scores."
        ),
    ),
    LinkState.CONNECTED: (
        marked("Connected"),
        GOOD,
        marked("The hall settles the bets of new visits, and the high scores are the whole hall's."),
    ),
    LinkState.RECONNECTING: (
        marked("Reconnecting"),
        WAITING,
        marked("New visits play on this cabinet's own ledger. Their plays are uploaded when the hall is back."),
    ),
    LinkState.REFUSED: (marked("Refused"), THEME.warning, marked("New visits play on this cabinet's own ledger.")),
}


class HallPage(SheetPage):
    title = marked("Hall")

    def __init__(self, context: OperatorContext) -> None:
        super().__init__(context)
        self._link = context.services.link
        self._address = self._status.url
        self._pairing: Future[Refusal | None] | None = None
        if self._link:
            self._link.note_own_change()  # This counts the plays to upload again.

    @property
    def page(self) -> Hashable:
        return self._is_pairing

    def handle(self, intent: Intent) -> None:
        if self._is_pairing or not (link := self._link):
            return
        if intent.pressed == PAIR:
            hint = marked("Give the address and port of the hall’s machine, such as 192.168.1.20:8420.")
            question = Question(marked("The hall's address"), hint, partial(self._ask_for_code, link), self._address)
            self.context.open(TextPage(self.context, question))
        elif intent.pressed == UNLINK:
            text = marked("The cabinet goes back to its own ledger. To link it again, you need a new pairing code.")
            answers = {marked("End the link"): partial(self._unlink, link)}
            self.context.open(ConfirmPage(self.context, marked("End the link?"), text, answers))

    def height_for(self, layout: Layout) -> float:
        return HEADLINE_HEIGHT + TEXT_HEIGHT + self._facts_height + ROW_HEIGHT + 3 * GAP

    def content(self, body: Rect, layout: Layout) -> Sequence[Widget]:
        headline, text, facts, buttons = body.rows(HEADLINE_HEIGHT, None, self._facts_height, ROW_HEIGHT, gap=GAP)
        lamp, words = headline.columns(LAMP_SIDE, None, gap=GAP)
        status = self._status
        name, color, meaning = STATES[status.state]
        refusal = self._pairing.result() if self._pairing and self._pairing.done() else None
        explanation = tr(refusal.reason) if refusal else f"{tr(status.reason)} {tr(meaning)}".strip()
        return [
            Panel(lamp.place(LAMP_SIDE, LAMP_SIDE), color, CLEAR, radius=LAMP_SIDE / 2),
            Label(words, tr(name), HEADLINE_SIZE, align=LEFT, bold=True),
            note(text, shortened(explanation, NOTE_SIZE, text.w, TEXT_LINES), THEME.warning if refusal else THEME.ink),
            *self._fact_list(facts),
            *self._buttons(buttons),
        ]

    @property
    def _status(self) -> LinkStatus:
        return self._link.status if self._link else LinkStatus(LinkState.UNLINKED)

    @property
    def _is_pairing(self) -> bool:
        return self._pairing is not None and not self._pairing.done()

    @property
    def _facts(self) -> list[tuple[str, str]]:
        status = self._status
        facts = [
            (tr("The hall's address"), status.url),
            (tr("This cabinet's name there"), printable(status.name)),
            (tr("Plays to upload"), number_text(status.waiting_plays, 0)),
        ]
        return facts if status.url else []

    @property
    def _facts_height(self) -> float:
        return len(self._facts) * FACT_HEIGHT + GAP if self._facts else 0

    def _fact_list(self, area: Rect) -> list[Widget]:
        widgets: list[Widget] = [well(area)] if self._facts else []
        first = area.inset(INDENT, GAP / 2)._replace(h=FACT_HEIGHT)
        for number, (name, value) in enumerate(self._facts):
            left, right = first.moved(dy=number * FACT_HEIGHT).columns(None, None)
            widgets.append(Label(left, name, NOTE_SIZE, THEME.dim, LEFT))
            widgets.append(Label(right, shortened(value, NOTE_SIZE, right.w), NOTE_SIZE, align=RIGHT))
        return widgets

    def _buttons(self, row: Rect) -> list[Widget]:
        if self._is_pairing:
            return [Label(row, tr("Asking the hall…"), NOTE_SIZE, THEME.dim)]
        if not self._status.url:
            return [Button(PAIR, row, tr("Link to a hall"), emphasis=Emphasis.LOUD, primary=True)]
        left, right = row.columns(None, None, gap=GAP)
        return [Button(PAIR, left, tr("Pair again"), primary=True), Button(UNLINK, right, tr("End the link"))]

    def _ask_for_code(self, link: OperatorLink, address: str) -> None:
        def pair(code: str) -> None:
            log.info("The operator asked to pair with a hall.")
            self._pairing = link.pair(address, code)

        self._address = address
        hint = marked("Get a code on the hall's admin page, or with: fairground cabinets add NAME")
        self.context.open(TextPage(self.context, Question(marked("Pairing code"), hint, pair)))

    def _unlink(self, link: OperatorLink) -> None:
        self._pairing = None
        if refusal := link.unlink():
            self.navigator.show_banner(refusal.reason)
