"""Restarts a kiosk that crashes or freezes, where systemd is not there to do it."""

import logging
import os
import subprocess
import time
from collections.abc import Sequence
from threading import Thread
from typing import IO

from cabinet.app.watchdog import (
    FROZEN_SECONDS,
    HEARTBEAT,
    LONGEST_START_SECONDS,
    LONGEST_STOP_SECONDS,
    RESTART_SECONDS,
    SUPERVISED,
)

LONGEST_RESTART_SECONDS = 30

log = logging.getLogger(__name__)


class Supervisor:
    """It counts ticks rather than reading a clock, so that a machine that has slept is not taken for frozen."""

    def __init__(self, command: Sequence[str], tick_seconds: float = 1) -> None:
        self._command = command
        self._tick_seconds = tick_seconds
        self._stopping = False

    def stop(self) -> None:
        """A signal handler may call it."""
        self._stopping = True

    def run(self) -> None:
        """Returns when the operator quits, or after `stop`."""
        delay = RESTART_SECONDS
        while not self._stopping:
            try:
                child = _Child(self._command)
            except OSError as error:
                log.error("The kiosk cannot be started: %s", error)
                came_up = False
            else:
                status = self._watch(child)
                if status == 0 or self._stopping:
                    return
                log.error("The kiosk ended with status %d, and will be started again.", status)
                came_up = child.came_up
            delay = RESTART_SECONDS if came_up else min(2 * delay, LONGEST_RESTART_SECONDS)
            for _ in range(delay):
                if not self._stopping:
                    time.sleep(self._tick_seconds)

    def _watch(self, child: "_Child") -> int:
        process = child.process
        while process.poll() is None and not self._stopping:
            time.sleep(self._tick_seconds)
            child.silent_ticks += 1
            if child.silent_ticks > (FROZEN_SECONDS if child.came_up else LONGEST_START_SECONDS):
                log.error("The kiosk has frozen.")
                process.kill()
                return process.wait()
        process.terminate()
        try:
            return process.wait(LONGEST_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            return process.wait()


class _Child:
    """One run of the kiosk. Its output is logged, apart from the heartbeats."""

    def __init__(self, command: Sequence[str]) -> None:
        self.came_up = False
        self.silent_ticks = 0
        self.process = subprocess.Popen(
            command,
            env=os.environ | {SUPERVISED: "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        Thread(target=self._listen, args=[self.process.stdout], daemon=True).start()

    def _listen(self, output: IO[str]) -> None:
        with output:
            for line in output:
                if HEARTBEAT in line:
                    self.came_up, self.silent_ticks = True, 0
                else:
                    log.info("%s", line.rstrip())
