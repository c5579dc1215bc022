"""The base of the pages that show records from the ledger once the house has answered."""

from abc import abstractmethod
from collections.abc import Sequence
from concurrent.futures import Future
from datetime import datetime
from typing import Generic, TypeVar

from cabinet.contract.house import Refusal
from cabinet.contract.intents import Intent
from cabinet.gfx.layout import Layout, Rect
from cabinet.language import date_text, time_text, tr
from cabinet.screens.operator.page import THEME, OperatorContext, SheetPage
from cabinet.screens.operator.parts import GAP, ROW_HEIGHT, TEXT_SIZE, TURNS, pager
from cabinet.ui.widgets import Label, Widget

Found = TypeVar("Found")


class RecordPage(SheetPage, Generic[Found]):
    def __init__(self, context: OperatorContext, answer: Future[Found | Refusal]) -> None:
        super().__init__(context)
        self._records = context.services.house.records
        self._answer = answer
        self._page_index = 0

    @abstractmethod
    def _page_names(self, found: Found) -> Sequence[str]: ...

    @abstractmethod
    def _show(self, found: Found, area: Rect) -> Sequence[Widget]: ...

    def handle(self, intent: Intent) -> None:
        self._page_index += TURNS.get(intent.pressed, 0)

    def content(self, body: Rect, layout: Layout) -> Sequence[Widget]:
        if not self._answer.done():
            return [nothing_here(body, tr("Reading the ledger…"))]
        if isinstance(found := self._answer.result(), Refusal):
            return [nothing_here(body, tr(found.reason), THEME.warning)]
        area, turning = body.rows(None, ROW_HEIGHT, gap=GAP)
        names = self._page_names(found)
        self._page_index %= len(names)
        return [*self._show(found, area), *pager(turning, names[self._page_index], turns=len(names) > 1)]


def nothing_here(area: Rect, words: str, color: str = THEME.dim) -> Label:
    return Label(area, words, TEXT_SIZE, color, wrap=True)


def moment_text(moment: datetime) -> str:
    local = moment.astimezone()
    return f"{date_text(local.date(), 'MMMd')} {time_text(local)}"
