"""Backs up the ledger in the background, and records the highest nonce that it has reached."""

import logging
import re
import sqlite3
import stat
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from boltons.fileutils import atomic_save

from cabinet.house.database import (
    LEDGER_NAME,
    check_ledger,
    connect,
    connect_to_read,
    files_of,
    uri_of,
)
from cabinet.house.faults import LEDGER_ERRORS, cause_of, proves_damage
from cabinet.house.keeper import RuleBook
from cabinet.house.mending import BEYOND_MENDING, MENDED, mend_plays
from cabinet.house.migration import KEPT_COPY
from cabinet.house.notices import Notices
from cabinet.house.permissions import PRIVATE_FILE, PRIVATE_FOLDER
from cabinet.language import marked, tr

BACKUPS_KEPT = 3
LEAST_PLAYS_BETWEEN = 20
BYTES_PER_PLAY_BETWEEN = 100_000
"""A larger ledger is copied less often, so that the bytes written for each play stay constant."""
SMALL_BYTES = 2_000_000
"""A ledger up to this size is quick enough to check in full at every start, and to back up at every stop."""
PAGES_PER_STEP = 256
OPERATIONS_PER_STEP = 10_000
NONCES_LOGGED = 100

NONCE_DIGITS = 12
TIMESTAMP = "%Y%m%dT%H%M%SZ"
BACKUP_NAME = re.compile(rf"([0-9]{{{NONCE_DIGITS}}})-[0-9]{{8}}T[0-9]{{6}}Z\.sqlite3")

FOUND_DAMAGED = marked(
    "No backup was made, because the ledger is damaged. Restart the cabinet to restore the latest backup."
)

log = logging.getLogger(__name__)


class Backup(NamedTuple):
    next_nonce: int
    path: Path


class Backups:
    """A backup holds no unused secret, and no play that could still go on, so restoring one never reuses a secret."""

    def __init__(self, data_dir: Path, clock: Callable[[], float], rules: RuleBook, notices: Notices) -> None:
        self.ledger = data_dir / LEDGER_NAME
        self.folder = data_dir / "backups"
        self.set_aside = data_dir / "damaged"
        self.damage_marker = data_dir / "check-ledger"
        """While this file exists, a start checks every page of the ledger, whatever its size."""
        self.key_file = data_dir / "signing-key"
        """This copy of the house's key outlasts any ledger."""
        self._nonce_file = self.folder / "next-nonce"
        self._clock = clock
        self._rules = rules
        self._notices = notices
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
                self.folder.mkdir(PRIVATE_FOLDER, exist_ok=True)
                self._nonce_file.touch(PRIVATE_FILE)
                with self._nonce_file.open("r+b") as note:
                    note.write(f"{next_nonce:0{NONCE_DIGITS}}".encode())

    def make_private(self) -> None:
        """Keep other users out of the ledger and its copies, including those that an earlier version left open."""
        folders = (self.folder, self.set_aside)
        files = (*files_of(self.ledger), self.key_file, *self.ledger.parent.glob(KEPT_COPY.format("*")))
        for path in (*files, *folders, *(each for folder in folders for each in folder.rglob("*"))):
            with suppress(OSError):  # The file may be absent, or on a disk that has no permissions.
                path.chmod(path.stat().st_mode & stat.S_IRWXU)

    def mend(self, database: sqlite3.Connection, *, read_all: bool) -> bool:
        """Mend the garbled receipts of the ledger or of a copy of it. Return whether any was mended."""
        paths = [backup.path for backup in self.newest_first()]
        mended, beyond_mending = mend_plays(database, paths, self._rules, read_all=read_all)
        for nonces, notice in ((mended, MENDED), (beyond_mending, BEYOND_MENDING)):
            if nonces:
                log.error("Garbled plays: %s", nonces[:NONCES_LOGGED])
                self._notices.add(notice)
        return bool(mended)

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
        try:
            source = connect_to_read(self.ledger)
            source.executescript("BEGIN; SELECT 1 FROM cabinets")
        except LEDGER_ERRORS as error:
            self._report_failure(error)
            return

        def copy() -> None:
            with closing(source):
                self.save(source, next_nonce)

        self._copier = threading.Thread(target=copy, name="backup", daemon=True)
        self._copier.start()

    def save(self, source: sqlite3.Connection, next_nonce: int) -> None:
        """Back up what this connection sees, on the caller's thread. No other backup may be under way."""
        target = self.folder / f"{next_nonce:0{NONCE_DIGITS}}-{self.timestamp()}.sqlite3"
        draft = self.folder / "unfinished"
        try:
            self.folder.mkdir(PRIVATE_FOLDER, exist_ok=True)
            with atomic_save(str(target), part_file=draft.name, overwrite_part=True, file_perms=PRIVATE_FILE):
                self._write_draft(source, draft)
            self._prune(Backup(next_nonce, target))
        except (OSError, *LEDGER_ERRORS) as error:
            if not self._cancelled.is_set():
                self._report_failure(error)
            with suppress(OSError):
                draft.unlink()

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

    def _prune(self, newest: Backup) -> None:
        """A backup replaces any with the same nonce, because the clock cannot be trusted to order the two."""
        others = [backup for backup in self.newest_first() if backup != newest]
        kept = [backup for backup in others if backup.next_nonce != newest.next_nonce][: BACKUPS_KEPT - 1]
        for backup in others:
            if backup not in kept:
                backup.path.unlink()

    def _report_failure(self, error: Exception) -> None:
        if proves_damage(error):
            log.error("The ledger is damaged: %s", cause_of(error))
            self.suspect_damage()
            self._notices.add(FOUND_DAMAGED)
        else:
            self._notices.add(marked("No backup was made: {cause}.", cause=partial(tr, cause_of(error))))

    def _write_draft(self, source: sqlite3.Connection, draft: Path) -> None:
        """Copy the ledger and check the copy, so that a damaged one never replaces a good backup."""
        with closing(connect(uri_of(draft.absolute()))) as copy:
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
            source.backup(copy, pages=PAGES_PER_STEP, progress=self._stop_if_cancelled)
            source.rollback()
            copy.set_progress_handler(self._cancelled.is_set, OPERATIONS_PER_STEP)
            check_ledger(copy, every_page=True)
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA secure_delete = ON")
            copy.execute("UPDATE cabinets SET next_secret = ''")
            if self.mend(copy, read_all=False):
                self.suspect_damage()  # The next start then mends the ledger itself.
            self._stop_if_cancelled()  # A cancelled check may have skipped some plays.

    def _stop_if_cancelled(self, *_progress: int) -> None:
        if self._cancelled.is_set():
            raise InterruptedError
