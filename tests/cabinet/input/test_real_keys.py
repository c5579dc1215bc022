"""Sends real key presses through a real X server, so that nothing is assumed about SDL's events."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.x_server import x_server

pytestmark = pytest.mark.window

# X's key codes, which name a place whatever the layout.
Q, A, Z, C, LEFT_BRACKET, E, SPACE = "24", "38", "52", "54", "34", "26", "65"
KP_7, KP_4, NUM_LOCK, LEFT_CTRL, LEFT_SHIFT, LEFT_ALT = "79", "83", "77", "37", "50", "64"


@pytest.fixture(scope="module")
def display():
    with x_server("setxkbmap") as display:
        yield display


class Window:
    def __init__(self, process, environment):
        self.process, self.environment = process, environment

    def run(self, *command):
        subprocess.run(command, env=self.environment, check=True, timeout=20)

    def keys(self, *keys):
        self.run("xdotool", "key", *keys)

    def lines(self, count):
        return [self.process.stdout.readline().strip() for _ in range(count)]

    def everything_else(self):
        self.keys("alt+Return")
        return self.process.stdout.read().splitlines()


@contextmanager
def open_window(display, layout, profile, mode):
    environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "XMODIFIERS": "@im=none"}
    environment |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "PYTHONUTF8": "1", "LC_ALL": "C.UTF-8"}
    subprocess.run(["setxkbmap", layout], env=environment, check=True)
    subprocess.run(["xdotool", "mousemove", "10", "10"], env=environment, check=True)
    command = [sys.executable, Path(__file__).with_name("echo_window.py"), profile, mode]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            window = Window(process, environment)
            assert window.lines(1) == ["ready"]
            yield window
        finally:
            process.kill()


def test_holes_keep_their_places_and_take_the_layouts_labels(display):
    with open_window(display, "fr", "keyboard", "HOLES") as window:
        window.keys("F12", Q, Z, KP_7, NUM_LOCK, KP_7, NUM_LOCK)
        assert window.lines(5) == ["AZEQSDWXC", "HOLE 0", "HOLE 6", "HOLE 0", "HOLE 0"]
        for layout, labels in [("ru", "QWEASDZXC"), ("de", "QWEASDYXC")]:
            window.run("setxkbmap", layout)
            window.keys(Z, "F12")
            assert window.lines(2) == ["HOLE 6", labels]
        window.run("xdotool", "mousemove", "300", "50", "click", "1", "click", "3", "click", "4")
        assert window.everything_else() == ["PRESS (75, 25)"]


def test_a_text_field_types_the_layouts_letters_and_composes_accents(display):
    with open_window(display, "fr", "keyboard", "TEXT") as window:
        window.keys(Q, Q, LEFT_BRACKET, E, NUM_LOCK, KP_4, NUM_LOCK, "BackSpace")
        window.run("xdotool", "keydown", A, "sleep", "0.9", "keyup", A)
        assert window.everything_else() == ["TYPE a", "TYPE a", "TYPE ê", "LEFT", "ERASE", "TYPE q"]


def test_a_panels_buttons_arrive_even_when_held_together(display):
    with open_window(display, "us", "panel", "NAVIGATE") as window:
        window.keys(f"{LEFT_CTRL}+{LEFT_ALT}+{LEFT_SHIFT}+{SPACE}", C)
        # The Alt of the closing Alt+Enter is the panel's back button too.
        assert window.everything_else() == ["PRESS", "BACK", "BIG_RIGHT", "BIG_LEFT", "BACK"]
