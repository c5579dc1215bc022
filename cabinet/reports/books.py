"""Adds up every play and wallet in a ledger."""

import sqlite3
from collections.abc import Iterable

import msgspec


class GameBooks(msgspec.Struct, frozen=True):
    plays: int = 0
    staked: int = 0
    paid: int = 0


class Books(msgspec.Struct, frozen=True, kw_only=True):
    plays: int
    open_plays: int
    visits: int
    granted: int
    staked: int
    paid: int
    retired: int
    held: int
    games: dict[str, GameBooks]

    @property
    def due(self) -> int:
        """The total that the open wallets should hold."""
        return self.granted - self.staked + self.paid - self.retired

    @property
    def balanced(self) -> bool:
        return self.due == self.held


def read_books(database: sqlite3.Connection, games: Iterable[str]) -> Books:
    """Stakes and payouts come from the plays and the rest from the wallets, so each side checks the other."""
    with database:
        database.execute("BEGIN")  # This reads one snapshot, even while a cabinet is writing.
        played = database.execute(
            "SELECT game, count(ended_at),"
            " coalesce(sum((SELECT sum(staked) FROM accounts WHERE nonce = plays.nonce)), 0),"
            " coalesce(sum((SELECT sum(paid) FROM accounts WHERE nonce = plays.nonce)), 0)"
            " FROM plays GROUP BY game"
        ).fetchall()
        [open_plays] = database.execute("SELECT count(*) FROM plays WHERE ended_at IS NULL").fetchone()
        visits, granted, retired, held = database.execute(
            "SELECT count(*), coalesce(sum(granted), 0),"
            " coalesce(sum(wallet) FILTER (WHERE ended_at IS NOT NULL), 0),"
            " coalesce(sum(wallet) FILTER (WHERE ended_at IS NULL), 0) FROM visits"
        ).fetchone()
    by_game = dict.fromkeys(games, GameBooks()) | {game: GameBooks(*sums) for game, *sums in played}
    return Books(
        plays=sum(game.plays for game in by_game.values()),
        open_plays=open_plays,
        visits=visits,
        granted=granted,
        staked=sum(game.staked for game in by_game.values()),
        paid=sum(game.paid for game in by_game.values()),
        retired=retired,
        held=held,
        games=by_game,
    )
