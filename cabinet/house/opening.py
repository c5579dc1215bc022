"""Opens a house, on disk or in memory."""

import logging
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, closing
from functools import partial
from pathlib import Path
from typing import ParamSpec, TypeVar

from filelock import FileLock, Timeout

from cabinet.contract.errors import CannotRun
from cabinet.contract.rules import Refused
from cabinet.house import recovery
from cabinet.house.backups import Backups
from cabinet.house.beacon import Beacon, Timeouts
from cabinet.house.database import (
    LEDGER_ERRORS,
    LEDGER_NAME,
    connect_in_memory,
    connect_to_read,
    connect_to_write,
    disk_fault,
)
from cabinet.house.keeper import Keeper, RuleBook, Secrets
from cabinet.house.ledger import Ledger
from cabinet.house.local import LocalHouse
from cabinet.house.seal import new_secret

LOCK_NAME = "cabinet.lock"

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

log = logging.getLogger(__name__)


class InlineExecutor(Executor):
    """Runs each job on the caller's thread, which suits a ledger in memory."""

    def submit(
        self, job: Callable[Parameters, Result], /, *args: Parameters.args, **kwargs: Parameters.kwargs
    ) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_result(job(*args, **kwargs))
        return future


def memory_house(
    rules: RuleBook, secrets: Secrets | None = None, *, clock: Callable[[], float] = time.time
) -> LocalHouse:
    """Open a house that writes nothing to disk and answers at once. It need not be closed."""
    resources = ExitStack()
    database = resources.enter_context(closing(connect_in_memory()))
    keeper = Keeper(Ledger(database, clock), rules, secrets or new_secret)
    return LocalHouse(keeper, InlineExecutor(), resources, partial(memory_house, rules, secrets))


def open_house(
    data_dir: Path,
    rules: RuleBook,
    beacon_url: str | None = None,
    secrets: Secrets | None = None,
    *,
    clock: Callable[[], float] = time.time,
    timeouts: Timeouts | None = None,
) -> LocalHouse:
    """Open a data folder's house, repair its ledger and settle any open play. Raises `CannotRun`.

    `rules` must hold every installed game, because even one that is switched off may have an open play.
    """
    make_beacon = partial(Beacon, clock=clock, timeouts=timeouts)
    if beacon_url is not None:
        make_beacon(beacon_url)  # A bad address stops the start before the ledger is touched.
    with ExitStack() as resources:
        opener = LedgerOpener(data_dir, rules, secrets or new_secret, clock, resources)
        keeper, backups = opener.run()
        house = LocalHouse(
            keeper,
            ThreadPoolExecutor(max_workers=1, thread_name_prefix="house"),
            resources.pop_all(),
            partial(memory_house, rules, secrets),
            backups=backups,
            make_beacon=make_beacon,
            notices=opener.notices,
            unwritable=opener.unwritable,
        )
    house.use_beacon(beacon_url)
    return house


class LedgerOpener:
    """Locks a data folder, and checks, restores and opens its ledger."""

    def __init__(
        self, data_dir: Path, rules: RuleBook, secrets: Secrets, clock: Callable[[], float], resources: ExitStack
    ) -> None:
        self.notices: list[str] = []
        self.unwritable: str | None = None
        """Why the ledger could be opened only for reading."""
        self._data_dir = data_dir
        self._rules = rules
        self._secrets = secrets
        self._clock = clock
        self._resources = resources

    def run(self) -> tuple[Keeper, Backups | None]:
        try:
            self._data_dir.mkdir(parents=True, exist_ok=True)
            self._resources.enter_context(_lock_folder(self._data_dir))
            backups = Backups(self._data_dir, self._clock)
            return self._repair_and_open(backups), backups
        except (OSError, *LEDGER_ERRORS) as error:
            cause = error.strerror if isinstance(error, OSError) else disk_fault(error)
            return self._open_read_only(str(cause or error)), None

    def _repair_and_open(self, backups: Backups) -> Keeper:
        damage = recovery.find_damage(backups)
        if not damage:
            try:
                return self._open(backups)
            except (Refused, *LEDGER_ERRORS) as error:
                if disk_fault(error):
                    raise
                damage = str(error)
        log.error("The ledger cannot be used: %s", damage)
        return self._open(backups, recovery.restore(backups, self._clock()))

    def _open(self, backups: Backups, restored: str | None = None) -> Keeper:
        with ExitStack() as attempt:
            keeper = self._make_keeper(attempt.enter_context(closing(connect_to_write(backups.ledger))))
            if restored or recovery.is_behind(keeper, backups):
                cause = restored or "The ledger is an older copy than the one last used here."
                self.notices.append(f"{cause} {recovery.skip_used_nonces(keeper, backups)}")
            if receipt := keeper.abandon():
                self.notices.append(recovery.recovery_notice(receipt))
            backups.damage_marker.unlink(missing_ok=True)
            self._resources.push(attempt.pop_all())
        return keeper

    def _open_read_only(self, cause: str) -> Keeper:
        """On a read-only disk, an existing ledger can still be browsed, but every stake is refused."""
        try:
            path = self._data_dir / LEDGER_NAME
            keeper = self._make_keeper(self._resources.enter_context(closing(connect_to_read(path))))
        except (OSError, *LEDGER_ERRORS) as error:
            raise CannotRun(
                f"Cannot keep a ledger in {self._data_dir}: {cause}. Put that right, or use another --data-dir."
            ) from error
        self.unwritable = cause
        self.notices.append(f"The ledger cannot be written: {cause}. To play, put that right and restart the cabinet.")
        return keeper

    def _make_keeper(self, database: sqlite3.Connection) -> Keeper:
        keeper = Keeper(Ledger(database, self._clock), self._rules, self._secrets)
        if keeper.play and keeper.play.seal.game not in self._rules:
            raise CannotRun(
                f"The ledger in {self._data_dir} has an open play of {keeper.play.seal.game!r}, a game that is not"
                " installed. Start the Fairground that has it once, to settle the play, or use another --data-dir."
            )
        return keeper


def _lock_folder(data_dir: Path) -> AbstractContextManager[object]:
    """The system releases the lock if the process dies."""
    try:
        return FileLock(data_dir / LOCK_NAME, thread_local=False).acquire(blocking=False)
    except PermissionError as error:
        raise PermissionError(error.errno, "its folder is read-only") from error
    except Timeout as error:
        raise CannotRun(
            f"Another cabinet is already running on {data_dir}. Close it, or give this one its own --data-dir."
        ) from error
