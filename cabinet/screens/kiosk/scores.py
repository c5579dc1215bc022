"""Puts the ledger's high scores into the games' own words and colours."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from enum import Enum

from cabinet.contract.card import Card
from cabinet.contract.house import Refusal, result_if_ready
from cabinet.gfx.layout import Layout, Rect
from cabinet.house import scores, visits
from cabinet.house.chance import Luck
from cabinet.language import current_language, marked, tr
from cabinet.reports.chart_names import chart_unit, score_text, value_text
from cabinet.screens.kiosk.signs import board
from cabinet.screens.kiosk.signs.charts import ChartCard, Row, chart_cards, size_for
from cabinet.screens.kiosk.signs.prize import ClaimCode
from cabinet.screens.kiosk.signs.summary import RankLine
from cabinet.screens.menu.palette import THEME
from cabinet.screens.services import PlayerServices
from cabinet.ui.widgets import Label, Widget

WALLET_TITLE = marked("Richest wallet")
WALLET_THEME = replace(THEME, accent="#6fe8a8")


class Span(Enum):
    TODAY = marked("TODAY’S BEST")
    ALL_TIME = marked("ALL-TIME BEST")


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
    if rank.all_time:
        position = marked("No. {rank} of all time", rank=rank.all_time)
    else:
        position = marked("No. {rank} today", rank=rank.today)
    if (rank.game, rank.chart) == scores.WALLET_CHART:
        return RankLine(WALLET_TITLE, position, WALLET_THEME.accent)
    game = services.games[rank.game]
    score = marked(
        "{name}: {text}", name=lambda: tr(game.title), text=lambda: score_text(rank[:2], rank.value, services.games)
    )
    return RankLine(score, position, game.present().theme.accent)


class Scoreboard:
    """Reads the high scores once, and highlights those made during `visits`."""

    def __init__(self, services: PlayerServices, visits: Collection[int] = ()) -> None:
        self._services = services
        self._visits = visits
        self._answer = services.house.records.tables()
        self._charts: dict[tuple[Span, str], tuple[ChartCard, ...]] = {}

    def charts(self, span: Span) -> tuple[ChartCard, ...]:
        """There are none until the house has answered."""
        if (tables := result_if_ready(self._answer)) is None:
            return ()
        if (key := (span, current_language().code)) not in self._charts:
            self._charts[key] = tuple(self._read(tables, span))
        return self._charts[key]

    def widgets(self, room: Rect, span: Span, layout: Layout, age_ms: float) -> list[Widget]:
        count = 1 + sum(len(game.charts) for game in self._services.offered)
        area = board.area_for(*size_for(count, tall=layout.tall), room)
        frame, inside = board.board(area, tr(span.value), age_ms), board.inside(area)
        if self._answer.done() and isinstance(refusal := self._answer.result(), Refusal):
            return [frame, Label(inside, tr(refusal.reason), wrap=True)]
        return [frame, chart_cards(inside, charts, tall=layout.tall)] if (charts := self.charts(span)) else [frame]

    def _read(self, tables: scores.ScoreTables, span: Span) -> Iterator[ChartCard]:
        entries = tables.today if span is Span.TODAY else tables.all_time
        prize = self._services.preferences.settings.show.prize_chart if span is Span.TODAY else None

        def rows(chart: scores.Chart) -> tuple[Row, ...]:
            return tuple(
                Row(entry.initials, value_text(chart, entry.value), entry.slowed, entry.visit in self._visits)
                for entry in entries.get(chart, ())
            )

        yield ChartCard(
            tr(WALLET_TITLE), tr("at the finish"), WALLET_THEME, rows(scores.WALLET_CHART), prize == scores.WALLET_CHART
        )
        # Games with fewer charts come first, which leaves a game with three a row to itself.
        for game in sorted(self._services.offered, key=lambda game: len(game.charts)):
            for chart in game.charts:
                key = game.id, chart
                unit = chart_unit(key, self._services.games)
                yield ChartCard(tr(game.title), unit, game.present().theme, rows(key), prize == key)
