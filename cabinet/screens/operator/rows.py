"""A page that is a column of rows, with a line about the one in focus."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cabinet.contract.intents import Intent, Verb
from cabinet.gfx.layout import Layout, Rect
from cabinet.language import tr
from cabinet.screens.operator.page import THEME, OperatorContext, Page, SheetPage
from cabinet.screens.operator.parts import GAP, note, page_row, stack_height
from cabinet.screens.setting_rows import Option, asked_step, option_row, stepped
from cabinet.ui.widgets import Widget

NOTE_HEIGHT = 44


@dataclass(frozen=True)
class SettingRow:
    option: Option
    value: object
    set_value: Callable[[object], None]
    note: str

    @property
    def id(self) -> str:
        return self.option.setting


@dataclass(frozen=True)
class PageRow:
    """A row that opens another page. Its id is also its label, before translation."""

    id: str
    page: Callable[[OperatorContext], Page]
    note: str
    value: str = ""


class Rows(SheetPage):
    @abstractmethod
    def rows(self) -> Sequence[SettingRow | PageRow]: ...

    def handle(self, intent: Intent) -> None:
        control, step = asked_step(intent)
        row = next((row for row in self.rows() if row.id == control), None)
        if isinstance(row, PageRow) and intent.verb is Verb.PRESS:
            self.context.open(row.page(self.context))
        elif isinstance(row, SettingRow) and step and (value := stepped(row.option, row.value, step)) != row.value:
            row.set_value(value)

    def height_for(self, layout: Layout) -> float:
        return stack_height(len(self.rows())) + GAP + NOTE_HEIGHT

    def content(self, body: Rect, layout: Layout) -> Sequence[Widget]:
        rows = self.rows()
        *cells, below = body.rows(*[None] * len(rows), NOTE_HEIGHT, gap=GAP)
        buttons = [
            option_row(row.option, row.value, cell, THEME, primary=row is rows[0])
            if isinstance(row, SettingRow)
            else page_row(row.id, cell, tr(row.id), row.value, primary=row is rows[0])
            for row, cell in zip(rows, cells, strict=True)
        ]
        return [*buttons, note(below, tr(next((row for row in rows if row.id == self.focus.id), rows[0]).note))]
