"""Keeps the operator's totals since the last reset. They are updated as plays end, so they are quick to read."""

import math
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from cabinet.contract.rules import Rules, Standing
from cabinet.house.schema import MS_PER_SECOND, time_from_ms

HOURS_SHOWN = 96
LONGEST_GAP_MS = 30 * 60 * MS_PER_SECOND
"""A longer gap between two bets means that the player was away, or that the clock was set."""


class PlayTotals(NamedTuple):
    """Totals over finished plays. The properties are fractions of the stake, or None if nothing was staked."""

    plays: int = 0
    staked: int = 0
    paid: int = 0
    expected: float = 0.0
    variance: float = 0.0

    @property
    def measured(self) -> float | None:
        return self._share(self.paid)

    @property
    def promised(self) -> float | None:
        """The expected return of these bets. In a game of skill, it assumes a perfect player."""
        return self._share(self.expected)

    @property
    def spread(self) -> float | None:
        """One standard deviation of the measured return."""
        return self._share(math.sqrt(self.variance))

    def _share(self, amount: float) -> float | None:
        return amount / self.staked if self.staked else None


class HourTotals(NamedTuple):
    start: datetime
    total: PlayTotals
    games: Mapping[str, PlayTotals]


class Period(NamedTuple):
    started_at: datetime
    visits: int
    """This counts the wallets handed out, as the `audit` command does."""
    mean_visit_seconds: float
    """A visit is timed from its start to its last bet, so a power cut does not lengthen it."""
    coins: int
    total: PlayTotals
    games: Mapping[str, PlayTotals]
    hours: Sequence[HourTotals]
    """These are the latest hours in which a play ended, oldest first."""


def totals_of(end: Standing[Any], rules: Rules[Any]) -> PlayTotals:
    odds = [rules.expectation(end.outcome, bet) for bet in end.bets]
    staked, paid = sum(bet.stake for bet in end.bets), sum(bet.paid for bet in end.bets)
    return PlayTotals(
        1, staked, paid, float(sum(each.mean for each in odds)), float(sum(each.variance for each in odds))
    )


def add_totals(database: sqlite3.Connection, game: str, totals: PlayTotals, now_ms: int) -> None:
    hour = time_from_ms(now_ms).astimezone().replace(minute=0, second=0)
    sums = ", ".join(f"{name} = {name} + excluded.{name}" for name in PlayTotals._fields)
    database.execute(
        f"INSERT INTO hours (hour, game, {', '.join(PlayTotals._fields)}) VALUES (?, ?, ?, ?, ?, ?, ?)"
        f" ON CONFLICT DO UPDATE SET {sums}",
        (int(hour.timestamp()) * MS_PER_SECOND, game, *totals),
    )


def add_visit(database: sqlite3.Connection) -> None:
    database.execute("UPDATE period SET visits = visits + 1")


def add_visit_time(database: sqlite3.Connection, gap_ms: int) -> None:
    """Count the time that led up to a bet."""
    if 0 < gap_ms <= LONGEST_GAP_MS:
        database.execute("UPDATE period SET visit_ms = visit_ms + ?", (gap_ms,))


def begin_period(database: sqlite3.Connection, now_ms: int) -> None:
    database.execute("DELETE FROM hours")
    database.execute("REPLACE INTO period (only_row, started_at) VALUES (1, ?)", (now_ms,))


def read_period(database: sqlite3.Connection, game_ids: Iterable[str]) -> Period:
    [[started_ms, visits, visit_ms, coins]] = database.execute("SELECT started_at, visits, visit_ms, coins FROM period")
    sums = database.execute(
        f"SELECT game, {', '.join(f'sum({name})' for name in PlayTotals._fields)} FROM hours GROUP BY 1"
    )
    games = dict.fromkeys(game_ids, PlayTotals()) | {game: PlayTotals(*figures) for game, *figures in sums}
    mean_seconds = visit_ms / visits / MS_PER_SECOND if visits else 0.0
    return Period(
        time_from_ms(started_ms), visits, mean_seconds, coins, _total(games.values()), games, _hours(database)
    )


def _hours(database: sqlite3.Connection) -> list[HourTotals]:
    latest = f"SELECT DISTINCT hour FROM hours ORDER BY hour DESC LIMIT {HOURS_SHOWN}"
    rows = database.execute(f"SELECT hour, game, {', '.join(PlayTotals._fields)} FROM hours WHERE hour IN ({latest})")
    by_hour: defaultdict[int, dict[str, PlayTotals]] = defaultdict(dict)
    for hour, game, *figures in rows:
        by_hour[hour][game] = PlayTotals(*figures)
    return [HourTotals(time_from_ms(hour), _total(by_hour[hour].values()), by_hour[hour]) for hour in sorted(by_hour)]


def _total(parts: Iterable[PlayTotals]) -> PlayTotals:
    return PlayTotals._make(map(sum, zip(PlayTotals(), *parts, strict=True)))
