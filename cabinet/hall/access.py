"""Finds the cabinet that a call comes from. Every query of the API starts from that number."""

import logging
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from cabinet.hall.errors import HallError
from cabinet.hall.pairing import hash_of
from cabinet.house.schema import cabinets
from cabinet.house.wire import Fault
from cabinet.language import marked

HOLDS_TOKEN = cabinets.c.token_hash == bindparam("hash")
COLUMNS = cabinets.c["cabinet", "name", "instance", "revoked_at"]
FIND = select(*COLUMNS).where(HOLDS_TOKEN)
NOTE_CONTACT = update(cabinets).where(HOLDS_TOKEN).returning(*COLUMNS)

log = logging.getLogger(__name__)


class Caller(NamedTuple):
    token_hash: str
    instance: str

    @staticmethod
    def of(authorization: str, instance: str) -> "Caller":
        return Caller(hash_of(authorization.removeprefix("Bearer ")), instance)


def identify(database: Connection, caller: Caller) -> int:
    """Return the caller's cabinet, or raise `HallError`."""
    return _checked(database.execute(FIND, {"hash": caller.token_hash}).first(), caller)


def check_in(database: Connection, caller: Caller, now_ms: int) -> int:
    """Like `identify`, but it also locks the cabinet's row and notes that the cabinet is not silent."""
    contact = {"hash": caller.token_hash, "last_contact_at": now_ms}
    return _checked(database.execute(NOTE_CONTACT, contact).first(), caller)


def _checked(row: Any, caller: Caller) -> int:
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
    return int(row.cabinet)
