"""Upgrades a ledger again and again, and kills each attempt at a later step. Waits for a line between attempts."""

import itertools
import os
import signal
import sys
from pathlib import Path

from cabinet.house import migration
from cabinet.house.database import LEDGER_NAME, connect_to_write


def upgrade(folder, fatal_step):
    def step(_):
        if next(steps) == fatal_step:
            os.kill(os.getpid(), signal.SIGKILL)

    steps = itertools.count()
    migration.PAGES_PER_STEP = migration.ROWS_PER_STEP = 500
    connect_to_write(folder / LEDGER_NAME, step).close()


if __name__ == "__main__":
    for fatal_step in itertools.count(0, int(sys.argv[2])):
        if not (child := os.fork()):
            upgrade(Path(sys.argv[1]), fatal_step)
            os._exit(0)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        print(status, flush=True)
        if status != -signal.SIGKILL or not sys.stdin.readline():
            break
