"""Opens a house, on disk or in memory."""

import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random, SystemRandom
from typing import ParamSpec, TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import Connection

from cabinet.contract.errors import CannotRun
from cabinet.contract.rules import Refused
from cabinet.house import recovery
from cabinet.house.backups import Backups
from cabinet.house.beacon import Beacon, Timeouts
from cabinet.house.cabinets import name_or_default
from cabinet.house.database import LEDGER_NAME, connect_in_memory, connect_to_read, connect_to_write
from cabinet.house.faults import LEDGER_ERRORS, cause_of, is_disk_fault, proves_damage
from cabinet.house.keeper import KeeperConfig, RuleBook, Secrets
from cabinet.house.keys import house_signer, stored_signer
from cabinet.house.ledger import Guard, Ledger
from cabinet.house.local import LocalHouse
from cabinet.house.local_keeper import LocalKeeper
from cabinet.house.migration import Progress
from cabinet.house.notices import Notices
from cabinet.house.seal import new_secret
from cabinet.house.signatures import KEY_BYTES, Signer, new_private_key
from cabinet.house.sql import adopt, driver_of
from cabinet.house.watch import LedgerWatch
from cabinet.language import marked, tr
from cabinet.language.messages import sentences

LOCK_NAME = "cabinet.lock"
NAME_IN_MEMORY = "Practice"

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
    keeper = memory_keeper(Ledger(resources.enter_context(adopt(connect_in_memory())), clock), rules, secrets)
    return LocalHouse(keeper, InlineExecutor(), resources, partial(memory_house, rules, secrets))


def memory_keeper(ledger: Ledger, rules: RuleBook, secrets: Secrets | None) -> LocalKeeper:
    """Given secrets also decide the key, the ids and the claim codes, so that a demonstration can be repeated."""
    first_secret = secrets() if secrets else None
    random = Random(first_secret) if secrets else SystemRandom()
    config = KeeperConfig(rules, Signer(random.randbytes(KEY_BYTES)), secrets or new_secret, random)
    keeper = LocalKeeper(ledger, config, first_secret)
    keeper.change(name=NAME_IN_MEMORY)
    return keeper


def open_house(
    data_dir: Path,
    rules: RuleBook,
    beacon_url: str | None = None,
    secrets: Secrets | None = None,
    *,
    clock: Callable[[], float] = time.time,
    timeouts: Timeouts | None = None,
    name: str | None = None,
    progress: Progress = lambda _: None,
) -> LocalHouse:
    """Open a data folder's house, repair its ledger and settle any open play. Raises `CannotRun`.

    `rules` must hold every installed game, because even one that is switched off may have an open play.
    A `name` of None keeps the one that is stored. `progress` is called only while an old ledger is upgraded.
    """
    notices = Notices()
    make_beacon = partial(Beacon, clock=clock, timeouts=timeouts, notify=notices.add)
    if beacon_url is not None:
        make_beacon(beacon_url)  # A bad address stops the start before the ledger is touched.
    with ExitStack() as resources:
        opener = LedgerOpener(data_dir, rules, resources, progress, secrets or new_secret, clock, name, notices)
        keeper, backups = opener.run()
        house = LocalHouse(
            keeper,
            ThreadPoolExecutor(max_workers=1, thread_name_prefix="house"),
            resources.pop_all(),
            partial(memory_house, rules, secrets),
            backups=backups,
            make_beacon=make_beacon,
            watch=opener.watch,
            notices=notices,
            unwritable=opener.unwritable,
        )
    house.use_beacon(beacon_url)
    return house


@contextmanager
def open_to_merge(data_dir: Path, rules: RuleBook, progress: Progress) -> Iterator[Connection]:
    """Lock and repair a ledger as a start does. It is backed up afterwards, so that a restore keeps what was added."""
    with ExitStack() as resources:
        opener = LedgerOpener(data_dir, rules, resources, progress)
        keeper, backups = opener.run()
        if backups is None:
            raise CannotRun(f"The ledger in {data_dir} cannot be written: {opener.unwritable}.")
        yield keeper.ledger.database
        backups.save(driver_of(keeper.ledger.database), keeper.cabinet.next_nonce)


@dataclass
class LedgerOpener:
    """Locks a data folder, and checks, restores and opens its ledger."""

    data_dir: Path
    rules: RuleBook
    resources: ExitStack
    progress: Progress
    secrets: Secrets = new_secret
    clock: Callable[[], float] = time.time
    name: str | None = None
    notices: Notices = field(default_factory=Notices)
    watch: LedgerWatch | None = field(default=None, init=False)
    unwritable: str | None = field(default=None, init=False)
    """Why the ledger could be opened only for reading."""

    def run(self) -> tuple[LocalKeeper, Backups | None]:
        try:
            self.data_dir.mkdir(parents=True, exist_ok=True)
            self.resources.enter_context(lock_folder(self.data_dir))
            backups = Backups(self.data_dir, self.clock, self.rules, self.notices)
            backups.make_private()
            return self._repair_and_open(backups), backups
        except (OSError, *LEDGER_ERRORS) as error:
            return self._open_read_only(cause_of(error)), None

    def _repair_and_open(self, backups: Backups) -> LocalKeeper:
        damage = recovery.find_damage(backups)
        if not damage:
            try:
                return self._open(backups)
            except Refused as refused:
                damage = f"its open play breaks the rules: {refused}"
            except LEDGER_ERRORS as error:
                if not proves_damage(error):
                    raise
                damage = cause_of(error)
        log.error("The ledger cannot be used: %s", damage)
        return self._open(backups, recovery.restore(backups, self.clock()))

    def _open(self, backups: Backups, restored: str | None = None) -> LocalKeeper:
        with ExitStack() as attempt:
            database = attempt.enter_context(adopt(connect_to_write(backups.ledger, self.progress)))
            if recovery.checks_everything(backups):
                backups.mend(driver_of(database), read_all=True)
            signer = house_signer(database, backups.key_file)
            watch = LedgerWatch(backups.ledger, driver_of(database))
            keeper = self._make_keeper(database, signer, watch.guard)
            if restored or recovery.is_behind(keeper, backups):
                cause = restored or marked("The ledger is an older copy than the one last used here.")
                self.notices.add(sentences(cause, recovery.skip_used_nonces(keeper, backups)))
                if kept := recovery.keep_later_backups(keeper, backups):
                    self.notices.add(marked("The backups that hold later plays are kept in {folder}.", folder=kept))
            _store_new_run(keeper, name_or_default(keeper.cabinet.name if self.name is None else self.name))
            if keeper.play:
                with keeper.ledger.backdated(keeper.play):
                    if receipt := keeper.abandon():
                        self.notices.add(recovery.recovery_notice(receipt))
            backups.damage_marker.unlink(missing_ok=True)
            self.resources.push(attempt.pop_all())
        self.watch = watch
        return keeper

    def _open_read_only(self, cause: str) -> LocalKeeper:
        """On a read-only disk, an existing ledger can still be browsed, but every stake is refused."""
        try:
            database = self.resources.enter_context(adopt(connect_to_read(self.data_dir / LEDGER_NAME)))
            keeper = self._make_keeper(database, stored_signer(database) or Signer(new_private_key()))
        except (OSError, *LEDGER_ERRORS) as error:
            raise CannotRun(
                f"Cannot keep a ledger in {self.data_dir}: {cause}. Put that right, or use another --data-dir."
            ) from error
        self.unwritable = cause
        self.notices.add(
            marked(
                "The ledger cannot be written: {cause}. To play, put that right and restart the cabinet.",
                cause=lambda: tr(cause),
            )
        )
        return keeper

    def _make_keeper(self, database: Connection, signer: Signer, guard: Guard = nullcontext) -> LocalKeeper:
        keeper = LocalKeeper(Ledger(database, self.clock, guard=guard), KeeperConfig(self.rules, signer, self.secrets))
        if keeper.play and keeper.play.seal.game not in self.rules:
            raise CannotRun(
                f"The ledger in {self.data_dir} has an open play of {keeper.play.seal.game!r}, a game that is not"
                " installed. Start the Fairground that has it once, to settle the play, or use another --data-dir."
            )
        return keeper


def _store_new_run(keeper: LocalKeeper, name: str) -> None:
    """A passing fault need not stop the start, because the next write stores the new secret and the name."""
    try:
        keeper.change(name=name)
    except LEDGER_ERRORS as error:
        if not is_disk_fault(error):
            raise
        log.warning("The new secret is not stored yet: %s", cause_of(error))


def lock_folder(
    data_dir: Path, cure: str = "Close it, or give this one its own --data-dir."
) -> AbstractContextManager[object]:
    """The system releases the lock if the process dies."""
    try:
        return FileLock(data_dir / LOCK_NAME, thread_local=False).acquire(blocking=False)
    except PermissionError as error:
        raise PermissionError(error.errno, marked("its folder is read-only")) from error
    except Timeout as error:
        raise CannotRun(f"Another cabinet is already running on {data_dir}. {cure}") from error
