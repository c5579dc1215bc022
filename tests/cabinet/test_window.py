"""The installed program, in a real window, played with real key presses."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from cabinet.contract.game import find_games
from cabinet.contract.money import NEW_WALLET
from tests.support.x_server import x_server

FAIRGROUND = (sys.executable, "-m", "cabinet")
# Slow enough for a control to arm between two presses.
SECONDS_BETWEEN_PRESSES = 0.6
PATIENCE_SECONDS = 300


def fairground(*arguments, **options):
    return subprocess.run([*FAIRGROUND, *map(str, arguments)], capture_output=True, text=True, timeout=120, **options)


@contextmanager
def cabinet_in_a_window(data):
    """Gives a function that presses a key. It is ended as a service manager would end it."""
    with x_server() as display:
        environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "no-such-device"}
        command = [*FAIRGROUND, "--data-dir", data, "--size", "320x240", "--quality", "low"]

        def xdotool(*arguments):
            subprocess.run(["xdotool", *arguments], env=environment, check=True, capture_output=True, timeout=120)

        with subprocess.Popen(command, env=environment) as process:
            try:
                # xdotool cannot search for a name that SDL has stored as UTF-8, and there is no other window.
                xdotool("search", "--sync", "--onlyvisible", "--class", ".", "windowfocus", "--sync")
                wait_for_the_menu(data)
                yield lambda key: (xdotool("key", key), time.sleep(SECONDS_BETWEEN_PRESSES))
            finally:
                process.send_signal(signal.SIGTERM)
            assert process.wait(60) == 0


def wait_for_the_menu(data):
    log, until = data / "logs" / "fairground.log", time.monotonic() + PATIENCE_SECONDS
    while not log.exists() or "Ready" not in log.read_text():
        assert time.monotonic() < until
        time.sleep(0.1)


@pytest.mark.window
@pytest.mark.parametrize(("booth", "name"), list(enumerate(find_games())))
def test_the_keyboard_goes_into_a_game_and_enter_alone_plays_it_to_a_receipt_that_holds(tmp_path, booth, name):
    until = time.monotonic() + PATIENCE_SECONDS
    with cabinet_in_a_window(tmp_path) as press:
        for _ in range(booth):
            press("Right")
        while not json.loads(fairground("history", "--json", "--data-dir", tmp_path).stdout):
            assert time.monotonic() < until
            for _ in range(5):
                press("Return")

    history = fairground("history", "--json", "--data-dir", tmp_path).stdout
    first = json.loads(history)[0]
    assert first["game"] == name
    assert first["bets"]
    assert fairground("verify", "-", input=history).returncode == 0
    books = json.loads(fairground("audit", "--json", "--data-dir", tmp_path).stdout)
    assert books["open_plays"] == 0
    assert books["held"] == NEW_WALLET - books["staked"] + books["paid"]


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
