"""Runs commands, and plays a small event whose every figure is known."""

import json
from contextlib import closing
from datetime import datetime

import pytest

from cabinet.commands import main
from cabinet.contract.rules import ABANDON
from cabinet.house.opening import open_house
from games.tower.rules import PULL
from tests.cabinet.house.conftest import hall, postgres_url, start  # noqa: F401
from tests.cabinet.house.helpers import RULES, accepted, back, climb, seeded_secrets

SETTINGS = """
[kiosk]
title = "Fête <b>& Co"
[show]
day_starts = "04:00"
prize = "wallet"
"""
FOYER, CAFE = "=Foyer", "Café <script>"


def local(text):
    return datetime.fromisoformat(f"2027-{text}").timestamp()


class Books:
    """The commands, on one set of books."""

    def __init__(self, capsys, *flags):
        self._capsys, self.flags = capsys, flags

    def run(self, *arguments):
        return main(list(map(str, (*arguments, *self.flags)))), *self._capsys.readouterr()

    def text(self, *arguments):
        status, out, errors = self.run(*arguments)
        assert (status, errors) == (0, "")
        return out

    def json(self, *arguments):
        return json.loads(self.text(*arguments, "--json"))


class Kiosk:
    def __init__(self, folder, name, seed):
        self.now = local("03-27 08:00")
        self.house = open_house(folder, RULES, secrets=seeded_secrets(seed), clock=lambda: self.now, name=name)
        self.codes = {}

    def visit(self, at, initials, stake, *, duels=0, coin=False, slowed=False):
        """A play takes a minute. With these seeds, every tower stands and pays 1.01×, and the duels lose overall."""
        house, self.now = self.house, local(at)
        if coin:
            house.add_coin()
        house.set_slowed(slowed)
        house.start_visit(1, by_coin=coin).result()
        for game, actions in [("tower", [climb(stake), PULL, ABANDON])] + [("duel", [back(), ABANDON])] * duels:
            self.now += 60
            accepted(house.open(game, actions))
        ended = house.end_visit(1).result()
        house.records.sign(ended.visit, initials).result()
        self.codes[initials] = ended.claim_code


@pytest.fixture
def codes(tmp_path, in_paris):
    """Two kiosks play over the night in which the clocks go forward. Returns each player's claim code."""
    foyer, cafe = Kiosk(tmp_path / "foyer", FOYER, 1), Kiosk(tmp_path / "cafe", CAFE, 9)
    with closing(foyer.house), closing(cafe.house):
        foyer.visit("03-27 09:00", "SET", 25_000)
        cafe.visit("03-27 10:30", "ANN", 10_000, coin=True, slowed=True)
        foyer.visit("03-27 11:00", "BOB", 10_000)
        foyer.visit("03-28 03:30", "OWL", 5000)
        cafe.visit("03-28 03:57:30", "MID", 1000, duels=3, coin=True)
        cafe.visit("03-28 15:00", "=A1", 25_000)
    return foyer.codes | cafe.codes


@pytest.fixture
def event(tmp_path, codes, hall, capsys):  # noqa: F811
    """Both kiosks, merged into each kind of database."""
    (config := tmp_path / "show.toml").write_text(SETTINGS, encoding="utf-8")
    books = Books(capsys, "--config", config, *hall.flags)
    books.text("merge", tmp_path / "foyer", tmp_path / "cafe")
    return books
