"""A real window plays through a real `fairground serve`, 200 ms away, while Chromium watches the board."""

import json
import re
import time
from contextlib import ExitStack

import pytest

from cabinet.contract.money import NEW_WALLET
from tests.cabinet.app.test_window import PATIENCE_SECONDS, cabinet_in_a_window, fairground
from tests.cabinet.hall.pages.test_pages_in_browser import Server
from tests.support.browser import open_chromium
from tests.support.slow_network import slow_network

pytestmark = pytest.mark.window

ROUND_TRIP_SECONDS = 0.2


def plays_on(board):
    return int(re.search(r"(\d+)\s+plays?", board.locator("#return").text_content())[1])


def test_every_game_reaches_the_board_and_a_restart_of_the_hall_loses_nothing(tmp_path):
    pytest.importorskip("playwright", reason="`make checker` installs it")
    hall, data = Server(tmp_path / "hall"), tmp_path / "cabinet"
    hall.start()
    with ExitStack() as stack:
        stack.callback(hall.stop)
        address = stack.enter_context(slow_network(hall.port, ROUND_TRIP_SECONDS))
        code = json.loads(hall.run("cabinets", "add", "Foyer", "--json"))["code"]
        assert fairground("--data-dir", data, "link", address, code).returncode == 0
        board = stack.enter_context(open_chromium()).new_page(locale="en-GB", reduced_motion="reduce")
        board.goto(hall.trusted_address)
        for game in ("duel", "moles", "tower"):
            with cabinet_in_a_window(data, "--game", game) as window:
                for _ in range(5):
                    window.press("Return")
                if game == "duel":
                    hall.stop()
                    window.wait_for("The hall does not answer")
                    hall.start()
                    window.wait_for("The hall is answering again")
                until = time.monotonic() + PATIENCE_SECONDS
                while game not in {each["game"] for each in json.loads(hall.run("history", "--hall", "--json"))}:
                    assert time.monotonic() < until
                    for _ in range(10):
                        window.press("Return")
                finished = len(json.loads(hall.run("history", "--hall", "--json")))
                while plays_on(board) < finished:
                    assert time.monotonic() < until
                    time.sleep(0.5)

    history = hall.run("history", "--hall", "--json")
    assert fairground("verify", "-", input=history).returncode == 0
    books = json.loads(hall.run("audit", "--hall", "--json"))
    assert books["held"] == NEW_WALLET - books["staked"] + books["paid"]
    assert json.loads(fairground("history", "--json", "--data-dir", data).stdout) == []
