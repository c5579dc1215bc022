"""Plays from a cabinet's own ledger reach the hall once, checked and marked."""

import pytest
from msgspec.structs import replace
from sqlalchemy import select

from cabinet.hall import pairing
from cabinet.house import schema, wire
from cabinet.house.batches import Batch, read_batches
from cabinet.house.database import open_read_only
from cabinet.house.history import FinishedPlay
from cabinet.house.opening import open_house
from tests.cabinet.hall.terminal import books_of, change_books
from tests.cabinet.house.helpers import RULES, books_in, play_towers


@pytest.fixture(scope="module")
def own_folder(tmp_path_factory):
    house = open_house(folder := tmp_path_factory.mktemp("own"), RULES)
    for _ in range(3):
        house.add_coin()
        house.start_visit(1, by_coin=True)
        play_towers(house, 15)
        house.end_visits()
    house.close()
    return folder


@pytest.fixture
def batches(own_folder):
    with open_read_only(own_folder) as database:
        return list(read_batches(database, schema.OWN_CABINET))


def upload(terminal, batch):
    return terminal.call(wire.UPLOADS, batch, wire.Uploaded)


def test_an_upload_counts_once_and_leaves_the_live_play_alone(hall, foyer, own_folder, batches):
    foyer.ask(wire.Open("duel", ()))
    claimed = [replace(batch, plays=[replace(play, settled_by="hall") for play in batch.plays]) for batch in batches]
    answers = [upload(foyer, batch) for batch in claimed * 2]
    assert [sum(getattr(each, kind) for each in answers) for kind in ("plays", "visits", "coins")] == [45, 3, 3]
    own, books = books_in(own_folder), books_of(hall)
    assert (books.staked, books.paid, books.retired, books.balanced) == (own.staked, own.paid, own.retired, True)
    assert list(books.cabinets) == ["Foyer"]
    finished = select(schema.plays.c.settled_by).where(~schema.plays.c.ended_at.is_(None)).distinct()
    assert change_books(hall, lambda database: database.scalars(finished).all()) == [schema.BY_CABINET]
    assert foyer.status().state == foyer.state
    assert foyer.call(wire.PLAYS, answer=list[FinishedPlay], before=9) == []
    assert len(foyer.call(wire.PLAYS, answer=list[FinishedPlay], count=50)) == 45


def test_a_play_that_does_not_hold_is_left_out(hall, foyer, batches):
    batch = next(batch for batch in batches if batch.plays)
    batch.plays[30].receipt.bets[0]["paid"] += 100
    answer = upload(foyer, batch)
    assert (answer.plays, [nonce for nonce, _ in answer.failures]) == (44, [31])
    assert books_of(hall).balanced


def test_a_value_that_cannot_be_stored_is_a_bad_request(foyer, batches):
    batch = replace(batches[0], visits=[replace(batches[0].visits[0], started_at=2**63)])
    assert upload(foyer, batch).fault is wire.Fault.BAD_REQUEST


def test_even_an_empty_upload_needs_a_paired_cabinet(hall, foyer):
    assert upload(foyer, Batch("Foyer")) == wire.Uploaded(0, 0, 0, [])
    change_books(hall, pairing.revoke, 1, hall.now())
    assert upload(foyer, Batch("Foyer")).fault is wire.Fault.NOT_PAIRED
