"""The log file and the stop signals of a command that runs until it is told to stop."""

import logging
import signal
import stat
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

LOG_BYTES, OLD_LOGS = 1_000_000, 3


def start_log(file: Path) -> None:
    # On a disk that takes no writes, warnings go to standard error instead.
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(file, maxBytes=LOG_BYTES, backupCount=OLD_LOGS, encoding="utf-8")
        logging.basicConfig(level=logging.INFO, handlers=[handler], format="%(asctime)s %(levelname)s %(message)s")
        file.parent.chmod(stat.S_IRWXU)


def on_stop_signal(handler: Callable[[], None]) -> None:
    for request in (signal.SIGINT, signal.SIGTERM):
        signal.signal(request, lambda *_: handler())
