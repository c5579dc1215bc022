"""Decides whether an error proves that a ledger is damaged, and explains the other errors in plain words."""

import sqlite3

import msgspec
from sqlalchemy.exc import DBAPIError

from cabinet.contract.echo import printable
from cabinet.language import marked

PRIMARY_CODE_MASK = 0xFF
QUOTED_ERROR_LENGTH = 80
DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
GARBLED_HEADER = "unsupported file format"
"""SQLite gives this damage only its general error code."""

DISK_FAULTS = {
    sqlite3.SQLITE_FULL: marked("the disk is full"),
    sqlite3.SQLITE_READONLY: marked("the disk is read-only"),
    sqlite3.SQLITE_PERM: marked("the disk is read-only"),
    sqlite3.SQLITE_CANTOPEN: marked("its folder is read-only or missing, or it belongs to another user"),
    sqlite3.SQLITE_IOERR: marked("the disk is full or failing"),
    sqlite3.SQLITE_NOMEM: marked("the machine is out of memory"),
    sqlite3.SQLITE_BUSY: marked("another program has locked it"),
    sqlite3.SQLITE_LOCKED: marked("another program has locked it"),
    sqlite3.SQLITE_PROTOCOL: marked("another program has locked it"),
}


class DamageError(Exception):
    """A check found something that no cabinet would have written."""


class DisplacedError(Exception):
    """The file at the ledger's path is no longer the one that the cabinet opened."""


# SQLite quotes a garbled schema in its error messages, which then need not be UTF-8.
LEDGER_ERRORS = (sqlite3.Error, DBAPIError, UnicodeDecodeError, msgspec.DecodeError, DamageError, DisplacedError)


def proves_damage(error: Exception) -> bool:
    """Only proven damage may set a ledger aside. An error that is not known here proves nothing."""
    if isinstance(error, sqlite3.Error):
        return _code_of(error) in DAMAGE_CODES or str(error) == GARBLED_HEADER
    return isinstance(error, DamageError | UnicodeDecodeError | msgspec.DecodeError)


def is_disk_fault(error: Exception) -> bool:
    return _code_of(error) in DISK_FAULTS


def cause_of(error: Exception) -> str:
    """Describe the error in a clause that can follow a colon."""
    if isinstance(error, DBAPIError):
        return printable(str(error.orig).partition("\n")[0])  # Later lines may quote a row, with its secret.
    if isinstance(error, OSError):
        return error.strerror or str(error)
    if isinstance(error, DamageError | DisplacedError):
        return str(error)
    quoted = marked('SQLite reports "{text}"', text=printable(str(error))[:QUOTED_ERROR_LENGTH])
    return DISK_FAULTS.get(_code_of(error), quoted)


def _code_of(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & PRIMARY_CODE_MASK
