"""X servers of the test's own: a plain one, and one with monitors and a touch screen."""

import os
import shutil
import socket
import struct
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

PATIENCE_SECONDS = 60

XORG_CONFIG = """
Section "ServerFlags"
    Option "AutoAddDevices" "off"
    Option "AutoAddGPU" "off"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 32768
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    DefaultDepth 24
    SubSection "Display"
        Modes "640x480"
        Virtual 2560 1024
    EndSubSection
EndSection
Section "InputDevice"
    Identifier "touch"
    Driver "inputtest"
    Option "DeviceType" "Touch"
    Option "SocketPath" "{socket}"
EndSection
Section "ServerLayout"
    Identifier "layout"
    Screen "screen"
    InputDevice "touch"
EndSection
"""
XORG = "/usr/lib/xorg/Xorg"
"""This is the server itself. The `Xorg` on the path may be a wrapper that runs only for the console's user."""


def wait_for(condition):
    until = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < until
        time.sleep(0.05)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def x_server(*also_needed, size=(1280, 1024)):
    """Gives its DISPLAY."""
    _require("Xvfb", "xdotool", *also_needed)
    screen = ("-screen", "0", "{}x{}x24".format(*size))
    with running("Xvfb", "-displayfd", "1", "-noreset", *screen, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"


@contextmanager
def xorg():
    """Gives a `Desktop` with one monitor of 640 by 480 and no window manager."""
    _require(XORG, "xdotool", "xrandr", "xwininfo", "xprop", "xev", "openbox")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))  # A socket's path must be short.
        (folder / "xorg.conf").write_text(XORG_CONFIG.format(socket=folder / "touch"))
        command = [XORG, "-config", "xorg.conf", "-configdir", ".", "-logfile", "log", "-displayfd", "1", "-noreset"]
        command += ["-novtswitch", "-sharevts", "-nolisten", "tcp"]
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        server = stack.enter_context(running(*command, cwd=folder, **output))
        connection = stack.enter_context(socket.socket(socket.AF_UNIX))
        # The server does not finish starting until its touch screen is connected.
        wait_for(lambda: server.poll() is not None or connection.connect_ex(str(folder / "touch")) == 0)
        assert server.poll() is None, (folder / "log").read_text()
        touch_screen = TouchScreen(connection)
        desktop = Desktop(f":{server.stdout.readline().strip()}", touch_screen, stack)
        desktop.run("xrandr", "--fb", "640x480", "--output", "DUMMY0", "--mode", "640x480", "--pos", "0x0")
        yield desktop


class Desktop:
    def __init__(self, display, touch_screen, stack):
        self.environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        self.touch_screen = touch_screen
        self._stack = stack

    def run(self, *command):
        options = {"env": self.environment, "text": True, "timeout": PATIENCE_SECONDS}
        return subprocess.check_output(list(map(str, command)), **options).strip()

    def start(self, *command, **options):
        """The program is stopped before the server is."""
        return self._stack.enter_context(running(*map(str, command), env=self.environment, **options))

    def start_window_manager(self):
        manager = self.start("openbox", "--sm-disable", "--startup", "echo ready", stdout=subprocess.PIPE)
        manager.stdout.readline()

    def switch_on(self, output, mode, at):
        self.run("xrandr", "--addmode", output, mode)
        self.run("xrandr", "--output", output, "--mode", mode, "--pos", at)
        self.run("xrandr")  # The server notices a change of connection only when it is asked to look.

    def switch_off(self, output):
        self.run("xrandr", "--output", output, "--off")
        self.run("xrandr")

    def geometry(self, window):
        """Returns x, y, width and height as the server has them, whatever the program believes."""
        facts = dict(line.strip().partition(":")[::2] for line in self.run("xwininfo", "-id", window).splitlines())
        return tuple(int(facts[name]) for name in ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"))


class TouchScreen:
    """Speaks version 1.1 of the protocol of Xorg's `inputtest` driver."""

    VERSION, SYNC, TOUCH = 0, 1, 6
    BEGIN, END = 18, 20
    AXIS_RANGE = 0xFFFF

    def __init__(self, connection):
        self._connection = connection
        self._touches = 0
        self._send(self.VERSION, struct.pack("=HH", 1, 1))
        connection.recv(12, socket.MSG_WAITALL)

    def tap(self, x, y):
        """The point is in fractions of the whole desktop."""
        self._touches += 1
        axes = (x * self.AXIS_RANGE, y * self.AXIS_RANGE, *[0] * 126)
        for phase in (self.BEGIN, self.END):
            self._send(self.TOUCH, struct.pack("=III8s4x128d", self._touches, phase, 0, b"\x03", *axes))
        self._send(self.SYNC)
        self._connection.recv(8, socket.MSG_WAITALL)

    def _send(self, kind, body=b""):
        self._connection.sendall(struct.pack("=II", 8 + len(body), kind) + body)


def _require(*tools):
    """Without the tools the test is skipped, except in CI, where it must run."""
    missing = [tool for tool in tools if not shutil.which(tool)]
    if missing and os.environ.get("CI") != "true":
        pytest.skip(f"needs {', '.join(missing)}")
