"""Finds the cabinet that a call comes from, and runs the call's job on that cabinet's part of the books."""

import logging
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from sqlalchemy import Connection, Row, bindparam, select, update

from cabinet.hall.errors import HallError
from cabinet.hall.pairing import hash_of
from cabinet.hall.worker import AnyRequest, hall_of
from cabinet.house.keeper import Keeper
from cabinet.house.ledger import CabinetRow, Ledger
from cabinet.house.schema import cabinets
from cabinet.house.wire import INSTANCE_HEADER, Fault
from cabinet.language import marked

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

HOLDS_TOKEN = cabinets.c.token_hash == bindparam("hash")
COLUMNS = cabinets.c["cabinet", "instance", "revoked_at", *CabinetRow._fields]
FIND = select(*COLUMNS).where(HOLDS_TOKEN)
NOTE_CONTACT = update(cabinets).where(HOLDS_TOKEN).returning(*COLUMNS)

log = logging.getLogger(__name__)


class Caller(NamedTuple):
    token_hash: str
    instance: str


def caller_of(request: AnyRequest) -> Caller:
    token = request.headers.get("Authorization", "").removeprefix("Bearer ")
    return Caller(hash_of(token), request.headers.get(INSTANCE_HEADER, ""))


async def read_for_caller(
    request: AnyRequest, job: Callable[[Ledger, *Arguments], Result], *args: *Arguments
) -> Result:
    """Give the job the caller's ledger. Raises `HallError` unless the caller is a paired cabinet."""
    hall, caller = hall_of(request), caller_of(request)

    def read(database: Connection) -> Result:
        row = _checked(database.execute(FIND, {"hash": caller.token_hash}).first(), caller)
        return job(hall.ledger(database, row.cabinet), *args)

    return await hall.read(read)


async def write_for_caller(
    request: AnyRequest, job: Callable[[Keeper, *Arguments], Result], *args: *Arguments
) -> Result:
    """Lock the caller's cabinet, note that it is not silent, and give the job its keeper. Raises `HallError`."""
    hall, caller = hall_of(request), caller_of(request)

    def write(database: Connection) -> Result:
        contact = {"hash": caller.token_hash, "last_contact_at": hall.now()}
        cabinet, _, _, *locked = _checked(database.execute(NOTE_CONTACT, contact).first(), caller)
        return job(Keeper(hall.ledger(database, cabinet), hall.config, CabinetRow._make(locked)), *args)

    result = await hall.write(write)
    hall.rates.recognize(caller.token_hash)
    return result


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
