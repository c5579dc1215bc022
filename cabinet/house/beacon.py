"""Waits, for a limited time, for the drand round that a play has named."""

import logging
import math
import threading
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from functools import partial

from cabinet.house.drand import PERIOD_SECONDS, Block, RelayError, due_at, round_after
from cabinet.language import marked, tr

RETRIES = 5
FAILURE_MEMORY_SECONDS = 5
MISSES_BEFORE_NOTICE = 3
"""After this many rounds are missed in a row, the operator is told why."""
NO_ANSWER = marked("it did not answer in time. Check the network and this machine's clock")

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Timeouts:
    """The beacon's time limits, in seconds."""

    between_tries: float = 0.4
    one_try: float = 1.5
    after_due: float = 2.5


class Beacon:
    def __init__(
        self,
        url: str,
        clock: Callable[[], float],
        timeouts: Timeouts | None = None,
        notify: Callable[[str], None] = log.warning,
    ) -> None:
        from cabinet.house.relay import Relay  # httpx is slow to import, and the beacon is usually off.

        self._relay = Relay(url)
        self._clock = clock
        self._timeouts = timeouts or Timeouts()
        self._notify = notify
        self._failed_at = -math.inf
        self._misses = 0
        self._cause = NO_ANSWER
        self._stopped: Future[Block | None] = Future()

    def next_round(self) -> int:
        return round_after(self._clock())

    def wait_for(self, number: int) -> Block | None:
        """Wait until the round arrives. Return None if it is missed."""
        now = self._clock()
        if self._stopped.done() or 0 <= now - self._failed_at < FAILURE_MEMORY_SECONDS:
            return None
        until_due = min(max(due_at(number) - now, 0), PERIOD_SECONDS)
        arrival: Future[Block | None] = Future()
        given_up = threading.Event()
        self._cause = NO_ANSWER
        client = self._relay.client(self._timeouts.one_try)
        fetch = partial(self._relay.fetch, client, number)
        # The thread is never joined, because nothing can interrupt a DNS look-up.
        threading.Thread(
            target=lambda: arrival.set_result(self._retry(fetch, until_due, given_up)), name="beacon", daemon=True
        ).start()
        wait([arrival, self._stopped], until_due + self._timeouts.after_due, FIRST_COMPLETED)
        block = arrival.result() if arrival.done() else None
        cause = self._cause  # Closing the client makes a request that is under way fail for another reason.
        given_up.set()
        client.close()
        self._misses = 0 if block else self._misses + 1
        if self._misses == MISSES_BEFORE_NOTICE:
            self._notify(
                marked(
                    "Plays are being sealed offline, because the beacon's server gives no round: {cause}.",
                    cause=lambda: tr(cause),
                )
            )
        if block is None:
            self._failed_at = self._clock()
            log.warning("drand round %d was missed, so the play is sealed offline", number)
        return block

    def stop(self) -> None:
        """End the current wait, and make later ones return at once. Any thread may call it."""
        if not self._stopped.done():
            self._stopped.set_result(None)

    def _retry(self, fetch: Callable[[], Block], until_due: float, given_up: threading.Event) -> Block | None:
        for pause in (until_due, *[self._timeouts.between_tries] * RETRIES):
            if given_up.wait(pause):
                break
            try:
                return fetch()
            except RelayError as error:
                log.info("The drand relay gave no round: %s (%r)", error, error.__cause__)
                if not given_up.is_set():
                    self._cause = error.args[0]
        return None
