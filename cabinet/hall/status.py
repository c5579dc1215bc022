"""Keeps what a cabinet says of itself, and tells it where it stands."""

from typing import Any

import msgspec
from sqlalchemy import Connection, select

from cabinet import __version__
from cabinet.hall.answers import latest_request, state_of
from cabinet.hall.hold_back import note_seen
from cabinet.hall.worker import Hall
from cabinet.house.keeper import Keeper
from cabinet.house.schema import notices
from cabinet.house.scores import best_scores
from cabinet.house.sql import upsert
from cabinet.house.wire import HallInfo, Status, StatusReply

NOTICES_KEPT = 200


def hall_info(hall: Hall, name: str) -> HallInfo:
    return HallInfo(name, hall.config.signer.key, __version__, list(hall.games), hall.outage_seconds)


def take_status(keeper: Keeper, hall: Hall, status: Status) -> StatusReply:
    database, cabinet = keeper.ledger.database, keeper.ledger.cabinet
    keeper.ledger.change_cabinet(status=msgspec.json.encode(msgspec.structs.replace(status, notices=())).decode())
    if status.notices:
        _keep_notices(database, cabinet, status, hall.now())
    if status.seen_before is not None:
        note_seen(hall, keeper, status.seen_before)
    number, _ = latest_request(database, cabinet)
    best = best_scores(database, hall.games)
    return StatusReply(hall_info(hall, keeper.cabinet.name), state_of(keeper, number), best)


def _keep_notices(database: Connection, cabinet: int, status: Status, now_ms: int) -> None:
    rows = [{"cabinet": cabinet, "uid": each.uid, "text": each.text, "raised_at": now_ms} for each in status.notices]
    database.execute(upsert(database, _add_if_new), rows)
    newest = select(notices.c.uid).filter_by(cabinet=cabinet).order_by(notices.c.raised_at.desc()).limit(NOTICES_KEPT)
    database.execute(notices.delete().where(notices.c.cabinet == cabinet, notices.c.uid.not_in(newest)))


def _add_if_new(insert: Any) -> Any:
    return insert(notices).on_conflict_do_nothing()
