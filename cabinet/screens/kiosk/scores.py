"""Puts the ledger's high scores into the games' own words and colours."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from enum import Enum

from cabinet.contract.card import Card
from cabinet.contract.house import Refusal
from cabinet.contract.money import amount_text
from cabinet.gfx.layout import Layout, Rect
from cabinet.house import scores, visits
from cabinet.house.chance import Luck
from cabinet.screens.kiosk.signs import board
from cabinet.screens.kiosk.signs.charts import Chart, Row, chart_cards, size_for
from cabinet.screens.kiosk.signs.prize import ClaimCode
from cabinet.screens.kiosk.signs.summary import RankLine
from cabinet.screens.menu.palette import THEME
from cabinet.screens.services import PlayerServices
from cabinet.ui.widgets import Label, Widget

WALLET_TITLE = "Richest wallet"
WALLET_THEME = replace(THEME, accent="#6fe8a8")


class Span(Enum):
    TODAY = "TODAY’S BEST"
    ALL_TIME = "ALL-TIME BEST"


@dataclass(frozen=True, slots=True)
class Result:
    visit: int
    wallet: int
    ranks: tuple[RankLine, ...]
    seat: int
    card: Card
    luck: Luck | None = None
    claim: ClaimCode | None = None


def result_of(ended: visits.EndedVisit, seat: int, card: Card, services: PlayerServices) -> Result:
    ranks = sorted(ended.ranks, key=lambda rank: rank[:2])
    lines = tuple(_rank_line(rank, services) for rank in ranks)
    prize = services.preferences.settings.show.prize_chart
    place = next((rank.today for rank in ranks if rank[:2] == prize), None)
    claim = ClaimCode(ended.claim_code, place) if place and ended.claim_code else None
    return Result(ended.visit, ended.wallet, lines, seat, card, ended.luck, claim)


def _rank_line(rank: visits.ChartRank, services: PlayerServices) -> RankLine:
    position = f"No. {rank.all_time} of all time" if rank.all_time else f"No. {rank.today} today"
    if (rank.game, rank.chart) == scores.WALLET_CHART:
        return RankLine(WALLET_TITLE, position, WALLET_THEME.accent)
    game = services.games[rank.game]
    score = game.charts[rank.chart].format(rank.value)
    return RankLine(f"{game.title}: {score}", position, game.present().theme.accent)


class Scoreboard:
    """Reads the high scores once, and highlights those made during `visits`."""

    def __init__(self, services: PlayerServices, visits: Collection[int] = ()) -> None:
        self._services = services
        self._visits = visits
        self._answer = services.house.records.tables()
        self._charts: dict[Span, tuple[Chart, ...]] = {}

    def charts(self, span: Span) -> tuple[Chart, ...]:
        """There are none until the house has answered."""
        if not self._charts and self._answer.done() and not isinstance(tables := self._answer.result(), Refusal):
            self._charts = {each: tuple(self._read(tables, each)) for each in Span}
        return self._charts.get(span, ())

    def widgets(self, room: Rect, span: Span, layout: Layout, age_ms: float) -> list[Widget]:
        count = 1 + sum(len(game.charts) for game in self._services.offered)
        area = board.area_for(*size_for(count, tall=layout.tall), room)
        cards = [chart_cards(board.inside(area), charts, tall=layout.tall)] if (charts := self.charts(span)) else []
        if self._answer.done() and isinstance(refusal := self._answer.result(), Refusal):
            return [board.board(area, span.value, age_ms), Label(board.inside(area), refusal.reason, wrap=True)]
        return [board.board(area, span.value, age_ms), *cards]

    def _read(self, tables: scores.ScoreTables, span: Span) -> Iterator[Chart]:
        entries = tables.today if span is Span.TODAY else tables.all_time
        prize = self._services.preferences.settings.show.prize_chart if span is Span.TODAY else None

        def rows(chart: scores.Chart) -> tuple[Row, ...]:
            write = amount_text if chart == scores.WALLET_CHART else str
            return tuple(
                Row(entry.initials, write(entry.value), entry.slowed, entry.visit in self._visits)
                for entry in entries.get(chart, ())
            )

        yield Chart(
            WALLET_TITLE, "at the finish", WALLET_THEME, rows(scores.WALLET_CHART), prize == scores.WALLET_CHART
        )
        # Games with fewer charts come first, which leaves a game with three a row to itself.
        for game in sorted(self._services.offered, key=lambda game: len(game.charts)):
            for chart, form in game.charts.items():
                key = game.id, chart
                yield Chart(game.title, form.format("").strip(), game.present().theme, rows(key), prize == key)
