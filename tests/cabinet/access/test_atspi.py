"""The real program on a real accessibility bus, read by pyatspi. The bus and the display are the test's own."""

import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from cabinet.contract.money import amount_text, price_text
from tests.support.x_server import x_server

SYSTEM_PYTHON = "/usr/bin/python3"
BUS_LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
TOOLS = ("dbus-daemon", "gdbus", SYSTEM_PYTHON, BUS_LAUNCHER)
BORROWED = ("DISPLAY", "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "AT_SPI_BUS_ADDRESS")
WIDTH, HEIGHT = 640, 360

pytestmark = pytest.mark.window


def equipped():
    return all(map(shutil.which, TOOLS)) and not subprocess.run([SYSTEM_PYTHON, "-c", "import pyatspi"]).returncode


@contextmanager
def running(environment, *command):
    """Runs a process, and stops its children along with it."""
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def run(environment, *command):
    return subprocess.run(command, env=environment, check=True, timeout=60, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture
def desktop():
    if not equipped() and os.environ.get("CI") != "true":
        pytest.skip("needs dbus, gdbus, at-spi2-core and python3-pyatspi")
    # The folder is not under tmp_path, which can be too long for a socket's name.
    with TemporaryDirectory() as runtime, ExitStack() as stack:
        environment = {name: value for name, value in os.environ.items() if name not in BORROWED}
        environment |= {"XDG_RUNTIME_DIR": runtime, "GSETTINGS_BACKEND": "memory"}

        def start(*command):
            return stack.enter_context(running(environment, *command)).stdout

        environment["DISPLAY"] = stack.enter_context(x_server())
        bus = start("dbus-daemon", "--session", "--nofork", "--print-address", f"--address=unix:path={runtime}/bus")
        environment["DBUS_SESSION_BUS_ADDRESS"] = bus.readline().strip()
        start(BUS_LAUNCHER, "--launch-immediately")
        run(environment, "gdbus", "wait", "--session", "org.a11y.Bus")
        switch_on = "org.freedesktop.DBus.Properties.Set", "org.a11y.Status", "IsEnabled", "<true>"
        run(environment, "gdbus", "call", "--session", "-d", "org.a11y.Bus", "-o", "/org/a11y/bus", "-m", *switch_on)
        yield environment


def test_a_screen_reader_reads_a_price_presses_its_button_and_reads_the_result(desktop, tmp_path):
    fairground = sys.executable, "-m", "cabinet", "--data-dir", str(tmp_path)
    unseen_and_unheard = {"SDL_VIDEODRIVER": "x11", "GALLIUM_NOOP": "1", "SDL_AUDIODRIVER": "none"}
    with (
        running(desktop | unseen_and_unheard, *fairground, "--game", "duel", "--size", f"{WIDTH}x{HEIGHT}") as game,
        running(desktop, SYSTEM_PYTHON, Path(__file__).with_name("atspi_reader.py")) as reader,
    ):
        assert reader.stdout.readline() == "found\n"
        run(desktop, "xdotool", "search", "--sync", "--onlyvisible", "--pid", str(game.pid), "windowfocus")
        read = json.loads(reader.stdout.readline())
    assert game.returncode == 0

    (receipt,) = json.loads(run(desktop, *fairground, "history", "--json"))
    (bet,), price = receipt["bets"], price_text(receipt["outcome"]["rounds"][0]["sun"])
    money = f"Your 25 on SUN pays {amount_text(bet['paid'])}" if bet["paid"] else "Your 25 on SUN is lost"
    assert bet["face"] == "sun"
    assert read["offer"].startswith(f"SUN pays {price}")
    assert money in read["result"]
    assert money in read["announced"][-1]
    assert any(f"SUN pays {price}" in words for words in read["announced"])
    left, top, width, height = read["extents"]
    assert 0 < left < left + width < WIDTH / 2
    assert HEIGHT / 2 < top < top + height < HEIGHT
