"""The house in a hall, as a linked cabinet sees it. Each request becomes a message, and nothing here waits."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from typing import Any

from cabinet.contract.house import Answer, Refusal
from cabinet.contract.receipt import Promise
from cabinet.contract.rules import Action
from cabinet.house import wire
from cabinet.house.charts import DayTables
from cabinet.house.claims import Claim
from cabinet.house.history import FinishedPlay
from cabinet.house.local import LocalHouse
from cabinet.house.period import Period, PlayTotals, combined
from cabinet.house.remote.client import HallClient
from cabinet.house.remote.connection import Connection
from cabinet.house.scores import Chart, HighScore, ScoreTables
from cabinet.house.visits import EndedVisit
from cabinet.language import marked

ON_THE_HALL = marked("This cabinet is linked. Mark the show’s start and save the report on the hall.")


class HallHouse:
    """Make one only when the connection is ready. `LocalHouse` documents each member."""

    def __init__(self, connection: Connection, own: LocalHouse) -> None:
        self.connection = connection
        self.records = HallRecords(connection, own)
        self._own = own

    @property
    def _state(self) -> wire.State:
        assert self.connection.state, "A connection that is ready has had a reply."
        return self.connection.state

    @property
    def next_promise(self) -> Promise:
        """A new lucky word shows at once, because it reaches the hall before the next play does."""
        return replace(self._state.promise, word=self._own.next_promise.word)

    @property
    def public_key(self) -> str:
        return self.connection.hall.public_key if self.connection.hall else ""

    @property
    def busy(self) -> bool:
        return self.connection.busy

    @property
    def awaited_round(self) -> int | None:
        return self.connection.awaited_round

    def wallet(self, seat: int) -> int:
        return self._state.wallets[seat]

    def best_scores(self, game: str) -> Mapping[str, int]:
        return self.connection.best_scores.get(game, {})

    def open(self, game: str, actions: Sequence[Action]) -> Answer:
        return self.connection.ask(wire.Open(game, tuple(actions), beacon=self._own.uses_beacon))

    def act(self, actions: Sequence[Action]) -> Answer:
        return self.connection.ask(wire.Act(0, tuple(actions)))  # The queue fills in the nonce.

    def abandon(self) -> None:
        self.connection.ask(wire.Abandon())

    def new_wallet(self, seat: int, shown: int | None) -> Future[Refusal | None]:
        return self.connection.ask(wire.NewWallet(seat, shown))

    def end_visit(self, seat: int) -> Future[EndedVisit | Refusal]:
        return self.connection.ask(wire.EndVisits(seat))

    def end_visits(self) -> Future[dict[int, EndedVisit] | Refusal]:
        return self.connection.ask(wire.EndVisits())

    def play_before(self, nonce: int) -> Future[FinishedPlay | Refusal | None]:
        return self.connection.read(lambda client: next(iter(_plays(client, before=nonce)), None))

    def play_after(self, nonce: int) -> Future[FinishedPlay | Refusal | None]:
        return self.connection.read(lambda client: next(iter(_plays(client, after=nonce)), None))

    def plays_of(self, visit: int) -> Future[list[FinishedPlay] | Refusal]:
        return self.connection.read(partial(_plays, visit=visit))


class HallRecords:
    """The charts are the whole hall's, but a cabinet can change only the entries of its own visitors."""

    def __init__(self, connection: Connection, own: LocalHouse) -> None:
        self._connection = connection
        self._own = own.records

    def tables(self) -> Future[ScoreTables | Refusal]:
        return self._connection.read(_tables)

    def day_so_far(self, games: Collection[str]) -> Future[list[PlayTotals] | Refusal]:
        return self._connection.read(lambda client: client.get(wire.DAY, list[PlayTotals], game=list(games)))

    def sign(self, visit: int, initials: str) -> Future[Refusal | None]:
        return self._connection.ask(wire.Sign(visit, initials))

    def strike(self, visit: int) -> Future[Refusal | None]:
        return self._connection.ask(wire.Strike(visit))

    def delete(self, entry: HighScore) -> Future[Refusal | None]:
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
        return self._connection.read(partial(_plays, count=min(count, wire.MOST_PLAYS)))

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


def _refused(reason: str) -> Future[Any]:
    answer: Future[Any] = Future()
    answer.set_result(Refusal(reason))
    return answer


def _plays(client: HallClient, **query: int) -> list[FinishedPlay]:
    return client.get(wire.PLAYS, list[FinishedPlay], **query)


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
