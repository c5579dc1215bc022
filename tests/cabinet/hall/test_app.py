import re
import sqlite3
from typing import get_args

import pytest

from cabinet.house import sql, wire

GERMAN_BROWSER = {"Accept": "text/html,*/*;q=0.8", "Accept-Language": "de"}


def test_the_health_check_answers_only_while_the_database_does(client, monkeypatch):
    def fail(*_, **__):
        raise sqlite3.OperationalError("disk I/O error")

    with monkeypatch.context() as patch:
        patch.setattr(sql, "transaction", fail)
        assert client.get("/healthz").status_code == 503
    assert client.get("/healthz").status_code == 200


@pytest.mark.parametrize(
    ("method", "path", "status", "words", "home"),
    [
        ("GET", "/bord", 404, "keine Seite", "/"),
        ("GET", "/check/nothing", 404, "keine Seite", "/"),
        ("GET", "/admin/claim", 405, "keine Seite", "/admin"),
        ("POST", "/admin/sign-in", 413, "nicht lesen", "/admin"),
    ],
)
def test_a_browser_is_refused_in_its_own_language_with_a_way_back(client, method, path, status, words, home):
    form = {"password": "A" * wire.LONGEST_REQUEST} if method == "POST" else None
    response = client.request(method, path, data=form, headers=GERMAN_BROWSER)
    assert response.status_code == status
    assert words in response.text
    assert f'href="{home}?lang=de"' in response.text


def test_an_unknown_route_of_the_api_gives_a_problem_even_to_a_browser(client):
    response = client.get(f"{wire.API}/jackpots", headers=GERMAN_BROWSER)
    assert (response.status_code, response.json()["fault"]) == (404, "bad_request")


def test_the_description_has_every_route_and_message(client):
    response = client.get(f"{wire.API}/openapi.json")
    schemas = response.json()["components"]["schemas"]
    assert {wire.PAIRING, wire.REQUESTS, wire.UPLOADS, wire.CHARTS, "/healthz"} <= set(response.json()["paths"])
    assert {kind.__name__ for kind in (*get_args(wire.Command), *get_args(wire.Result))} <= set(schemas)
    assert set(re.findall(r'"#/components/schemas/([^"]+)"', response.text)) <= set(schemas)
    assert schemas["Act"]["properties"]["type"]["const"] == "Act"
    assert "[seat, verb, choice, stake]" in str(schemas["Act"])
