"""Settles the open plays of cabinets that have gone silent. Every worker does this, and row locks keep them apart."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from litestar import Litestar
from sqlalchemy import Connection, bindparam, select

from cabinet.hall.errors import HallError
from cabinet.hall.worker import Hall
from cabinet.house.keeper import Keeper
from cabinet.house.schema import MS_PER_SECOND, PLAY_IS_OPEN, cabinets, plays

CHECK_SECONDS = 1.0
SILENT = select(cabinets.c.cabinet).join(plays).where(PLAY_IS_OPEN, cabinets.c.last_contact_at <= bindparam("since"))

log = logging.getLogger(__name__)


@asynccontextmanager
async def watching_for_outages(app: Litestar) -> AsyncIterator[None]:
    async def watch() -> None:
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            with suppress(HallError):  # The database's failure has been logged.
                await settle_silent_cabinets(app.state.hall)

    task = asyncio.create_task(watch())
    try:
        yield
    finally:
        task.cancel()


async def settle_silent_cabinets(hall: Hall) -> None:
    since = hall.now() - int(hall.outage_seconds * MS_PER_SECOND)
    for cabinet in await hall.read(_silent_cabinets, since):
        try:
            await hall.write(_settle, hall, cabinet, since)
        except HallError:
            raise
        except Exception:  # A fault in one game's rules must not leave the other cabinets' plays open.
            log.exception("The open play of cabinet %d cannot be settled", cabinet)


def _silent_cabinets(database: Connection, since: int) -> Sequence[int]:
    return database.scalars(SILENT, {"since": since}).all()


def _settle(database: Connection, hall: Hall, cabinet: int, since: int) -> None:
    """The cabinet may have called since it was found, so look again once its row is locked."""
    keeper = Keeper(hall.ledger(database, cabinet), hall.config)
    if database.scalar(SILENT.where(cabinets.c.cabinet == cabinet), {"since": since}) and (receipt := keeper.abandon()):
        log.info("Play %d of the silent cabinet %r was settled", receipt.nonce, keeper.cabinet.name)
