"""What a linked cabinet's tables and operator's menu ask of the hall's books. `Records` documents each member."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable
from concurrent.futures import Future
from datetime import date, datetime
from functools import partial
from typing import TYPE_CHECKING, Any

from cabinet.contract.house import Refusal
from cabinet.house import wire
from cabinet.house.charts import DayTables
from cabinet.house.claims import Claim
from cabinet.house.history import FinishedPlay
from cabinet.house.period import Period, PlayTotals, combined
from cabinet.house.records import Records
from cabinet.house.scores import Chart, HighScore, ScoreTables
from cabinet.language import marked

if TYPE_CHECKING:
    from cabinet.house.remote.client import HallClient
    from cabinet.house.remote.connection import HallConnection

ON_THE_HALL = marked("This cabinet is linked. Mark the show’s start and save the report on the hall.")


class HallRecords:
    """The charts are the whole hall's, but a cabinet can change only the entries of its own visitors.

    Each change is made on the own ledger too, because that ledger's charts are shown during an outage.
    """

    def __init__(self, connection: HallConnection, own: Records) -> None:
        self._connection = connection
        self._own = own

    def tables(self) -> Future[ScoreTables | Refusal]:
        return self._connection.read(_tables)

    def day_so_far(self, games: Collection[str]) -> Future[list[PlayTotals] | Refusal]:
        return self._connection.read(lambda client: client.get(wire.DAY, list[PlayTotals], game=list(games)))

    def sign(self, visit: int, initials: str) -> Future[Refusal | None]:
        return self._connection.ask(wire.Sign(visit, initials))

    def strike(self, entry: HighScore) -> Future[Refusal | None]:
        self._own.strike_original(entry)
        return self._connection.ask(wire.Strike(entry.visit))

    def delete(self, entry: HighScore) -> Future[Refusal | None]:
        self._own.delete_original(entry)
        return self._connection.ask(wire.DeleteScore(entry.visit, entry.game, entry.chart))

    def reset_scores(self) -> Future[Refusal | None]:
        self._own.reset_scores()
        return self._connection.ask(wire.ResetScores())

    def day_tables(self, day: date | None) -> Future[DayTables | Refusal]:
        return self._connection.read(partial(_day_tables, day=day))

    def claims(self, code: str) -> Future[list[Claim] | Refusal]:
        return self._connection.read(lambda client: client.get(wire.CLAIMS, list[Claim], code=code))

    def show_start(self) -> Future[datetime | Refusal | None]:
        return _refused(ON_THE_HALL)

    def mark_show_start(self, *, undo: bool = False) -> Future[Refusal | None]:
        """The mark covers every cabinet, so no one of them may set it."""
        return _refused(ON_THE_HALL)

    def last_plays(self, count: int) -> Future[list[FinishedPlay] | Refusal]:
        return self._connection.read(partial(fetch_plays, count=min(count, wire.MOST_PLAYS)))

    def period(self) -> Future[Period | Refusal]:
        """The coins, and the plays of any outage, are counted on the cabinet's own ledger."""

        def fetch(client: HallClient) -> Period | Refusal:
            here = own.result()
            return here if isinstance(here, Refusal) else combined(client.get(wire.PERIOD, Period), here)

        own = self._own.period()
        return self._connection.read(fetch)

    def reset_period(self) -> Future[Refusal | None]:
        self._own.reset_period()
        return self._connection.ask(wire.ResetPeriod())


def fetch_plays(client: HallClient, **query: int) -> list[FinishedPlay]:
    return client.get(wire.PLAYS, list[FinishedPlay], **query)


def _refused(reason: str) -> Future[Any]:
    answer: Future[Any] = Future()
    answer.set_result(Refusal(reason))
    return answer


def _tables(client: HallClient) -> ScoreTables:
    charts = client.get(wire.CHARTS, wire.Charts)
    return ScoreTables(_by_chart(charts.today), _by_chart(charts.all_time))


def _day_tables(client: HallClient, day: date | None) -> DayTables:
    found = client.get(wire.DAY_CHARTS, wire.DayCharts, **({"day": day.isoformat()} if day else {}))
    tables = ScoreTables(_by_chart(found.charts.today), _by_chart(found.charts.all_time))
    return DayTables(tables, found.day, found.earlier, found.later)


def _by_chart(entries: Iterable[HighScore]) -> dict[Chart, tuple[HighScore, ...]]:
    tables: defaultdict[Chart, tuple[HighScore, ...]] = defaultdict(tuple)
    for entry in entries:
        tables[entry.game, entry.chart] += (entry,)
    return dict(tables)
