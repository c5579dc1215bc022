"""What the requests of one worker process share. None of it is state that another worker would need."""

import asyncio
import contextvars
import logging
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeAlias, TypeVar, TypeVarTuple

from litestar.connection import ASGIConnection
from sqlalchemy import Connection, Engine

from cabinet.contract.game import Game, rules_of
from cabinet.hall.errors import HallError
from cabinet.hall.rates import RateLimit
from cabinet.house import sql
from cabinet.house.faults import LEDGER_ERRORS, cause_of
from cabinet.house.keeper import KeeperConfig
from cabinet.house.keys import house_signer
from cabinet.house.ledger import Ledger
from cabinet.house.schema import BY_HALL, MS_PER_SECOND
from cabinet.house.wire import OUTAGE_SECONDS, Fault
from cabinet.language import load_language, marked
from cabinet.language.loading import TRANSLATED
from cabinet.settings.folders import Folders
from cabinet.settings.reading import load_settings

AnyRequest: TypeAlias = ASGIConnection[Any, Any, Any, Any]
Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

READERS = 2
WRITERS = {"sqlite": 1, "postgresql": 3}
"""SQLite takes one writer at a time. With the readers, these fit the five connections that the pool keeps open."""
MOST_WAITING = 1000

log = logging.getLogger(__name__)


class Hall:
    def __init__(
        self,
        engine: Engine,
        games: Mapping[str, Game[Any]],
        folders: Folders,
        *,
        clock: Callable[[], float] = time.time,
        outage_seconds: float = OUTAGE_SECONDS,
    ) -> None:
        self.engine = engine
        self.games = games
        self.folders = folders
        self.settings, _ = load_settings(folders.config_file)
        self.clock = clock
        self.outage_seconds = outage_seconds
        self.rates = RateLimit(clock)
        with engine.connect() as database:
            signer = house_signer(database)
        held_back_ms = int(outage_seconds * MS_PER_SECOND)
        self.config = KeeperConfig(rules_of(games), signer, settled_by=BY_HALL, held_back_ms=held_back_ms)
        own_catalogues = folders.config_file.parent
        self.languages = {code: load_language(code, own_catalogues) for code in ("en", *TRANSLATED)}
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._writers = ThreadPoolExecutor(WRITERS[engine.dialect.name], "writer")
        self._waiting = 0
        self._failing = False

    def now(self) -> int:
        return int(self.clock() * MS_PER_SECOND)

    def ledger(self, database: Connection, cabinet: int) -> Ledger:
        ledger = Ledger(database, self.clock, cabinet)
        ledger.days = self.settings.show.days
        return ledger

    async def read(self, job: Callable[[Connection, *Arguments], Result], *args: *Arguments) -> Result:
        """Run the job on a thread, where it sees one snapshot of the books."""
        return await self._run(lambda database: job(database, *args), read_only=True)

    async def write(self, job: Callable[[Connection, *Arguments], Result], *args: *Arguments) -> Result:
        """Run the job on a thread, in one transaction."""
        return await self._run(lambda database: job(database, *args), read_only=False)

    def close(self) -> None:
        self._readers.shutdown()
        self._writers.shutdown()
        self.engine.dispose()

    async def _run(self, job: Callable[[Connection], Result], *, read_only: bool) -> Result:
        def in_transaction() -> Result:
            with self.engine.connect() as database, sql.transaction(database, read_only=read_only):
                return job(database)

        if self._waiting >= MOST_WAITING:
            raise HallError(Fault.BUSY, marked("The hall has too much to do. Try again in a moment."))
        self._waiting += 1
        threads = self._readers if read_only else self._writers
        try:
            context = contextvars.copy_context()  # The job keeps the caller's language.
            result = await asyncio.get_running_loop().run_in_executor(threads, context.run, in_transaction)
        except LEDGER_ERRORS as error:
            if not self._failing:
                log.error("The database failed: %s", cause_of(error))
            self._failing = True
            raise HallError(Fault.UNAVAILABLE, marked("The hall cannot use its database.")) from error
        finally:
            self._waiting -= 1
        if self._failing and not read_only:
            self._failing = False
            log.info("The database is working again")
        return result


def hall_of(request: AnyRequest) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


def address_of(request: AnyRequest) -> str:
    return request.client.host if request.client else ""
