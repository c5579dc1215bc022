"""Limits guesses at a pairing code or a password. They are counted in the database, so that every worker knows."""

from typing import Any

from sqlalchemy import Connection, update

from cabinet.hall.errors import HallError
from cabinet.house.schema import MS_PER_SECOND, attempts
from cabinet.house.sql import upsert
from cabinet.house.wire import Fault
from cabinet.language import marked

MOST_GUESSES = 10
WINDOW_MINUTES = 10
"""The refusal spells this out, because a cabinet can translate only a fixed sentence."""
WINDOW_MS = WINDOW_MINUTES * 60 * MS_PER_SECOND


class TooManyGuessesError(HallError):
    def __init__(self) -> None:
        super().__init__(Fault.BUSY, marked("There have been too many wrong tries. Wait 10 minutes."))


def count_guess(database: Connection, kind: str, source: str, now_ms: int) -> None:
    """Call this before checking a guess, and commit it whatever the check finds. It raises past the limit."""
    database.execute(attempts.delete().where(attempts.c.first_at <= now_ms - WINDOW_MS))
    guess = {"kind": kind, "source": source, "first_at": now_ms, "count": 1}
    if database.execute(upsert(database, _count_one_more), guess).scalar_one() > MOST_GUESSES:
        raise TooManyGuessesError


def forgive_guess(database: Connection, kind: str, source: str) -> None:
    """A right guess does not count, and does not wipe out the wrong ones."""
    database.execute(update(attempts).filter_by(kind=kind, source=source).values(count=attempts.c["count"] - 1))


def _count_one_more(insert: Any) -> Any:
    counted = insert(attempts).on_conflict_do_update(
        index_elements=attempts.primary_key, set_={"count": attempts.c["count"] + 1}
    )
    return counted.returning(attempts.c["count"])
