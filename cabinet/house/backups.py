"""Backs up the ledger in the background, and records the highest nonce that it has reached."""

import logging
import re
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from boltons.fileutils import atomic_save

from cabinet.house.database import LEDGER_ERRORS, LEDGER_NAME, connect_to_read, damage_in, disk_fault

BACKUPS_KEPT = 3
LEAST_PLAYS_BETWEEN = 20
BYTES_PER_PLAY_BETWEEN = 100_000
"""A larger ledger is copied less often, so that the bytes written for each play stay constant."""
SMALL_BYTES = 2_000_000
"""A ledger up to this size is quick enough to check in full at every start, and to back up at every stop."""
PAGES_PER_STEP = 256
OPERATIONS_PER_STEP = 10_000

NONCE_DIGITS = 12
TIMESTAMP = "%Y%m%dT%H%M%SZ"
BACKUP_NAME = re.compile(rf"([0-9]{{{NONCE_DIGITS}}})-[0-9]{{8}}T[0-9]{{6}}Z\.sqlite3")

log = logging.getLogger(__name__)


class Backup(NamedTuple):
    next_nonce: int
    path: Path


class Backups:
    """A backup holds no open play and no unused secret, so restoring one never reuses a secret."""

    def __init__(self, data_dir: Path, clock: Callable[[], float]) -> None:
        self.ledger = data_dir / LEDGER_NAME
        self.folder = data_dir / "backups"
        self.damage_marker = data_dir / "check-ledger"
        """While this file exists, a start checks every page of the ledger, whatever its size."""
        self._nonce_file = self.folder / "next-nonce"
        self._clock = clock
        self._copier: threading.Thread | None = None
        self._cancelled = threading.Event()
        self._noted_nonce = 0
        self._copied_nonce = max((backup.next_nonce for backup in self.newest_first()), default=0)

    def newest_first(self) -> list[Backup]:
        names = ((BACKUP_NAME.fullmatch(path.name), path) for path in self.folder.glob("*.sqlite3"))
        return sorted((Backup(int(match[1]), path) for match, path in names if match), reverse=True)

    def timestamp(self) -> str:
        return datetime.fromtimestamp(self._clock(), UTC).strftime(TIMESTAMP)

    def ledger_is_small(self) -> bool:
        return self._ledger_bytes() <= SMALL_BYTES

    def highest_nonce(self) -> int:
        """Return the highest next nonce that the ledger is known to have reached, or 0."""
        try:
            noted = int(self._nonce_file.read_bytes()[:NONCE_DIGITS])
        except (OSError, ValueError):
            noted = 0
        return max(noted, self._copied_nonce)

    def note_nonce(self, next_nonce: int) -> None:
        """The file is not synced. It is only a lower bound, and a restore skips far beyond it."""
        if next_nonce != self._noted_nonce:
            self._noted_nonce = next_nonce
            with suppress(OSError):
                self.folder.mkdir(exist_ok=True)
                self._nonce_file.touch()
                with self._nonce_file.open("r+b") as note:
                    note.write(f"{next_nonce:0{NONCE_DIGITS}}".encode())

    def suspect_damage(self) -> None:
        with suppress(OSError):
            self.damage_marker.touch()

    def is_due(self, next_nonce: int) -> bool:
        between = max(LEAST_PLAYS_BETWEEN, self._ledger_bytes() // BYTES_PER_PLAY_BETWEEN)
        return not self._copied_nonce or next_nonce - self._copied_nonce >= between

    def begin(self, next_nonce: int) -> None:
        """Start a backup. Call this between plays: the copy is a snapshot of this moment."""
        if self._copier and self._copier.is_alive():
            return
        self._copied_nonce = next_nonce
        target = self.folder / f"{next_nonce:0{NONCE_DIGITS}}-{self.timestamp()}.sqlite3"
        try:
            source = connect_to_read(self.ledger)
            source.executescript("BEGIN; SELECT nonce FROM next_seal")
        except LEDGER_ERRORS as error:
            log.warning("No backup was made: %s", error)
            return
        self._copier = threading.Thread(target=self._copy, args=(source, target), name="backup", daemon=True)
        self._copier.start()

    def finish(self) -> None:
        if self._copier:
            self._copier.join()

    def cancel(self) -> None:
        self._cancelled.set()
        self.finish()

    def _ledger_bytes(self) -> int:
        try:
            return self.ledger.stat().st_size
        except OSError:
            return 0

    def _copy(self, source: sqlite3.Connection, target: Path) -> None:
        draft = self.folder / "unfinished"
        try:
            with closing(source):
                self.folder.mkdir(exist_ok=True)
                with atomic_save(str(target), part_file=draft.name, overwrite_part=True):
                    self._write_draft(source, draft)
            for old in self.newest_first()[BACKUPS_KEPT:]:
                old.path.unlink()
        except (OSError, *LEDGER_ERRORS) as error:
            if not self._cancelled.is_set():
                log.warning("No backup was made: %s", error)
                if not isinstance(error, OSError) and not disk_fault(error):
                    self.suspect_damage()
            with suppress(OSError):
                draft.unlink()

    def _write_draft(self, source: sqlite3.Connection, draft: Path) -> None:
        """Copy the ledger and check the copy, so that a damaged one never replaces a good backup."""
        with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            source.backup(copy, pages=PAGES_PER_STEP, progress=self._stop_if_cancelled)
            source.rollback()
            copy.set_progress_handler(self._cancelled.is_set, OPERATIONS_PER_STEP)
            if damage := damage_in(copy, every_page=True):
                raise sqlite3.DatabaseError(damage)
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA secure_delete = ON; UPDATE next_seal SET secret = ''")

    def _stop_if_cancelled(self, *_progress: int) -> None:
        if self._cancelled.is_set():
            raise InterruptedError
