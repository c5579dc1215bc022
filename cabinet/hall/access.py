"""Finds the cabinet that a call comes from. Every query of the API starts from that number."""

import logging
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, select, update

from cabinet.hall.errors import HallError
from cabinet.hall.pairing import hash_of
from cabinet.hall.worker import Hall
from cabinet.house.keeper import Keeper
from cabinet.house.ledger import CabinetRow, Ledger
from cabinet.house.schema import cabinets
from cabinet.house.wire import Fault
from cabinet.language import marked

HOLDS_TOKEN = cabinets.c.token_hash == bindparam("hash")
COLUMNS = cabinets.c["cabinet", "instance", "revoked_at", *CabinetRow._fields]
FIND = select(*COLUMNS).where(HOLDS_TOKEN)
NOTE_CONTACT = update(cabinets).where(HOLDS_TOKEN).returning(*COLUMNS)

log = logging.getLogger(__name__)


class Caller(NamedTuple):
    token_hash: str
    instance: str

    @staticmethod
    def of(authorization: str, instance: str) -> "Caller":
        return Caller(hash_of(authorization.removeprefix("Bearer ")), instance)


def ledger_of(database: Connection, hall: Hall, caller: Caller) -> Ledger:
    """Return the caller's part of the books, to read. Raises `HallError`."""
    row = _checked(database.execute(FIND, {"hash": caller.token_hash}).first(), caller)
    return hall.ledger(database, row.cabinet)


def check_in(database: Connection, hall: Hall, caller: Caller) -> Keeper:
    """Lock the caller's cabinet, note that it is not silent, and return its keeper. Raises `HallError`."""
    contact = {"hash": caller.token_hash, "last_contact_at": hall.now()}
    cabinet, _, _, *locked = _checked(database.execute(NOTE_CONTACT, contact).first(), caller)
    return Keeper(hall.ledger(database, cabinet), hall.config, CabinetRow._make(locked))


def _checked(row: Row[*tuple[Any, ...]] | None, caller: Caller) -> Row[*tuple[Any, ...]]:
    if row is None:
        raise HallError(Fault.NOT_PAIRED, marked("The hall does not know this cabinet. Pair it again."))
    if row.revoked_at is not None:
        raise HallError(Fault.NOT_PAIRED, marked("This cabinet was removed from the hall. Pair it again."))
    if row.instance != caller.instance:
        log.warning("A second machine used the token of the cabinet %r, and was refused", row.name)
        raise HallError(
            Fault.COPIED,
            marked("This cabinet's token was copied from another machine. Pair it with a code of its own."),
        )
    return row
