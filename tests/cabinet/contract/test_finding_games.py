"""Games are found through entry points, and one that is broken is left out."""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import msgspec
import pytest

import games
from cabinet.contract.game import find_games, load_games
from cabinet.testing import Player

EXAMPLE = Path(__file__).parents[3] / "examples" / "dice"
BUILT_IN = ["duel", "moles", "tower"]
RENAMED = "from dataclasses import replace\nfrom fairground_dice import GAME\nGAME = replace(GAME, id='{}', {})"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Writes the metadata that pip would, into a folder on the path."""

    def write(name, target):
        info = tmp_path / f"{name}_package-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}-package\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[fairground.games]\n{name} = {target}\n")
        monkeypatch.syspath_prepend(tmp_path)

    yield write
    sys.modules.pop("stranger", None)


@pytest.fixture
def with_example(install):
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    install(*project["entry-points"]["fairground.games"].popitem())


def python(folder, *arguments, **options):
    path = os.pathsep.join(map(str, (folder, EXAMPLE, EXAMPLE.parents[1])))
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=os.environ | {"PYTHONPATH": path}, capture_output=True, text=True, **options)


@pytest.mark.slow
@pytest.mark.usefixtures("with_example")
def test_an_installed_game_has_a_booth_by_default_and_its_receipt_verifies_without_gl(tmp_path):
    assert list(find_games()) == [*BUILT_IN, "dice"]
    visit = (
        "from cabinet.testing import Player; player = Player(); player.click('dice'); player.wait(3000);"
        "print(player.text)"
    )
    assert "High 4–6" in python(tmp_path, "-X", "utf8", "-c", visit, encoding="utf-8").stdout

    player = Player("dice")
    player.wait_until(lambda view: view.receipt, bot=True)
    receipt = msgspec.json.encode(player.view.receipt).decode()
    verified = python(tmp_path, "-X", "importtime", "-m", "cabinet", "verify", "-", input=receipt)
    assert (verified.returncode, verified.stdout[:5]) == (0, "holds")
    assert "fairground_dice.rules" in verified.stderr
    assert not [name for name in ("moderngl", "pygame") if name in verified.stderr]


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("broken", "import no_such_library", "No module named 'no_such_library'"),
        ("broken", "raise SystemExit('Goodbye')", "Goodbye"),
        ("broken", "GAME = 3", "it is not a Game"),
        ("broken", RENAMED.format("other", ""), "its id is 'other', and must be 'broken'"),
        ("broken", RENAMED.format("broken", "present=lambda: 1 / 0"), "division by zero"),
        ("duel", RENAMED.format("duel", ""), "its id is already taken"),
        ("menu", RENAMED.format("menu", ""), "its id is already taken"),
    ],
)
def test_a_game_that_cannot_load_is_named_and_left_out(tmp_path, install, name, source, cause):
    (tmp_path / "stranger.py").write_text(source)
    install(name, "stranger:GAME")
    found, [problem] = load_games(presentable=True)
    assert (list(found), found["duel"].title) == (BUILT_IN, "Coin Duel")
    assert cause in problem
    assert f"uninstall {name}-package" in problem


@pytest.mark.slow
def test_doctor_names_a_broken_game(tmp_path, install):
    install("broken", "no_such_module:GAME")
    report = json.loads(python(tmp_path, "-m", "cabinet", "--data-dir", str(tmp_path), "doctor", "--json").stdout)
    assert report["games"] == {"loaded": BUILT_IN}
    assert any("The game broken (no_such_module:GAME) is left out" in problem for problem in report["problems"])


def test_a_helper_folder_among_the_games_is_left_out(tmp_path, monkeypatch):
    for folder in ("helpers", "_quiet"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "__init__.py").touch()
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path)])
    found, [problem] = load_games(presentable=False)
    del sys.modules["games.helpers"], games.helpers
    assert list(found) == BUILT_IN
    assert "games.helpers" in problem
