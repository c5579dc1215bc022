"""Full disks, damaged ledgers, newer versions and second cabinets."""

import errno
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import threading
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from cabinet.contract.errors import CannotRun
from cabinet.contract.money import NEW_WALLET
from cabinet.contract.rules import ABANDON
from cabinet.house import backups, recovery
from cabinet.house.notices import Notices
from cabinet.house.opening import open_house
from games.duel.rules import TOSS
from tests.cabinet.house.helpers import (
    ROOT,
    RULES,
    accepted,
    back,
    books_in,
    climb,
    evening,
    holds,
    overwrite,
    play_towers,
    pull_the_plug,
    receipts_in,
    run_sql,
)

PAGE = 4096


def test_the_next_start_says_what_the_open_play_paid(start, tmp_path):
    accepted(start().open("tower", [climb(2500)]))
    house = start(pull_the_plug(tmp_path, tmp_path / "after"))
    assert house.notices == [
        "The cabinet stopped during play 1 (tower). It was settled as if you had walked away, and paid 25.25 on 25.00"
        " staked."
    ]
    assert house.wallet(1) == NEW_WALLET + 25


def test_it_names_a_guest_even_one_who_bet_alone(start, tmp_path):
    accepted(start().open("tower", [climb(2500)._replace(seat=3)]))
    house = start(pull_the_plug(tmp_path, tmp_path / "after"))
    assert house.notices[0].endswith("paid 25.25 on 25.00 staked by Star.")
    assert (house.wallet(1), house.wallet(3)) == (NEW_WALLET, NEW_WALLET + 25)


def test_an_open_play_of_a_missing_game_is_left_for_a_cabinet_that_has_it(start, tmp_path):
    accepted(start().open("tower", [climb()]))
    after = pull_the_plug(tmp_path, tmp_path / "after")
    with pytest.raises(CannotRun, match="open play of 'tower'"):
        open_house(after, {"duel": RULES["duel"]})
    assert len(start(after).notices) == 1


def test_a_full_disk_refuses_the_stake_and_takes_nothing(start, tmp_path, connections):
    house = start()
    connections[0].execute("PRAGMA max_page_count = 1")
    for _ in range(50):
        before = (house.wallet(1), house.next_promise, books_in(tmp_path))
        answer = house.open("tower", [climb(1000), ABANDON]).result()
        if hasattr(answer, "reason"):
            break
    assert answer.reason == "The ledger cannot be written: the disk is full. Nothing was taken."
    assert (house.wallet(1), house.next_promise, books_in(tmp_path)) == before

    connections[0].execute("PRAGMA max_page_count = 1000000")
    assert play_towers(house, 1)[0].commitment == before[1].commitment


def test_a_bet_on_the_table_waits_out_a_read_only_disk(start, tmp_path, connections):
    house = start()
    accepted(house.open("duel", [back()]))
    connections[0].execute("PRAGMA query_only = ON")
    for answer in (house.act([TOSS]), house.open("tower", [climb()]), house.new_wallet(1)):
        assert "read-only. Nothing more was taken, and any bet already placed" in answer.result().reason
    house.close()
    assert books_in(tmp_path).open_plays == 1
    assert "on 25.00 staked" in start().notices[0]


ON_A_BAD_DISK = """
import os, resource, signal, sys
from pathlib import Path
from cabinet.house.opening import open_house
from tests.cabinet.house.helpers import RULES, climb

if sys.argv[2] == "full":
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
elif os.getuid() == 0:
    os.setuid(65534)
house = open_house(Path(sys.argv[1]), RULES)
print(*house.notices, house.open("tower", [climb()]).result().reason, house.wallet(1), sep="\\n")
house.close()
"""


@pytest.mark.skipif(os.name != "posix", reason="uses POSIX permissions and limits")
@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_the_cabinet_starts_on_a_disk_that_takes_no_writes(start, fault):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        house = start(folder)
        play_towers(house, 2)
        house.close()
        if fault == "read-only":
            for path in [*folder.rglob("*"), folder]:
                path.chmod(0o555 if path.is_dir() else 0o444)
        command = [sys.executable, "-B", "-c", ON_A_BAD_DISK, folder, fault]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
        notice, refusal, wallet = done.stdout.splitlines()
        assert fault in notice
        assert fault in refusal
        assert (int(wallet), books_in(folder).plays) == (house.wallet(1), 2)


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CannotRun, match=r"Cannot keep a ledger in .*file.*--data-dir"):
        open_house(tmp_path / "file" / "data", RULES)


DAMAGE = {
    "junk": lambda path: path.write_bytes(Random(1).randbytes(20000)),
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: os.truncate(path, 3 * PAGE + 7),
    "header": lambda path: overwrite(path, 0, bytes(100)),
    "schema": lambda path: path.write_bytes(path.read_bytes().replace(b"CREATE TABLE plays", b"\xff" * 18)),
    "a late page": lambda path: overwrite(path, path.stat().st_size - PAGE, b"\xff" * PAGE),
    "a table dropped": lambda path: run_sql(path, "DROP TABLE scores"),
    "the waiting secret": lambda path: run_sql(path, "UPDATE cabinets SET next_secret = 'f' || next_secret"),
    "no waiting seal": lambda path: run_sql(path, "DELETE FROM cabinets"),
    "a column renamed": lambda path: run_sql(path, "ALTER TABLE hours RENAME paid TO pajd"),
    "the format number": lambda path: overwrite(path, 47, b"\x44"),
    "a garbled wallet": lambda path: run_sql(path, "UPDATE visits SET wallet = wallet + 4096"),
    "another program's": lambda path: (path.unlink(), run_sql(path, "CREATE TABLE recipes (name)")),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_ledger_is_kept_and_its_backup_restored(start, tmp_path, ledger, damage):
    receipts = evening(start, 3)
    before = start()
    before.close()
    DAMAGE[damage](ledger)
    damaged = ledger.read_bytes()

    house = start()
    [notice] = house.notices
    [kept] = tmp_path.glob("damaged/*/ledger.sqlite3")
    assert kept.read_bytes() == damaged
    assert f"kept in damaged/{kept.parent.name}" in notice
    assert "It lacks anything after play 3 of " in notice
    assert (receipts_in(tmp_path), house.wallet(1)) == (receipts, before.wallet(1))
    assert house.next_promise.commitment != before.next_promise.commitment
    assert holds(play_towers(house, 1)[0])
    assert books_in(tmp_path).balanced


def test_restoring_again_and_again_never_repeats_a_secret_or_a_nonce(start, tmp_path, ledger):
    receipts = evening(start, 3)
    [oldest, *_] = sorted((tmp_path / "backups").glob("*.sqlite3"))
    saved = oldest.read_bytes()
    for _ in range(3):
        for backup in (tmp_path / "backups").glob("*.sqlite3"):
            backup.write_bytes(b"rot" * 1000)
        oldest.write_bytes(saved)
        ledger.write_bytes(b"rot" * 1000)
        receipts += evening(start, 2)
    nonces = [receipt.nonce for receipt in receipts]
    assert nonces == sorted(set(nonces))
    assert len({receipt.secret for receipt in receipts}) == len(receipts) == 9
    assert len(list(tmp_path.glob("damaged/*/ledger.sqlite3"))) == 3


def test_with_no_backups_at_all_a_new_ledger_still_skips_the_old_nonces(start, tmp_path, ledger):
    evening(start, 3)
    shutil.rmtree(tmp_path / "backups")
    DAMAGE["junk"](ledger)
    house = start()
    assert "No backup could be used" in house.notices[0]
    assert "lacks all earlier plays" in house.notices[0]
    assert (house.wallet(1), house.next_promise.nonce > 10**9) == (NEW_WALLET, True)


@pytest.mark.parametrize("source", ["an old copy", "a backup"])
def test_a_ledger_put_back_by_hand_does_not_replay_a_secret(start, tmp_path, ledger, source):
    evening(start, 2)
    old = (ledger if source == "an old copy" else max((tmp_path / "backups").glob("*.sqlite3"))).read_bytes()
    [revealed] = evening(start, 1)
    ledger.write_bytes(old)
    house = start()
    assert "older copy" in house.notices[0]
    assert house.next_promise.nonce > revealed.nonce
    assert house.next_promise.commitment != revealed.commitment


def test_a_restore_that_is_cut_short_is_finished_by_the_next_start(start, tmp_path, ledger, monkeypatch):
    receipts = evening(start, 3)
    DAMAGE["junk"](ledger)

    def fail(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("boltons.fileutils.atomic_rename", fail)
        with pytest.raises(CannotRun, match="No space left"):
            start()
    assert start().next_promise.nonce > 4
    assert receipts_in(tmp_path) == receipts


def test_backups_are_made_during_play_and_hold_no_live_secret(start, tmp_path):
    house = start()
    for _ in range(3 * backups.LEAST_PLAYS_BETWEEN + 1):
        accepted(house.open("duel", []))
        for copier in [thread for thread in threading.enumerate() if thread.name == "backup"]:
            copier.join()
    newest = max((tmp_path / "backups").glob("*.sqlite3"))
    assert newest.name.startswith("000000000061-")
    with closing(sqlite3.connect(newest)) as backup:
        assert backup.execute("SELECT count(*) FROM plays WHERE ended_at IS NULL").fetchone() == (0,)
        assert backup.execute("SELECT next_secret FROM cabinets").fetchone() == ("",)
    house.close()
    assert len(list((tmp_path / "backups").glob("*.sqlite3"))) == backups.BACKUPS_KEPT


def test_damage_deep_in_a_large_ledger_is_found_by_the_backup_and_never_copied(start, tmp_path, ledger, monkeypatch):
    evening(start, 30)
    sound = sorted((tmp_path / "backups").glob("*.sqlite3"))
    overwrite(ledger, ledger.read_bytes().index(b'{"rolls"') // PAGE * PAGE + 8, b"\x00\x01" * 4)
    monkeypatch.setattr(backups, "SMALL_BYTES", 0)
    copier = backups.Backups(tmp_path, lambda: 0, RULES, Notices())
    assert recovery.find_damage(copier) is None
    copier.begin(99)
    copier.finish()
    assert sorted((tmp_path / "backups").glob("*.sqlite3")) == sound
    assert "backup was restored" in start().notices[0]


def test_a_newer_ledger_is_left_untouched(start, tmp_path, ledger):
    evening(start, 1)
    run_sql(ledger, "PRAGMA user_version = 99")
    before = ledger.read_bytes()
    for attempt in (start, lambda: books_in(tmp_path)):
        with pytest.raises(CannotRun, match="version 99 ledger from a newer Fairground"):
            attempt()
    assert ledger.read_bytes() == before
    assert not (tmp_path / "damaged").exists()


def test_a_second_cabinet_is_told_so_and_settles_nothing(start, tmp_path):
    first = start()
    accepted(first.open("duel", [back()]))
    with pytest.raises(CannotRun, match="Another cabinet is already running"):
        start()
    assert books_in(tmp_path).open_plays == 1
    first.close()
    assert start().notices == []
