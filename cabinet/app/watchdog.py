"""Tells systemd that frames are still being made, so that it can restart a cabinet that hangs."""

import logging
import math
import os
import socket
from collections.abc import Mapping

BEAT_MS = 1000

log = logging.getLogger(__name__)


class Watchdog:
    """Does nothing unless systemd started the program with `Type=notify`."""

    def __init__(self, environment: Mapping[str, str] = os.environ) -> None:
        address = environment.get("NOTIFY_SOCKET", "") if hasattr(socket, "AF_UNIX") else ""
        # An at sign stands for the NUL that begins a name in Linux's abstract namespace.
        self._address = f"\0{address[1:]}" if address.startswith("@") else address
        self._silent_ms = math.inf
        self._failing = False

    def beat(self, real_ms: float) -> None:
        """Call it after each frame."""
        self._silent_ms += real_ms
        if self._address and self._silent_ms >= BEAT_MS:
            self._silent_ms = 0.0
            self._send(b"READY=1\nWATCHDOG=1")

    def _send(self, message: bytes) -> None:
        try:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
                sender.setblocking(False)
                sender.sendto(message, self._address)
        except OSError as error:
            if not self._failing:
                log.warning("The watchdog cannot be reached: %s", error)
            self._failing = True
        else:
            self._failing = False
