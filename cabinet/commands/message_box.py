"""Shows a failure to somebody who started the cabinet with no terminal.

The box has a process of its own, so that whatever started the cabinet gets its exit status without waiting.
"""

import getpass
import os
import stat
import subprocess
import sys
import tempfile
import textwrap
from contextlib import suppress
from pathlib import Path

from cabinet.app.watchdog import Watchdog
from cabinet.tools.launchers.program import program

TITLE = "Fairground cannot run"
LINE_LENGTH = 80
"""SDL does not wrap the text on X11."""
STANDARD_ERROR = 2


def show_if_unseen(message: str) -> None:
    """Nobody is there to close a box on a kiosk that is being restarted, or in a run with no screen."""
    if _errors_are_read() or Watchdog().watched or os.environ.get("SDL_VIDEODRIVER") in ("offscreen", "dummy"):
        return
    *python, _ = program(console=False)
    nowhere = subprocess.DEVNULL
    with suppress(OSError, ValueError):
        subprocess.Popen(
            [*python, __name__, message], stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True
        )


def _errors_are_read() -> bool:
    """A person reads a terminal, and a program reads a pipe. A desktop sends errors to a log, or nowhere."""
    if sys.__stderr__ is None:
        return False
    return any(map(os.isatty, range(STANDARD_ERROR + 1))) or stat.S_ISFIFO(os.fstat(STANDARD_ERROR).st_mode)


def _show(message: str) -> None:
    import pygame
    from filelock import FileLock, Timeout

    text = "\n".join(textwrap.fill(line, LINE_LENGTH, break_on_hyphens=False) for line in message.splitlines())
    # A script that keeps trying would otherwise fill the screen with boxes.
    one_box = FileLock(Path(tempfile.gettempdir()) / f"fairground-{getpass.getuser()}-message.lock", blocking=False)
    with suppress(Timeout), one_box:
        pygame.display.message_box(TITLE, text, message_type="error")


if __name__ == "__main__":
    _show(sys.argv[1])
