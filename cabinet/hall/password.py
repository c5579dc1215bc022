"""The password of `/admin`. The books hold only its hash, and the key that signs the staff's sessions."""

import hashlib
import hmac
import secrets

from sqlalchemy import Connection, select, update

from cabinet.house.keeper import CLAIM_LETTERS
from cabinet.house.schema import house

GROUPS, GROUP_LENGTH = 4, 4
SALT_BYTES, KEY_BYTES = 16, 32
SCRYPT_COST, SCRYPT_BLOCK = 2**14, 8


def make_password(database: Connection, *, replace: bool = False) -> str | None:
    """Return a new password, or None if there is one and it may not be replaced. Replacing it signs everybody out."""
    groups = ("".join(secrets.choice(CLAIM_LETTERS) for _ in range(GROUP_LENGTH)) for _ in range(GROUPS))
    password = "-".join(groups)
    unset = () if replace else (house.c.admin_password_hash.is_(None),)
    stored = _hashed(password, secrets.token_hex(SALT_BYTES))
    change = update(house).where(*unset).values(admin_password_hash=stored, admin_session_key=_new_key())
    return password if database.execute(change).rowcount else None


def key_for_password(database: Connection, typed: str) -> str | None:
    """Return the session key if the password is right. Case, spaces and dashes do not matter."""
    stored, key = database.execute(select(*house.c["admin_password_hash", "admin_session_key"])).one()
    return key if stored and hmac.compare_digest(_hashed(typed, stored.split("$")[1]), stored) else None


def session_key(database: Connection) -> str | None:
    key: str | None = database.scalar(select(house.c.admin_session_key))
    return key


def end_sessions(database: Connection) -> None:
    database.execute(update(house).values(admin_session_key=_new_key()))


def _new_key() -> str:
    return secrets.token_hex(KEY_BYTES)


def _hashed(password: str, salt: str) -> str:
    letters = "".join(filter(str.isalnum, password)).upper().encode()
    digest = hashlib.scrypt(letters, salt=bytes.fromhex(salt), n=SCRYPT_COST, r=SCRYPT_BLOCK, p=1)
    return f"scrypt${salt}${digest.hex()}"
