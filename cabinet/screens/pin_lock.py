"""The wait after a wrong PIN. It runs on real time, and continues if the keypad or the cabinet is closed."""

import logging
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from cabinet.settings.file import replace_file

log = logging.getLogger(__name__)

FIRST_WAIT_MS = 2000.0
LONGEST_WAIT_MS = 300_000.0
"""The wait is capped, so that a child who mashes the buttons cannot lock the exhibitor out."""
STAFF_FORGIVES_EVERY_MS = 3_600_000.0
"""The staff PIN seldom ends the doubling, or a volunteer could use it between guesses at the operator's."""

Wait = Annotated[float, msgspec.Meta(ge=0, le=LONGEST_WAIT_MS)]


class PinLock:
    def __init__(self, file: Path | None = None) -> None:
        """A wait that a restart cut short begins again in full, because the machine's date cannot be trusted."""
        self.now_ms = 0.0
        """The real time that has passed, which the operator's menu also uses as its clock."""
        self.wait_ms = self._last_wait_ms = 0.0
        self._forgiven_at_ms = 0.0
        self._file = file
        with suppress(OSError, msgspec.DecodeError):
            if file and file.is_file():
                self.wait_ms, self._last_wait_ms = msgspec.json.decode(file.read_bytes(), type=tuple[Wait, Wait])

    def advance(self, real_ms: float) -> None:
        self.now_ms += real_ms
        if self.wait_ms:
            self.wait_ms = max(0.0, self.wait_ms - real_ms)
            if not self.wait_ms:
                self._save()

    def opens(self, tried: str, pin: str, *, staff: bool = False) -> bool:
        """Each wrong try doubles the wait, during which even the right PIN is refused."""
        if self.wait_ms:
            return False
        if tried != pin:
            self.wait_ms = min(2 * self._last_wait_ms or FIRST_WAIT_MS, LONGEST_WAIT_MS)
            log.warning("A wrong PIN was entered. The keypad is locked for %d seconds.", self.wait_ms // 1000)
        elif staff:
            if self.now_ms - self._forgiven_at_ms < STAFF_FORGIVES_EVERY_MS:
                return True
            self._forgiven_at_ms = self.now_ms
        self._last_wait_ms = self.wait_ms
        self._save()
        return tried == pin

    def _save(self) -> None:
        try:
            if self._file:
                replace_file(self._file, msgspec.json.encode((self.wait_ms, self._last_wait_ms)))
        except OSError as error:
            log.warning("Could not save the wait after a wrong PIN: %s", error)
