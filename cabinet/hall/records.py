"""What a cabinet may read of the hall's books: everyone's charts, and its own finished plays."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Connection, select

from cabinet.house import scores
from cabinet.house.chance import MOST_PLAYS_EXPLAINED
from cabinet.house.charts import read_day
from cabinet.house.history import FINISHED, FinishedPlay, first_readable
from cabinet.house.ledger import Ledger
from cabinet.house.schema import BY_HALL, accounts, plays, visits
from cabinet.house.wire import Charts, DayCharts


def read_charts(ledger: Ledger) -> Charts:
    today, all_time = scores.read_tables(ledger.database, ledger.today_ms())
    return Charts(_joined(today), _joined(all_time))


def read_day_charts(ledger: Ledger, day: date | None) -> DayCharts:
    tables, day, earlier, later = read_day(ledger, day)
    return DayCharts(Charts(_joined(tables.today), _joined(tables.all_time)), day, earlier, later)


def settled_plays(ledger: Ledger, wanted: ColumnElement[bool], order: ColumnElement[Any]) -> list[FinishedPlay]:
    """Return the first such play that the hall settled. Uploaded plays have nonces of their own, which may clash."""
    return first_readable(ledger, FINISHED.where(plays.c.settled_by == BY_HALL, wanted).order_by(order), 1)


def latest_plays(ledger: Ledger, count: int) -> list[FinishedPlay]:
    return first_readable(ledger, FINISHED.order_by(plays.c.ended_at.desc(), plays.c.play.desc()), count)


def visit_plays(ledger: Ledger, visit: int) -> list[FinishedPlay]:
    in_visit = FINISHED.join(accounts).where(accounts.c.visit == visit)
    return first_readable(ledger, in_visit.order_by(plays.c.play.desc()), MOST_PLAYS_EXPLAINED)


def cabinet_of(database: Connection, visit: int) -> int | None:
    cabinet: int | None = database.scalar(select(visits.c.cabinet).filter_by(visit=visit))
    return cabinet


def _joined(tables: Mapping[scores.Chart, Sequence[scores.HighScore]]) -> list[scores.HighScore]:
    return [entry for table in tables.values() for entry in table]
