"""Opens a ledger's file, and checks it for damage."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from functools import cache
from pathlib import Path, PurePath

from sqlalchemy import Connection

from cabinet.contract.errors import CannotRun
from cabinet.house import version_1
from cabinet.house.faults import LEDGER_ERRORS, DamageError, cause_of, is_disk_fault, proves_damage
from cabinet.house.migration import Progress, create_tables, upgrade, version_of
from cabinet.house.permissions import PRIVATE_FILE
from cabinet.house.schema import APPLICATION_ID, OWN_CABINET, VERSION
from cabinet.house.seal import commitment_to
from cabinet.house.sql import adopt, driver_of

LEDGER_NAME = "ledger.sqlite3"
LEDGER_SUFFIXES = ("", "-wal", "-shm", "-journal")
LOCKLESS_VFS = "win32-none" if os.name == "nt" else "unix-none"
BUSY_SECONDS = 2.0
OLDEST_SQLITE = (3, 37)
"""An older library cannot parse STRICT tables, and reports a sound ledger as corrupt."""
OWN_ROW = f"FROM cabinets WHERE cabinet = {OWN_CABINET}"
NEWEST_ROWS = (
    f"SELECT next_commitment {OWN_ROW}",
    "SELECT play, commitment, acted_at, ended_at FROM plays ORDER BY play DESC LIMIT 1",
    "SELECT visit, uid, wallet FROM visits ORDER BY visit DESC LIMIT 1",
    "SELECT coin, uid FROM coins ORDER BY coin DESC LIMIT 1",
)
RESTORE_BY_HAND = "To go back to the latest backup, move the file elsewhere and start the cabinet"


def files_of(ledger: Path) -> list[Path]:
    """Return the files that a ledger may consist of, with the main one first."""
    return [ledger.with_name(ledger.name + suffix) for suffix in LEDGER_SUFFIXES]


def uri_of(path: PurePath) -> str:
    """SQLite refuses a URI that names a host, so the server of a Windows network path goes into the URI's path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def connect(target: str) -> sqlite3.Connection:
    """Open a URI or `:memory:`. Raises `CannotRun` if this machine's SQLite is too old for a ledger."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise CannotRun(
            f"This Python has SQLite {sqlite3.sqlite_version}, and the ledger needs"
            f" {'.'.join(map(str, OLDEST_SQLITE))} or later. The ledger has not been touched. Use a newer Python or"
            " upgrade the system's SQLite."
        )
    database = sqlite3.connect(target, BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True)
    database.text_factory = bytes.decode  # The default reports garbled text with an error that has no code.
    return database


def _connect_to_file(path: Path, option: str = "") -> sqlite3.Connection:
    for file in files_of(path):
        if file.exists() and not file.is_file():  # Opening a pipe would wait for ever.
            raise CannotRun(f"{file} is not an ordinary file. Move it elsewhere, or use another --data-dir.")
    return connect(f"{uri_of(path.absolute())}?{option}")


def connect_in_memory() -> sqlite3.Connection:
    database = connect(":memory:")
    database.execute("PRAGMA foreign_keys = ON")
    create_tables(database, own_cabinet=True)
    return database


def connect_to_write(
    path: Path, progress: Progress = lambda _: None, *, own_cabinet: bool = True
) -> sqlite3.Connection:
    """Create or upgrade the ledger. A commit on this connection returns only once it is on the disk."""
    if not path.exists():
        path.touch(PRIVATE_FILE)  # SQLite gives its log files the same permissions.
    database = _connect_to_file(path)
    try:
        _refuse_newer(database, path)
        # `fullfsync` is for macOS, where a plain sync leaves the data in the drive's cache.
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"):
            database.execute(f"PRAGMA {pragma}")
        if version_of(database) == 0:
            create_tables(database, own_cabinet=own_cabinet)
        elif version_of(database) == 1:
            upgrade(database, path.parent, progress)
        database.execute("PRAGMA foreign_keys = ON")
    except BaseException:
        database.close()
        raise
    return database


def connect_to_read(path: Path) -> sqlite3.Connection:
    """Open the ledger without changing it, even while a cabinet runs on it. Version 1 is shown as version 2."""
    try:
        return _connect_with(path, "mode=ro")
    except sqlite3.Error as error:
        if is_disk_fault(error):  # WAL mode needs to create a -shm file, which a read-only disk does not allow.
            return _connect_leaving_no_trace(path)
        raise


def _connect_leaving_no_trace(path: Path) -> sqlite3.Connection:
    """An ordinary reader creates the log and its index, or rewrites that index. This one changes no file at all."""
    _, log_file, log_index, _ = files_of(path)
    if log_file.exists() and log_index.exists() and log_index.stat().st_size:  # A cabinet may be running.
        return _connect_with(path, "mode=ro&readonly_shm=1")
    if log_file.exists() and log_file.stat().st_size:
        # With no locks to take, exclusive mode keeps the log's index in memory.
        return _connect_with(path, f"mode=ro&vfs={LOCKLESS_VFS}", "locking_mode = EXCLUSIVE")
    return _connect_with(path, "immutable=1")


def _connect_with(path: Path, option: str, *pragmas: str) -> sqlite3.Connection:
    database = _connect_to_file(path, option)
    try:
        for pragma in pragmas:
            database.execute(f"PRAGMA {pragma}")
        _refuse_newer(database, path)
        if version_of(database) == 1:
            version_1.create_views(database)
    except BaseException:
        database.close()
        raise
    return database


def _refuse_newer(database: sqlite3.Connection, path: Path) -> None:
    if (version := version_of(database)) > VERSION:
        raise CannotRun(
            f"{path} is a version {version} ledger from a newer Fairground, and this one reads up to version"
            f" {VERSION}. It has not been touched. Upgrade Fairground, or use another --data-dir."
        )


def is_blank(database: sqlite3.Connection) -> bool:
    """Return whether the database has no tables, as happens when a first start was cut short."""
    return database.execute("SELECT 1 FROM sqlite_schema").fetchone() is None


@contextmanager
def attached(database: sqlite3.Connection, backup: Path) -> Iterator[None]:
    """Make a backup's tables readable under the name `backup`."""
    database.execute("ATTACH ? AS backup", (f"{uri_of(backup.absolute())}?mode=ro",))
    try:
        yield
    finally:
        database.execute("DETACH backup")


def forget_cached_pages(database: sqlite3.Connection) -> None:
    database.execute("PRAGMA shrink_memory")


def empty_log(database: sqlite3.Connection) -> None:
    """Move the write-ahead log's contents into the main file."""
    database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()


def newest_rows(database: sqlite3.Connection) -> list[object]:
    """Identify the newest row of each kind. Another ledger, or an older copy of this one, gives another answer."""
    return [database.execute(query).fetchall() for query in NEWEST_ROWS]


def check_ledger(database: sqlite3.Connection, *, every_page: bool) -> None:
    """Raise one of `LEDGER_ERRORS` if the ledger cannot be played on. A garbled receipt is left to `mending`."""
    version = version_of(database)
    if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID or version < 1:
        raise DamageError("it is not a Fairground ledger")
    if not _definitions_at(version) <= _definitions_in(database):
        raise DamageError("one of its tables is missing or altered")
    own = database.execute(f"SELECT next_nonce, next_secret, next_commitment, coins {OWN_ROW}").fetchone()
    if own is None or None in own or not database.execute("SELECT 1 FROM house").fetchone():
        raise DamageError("its counters are missing")
    nonce, secret, commitment, _ = own
    if secret != "" and commitment_to(str(secret)) != commitment:
        raise DamageError("its waiting secret does not match its commitment")
    if database.execute("SELECT 1 FROM plays WHERE cabinet = ? AND nonce >= ?", (OWN_CABINET, nonce)).fetchone():
        raise DamageError("it has no unused nonce waiting")
    if every_page:
        _check_every_page(database)


def _check_every_page(database: sqlite3.Connection) -> None:
    """SQLite's integrity check covers only the file's structure, so the money is added up too."""
    if (report := database.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise DamageError(str(report).splitlines()[-1])
    [[balanced]] = database.execute(
        "SELECT (SELECT total(wallet - granted) FROM visits)"
        " = (SELECT total(accounts.paid - accounts.staked) FROM accounts JOIN plays USING (play))"
    )
    if not balanced:
        raise DamageError("its books do not balance")


def _definitions_in(database: sqlite3.Connection) -> set[tuple[object, ...]]:
    """Describe the columns of each table and index. The text that made them varies with SQLAlchemy's version."""
    columns = (
        "SELECT part.name, c.name, c.type, c.pk FROM main.sqlite_schema part, pragma_table_info(part.name, 'main') c"
    )
    indexed = "SELECT part.name, c.name, c.seqno FROM main.sqlite_schema part, pragma_index_info(part.name, 'main') c"
    return {*database.execute(columns), *database.execute(indexed)}


@cache
def _definitions_at(version: int) -> set[tuple[object, ...]]:
    with closing(connect(":memory:")) as database:
        if version == 1:
            database.executescript(version_1.tables_script())
        else:
            create_tables(database, own_cabinet=True)
        return _definitions_in(database)


def open_read_only(data_dir: Path) -> AbstractContextManager[Connection]:
    """Open a data folder's ledger for a report."""
    if data_dir.exists() and not data_dir.is_dir():
        raise CannotRun(f"{data_dir} is not a folder. Give --data-dir the folder that holds {LEDGER_NAME}.")
    return open_file_read_only(data_dir / LEDGER_NAME)


@contextmanager
def open_file_read_only(path: Path) -> Iterator[Connection]:
    """If there is no ledger, yield an empty one in memory and create nothing. A failure is raised as `CannotRun`."""
    try:
        if path.exists():
            with adopt(_connect_leaving_no_trace(path)) as database:
                if not is_blank(driver_of(database)):
                    yield database
                    return
        with adopt(connect_in_memory()) as database:
            yield database
    except LEDGER_ERRORS as error:
        cause = cause_of(error)
        if proves_damage(error):
            cause = f"it is damaged ({cause}). {RESTORE_BY_HAND}"
        raise CannotRun(f"Cannot read {path}: {cause}.") from error
