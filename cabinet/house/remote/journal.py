"""Keeps the changes that the hall has yet to answer on disk, so that a crash of the cabinet loses none."""

import logging
from pathlib import Path
from threading import Lock

import msgspec

from cabinet.house import wire
from cabinet.house.remote.link_file import write_private

log = logging.getLogger(__name__)


class Unanswered(msgspec.Struct, frozen=True):
    run: str = ""
    sent: wire.Request | None = None
    """It may have reached the hall, so it is only ever sent again under the same id."""
    waiting: tuple[wire.Command, ...] = ()


class Journal:
    """An entry may outlive its answer. That is harmless, because the hall gives the same answer again."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._written: Unanswered | None = None
        self._closed = False
        self._lock = Lock()

    def read(self) -> Unanswered:
        try:
            return msgspec.json.decode(self._path.read_bytes(), type=Unanswered)
        except FileNotFoundError:
            return Unanswered()
        except (OSError, UnicodeError, msgspec.DecodeError) as error:
            log.warning("The journal of requests to the hall cannot be read: %s", error)
            return Unanswered()

    def write(self, unanswered: Unanswered) -> None:
        """A disk that fails does not stop play, because the books are the hall's."""
        with self._lock:
            if not self._closed and unanswered != self._written:
                self._written = unanswered
                try:
                    write_private(self._path, unanswered)
                except OSError as error:
                    log.warning("The journal of requests to the hall cannot be written: %s", error.strerror)

    def close(self) -> None:
        """Ignore later writes, which a thread that is still in a call could make after another link has begun."""
        with self._lock:
            self._closed = True
