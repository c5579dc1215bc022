"""The figures since the last reset, and how the payouts compare with the odds."""

from collections.abc import Iterator, Sequence

from cabinet.contract.money import amount_text
from cabinet.gfx.layout import Rect
from cabinet.house.period import Period, PlayTotals
from cabinet.language import marked, number_text, tr
from cabinet.reports.chart_names import game_title
from cabinet.reports.wording import USUAL_DEVIATIONS, share_text
from cabinet.screens.operator.page import BROAD, THEME, OperatorContext
from cabinet.screens.operator.parts import INDENT, SMALL_SIZE, TEXT_SIZE, table
from cabinet.screens.operator.plot import plot
from cabinet.screens.operator.record import RecordPage, moment_text
from cabinet.ui.parts import caption
from cabinet.ui.widgets import LEFT, Label, Widget

HEADER = (marked("Game"), marked("Plays"), marked("Staked"), marked("Paid"), marked("Return"), marked("Promised"))
FIGURE_SHARES = (1.6, 1, 1, 1.3, 1)
FIGURES_HEIGHT, PITCH, PART_GAP = 46, 26, 12
ALL = marked("All games")


class AuditPage(RecordPage[Period]):
    title = marked("Audit")
    width = BROAD
    height = 760

    def __init__(self, context: OperatorContext) -> None:
        super().__init__(context, context.services.house.records.period())

    def _page_names(self, found: Period) -> Sequence[str]:
        return [tr("{game}, by hour", game=name) for name in (tr(ALL), *self._titles(found))]

    def _titles(self, found: Period) -> list[str]:
        return [game_title(game, self.context.services.games) for game in found.games]

    def _show(self, found: Period, area: Rect) -> Sequence[Widget]:
        rows = [*map(_row, self._titles(found), found.games.values()), _row(tr(ALL), found.total)]
        figures, sums, chart = area.rows(FIGURES_HEIGHT, PITCH * (len(rows) + 1), None, gap=PART_GAP)
        game = (None, *found.games)[self._page_index]
        hours = tuple((hour.start, hour.games.get(game, PlayTotals()) if game else hour.total) for hour in found.hours)
        return [*_figures(found, figures), *table(sums, [list(map(tr, HEADER)), *rows], PITCH), plot(chart, hours)]


def _figures(period: Period, area: Rect) -> Iterator[Widget]:
    minutes, seconds = divmod(round(period.mean_visit_seconds), 60)
    figures = {
        tr("Since"): moment_text(period.started_at),
        tr("Plays"): number_text(period.total.plays),
        tr("Visits"): number_text(period.visits),
        tr("Mean visit"): tr("{minutes} min {seconds} s", minutes=minutes, seconds=seconds) if period.visits else "–",
        tr("Coins"): number_text(period.coins),
    }
    cells = area.columns(*(area.w * share / sum(FIGURE_SHARES) for share in FIGURE_SHARES))
    for (name, figure), cell in zip(figures.items(), cells, strict=True):
        above, below = cell.columns(INDENT / 2, None)[1].rows(SMALL_SIZE + 2, None)
        yield caption(above, name, THEME.dim, LEFT)
        yield Label(below, figure, TEXT_SIZE, align=LEFT, bold=True)


def _row(name: str, totals: PlayTotals) -> tuple[str, ...]:
    sums = name, number_text(totals.plays), amount_text(totals.staked), amount_text(totals.paid)
    if totals.promised is None or totals.spread is None:
        return *sums, "–", "–"
    promised = f"{number_text(100 * totals.promised, 1)} ± {share_text(USUAL_DEVIATIONS * totals.spread)}"
    return *sums, share_text(totals.measured), promised
