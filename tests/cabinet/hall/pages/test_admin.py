import re

import pytest
from litestar.testing import TestClient
from sqlalchemy import select

from cabinet.commands import main
from cabinet.contract.game import find_games
from cabinet.hall import attempts, password, server, worker
from cabinet.hall.app import create_app
from cabinet.hall.pages.sessions import COOKIE, SESSION_SECONDS
from cabinet.hall.worker import Hall
from cabinet.house import schema, wire
from cabinet.house.claims import code_text
from cabinet.house.hall_database import HALL_NAME, hall_engine, open_hall
from tests.cabinet.hall.pages.playing import leave, text_of, whack
from tests.cabinet.hall.terminal import Terminal, change_books

CHANGES = ["cabinets", "cabinets/1/revoke", "cabinets/1/dismiss", "claim", "strike", "sign-out"]


class Staff:
    def __init__(self, client):
        self.client, self.token = client, ""

    def sign_in(self, typed, **headers):
        response = self.client.post("/admin/sign-in", data={"password": typed}, headers=headers)
        if response.is_success:
            self.token = re.search(r'name="token" value="(\w+)"', response.text)[1]
        return response

    def send(self, action, headers=None, **fields):
        return self.client.post(f"/admin/{action}", data={"token": self.token, **fields}, headers=headers)

    def sees(self, section, **query):
        return text_of(self.client.get("/admin", params=query), section)

    @property
    def is_signed_in(self):
        return self.client.get("/admin").is_success


@pytest.fixture
def secret(hall, monkeypatch):
    monkeypatch.setattr(password, "SCRYPT_COST", 2)
    return change_books(hall, password.make_password)


@pytest.fixture
def staff(client, secret):
    staff = Staff(client)
    assert staff.sign_in(secret).is_success
    return staff


@pytest.fixture
def other_worker(hall, place):
    other = Hall(hall_engine(place), find_games(), hall.folders, clock=hall.clock)
    with TestClient(create_app(other)) as client:
        yield Staff(client)
    other.close()


def test_the_password_is_made_once_and_stored_as_a_hash(hall, client, secret):
    assert change_books(hall, password.make_password) is None
    stored = change_books(hall, lambda database: str(database.execute(select(schema.house)).one()))
    assert secret not in stored
    assert secret.replace("-", "") not in stored
    response = Staff(client).sign_in(f" {secret.lower().replace('-', ' ')} ")
    assert {"httponly", "samesite=strict", "path=/admin"} <= set(
        response.history[0].headers["Set-Cookie"].lower().split("; ")
    )


def test_only_the_first_start_prints_a_password_and_a_command_replaces_it(tmp_path, capsys, monkeypatch):
    def passwords_from(*arguments):
        status = main(["--data-dir", str(tmp_path), *arguments])
        return status, re.findall(r"password for /admin is (\S+)", capsys.readouterr().out)

    monkeypatch.setattr(server, "run", lambda *_: None)
    assert passwords_from("admin-password") == (2, [])
    _, [first] = passwords_from("serve", "--listen", "127.0.0.1:0")
    assert passwords_from("serve", "--listen", "127.0.0.1:0") == (0, [])
    _, [second] = passwords_from("admin-password")
    with open_hall(tmp_path / HALL_NAME) as books:
        assert password.key_for_password(books, second)
        assert not password.key_for_password(books, first)


def test_nobody_gets_in_before_there_is_a_password(client):
    assert Staff(client).sign_in("").status_code == 403


def test_everything_needs_the_password(client, foyer, secret):
    answers = [client.get("/admin"), client.get("/admin/report"), *map(Staff(client).send, CHANGES)]
    assert {answer.status_code for answer in answers} == {401}
    assert not any("Foyer" in answer.text for answer in answers)


def test_guesses_are_counted_across_workers(hall, client, secret, other_worker):
    guessers = [Staff(client), other_worker]
    for guess in range(attempts.MOST_GUESSES):
        assert "not the password" in guessers[guess % 2].sign_in("AAAA").text
    refused = other_worker.sign_in(secret)
    assert refused.status_code == 429
    assert "Wait 10 minutes" in refused.text
    hall.clock.seconds += attempts.WINDOW_MS / 1000
    assert other_worker.sign_in(secret).is_success


def test_an_overloaded_hall_does_not_blame_the_password(client, secret, monkeypatch):
    monkeypatch.setattr(worker, "MOST_WAITING", 0)
    refused = Staff(client).sign_in(secret)
    assert refused.status_code == 429
    assert "wrong tries" not in refused.text


def test_any_worker_honours_a_session_until_it_is_signed_out(staff, other_worker):
    other_worker.client.cookies, other_worker.token = dict(staff.client.cookies), staff.token
    assert other_worker.send("cabinets", name="Foyer").is_success
    staff.send("sign-out")
    assert not staff.is_signed_in
    assert not other_worker.is_signed_in


def test_a_session_ends_in_time_and_cannot_be_lengthened(hall, staff):
    hall.clock.seconds += SESSION_SECONDS
    assert not staff.is_signed_in
    staff.client.cookies = {COOKIE: "9" + staff.client.cookies[COOKIE]}
    assert not staff.is_signed_in


def test_a_new_password_replaces_the_old_and_ends_its_sessions(hall, staff, secret):
    new = change_books(hall, lambda database: password.make_password(database, replace=True))
    assert not staff.is_signed_in
    assert not staff.sign_in(secret).is_success
    assert staff.sign_in(new).is_success


def test_a_forged_form_changes_nothing(staff, foyer, secret, other_worker):
    other_worker.sign_in(secret)
    forgeries = [{"token": token} for token in ("", "é", other_worker.token)]
    forgeries += [{"headers": {"Origin": origin}} for origin in ("http://fair.test", "null")]
    forgeries += [{"headers": {"Sec-Fetch-Site": site}} for site in ("cross-site", "same-site")]
    assert {staff.send(action, name="Mine", **each).status_code for action in CHANGES for each in forgeries} == {403}
    assert staff.sign_in(secret, Origin="http://fair.test").status_code == 403
    assert "Foyer Online" in staff.sees("cabinets")
    assert "Mine" not in staff.sees("cabinets")


def test_staff_pair_a_cabinet_watch_it_and_revoke_it(hall, client, staff):
    code = re.search(r'class="code">(.*?)<', staff.send("cabinets", name="<i>Café").text)[1]
    assert "<i>Café Waiting to be paired" in staff.sees("cabinets")
    terminal = Terminal(hall, client)
    terminal.use_code(code)
    terminal.status(activity="tower", coins=2, plays_to_upload=1, version="1.1")
    assert "Online Collapse Factor 2 coins not yet spent 1 play to upload Version 1.1" in staff.sees("cabinets")
    hall.clock.seconds += 60
    assert "Not answering Last heard from" in staff.sees("cabinets")
    action = re.search(r"/admin/(cabinets/\d+/revoke)", client.get("/admin").text)[1]
    assert "Revoked" in text_of(staff.send(action), "cabinets")
    assert terminal.status().fault is wire.Fault.NOT_PAIRED


def test_a_notice_shows_as_text_until_it_is_dismissed(client, staff, foyer):
    notices = (wire.Notice("ab" * 8, "The disk is <b>nearly</b> full."),)
    foyer.status(notices=notices)
    assert "The disk is <b>nearly</b> full. Foyer" in staff.sees("notices")
    staff.send(re.search(r"/admin/(cabinets/\d+/dismiss)", client.get("/admin").text)[1], notice=notices[0].uid)
    foyer.status(notices=notices)
    assert "disk" not in staff.sees("notices")


def test_a_struck_name_leaves_the_board_and_its_claim_code_still_works(hall, client, staff, foyer):
    for hits, initials in ((1, "ANN"), (10, "BAD")):
        whack(foyer, hits)
        ended = leave(foyer, initials)
    code = code_text(ended.claim_code).lower()
    hall.clock.seconds += 10
    assert re.search(
        r"BAD Foyer.*points at Steady Prize chart.*No\. 1 on", text_of(staff.send("claim", code=code), "claim")
    )
    assert "BAD" in text_of(client.get("/"))
    [visit] = re.findall(r'name="visit" value="(\w+)"', client.get("/admin?initials=bad").text)
    staff.send("strike", visit=visit)
    foyer.ask(wire.Sign(ended.visit, "BAD"))
    hall.clock.seconds += 1
    assert re.search(r"1 Foyer \d+ 2 ANN", text_of(client.get("/"), "chart-moles-steady"))
    assert "No. 1 on" in text_of(staff.send("claim", code=code), "claim")


def test_the_report_covers_the_chosen_days_in_the_chosen_language(client, staff, foyer):
    whack(foyer, 3)
    assert "Foyer" in client.get("/admin/report").text
    assert '<html lang="de"' in client.get("/admin/report?lang=de&first=&last=").text
    assert "Foyer" not in client.get("/admin/report?last=2020-01-01").text
    assert "Foyer" in client.get("/admin/report?kind=csv").content.decode("utf-8-sig")


def test_bad_input_is_answered_with_the_reason(client, staff):
    for name in ("", " ", "a" * 33, "a\0"):
        assert "1 to 32 printable characters" in staff.send("cabinets", name=name).text
    assert "cannot be a claim code" in staff.send("claim", code='"><b>').text
    assert "No visit has that code" in staff.send("claim", code="CCCC-CCCC").text
    assert "No name was found" in staff.sees("names", initials="a\0%")
    for days in ("first=soon", "first=0001-01-01", "last=9999-12-31", "first=2027-06-07&last=2027-06-06"):
        assert "Give two days" in client.get(f"/admin/report?{days}").text
    for action in ("strike", "cabinets/99/revoke", "cabinets/99/dismiss"):
        assert staff.send(action, visit="\0", notice="\0").is_success
    assert staff.send(f"cabinets/{10**30}/revoke").status_code == 400
    assert client.post("/admin/sign-in", content=b"\xff=\xff").status_code in (400, 403)
    assert client.post("/admin/sign-in", files={"password": b"x"}).status_code == 403
    assert client.post("/admin/sign-in", data={"password": "x" * 100_000}).status_code == 413
