"""Links the benchmark's cabinet to a throwaway hall, which listens only on this machine."""

import time
from contextlib import ExitStack
from pathlib import Path

from cabinet.contract.errors import CannotRun
from cabinet.house.hall_database import HALL_NAME
from cabinet.house.keeper import RuleBook
from cabinet.house.local import LocalHouse
from cabinet.house.remote.client import pair
from cabinet.house.remote.hall_link import HallLink
from cabinet.house.remote.protocols import LinkState
from cabinet.house.schema import MS_PER_SECOND
from cabinet.tools.hall_bench.harness import add_cabinets, serving
from cabinet.tools.hall_bench.load import HOST

ANSWER_SECONDS, POLL_SECONDS = 30.0, 0.001


class ThrowawayHall:
    """Runs the real `serve` until `resources` is closed. It can be stopped, and started again at the same address."""

    def __init__(self, own: LocalHouse, folder: Path, rules: RuleBook, resources: ExitStack) -> None:
        self.running = False
        self._folder = folder / "hall"
        self._server = resources.enter_context(ExitStack())
        self._port = 0
        self._skipped_seconds = 0.0
        self._folder.mkdir()
        [code] = add_cabinets(self._folder / HALL_NAME, ["Bench"])
        self.start()
        pair(folder, f"{HOST}:{self._port}", code)
        self.link = HallLink(own, folder, rules, clock=lambda: time.monotonic() + self._skipped_seconds)
        resources.callback(self.link.close)

    def start(self) -> None:
        self._port, _ = self._server.enter_context(serving(self._folder, None, workers=1, port=self._port))
        self.running = True

    def stop(self) -> None:
        self._server.close()
        self.running = False

    def keep_pace(self, ms: float) -> None:
        """Call it after each step of a fast clock. It waits for a running hall's answers, and speeds up an outage."""
        connection, deadline = self.link.connection, time.monotonic() + ANSWER_SECONDS
        assert connection
        if not self.running:
            self._skipped_seconds += ms / MS_PER_SECOND
            connection.wake()
        while self.running and (connection.busy or self.link.status.state is not LinkState.CONNECTED):
            if time.monotonic() > deadline:
                raise CannotRun(f"The cabinet has no answer from a hall that is running. {self.link.status.reason}")
            time.sleep(POLL_SECONDS)
