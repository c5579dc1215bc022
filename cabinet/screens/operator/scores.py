"""The high scores, a chart at a time. Pressing an entry offers to delete it."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from functools import partial

from cabinet.contract.house import Refusal
from cabinet.contract.intents import Intent, Verb
from cabinet.contract.money import amount_text
from cabinet.gfx.layout import Layout, Rect
from cabinet.house.scores import TABLE_LENGTH, WALLET_CHART, Chart, HighScore, ScoreTables
from cabinet.screens.operator.confirm import ConfirmPage
from cabinet.screens.operator.page import THEME, OperatorContext
from cabinet.screens.operator.parts import GAP, INDENT, ROW_HEIGHT, SMALL_SIZE, TEXT_SIZE, stack_height, well
from cabinet.screens.operator.record import RecordPage, time_text
from cabinet.ui import icons
from cabinet.ui.parts import caption
from cabinet.ui.theme import faded
from cabinet.ui.widgets import LEFT, RIGHT, Button, Emphasis, Icon, Label, Widget

CAPTION_HEIGHT, ENTRY_HEIGHT, CROSS_SIDE = 18, 66, 18
UNSIGNED = "–––"


class ScoresPage(RecordPage[ScoreTables]):
    title = "High scores"
    width = 820

    def __init__(self, context: OperatorContext) -> None:
        super().__init__(context)
        self._charts = {WALLET_CHART: "Richest wallet"} | {
            (game.id, chart): f"{game.title}: {words.format('').strip()}"
            for game in context.services.games.values()
            for chart, words in game.charts.items()
        }
        self._shown: dict[str, HighScore] = {}

    def handle(self, intent: Intent) -> None:
        super().handle(intent)
        if intent.verb is Verb.PRESS and (entry := self._shown.get(intent.control)):
            text = f"{self._charts[self._chart]}\n{_words(entry)}, on {time_text(entry.set_at)}"
            self.context.open(
                ConfirmPage(self.context, "Delete this score?", text, {"Delete": partial(self._delete, entry)})
            )

    def height(self, layout: Layout) -> float:
        return CAPTION_HEIGHT + stack_height(TABLE_LENGTH, ENTRY_HEIGHT) + ROW_HEIGHT + 2 * GAP

    @property
    def _chart(self) -> Chart:
        return list(self._charts)[self._page_index]

    def _ask(self) -> Future[ScoreTables | Refusal]:
        return self._records.tables()

    def _page_names(self, found: ScoreTables) -> Sequence[str]:
        return list(self._charts.values())

    def _show(self, found: ScoreTables, area: Rect) -> Sequence[Widget]:
        tables = {"Today": found.today, "All time": found.all_time}
        self._shown = {
            f"{span} {rank}": entry
            for span, charts in tables.items()
            for rank, entry in enumerate(charts.get(self._chart, ()), 1)
        }
        columns = zip(tables, area.columns(None, None, gap=GAP), strict=True)
        return [widget for span, column in columns for widget in self._column(span, column)]

    def _column(self, span: str, area: Rect) -> Iterator[Widget]:
        heading, *rows = area.rows(CAPTION_HEIGHT, *[None] * TABLE_LENGTH, gap=GAP)
        yield caption(heading, span, THEME.dim, LEFT)
        for rank, row in enumerate(rows, 1):
            entry = self._shown.get(control := f"{span} {rank}")
            yield _button(control, entry, row) if entry else well(row, faded(THEME.edge, 0.5))

    def _delete(self, entry: HighScore) -> None:
        self.context.navigator.report(self._records.delete(entry), "The score is deleted.")
        self._answer = self._ask()


def _value_text(entry: HighScore) -> str:
    return amount_text(entry.value) if (entry.game, entry.chart) == WALLET_CHART else str(entry.value)


def _words(entry: HighScore) -> str:
    return f"{_value_text(entry)} by {entry.initials or 'someone who did not sign'}"


def _button(control: str, entry: HighScore, rect: Rect) -> Button:
    words, cross = rect.inset(INDENT, 8).columns(None, CROSS_SIDE, gap=INDENT)
    top, bottom = words.rows(None, SMALL_SIZE + 4)
    initials, value = top.columns(words.w / 3, None)
    parts = (
        Label(initials, entry.initials or UNSIGNED, TEXT_SIZE, THEME.accent, LEFT, bold=True),
        Label(value, _value_text(entry), TEXT_SIZE, align=RIGHT, bold=True),
        Label(bottom, time_text(entry.set_at) + " · slowed" * entry.slowed, SMALL_SIZE, THEME.dim, LEFT),
        Icon(cross.place(CROSS_SIDE, CROSS_SIDE), icons.CROSS, THEME.warning),
    )
    return Button(control, rect, f"Delete {_words(entry)}", parts, emphasis=Emphasis.QUIET)
