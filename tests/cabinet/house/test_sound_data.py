"""Copied folders, displaced ledgers, flipped bits and errors that prove nothing: no sound play is lost to any."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from cabinet.contract.errors import CannotRun
from cabinet.contract.rules import ABANDON
from cabinet.house import backups, database, recovery
from cabinet.house.mending import BEYOND_MENDING, MENDED
from tests.cabinet.house.helpers import (
    accepted,
    back,
    books_in,
    climb,
    evening,
    holds,
    overwrite,
    play_towers,
    receipts_in,
    run_sql,
)

pytestmark = pytest.mark.slow

posix_only = pytest.mark.skipif(os.name != "posix", reason="uses POSIX permissions, or removes an open file")
VERSION_BYTE = 63


def backups_in(folder):
    return sorted((folder / "backups").glob("*.sqlite3"))


def run_sql_elsewhere(path, script):
    code = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])"
    subprocess.run([sys.executable, "-c", code, path, script], check=True)


def test_copies_of_a_folder_share_a_nonce_and_no_secret(start, tmp_path):
    evening(start, 1, folder=tmp_path / "a")
    shutil.copytree(tmp_path / "a", tmp_path / "b")
    [first], [second] = (evening(start, 1, folder=tmp_path / name) for name in "ab")
    assert (first.nonce, second.nonce, first.secret != second.secret) == (2, 2, True)


def test_a_start_under_another_programs_lock_still_plays_a_new_secret(start, ledger, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    earlier = start()
    earlier.close()
    with closing(sqlite3.connect(ledger)) as other:
        other.execute("BEGIN IMMEDIATE")
        house = start()
    promised = house.next_promise.commitment
    assert play_towers(house, 1)[0].commitment == promised != earlier.next_promise.commitment


DISPLACEMENTS = {
    "removed": lambda ledger, old: ledger.unlink(),
    "removed with its logs": lambda ledger, old: [path.unlink() for path in ledger.parent.glob("ledger.*")],
    "its log removed": lambda ledger, old: ledger.with_name("ledger.sqlite3-wal").unlink(),
    "replaced": lambda ledger, old: old.replace(ledger),
}


@posix_only
@pytest.mark.parametrize("how", DISPLACEMENTS)
def test_a_displaced_ledger_takes_no_stake_and_its_plays_are_saved(start, tmp_path, ledger, how):
    receipts = evening(start, 1)
    old = shutil.copy(ledger, tmp_path / "old")
    house = start()
    receipts += play_towers(house, 3)
    accepted(house.open("duel", [back()]))
    DISPLACEMENTS[how](ledger, old)
    wallet = house.wallet(1)
    assert "removed or replaced" in house.open("tower", [climb(), ABANDON]).result().reason
    assert (house.wallet(1), "removed or replaced" in house.notices[0]) == (wallet, True)
    house.close()
    if how == "replaced":
        assert receipts_in(tmp_path) == receipts[:1]
        ledger.unlink()
    assert "on 25.00 staked" in start().notices[-1]
    assert (receipts_in(tmp_path)[:4], books_in(tmp_path).balanced) == (receipts, True)


@posix_only
def test_a_ledger_removed_after_the_last_play_is_saved_at_the_stop(start, tmp_path, ledger):
    house = start()
    receipts = play_towers(house, 3)
    ledger.unlink()
    house.close()
    assert start().notices[0].startswith("The ledger was missing.")
    assert receipts_in(tmp_path) == receipts


@pytest.mark.parametrize("midway", [False, True])
def test_a_ledger_overwritten_in_place_takes_no_stake_and_loses_no_play(start, tmp_path, ledger, midway):
    def overwrite_now():
        subprocess.run([sys.executable, "-c", "import sys; open(sys.argv[1], 'wb').write(b'rot' * 999)", ledger])

    def clock():
        while when_next_read:
            when_next_read.pop()()
        return 2e9

    when_next_read = []
    receipts = evening(start, 2)
    house = start(clock=clock)
    receipts += play_towers(house, 3)
    if midway:  # The clock is read inside a stake's transaction.
        when_next_read.append(overwrite_now)
    else:
        overwrite_now()
    for _ in range(2):
        assert "removed or replaced" in house.open("tower", [climb()]).result().reason
    house.close()
    assert "backup was restored" in start().notices[0]
    assert (receipts_in(tmp_path), books_in(tmp_path).staked) == (receipts, 5000)


def test_a_sound_ledger_copied_over_an_idle_cabinets_takes_no_stake(start, tmp_path, ledger):
    evening(start, 1)
    old = ledger.read_bytes()
    receipts = evening(start, 2)
    house = start()  # Its log holds only the waiting secret, so the mixture passes every check for damage.
    ledger.write_bytes(old)
    assert "removed or replaced" in house.open("tower", [climb()]).result().reason
    house.close()
    start()
    assert receipts_in(tmp_path)[1:] == receipts


@posix_only
def test_a_log_overwritten_in_place_takes_no_stake_and_the_later_plays_are_kept(start, tmp_path, ledger):
    log = ledger.with_name("ledger.sqlite3-wal")
    evening(start, 1)
    house = start()
    old = log.read_bytes()
    receipts = play_towers(house, 3)
    log.write_bytes(old)
    assert "removed or replaced" in house.open("tower", [climb()]).result().reason
    house.close()
    assert "later plays are kept in damaged/" in start().notices[-1]
    [kept] = tmp_path.glob("damaged/*/*")
    assert receipts_in(kept.rename(kept.with_name(ledger.name)).parent)[1:] == receipts


def test_another_clients_checkpoint_does_not_stop_play(start, ledger):
    house = start()
    play_towers(house, 2)
    run_sql_elsewhere(ledger, "PRAGMA wal_checkpoint")
    assert (holds(play_towers(house, 1)[0]), house.notices) == (True, [])


GARBLINGS = [
    "bets = replace(bets, 'stake', 'stakd')",
    "bets = replace(bets, '1000', '1001')",
    "outcome = replace(outcome, 'rolls', 'rolld')",
    "secret = iif(secret LIKE 'a%', 'b', 'a') || substr(secret, 2)",
    "word = CAST(x'ff' AS TEXT)",
    "game = 'towes'",
    "ended_at = 1 << 60",
    """bets = replace(bets, '"seat":1', '"seat":3')""",
    "block = 'Offline'",
]


@pytest.mark.parametrize("garbling", GARBLINGS)
def test_a_garbled_receipt_is_mended_and_no_later_play_is_lost(start, tmp_path, ledger, garbling):
    receipts = evening(start, 2) + evening(start, 2)
    backups_in(tmp_path)[-1].unlink()
    run_sql(ledger, f"UPDATE plays SET {garbling} WHERE nonce = 2")
    assert start().notices == [MENDED]
    assert (receipts_in(tmp_path), (tmp_path / "damaged").exists()) == (receipts, False)


@pytest.mark.parametrize("column", ["game", "commitment", "secret", "block", "outcome", "ended_at", "paid"])
def test_a_bit_that_flips_before_a_plays_first_backup_is_put_back(start, tmp_path, ledger, column):
    receipts = evening(start, 1)
    books = books_in(tmp_path)
    backups_in(tmp_path)[-1].unlink()
    with closing(sqlite3.connect(ledger)) as other, other:
        [[value]] = other.execute(f"SELECT {column} FROM plays")
        flipped = value ^ 4096 if isinstance(value, int) else value[:3] + chr(ord(value[3]) ^ 1) + value[4:]
        other.execute(f"UPDATE plays SET {column} = ?", (flipped,))
    assert (start().notices, receipts_in(tmp_path), books_in(tmp_path)) == ([MENDED], receipts, books)


def test_a_bit_that_flips_during_a_run_reaches_no_backup(start, tmp_path, ledger, monkeypatch):
    house = start()
    receipts = play_towers(house, 2)
    run_sql_elsewhere(ledger, f"UPDATE plays SET {GARBLINGS[0]} WHERE nonce = 2")
    assert house.play_before(3).result().receipt == receipts[0]
    house.close()
    (tmp_path / "copy").mkdir()
    shutil.copy(backups_in(tmp_path)[-1], tmp_path / "copy" / ledger.name)
    assert receipts_in(tmp_path / "copy") == receipts
    monkeypatch.setattr(backups, "SMALL_BYTES", 0)
    assert (start().notices, receipts_in(tmp_path)) == ([MENDED], receipts)


@pytest.mark.parametrize(("garbling", "notice", "kept"), [(GARBLINGS[0], MENDED, 3), (GARBLINGS[4], BEYOND_MENDING, 2)])
def test_a_flaw_that_every_backup_shares_costs_no_other_play(start, tmp_path, ledger, garbling, notice, kept):
    evening(start, 3)
    for path in (ledger, *backups_in(tmp_path)):
        run_sql(path, f"UPDATE plays SET {garbling} WHERE nonce = 3")
    assert start().notices == [notice]
    assert [holds(receipt) for receipt in receipts_in(tmp_path)] == [True] * kept


@pytest.mark.parametrize("version", [0, 65])
def test_a_backup_with_a_damaged_version_is_kept_and_an_older_one_restored(start, tmp_path, ledger, version, caplog):
    receipts = evening(start, 2)
    evening(start, 2)
    *_, older, newest = backups_in(tmp_path)
    overwrite(newest, VERSION_BYTE, bytes([version]))
    ledger.write_bytes(b"rot" * 1000)
    [notice] = start().notices
    assert (receipts_in(tmp_path), len(list(tmp_path.glob(f"damaged/*/{newest.name}")))) == (receipts, 1)
    assert all(said in caplog.text for said in (notice, f"{newest.name} cannot be used", f"{older.name} was restored"))


def test_restarts_with_no_play_do_not_push_out_older_backups(start, tmp_path):
    evening(start, 2)
    for now in (2e9, 40, 50):
        evening(start, 0, clock=lambda now=now: now)
    assert [path.name[:17] for path in backups_in(tmp_path)][1:] == ["000000000003-1970"]


def test_an_unknown_error_sets_nothing_aside(start, tmp_path, monkeypatch):
    receipts = evening(start, 2)
    monkeypatch.setattr(recovery, "check_ledger", lambda ledger, **_: ledger.execute("SELECT newer_function()"))
    assert 'SQLite reports "no such function' in start().notices[0]
    assert (receipts_in(tmp_path), (tmp_path / "damaged").exists()) == (receipts, False)


@posix_only
def test_a_pipe_in_the_ledgers_place_is_named_and_not_waited_for(start, tmp_path, ledger):
    os.mkfifo(ledger)
    for attempt in (start, lambda: books_in(tmp_path)):
        with pytest.raises(CannotRun, match="not an ordinary file"):
            attempt()


def test_an_old_sqlite_is_named_and_touches_nothing(start, tmp_path, ledger, monkeypatch):
    evening(start, 2)
    before = ledger.read_bytes()
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    for attempt in (start, lambda: books_in(tmp_path)):
        with pytest.raises(CannotRun, match=r"needs 3\.37 or later"):
            attempt()
    assert (ledger.read_bytes(), (tmp_path / "damaged").exists()) == (before, False)


@pytest.mark.parametrize(
    ("path", "uri"),
    [(r"\\server\share\a b\l", "file:////server/share/a%20b/l"), (r"C:\show #1\l", "file:///C:/show%20%231/l")],
)
def test_a_windows_path_becomes_a_uri_with_no_host(path, uri):
    assert database.uri_of(PureWindowsPath(path)) == uri


@posix_only
def test_the_ledger_and_its_copies_are_private_even_if_they_were_not(start, tmp_path, ledger):
    def paths():
        return [path for path in tmp_path.rglob("*") if path.name != "cabinet.lock"]

    def exposed():
        return [path for path in paths() if path.stat().st_mode & 0o077]

    house = start()
    play_towers(house, 1)
    assert exposed() == []
    house.close()
    ledger.write_bytes(b"rot" * 1000)
    evening(start, 1)
    assert exposed() == []
    for path in paths():
        path.chmod(0o755)
    start()
    assert exposed() == []
