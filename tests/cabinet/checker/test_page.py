"""What can be known of the checker's page without a browser."""

import json
import re
from pathlib import Path

from cabinet.checker import SOURCE
from cabinet.commands import main
from cabinet.contract.game import find_games

FOLDERS = [SOURCE, *(game.checker for game in find_games().values() if game.checker)]
MESSAGES = {
    key: texts for folder in FOLDERS for key, texts in json.loads((folder / "messages.json").read_bytes()).items()
}


def test_the_command_writes_one_file_that_may_fetch_nothing(tmp_path):
    out = tmp_path / "site" / "check.html"
    assert main(["--data-dir", str(tmp_path), "checker", "--out", str(out)]) == 0
    page = out.read_text(encoding="utf-8")
    assert "default-src 'none'" in page
    assert "unsafe-" not in page
    assert re.findall(r"https?://[^\"\s]+", page) == ["http://www.w3.org/2000/svg"]
    assert re.findall(r'GAMES\.set\("(\w+)"', page) == ["duel", "moles", "tower"]


def test_every_message_is_in_four_languages_with_the_same_placeholders():
    for key, texts in MESSAGES.items():
        assert list(texts) == ["en", "fr", "es", "de"], key
        assert len({frozenset(re.findall(r"\{\w+\}", text)) for text in texts.values()}) == 1, key


def test_every_message_that_a_script_names_exists():
    scripts = "".join(path.read_text(encoding="utf-8") for folder in FOLDERS for path in folder.glob("*.js"))
    named = set(re.findall(r'"([a-z]+(?:\.\w+)+)"', scripts))
    assert "false.paid" in named
    assert named <= MESSAGES.keys()


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (Path(__file__).parents[3] / "package-lock.json").read_text(encoding="utf-8")
