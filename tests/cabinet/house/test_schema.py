"""A ledger written by the first version opens in this one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cabinet.house.database import connect_in_memory
from cabinet.house.recovery import recovery_notice
from tests.cabinet.house.helpers import books_in, holds, play_towers, receipts_in

VERSION_1 = Path(__file__).with_name("ledger_version_1.sql")


@pytest.fixture
def stored(tmp_path):
    with closing(sqlite3.connect(tmp_path / "ledger.sqlite3", isolation_level=None)) as database:
        database.executescript(VERSION_1.read_text(encoding="utf-8"))
        yield database


def tables(database):
    return sorted(database.execute("SELECT name, sql FROM sqlite_schema WHERE sql IS NOT NULL"))


def test_the_stored_ledger_plays_on(stored, start, tmp_path):
    house = start()
    assert house.notices == [recovery_notice(receipts_in(tmp_path)[-1])]
    assert "paid 27.25 on 25.00 staked" in house.notices[0]
    assert (house.wallet(1), house.next_promise.nonce, house.next_promise.word) == (101945, 5, "café")
    play_towers(house, 1)
    assert [holds(receipt) for receipt in receipts_in(tmp_path)] == [True] * 5
    assert books_in(tmp_path).balanced


def test_migrating_it_gives_the_tables_of_a_new_ledger(stored, start):
    start()
    with closing(connect_in_memory()) as new:
        assert tables(stored) == tables(new)
