"""Reads this process's statistics. Each function returns None on a system with no /proc."""

import mmap
import os
import time
from pathlib import Path

PROCESS = Path("/proc/self")
CACHE_WRITER = ":disk$"
"""This text is in the names of the threads that write Mesa's shader cache."""
START_FIELD = 19
"""This is the start time's index in `stat`, counted from the field after the program's name."""


def age_ms() -> float | None:
    """Includes the interpreter's own start-up, and is accurate to 10 ms."""
    if not (stat := PROCESS / "stat").exists():
        return None
    ticks = int(stat.read_text().rpartition(")")[2].split()[START_FIELD])
    return 1000 * (time.clock_gettime(time.CLOCK_BOOTTIME) - ticks / os.sysconf("SC_CLK_TCK"))


def resident_megabytes() -> float | None:
    statm = PROCESS / "statm"
    return round(int(statm.read_text().split()[1]) * mmap.PAGESIZE / 2**20, 1) if statm.exists() else None


def open_files() -> int | None:
    return len(list((PROCESS / "fd").iterdir())) if PROCESS.exists() else None


def threads() -> int | None:
    """Counts native threads too, except those that Mesa starts at unpredictable times to write its cache."""
    if not PROCESS.exists():
        return None
    return sum(CACHE_WRITER not in name.read_text() for name in PROCESS.glob("task/*/comm"))
