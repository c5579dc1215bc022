"""A hall's workers keep no state, on SQLite and on PostgreSQL alike."""

import os
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from sqlalchemy import select

from cabinet.contract.errors import CannotRun
from cabinet.contract.money import NEW_WALLET
from cabinet.contract.rules import ABANDON, Refused
from cabinet.house import history, period, scores, visits
from cabinet.house.hall_database import open_hall
from cabinet.house.keeper import Keeper
from cabinet.house.ledger import Ledger
from cabinet.house.opening import memory_house
from cabinet.house.schema import plays
from cabinet.reports.books import read_books
from cabinet.reports.plays import list_plays
from games.duel.rules import TOSS
from tests.cabinet.house.helpers import RULES, back, careless_answers, climb, holds, seeded_secrets


def test_workers_that_forget_everything_answer_as_a_cabinets_own_house_does(hall):
    cabinet, own = hall.pair("Foyer"), memory_house(RULES, seeded_secrets(77), clock=hall.clock)
    mirrored = {
        "open": Keeper.open,
        "act": Keeper.act,
        "end_visit": lambda keeper, seat: visits.end(keeper, [seat]),
        "new_wallet": lambda keeper, seat: visits.renew(keeper, seat, None),
    }
    for name, request in mirrored.items():
        ask = getattr(own, name)

        def both(*args, ask=ask, request=request):
            answer = ask(*args)
            assert getattr(hall.ask(cabinet, request, *args), "known", None) == getattr(answer.result(), "known", None)
            return answer

        setattr(own, name, both)
    for answer, _ in careless_answers(own, Random(3)):
        assert hall.ask(cabinet, lambda keeper: keeper.wallets) == answer.wallets
        if answer.promise.nonce == 12:
            break
    with hall.engine.connect() as database:
        ledger = Ledger(database, hall.clock, cabinet)
        ours = [play.receipt for play in history.latest_plays(ledger, 20)]
        theirs = [play.receipt for play in own.records.last_plays(20).result()]
        assert list(map(history.unsigned, ours)) == list(map(history.unsigned, theirs))
        assert {(holds(each), each.cabinet, each.key) for each in ours} == {(True, "Foyer", hall.config.signer.key)}
        assert scores.read_tables(database, ledger.today_ms()) == own.records.tables().result()
        assert period.read_period(ledger, RULES).total == pytest.approx(own.records.period().result().total)
        assert read_books(database, RULES).balanced
        assert set(database.scalars(select(plays.c.settled_by))) == {"hall"}


def test_each_cabinet_has_its_own_seats_nonces_and_open_play(hall):
    first, second = hall.pair("Kiosk"), hall.pair("Kiosk")
    hall.ask(first, Keeper.open, "duel", [back()])
    assert str(hall.ask(second, Keeper.act, [TOSS])) == "That play is over."
    assert hall.ask(second, Keeper.open, "tower", [climb(), ABANDON]).receipt.nonce == 1
    assert hall.ask(first, lambda keeper: (keeper.play.seal.nonce, keeper.wallets[1])) == (1, NEW_WALLET - 2500)
    with hall.engine.connect() as database:
        assert [listed.cabinet for listed in list_plays(database, last=5)] == ["Kiosk (2)"]
        scores.sign(Ledger(database, hall.clock, first), 2, "BAD")
        assert [entry.initials for entry in scores.read_tables(database, (0, 0)).all_time["tower", "rung"]] == [""]


def test_a_refusal_may_be_committed_because_it_wrote_nothing(hall):
    cabinet = hall.pair("Kiosk")
    before = hall.ask(cabinet, lambda keeper: keeper.cabinet)
    assert isinstance(hall.ask(cabinet, Keeper.open, "tower", [climb(NEW_WALLET + 1)]), Refused)
    assert isinstance(hall.ask(cabinet, visits.start, 1, True), Refused)
    assert hall.ask(cabinet, lambda keeper: (keeper.cabinet, keeper.play, keeper.seated)) == (before, None, {})


def test_requests_that_race_for_one_cabinet_take_turns(hall):
    cabinet = hall.pair("Kiosk")
    with ThreadPoolExecutor(3) as workers:
        answers = list(workers.map(lambda _: hall.ask(cabinet, Keeper.open, "tower", [climb(), ABANDON]), range(12)))
    assert sorted(answer.receipt.nonce for answer in answers) == list(range(1, 13))
    with hall.engine.connect() as database:
        assert read_books(database, RULES).balanced


@pytest.mark.skipif("FAIRGROUND_TEST_POSTGRES" not in os.environ, reason="SQLite has one lock for the whole file")
@pytest.mark.parametrize("hall", ["postgresql"], indirect=True)
def test_a_request_holds_up_no_other_cabinet(hall):
    def slow_request(keeper):
        keeper.open("tower", [climb(), ABANDON])
        return workers.submit(hall.ask, other, Keeper.open, "tower", [climb(), ABANDON]).result(10)

    slow, other = hall.pair("Slow"), hall.pair("Other")
    with ThreadPoolExecutor(1) as workers:
        assert holds(hall.ask(slow, slow_request).receipt)


@pytest.mark.parametrize("url", ["mysql://ada:hunter2@localhost/x", "hunter2", "postgresql://ada:hunter2@/x?host={}"])
def test_a_database_that_cannot_be_used_is_explained_without_its_password(url, tmp_path):
    with pytest.raises(CannotRun, match="database") as error, open_hall(url.format(tmp_path)):
        pass
    assert "hunter2" not in str(error.value)
