"""Notices when the ledger is removed or replaced under a running cabinet.

SQLite goes on committing to a file that was removed or overwritten, so the stakes would be accepted and then lost.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from cabinet.house.backups import SMALL_BYTES
from cabinet.house.database import check_ledger, connect, files_of, forget_cached_pages, newest_rows
from cabinet.house.faults import LEDGER_ERRORS, DisplacedError, proves_damage
from cabinet.language import marked

DISPLACED_CAUSE = marked("it was removed or replaced while the cabinet was running")
JOURNAL_MODE_BYTES, NO_LOG = slice(18, 20), b"\1\1"
"""A database in memory cannot be opened while its header says that it has a write-ahead log."""


class Stamp(NamedTuple):
    """Any write to a file changes its stamp."""

    modified_ns: int
    size: int


class LedgerWatch:
    def __init__(self, path: Path, database: sqlite3.Connection) -> None:
        self.displaced = False
        """Once this is set, nothing more is written until the cabinet restarts."""
        self._path, self._log = files_of(path)[:2]
        self._database = database
        self._newest = newest_rows(database)  # This read also makes SQLite create its log files.
        self._opened = {file: file.stat() for file in files_of(path) if file.exists()}
        self._stamps = self._read_stamps()
        self._snapshot: bytes | None = None
        self._page_bytes = self._pragma("page_size")
        # With this limit, the log is longer only after a commit that also wrote to the main file.
        self._log_limit = self._pragma("wal_autocheckpoint") * self._page_bytes
        self._pragma(f"journal_size_limit = {self._log_limit}")

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Wrap each transaction in this. It raises `DisplacedError` if the transaction would not last."""
        if self.refresh():
            raise DisplacedError(DISPLACED_CAUSE)
        try:
            yield
        finally:
            self._note_own_write()
        if self.displaced:
            raise DisplacedError(DISPLACED_CAUSE)

    def refresh(self) -> bool:
        """Update `displaced`, and return it."""
        try:
            self.displaced = self.displaced or self._renamed() or self._overwritten()
        except OSError:
            self.displaced = True
        return self.displaced

    @contextmanager
    def last_contents(self) -> Iterator[sqlite3.Connection]:
        """Yield what a displaced ledger held. Only a small one, which is kept in memory, outlasts being overwritten."""
        if self._snapshot is None:
            yield self._database
            return
        image = bytearray(self._snapshot)
        image[JOURNAL_MODE_BYTES] = NO_LOG
        with closing(connect(":memory:")) as copy:
            copy.deserialize(image)
            yield copy

    def _note_own_write(self) -> None:
        """Take the files as they now are, unless something else wrote to the main one during the transaction."""
        snapshot = None
        with suppress(OSError, *LEDGER_ERRORS):
            main, log = self._read_stamps()
            if main == self._stamps[0] or log.size > self._log_limit:
                self._stamps = main, log
            self._newest = newest_rows(self._database)
            if self._pragma("page_count") * self._page_bytes <= SMALL_BYTES:
                snapshot = self._database.serialize()
        with suppress(*LEDGER_ERRORS):
            self.refresh()
        if not self.displaced:
            self._snapshot = snapshot

    def _renamed(self) -> bool:
        return not all(os.path.samestat(file.stat(), opened) for file, opened in self._opened.items())

    def _overwritten(self) -> bool:
        """Another SQLite client may write to the files harmlessly, so a change only prompts a check."""
        if (stamps := self._read_stamps()) == self._stamps:
            return False
        try:
            forget_cached_pages(self._database)
            check_ledger(self._database, every_page=True)
            if newest_rows(self._database) != self._newest:
                return True
        except LEDGER_ERRORS as error:
            if proves_damage(error) or getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_IOERR_SHORT_READ:
                return True
            raise
        self._stamps = stamps
        return False

    def _read_stamps(self) -> tuple[Stamp, Stamp]:
        return _stamp_of(self._path), _stamp_of(self._log)

    def _pragma(self, text: str) -> int:
        return int(self._database.execute(f"PRAGMA {text}").fetchone()[0])


def _stamp_of(file: Path) -> Stamp:
    status = file.stat()
    return Stamp(status.st_mtime_ns, status.st_size)
