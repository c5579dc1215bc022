"""Waits for the one drand round that a play names, and never for long."""

import logging
import math
import threading
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass

from cabinet.house.drand import PERIOD_SECONDS, Block, due_at, round_after
from cabinet.house.relay import Relay, RelayError

RETRIES = 5
FAILURE_MEMORY_SECONDS = 5

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Timeouts:
    """In seconds."""

    between_tries: float = 0.4
    one_try: float = 1.5
    after_due: float = 2.5


class Beacon:
    def __init__(self, url: str, clock: Callable[[], float], timeouts: Timeouts | None = None) -> None:
        self._relay = Relay(url)
        self._clock = clock
        self._timeouts = timeouts or Timeouts()
        self._failed_at = -math.inf
        self._stopped: Future[Block | None] = Future()

    def next_round(self) -> int:
        return round_after(self._clock())

    def wait_for(self, number: int) -> Block | None:
        """Blocks until the round is here, or returns None if it is missed."""
        now = self._clock()
        if self._stopped.done() or 0 <= now - self._failed_at < FAILURE_MEMORY_SECONDS:
            return None
        until_due = min(max(due_at(number) - now, 0), PERIOD_SECONDS)
        arrival: Future[Block | None] = Future()
        given_up = threading.Event()
        # A thread that can be left behind, because nothing interrupts a name look-up.
        threading.Thread(
            target=lambda: arrival.set_result(self._fetch(number, until_due, given_up)), name="beacon", daemon=True
        ).start()
        wait([arrival, self._stopped], until_due + self._timeouts.after_due, FIRST_COMPLETED)
        block = arrival.result() if arrival.done() else None
        if block is None:
            given_up.set()
            self._relay.hang_up()
            self._failed_at = self._clock()
            log.warning("drand round %d was missed, so the play is sealed offline", number)
        return block

    def stop(self) -> None:
        """End the present wait, and begin no other. Any thread may call it."""
        if not self._stopped.done():
            self._stopped.set_result(None)

    def _fetch(self, number: int, until_due: float, given_up: threading.Event) -> Block | None:
        for pause in (until_due, *[self._timeouts.between_tries] * RETRIES):
            if given_up.wait(pause):
                break
            try:
                return self._relay.fetch(number, self._timeouts.one_try, given_up)
            except RelayError as error:
                log.info("No drand round %d from the relay: %s", number, error)
        return None
