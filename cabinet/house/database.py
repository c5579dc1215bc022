"""Opens a ledger's file, checks it for damage, and explains SQLite's errors in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from cabinet.contract.echo import printable
from cabinet.contract.errors import CannotRun
from cabinet.house.schema import APPLICATION_ID, MIGRATIONS, migrate, version_of
from cabinet.house.seal import commitment_to

LEDGER_NAME = "ledger.sqlite3"
BUSY_SECONDS = 2.0
PRIMARY_CODE_MASK = 0xFF
QUOTED_ERROR_LENGTH = 80
RESTORE_BY_HAND = "To go back to the latest backup, move the file elsewhere and start the cabinet"

DISK_FAULTS = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the disk is read-only",
    sqlite3.SQLITE_PERM: "the disk is read-only",
    sqlite3.SQLITE_CANTOPEN: "its folder is read-only or missing",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_NOMEM: "the machine is out of memory",
    sqlite3.SQLITE_BUSY: "another program has locked it",
    sqlite3.SQLITE_LOCKED: "another program has locked it",
    sqlite3.SQLITE_PROTOCOL: "another program has locked it",
}

# SQLite quotes a garbled schema in its error messages, which then need not be UTF-8.
LEDGER_ERRORS = (sqlite3.Error, UnicodeDecodeError, msgspec.DecodeError)


def disk_fault(error: Exception) -> str | None:
    """Describe a fault of the disk or the machine. Return None if the error means that the ledger itself is damaged."""
    return DISK_FAULTS.get(getattr(error, "sqlite_errorcode", 0) & PRIMARY_CODE_MASK)


def connect_in_memory() -> sqlite3.Connection:
    database = sqlite3.connect(":memory:", isolation_level=None)
    database.execute("PRAGMA foreign_keys = ON")
    migrate(database)
    return database


def connect_to_write(path: Path) -> sqlite3.Connection:
    """Create or migrate the ledger. A commit on this connection returns only once it is on the disk."""
    database = sqlite3.connect(path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        # `fullfsync` is for macOS, where a plain sync leaves the data in the drive's cache.
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            database.execute(f"PRAGMA {pragma}")
        migrate(database)
    except BaseException:
        database.close()
        raise
    return database


def connect_to_read(path: Path) -> sqlite3.Connection:
    """Open the ledger without changing it. This is safe while a cabinet is running on it."""
    try:
        return _connect_with(path, "mode=ro")
    except sqlite3.Error as error:
        # WAL mode needs to create a -shm file. On a read-only disk, a ledger with an empty log can do without it.
        log_file = path.with_name(f"{path.name}-wal")
        if disk_fault(error) and not (log_file.exists() and log_file.stat().st_size):
            return _connect_with(path, "immutable=1")
        raise


def _connect_with(path: Path, option: str) -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?{option}"
    database = sqlite3.connect(uri, BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True)
    try:
        if (version := version_of(database)) > len(MIGRATIONS):
            raise CannotRun(
                f"{path} is a version {version} ledger from a newer Fairground, and this one reads up to version"
                f" {len(MIGRATIONS)}. It has not been touched. Upgrade Fairground, or use another --data-dir."
            )
    except BaseException:
        database.close()
        raise
    return database


def is_blank(database: sqlite3.Connection) -> bool:
    """Return whether the database has no tables, as happens when a first start was cut short."""
    return database.execute("SELECT 1 FROM sqlite_schema").fetchone() is None


def damage_in(database: sqlite3.Connection, *, every_page: bool) -> str | None:
    """Describe the damage to a ledger, or return None. Severe damage raises one of `LEDGER_ERRORS`."""
    if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID or version_of(database) < 1:
        return "it is not a Fairground ledger"
    for secret, commitment in database.execute("SELECT secret, commitment FROM next_seal").fetchall():
        if secret != "" and commitment_to(str(secret)) != commitment:
            return "its waiting secret does not match its commitment"
    [[spent]] = database.execute("SELECT (SELECT max(nonce) FROM plays) >= coalesce((SELECT nonce FROM next_seal), 0)")
    if spent:
        return "it has no unused nonce waiting"
    if database.execute("SELECT 1 FROM next_seal WHERE NOT EXISTS (SELECT 1 FROM till, period)").fetchone():
        return "its counters are missing"
    return _deep_damage_in(database) if every_page else None


def _deep_damage_in(database: sqlite3.Connection) -> str | None:
    """SQLite's integrity check covers only the file's structure, so the values are checked here too."""
    if (report := database.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        return str(report).splitlines()[-1]
    garbled = database.execute(
        "SELECT nonce FROM plays WHERE game || secret || commitment || block GLOB '*[^a-z0-9_:]*'"
        " OR ended_at IS NOT NULL AND NOT (json_valid(outcome) AND json_valid(bets))"
    ).fetchone()
    if garbled:
        return f"play {garbled[0]} is garbled"
    [[balanced]] = database.execute(
        "SELECT (SELECT coalesce(sum(wallet - granted), 0) FROM visits)"
        " = (SELECT coalesce(sum(paid - staked), 0) FROM accounts JOIN plays USING (nonce))"
    )
    return None if balanced else "its books do not balance"


@contextmanager
def open_read_only(data_dir: Path) -> Iterator[sqlite3.Connection]:
    """Open the ledger for a report. If there is none, yield an empty one in memory and create nothing."""
    path = data_dir / LEDGER_NAME
    try:
        if data_dir.exists() and not data_dir.is_dir():
            raise CannotRun(f"{data_dir} is not a folder. Give --data-dir the folder that holds {LEDGER_NAME}.")
        if path.exists():
            with closing(connect_to_read(path)) as database:
                if not is_blank(database):
                    yield database
                    return
        with closing(connect_in_memory()) as database:
            yield database
    except LEDGER_ERRORS as error:
        cause = disk_fault(error) or f"it is damaged ({printable(str(error))[:QUOTED_ERROR_LENGTH]}). {RESTORE_BY_HAND}"
        raise CannotRun(f"Cannot read {path}: {cause}.") from error
