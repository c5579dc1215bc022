import re
import sqlite3
from typing import get_args

from cabinet.house import sql, wire


def test_the_health_check_answers_only_while_the_database_does(client, monkeypatch):
    def fail(*_, **__):
        raise sqlite3.OperationalError("disk I/O error")

    with monkeypatch.context() as patch:
        patch.setattr(sql, "transaction", fail)
        assert client.get("/healthz").status_code == 503
    assert client.get("/healthz").status_code == 200


def test_the_description_has_every_route_and_message(client):
    response = client.get(f"{wire.API}/openapi.json")
    schemas = response.json()["components"]["schemas"]
    assert {wire.PAIRING, wire.REQUESTS, wire.UPLOADS, wire.CHARTS, "/healthz"} <= set(response.json()["paths"])
    assert {kind.__name__ for kind in (*get_args(wire.Command), *get_args(wire.Result))} <= set(schemas)
    assert set(re.findall(r'"#/components/schemas/([^"]+)"', response.text)) <= set(schemas)
    assert schemas["Act"]["properties"]["type"]["const"] == "Act"
    assert "[seat, verb, choice, stake]" in str(schemas["Act"])
