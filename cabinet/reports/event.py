"""Reads the event's report from a ledger. Rows are streamed, so its memory does not grow with the number of plays."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property, lru_cache
from types import GenericAlias
from typing import Any

import msgspec
from sqlalchemy import Connection, case, select

from cabinet.contract.game import rules_of
from cabinet.contract.rules import Rules
from cabinet.house.cabinets import UNNAMED, cabinet_labels
from cabinet.house.charts import Charts, Entry
from cabinet.house.ranges import DayRange, during_show, show_start
from cabinet.house.schema import MS_PER_SECOND, cabinets, coins, plays, time_from_ms, visits
from cabinet.house.scores import Chart, list_charts
from cabinet.house.sql import Utf8, streamed, transaction
from cabinet.reports.chart_names import Games, charts_of
from cabinet.reports.figures import Cell, Figures, Totals, add_up

MS_PER_MINUTE = 60 * MS_PER_SECOND
LONGEST_VISIT_MS = 120 * MS_PER_MINUTE
"""A desktop keeps one wallet for days, and a clock may be set during a visit."""
LENGTH_STEPS = (1, 2, 3, 5, 10, 20)
"""Visits are counted by how many of these numbers of minutes they reached."""
CACHED_MINUTES = 4096
CABINET_NAMES = select(cabinets.c.cabinet, cabinets.c.name)


@dataclass(frozen=True)
class Report:
    days: DayRange
    show_started_at: datetime | None
    games: Games
    cells: Mapping[Cell, Figures]
    """These are in order of time. An hour in which nothing happened has none."""
    visit_lengths: list[int]
    """The visits that played, counted by `LENGTH_STEPS`."""
    best_scores: list[Entry]
    prize: Chart | None
    winners: list[Entry]
    """The best score on the prize's chart, for each day that has one."""

    @cached_property
    def total(self) -> Totals:
        return add_up(self.cells, lambda _: None)[None]

    @cached_property
    def by_day(self) -> dict[date, Totals]:
        return dict(add_up(self.cells, lambda cell: cell.day))

    @cached_property
    def by_hour(self) -> dict[int, Totals]:
        """All days together, in the order in which a day's hours pass."""
        hours = add_up(self.cells, lambda cell: cell.hour)
        return {hour: hours[hour] for hour in hours_of_day(self.days) if hour in hours}

    @cached_property
    def by_cabinet(self) -> dict[str, Totals]:
        return dict(sorted(add_up(self.cells, lambda cell: cell.cabinet).items()))

    @cached_property
    def by_game(self) -> dict[str, Figures]:
        """Every installed game is listed, even if nobody played it."""
        return {game: Figures() for game in self.games} | self.total.games


def hours_of_day(days: DayRange) -> list[int]:
    first = days.days.starts.hour
    return [*range(first, 24), *range(first)]


def read_report(database: Connection, games: Games, days: DayRange, prize: Chart | None = None) -> Report:
    """Read one snapshot of a cabinet's ledger or a hall's. Whatever came before the show's start is left out."""
    with transaction(database, read_only=True):
        labels = cabinet_labels(database)
        counter, charts, mark = _FigureCounter(database, labels, days), Charts(database, labels), show_start(database)
        counter.add_plays(rules_of(games))
        counter.add_visits()
        counter.add_coins()
        cells = counter.cells_in_order()
        best = [entry for chart in charts_of(games, list_charts(database)) for entry in charts.ranked(chart, days, 1)]
        winners = charts.daily_winners(prize, days) if prize else []
    started_at = None if mark is None else time_from_ms(mark)
    return Report(days, started_at, games, cells, counter.visit_lengths, best, prize, winners)


class _FigureCounter:
    """A play counts when it ends, a visit when it starts, and a coin when it is inserted."""

    def __init__(self, database: Connection, labels: dict[int, str], days: DayRange) -> None:
        self.visit_lengths = [0] * (len(LENGTH_STEPS) + 1)
        self._database = database
        # A cabinet that has only taken a coin has no label yet.
        self._labels = {cabinet: name or UNNAMED for cabinet, name in database.execute(CABINET_NAMES)} | labels
        self._days = days
        self._cells: defaultdict[tuple[date, int, str, str], Figures] = defaultdict(Figures)
        self._day_and_hour = lru_cache(CACHED_MINUTES)(self._locate)

    def add_plays(self, rules: Mapping[str, Rules[Any]]) -> None:
        odds = {game: _OddsFromReceipt(each) for game, each in rules.items()}
        receipt = (case((plays.c.expected.is_(None), Utf8(part))) for part in plays.c["outcome", "bets"])
        rows = self._rows(plays.c.ended_at, *plays.c["game", "staked", "paid", "expected", "variance"], *receipt)
        for at_ms, cabinet, game, staked, paid, expected, variance, outcome, bets in rows:
            figures = self._figures(at_ms, cabinet, game)
            figures.plays += 1
            figures.staked += staked
            figures.paid += paid
            if expected is None and game in odds:
                expected, variance = odds[game].of(outcome, bets)
            if expected is not None:
                figures.staked_at_known_odds += staked
                figures.expected += expected
                figures.variance += variance

    def add_visits(self) -> None:
        for started_at, cabinet, last_bet_at in self._rows(visits.c.started_at, visits.c.last_bet_at):
            figures = self._figures(started_at, cabinet)
            figures.visits += 1
            if last_bet_at is not None:
                length_ms = min(max(last_bet_at - started_at, 0), LONGEST_VISIT_MS)
                figures.visits_that_played += 1
                figures.visit_ms += length_ms
                self.visit_lengths[bisect_right(LENGTH_STEPS, length_ms / MS_PER_MINUTE)] += 1

    def add_coins(self) -> None:
        for inserted_at, cabinet in self._rows(coins.c.inserted_at):
            self._figures(inserted_at, cabinet).coins += 1

    def cells_in_order(self) -> dict[Cell, Figures]:
        hours = hours_of_day(self._days)
        cells = sorted(map(Cell._make, self._cells), key=lambda cell: (cell.day, hours.index(cell.hour), cell))
        return {cell: self._cells[cell] for cell in cells}

    def _rows(self, time: Any, *columns: Any) -> Any:
        """Stream the time, the cabinet and these columns of each row that the report covers."""
        cabinet = time.table.c.cabinet
        covered = self._days.holds(time), during_show(time, cabinet), time.is_not(None)
        return streamed(self._database, select(time, cabinet, *columns).where(*covered))

    def _figures(self, at_ms: int, cabinet: int, game: str = "") -> Figures:
        day, hour = self._day_and_hour(at_ms // MS_PER_MINUTE)
        return self._cells[day, hour, self._labels[cabinet], game]

    def _locate(self, minute: int) -> tuple[date, int]:
        at_ms = minute * MS_PER_MINUTE
        return self._days.day_of(at_ms), time_from_ms(at_ms).astimezone().hour


class _OddsFromReceipt:
    """Version 1 did not store a play's expected payout, so it is worked out again."""

    def __init__(self, rules: Rules[Any]) -> None:
        self._expectation = rules.expectation
        self._outcome = msgspec.json.Decoder(rules.outcome_type)
        self._bets = msgspec.json.Decoder(GenericAlias(list, rules.bet_type))

    def of(self, outcome: bytes, bets: bytes) -> tuple[float, float] | tuple[None, None]:
        """Return the mean and the variance, which are None if the play is garbled."""
        try:
            decoded = self._outcome.decode(outcome)
            odds = [self._expectation(decoded, bet) for bet in self._bets.decode(bets)]
        except (msgspec.DecodeError, TypeError, ValueError, LookupError):
            return None, None
        return sum(float(each.mean) for each in odds), sum(float(each.variance) for each in odds)
