"""A linked cabinet's operator reads the whole hall's days and claim codes."""

from datetime import date

from cabinet.contract.house import Refusal
from cabinet.contract.rules import ABANDON
from games.tower.rules import PULL
from tests.cabinet.house.helpers import climb


def test_a_code_from_one_cabinet_is_checked_at_another(venue):
    played, desk = venue.start(), venue.start()
    while not played.answer(played.house.open("tower", [climb(), PULL, ABANDON])).receipt.bets[0]["paid"]:
        pass
    code = played.answer(played.house.end_visit(1)).claim_code
    records = desk.house.records
    [claim] = desk.answer(records.claims(code))
    [entry] = (entry for entry in claim.entries if entry.chart == "rung")
    assert (entry.rank, entry.value) == (1, 1)
    assert desk.answer(records.claims("22222222")) == []
    long_ago = desk.answer(records.day_tables(date.min))
    assert (long_ago.tables.today, long_ago.later) == ({}, entry.day)
    assert desk.answer(records.day_tables(None)).tables == desk.answer(records.tables())
    assert isinstance(desk.answer(records.mark_show_start()), Refusal)
