"""Reads and changes what only the staff's page deals with: the cabinets' notices, and the names on the charts."""

from typing import Any

from sqlalchemy import Connection, Row, select, update

from cabinet.hall.worker import Hall
from cabinet.house import scores
from cabinet.house.schema import cabinets, notices, visits

NOTICES_SHOWN = 100
NAMES_SHOWN = 12


def open_notices(database: Connection) -> list[Row[Any]]:
    found = select(notices, cabinets.c.name).join(cabinets).where(notices.c.dismissed_at.is_(None))
    return list(database.execute(found.order_by(notices.c.raised_at.desc(), notices.c.uid).limit(NOTICES_SHOWN)))


def dismiss_notice(database: Connection, cabinet: int, uid: str, now_ms: int) -> None:
    database.execute(update(notices).filter_by(cabinet=cabinet, uid=uid).values(dismissed_at=now_ms))


def named_visits(database: Connection, initials: str) -> list[Row[Any]]:
    """Return the latest visits that were signed with these initials, or with any if none are given."""
    signed = visits.c.initials == initials if initials else visits.c.initials != ""
    found = select(*visits.c["uid", "initials", "started_at"], cabinets.c.name).join(cabinets).where(signed)
    return list(database.execute(found.order_by(visits.c.started_at.desc(), visits.c.visit).limit(NAMES_SHOWN)))


def strike_name(database: Connection, hall: Hall, uid: str) -> None:
    """The visit's scores stay on the charts, and its claim code still finds them."""
    for visit, cabinet in database.execute(select(*visits.c["visit", "cabinet"]).filter_by(uid=uid)).all():
        scores.strike(hall.ledger(database, cabinet), visit)
