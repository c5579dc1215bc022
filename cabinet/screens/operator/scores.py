"""The high scores, a chart and a day at a time. Pressing an entry offers to delete it."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial

from cabinet.contract.intents import Intent
from cabinet.gfx.layout import Rect
from cabinet.house.charts import DayTables
from cabinet.house.scores import TABLE_LENGTH, Chart, HighScore
from cabinet.language import date_text, marked, tr
from cabinet.reports.chart_names import NO_INITIALS, chart_title, charts_of, value_text
from cabinet.screens.operator.confirm import ConfirmPage
from cabinet.screens.operator.page import THEME, OperatorContext
from cabinet.screens.operator.parts import GAP, INDENT, ROW_HEIGHT, SMALL_SIZE, TEXT_SIZE, stack_height, well
from cabinet.screens.operator.record import RecordPage, moment_text
from cabinet.ui import icons
from cabinet.ui.theme import faded
from cabinet.ui.widgets import LEFT, RIGHT, Button, Emphasis, Icon, Label, Widget

HEADING_HEIGHT, ENTRY_HEIGHT, CROSS_SIDE, TURN_WIDTH = 48, 62, 18, 60
EARLIER, LATER = marked("Earlier day"), marked("Later day")


class ScoresPage(RecordPage[DayTables]):
    title = marked("High scores")
    width = 820
    height = HEADING_HEIGHT + stack_height(TABLE_LENGTH, ENTRY_HEIGHT) + ROW_HEIGHT + 2 * GAP

    def __init__(self, context: OperatorContext) -> None:
        super().__init__(context, context.services.house.records.day_tables(None))
        self._day: date | None = None
        """This is None for today."""
        self._charts = charts_of(context.services.games)
        self._turns: dict[str, date | None] = {}
        self._shown: dict[str, HighScore] = {}

    def handle(self, intent: Intent) -> None:
        super().handle(intent)
        if day := self._turns.get(intent.pressed):
            self._day = day
            self._answer = self._records.day_tables(self._day)
        elif entry := self._shown.get(intent.pressed):
            chart = partial(chart_title, self._chart, self.context.services.games)
            text = marked(
                "{chart}\n{score}, on {time}",
                chart=chart,
                score=partial(_words, entry),
                time=partial(moment_text, entry.set_at),
            )
            self.context.open(
                ConfirmPage(
                    self.context, marked("Delete this score?"), text, {marked("Delete"): partial(self._delete, entry)}
                )
            )

    @property
    def _chart(self) -> Chart:
        return self._charts[self._page_index]

    def _page_names(self, found: DayTables) -> Sequence[str]:
        return [chart_title(chart, self.context.services.games) for chart in self._charts]

    def _show(self, found: DayTables, area: Rect) -> Sequence[Widget]:
        tables = {"Today": found.tables.today, "All time": found.tables.all_time}
        self._turns = {EARLIER: found.earlier, LATER: found.later}
        self._shown = {
            f"{span} {rank}": entry
            for span, charts in tables.items()
            for rank, entry in enumerate(charts.get(self._chart, ()), 1)
        }
        headings, entries = area.rows(HEADING_HEIGHT, None, gap=GAP)
        day, all_time = headings.columns(None, None, gap=GAP)
        columns = zip(tables, entries.columns(None, None, gap=GAP), strict=True)
        return [
            *self._day_heading(found, day),
            Label(all_time, tr("All time"), TEXT_SIZE, bold=True),
            *(widget for span, column in columns for widget in self._column(span, column)),
        ]

    def _day_heading(self, found: DayTables, area: Rect) -> Iterator[Widget]:
        """The arrows stay when there is nowhere to turn, so that the focus never jumps to an entry."""
        earlier, name, later = area.columns(TURN_WIDTH, None, TURN_WIDTH, gap=GAP / 2)
        yield Label(name, date_text(found.day, "MMMEd") if found.later else tr("Today"), TEXT_SIZE, bold=True)
        for turn, rect, icon in ((EARLIER, earlier, icons.LEFTWARD), (LATER, later, icons.RIGHTWARD)):
            arrow = Icon(rect.place(CROSS_SIDE, CROSS_SIDE), icon, THEME.accent if self._turns[turn] else THEME.edge)
            yield Button(turn, rect, tr(turn), (arrow,), emphasis=Emphasis.QUIET)

    def _column(self, span: str, area: Rect) -> Iterator[Widget]:
        rows = area.rows(*[None] * TABLE_LENGTH, gap=GAP)
        for rank, row in enumerate(rows, 1):
            entry = self._shown.get(control := f"{span} {rank}")
            yield _button(control, entry, row) if entry else well(row, faded(THEME.edge, 0.5))

    def _delete(self, entry: HighScore) -> None:
        self.navigator.report(self._records.delete(entry), marked("The score is deleted."))
        self._answer = self._records.day_tables(self._day)


def _value_text(entry: HighScore) -> str:
    return value_text(entry[:2], entry.value)


def _words(entry: HighScore) -> str:
    if entry.initials:
        return tr("{score} by {initials}", score=_value_text(entry), initials=entry.initials)
    return tr("{score} by someone who did not sign", score=_value_text(entry))


def _button(control: str, entry: HighScore, rect: Rect) -> Button:
    words, cross = rect.inset(INDENT, 8).columns(None, CROSS_SIDE, gap=INDENT)
    top, bottom = words.rows(None, SMALL_SIZE + 4)
    initials, value = top.columns(words.w / 3, None)
    parts = (
        Label(initials, entry.initials or NO_INITIALS, TEXT_SIZE, THEME.accent, LEFT, bold=True),
        Label(value, _value_text(entry), TEXT_SIZE, align=RIGHT, bold=True),
        Label(bottom, moment_text(entry.set_at) + f" · {tr('slowed')}" * entry.slowed, SMALL_SIZE, THEME.dim, LEFT),
        Icon(cross.place(CROSS_SIDE, CROSS_SIDE), icons.CROSS, THEME.warning),
    )
    return Button(control, rect, tr("Delete {score}", score=_words(entry)), parts, emphasis=Emphasis.QUIET)
