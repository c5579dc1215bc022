"""Tells whatever started the kiosk that frames are still being made, so that it can restart one that freezes."""

import logging
import math
import os
import socket
import sys
from collections.abc import Mapping

BEAT_MS = 1000
FROZEN_SECONDS, RESTART_SECONDS = 30, 2
LONGEST_START_SECONDS = 600
"""There is no heartbeat before the first frame, and upgrading a large ledger can take minutes."""
LONGEST_STOP_SECONDS = 20
SUPERVISED = "FAIRGROUND_SUPERVISED"
"""`fairground autostart run` sets this variable, and then expects the heartbeat on standard output."""
HEARTBEAT = "WATCHDOG=1"

log = logging.getLogger(__name__)


class Watchdog:
    """Does nothing unless `fairground autostart run` started the program, or systemd did with `Type=notify`."""

    def __init__(self, environment: Mapping[str, str] = os.environ) -> None:
        address = environment.get("NOTIFY_SOCKET", "") if hasattr(socket, "AF_UNIX") else ""
        # An at sign stands for the NUL that begins a name in Linux's abstract namespace.
        self._address = f"\0{address[1:]}" if address.startswith("@") else address
        self._supervised = SUPERVISED in environment
        self._silent_ms = math.inf
        self._failing = False

    @property
    def watched(self) -> bool:
        return self._supervised or bool(self._address)

    def beat(self, real_ms: float) -> None:
        """Call it after each frame."""
        self._silent_ms += real_ms
        if not self.watched or self._silent_ms < BEAT_MS:
            return
        self._silent_ms = 0.0
        try:
            self._send()
        except OSError as error:
            if not self._failing:
                log.warning("The watchdog cannot be reached: %s", error)
            self._failing = True
        else:
            self._failing = False

    def _send(self) -> None:
        if self._supervised:
            os.write(sys.stdout.fileno(), f"{HEARTBEAT}\n".encode())
        else:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
                sender.setblocking(False)
                sender.sendto(f"READY=1\n{HEARTBEAT}".encode(), self._address)
