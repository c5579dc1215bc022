"""A game that was written against the release, and dropped into `games/`, still plays."""

import json
import sys

import msgspec
import pytest

import games
from cabinet.contract.game import find_games
from cabinet.contract.intents import Verb
from cabinet.contract.money import NEW_WALLET
from cabinet.testing.player import Player
from tests.release.released import FIXTURES, run_program

DROPPED_IN = str(FIXTURES / "games")
# A command gets a process of its own, so that it finds the game as it starts.
PROGRAM_WITH_THE_GAME = (
    sys.executable,
    "-c",
    f"import games, runpy; games.__path__.append({DROPPED_IN!r}); runpy.run_module('cabinet', run_name='__main__')",
)


@pytest.fixture(autouse=True)
def dropped_in(monkeypatch):
    monkeypatch.setattr(games, "__path__", [*games.__path__, DROPPED_IN])
    yield
    vars(games).pop("cube", None)
    for name in [name for name in sys.modules if name.split(".")[:2] == ["games", "cube"]]:
        del sys.modules[name]


def test_it_is_found_beside_the_built_in_games():
    assert find_games().keys() >= {"cube", "duel", "moles", "tower"}
    result = run_program("odds", "--json", program=PROGRAM_WITH_THE_GAME)
    assert result.returncode == 0
    assert json.loads(result.stdout)["cube"] == {"price": 194}


def test_a_player_rolls_to_a_receipt_that_verifies():
    player = Player("cube")
    promise = player.view.promise
    player.press(Verb.CHIP_UP)
    player.wait(500)
    player.click("roll")
    player.wait_until(lambda view: view.phase == "roll", limit_ms=1000)
    assert player.view.promise.commitment == promise.commitment
    assert (player.view.receipt, player.view.player.wallet) == (None, NEW_WALLET - 5000)

    player.wait_until(lambda view: view.receipt, limit_ms=2000)
    receipt = player.view.receipt
    face = receipt.outcome["face"]
    assert receipt.commitment == promise.commitment
    assert f"It shows {face}" in player.text
    assert player.view.player.wallet == NEW_WALLET - 5000 + (9700 if face >= 4 else 0)

    result = run_program("verify", "-", program=PROGRAM_WITH_THE_GAME, input=msgspec.json.encode(receipt).decode())
    assert result.returncode == 0
    assert result.stdout.startswith("holds")


def test_the_fairness_panel_keeps_the_secret_until_the_cube_lands():
    secret = "5ec2e7" * 10 + "abcd"
    player = Player("cube", secrets=lambda: secret)
    player.wait_until(lambda view: view.phase == "roll", bot=True, limit_ms=5000)
    player.press(Verb.FAIRNESS)
    player.wait(200)
    assert secret[:8] not in player.text
    assert "Take it home" not in player.text
    player.press(Verb.BACK)
    player.wait_until(lambda view: view.receipt, limit_ms=5000)
    player.press(Verb.FAIRNESS)
    player.wait(200)
    player.click("record")
    assert secret[:8] in player.text


def test_its_bot_plays_on_and_its_own_shaders_draw_a_red_cube_on_green_felt():
    player = Player("cube", size=(320, 240), worlds=True)
    player.wait_until(lambda view: view.receipt and view.receipt.nonce == 2, bot=True, limit_ms=10_000)
    red, green, blue = player.picture().astype(int).transpose(2, 0, 1)
    assert ((red > 2 * green) & (red > 2 * blue)).mean() > 0.005
    assert ((green > 2 * red) & (green > 2 * blue)).mean() > 0.05


def test_its_sound_is_made():
    [knock] = find_games()["cube"].present().sound().clips
    assert abs(knock.make()).max() > 1000
