"""The command line that starts this install."""

import shlex
import subprocess
import sys
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from cabinet.contract.errors import CannotRun

UNWRITABLE_CATEGORIES = ("Cc", "Cs")
"""These are Unicode's names for control characters, and for the bytes of a file name that are not UTF-8."""


def program(*, console: bool) -> list[str]:
    """On Windows, `console` chooses between python.exe, which opens a console window, and pythonw.exe."""
    python = Path(sys.executable)
    if sys.platform == "win32":
        python = python.with_name("python.exe" if console else "pythonw.exe")
    # Either flag keeps files in the working folder from being imported. A bundle also ignores other Pythons' settings.
    return [str(python), "-I" if sys.flags.isolated else "-P", "-m", "cabinet"]


def check_launchable(flags: Sequence[str]) -> None:
    """Refuses an install that a launcher could not start, so that nobody finds out only at the next boot."""
    command = program(console=True)
    for word in (*command, *flags):
        if any(unicodedata.category(character) in UNWRITABLE_CATEGORIES for character in word):
            raise CannotRun(f"{word!a} has a control character or a byte that is not UTF-8. Rename it.")
    if subprocess.run([*command, "--version"], capture_output=True, check=False).returncode:
        raise CannotRun(f"Fairground is not installed in {command[0]}. Install it as the README says, and try again.")


def as_typed(command: Sequence[str]) -> str:
    return subprocess.list2cmdline(command) if sys.platform == "win32" else shlex.join(command)
