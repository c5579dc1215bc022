"""Each bundle, unpacked as an exhibitor would unpack it. The Windows one runs under Wine."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from bundling.platforms import CHECKOUT, LINUX, WINDOWS
from bundling.wine import ENVIRONMENT
from tests.support.x_server import running, wait_for, x_server

PATIENCE_SECONDS = 300
STREAMS = ("stdin", "stdout", "stderr")
NOWHERE = dict.fromkeys(STREAMS, subprocess.DEVNULL)


class Bundle:
    """Its programs get no environment variables but the display, a home, and what Wine itself needs."""

    def __init__(self, platform, folder, home, display):
        self.folder, self.is_windows = folder, platform is WINDOWS
        self.python = platform.interpreter
        self.console = "fairground.exe" if self.is_windows else "fairground"
        self.double_click = "Play Fairground.exe" if self.is_windows else "fairground"
        self.environment = {"HOME": str(home), "DISPLAY": display} | (ENVIRONMENT if self.is_windows else {})
        self._home = home

    @contextmanager
    def start(self, program, *arguments, environment=None, **options):
        command = [*([shutil.which("wine")] if self.is_windows else []), self.folder / program, *map(str, arguments)]
        variables = self.environment | (environment or {})
        options = NOWHERE | options
        with subprocess.Popen(command, env=variables, cwd=self._home, encoding="utf-8", **options) as process:
            try:
                yield process
            finally:
                process.kill()

    def run(self, program, *arguments, status=0, given="", **options):
        pipes = dict.fromkeys(STREAMS, subprocess.PIPE)
        with self.start(program, *arguments, **pipes, **options) as process:
            output, errors = process.communicate(given, PATIENCE_SECONDS)
        assert status is None or process.returncode == status, output + errors
        return output + errors if status else output

    def fairground(self, data, *arguments, **options):
        return self.run(self.console, "--data-dir", data, *arguments, **options)

    def report(self, data, command):
        return json.loads(self.fairground(data, command, "--json", status=None))

    @contextmanager
    def window(self, data, *flags):
        """The program is killed at the end, as by a power cut."""
        log = data / "logs" / "fairground.log"
        log.unlink(missing_ok=True)
        with self.start(self.double_click, "--data-dir", data, "--size", "320x240", *flags) as process:
            wait_for(lambda: process.poll() is not None or (log.exists() and b"Ready" in log.read_bytes()))
            assert process.poll() is None
            self.xdotool("search", "--sync", "--onlyvisible", "--class", ".", "windowfocus", "--sync")
            yield process
        assert b"Traceback" not in log.read_bytes()

    def open_from_desktop(self, *arguments):
        """Returns the exit status. Like Explorer, Wine's `start` gives the program no streams at all."""
        desktop = ["wine", "start", "/wait", "/unix"] if self.is_windows else []
        command = [*desktop, self.folder / self.double_click, *arguments]
        return subprocess.run(command, env=self.environment, timeout=PATIENCE_SECONDS, **NOWHERE).returncode

    @contextmanager
    def logged_in(self):
        """Starts what the desktop would start at login, and stops it at the end."""
        login = ["wineboot"] if self.is_windows else ["sh", self._home / ".config" / "fairground" / "autostart.sh"]
        with running(*login, env=self.environment, **NOWHERE):
            try:
                yield
            finally:
                if self.is_windows:
                    subprocess.run(["wineserver", "--kill"], env=self.environment, check=True)

    def window_named(self, title):
        """Returns its id once it shows. xdotool cannot search for a name that SDL has stored as UTF-8."""
        command = ["xwininfo", "-name", title]
        facts = subprocess.run(command, env=self.environment, capture_output=True, text=True, check=False).stdout
        return "IsViewable" in facts and re.search(r"0x[0-9a-f]+", facts)[0]

    def xdotool(self, *arguments):
        variables = os.environ | self.environment
        subprocess.run(["xdotool", *arguments], env=variables, check=True, timeout=PATIENCE_SECONDS)


@pytest.fixture(
    scope="session",
    params=[pytest.param(LINUX, marks=pytest.mark.bundle), pytest.param(WINDOWS, marks=pytest.mark.wine)],
    ids=lambda platform: platform.name,
)
def bundle(request, tmp_path_factory):
    (archive,) = (CHECKOUT / "dist").glob(f"fairground-{request.param.name}.*")
    home = tmp_path_factory.mktemp("bundle")
    shutil.unpack_archive(archive, stick := home / "Clé de la fête")
    unpacked = set(stick.rglob("*"))
    with x_server("xwininfo") as display:
        yield Bundle(request.param, stick / "Fairground", home, display)
    assert set(stick.rglob("*")) == unpacked, "The bundle wrote in its own folder, which may be read-only."


@pytest.fixture
def data(tmp_path):
    return tmp_path / "Données du stand"
