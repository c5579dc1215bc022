"""The `cabinets` command, which is run on the hall's machine."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager

import click
from sqlalchemy import Connection

from cabinet.commands.flags import common_flags, json_flag
from cabinet.commands.ledger_flags import hall_flag, hall_place
from cabinet.commands.terminal import format_table
from cabinet.contract.echo import printable
from cabinet.contract.errors import CannotRun
from cabinet.contract.rules import Refused
from cabinet.hall import pairing
from cabinet.house.hall_database import open_hall
from cabinet.house.schema import MS_PER_SECOND, time_from_ms
from cabinet.house.sql import transaction


@click.group()
def cabinets() -> None:
    """Add, list and remove a hall's cabinets."""


@common_flags
@cabinets.command()
@click.argument("name")
@json_flag
@hall_flag
def add(name: str, as_json: bool) -> None:
    """Print a pairing code that works once. A name that is already known keeps its books."""
    with _hall_to_change() as books:
        made = pairing.add(books, name, _now())
    if as_json:
        print(json.dumps({"name": made.name, "code": made.code, "expires_at": _time_text(made.expires_at)}))
    else:
        print(f"The pairing code for {made.name} is {made.code}. It works once, within {pairing.CODE_MINUTES} minutes.")
        print(f"On the cabinet, enter it in the operator's menu, or run: fairground link URL {made.code}")


@common_flags
@cabinets.command("list")
@json_flag
@hall_flag
def list_all(as_json: bool) -> None:
    """List the cabinets, and say when each last called."""
    with open_hall(hall_place()) as books:
        found = pairing.list_cabinets(books, _now())
    rows = [
        {
            "name": each.name,
            "state": each.state,
            "paired_at": _time_text(each.paired_at),
            "last_contact_at": _time_text(each.last_contact_at),
        }
        for each in found
    ]
    if as_json:
        print(json.dumps(rows, indent=2))
    elif rows:
        cells = ([cell or "" for cell in row.values()] for row in rows)
        print(format_table([("Cabinet", "State", "Paired", "Last contact"), *cells]))
    else:
        print("The hall has no cabinets. Add one with: fairground cabinets add NAME")


@common_flags
@cabinets.command()
@click.argument("name")
@json_flag
@hall_flag
def remove(name: str, as_json: bool) -> None:
    """Revoke a cabinet's token. Its plays and scores stay in the books."""
    with _hall_to_change() as books:
        if not name.isprintable() or (cabinet := pairing.find(books, name)) is None:
            raise Refused(f"The hall has no cabinet named {printable(name)}. See: fairground cabinets list")
        pairing.revoke(books, cabinet, _now())
    print(json.dumps({"name": name, "state": "revoked"}) if as_json else f"{name} can no longer use the hall.")


@contextmanager
def _hall_to_change() -> Iterator[Connection]:
    try:
        with open_hall(hall_place(), to_write=True) as books, transaction(books):
            yield books
    except Refused as refused:
        raise CannotRun(str(refused)) from refused


def _now() -> int:
    return int(time.time() * MS_PER_SECOND)


def _time_text(ms: int | None) -> str | None:
    return None if ms is None else time_from_ms(ms).astimezone().isoformat()
