"""Notices when the ledger is removed or replaced under a running cabinet.

SQLite goes on committing to a file that has lost its name, so the stakes would be accepted and then lost.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cabinet.house.database import check_ledger, files_of, forget_cached_pages, waiting_commitment
from cabinet.house.faults import LEDGER_ERRORS, DisplacedError, proves_damage

DISPLACED = "it was removed or replaced while the cabinet was running"


class LedgerWatch:
    def __init__(self, path: Path, database: sqlite3.Connection) -> None:
        self.displaced = False
        """Once this is set, nothing more is written until the cabinet restarts."""
        self._path = path
        self._database = database
        self._commitment = waiting_commitment(database)  # This read also makes SQLite create its log files.
        self._opened = {file: file.stat() for file in files_of(path) if file.exists()}
        self._written = self._last_write()

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Wrap each transaction in this. It raises `DisplacedError` before anything is written."""
        if self.look():
            raise DisplacedError(DISPLACED)
        try:
            yield
        finally:
            with suppress(OSError, *LEDGER_ERRORS):
                self._written = self._last_write()
                self._commitment = waiting_commitment(self._database)

    def look(self) -> bool:
        """Update `displaced`, and return it."""
        try:
            self.displaced = self.displaced or self._renamed() or self._overwritten()
        except OSError:
            self.displaced = True
        return self.displaced

    def _renamed(self) -> bool:
        return not all(os.path.samestat(file.stat(), opened) for file, opened in self._opened.items())

    def _overwritten(self) -> bool:
        """Another SQLite client may write to the file harmlessly, so a change only prompts a check."""
        if (written := self._last_write()) == self._written:
            return False
        try:
            forget_cached_pages(self._database)
            check_ledger(self._database, every_page=True)
            if waiting_commitment(self._database) != self._commitment:
                return True
        except LEDGER_ERRORS as error:
            if proves_damage(error):
                return True
            raise
        self._written = written
        return False

    def _last_write(self) -> tuple[int, int]:
        status = self._path.stat()
        return status.st_mtime_ns, status.st_size
