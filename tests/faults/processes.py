"""The processes that the run starts, kills and starts again."""

import multiprocessing
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from cabinet.commands import main
from cabinet.contract.errors import CannotRun
from cabinet.house.hall_database import open_server
from tests.faults.network import HOST

# Each process is forked from one that has done the importing, so that hundreds of starts take little time.
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["tests.faults.preloaded", __name__])


def wait_until(holds, what, seconds=90):
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)


def free_port():
    with socket.create_server((HOST, 0)) as trial:
        return trial.getsockname()[1]


def run_logged(log, target, arguments):
    with log.open("a") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    raise SystemExit(target(*arguments))


class Child:
    def __init__(self, kind, log, target, *arguments):
        self.kind, self.log, self._call = kind, log, (log, target, arguments)
        self.process = None

    @property
    def running(self):
        return self.process is not None and self.process.is_alive()

    def start(self):
        self.process = FORKS.Process(target=run_logged, args=self._call)
        self.process.start()

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.join()


def worker(folder, port, *flags):
    arguments = ["--data-dir", str(folder), "serve", "--listen", f"{HOST}:{port}", *flags]
    return Child("worker", folder / f"worker-{port}.log", main, arguments)


class Postgres:
    """A server of the run's own, which listens only on a socket in a private folder."""

    kind = "database"

    def __init__(self, log):
        programs = max(Path("/usr/lib/postgresql").glob("*/bin"), default=None) or Path(shutil.which("initdb")).parent
        self._folder, self.log, self.process = Path(tempfile.mkdtemp()), log, None
        self._as_owner = {"cwd": self._folder, "user": "postgres" if os.geteuid() == 0 else None}
        shutil.chown(self._folder, self._as_owner["user"] or os.geteuid())  # PostgreSQL refuses to run as root.
        create = [programs / "initdb", "-D", "data", "-U", "fairground", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run(create, check=True, stdout=subprocess.DEVNULL, **self._as_owner)
        # A process that dies loses nothing that it has handed to the system, so syncing would only slow the run.
        self._command = [programs / "postgres", "-D", "data", "-k", self._folder, "-h", "", "-F"]
        self.url = f"postgresql://fairground@/postgres?host={self._folder}"

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(self._command, stderr=log, **self._as_owner)

    def answers(self):
        try:
            with open_server(self.url):
                return True
        except CannotRun:
            return False

    def kill(self):
        """SIGQUIT ends all of the server's processes at once, and the next start recovers as from a crash."""
        if self.running:
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait()

    def remove(self):
        self.kill()
        shutil.rmtree(self._folder)
