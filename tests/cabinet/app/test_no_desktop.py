"""The manual's kiosks with no desktop, and the message box that stands in for a terminal."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from PIL import ImageGrab

from tests.support.x_server import PATIENCE_SECONDS, running, wait_for, x_server

pytestmark = pytest.mark.window

FAIRGROUND = (sys.executable, "-m", "cabinet")
SCREEN = (1024, 768)
"""This is the size of the window that cage opens on an X server."""
NOBODY = 65534


def xdotool(display, *arguments):
    environment = os.environ | {"DISPLAY": display}
    subprocess.run(["xdotool", *map(str, arguments)], env=environment, timeout=PATIENCE_SECONDS, check=True)


def windows(display):
    """xdotool cannot search for a name that SDL has stored as UTF-8."""
    tree = subprocess.check_output(["xwininfo", "-display", display, "-root", "-children"], text=True)
    return re.findall(r"^ +(0x[0-9a-f]+) ", tree, flags=re.MULTILINE)


@contextmanager
def bare_x():
    """Gives the display that takes the keys and shows the picture, and the kiosk's own environment."""
    with x_server(size=SCREEN) as display:
        yield display, {"DISPLAY": display}


@contextmanager
def cage():
    """An X server stands in for cage's monitor and keyboard, but the kiosk itself sees only Wayland."""
    with ExitStack() as stack:
        display = stack.enter_context(x_server("cage", "Xwayland", "xwininfo", size=SCREEN))
        runtime = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        account = {}
        if os.getuid() == 0:  # cage is meant for an ordinary user, and refuses root.
            shutil.chown(runtime, NOBODY)
            account = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        environment = {"PATH": os.defpath, "DISPLAY": display, "XDG_RUNTIME_DIR": runtime, "WLR_RENDERER": "pixman"}
        # cage lasts as long as its program, and `cat` ends when its input is closed.
        stack.enter_context(running("cage", "cat", env=environment, stdin=subprocess.PIPE, **account))
        wait_for(lambda: (runtime / "wayland-0").exists() and windows(display))
        yield display, {"XDG_RUNTIME_DIR": str(runtime), "WAYLAND_DISPLAY": "wayland-0"}


def environment_with(variables):
    unseen = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    return {name: value for name, value in os.environ.items() if name not in unseen} | variables


def is_filled(display):
    """Both servers leave a flat colour wherever no window is."""
    picture, (width, height) = ImageGrab.grab(xdisplay=display), SCREEN
    edges = ((0, 0, width, 2), (0, height - 2, width, height), (0, 0, 2, height), (width - 2, 0, width, height))
    return all(len(picture.crop(edge).getcolors(width * height)) > 8 for edge in edges)


@pytest.mark.parametrize("screen", [bare_x, cage])
def test_a_kiosk_fills_the_screen_comes_back_from_a_crash_and_lets_the_operator_quit(screen, tmp_path):
    (tmp_path / "fairground.toml").write_text('[display]\nquality = "low"\nsize = "400x300"')
    log = tmp_path / "logs" / "fairground.log"
    with (
        screen() as (display, variables),
        running(*FAIRGROUND, "autostart", "run", "--data-dir", tmp_path, env=environment_with(variables)) as supervisor,
    ):
        wait_for(lambda: log.exists() and "Ready" in log.read_text())
        kiosk = int(Path(f"/proc/{supervisor.pid}/task/{supervisor.pid}/children").read_text())
        os.kill(kiosk, signal.SIGKILL)
        wait_for(lambda: log.read_text().count("Ready") == 2 and is_filled(display))

        xdotool(display, "keydown", "F2")
        wait_for(lambda: "menu was opened" in log.read_text())
        xdotool(display, "keyup", "F2", "sleep", 2)
        ImageGrab.grab(xdisplay=display).save(tmp_path / "operator.png")
        for key in (*["Down"] * 6, "Right", "Right", "Return", "Up", "Return"):
            xdotool(display, "key", key, "sleep", 1 if key == "Return" else 0.3)
        assert supervisor.wait(PATIENCE_SECONDS) == 0


def test_a_failure_that_nobody_would_read_opens_one_box_and_holds_nothing_up(tmp_path):
    (tmp_path / "fairground.toml").write_text("[sound]\nmaster = 300")
    with x_server("xwininfo", size=SCREEN) as display:

        def fail(*arguments, errors=subprocess.DEVNULL, **variables):
            environment = environment_with({"DISPLAY": display, "TMPDIR": str(tmp_path), **variables})
            streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": errors}
            command = [*FAIRGROUND, "--data-dir", tmp_path, *arguments]
            assert subprocess.run(command, env=environment, timeout=PATIENCE_SECONDS, **streams).returncode == 2

        fail(errors=subprocess.PIPE)
        fail("verify", "no-such-file")
        fail(FAIRGROUND_SUPERVISED="1")
        fail(NOTIFY_SOCKET=str(tmp_path / "notify"))
        time.sleep(3)
        assert windows(display) == []

        fail()
        wait_for(lambda: windows(display))
        fail()
        time.sleep(3)
        (box,) = windows(display)
        ImageGrab.grab(xdisplay=display).save(tmp_path / "box.png")
        xdotool(display, "windowfocus", "--sync", box, "key", "Return")
        wait_for(lambda: not windows(display))
