"""The high-score tables. A visit has at most one entry on a chart, so that one player cannot fill a table."""

import sqlite3
from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from typing import NamedTuple, TypeAlias

from cabinet.house.schema import LATEST_MS, MS_PER_SECOND, time_from_ms

Chart: TypeAlias = tuple[str, str]
"""A chart is known by its game's id and its own name."""

TABLE_LENGTH = 5
WALLET_CHART: Chart = ("", "wallet")
"""This chart belongs to no game. It ranks the final wallets of visits that ended with a profit."""

SCORES = "SELECT game, chart, visit, value, initials, scores.slowed, set_at FROM scores {} JOIN visits USING (visit)"


class HighScore(NamedTuple):
    game: str
    chart: str
    visit: int
    value: int
    initials: str
    slowed: bool
    set_at: datetime


class ScoreTables(NamedTuple):
    """Each table lists the best score first, and ties go to the earlier. A chart with no scores is absent."""

    today: Mapping[Chart, tuple[HighScore, ...]]
    all_time: Mapping[Chart, tuple[HighScore, ...]]


def add_score(database: sqlite3.Connection, chart: Chart, visit: int, value: int, now_ms: int, *, slowed: bool) -> None:
    database.execute(
        "INSERT INTO scores (game, chart, visit, value, set_at, slowed) VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
        " SET value = excluded.value, set_at = excluded.set_at, slowed = excluded.slowed WHERE excluded.value > value",
        (*chart, visit, value, now_ms, slowed),
    )


def best_scores(database: sqlite3.Connection, game: str) -> dict[str, int]:
    """Return each chart's best score. One index look-up a chart keeps this quick however many scores there are."""
    top = "SELECT chart, value FROM scores WHERE game = ? AND chart > ? ORDER BY chart, value DESC LIMIT 1"
    best: dict[str, int] = {}
    chart = ""
    while row := database.execute(top, (game, chart)).fetchone():
        chart, best[chart] = row
    return best


def read_tables(database: sqlite3.Connection, now_ms: int) -> ScoreTables:
    """Read today's and the all-time tables. Today runs from midnight to midnight in this machine's time zone."""
    now = datetime.fromtimestamp(now_ms / MS_PER_SECOND)  # noqa: DTZ006 (an offset would be wrong across a clock change)
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0, fold=0)
    day = range(*(int(each.timestamp()) * MS_PER_SECOND for each in (midnight, midnight + timedelta(days=1))))
    charts = list(_charts(database))
    today = {chart: top for chart in charts if (top := _top(database, chart, "scores_by_time", day))}
    return ScoreTables(today, {chart: _top(database, chart, "scores_by_value", range(LATEST_MS)) for chart in charts})


def sign(database: sqlite3.Connection, visit: int, initials: str) -> None:
    database.execute("UPDATE visits SET initials = ? WHERE visit = ?", (initials, visit))


def delete(database: sqlite3.Connection, entry: HighScore) -> None:
    database.execute("DELETE FROM scores WHERE visit = ? AND game = ? AND chart = ?", (entry.visit, *entry[:2]))


def delete_all(database: sqlite3.Connection) -> None:
    database.execute("DELETE FROM scores")


def _charts(database: sqlite3.Connection) -> Iterator[Chart]:
    game = database.execute("SELECT min(game) FROM scores").fetchone()[0]
    while game is not None:
        yield from ((game, chart) for chart in best_scores(database, game))
        game = database.execute("SELECT min(game) FROM scores WHERE game > ?", (game,)).fetchone()[0]


def _top(database: sqlite3.Connection, chart: Chart, index: str, span_ms: range) -> tuple[HighScore, ...]:
    rows = database.execute(
        f"{SCORES.format(f'INDEXED BY {index}')} WHERE game = ? AND chart = ? AND set_at >= ? AND set_at < ?"
        f" ORDER BY value DESC, set_at, visit LIMIT {TABLE_LENGTH}",
        (*chart, span_ms.start, span_ms.stop),
    )
    return tuple(
        HighScore(game, name, visit, value, initials, bool(slowed), time_from_ms(set_at))
        for game, name, visit, value, initials, slowed, set_at in rows
    )
