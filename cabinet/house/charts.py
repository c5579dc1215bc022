"""Whole charts for any range of days, across cabinets. The short tables on the screens are in `scores`."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, func, select

from cabinet.house.cabinets import UNNAMED
from cabinet.house.ledger import Ledger
from cabinet.house.ranges import DayRange, bounds_ms
from cabinet.house.schema import scores, time_from_ms, visits
from cabinet.house.scores import IN_SHOW, Chart, ScoreTables, read_tables
from cabinet.house.sql import streamed

ENTRIES = select(
    *scores.c["game", "chart", "value", "set_at", "slowed", "cabinet", "visit"], *visits.c["initials", "uid"]
)
ENTRIES = ENTRIES.join_from(scores, visits).where(IN_SHOW)
FIRST_DAY = date(1971, 1, 1)
"""Not every system can convert earlier local times."""


class Entry(NamedTuple):
    game: str
    chart: str
    rank: int
    value: int
    initials: str
    cabinet: str
    day: date
    set_at: datetime
    slowed: bool
    visit: str
    """The visit's id, which is the same in every ledger."""


class Charts:
    """Ranks the scores of one ledger. The higher score comes first, and a tie goes to the earlier."""

    def __init__(self, database: Connection, labels: Mapping[int, str]) -> None:
        self._database = database
        self._labels = labels

    def ranked(self, chart: Chart, days: DayRange, top: int | None = None) -> Iterator[Entry]:
        """Call this inside a transaction."""
        on_chart = ENTRIES.where(scores.c.game == chart[0], scores.c.chart == chart[1], days.holds(scores.c.set_at))
        # Adding 0 lets the database find a range by its times, and not by walking every score in order of value.
        value = scores.c.value if days.first is None else scores.c.value + 0
        in_order = on_chart.order_by(value.desc(), scores.c.set_at, scores.c.visit).limit(top)
        for rank, row in enumerate(streamed(self._database, in_order), 1):
            yield self._entry(row, rank, days)

    def daily_winners(self, chart: Chart, days: DayRange) -> list[Entry]:
        """Return the best score of each day, oldest first. Call this inside a transaction."""
        winners: dict[date, Entry] = {}
        for entry in self.ranked(chart, days):
            if entry.day not in winners:
                winners[entry.day] = entry._replace(rank=1)
        return [winners[day] for day in sorted(winners)]

    def of_visit(self, visit: int, days: DayRange) -> list[Entry]:
        """Return a visit's scores, each ranked among those of its own day."""
        own = ENTRIES.where(scores.c.visit == visit, days.holds(scores.c.set_at)).order_by(*scores.c["game", "chart"])
        return [self._entry(row, self._rank_on_day(row, days), days) for row in self._database.execute(own).all()]

    def _rank_on_day(self, row: Row[Any], days: DayRange) -> int:
        earlier = (scores.c.set_at < row.set_at) | (scores.c.set_at == row.set_at) & (scores.c.visit < row.visit)
        ahead = select(func.count()).where(
            scores.c.game == row.game,
            scores.c.chart == row.chart,
            days.only(days.day_of(row.set_at)).holds(scores.c.set_at),
            (scores.c.value > row.value) | (scores.c.value == row.value) & earlier,
            IN_SHOW,
        )
        return self._database.execute(ahead).scalar_one() + 1

    def _entry(self, row: Row[Any], rank: int, days: DayRange) -> Entry:
        who = row.initials, self._labels.get(row.cabinet, UNNAMED)
        when = days.day_of(row.set_at), time_from_ms(row.set_at)
        return Entry(row.game, row.chart, rank, row.value, *who, *when, bool(row.slowed), row.uid)


class DayTables(NamedTuple):
    """One day's tables beside the all-time ones, and the nearest other days that can be turned to."""

    tables: ScoreTables
    day: date
    earlier: date | None
    later: date | None
    """This is None only for today."""


def read_day(ledger: Ledger, day: date | None) -> DayTables:
    """Read a day's tables, or today's. Turning skips the days that have no scores."""
    database, days = ledger.database, DayRange(ledger.days)
    today = days.day_of(ledger.now())
    day = min(max(day or today, FIRST_DAY), today)
    start, stop = bounds_ms(ledger.days, day)
    before = database.scalar(select(func.max(scores.c.set_at)).where(scores.c.set_at < start, IN_SHOW))
    after = database.scalar(select(func.min(scores.c.set_at)).where(scores.c.set_at >= stop, IN_SHOW))
    earlier = None if before is None else days.day_of(before)
    later = today if after is None else min(today, days.day_of(after))
    return DayTables(read_tables(database, (start, stop)), day, earlier, later if day < today else None)
