"""What a kiosk's tables and the operator's menu ask of the ledger. Each request waits its turn with the writer."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Protocol, TypeVar

from cabinet.contract.house import Refusal
from cabinet.house import history, scores
from cabinet.house.history import FinishedPlay
from cabinet.house.keeper import Keeper
from cabinet.house.period import Period, begin_period, read_period

Result = TypeVar("Result")


class Ask(Protocol):
    def __call__(self, job: Callable[..., Result], *args: object) -> Future[Result | Refusal]: ...


class Records:
    def __init__(self, keeper: Keeper, ask: Ask) -> None:
        self._keeper = keeper
        self._database = keeper.ledger.database
        self._now = keeper.ledger.now
        self._ask = ask

    def tables(self) -> Future[scores.ScoreTables | Refusal]:
        return self._ask(lambda: scores.read_tables(self._database, self._now()))

    def sign(self, visit: int, initials: str) -> Future[Refusal | None]:
        """Put initials on all of a visit's entries."""
        return self._change(scores.sign, visit, initials)

    def delete(self, entry: scores.HighScore) -> Future[Refusal | None]:
        return self._change(scores.delete, entry)

    def reset_scores(self) -> Future[Refusal | None]:
        return self._change(scores.delete_all)

    def last_plays(self, count: int) -> Future[list[FinishedPlay] | Refusal]:
        """Newest first."""
        return self._ask(lambda: list(history.finished_plays(self._database, count))[::-1])

    def period(self) -> Future[Period | Refusal]:
        return self._ask(read_period, self._database, self._keeper.rules)

    def reset_period(self) -> Future[Refusal | None]:
        """The plays and the books are untouched."""
        return self._change(begin_period, self._now())

    def _change(self, write: Callable[..., None], *args: object) -> Future[Refusal | None]:
        def job() -> None:
            with self._keeper.ledger.transaction():
                write(self._database, *args)
            self._keeper.reread()

        return self._ask(job)
