"""Reads one cabinet's visits, finished plays and coins as batches, for a merge or an upload."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from boltons.iterutils import chunked
from msgspec.structs import replace
from sqlalchemy import ColumnElement, Connection, Table, false, func, select, true, update

from cabinet.contract.receipt import Receipt
from cabinet.house.history import FINISHED, PAGE, GarbledPlay, StoredPlay, decode, stored_pages
from cabinet.house.schema import OWN_CABINET, accounts, cabinets, coins, house, plays, scores, visits
from cabinet.house.sql import Utf8, transaction, whole_sum


class VisitRecord(msgspec.Struct, frozen=True):
    uid: str
    seat: int
    started_at: int
    last_bet_at: int | None
    ended_at: int | None
    granted: int
    initials: str
    struck: bool
    slowed: bool
    claim_code: str | None
    scores: list[tuple[str, str, int]]
    """The game, chart and value of each entry that the operator has not deleted."""


class Share(msgspec.Struct, frozen=True):
    """One visit's part in a play."""

    visit: str
    wallet_before: int


class PlayRecord(msgspec.Struct, frozen=True):
    receipt: Receipt
    actions: str
    opened_at: int
    ended_at: int
    slowed: bool
    settled_by: str
    shares: list[Share]


class CoinRecord(msgspec.Struct, frozen=True):
    uid: str
    inserted_at: int


class Batch(msgspec.Struct, frozen=True):
    """A batch holds every visit that its plays name, and no secret of a play that is still open."""

    name: str
    show_started_at: int | None = None
    visits: list[VisitRecord] = []
    plays: list[PlayRecord] = []
    coins: list[CoinRecord] = []
    garbled: list[int] = []
    """The nonces of plays that could not be read."""


def read_batches(database: Connection, cabinet: int, *, only_new: bool = False) -> Iterator[Batch]:
    """Yield the cabinet's visits, then its plays, then its coins. `only_new` leaves out what has been uploaded."""

    def wanted(table: Table) -> ColumnElement[bool]:
        return (table.c.cabinet == cabinet) & (table.c.uploaded == false() if only_new else true())

    own = select(cabinets.c.name, cabinets.c.show_started_at).where(cabinets.c.cabinet == cabinet)
    name, own_mark = database.execute(own).one()
    marks = [mark for mark in (own_mark, database.scalar(select(house.c.show_started_at))) if mark is not None]
    start = max(marks, default=None)
    for rows in _pages(database, visits.c.visit, wanted(visits)):
        yield Batch(name, start, visits=list(_visit_records(database, rows).values()))
    # These are each visit's winnings less its stakes, up to the play that is being read.
    gains = _gains_before(database, database.scalar(select(func.min(plays.c.play)).where(wanted(plays))) or 0)
    for page in stored_pages(database, FINISHED.where(wanted(plays))):
        yield _with_plays(database, Batch(name, start), page, gains)
    for rows in _pages(database, coins.c.coin, wanted(coins)):
        yield Batch(name, start, coins=[CoinRecord(row.uid, row.inserted_at) for row in rows])


def split_batch(batch: Batch, size: int) -> Iterator[Batch]:
    """Yield parts of at most `size` visits, plays or coins. A part with plays also holds the visits that they name."""
    empty = Batch(batch.name, batch.show_started_at)
    if batch.garbled:
        yield replace(empty, garbled=batch.garbled)
    by_uid = {visit.uid: visit for visit in batch.visits}
    with_plays = {share.visit for play in batch.plays for share in play.shares}
    for some_visits in chunked([visit for visit in batch.visits if visit.uid not in with_plays], size):
        yield replace(empty, visits=some_visits)
    for some_plays in chunked(batch.plays, size):
        named = dict.fromkeys(share.visit for play in some_plays for share in play.shares)
        yield replace(empty, visits=[by_uid[uid] for uid in named if uid in by_uid], plays=some_plays)
    for some_coins in chunked(batch.coins, size):
        yield replace(empty, coins=some_coins)


def mark_uploaded(database: Connection, batch: Batch) -> None:
    """Call this once the hall has the batch. A visit that has changed since it was read stays to be sent again."""
    with transaction(database):
        sent = {visit.uid: visit for visit in batch.visits}
        now = _visit_records(database, database.execute(select(visits).where(visits.c.uid.in_(sent))).all())
        for table, rows in (
            (visits, visits.c.uid.in_([visit.uid for visit in now.values() if visit == sent[visit.uid]])),
            (plays, plays.c.commitment.in_([play.receipt.commitment for play in batch.plays])),
            (coins, coins.c.uid.in_([coin.uid for coin in batch.coins])),
        ):
            database.execute(update(table).where(rows).values(uploaded=True))


def count_plays_to_upload(database: Connection) -> int:
    own = plays.c.cabinet == OWN_CABINET, plays.c.uploaded == false(), plays.c.ended_at.is_not(None)
    return database.execute(select(func.count()).where(*own)).scalar_one()


def _pages(database: Connection, key: Any, wanted: ColumnElement[bool]) -> Iterator[Sequence[Any]]:
    after = 0
    while rows := database.execute(select(key.table).where(wanted, key > after).order_by(key).limit(PAGE)).all():
        yield rows
        after = getattr(rows[-1], key.name)


def _visit_records(database: Connection, rows: Sequence[Any]) -> dict[int, VisitRecord]:
    entries = defaultdict(list)
    theirs = select(*scores.c["visit", "game", "chart", "value"]).where(scores.c.visit.in_([row.visit for row in rows]))
    for visit, game, chart, value in database.execute(theirs.order_by("visit", "game", "chart")):
        entries[visit].append((game, chart, value))
    return {row.visit: _visit_record(row, entries[row.visit]) for row in rows}


def _visit_record(row: Any, entries: list[tuple[str, str, int]]) -> VisitRecord:
    """SQLite gives flags as 0 and 1, which the lax conversion turns into booleans."""
    fields = {name: getattr(row, name) for name in VisitRecord.__struct_fields__ if name != "scores"}
    return msgspec.convert(fields | {"scores": entries}, VisitRecord, strict=False)


def _gains_before(database: Connection, play: int) -> Counter[int]:
    gains = select(accounts.c.visit, whole_sum(accounts.c.paid - accounts.c.staked)).where(accounts.c.play < play)
    return Counter(dict(database.execute(gains.group_by(accounts.c.visit)).all()))


def _with_plays(database: Connection, batch: Batch, page: Sequence[StoredPlay], gains: Counter[int]) -> Batch:
    numbers = [stored.play for stored in page]
    moves = database.execute(select(accounts).where(accounts.c.play.in_(numbers)).order_by(accounts.c.play)).all()
    bettors = select(visits).where(visits.c.visit.in_({move.visit for move in moves})).order_by(visits.c.visit)
    records = _visit_records(database, database.execute(bettors).all())
    batch.visits.extend(records.values())
    shares = defaultdict(list)
    for move in moves:
        if visit := records.get(move.visit):
            shares[move.play].append(Share(visit.uid, visit.granted + gains[move.visit]))
        gains[move.visit] += move.paid - move.staked
    rest = select(plays.c.play, Utf8(plays.c.actions), *plays.c["opened_at", "slowed", "settled_by"])
    details = {row[0]: row[1:] for row in database.execute(rest.where(plays.c.play.in_(numbers)))}
    for stored in page:
        if isinstance(play := decode(stored), GarbledPlay):
            batch.garbled.append(play.nonce)
            continue
        actions, opened_at, slowed, settled_by = details[stored.play]
        text = str(actions, "utf-8", "replace")
        batch.plays.append(
            PlayRecord(play.receipt, text, opened_at, stored.ended_at, bool(slowed), settled_by, shares[stored.play])
        )
    return batch
