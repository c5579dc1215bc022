"""A house signs every receipt, and keeps its key whatever happens to the ledger."""

import platform
import shutil

import pytest

from cabinet.house.opening import memory_house
from tests.cabinet.house.helpers import RULES, evening, holds, play_towers, receipts_in, run_sql, seeded_secrets


def test_a_receipt_carries_the_time_and_the_name_that_the_cabinet_then_had(start, tmp_path):
    house = start(name="Foyer é", clock=lambda: 1_800_000_000.7)
    receipts = play_towers(house, 1)
    house.set_name("")
    receipts += play_towers(house, 1)
    assert [(each.cabinet, each.key, each.ended_at, holds(each)) for each in receipts] == [
        (name, house.public_key, "2027-01-15T08:00:00+00:00", True) for name in ("Foyer é", platform.node()[:32])
    ]
    assert receipts_in(tmp_path) == receipts


LOSSES = {
    "the ledger": lambda folder: (folder / "ledger.sqlite3").unlink(),
    "the ledger and the spare": lambda folder: [(folder / name).unlink() for name in ("ledger.sqlite3", "signing-key")],
    "every ledger": lambda folder: (
        shutil.rmtree(folder / "backups"),
        (folder / "ledger.sqlite3").write_text("rot" * 99),
    ),
    "a garbled key": lambda folder: run_sql(folder / "ledger.sqlite3", "UPDATE house SET signing_key = public_key"),
    "a garbled spare": lambda folder: (folder / "signing-key").write_bytes(b"\xff"),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_the_key_outlasts(start, tmp_path, loss):
    [before] = evening(start, 1)
    LOSSES[loss](tmp_path)
    assert start().public_key == before.key


def test_houses_have_their_own_keys_unless_they_repeat_a_demonstration(start, tmp_path):
    def demonstration():
        house = memory_house(RULES, seeded_secrets(), clock=lambda: 0)
        return play_towers(house, 1), house.end_visit(1).result()

    houses = start(tmp_path / "a"), start(tmp_path / "b"), memory_house(RULES), memory_house(RULES)
    assert len({house.public_key for house in houses}) == 4
    assert demonstration() == demonstration()
