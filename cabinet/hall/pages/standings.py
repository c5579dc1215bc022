"""Reads what the board shows. A result is left out until its player has seen it."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from cabinet.contract.days import ShowDays
from cabinet.contract.money import CREDIT, EVENS
from cabinet.contract.wins import LEAST_PRICES, WinSize
from cabinet.house.cabinets import UNNAMED, cabinet_labels
from cabinet.house.charts import Charts, Entry
from cabinet.house.period import PlayTotals, added_up
from cabinet.house.ranges import DayRange, during_show, show_start
from cabinet.house.schema import MS_PER_SECOND, accounts, plays, scores, visits
from cabinet.house.scores import TABLE_LENGTH, Chart
from cabinet.house.sql import whole_sum

BIG_PROFIT = 100 * CREDIT
"""A win is big if the cabinet stops play for it, or if its profit is at least this."""
WINS_SHOWN = 4
PLAYS_SEARCHED = 2000
RECENT_MS = 60 * MS_PER_SECOND
"""Plays that are older than this are added up only this often, because they may be very many."""

IN_SHOW = during_show(plays.c.ended_at, plays.c.cabinet)


class BigWin(NamedTuple):
    play: int
    seat: int
    game: str
    staked: int
    paid: int
    initials: str
    cabinet: str


class OlderPlays(NamedTuple):
    """The totals of a day's plays that ended before a certain time, and had been seen when they were added up."""

    scope: tuple[DayRange, int | None]
    """The day, and the start of the show."""
    before_ms: int
    totals: PlayTotals
    unseen: Mapping[int, int]
    """When each of the plays that were left out ended."""


class Standings(NamedTuple):
    day: date
    charts: Mapping[Chart, Sequence[Entry]]
    wins: Sequence[BigWin]
    totals: PlayTotals


class StandingsReader:
    """Reads today's standings again and again. What it remembers between readings can be lost without harm."""

    def __init__(self, charts: Iterable[Chart], days: ShowDays) -> None:
        self._days = DayRange(days)
        self._charts: Mapping[Chart, Sequence[Entry]] = dict.fromkeys(charts, ())
        self._older: OlderPlays | None = None

    def read(self, database: Connection, now_ms: int) -> Standings:
        day = self._days.day_of(now_ms)
        today = self._days.only(day)
        labels = cabinet_labels(database)
        ranking = Charts(database, labels)
        older = self._older_plays(database, today, now_ms)
        is_unseen = (scores.c.set_at >= min([older.before_ms, *older.unseen.values()])) & (scores.c.shown_at > now_ms)
        self._charts = {chart: self._leaders(database, ranking, chart, today, is_unseen) for chart in self._charts}
        wins = _big_wins(database, labels, today, now_ms)
        return Standings(day, self._charts, wins, _totals(database, today, older, now_ms))

    def _leaders(
        self, database: Connection, ranking: Charts, chart: Chart, today: DayRange, is_unseen: ColumnElement[bool]
    ) -> list[Entry]:
        """A visit whose new score is unseen keeps its last entry, because a gap would reveal that it has scored."""
        on_chart = (scores.c.game == chart[0]) & (scores.c.chart == chart[1])
        unseen = set(database.scalars(select(visits.c.uid).join_from(scores, visits).where(on_chart, is_unseen)))
        seen = [each for each in ranking.ranked(chart, today, TABLE_LENGTH + len(unseen)) if each.visit not in unseen]
        held = [each for each in self._charts[chart] if each.visit in unseen and each.day == today.first]
        return sorted(held + seen, key=lambda each: (-each.value, each.set_at, each.rank))[:TABLE_LENGTH]

    def _older_plays(self, database: Connection, today: DayRange, now_ms: int) -> OlderPlays:
        older, before_ms = self._older, now_ms - RECENT_MS
        scope = today, show_start(database)
        if older is None or older.scope != scope or not 0 <= before_ms - older.before_ms < RECENT_MS:
            is_older, is_seen = plays.c.ended_at < before_ms, plays.c.shown_at <= now_ms
            ends = select(plays.c.play, plays.c.ended_at).where(is_older, ~is_seen, today.holds(plays.c.ended_at))
            unseen = {row.play: row.ended_at for row in database.execute(ends)}
            older = self._older = OlderPlays(scope, before_ms, _sum(database, today, is_older & is_seen), unseen)
        return older


def _totals(database: Connection, today: DayRange, older: OlderPlays, now_ms: int) -> PlayTotals:
    """The plays that `older` left out are summed apart from the newer ones, so that each sum can use an index."""
    others = [plays.c.ended_at >= older.before_ms, *([plays.c.play.in_(list(older.unseen))] if older.unseen else [])]
    sums = [_sum(database, today, chosen & (plays.c.shown_at <= now_ms)) for chosen in others]
    return added_up([older.totals, *sums])


def _sum(database: Connection, today: DayRange, chosen: ColumnElement[bool]) -> PlayTotals:
    odds = (func.coalesce(func.sum(column), 0.0) for column in plays.c["expected", "variance"])
    sums = select(func.count(), whole_sum(plays.c.staked), whole_sum(plays.c.paid), *odds)
    return PlayTotals._make(database.execute(sums.where(chosen, today.holds(plays.c.ended_at), IN_SHOW)).one())


def _big_wins(database: Connection, labels: Mapping[int, str], today: DayRange, now_ms: int) -> list[BigWin]:
    """The newest comes first."""
    latest = (
        select(*plays.c["play", "game", "ended_at"])
        .where(today.holds(plays.c.ended_at), plays.c.shown_at <= now_ms, IN_SHOW)
        .order_by(plays.c.ended_at.desc(), plays.c.play.desc())
        .limit(PLAYS_SEARCHED)
        .subquery()
    )
    staked, paid = accounts.c["staked", "paid"]
    is_big = (paid * EVENS >= staked * LEAST_PRICES[WinSize.BIG]) | (paid - staked >= BIG_PROFIT)
    columns: tuple[Any, ...] = (latest.c.play, visits.c.seat, latest.c.game, staked, paid, visits.c.initials)
    wins = (
        select(*columns, visits.c.cabinet)
        .join_from(latest, accounts, accounts.c.play == latest.c.play)
        .join(visits, visits.c.visit == accounts.c.visit)
        .where(staked > 0, is_big)
        .order_by(latest.c.ended_at.desc(), latest.c.play.desc(), visits.c.seat)
        .limit(WINS_SHOWN)
    )
    return [BigWin._make((*win, labels.get(cabinet, UNNAMED))) for *win, cabinet in database.execute(wins)]
