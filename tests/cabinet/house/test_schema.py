"""A ledger written by the first version is read as it is, and upgraded whole."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy.dialects import postgresql
from sqlalchemy.schema import CreateIndex

from cabinet.house import migration, schema, version_1
from cabinet.house.database import connect_in_memory, open_read_only
from cabinet.house.mending import MENDED
from cabinet.house.recovery import recovery_notice
from cabinet.house.sql import SQLITE
from cabinet.reports.health import examine
from tests.cabinet.house.helpers import (
    ROOT,
    books_in,
    contents_of,
    evening,
    holds,
    play_towers,
    receipts_in,
    run_sql,
    version_1_folder,
)

RELEASED_FOLDER = ROOT / "tests" / "release" / "fixtures" / "data"
MORE_PLAYS = """
CREATE TEMP TABLE shifts AS
    WITH RECURSIVE n(shift) AS (SELECT 10 UNION SELECT shift + 10 FROM n LIMIT 1500) SELECT * FROM n;
INSERT INTO plays SELECT nonce + shift, game, secret, commitment, word, named_round, block, opened_at + shift, ended_at,
    slowed, outcome, bets FROM plays, shifts WHERE ended_at IS NOT NULL;
INSERT INTO actions SELECT nonce + shift, step, seat, verb, choice, stake FROM actions, shifts WHERE nonce < 4;
UPDATE next_seal SET nonce = 20000;
"""
posix_only = pytest.mark.skipif(os.name != "posix", reason="uses POSIX signals or permissions")


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return list(database.iterdump())


def every_row(folder):
    with open_read_only(folder) as database:
        return {table: sorted(database.exec_driver_sql(f"SELECT * FROM {table}").all()) for table in version_1.SOURCES}


def test_the_stored_ledger_plays_on_and_a_copy_is_kept(start, tmp_path, ledger):
    version_1_folder(tmp_path)
    before, progress = dump(ledger), []
    house = start(progress=progress.append)
    assert house.notices == [recovery_notice(receipts_in(tmp_path)[-1])]
    assert "paid 27.25 on 25.00 staked" in house.notices[0]
    assert (house.wallet(1), house.next_promise.nonce, house.next_promise.word) == (101945, 5, "café")
    play_towers(house, 1)
    assert [(holds(each), bool(each.signature)) for each in receipts_in(tmp_path)] == [(True, False)] * 3 + [
        (True, True)
    ] * 2
    assert books_in(tmp_path).balanced
    assert dump(tmp_path / "ledger-version-1-5.sqlite3") == before
    assert (progress, progress[-1]) == (sorted(progress), 1)


def test_upgrading_it_gives_the_tables_of_a_new_ledger(start, tmp_path, ledger):
    version_1_folder(tmp_path)
    start()
    with closing(connect_in_memory()) as new, closing(sqlite3.connect(ledger)) as upgraded:
        assert len({frozenset(each.execute("SELECT name, sql FROM sqlite_schema")) for each in (new, upgraded)}) == 1


def test_the_tables_of_version_2_never_change():
    """A ledger whose tables differ from a new one's is set aside as damaged, so a change needs a migration."""
    with closing(connect_in_memory()) as new:
        made = sorted(" ".join(sql.split()) for (sql,) in new.execute("SELECT sql FROM sqlite_schema") if sql)
    assert made == Path(__file__).with_name("tables_version_2.txt").read_text(encoding="utf-8").splitlines()


def test_postgresql_gets_the_same_indexes_with_their_conditions():
    indexes = [CreateIndex(index) for table in schema.metadata.sorted_tables for index in table.indexes]
    made = {str(index.compile(dialect=postgresql.dialect())) for index in indexes}
    assert made == {str(index.compile(SQLITE)) for index in indexes}
    assert "CREATE UNIQUE INDEX one_open_play ON plays (cabinet) WHERE plays.ended_at IS NULL" in made


@pytest.mark.slow
@posix_only
def test_killing_the_upgrade_at_any_step_loses_nothing(tmp_path, ledger, thorough):
    version_1_folder(tmp_path)
    run_sql(ledger, MORE_PLAYS)
    before, statuses = every_row(tmp_path), []
    command = [sys.executable, "-m", "tests.cabinet.house.doomed_upgrade", tmp_path, "1" if thorough else "9"]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as killer:
        for line in killer.stdout:
            statuses.append(int(line))
            assert every_row(tmp_path) == before
            if statuses[-1]:
                print(file=killer.stdin, flush=True)
    assert (set(statuses[:-1]), len(statuses) > 5, statuses[-1]) == ({-signal.SIGKILL}, True, 0)
    assert examine(tmp_path).facts["version"] == 2


def test_an_upgrade_that_fails_leaves_version_1_to_be_browsed(start, tmp_path):
    def fail_near_the_end(share):
        if share > migration.CONVERTED:
            raise sqlite3.OperationalError("out of room")

    before = every_row(version_1_folder(tmp_path))
    house = start(progress=fail_near_the_end)
    assert ("cannot be written" in house.notices[0], house.play_before(9).result().receipt.nonce) == (True, 3)
    assert every_row(tmp_path) == before


def test_a_version_1_backup_mends_an_upgraded_ledger(start, tmp_path, ledger):
    shutil.copytree(RELEASED_FOLDER, tmp_path, dirs_exist_ok=True)
    old_backups = set(tmp_path.glob("backups/*"))
    evening(start, 0)
    receipts = receipts_in(tmp_path)
    for path in set(tmp_path.glob("backups/*")) - old_backups:
        path.unlink()
    run_sql(ledger, "UPDATE plays SET word = CAST(x'ff' AS TEXT) WHERE nonce = 2")
    assert (start().notices, receipts_in(tmp_path)) == ([MENDED], receipts)


READ_AS_NOBODY = """
import os, sys
from pathlib import Path
from tests.cabinet.house.helpers import books_in

expected = books_in(Path(sys.argv[1]))
if os.getuid() == 0:
    os.setuid(65534)
assert books_in(Path(sys.argv[2])) == expected
"""


@pytest.mark.parametrize("missing", [[], ["ledger.sqlite3-shm"]])
def test_reading_a_folder_that_lost_power_changes_no_file(tmp_path, missing):
    folder = shutil.copytree(RELEASED_FOLDER, tmp_path / "copy", ignore=lambda *_: missing)
    before = contents_of(folder)
    assert (books_in(folder).open_plays, len(receipts_in(folder)), examine(folder).problems) == (1, 6, [])
    assert contents_of(folder) == before


@posix_only
@pytest.mark.parametrize("missing", [[], ["ledger.sqlite3-shm"]])
def test_a_folder_on_a_read_only_disk_is_read_with_its_log(tmp_path, missing):
    writable = shutil.copytree(RELEASED_FOLDER, tmp_path / "copy")
    with tempfile.TemporaryDirectory() as name:
        folder = shutil.copytree(RELEASED_FOLDER, Path(name), ignore=lambda *_: missing, dirs_exist_ok=True)
        for path in [*folder.rglob("*"), folder]:
            path.chmod(0o555 if path.is_dir() else 0o444)
        subprocess.run([sys.executable, "-B", "-c", READ_AS_NOBODY, writable, folder], cwd=ROOT, check=True)
