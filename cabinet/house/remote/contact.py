"""Times the calls to a hall: how long it has been silent, when to try again, and when to send a status."""

import logging
from collections.abc import Callable

from cabinet.house import wire

FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 0.1, 2.0
SILENT_SECONDS = 1.5
"""The hall counts as silent once a call has gone unanswered for this long."""
STATUSES_AN_OUTAGE = 3
"""Even a hall with a short limit on outages is sent this many statuses within it."""

log = logging.getLogger(__name__)


class Contact:
    """The link's thread changes it, and any thread may read it."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.outage_seconds: float = wire.OUTAGE_SECONDS
        self.trouble = ""
        """Why the last call got no answer."""
        self._clock = clock
        self._heard_at = self._status_due_at = self._retry_at = clock()
        self._asked_at: float | None = None
        self._retry_seconds = 0.0

    @property
    def silent(self) -> bool:
        asked_at = self._asked_at
        return asked_at is not None and self._clock() - asked_at >= SILENT_SECONDS

    @property
    def seconds_left(self) -> float:
        """How much longer the hall keeps an open play, if it hears nothing more."""
        return max(0.0, self._heard_at + self.outage_seconds - self._clock())

    @property
    def seconds_to_retry(self) -> float:
        return self._retry_at - self._clock()

    @property
    def seconds_to_status(self) -> float:
        """After a call that got no answer, a status is due at once, to learn when the hall is back."""
        return 0.0 if self.trouble else self._status_due_at - self._clock()

    def want_status(self) -> None:
        self._status_due_at = self._clock()

    def note_call(self) -> None:
        if self._asked_at is None:
            self._asked_at = self._clock()

    def note_answer(self, *, recorded: bool = True) -> None:
        """Only a call that the hall has `recorded` keeps an open play alive. It records no reads."""
        if self.trouble:
            log.info("The hall is answering again.")
        self._asked_at, self._retry_seconds, self.trouble = None, 0.0, ""
        if recorded:
            self._heard_at = self._clock()
            self._status_due_at = self._heard_at + min(wire.STATUS_SECONDS, self.outage_seconds / STATUSES_AN_OUTAGE)

    def note_silence(self, cause: str) -> None:
        if cause != self.trouble:
            log.warning("%s", cause)
        self.trouble = cause
        self._retry_seconds = min(max(2 * self._retry_seconds, FIRST_RETRY_SECONDS), LONGEST_RETRY_SECONDS)
        self._retry_at = self._clock() + self._retry_seconds
