"""What the system says of this process. Each is None where there is no /proc."""

import mmap
import os
import time
from pathlib import Path

PROCESS = Path("/proc/self")
CACHE_WRITER = ":disk$"
START_FIELD = 19
"""In `stat`, counted from the field after the program's name."""


def age_ms() -> float | None:
    """Since the system started it, so the interpreter's own start counts. Good to a hundredth of a second."""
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
    """The driver's and SDL's too, less the few that Mesa starts, at any time, to write its cache."""
    if not PROCESS.exists():
        return None
    return sum(CACHE_WRITER not in name.read_text() for name in PROCESS.glob("task/*/comm"))
