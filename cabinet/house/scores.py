"""The high-score tables. A visit has at most one entry on a chart, so that one player cannot fill a table."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import Connection, Executable, bindparam, func, select, update

from cabinet.house.ledger import Ledger
from cabinet.house.ranges import during_show
from cabinet.house.schema import MS_PER_SECOND, scores, time_from_ms, visits
from cabinet.house.sql import upsert

Chart: TypeAlias = tuple[str, str]
"""A chart is known by its game's id and its own name."""

TABLE_LENGTH = 5
WALLET_CHART: Chart = ("", "wallet")
"""This chart belongs to no game. It ranks the final wallets of visits that ended with a profit."""

IN_SHOW = during_show(scores.c.set_at, scores.c.cabinet)
ON_CHART = (
    select(*scores.c["game", "chart", "visit", "value"], visits.c.initials, *scores.c["slowed", "set_at"])
    .join(visits)
    .where(scores.c.game == bindparam("game"), scores.c.chart == bindparam("chart"), IN_SHOW)
    .limit(TABLE_LENGTH)
)
TOP_OF_ALL_TIME = ON_CHART.order_by(scores.c.value.desc(), scores.c.set_at, scores.c.visit)
START, STOP = bindparam("start"), bindparam("stop")  # type: ignore[var-annotated]
IN_DAY = (scores.c.set_at >= START) & (scores.c.set_at < STOP)
# Adding 0 to a column stops the database from using its index. A quiet day's few scores are found by time and sorted.
TOP_OF_QUIET_DAY = ON_CHART.where(IN_DAY).order_by((scores.c.value + 0).desc(), scores.c.set_at, scores.c.visit)
# A busy day has too many to sort, but its best come early in the order of value.
TOP_OF_BUSY_DAY = TOP_OF_ALL_TIME.where(scores.c.set_at + 0 >= START, scores.c.set_at + 0 < STOP)
BUSY_DAY_SCORES = 300
DAY_IS_BUSY = (
    select(scores.c.set_at)
    .where(scores.c.game == bindparam("game"), scores.c.chart == bindparam("chart"), IN_DAY)
    .offset(BUSY_DAY_SCORES)
    .limit(1)
)
# These step through the index from one game or chart to the next, which stays quick however many scores there are.
GAME = select(func.min(scores.c.game).label("game")).cte("games", recursive=True)
NEXT_GAME = select(func.min(scores.c.game)).where(scores.c.game > GAME.c.game).scalar_subquery()
GAMES = GAME.union_all(select(NEXT_GAME).select_from(GAME).where(GAME.c.game.is_not(None)))
FIRST_OF_GAME = select(func.min(scores.c.chart)).where(scores.c.game == GAMES.c.game).scalar_subquery()
CHART = select(GAMES.c.game, FIRST_OF_GAME.label("chart")).cte("charts", recursive=True)
NEXT_CHART = select(func.min(scores.c.chart)).where(scores.c.game == CHART.c.game, scores.c.chart > CHART.c.chart)
CHARTS = CHART.union_all(select(CHART.c.game, NEXT_CHART.scalar_subquery()).where(CHART.c.chart.is_not(None)))
BEST = select(scores.c.value).where(scores.c.game == CHARTS.c.game, scores.c.chart == CHARTS.c.chart, IN_SHOW)
BEST_OF_EACH_CHART = select(CHARTS, BEST.order_by(scores.c.value.desc()).limit(1).scalar_subquery())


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


def add_score(
    ledger: Ledger, chart: Chart, visit: int, value: int, set_at: int, *, slowed: bool, shown_at: int | None = None
) -> None:
    """Keep the score if it is the visit's best on the chart."""
    entry = {"cabinet": ledger.cabinet, "visit": visit, "game": chart[0], "chart": chart[1], "value": value}
    details = {"set_at": set_at, "shown_at": shown_at or set_at, "slowed": bool(slowed)}
    ledger.database.execute(upsert(ledger.database, _keep_best), entry | details)


def _keep_best(insert: Any) -> Any:
    new = insert(scores)
    changes = {name: new.excluded[name] for name in ("value", "set_at", "shown_at", "slowed")}
    return new.on_conflict_do_update(
        index_elements=scores.primary_key, set_=changes, where=new.excluded.value > scores.c.value
    )


def best_scores(database: Connection, games: Iterable[str]) -> dict[str, dict[str, int]]:
    """Return the best score on each chart of these games."""
    best = _best_of_each_chart(database)
    return {game: {chart: value for (owner, chart), value in best.items() if owner == game} for game in games}


def read_tables(database: Connection, today_ms: tuple[int, int]) -> ScoreTables:
    """Read the tables of all cabinets together. `today_ms` is today's start and tomorrow's."""
    start, stop = today_ms
    charts = list_charts(database)
    today = {chart: top for chart in charts if (top := _top_of_day(database, chart, start=start, stop=stop))}
    return ScoreTables(today, {chart: _top(database, TOP_OF_ALL_TIME, chart) for chart in charts})


def sign(ledger: Ledger, visit: int, initials: str) -> None:
    """A cabinet can sign only its own visits, and cannot bring back initials that staff have struck out."""
    own = update(visits).filter_by(visit=visit, cabinet=ledger.cabinet, struck=False)
    ledger.database.execute(own.values(initials=initials, uploaded=False))


def strike(ledger: Ledger, visit: int) -> None:
    """Blank the initials of any cabinet's visit, so that a merge does not bring them back."""
    ledger.database.execute(update(visits).filter_by(visit=visit).values(initials="", struck=True, uploaded=False))


def delete(ledger: Ledger, entry: HighScore) -> None:
    ledger.database.execute(scores.delete().filter_by(visit=entry.visit, game=entry.game, chart=entry.chart))


def original_of(database: Connection, uploaded: HighScore) -> HighScore | None:
    """Find the entry that a hall has a copy of. The hall numbers its visits itself, so everything else must match."""
    start = int(uploaded.set_at.timestamp()) * MS_PER_SECOND
    in_its_second = scores.c.set_at.between(start, start + MS_PER_SECOND - 1)
    same = ON_CHART.where(in_its_second, scores.c.value == uploaded.value, visits.c.initials == uploaded.initials)
    return next(iter(_top(database, same, uploaded[:2])), None)


def delete_all(ledger: Ledger) -> None:
    """Clear every chart, including the scores of other cabinets."""
    ledger.database.execute(scores.delete())


def list_charts(database: Connection) -> list[Chart]:
    """Return each chart that has a score."""
    return sorted(_best_of_each_chart(database))


def _best_of_each_chart(database: Connection) -> dict[Chart, int]:
    return {(game, chart): best for game, chart, best in database.execute(BEST_OF_EACH_CHART) if best is not None}


def _top_of_day(database: Connection, chart: Chart, **span: int) -> tuple[HighScore, ...]:
    busy = database.execute(DAY_IS_BUSY, {"game": chart[0], "chart": chart[1], **span}).first()
    return _top(database, TOP_OF_BUSY_DAY if busy else TOP_OF_QUIET_DAY, chart, **span)


def _top(database: Connection, query: Executable, chart: Chart, **span: int) -> tuple[HighScore, ...]:
    rows = database.execute(query, {"game": chart[0], "chart": chart[1], **span}).all()
    return tuple(
        HighScore(game, name, visit, value, initials, bool(slowed), time_from_ms(set_at))
        for game, name, visit, value, initials, slowed, set_at in rows
    )
