"""`odds`, `history`, `verify` and `audit`, as a person or a script runs them."""

import csv
import io
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from random import Random

import pytest

from cabinet.commands import main, odds, parallel, terminal
from cabinet.contract.game import find_games
from cabinet.contract.pages import Check
from cabinet.house import history
from cabinet.house.opening import open_house
from tests.cabinet.house.helpers import (
    ROOT,
    RULES,
    VECTORS,
    accepted,
    back,
    careless_answers,
    play_towers,
    receipts_in,
    seeded_secrets,
)

TRUE, FALSE = str(VECTORS / "receipts.json"), str(VECTORS / "false_receipts.json")


@pytest.fixture
def house(tmp_path):
    with closing(open_house(tmp_path, RULES, secrets=seeded_secrets())) as house:
        yield house


@pytest.fixture
def fairground(tmp_path, capsys, monkeypatch):
    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        try:
            status = main(["--data-dir", str(tmp_path), *arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def process(folder, *arguments, **options):
    command = [sys.executable, "-m", "cabinet", *arguments, "--data-dir", folder]
    return subprocess.run(command, cwd=ROOT, stderr=subprocess.PIPE, text=True, check=False, **options)


def test_history_feeds_verify_and_agrees_with_the_audit(house, fairground, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 4)
    list(islice(careless_answers(house, Random(1)), 120))
    house.new_wallet(1).result()
    _, printed, _ = fairground("history", "--json")
    receipts = json.loads(printed)
    assert [receipt["nonce"] for receipt in receipts] == list(range(1, house.next_promise.nonce))
    status, verdicts, _ = fairground("verify", "-", typed=printed)
    assert (status, verdicts.count("holds")) == (0, len(receipts))

    books = json.loads(fairground("audit", "--json")[1])
    for game in RULES:
        plays = [receipt["bets"] for receipt in receipts if receipt["game"] == game]
        staked, paid = (sum(bet[key] for bets in plays for bet in bets) for key in ("stake", "paid"))
        assert books["games"][game] == {"plays": len(plays), "staked": staked, "paid": paid}
        assert staked
    assert books["granted"] - books["staked"] + books["paid"] - books["retired"] == books["held"]
    *_, total = csv.DictReader(io.StringIO(fairground("audit", "--csv")[1]))
    [cabinet] = books.pop("cabinets")
    assert total == {"game": "all", "cabinet": cabinet} | {key: str(books[key]) for key in books if key != "games"}
    assert "The books balance." in fairground("audit")[1]


def test_a_live_play_is_counted_and_neither_shown_nor_settled(house, fairground):
    accepted(house.open("duel", [back(stake=5000)]))
    assert fairground("history", "--json") == (0, "[]\n", "")
    books = json.loads(fairground("audit", "--json")[1])
    assert (books["plays"], books["open_plays"], books["staked"], books["held"]) == (0, 1, 5000, 95000)


def test_without_a_ledger_all_is_zero_and_nothing_is_created(fairground, tmp_path):
    books = json.loads(fairground("audit", "--json")[1])
    assert books.pop("games") == {game: {"plays": 0, "staked": 0, "paid": 0} for game in RULES}
    assert set(books.values()) == {0}
    assert fairground("history")[:2] == (0, "No plays to list.\n")
    assert all(f"There is no ledger in {tmp_path}" in fairground(command)[2] for command in ("history", "audit"))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("last", "nonces"), [("0", []), ("2", [2, 3]), ("3", [1, 2, 3]), ("9" * 30, [1, 2, 3])])
def test_last_counts_finished_plays(house, fairground, last, nonces):
    play_towers(house, 3)
    accepted(house.open("duel", []))
    assert [receipt["nonce"] for receipt in json.loads(fairground("history", "--json", "--last", last)[1])] == nonces


def test_a_lucky_word_stays_text(house, fairground):
    cells = {"=1+1": "'=1+1", " @x": "' @x", "\uff0b1": "'\uff0b1", "007": "'007", "'a": "''a", 'a,"b"': 'a,"b"'}
    cells |= {"café": "café", "a\u202eb": "a\u202eb"}
    for word in cells:
        house.set_word(word)
        play_towers(house, 1)
    rows = list(csv.DictReader(io.StringIO(fairground("history", "--csv")[1])))
    assert [row["word"] for row in rows] == list(cells.values())
    as_json = fairground("history", "--json")[1]
    assert ([receipt["word"] for receipt in json.loads(as_json)], as_json.isascii()) == (list(cells), True)
    assert fairground("history")[1].endswith("a\\u202eb\n")


def test_a_shared_plays_row_adds_up_its_seats_and_lists_them(house, fairground):
    accepted(house.open("duel", [back(stake=5000)._replace(seat=4), back(stake=1000)._replace(seat=2)]))
    house.close()
    [row] = csv.DictReader(io.StringIO(fairground("history", "--csv")[1]))
    assert (row["staked"], row["seats"]) == ("6000", "2 4")


def test_an_edited_wallet_fails_the_audit(house, fairground, tmp_path):
    house.start_visit(1)
    house.close()
    with closing(sqlite3.connect(tmp_path / "ledger.sqlite3")) as database, database:
        database.execute("UPDATE visits SET wallet = wallet + 1")
    status, _, error = fairground("audit")
    assert (status, "should hold 1,000.00 and hold 1,000.01" in error) == (1, True)


@pytest.mark.parametrize(
    "garbling", ["bets = replace(bets, 'stake', 'stakd')", "word = CAST(x'ff' AS TEXT)", "ended_at = 1 << 60"]
)
@pytest.mark.parametrize("nonce", [2, 3])
def test_history_names_a_garbled_play_and_gives_the_rest(house, fairground, tmp_path, garbling, nonce):
    play_towers(house, 3)
    house.close()
    with closing(sqlite3.connect(tmp_path / "ledger.sqlite3")) as database, database:
        database.execute(f"UPDATE plays SET {garbling} WHERE nonce = {nonce}")
    status, printed, error = fairground("history", "--json")
    assert (status, {receipt["nonce"] for receipt in json.loads(printed)}) == (1, {1, 2, 3} - {nonce})
    assert f"Play {nonce} is garbled" in error


@pytest.mark.parametrize("command", ["audit", "history"])
def test_a_report_leaves_a_damaged_ledger_to_the_cabinet(fairground, tmp_path, command):
    (tmp_path / "ledger.sqlite3").write_bytes(b"junk" * 999)
    status, printed, error = fairground(command, "--json")
    assert (status, printed, "start the cabinet" in error) == (2, "", True)
    assert (tmp_path / "ledger.sqlite3").read_bytes() == b"junk" * 999


@pytest.mark.parametrize(
    ("files", "typed", "status", "said"),
    [
        ([TRUE], "", 0, "12 checked: 12 true, 0 false."),
        ([TRUE], "", 0, "offline after missing drand round 657414"),
        ([FALSE, TRUE], "", 1, "19 checked: 12 true, 7 false."),
        (["-"], "[]", 0, "no receipts to check"),
        (["-"], "", 2, "fairground: standard input is empty."),
        (["nowhere.json", FALSE], "", 2, "nowhere.json cannot be read"),
        ([str(VECTORS)], "", 2, "cannot be read"),
        (["-"], (VECTORS / "receipts.json").read_text("utf-8").replace("moles", "darts"), 2, 'the game "darts"'),
    ],
    ids=count(),
)
def test_verify_exits_by_what_it_found(fairground, files, typed, status, said):
    found, printed, error = fairground("verify", *files, typed=typed)
    assert (found, said in printed + error) == (status, True)


@pytest.mark.parametrize("on_terminal", [False, True])
def test_a_long_check_shows_a_bar_only_on_a_terminal_and_erases_it(fairground, monkeypatch, on_terminal):
    monkeypatch.setattr(parallel, "BATCH_SIZE", 4)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: on_terminal)
    monkeypatch.setenv("TERM", "xterm")
    _, printed, error = fairground("verify", TRUE)
    assert printed.count("\n") == 13
    assert ("12 checked" in error, "100%" in error, error.endswith("\x1b[2K"), bool(error)) == (on_terminal,) * 4


def test_a_table_never_reads_its_cells_as_markup():
    assert terminal.format_table([("[bold]a[/]", ":smile:"), ("[/x]", "1")]).splitlines() == [
        "[bold]a[/]  :smile:",
        "[/x]              1",
    ]


def test_a_table_lines_up_letters_that_take_two_columns():
    assert terminal.format_table([("屋台", "1"), ("stall", "20")]) == "屋台    1\nstall  20"


def test_a_job_spread_over_processes_gives_the_same_lines_up_to_where_the_input_breaks(fairground, monkeypatch):
    typed = "".join(Path(name).read_text("utf-8") for name in (TRUE, FALSE, TRUE)) + "junk"
    alone = fairground("verify", "-", typed=typed)
    monkeypatch.setattr(parallel, "SERIAL_BATCHES", 1)
    monkeypatch.setattr(parallel, "BATCH_SIZE", 3)
    assert fairground("verify", "-", typed=typed) == alone
    assert "31 checked: 24 true, 7 false. Some of the input could not be read." in alone[1]


def test_odds_prints_the_promised_keys(fairground):
    status, printed, _ = fairground("odds", "--json")
    figures = json.loads(printed)
    assert (status, figures["duel"]["return"], figures["tower"]["tumble"]["1-3"]) == (0, 0.97, 462)
    assert figures["moles"]["steady"]["top_prize"] == [392, 405]


def test_odds_fails_with_a_check_that_does_not_hold(fairground, monkeypatch):
    rigged = replace(find_games()["duel"], check=lambda: [Check("The coins are fair", False)])
    monkeypatch.setattr(odds, "find_games", lambda: {"duel": rigged})
    status, printed, error = fairground("odds")
    assert (status, "FAILS  The coins are fair" in printed, "duel: The coins are fair" in error) == (1, True, True)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["histroy"], "Did you mean 'history'?"),
        (["history", "--last", "-1"], "not in the range x>=0"),
        (["audit", "--json", "--csv"], "not allowed with"),
        (["--game", "duel", "odds"], "unexpected extra argument (odds)"),
    ],
)
def test_bad_usage_says_what_is_wrong(fairground, arguments, said):
    status, printed, error = fairground(*arguments)
    assert (status, printed, said in error) == (2, "", True)


@pytest.mark.parametrize(
    ("command", "unwanted"),
    [
        (["odds"], {"sqlalchemy", "tomlkit", "rich.console", "cryptography", "py_arkworks_bls12381"}),
        (["verify", TRUE], {"sqlalchemy", "tomlkit", "rich", "multiprocessing"}),
        (["history"], {"rich", "psycopg", "sqlalchemy.dialects.postgresql", "py_arkworks_bls12381"}),
    ],
)
def test_a_quick_command_loads_only_the_libraries_that_it_uses(house, tmp_path, command, unwanted):
    script = "import sys; from cabinet.commands import main; assert main() == 0; print(*sys.modules, file=sys.stderr)"
    arguments = [sys.executable, "-c", script, *command, "--data-dir", tmp_path]
    loaded = set(subprocess.run(arguments, cwd=ROOT, capture_output=True, text=True, check=True).stderr.split())
    assert "click" in loaded
    assert loaded & {*unwanted, "babel", "PIL", "httpx", "litestar"} == set()


def test_the_reports_load_nothing_heavy_and_print_utf_8_in_any_locale(house, tmp_path):
    script = (
        "import sys; from cabinet.commands import main\n"
        f"for command in (['odds'], ['history'], ['audit'], ['verify', {TRUE!r}]):\n"
        f"    assert main([*command, '--data-dir', {str(tmp_path)!r}]) == 0\n"
        "assert not {'pygame', 'numpy', 'moderngl', 'http'} & set(sys.modules)"
    )
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, check=False)
    assert (done.returncode, done.stderr, "1.89×".encode() in done.stdout) == (0, b"", True)


@pytest.mark.skipif(os.name != "posix", reason="Windows reports a closed pipe as another error")
def test_a_closed_pipe_ends_a_command_quietly(house, tmp_path):
    play_towers(house, 1)
    reading_end, writing_end = os.pipe()
    os.close(reading_end)
    done = process(tmp_path, "history", "--json", stdout=writing_end)
    os.close(writing_end)
    assert (done.returncode, done.stderr, len(receipts_in(tmp_path))) == (141, "", 1)
