"""Keeps the changes that the hall has yet to answer on disk, so that a crash of the cabinet loses none."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Lock

import msgspec

from cabinet.house import wire
from cabinet.house.remote.link_file import write_private

log = logging.getLogger(__name__)


class Unanswered(msgspec.Struct, frozen=True):
    run: str = ""
    """The id that the cabinet made at its start, under which the requests are numbered."""
    sent: wire.Request | None = None
    """It may have reached the hall, so it is only ever sent again under the same id."""
    waiting: tuple[wire.Command, ...] = ()


class Journal:
    """An entry may outlive its answer. That is harmless, because the hall gives the same answer again."""

    def __init__(self, path: Path, unanswered: Callable[[], Unanswered]) -> None:
        self._path = path
        self._unanswered = unanswered
        self._thread: ThreadPoolExecutor | None = None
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

    def start_thread(self) -> None:
        """The journal has its own thread, because the link's may be waiting for the hall for seconds."""
        self._thread = ThreadPoolExecutor(1, "journal")

    def write_soon(self) -> None:
        if self._thread and not self._closed:
            self._thread.submit(self.write)
        else:
            self.write()

    def write(self) -> None:
        """A disk that fails does not stop play, because the books are the hall's."""
        with self._lock:
            if not self._closed and (unanswered := self._unanswered()) != self._written:
                self._written = unanswered
                try:
                    write_private(self._path, unanswered)
                except OSError as error:
                    log.warning("The journal of requests to the hall cannot be written: %s", error.strerror)

    def close(self) -> None:
        """Write for the last time. Later writes are ignored, because a new link may be using the same file."""
        self.write()
        with self._lock:
            self._closed = True
