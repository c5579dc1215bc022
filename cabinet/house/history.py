"""Reads finished plays from a ledger. An open play is never returned, because its secret must stay hidden."""

import json
import sqlite3
from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

import msgspec

from cabinet.contract.receipt import RECEIPT_FORMAT, Receipt
from cabinet.contract.rules import Bet
from cabinet.house.play import missed_round
from cabinet.house.schema import time_from_ms

PAGE = 500
LARGEST_NONCE = 2**63 - 1

SELECT_FINISHED = (
    "SELECT nonce, game, commitment, secret, block, word, named_round, outcome, bets, ended_at"
    " FROM plays WHERE ended_at IS NOT NULL"
)
OUTCOME = msgspec.json.Decoder(dict[str, Any])
BETS = msgspec.json.Decoder(list[dict[str, Any]])
AMOUNTS = msgspec.json.Decoder(list[Bet])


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
    row = database.execute(f"{SELECT_FINISHED} AND nonce < ? ORDER BY nonce DESC LIMIT 1", (nonce,)).fetchone()
    return _from_row(row) if row else None


def play_after(database: sqlite3.Connection, nonce: int) -> FinishedPlay | None:
    row = database.execute(f"{SELECT_FINISHED} AND nonce > ? ORDER BY nonce LIMIT 1", (nonce,)).fetchone()
    return _from_row(row) if row else None


def last_play(database: sqlite3.Connection) -> FinishedPlay | None:
    return play_before(database, LARGEST_NONCE)


def finished_plays(database: sqlite3.Connection, last: int | None = None) -> Iterator[FinishedPlay]:
    """Yield the plays finished so far, oldest first. They are read in pages, so no transaction stays open."""
    newest = last_play(database)
    if newest is None:
        return
    through = newest.receipt.nonce
    after = 0 if last is None else _earlier_nonce(database, through, last)
    page = f"{SELECT_FINISHED} AND nonce > ? AND nonce <= ? ORDER BY nonce LIMIT {PAGE}"
    while rows := database.execute(page, (after, through)).fetchall():
        yield from map(_from_row, rows)
        after = rows[-1][0]


def _earlier_nonce(database: sqlite3.Connection, nonce: int, plays: int) -> int:
    """Return the nonce that many plays earlier, or 0. Subtraction would not do, because nonces can skip."""
    row = database.execute(
        "SELECT nonce FROM plays WHERE nonce <= ? ORDER BY nonce DESC LIMIT 1 OFFSET ?", (nonce, min(plays, nonce))
    ).fetchone()
    return int(row[0]) if row else 0


def _from_row(row: tuple[Any, ...]) -> FinishedPlay:
    nonce, game, commitment, secret, block, word, named_round, outcome, bets, ended_ms = row
    receipt = Receipt(
        format=RECEIPT_FORMAT,
        game=game,
        nonce=nonce,
        commitment=commitment,
        secret=secret,
        block=block,
        word=word,
        outcome=OUTCOME.decode(outcome),
        bets=BETS.decode(bets),
        missed_round=missed_round(block, named_round),
    )
    try:
        ended_at = time_from_ms(ended_ms)
    except (OSError, OverflowError, ValueError) as error:
        raise sqlite3.DatabaseError(f"play {nonce} has no real time") from error
    amounts = AMOUNTS.decode(bets)
    return FinishedPlay(receipt, ended_at, sum(bet.stake for bet in amounts), sum(bet.paid for bet in amounts))
