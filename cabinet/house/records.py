"""What a kiosk's tables and the operator's menu ask of the ledger. Each request waits its turn with the writer."""

from collections.abc import Callable, Collection
from concurrent.futures import Future
from datetime import date, datetime
from typing import Protocol, TypeVar

from cabinet.contract.house import Refusal
from cabinet.house import history, ranges, scores
from cabinet.house.chance import running_totals
from cabinet.house.charts import DayTables, read_day
from cabinet.house.claims import Claim, find_claims
from cabinet.house.history import FinishedPlay
from cabinet.house.ledger import Ledger
from cabinet.house.local_keeper import LocalKeeper
from cabinet.house.period import Period, PlayTotals, begin_period, read_period
from cabinet.house.schema import time_from_ms

Result = TypeVar("Result")


class Ask(Protocol):
    def __call__(self, job: Callable[..., Result], *args: object) -> Future[Result | Refusal]: ...


class Records:
    def __init__(self, keeper: LocalKeeper, ask: Ask) -> None:
        self._keeper = keeper
        self._ledger = keeper.ledger
        self._ask = ask

    def tables(self) -> Future[scores.ScoreTables | Refusal]:
        return self._ask(lambda: scores.read_tables(self._ledger.database, self._ledger.today_ms()))

    def day_so_far(self, games: Collection[str]) -> Future[list[PlayTotals] | Refusal]:
        """Today's running totals for these games, oldest first."""
        return self._ask(running_totals, self._ledger, games)

    def sign(self, visit: int, initials: str) -> Future[Refusal | None]:
        """Put initials on all of a visit's entries."""
        return self._change(scores.sign, visit, initials)

    def strike(self, entry: scores.HighScore) -> Future[Refusal | None]:
        """Take the initials off this entry and the others of its visit."""
        return self._change(scores.strike, entry.visit)

    def delete(self, entry: scores.HighScore) -> Future[Refusal | None]:
        return self._change(scores.delete, entry)

    def strike_original(self, uploaded: scores.HighScore) -> Future[Refusal | None]:
        """Strike the entry that was uploaded to a hall as this one, if it came from this ledger."""
        return self._change(_change_original, uploaded, lambda ledger, entry: scores.strike(ledger, entry.visit))

    def delete_original(self, uploaded: scores.HighScore) -> Future[Refusal | None]:
        """Delete the entry that was uploaded to a hall as this one, if it came from this ledger."""
        return self._change(_change_original, uploaded, scores.delete)

    def reset_scores(self) -> Future[Refusal | None]:
        return self._change(scores.delete_all)

    def day_tables(self, day: date | None) -> Future[DayTables | Refusal]:
        """None means today."""
        return self._ask(read_day, self._ledger, day)

    def claims(self, code: str) -> Future[list[Claim] | Refusal]:
        return self._ask(lambda: find_claims(self._ledger.database, code, ranges.DayRange(self._ledger.days)))

    def show_start(self) -> Future[datetime | Refusal | None]:
        def read() -> datetime | None:
            mark = ranges.show_start(self._ledger.database)
            return None if mark is None else time_from_ms(mark)

        return self._ask(read)

    def mark_show_start(self, *, undo: bool = False) -> Future[Refusal | None]:
        """Leave all that has been played so far out of the charts and the report, or bring it back."""
        return self._change(lambda ledger: ranges.mark_show_start(ledger.database, None if undo else ledger.now()))

    def last_plays(self, count: int) -> Future[list[FinishedPlay] | Refusal]:
        """Newest first."""
        return self._ask(lambda: history.latest_plays(self._ledger, count))

    def period(self) -> Future[Period | Refusal]:
        return self._ask(read_period, self._ledger, self._keeper.config.rules)

    def reset_period(self) -> Future[Refusal | None]:
        """The plays and the books are untouched."""
        return self._change(begin_period)

    def _change(self, write: Callable[..., None], *args: object) -> Future[Refusal | None]:
        def job() -> None:
            self._keeper.run(lambda keeper: write(keeper.ledger, *args))
            self._keeper.read_best_scores()

        return self._ask(job)


def _change_original(
    ledger: Ledger, uploaded: scores.HighScore, change: Callable[[Ledger, scores.HighScore], None]
) -> None:
    if original := scores.original_of(ledger.database, uploaded):
        change(ledger, original)
