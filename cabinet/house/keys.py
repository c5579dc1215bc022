"""Keeps a house's signing key in its ledger, and so in every backup."""

import logging
from contextlib import suppress
from pathlib import Path

from boltons.fileutils import atomic_save
from sqlalchemy import Connection, select, update

from cabinet.house.permissions import PRIVATE_FILE
from cabinet.house.schema import house
from cabinet.house.signatures import KEY_BYTES, Signer, new_private_key
from cabinet.house.sql import transaction

log = logging.getLogger(__name__)


def stored_signer(database: Connection) -> Signer | None:
    """Return None if the ledger has no key, or a garbled one."""
    with suppress(ValueError):
        private, public = database.execute(select(house.c.signing_key, house.c.public_key)).one()
        if (signer := Signer(bytes.fromhex(private))).key == public:
            return signer
    return None


def house_signer(database: Connection, spare: Path | None = None) -> Signer:
    """Return the house's signer, making a key if need be. The `spare` file keeps the key if every ledger is lost."""
    if stored_signer(database) is None:
        with transaction(database):
            database.execute(select(house.c.version).with_for_update())  # Several workers may start at once.
            if stored_signer(database) is None:
                private = (spare and _read_spare(spare)) or new_private_key()
                database.execute(update(house).values(signing_key=private.hex(), public_key=Signer(private).key))
    private = bytes.fromhex(database.execute(select(house.c.signing_key)).scalar_one())
    if spare and _read_spare(spare) != private:
        _write_spare(spare, private)
    return Signer(private)


def _read_spare(path: Path) -> bytes | None:
    with suppress(OSError, ValueError):
        private = bytes.fromhex(path.read_text(encoding="ascii"))
        return private if len(private) == KEY_BYTES else None
    return None


def _write_spare(path: Path, private: bytes) -> None:
    try:
        with atomic_save(str(path), overwrite_part=True, file_perms=PRIVATE_FILE) as file:
            file.write(f"{private.hex()}\n".encode())
    except OSError as error:
        log.warning("The spare copy of the signing key was not written: %s", error.strerror)
