"""Reads finished plays from a ledger. An open play is never returned, because its secret must stay hidden."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from typing import Any, NamedTuple

import msgspec

from cabinet.contract.receipt import RECEIPT_FORMAT, Receipt
from cabinet.contract.rules import Bet
from cabinet.house.play import missed_round
from cabinet.house.schema import LATEST_MS, time_from_ms

PAGE = 500
LARGEST_NONCE = 2**63 - 1

OUTCOME = msgspec.json.Decoder(dict[str, Any])
BETS = msgspec.json.Decoder(list[dict[str, Any]])
AMOUNTS = msgspec.json.Decoder(list[Bet])


class StoredPlay(NamedTuple):
    """A finished play's row. Text is read as bytes, so that one garbled row cannot fail a whole query."""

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


TEXT_COLUMNS = [name for name, kind in StoredPlay.__annotations__.items() if kind is bytes]


def _columns(table: str) -> str:
    return ", ".join(
        f"CAST({table}.{name} AS BLOB)" if name in TEXT_COLUMNS else f"{table}.{name}" for name in StoredPlay._fields
    )


SELECT_FINISHED = f"SELECT {_columns('plays')} FROM plays WHERE ended_at IS NOT NULL"


class GarbledPlay(NamedTuple):
    """A row that cannot be read as a receipt."""

    nonce: int


class FinishedPlay(NamedTuple):
    receipt: Receipt
    ended_at: datetime
    staked: int
    paid: int

    def as_json(self) -> str:
        """Return the receipt and its time as one line of ASCII, which no re-encoding can corrupt."""
        text = f'{msgspec.json.encode(self.receipt).decode()[:-1]},"ended_at":"{self.ended_at.isoformat()}"}}'
        return text if text.isascii() else json.dumps(json.loads(text), separators=(",", ":"))


def play_before(database: sqlite3.Connection, nonce: int) -> FinishedPlay | None:
    return _first_readable(database, f"{SELECT_FINISHED} AND nonce < ? ORDER BY nonce DESC", nonce)


def play_after(database: sqlite3.Connection, nonce: int) -> FinishedPlay | None:
    return _first_readable(database, f"{SELECT_FINISHED} AND nonce > ? ORDER BY nonce", nonce)


def last_play(database: sqlite3.Connection) -> FinishedPlay | None:
    return play_before(database, LARGEST_NONCE)


def finished_plays(database: sqlite3.Connection, last: int | None = None) -> Iterator[FinishedPlay]:
    """Yield the finished plays that can be read, oldest first."""
    return (play for play in read_plays(database, last) if isinstance(play, FinishedPlay))


def read_plays(database: sqlite3.Connection, last: int | None = None) -> Iterator[FinishedPlay | GarbledPlay]:
    """Yield every finished play, or the `last` few, oldest first."""
    through = _newest_nonce(database)
    after = 0 if last is None else _earlier_nonce(database, through, last)
    return map(decode, stored_plays(database, after, through))


def stored_plays(database: sqlite3.Connection, after: int, through: int = LARGEST_NONCE) -> Iterator[StoredPlay]:
    """The rows are read in pages, so no transaction stays open."""
    page = f"{SELECT_FINISHED} AND nonce > ? AND nonce <= ? ORDER BY nonce LIMIT {PAGE}"
    while rows := database.execute(page, (after, through)).fetchall():
        yield from map(StoredPlay._make, rows)
        after = rows[-1][0]


def differing_from_backup(database: sqlite3.Connection) -> list[tuple[StoredPlay, StoredPlay]]:
    """Return each play that the attached backup stores differently, paired with the backup's copy."""
    ours, theirs, width = _columns("ours"), _columns("theirs"), len(StoredPlay._fields)
    rows = database.execute(
        f"SELECT {ours}, {theirs} FROM main.plays AS ours JOIN backup.plays AS theirs USING (nonce)"
        " WHERE ours.ended_at IS NOT NULL AND theirs.ended_at IS NOT NULL"
        f" AND (ours.secret = theirs.secret OR ours.commitment = theirs.commitment) AND ({ours}) IS NOT ({theirs})"
    )
    return [(StoredPlay._make(row[:width]), StoredPlay._make(row[width:])) for row in rows]


def last_in_backup(database: sqlite3.Connection) -> int:
    """Return the nonce of the latest play that the attached backup also holds, or 0."""
    row = database.execute(
        "SELECT nonce FROM backup.plays AS theirs WHERE ended_at IS NOT NULL"
        " AND secret = (SELECT secret FROM main.plays WHERE nonce = theirs.nonce) ORDER BY nonce DESC LIMIT 1"
    ).fetchone()
    return int(row[0]) if row else 0


def money_moved(database: sqlite3.Connection, nonce: int) -> tuple[int, int]:
    """Return what a play took from the wallets, and what it paid into them."""
    [[staked, paid]] = database.execute("SELECT sum(staked), sum(paid) FROM accounts WHERE nonce = ?", (nonce,))
    return staked or 0, paid or 0


def rewrite(database: sqlite3.Connection, play: StoredPlay) -> None:
    texts = ", ".join(f"{name} = CAST(:{name} AS TEXT)" for name in TEXT_COLUMNS)
    database.execute(
        f"UPDATE plays SET named_round = :named_round, ended_at = :ended_at, {texts} WHERE nonce = :nonce",
        play._asdict(),
    )


def _first_readable(database: sqlite3.Connection, query: str, nonce: int) -> FinishedPlay | None:
    with closing(database.execute(query, (nonce,))) as rows:
        plays = map(decode, map(StoredPlay._make, rows))
        return next((play for play in plays if isinstance(play, FinishedPlay)), None)


def _newest_nonce(database: sqlite3.Connection) -> int:
    row = database.execute(f"{SELECT_FINISHED} ORDER BY nonce DESC LIMIT 1").fetchone()
    return int(row[0]) if row else 0


def _earlier_nonce(database: sqlite3.Connection, nonce: int, plays: int) -> int:
    """Return the nonce that many plays earlier, or 0. Subtraction would not do, because nonces can skip."""
    row = database.execute(
        "SELECT nonce FROM plays WHERE nonce <= ? ORDER BY nonce DESC LIMIT 1 OFFSET ?", (nonce, min(plays, nonce))
    ).fetchone()
    return int(row[0]) if row else 0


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
        amounts = AMOUNTS.decode(stored.bets)
        if not 0 <= stored.ended_at <= LATEST_MS:
            return GarbledPlay(stored.nonce)
    except (TypeError, ValueError, msgspec.DecodeError):
        return GarbledPlay(stored.nonce)
    staked, paid = sum(bet.stake for bet in amounts), sum(bet.paid for bet in amounts)
    return FinishedPlay(receipt, time_from_ms(stored.ended_at), staked, paid)
