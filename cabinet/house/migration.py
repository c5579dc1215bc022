"""Creates the tables of an SQLite ledger, or upgrades those of version 1."""

import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import TypeAlias

from boltons.fileutils import atomic_save
from sqlalchemy.schema import CreateIndex, CreateTable

from cabinet.house import version_1
from cabinet.house.permissions import PRIVATE_FILE
from cabinet.house.schema import APPLICATION_ID, OWN_CABINET, VERSION, metadata
from cabinet.house.sql import SQLITE

Progress: TypeAlias = Callable[[float], None]
"""It is called with the fraction of the work that is done."""

KEPT_COPY = "ledger-version-1-{}.sqlite3"
PAGES_PER_STEP = 2048
ROWS_PER_STEP = 5000
COPIED, CONVERTED = 0.1, 0.8
"""These are the fractions of the time that have passed when the copy is kept and when the rows are converted."""
STEPPED_BY = {"visits": "visit", "plays": "play", "accounts": "play", "scores": "visit"}
OLD_TABLES = ("actions", "accounts", "scores", "plays", "visits", "next_seal", "till", "period", "hours")

log = logging.getLogger(__name__)


def version_of(database: sqlite3.Connection) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    return version


def create_tables(database: sqlite3.Connection, *, own_cabinet: bool) -> None:
    """Fill a blank database. A hall's has no cabinet of its own."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        if version_of(database):  # Another of a hall's workers got here first.
            return
        for statement in (*_table_statements(), *_index_statements()):
            database.execute(statement)
        database.execute("INSERT INTO house (version) VALUES (?)", (VERSION,))
        if own_cabinet:
            database.execute("INSERT INTO cabinets (cabinet) VALUES (?)", (OWN_CABINET,))
        _write_id_and_version(database)


def upgrade(database: sqlite3.Connection, folder: Path, progress: Progress) -> None:
    """Keep a copy of a version 1 ledger, and then rebuild it from that copy in one transaction."""
    [[nonce]] = database.execute("SELECT coalesce((SELECT nonce FROM next_seal), 0)")
    copy = folder / KEPT_COPY.format(nonce)
    log.warning("Upgrading the ledger to version %s. The old one is kept as %s", VERSION, copy.name)
    _keep_copy(database, copy, progress)
    database.execute("ATTACH ? AS old", (str(copy.absolute()),))
    version_1.create_views(database, "old", "old_")
    with database:
        database.execute("BEGIN IMMEDIATE")
        _rebuild(database, progress)
    for table in version_1.SOURCES:
        database.execute(f"DROP VIEW old_{table}")
    database.executescript("DETACH old; PRAGMA wal_checkpoint(TRUNCATE)")
    progress(1)
    log.warning("The ledger was upgraded")


def _keep_copy(database: sqlite3.Connection, copy: Path, progress: Progress) -> None:
    draft = copy.with_name("unfinished-copy")
    with (
        atomic_save(str(copy), part_file=draft.name, overwrite_part=True, file_perms=PRIVATE_FILE),
        closing(sqlite3.connect(draft)) as target,
    ):
        target.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        database.backup(
            target, pages=PAGES_PER_STEP, progress=lambda _, left, all_: progress(COPIED * (1 - left / all_))
        )
        target.executescript("PRAGMA journal_mode = OFF")  # The copy took the ledger's journal mode.


def _rebuild(database: sqlite3.Connection, progress: Progress) -> None:
    for table in OLD_TABLES:
        database.execute(f"DROP TABLE main.{table}")
        progress(COPIED)
    for statement in _table_statements():
        database.execute(statement)
    steps = [step for table in version_1.SOURCES for step in _copy_statements(database, table)]
    for done, statement in enumerate(steps, 1):
        database.execute(statement)
        progress(COPIED + (CONVERTED - COPIED) * done / len(steps))
    for done, statement in enumerate(_index_statements()):
        progress(CONVERTED + (1 - CONVERTED) * done / len(_index_statements()))
        database.execute(statement)
    _write_id_and_version(database)


def _copy_statements(database: sqlite3.Connection, table: str) -> Iterator[str]:
    """Yield statements that each copy a few thousand of the table's rows."""
    copy = f"INSERT INTO main.{table} SELECT * FROM old_{table} WHERE TRUE"
    rest = copy
    if key := STEPPED_BY.get(table):
        following = f"SELECT {key} FROM old_{table} WHERE {key} > ? ORDER BY {key} LIMIT 1 OFFSET {ROWS_PER_STEP}"
        last = 0
        while row := database.execute(following, (last,)).fetchone():
            [last] = row
            yield f"{rest} AND {key} <= {last}"
            rest = f"{copy} AND {key} > {last}"
    yield rest


def _write_id_and_version(database: sqlite3.Connection) -> None:
    database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    database.execute(f"PRAGMA user_version = {VERSION}")


@cache
def _table_statements() -> list[str]:
    return [str(CreateTable(table).compile(SQLITE)) for table in metadata.sorted_tables]


@cache
def _index_statements() -> list[str]:
    indexes = (index for table in metadata.sorted_tables for index in table.indexes)
    return sorted(str(CreateIndex(index).compile(SQLITE)) for index in indexes)
