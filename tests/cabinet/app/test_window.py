"""The installed program, in a real window, played with real key presses."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import cycle

import pytest

from cabinet.contract.game import find_games
from cabinet.contract.money import FIRST_CHIP, NEW_WALLET
from cabinet.house.database import open_read_only
from cabinet.reports.books import read_books
from tests.support.x_server import x_server

FAIRGROUND = (sys.executable, "-m", "cabinet")
# Slow enough for a control to arm between two presses.
SECONDS_BETWEEN_PRESSES = 0.6
PATIENCE_SECONDS = 300
# X's key codes, which name a place whatever the state of NumLock.
SPACE, Z, KP_ENTER, KP_1, KP_DOT = "65", "52", "104", "87", "91"
LEFT_CTRL, A, Q, TWO = "37", "38", "24", "11"
DUEL_ROUNDS = 2
"""A whole duel would take a minute, and one that is walked away from has a receipt too."""


def fairground(*arguments, **options):
    return subprocess.run([*FAIRGROUND, *map(str, arguments)], capture_output=True, text=True, timeout=120, **options)


class Window:
    def __init__(self, data, environment):
        self._log = data / "logs" / "fairground.log"
        self._environment = environment
        self._read_from = self._log.stat().st_size if self._log.exists() else 0

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *arguments], env=self._environment, check=True, capture_output=True, timeout=120)

    def press(self, *keys):
        self.xdotool("key", *keys)
        time.sleep(SECONDS_BETWEEN_PRESSES)

    def wait_for(self, words):
        """In this run's part of the log."""
        until = time.monotonic() + PATIENCE_SECONDS
        while not self._log.exists() or words.encode() not in self._log.read_bytes()[self._read_from :]:
            assert time.monotonic() < until
            time.sleep(0.1)


@contextmanager
def cabinet_in_a_window(data, *flags, size="320x240"):
    """It is ended as a service manager would end it."""
    with x_server() as display:
        environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "no-such-device"}
        command = [*FAIRGROUND, "--data-dir", data, "--size", size, "--quality", "low", *flags]
        window = Window(data, environment)
        with subprocess.Popen(command, env=environment) as process:
            try:
                # xdotool cannot search for a name that SDL has stored as UTF-8, and there is no other window.
                window.xdotool("search", "--sync", "--onlyvisible", "--class", ".", "windowfocus", "--sync")
                window.wait_for("Ready")
                yield window
            finally:
                process.send_signal(signal.SIGTERM)
            assert process.wait(60) == 0


@pytest.mark.window
@pytest.mark.parametrize(("booth", "name"), list(enumerate(find_games())))
def test_the_keyboard_goes_into_a_game_and_enter_alone_plays_it_to_a_receipt_that_holds(tmp_path, booth, name):
    until = time.monotonic() + PATIENCE_SECONDS
    with cabinet_in_a_window(tmp_path) as window:
        for _ in range(booth):
            window.press("Right")
        while not json.loads(fairground("history", "--json", "--data-dir", tmp_path).stdout):
            assert time.monotonic() < until
            for _ in range(5):
                window.press("Return")

    history = fairground("history", "--json", "--data-dir", tmp_path).stdout
    first = json.loads(history)[0]
    assert first["game"] == name
    assert first["bets"]
    assert fairground("verify", "-", input=history).returncode == 0
    books = json.loads(fairground("audit", "--json", "--data-dir", tmp_path).stdout)
    assert books["open_plays"] == 0
    assert books["held"] == NEW_WALLET - books["staked"] + books["paid"]


def has_been_played(name, data):
    with open_read_only(data) as database:
        books = read_books(database, [name]).games[name]
    return books.plays or (name == "duel" and books.staked >= DUEL_ROUNDS * 2 * FIRST_CHIP)


def play_together(window, data, name, join_key, presses, left_buttons):
    """Both press what has the focus, and then their left big button, which backs SUN, cashes out or is a swing."""
    until = time.monotonic() + PATIENCE_SECONDS
    window.xdotool("keydown", join_key)
    window.wait_for("Clover has joined")
    window.xdotool("keyup", join_key)
    for keys in cycle((presses, presses, left_buttons)):
        if has_been_played(name, data):
            return
        assert time.monotonic() < until
        window.press(*keys)


def seats_in_first_receipts(data):
    history = fairground("history", "--json", "--data-dir", data).stdout
    assert fairground("verify", "-", input=history).returncode == 0
    return {receipt["game"]: {bet["seat"] for bet in receipt["bets"]} for receipt in reversed(json.loads(history))}


@pytest.mark.window
def test_the_left_hand_and_the_number_pad_play_each_game_together_and_the_receipts_hold(tmp_path):
    for name in find_games():
        with cabinet_in_a_window(tmp_path, "--game", name) as window:
            play_together(window, tmp_path, name, KP_DOT, (SPACE, KP_ENTER), (Z, KP_1))
    assert seats_in_first_receipts(tmp_path) == {name: {1, 2} for name in find_games()}


@pytest.mark.window
def test_so_do_a_panels_two_players(tmp_path):
    (tmp_path / "fairground.toml").write_text('[input]\nprofile = "panel"')
    with cabinet_in_a_window(tmp_path, "--game", "tower") as window:
        play_together(window, tmp_path, "tower", TWO, (f"{LEFT_CTRL}+{A}",), (SPACE, Q))
    assert seats_in_first_receipts(tmp_path) == {"tower": {1, 2}}


def test_with_no_display_it_says_so_and_points_to_the_demo(tmp_path):
    unseen = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in unseen}
    if sys.platform != "linux":
        environment["SDL_VIDEODRIVER"] = "dummy"
    result = fairground("--data-dir", tmp_path, env=environment)
    assert result.returncode == 2
    assert "no display" in result.stderr
    assert "fairground demo" in result.stderr
    assert "Traceback" not in result.stderr
