"""Chooses rows by time: a range of the show's days, and the mark that leaves out the plays made while setting up."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Connection, and_, func, select, true, update

from cabinet.contract.days import ShowDays
from cabinet.house.schema import LATEST_MS, MS_PER_SECOND, cabinets, house


def bounds_ms(days: ShowDays, day: date) -> tuple[int, int]:
    """Return the start of one of the show's days, and the start of the next."""
    start, stop = days.bounds(day)
    return start * MS_PER_SECOND, stop * MS_PER_SECOND


@dataclass(frozen=True, slots=True)
class DayRange:
    """Both ends are included, and an end that is None is open."""

    days: ShowDays = field(default_factory=ShowDays)
    first: date | None = None
    last: date | None = None

    def only(self, day: date) -> "DayRange":
        return DayRange(self.days, day, day)

    def day_of(self, ms: int) -> date:
        """A garbled time is brought into range, so that it cannot stop a report."""
        return self.days.day_of(min(max(ms, 0), LATEST_MS) // MS_PER_SECOND)

    def has_begun(self, time: ColumnElement[Any]) -> ColumnElement[bool]:
        return true() if self.first is None else time >= bounds_ms(self.days, self.first)[0]

    def has_not_ended(self, time: ColumnElement[Any]) -> ColumnElement[bool]:
        return true() if self.last is None else time < bounds_ms(self.days, self.last)[1]

    def holds(self, time: ColumnElement[Any]) -> ColumnElement[bool]:
        return and_(self.has_begun(time), self.has_not_ended(time))


EVERY_DAY = DayRange()


def during_show(time: ColumnElement[Any], cabinet: ColumnElement[Any]) -> ColumnElement[bool]:
    """Leave out rows from before the show's start, as marked in this ledger or in the one that they came from."""
    marks = select(house.c.show_started_at), select(cabinets.c.show_started_at).where(cabinets.c.cabinet == cabinet)
    return and_(*(time >= func.coalesce(mark.scalar_subquery(), time) for mark in marks))


def show_start(database: Connection) -> int | None:
    """Return this ledger's mark or, if it has none, the earliest that came with a merged cabinet."""
    merged = select(func.min(cabinets.c.show_started_at)).scalar_subquery()
    mark: int | None = database.scalar(select(func.coalesce(house.c.show_started_at, merged)))
    return mark


def mark_show_start(database: Connection, at_ms: int | None) -> None:
    """Replace every mark with this one, which covers all cabinets. None brings everything back."""
    database.execute(update(house).values(show_started_at=at_ms))
    database.execute(update(cabinets).values(show_started_at=None))
