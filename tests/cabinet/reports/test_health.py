"""What `doctor` is told about a ledger."""

import sqlite3
from contextlib import closing

import pytest

from cabinet.reports.health import examine
from tests.cabinet.house.helpers import accepted, back, books_in, evening, play_towers


def test_no_ledger_is_no_problem_and_none_is_made(tmp_path):
    facts, problems = examine(tmp_path / "new")
    assert (facts["exists"], problems, list(tmp_path.iterdir())) == (False, [], [])


def test_a_running_cabinet_is_healthy_and_left_alone(start, tmp_path):
    house = start()
    play_towers(house, 2)
    accepted(house.open("duel", [back()]))
    facts, problems = examine(tmp_path)
    assert (facts["last_play"], facts["checked_whole"], problems) == (2, True, [])
    assert books_in(tmp_path).open_plays == 1


def run_sql(script):
    def run(path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(script)

    return run


@pytest.mark.parametrize(
    ("harm", "named"),
    [
        (lambda path: path.write_bytes(b"junk" * 999), "damaged"),
        (lambda path: path.unlink(), "missing"),
        (run_sql("UPDATE visits SET wallet = 1"), "books do not balance"),
        (run_sql("UPDATE plays SET bets = replace(bets, 'stake', 'stakd')"), "Play 1 in"),
        (run_sql("PRAGMA user_version = 9"), "newer Fairground"),
    ],
)
def test_each_problem_is_named(start, tmp_path, harm, named):
    evening(start, 1)
    harm(tmp_path / "ledger.sqlite3")
    [problem] = examine(tmp_path).problems
    assert named in problem
