"""Shows the notices that a kiosk hides from the public, such as faults in the settings file."""

from collections.abc import Sequence

from cabinet.contract.intents import Intent
from cabinet.contract.pages import Section
from cabinet.gfx.layout import Layout, Rect
from cabinet.language import marked, tr
from cabinet.screens.operator.page import THEME, OperatorContext, SheetPage
from cabinet.screens.operator.parts import GAP, ROW_HEIGHT, TURNS, pager
from cabinet.ui.reading import paginate
from cabinet.ui.widgets import Widget

LONGEST_NOTICE = 600
ADVICE = marked("If you are not in charge of the cabinet, take a photo of this page for the person who is.")
ALL_WELL = marked("Nothing has gone wrong.")


class NoticesPage(SheetPage):
    title = marked("Notices")
    height = 480

    def __init__(self, context: OperatorContext) -> None:
        super().__init__(context)
        self._page_index = 0

    def handle(self, intent: Intent) -> None:
        self._page_index += TURNS.get(intent.pressed, 0)

    def content(self, body: Rect, layout: Layout) -> Sequence[Widget]:
        text, turning = body.rows(None, ROW_HEIGHT, gap=GAP)
        notices = [tr(notice)[:LONGEST_NOTICE] for notice in self.context.services.notices]
        section = Section(marked("Since the cabinet started"), [ADVICE, *notices] if notices else [ALL_WELL])
        pages = paginate([section], text, THEME)
        self._page_index %= len(pages)
        turner = (
            pager(turning, tr("{number} of {total}", number=self._page_index + 1, total=len(pages)), turns=True)
            if len(pages) > 1
            else []
        )
        return [*pages[self._page_index], *turner]
