"""Reads finished plays from a ledger. An open play is never returned, because its secret must stay hidden."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict, replace
from sqlalchemy import Connection, Select, select, tuple_

from cabinet.contract.receipt import RECEIPT_FORMAT, Receipt
from cabinet.contract.rules import Bet
from cabinet.house.ledger import Ledger
from cabinet.house.play import missed_round
from cabinet.house.schema import LATEST_MS, accounts, plays, time_from_ms
from cabinet.house.signatures import time_text
from cabinet.house.sql import Utf8

PAGE = 500
LARGEST_ROW = 2**63 - 1

OUTCOME = msgspec.json.Decoder(dict[str, Any])
BETS = msgspec.json.Decoder(list[dict[str, Any]])
AMOUNTS = msgspec.json.Decoder(list[Bet])


class StoredPlay(NamedTuple):
    """A finished play's row. Text is read as bytes, so that one garbled row cannot fail a whole query."""

    play: int
    cabinet: int
    nonce: int
    named_round: int | None
    ended_at: int
    game: bytes
    commitment: bytes
    secret: bytes
    block: bytes
    word: bytes
    outcome: bytes
    bets: bytes
    signed_name: bytes
    public_key: bytes
    signature: bytes


TEXT_COLUMNS = [name for name, kind in StoredPlay.__annotations__.items() if kind is bytes]
FINISHED = select(
    *(Utf8(plays.c[name]).label(name) if name in TEXT_COLUMNS else plays.c[name] for name in StoredPlay._fields)
).where(plays.c.ended_at.is_not(None))


class GarbledPlay(NamedTuple):
    """A row that cannot be read as a receipt."""

    nonce: int


class FinishedPlay(NamedTuple):
    receipt: Receipt
    ended_at: datetime
    staked: int
    paid: int

    def as_json(self, **added: object) -> str:
        """Return the receipt, its time and any added keys as one line of ASCII, which no re-encoding can corrupt."""
        fields = {name: value for name, value in asdict(self.receipt).items() if value is not None}
        # The receipt's keys come first, and nothing that is added replaces a value that was signed.
        encoded = msgspec.json.encode(fields | {"ended_at": self.ended_at.isoformat()} | added | fields).decode()
        return encoded if encoded.isascii() else json.dumps(json.loads(encoded), separators=(",", ":"))


def play_before(ledger: Ledger, nonce: int) -> FinishedPlay | None:
    earlier = FINISHED.where(plays.c.nonce < nonce).order_by(plays.c.nonce.desc())
    return next(iter(first_readable(ledger, earlier, 1)), None)


def play_after(ledger: Ledger, nonce: int) -> FinishedPlay | None:
    later = FINISHED.where(plays.c.nonce > nonce).order_by(plays.c.nonce)
    return next(iter(first_readable(ledger, later, 1)), None)


def latest_plays(ledger: Ledger, count: int) -> list[FinishedPlay]:
    """Return the cabinet's latest plays, newest first."""
    return first_readable(ledger, FINISHED.order_by(plays.c.nonce.desc()), count)


def plays_of(ledger: Ledger, visit: int) -> list[FinishedPlay]:
    """Return the plays in which the visit had a bet, newest first."""
    query = FINISHED.join(accounts).where(accounts.c.visit == visit).order_by(accounts.c.play.desc())
    decoded = (decode(StoredPlay._make(row)) for row in ledger.database.execute(query))
    return [play for play in decoded if isinstance(play, FinishedPlay)]


def first_readable(ledger: Ledger, query: Select[Any], count: int) -> list[FinishedPlay]:
    """Return the cabinet's first `count` plays in an ordered `FINISHED`, passing over any that are garbled."""
    found: list[FinishedPlay] = []
    own, skipped = query.where(plays.c.cabinet == ledger.cabinet), 0
    while (wanted := count - len(found)) and (rows := ledger.database.execute(own.limit(wanted).offset(skipped)).all()):
        found += [play for row in rows if isinstance(play := decode(StoredPlay._make(row)), FinishedPlay)]
        skipped += len(rows)
    return found


def finished_plays(database: Connection) -> Iterator[FinishedPlay]:
    """Yield every cabinet's finished plays that can be read, in the order in which they were stored."""
    decoded = (decode(stored) for page in stored_pages(database) for stored in page)
    return (play for play in decoded if isinstance(play, FinishedPlay))


def stored_pages(
    database: Connection, query: Select[Any] = FINISHED, *, by_time: bool = False, last: int | None = None
) -> Iterator[Sequence[StoredPlay]]:
    """Yield the plays of a narrowed `FINISHED`, or its `last` few. No transaction stays open between the pages."""
    names = ("ended_at", "play") if by_time else ("play",)
    order = plays.c[names]
    newest_first = query.with_only_columns(*order).order_by(*(column.desc() for column in order)).limit(1)
    if (newest := database.execute(newest_first).first()) is None:
        return
    up_to_newest = tuple_(*order) <= tuple(newest)
    after: Sequence[int] | None = (
        None
        if last is None
        else database.execute(newest_first.where(up_to_newest).offset(min(last, LARGEST_ROW))).first()
    )
    pages = query.where(up_to_newest).order_by(*order).limit(PAGE)
    while rows := database.execute(pages.where(tuple_(*order) > tuple(after)) if after else pages).all():
        yield list(map(StoredPlay._make, rows))
        after = [getattr(rows[-1], name) for name in names]


def unsigned(receipt: Receipt) -> Receipt:
    return replace(receipt, ended_at=None, cabinet=None, key=None, signature=None)


def decode(stored: StoredPlay) -> FinishedPlay | GarbledPlay:
    try:
        block = str(stored.block, "utf-8")
        receipt = Receipt(
            format=RECEIPT_FORMAT,
            game=str(stored.game, "utf-8"),
            nonce=stored.nonce,
            commitment=str(stored.commitment, "utf-8"),
            secret=str(stored.secret, "utf-8"),
            block=block,
            word=str(stored.word, "utf-8"),
            outcome=OUTCOME.decode(stored.outcome),
            bets=BETS.decode(stored.bets),
            missed_round=missed_round(block, stored.named_round),
        )
        if stored.signature or stored.public_key:
            receipt = replace(
                receipt,
                ended_at=time_text(time_from_ms(stored.ended_at)),
                cabinet=str(stored.signed_name, "utf-8"),
                key=str(stored.public_key, "utf-8"),
                signature=str(stored.signature, "utf-8"),
            )
        amounts = AMOUNTS.decode(stored.bets)
        if not 0 <= stored.ended_at <= LATEST_MS:
            return GarbledPlay(stored.nonce)
    except (TypeError, ValueError, msgspec.DecodeError):
        return GarbledPlay(stored.nonce)
    staked, paid = sum(bet.stake for bet in amounts), sum(bet.paid for bet in amounts)
    return FinishedPlay(receipt, time_from_ms(stored.ended_at), staked, paid)
