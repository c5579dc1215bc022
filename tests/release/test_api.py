"""The release's public names can still be imported and called as they were."""

import hashlib
import importlib
import sys

import pytest

from tests.release.api import broken_promises, describe, read_snapshot
from tests.release.released import FIXTURES

SNAPSHOT = read_snapshot((FIXTURES / "api.txt").read_text(encoding="utf-8"))

SAMPLE = """
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Protocol
from msgspec import Struct

LIMIT = 3
def pay(stake, price=100, *, seat=1): ...
class Side(Enum):
    HEADS = auto()
    TAILS = auto()
@dataclass
class Chip:
    value: int
    color: str = "red"
class Label(Struct):
    text: str
    size: int = 20
class Title(Label): ...
class Move(NamedTuple):
    verb: str
class Bot(Protocol):
    def think(self): ...
class Table(ABC):
    def __init__(self):
        self.promise = None
    @abstractmethod
    def run(self): ...
    def pause(self): ...
"""


@pytest.mark.parametrize("module", SNAPSHOT)
def test_a_public_module_offers_all_that_it_did(module):
    assert broken_promises(module, SNAPSHOT[module]) == []


def test_the_fixtures_are_as_the_release_left_them():
    sums = (line.split() for line in (FIXTURES / "SHA256SUMS").read_text(encoding="utf-8").splitlines())
    assert [name for digest, name in sums if hashlib.sha256((FIXTURES / name).read_bytes()).hexdigest() != digest] == []


@pytest.fixture
def faults_after(tmp_path, monkeypatch):
    """Takes a snapshot of the sample module, edits the module, and checks it against the snapshot."""

    def edit(old, new):
        assert old in SAMPLE
        (tmp_path / "sample_before.py").write_text(SAMPLE)
        (tmp_path / "sample_after.py").write_text(SAMPLE.replace(old, new))
        monkeypatch.syspath_prepend(tmp_path)
        before = importlib.import_module("sample_before")
        names = ("LIMIT", "pay", "Side", "Chip", "Label", "Title", "Move", "Bot", "Table")
        lines = [line for name in names for line in describe(before, name, implemented_by_games=name in names[-2:])]
        return "\n".join(broken_promises("sample_after", lines))

    yield edit
    for name in ("sample_before", "sample_after"):
        sys.modules.pop(name, None)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("LIMIT", "MOST", "LIMIT: it is gone"),
        ("def pause", "def halt", "Table.pause(self): it is gone"),
        ("self.promise", "self.seal", "Table.promise: it is gone"),
        ("TAILS", "BACK", "Side.TAILS = 2: it is gone"),
        ("    TAILS", "    EDGE = auto()\n    TAILS", "its value is now 3"),
        ("stake, price=100", "price, stake=100", "its positional parameters are now price, stake"),
        ("price=100, *", "*, price=100", "its positional parameters are now stake"),
        ("seat=1", "player=1", "seat can no longer be passed by name"),
        ("seat=1", "seat", "seat is now required"),
        ("seat=1", "seat=1, game", "game is now required"),
        ("color: str", "shade: str", "Chip.color: it is gone"),
        ("size: int = 20", "size: int", "size is now required"),
        ("Title(Label)", "Title(Struct)", "Title extends Label: it no longer does"),
        ("verb: str", "verb: str\n    stake: int = 0", "it now unpacks to verb, stake"),
        ("    def think", "    def rest(self): ...\n    def think", "it now also requires rest"),
        ("    def pause", "    @abstractmethod\n    def pause", "it now also requires pause"),
    ],
)
def test_a_breaking_change_is_caught(faults_after, old, new, fault):
    assert fault in faults_after(old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("LIMIT = 3", "LIMIT = LEAST = 3"),
        ("price=100, *, seat=1", "price=100, bonus=0, *, game=None, seat=1"),
        ("TAILS = auto()", "TAILS = auto()\n    EDGE = auto()"),
        ("size: int = 20", "size: int = 20\n    bold: bool = False"),
        ("    def pause", "    def resume(self): ...\n    def pause"),
        ("def pay(stake, price=100, *, seat=1): ...", "from sample_before import pay"),
    ],
)
def test_an_addition_or_a_move_is_allowed(faults_after, old, new):
    assert faults_after(old, new) == ""
