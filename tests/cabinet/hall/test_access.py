"""Pairing, tokens and the stated limits."""

import pytest
from sqlalchemy import select

from cabinet.hall import attempts, pairing, rates, status
from cabinet.house import schema, wire
from cabinet.house.wire import Fault
from tests.cabinet.hall.terminal import Terminal, change_books, new_code


def states(hall):
    return {each.name: each.state for each in change_books(hall, pairing.list_cabinets, hall.now())}


def rows_of(hall, table):
    return change_books(hall, lambda database: database.execute(select(table)).all())


def test_a_code_works_once_however_it_is_typed_and_a_lost_answer_can_be_asked_for_again(hall, client):
    code, first = new_code(hall, "Foyer"), Terminal(hall, client)
    assert states(hall) == {"Foyer": "waiting"}
    assert first.use_code(f" {code.lower().replace('-', ' ')}") == first.use_code(code) == first.status().hall
    assert "has been used" in Terminal(hall, client).use_code(code).reason
    assert states(hall) == {"Foyer": "online"}
    stored = str([rows_of(hall, table) for table in schema.metadata.tables.values()])
    assert first.token not in stored
    assert code.replace("-", "") not in stored


def test_a_code_expires(hall, client):
    code = new_code(hall, "Foyer")
    hall.clock.seconds += pairing.CODE_MINUTES * 60
    assert "expired" in Terminal(hall, client).use_code(code).reason
    assert states(hall) == {"Foyer": "expired"}


def test_wrong_codes_are_limited_and_right_ones_do_not_count(hall, client):
    for number in range(attempts.MOST_GUESSES):
        assert Terminal(hall, client).use_code(new_code(hall, f"No. {number}")).name == f"No. {number}"
        assert Terminal(hall, client).use_code("2222-2222").fault is Fault.BAD_CODE
    code = new_code(hall, "Foyer")
    assert Terminal(hall, client).use_code(code).fault is Fault.BUSY
    hall.clock.seconds += attempts.WINDOW_MINUTES * 60
    assert Terminal(hall, client).use_code(code).name == "Foyer"


@pytest.mark.parametrize("damage", [{"token": "0" * 64}, {"instance": "0" * 16}])
def test_every_route_refuses_a_wrong_token_or_another_machine(hall, client, foyer, damage):
    other = Terminal(hall, client, **{"token": foyer.token, "instance": foyer.instance} | damage)
    calls = [(wire.REQUESTS, foyer.request(wire.StartRun())), (wire.STATUS, {}), (wire.UPLOADS, {"name": ""})]
    problems = [other.call(*call) for call in calls]
    problems += [other.call(path, game="duel") for path in (wire.CHARTS, wire.PLAYS, wire.PERIOD, wire.DAY)]
    assert {each.fault for each in problems} == {Fault.NOT_PAIRED if "token" in damage else Fault.COPIED}
    assert foyer.ask(wire.Change(word="still mine")) == wire.Done()


def test_of_two_exact_clones_only_the_later_plays(hall, client, foyer):
    Terminal(hall, client, foyer.token, foyer.instance).start()
    assert "Another machine" in foyer.ask(wire.Abandon()).reason


def test_a_revoked_cabinet_is_refused_and_keeps_its_books_when_paired_again(hall, client, foyer):
    foyer.ask(wire.Open("duel", ()))
    unused = new_code(hall, "Foyer")
    change_books(hall, pairing.revoke, change_books(hall, pairing.find, "Foyer"), hall.now())
    assert "removed" in foyer.status().reason
    assert Terminal(hall, client).use_code(unused).fault is Fault.BAD_CODE
    assert states(hall) == {"Foyer": "revoked"}
    assert Terminal(hall, client).pair("Foyer").state.promise.nonce == 2
    assert foyer.status().fault is Fault.NOT_PAIRED


def test_a_status_is_kept_with_each_notice_once(hall, foyer, monkeypatch):
    monkeypatch.setattr(status, "NOTICES_KEPT", 2)
    for uid in "aabcc":
        hall.clock.seconds += 1
        foyer.status(coins=3, notices=(wire.Notice(uid * 8, f"<b>{uid}</b>"),))
    assert sorted(row.text for row in rows_of(hall, schema.notices)) == ["<b>b</b>", "<b>c</b>"]
    assert change_books(hall, pairing.list_cabinets, hall.now())[0].status.coins == 3
    hall.clock.seconds += 60
    assert states(hall) == {"Foyer": "offline"}


def test_a_busy_address_is_refused_without_harming_its_cabinets(hall, client, foyer, monkeypatch):
    monkeypatch.setattr(rates, "BURST", 3)
    assert [client.get("/healthz").status_code for _ in range(4)] == [200, 200, 200, 429]
    assert [isinstance(foyer.status(), wire.StatusReply) for _ in range(4)] == [True, True, True, False]
    hall.clock.seconds += 1
    assert client.get("/healthz").status_code == 200


@pytest.mark.parametrize(
    ("body", "code", "reason"),
    [
        (b"", 400, ""),
        (b"{", 400, "truncated"),
        (b"\xff\xfe", 400, "malformed"),
        (b'{"a":' + b"[" * 30_000, 400, "nested"),
        (b'{"run":"abababab","number":-1,"command":{"type":"Abandon"}}', 400, "number"),
        (b'{"run":"abababab","number":2,"command":{"type":"Juggle"}}', 400, "Juggle"),
        (b'{"run":"abababab","number":2,"command":{"type":"Sign","visit":1,"initials":"\\u0000"}}', 400, "initials"),
        (b'{"run":"abababab","number":2,"command":{"type":"StartVisit","seat":5}}', 400, "seat"),
        (b" " * (wire.LONGEST_REQUEST + 1), 413, "Too Large"),
    ],
    ids=range(9),
)
def test_a_bad_body_is_refused_with_the_cause(client, body, code, reason):
    response = client.post(wire.REQUESTS, content=body)
    assert (response.status_code, response.json()["fault"]) == (code, "bad_request")
    assert reason in response.json()["reason"]
