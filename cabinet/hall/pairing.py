"""Adds, pairs, lists and revokes a hall's cabinets. Call whatever writes inside a transaction."""

import hashlib
import logging
import secrets
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, select, update

from cabinet.contract.rules import Refused
from cabinet.hall.errors import HallError
from cabinet.house.cabinets import LONGEST_NAME
from cabinet.house.keeper import CLAIM_LETTERS
from cabinet.house.ledger import add_cabinet
from cabinet.house.schema import MS_PER_SECOND, cabinets, house, pairing_codes
from cabinet.house.wire import STATUS_SECONDS, Fault, Pairing, Status
from cabinet.language import marked

CODE_LENGTH = 8
CODE_MINUTES = 15
SILENT_MS = 3 * STATUS_SECONDS * MS_PER_SECOND
"""A cabinet that has been silent for this long is listed as offline."""

# Each cabinet that was added keeps the row of its latest code. One that was only merged in has none.
ADDED = select(cabinets, pairing_codes.c.expires_at, pairing_codes.c.used_at).join(pairing_codes)

log = logging.getLogger(__name__)


class PairingCode(NamedTuple):
    name: str
    code: str
    expires_at: int


class ListedCabinet(NamedTuple):
    cabinet: int
    name: str
    state: str
    """It is `online`, `offline`, `waiting` (its code has not been used), `expired` or `revoked`."""
    paired_at: int | None
    last_contact_at: int | None
    status: Status | None


def hash_of(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def add(database: Connection, name: str, now_ms: int) -> PairingCode:
    """Make a pairing code. A name that is known keeps its books, and its old token works until the code is used."""
    name = name.strip()
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise Refused(f"A cabinet's name has 1 to {LONGEST_NAME} printable characters.")
    database.execute(select(house.c.version).with_for_update())  # This stops two cabinets from getting one name.
    cabinet = find(database, name) or add_cabinet(database, name)
    code = "".join(secrets.choice(CLAIM_LETTERS) for _ in range(CODE_LENGTH))
    expires_at = now_ms + CODE_MINUTES * 60 * MS_PER_SECOND
    database.execute(pairing_codes.delete().filter_by(cabinet=cabinet))
    database.execute(pairing_codes.insert().values(code_hash=hash_of(code), cabinet=cabinet, expires_at=expires_at))
    return PairingCode(name, f"{code[: CODE_LENGTH // 2]}-{code[CODE_LENGTH // 2 :]}", expires_at)


def find(database: Connection, name: str) -> int | None:
    cabinet: int | None = database.scalar(ADDED.where(cabinets.c.name == name))
    return cabinet


def pair(database: Connection, pairing: Pairing, now_ms: int) -> str:
    """Spend the code, and return the cabinet's name. The same pairing may be sent again."""
    code_hash = hash_of("".join(filter(str.isalnum, pairing.code)).upper())
    row = database.execute(ADDED.where(pairing_codes.c.code_hash == code_hash).with_for_update()).first()
    token_hash = hash_of(pairing.token)
    if row is None:
        raise HallError(
            Fault.BAD_CODE, marked("The hall does not know that pairing code. Check it, or ask for a new one.")
        )
    if row.used_at is not None:
        if (row.token_hash, row.instance, row.revoked_at) == (token_hash, pairing.instance, None):
            return str(row.name)
        raise HallError(Fault.BAD_CODE, marked("That pairing code has been used. Ask for a new one."))
    if row.expires_at <= now_ms:
        raise HallError(Fault.BAD_CODE, marked("That pairing code has expired. Ask for a new one."))
    if database.scalar(select(cabinets.c.cabinet).filter_by(token_hash=token_hash)):
        raise HallError(Fault.BAD_REQUEST, "Each pairing needs a new token.")
    database.execute(update(pairing_codes).filter_by(code_hash=code_hash).values(used_at=now_ms))
    paired = {"token_hash": token_hash, "instance": pairing.instance, "paired_at": now_ms, "last_contact_at": now_ms}
    database.execute(update(cabinets).filter_by(cabinet=row.cabinet).values(**paired, revoked_at=None))
    log.info("The cabinet %r was paired", row.name)
    return str(row.name)


def revoke(database: Connection, cabinet: int, now_ms: int) -> None:
    """Stop a cabinet's token and its code. Its books stay, and an open play is settled as after an outage."""
    database.execute(update(cabinets).filter_by(cabinet=cabinet).values(revoked_at=now_ms))
    database.execute(update(pairing_codes).filter_by(cabinet=cabinet).values(expires_at=now_ms))


def list_cabinets(database: Connection, now_ms: int) -> list[ListedCabinet]:
    return [
        ListedCabinet(
            row.cabinet,
            row.name,
            _state(row, now_ms),
            row.paired_at,
            row.last_contact_at,
            msgspec.json.decode(row.status, type=Status) if row.status else None,
        )
        for row in database.execute(ADDED.order_by(cabinets.c.name))
    ]


def _state(row: Any, now_ms: int) -> str:
    if row.paired_at is not None and row.revoked_at is None:
        return "online" if now_ms - row.last_contact_at < SILENT_MS else "offline"
    if row.used_at is None and now_ms < row.expires_at:
        return "waiting"
    return "expired" if row.revoked_at is None else "revoked"
