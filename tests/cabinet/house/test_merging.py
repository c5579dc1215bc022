"""Folders that began as copies of one another are merged into a hall's books, on each kind of database."""

import itertools
import shutil
from contextlib import closing

import msgspec
import pytest
from sqlalchemy import select, update

from cabinet.commands import main
from cabinet.contract.money import NEW_WALLET
from cabinet.contract.rules import ABANDON
from cabinet.house import schema, scores
from cabinet.house.batches import Batch, mark_uploaded, read_batches
from cabinet.house.database import connect_to_write, open_read_only
from cabinet.house.history import finished_plays
from cabinet.house.keeper import Keeper
from cabinet.house.merging import merge_batch, merge_ledger
from cabinet.house.sql import adopt, transaction
from cabinet.reports.books import read_books
from tests.cabinet.house.helpers import (
    RULES,
    accepted,
    back,
    books_in,
    climb,
    contents_of,
    evening,
    play_towers,
    receipts_in,
    run_sql,
    version_1_folder,
)


@pytest.fixture
def database(hall):
    with hall.engine.connect() as database:
        yield database


@pytest.fixture
def merge(database):
    def merge(*folders):
        tallies = []
        for folder in folders:
            with open_read_only(folder) as source:
                tallies += merge_ledger(database, source, RULES, folder.name)
        assert read_books(database, RULES).balanced
        return tallies

    return merge


@pytest.fixture
def visit(start):
    """Someone puts in a coin, plays, leaves and signs."""

    def visit(folder, plays, initials=""):
        with closing(start(folder, name="Kiosk")) as house:
            house.add_coin()
            house.start_visit(1, by_coin=True)
            play_towers(house, plays)
            house.records.sign(house.end_visit(1).result().visit, initials)

    return visit


def copies_of(folder, names):
    return [shutil.copytree(folder, folder.with_name(name)) for name in names]


def shares(database):
    return {label: (part.plays, part.visits) for label, part in read_books(database, RULES).cabinets.items()}


def entries(database):
    """Every score, by the id of its visit."""
    columns = (schema.visits.c.uid, schema.visits.c.initials, *schema.scores.c["game", "chart", "value", "set_at"])
    return set(database.execute(select(*columns).join_from(schema.scores, schema.visits)))


def entries_in(folder):
    with open_read_only(folder) as source:
        return entries(source)


def test_three_copies_of_a_folder_are_three_cabinets_with_one_past(tmp_path, visit, merge, database):
    visit(tmp_path / "first", 2, "SET")
    kiosks = copies_of(tmp_path / "first", "abc")
    for plays, kiosk in enumerate(kiosks, 3):
        visit(kiosk, plays, kiosk.name * 3)
    merge(*kiosks, tmp_path / "first")
    assert shares(database) == {"Kiosk": (5, 2), "Kiosk (2)": (4, 1), "Kiosk (3)": (5, 1)}

    for kiosk in kiosks:
        visit(kiosk, 1)
    assert [(tally.plays, tally.coins) for tally in merge(*kiosks[::-1], *kiosks)] == [(1, 1)] * 3 + [(0, 0)] * 3
    assert shares(database) == {"Kiosk": (6, 3), "Kiosk (2)": (5, 2), "Kiosk (3)": (6, 2)}
    receipts = {receipt.commitment: receipt for kiosk in kiosks for receipt in receipts_in(kiosk)}
    assert {play.receipt.commitment: play.receipt for play in finished_plays(database)} == receipts
    assert entries(database) == set.union(*map(entries_in, kiosks)) != set()


def test_a_visit_and_a_play_that_were_open_are_finished_by_a_later_merge(tmp_path, start, merge, database):
    house = start(tmp_path / "a")
    play_towers(house, 2)
    accepted(house.open("duel", [back()]))
    merge(tmp_path / "a")
    assert (read_books(database, RULES).held, read_books(database, RULES).open_plays) == (house.wallet(1) + 2500, 0)
    play_towers(house, 1)
    house.records.sign(house.end_visit(1).result().visit, "ADA").result()
    merge(tmp_path / "a")
    assert (read_books(database, RULES), entries(database)) == (books_in(tmp_path / "a"), entries_in(tmp_path / "a"))


def test_a_visit_that_was_open_when_its_folder_was_copied_goes_on_in_each(tmp_path, start, merge, database):
    evening(start, 2, folder=tmp_path / "a")
    kiosks = [tmp_path / "a", *copies_of(tmp_path / "a", "bc")]
    for kiosk in kiosks[:2] * 2:
        evening(start, 3, folder=kiosk)
        merge(*kiosks)
    assert list(shares(database).values()) == [(8, 1), (6, 1)]
    assert read_books(database, RULES).held == sum(books_in(kiosk).held for kiosk in kiosks[:2])


def test_a_version_1_folder_is_the_same_cabinet_after_its_upgrade(tmp_path, start, merge, database):
    old = version_1_folder(tmp_path / "old")
    before = contents_of(old)
    assert ([tally.plays for tally in merge(old)], contents_of(old)) == ([3], before)
    evening(start, 1, folder=old, name="Foyer")
    merge(old)
    assert read_books(database, RULES) == books_in(old)


def test_version_1_copies_that_used_one_secret_for_two_plays_keep_both(tmp_path, merge, database):
    first, second = (version_1_folder(tmp_path / name) for name in "ab")
    run_sql(second / "ledger.sqlite3", "UPDATE plays SET opened_at = opened_at + 9000 WHERE nonce = 3")
    assert [(tally.plays, tally.known_plays) for tally in merge(first, second)] == [(3, 0), (1, 2)]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("plays SET bets = json_set(bets, '$[0].paid', 99999)", "must be paid by the rules"),
        ("plays SET ended_at = ended_at + 5000", "signature"),
        ("plays SET actions = replace(actions, '1000', '2000')", "not what its actions give"),
        ("plays SET actions = 'x'", "garbled"),
        ("plays SET word = CAST(x'ff' AS TEXT)", "garbled"),
        ("plays SET game = 'pinball'", "not installed"),
        ("accounts SET visit = 7", "belongs to no visit"),
    ],
)
def test_a_play_that_fails_is_named_and_the_rest_are_taken(tmp_path, visit, merge, database, change, reason):
    visit(tmp_path / "a", 3)
    run_sql(tmp_path / "a" / "ledger.sqlite3", f"UPDATE {change} WHERE play = 2")
    [tally] = merge(tmp_path / "a")
    [failure] = tally.failures
    assert (failure.nonce, reason in failure.reason) == (2, True), failure
    assert [play.receipt.nonce for play in finished_plays(database)] == [1, 3]


def test_edited_wallets_and_scores_are_not_believed(tmp_path, visit, merge, database):
    visit(tmp_path / "a", 3)
    books, honest = books_in(tmp_path / "a"), entries_in(tmp_path / "a")
    run_sql(tmp_path / "a" / "ledger.sqlite3", "UPDATE visits SET wallet = 999999; UPDATE scores SET value = 999999")
    merge(tmp_path / "a")
    assert (read_books(database, RULES), entries(database)) == (books, {each for each in honest if each.game})


def test_what_staff_removed_does_not_come_back(tmp_path, visit, merge, database):
    visit(tmp_path / "a", 3, "BUM")
    merge(tmp_path / "a")
    database.execute(update(schema.visits).values(initials="", struck=True))
    database.execute(schema.scores.delete())
    merge(tmp_path / "a")
    assert (database.scalars(select(schema.visits.c.initials)).all(), entries(database)) == ([""], set())


def test_an_upload_joins_a_cabinet_that_also_plays_in_the_hall(tmp_path, start, hall, database):
    def upload():
        with adopt(connect_to_write(tmp_path / "a" / "ledger.sqlite3")) as own:
            sent = list(read_batches(own, schema.OWN_CABINET, only_new=True))
            for batch in [*sent, *sent]:
                with transaction(database):
                    received = msgspec.json.decode(msgspec.json.encode(batch), type=Batch)
                    assert merge_batch(database, cabinet, received, RULES).failures == []
                mark_uploaded(own, batch)
        return sum(len(batch.plays) for batch in sent)

    cabinet = hall.pair("Foyer")
    wallet = hall.ask(cabinet, Keeper.open, "tower", [climb(), ABANDON]).wallets[1]
    for plays in (2, 1, 0):
        evening(start, plays, folder=tmp_path / "a")
        assert upload() == plays
    assert (shares(database), hall.ask(cabinet, lambda keeper: keeper.wallets[1])) == ({"Foyer": (4, 2)}, wallet)
    assert read_books(database, RULES).held == wallet + books_in(tmp_path / "a").held
    assert sorted(database.scalars(select(schema.plays.c.settled_by))) == ["cabinet"] * 3 + ["hall"]


def run(capsys, *arguments):
    return main(list(map(str, arguments))), *capsys.readouterr()


def test_the_commands_merge_into_a_hall_and_read_it(tmp_path, visit, hall, capsys):
    visit(tmp_path / "a", 1)
    [other] = copies_of(tmp_path / "a", "b")
    for folder in (other, tmp_path / "a"):
        visit(folder, 1)
    assert run(capsys, "merge", tmp_path / "a", other, *hall.flags)[0] == 0
    listed = msgspec.json.decode(run(capsys, "history", "--json", *hall.flags)[1])
    assert [(each["nonce"], each["cabinet_label"]) for each in listed] == [(1, "Kiosk"), (2, "Kiosk (2)"), (2, "Kiosk")]
    assert len({uid for each in listed for uid in each["visits"]}) == 3
    assert run(capsys, "history", "--csv", "--last", 2, *hall.flags)[1].count(",Kiosk") == 2
    assert "Kiosk (2)" in run(capsys, "history", *hall.flags)[1]
    assert list(msgspec.json.decode(run(capsys, "audit", "--json", *hall.flags)[1])["cabinets"]) == [
        "Kiosk",
        "Kiosk (2)",
    ]


def test_kiosks_merge_each_other_and_play_on(tmp_path, visit, start, capsys):
    visit(tmp_path / "a", 1)
    kiosks = [tmp_path / "a", *copies_of(tmp_path / "a", "b")]
    for _ in range(2):
        for kiosk in kiosks:
            visit(kiosk, 2)
        for target, source in itertools.permutations(kiosks):
            assert run(capsys, "merge", source, target, "--data-dir", target)[0] == 0
    for kiosk in kiosks:
        assert [(part.plays, part.balanced) for part in books_in(kiosk).cabinets.values()] == [(5, True), (4, True)]
    (kiosks[0] / "ledger.sqlite3").unlink()
    house = start(kiosks[0])
    assert (books_in(kiosks[0]).plays, house.wallet(1)) == (9, NEW_WALLET)
    with open_read_only(kiosks[1]) as source:
        tables = scores.read_tables(source, (0, 0))
    assert len(house.records.tables().result().all_time["tower", "rung"]) == len(tables.all_time["tower", "rung"])


def test_the_command_names_what_is_wrong(tmp_path, visit, start, capsys):
    good, junk, into = tmp_path / "a", tmp_path / "junk", ("--data-dir", tmp_path / "all")
    visit(good, 2)
    junk.mkdir()
    for content, said in ((None, "There is no ledger"), (b"", "There is no ledger"), (b"junk" * 999, "damaged")):
        if content is not None:
            (junk / "ledger.sqlite3").write_bytes(content)
        status, _, err = run(capsys, "merge", good, junk, *into)
        assert (status, said in err, (tmp_path / "all").exists()) == (2, True, False)
    run_sql(good / "ledger.sqlite3", "UPDATE plays SET bets = json_set(bets, '$[0].paid', 7) WHERE nonce = 2")
    status, _, err = run(capsys, "merge", good, *into)
    assert (status, f"Play 2 in {good} was left out." in err, books_in(tmp_path / "all").plays) == (1, True, 1)
    start(tmp_path / "all")
    assert "already running" in run(capsys, "merge", good, *into)[2]
