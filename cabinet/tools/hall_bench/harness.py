"""Starts a throwaway hall with the real `serve`, loads it, and checks its books afterwards."""

import asyncio
import re
import secrets
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from typing import Any

from sqlalchemy import make_url

from cabinet.contract.errors import CannotRun
from cabinet.contract.game import find_games
from cabinet.hall import pairing
from cabinet.house.hall_database import HALL_NAME, open_hall, open_server
from cabinet.house.schema import MS_PER_SECOND
from cabinet.house.sql import transaction
from cabinet.reports.books import read_books
from cabinet.tools.hall_bench.load import HOST, run_load
from cabinet.tools.hall_bench.scripts import record_scripts

SEED = 1
START_SECONDS = 60
PGBENCH_SCALE, PGBENCH_CLIENTS, PGBENCH_THREADS, PGBENCH_SECONDS = 10, 8, 2, 30


def measure(
    data_dir: Path, server_url: str | None, workers: int, cabinets: int, seconds: float, *, paced: bool
) -> dict[str, Any]:
    """The books are kept under `data_dir`, because the system's temporary folder may not be on a disk."""
    games = find_games()
    data_dir.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="hall-bench-", dir=data_dir)))
        url = stack.enter_context(_scratch_database(server_url)) if server_url else None
        codes = add_cabinets(url or folder / HALL_NAME, [f"Cabinet {number}" for number in range(cabinets)])
        scripts = record_scripts(games, Random(SEED))
        with serving(folder, url, workers) as (port, pids):
            measured = asyncio.run(run_load(port, codes, scripts, seconds, paced=paced))
            peaks = [peak for pid in pids if (peak := _peak_megabytes(pid))]
        with open_hall(url or folder / HALL_NAME) as books:
            totals = read_books(books, games)
        pgbench_rate = _pgbench_rate(url, seconds) if url and not paced else None
    if len(measured.seconds) < 2:
        raise CannotRun("Too few requests were made to measure. Give more --seconds or --cabinets.")
    rate = len(measured.seconds) / seconds
    percentiles = statistics.quantiles(measured.seconds, n=100, method="inclusive")
    return {
        "database": "postgresql" if url else "sqlite",
        "workers": workers,
        "cabinets": cabinets,
        "seconds": seconds,
        "pace": "people" if paced else "flat out",
        "requests": len(measured.seconds),
        "declined": measured.counts["declined"],
        "sent_again": measured.counts["sent_again"],
        "plays": totals.plays,
        "requests_per_second": round(rate, 1),
        "p50_ms": round(percentiles[49] * MS_PER_SECOND, 1),
        "p99_ms": round(percentiles[98] * MS_PER_SECOND, 1),
        "slowest_ms": round(max(measured.seconds) * MS_PER_SECOND, 1),
        "worker_peak_mb": max(peaks, default=None),
        "pgbench_per_second": pgbench_rate and round(pgbench_rate, 1),
        "share_of_pgbench": pgbench_rate and round(rate / pgbench_rate, 3),
        "balanced": totals.balanced,
    }


@contextmanager
def _scratch_database(server_url: str) -> Iterator[str]:
    """Make a new database beside the one that is named, so that no hall's books are touched."""
    name = f"fairground_bench_{secrets.token_hex(4)}"
    with open_server(server_url) as server:
        server.exec_driver_sql(f"CREATE DATABASE {name}")
        try:
            yield make_url(server_url).set(drivername="postgresql", database=name).render_as_string(hide_password=False)
        finally:
            server.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


def add_cabinets(place: Path | str, names: Iterable[str]) -> list[str]:
    """Return their pairing codes."""
    with open_hall(place, to_write=True) as books, transaction(books):
        return [pairing.add(books, name, int(time.time() * MS_PER_SECOND)).code for name in names]


@contextmanager
def serving(folder: Path, url: str | None, workers: int, port: int = 0) -> Iterator[tuple[int, list[int]]]:
    """Yield the port, which is any free one by default, and the workers' process ids."""
    command = [sys.executable, "-m", "cabinet", "--data-dir", str(folder), "serve", "--listen", f"{HOST}:{port}"]
    command += ["--workers", str(workers), *(["--database", url] if url else [])]
    log = folder / "output.txt"
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as server:
        try:
            deadline = time.monotonic() + START_SECONDS
            while len(pids := re.findall(r"\[(\d+)\] The worker is ready", text := log.read_text("utf-8"))) < workers:
                if server.poll() is not None or time.monotonic() > deadline:
                    raise CannotRun(f"The hall did not start.\n{text}")
                time.sleep(0.1)
            time.sleep(0.5)  # A worker listens just after it logs that it is ready.
            yield int(re.findall(rf"{HOST}:(\d+)", text)[0]), [int(pid) for pid in pids]
        finally:
            server.terminate()


def _peak_megabytes(pid: int) -> float | None:
    """Returns None on a system with no /proc."""
    status = Path(f"/proc/{pid}/status")
    return round(int(re.findall(r"VmHWM:\s*(\d+)", status.read_text())[0]) / 1024, 1) if status.exists() else None


def _pgbench_rate(url: str, seconds: float) -> float | None:
    """Run pgbench's own TPC-B-like transaction. Returns None if pgbench is not installed."""
    if not shutil.which("pgbench"):
        return None
    duration = max(1, min(int(seconds), PGBENCH_SECONDS))
    runs = (f"-i -q -s {PGBENCH_SCALE}", f"-c {PGBENCH_CLIENTS} -j {PGBENCH_THREADS} -T {duration}")
    for flags in runs:
        done = subprocess.run(["pgbench", *flags.split(), url], capture_output=True, text=True, check=False)
        if done.returncode:
            raise CannotRun(f"pgbench failed.\n{done.stderr}")
    return float(re.findall(r"tps = ([\d.]+)", done.stdout)[0])
