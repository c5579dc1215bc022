"""Whether a kiosk is open: by its hours, unless staff have opened or closed it by hand."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec

from cabinet.settings.file import replace_file
from cabinet.settings.schema import ShowSettings

log = logging.getLogger(__name__)


class Override(msgspec.Struct, frozen=True):
    is_open: bool
    until: int | None
    hours: str
    """It lapses if the hours are changed from these."""


class Schedule:
    def __init__(self, file: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        """What staff chose is kept in `file`, so that a power cut does not undo it."""
        self.clock = clock
        self._file = file
        self._override: Override | None = None
        with suppress(OSError, msgspec.DecodeError):
            if file and file.is_file():
                self._override = msgspec.json.decode(file.read_bytes(), type=Override | None)

    def is_open(self, show: ShowSettings) -> bool:
        override, now = self._override, self.clock()
        if override and override.hours == show.hours and (override.until is None or now < override.until):
            return override.is_open
        return (hours := show.opening_hours) is None or hours.is_open(now)

    def next_change(self, show: ShowSettings) -> int | None:
        """Return the moment at which it will next close or open by itself."""
        if (hours := show.opening_hours) is None:
            return None
        return hours.next_closing(self.clock()) if self.is_open(show) else hours.next_opening(self.clock())

    def set_by_hand(self, show: ShowSettings, *, is_open: bool) -> None:
        """It then stays open until the next closing time, or closed until the next opening time."""
        self._override = Override(is_open, None, show.hours)
        self._override = Override(is_open, self.next_change(show), show.hours)
        log.info("The cabinet was %s by hand.", "opened" if is_open else "closed")
        try:
            if self._file:
                replace_file(self._file, msgspec.json.encode(self._override))
        except OSError as error:
            log.warning("Could not save that the cabinet was opened or closed by hand: %s", error)
