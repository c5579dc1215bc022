"""Times the house with a million plays stored and with none, the upgrade of as many, and `verify` on 100,000 receipts.

python -m tests.cabinet.house.measure EMPTY_FOLDER
"""

import os
import sqlite3
import statistics
import subprocess
import sys
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from random import Random

from cabinet.house.backups import Backups
from cabinet.house.database import connect_to_write
from cabinet.house.notices import Notices
from cabinet.house.opening import open_house
from tests.cabinet.house.helpers import RULES, accepted, careless_answers, climb, seeded_secrets, version_1_folder

REAL_PLAYS = 1000
STORED_PLAYS = 1_000_000
RECEIPTS = 100_000
VERSION_1_PLAYS = 4
STARTS = 15
MS_A_PLAY = 30_000
TIMES = ("started_at", "last_bet_at", "ended_at", "set_at")


def fill(folder):
    """Real plays of all three games, then copies of their rows under later nonces and visits."""
    with closing(open_house(folder, RULES, secrets=seeded_secrets())) as house:
        next(None for answer, _ in careless_answers(house, Random(1)) if answer.promise.nonce == REAL_PLAYS)
    with (folder / "receipts.jsonl").open("w") as receipts:
        lines = fairground(folder, "history", "--json", stdout=subprocess.PIPE).stdout.read().splitlines()[1:-1]
        receipts.writelines([f"{line.rstrip(',')}\n" for line in lines] * (RECEIPTS // REAL_PLAYS))
    with closing(sqlite3.connect(folder / "ledger.sqlite3")) as database, database:
        changed = {name: f"{name} + :shift" for name in ("play", "nonce", "visit", "opened_at")}
        changed |= {"uid": "lower(hex(randomblob(16)))", "commitment": "lower(hex(randomblob(32)))"}
        multiply(database, ("visits", "plays", "accounts", "scores"), changed, REAL_PLAYS)
        database.execute("UPDATE cabinets SET next_nonce = ?", (STORED_PLAYS + 1,))


def multiply(database, tables, changed, step):
    changed = changed | {name: f"coalesce({name}, 0) - :shift * {MS_A_PLAY}" for name in TIMES}
    for table in tables:
        columns = [name for (name,) in database.execute("SELECT name FROM pragma_table_info(?)", (table,))]
        database.execute(f"CREATE TEMP TABLE real_{table} AS SELECT * FROM {table}")
        copy = f"INSERT INTO {table} SELECT {', '.join(changed.get(name, name) for name in columns)} FROM real_{table}"
        database.executemany(copy, ({"shift": shift} for shift in range(step, STORED_PLAYS, step)))


def time_upgrade(folder):
    with closing(sqlite3.connect(version_1_folder(folder) / "ledger.sqlite3")) as database, database:
        changed = {name: f"{name} + :shift" for name in ("nonce", "visit")} | {
            "commitment": "lower(hex(randomblob(32)))"
        }
        multiply(database, ("visits", "plays", "actions", "accounts", "scores"), changed, VERSION_1_PLAYS)
        database.execute("UPDATE next_seal SET nonce = ?", (STORED_PLAYS + 1,))
    began, used = time.perf_counter(), time.process_time()
    connect_to_write(folder / "ledger.sqlite3").close()
    print(f"upgrade: {time.perf_counter() - began:.0f} s ({time.process_time() - used:.0f} s of processor)")


def back_up(folder):
    """As the cabinet would have done along the way."""
    began, backups = time.perf_counter(), Backups(folder, time.time, {}, Notices())
    backups.begin(STORED_PLAYS + 1)
    backups.finish()
    print(f"backup: {time.perf_counter() - began:.1f} s")


def fairground(folder, *arguments, stdout=subprocess.DEVNULL):
    command = [sys.executable, "-m", "cabinet", *arguments, "--data-dir", folder]
    return subprocess.Popen(command, stdout=stdout, text=True)


def time_house(folder):
    laps = []
    for _ in range(STARTS):
        marks = [time.perf_counter()]
        with closing(open_house(folder, RULES)) as house:
            house.wait(10)
            marks.append(time.perf_counter())
            accepted(house.open("tower", [climb(1)]))
            marks.append(time.perf_counter())
            house.play_before(house.next_promise.nonce).result()
            marks.append(time.perf_counter())
            house.records.tables().result()
            house.records.period().result()
            marks.append(time.perf_counter())
        laps.append([1000 * (end - start) for start, end in pairwise(marks)])
    start, stake, browse, records = map(statistics.median, zip(*laps, strict=True))
    print(
        f"{folder.name}: start {start:.1f} ms, stake {stake:.1f} ms, receipt {browse:.1f} ms, tables {records:.1f} ms"
    )


def time_command(folder, *arguments):
    began = time.perf_counter()
    _, status, used = os.wait4(fairground(folder, *arguments).pid, 0)
    taken = f"{time.perf_counter() - began:.1f} s ({used.ru_utime + used.ru_stime:.1f} s of processor)"
    print(*arguments, f": status {status}, {taken}, {used.ru_maxrss // 1024} MB")


if __name__ == "__main__":
    empty, full = Path(sys.argv[1]) / "empty", Path(sys.argv[1]) / "million"
    fill(full)
    back_up(full)
    print(f"{(full / 'ledger.sqlite3').stat().st_size // 10**6} MB of ledger")
    time_house(empty)
    time_house(full)
    time_command(full, "history", "--last", "10")
    time_command(full, "history", "--json")
    time_command(full, "audit")
    time_command(full, "report", "--out", full / "report.html")
    time_command(full, "scores", "--json")
    time_command(full, "verify", full / "receipts.jsonl")
    time_upgrade(Path(sys.argv[1]) / "version-1")
