"""The SQL that records seals, plays, stakes and payouts."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import NamedTuple, TypeAlias

import msgspec

from cabinet.contract.money import NEW_WALLET
from cabinet.contract.receipt import OFFLINE, Receipt
from cabinet.contract.rules import Action, Score
from cabinet.house import period
from cabinet.house.play import Play
from cabinet.house.schema import MS_PER_SECOND
from cabinet.house.scores import add_score
from cabinet.house.seal import Seal, commitment_to

Guard: TypeAlias = Callable[[], AbstractContextManager[None]]
"""It wraps each transaction, and may forbid it by raising."""


class NextSeal(NamedTuple):
    nonce: int
    secret: str
    word: str


class Ledger:
    """Reads and writes the tables, and applies no rules. Call any method that writes inside `transaction`."""

    def __init__(self, database: sqlite3.Connection, clock: Callable[[], float], guard: Guard = nullcontext) -> None:
        self.database = database
        self._clock = clock
        self._guard = guard

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commit when the block ends, or roll back if it raises."""
        with self._guard(), self.database:
            self.database.execute("BEGIN IMMEDIATE")
            yield

    @contextmanager
    def backdated(self, nonce: int) -> Iterator[None]:
        """Date what is written by the last moment at which this play is known to have been going on."""
        [[last_ms]] = self.database.execute(
            "SELECT coalesce((SELECT max(last_bet_at) FROM accounts JOIN visits USING (visit) WHERE nonce = :nonce),"
            " opened_at) FROM plays WHERE nonce = :nonce",
            {"nonce": nonce},
        )
        clock, self._clock = self._clock, lambda: last_ms / MS_PER_SECOND
        try:
            yield
        finally:
            self._clock = clock

    def next_seal(self) -> NextSeal | None:
        row = self.database.execute("SELECT nonce, secret, word FROM next_seal").fetchone()
        return NextSeal(*row) if row else None

    def set_next_seal(self, seal: NextSeal) -> None:
        self.database.execute(
            "REPLACE INTO next_seal (only_row, nonce, secret, word, commitment) VALUES (1, ?, ?, ?, ?)",
            (*seal, commitment_to(seal.secret)),
        )

    def wallets(self) -> dict[int, int]:
        """Return the wallet of each seat that has a visit."""
        return dict(self.database.execute("SELECT seat, wallet FROM visits WHERE ended_at IS NULL"))

    def visit_of(self, seat: int) -> int:
        """Return the id of the seat's visit. If it has none, start one with a new wallet."""
        row = self.database.execute("SELECT visit FROM visits WHERE seat = ? AND ended_at IS NULL", (seat,)).fetchone()
        if row is None:
            [row] = self.database.execute(
                "INSERT INTO visits (seat, started_at, granted, wallet) VALUES (?, ?, ?, ?) RETURNING visit",
                (seat, self.now(), NEW_WALLET, NEW_WALLET),
            )
            period.add_visit(self.database)
        return int(row[0])

    def open_play(self) -> Play | None:
        row = self.database.execute(
            "SELECT nonce, game, secret, word, named_round, block FROM plays INDEXED BY one_open_play"
            " WHERE ended_at IS NULL"
        ).fetchone()
        if row is None:
            return None
        nonce, game, secret, word, named_round, block = row
        seal = Seal(game=game, secret=secret, nonce=nonce, block=block or OFFLINE, word=word)
        return Play(seal, named_round, actions_of(self.database, nonce))

    def add_play(self, play: Play) -> None:
        seal = play.seal
        self.database.execute(
            "INSERT INTO plays (nonce, game, secret, commitment, word, named_round, opened_at)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)",
            (seal.nonce, seal.game, seal.secret, seal.commitment, seal.word, play.named_round, self.now()),
        )

    def fix_block(self, seal: Seal) -> None:
        """Store the play's block, unless it already has one."""
        self.database.execute("UPDATE plays SET block = ? WHERE nonce = ? AND block IS NULL", (seal.block, seal.nonce))

    def add_actions(self, play: Play, actions: Sequence[Action]) -> None:
        self.database.executemany(
            "INSERT INTO actions (nonce, step, seat, verb, choice, stake) VALUES (?, ?, ?, ?, ?, ?)",
            [(play.seal.nonce, step, *action) for step, action in enumerate(actions, len(play.log) + 1)],
        )

    def paid_on(self, nonce: int) -> dict[int, int]:
        """Return what a play has paid each seat so far."""
        return dict(
            self.database.execute("SELECT seat, paid FROM accounts JOIN visits USING (visit) WHERE nonce = ?", (nonce,))
        )

    def move_money(self, nonce: int, seat: int, *, staked: int = 0, paid: int = 0) -> None:
        visit = self.visit_of(seat)
        self.database.execute("UPDATE visits SET wallet = wallet + ? WHERE visit = ?", (paid - staked, visit))
        if staked:
            self._note_bet(visit)
        self.database.execute(
            "INSERT INTO accounts (nonce, visit, staked, paid) VALUES (?, ?, ?, ?)"
            " ON CONFLICT DO UPDATE SET staked = staked + excluded.staked, paid = paid + excluded.paid",
            (nonce, visit, staked, paid),
        )

    def end_play(self, receipt: Receipt, scores: Sequence[Score]) -> None:
        outcome, bets = (msgspec.json.encode(part).decode() for part in (receipt.outcome, receipt.bets))
        self.database.execute(
            "UPDATE plays SET ended_at = ?, outcome = ?, bets = ? WHERE nonce = ?",
            (self.now(), outcome, bets, receipt.nonce),
        )
        [[slowed]] = self.database.execute("SELECT slowed FROM plays WHERE nonce = ?", (receipt.nonce,))
        self.database.execute(
            "UPDATE visits SET slowed = TRUE WHERE ? AND visit IN (SELECT visit FROM accounts WHERE nonce = ?)",
            (slowed, receipt.nonce),
        )
        for seat, chart, value in scores:
            add_score(self.database, (receipt.game, chart), self.visit_of(seat), value, self.now(), slowed=slowed)

    def mark_slowed(self, nonce: int) -> None:
        self.database.execute("UPDATE plays SET slowed = TRUE WHERE nonce = ? AND NOT slowed", (nonce,))

    def now(self) -> int:
        return int(self._clock() * MS_PER_SECOND)

    def _note_bet(self, visit: int) -> None:
        now = self.now()
        [[before]] = self.database.execute(
            "SELECT coalesce(last_bet_at, started_at) FROM visits WHERE visit = ?", (visit,)
        )
        period.add_visit_time(self.database, now - before)
        self.database.execute("UPDATE visits SET last_bet_at = ? WHERE visit = ?", (now, visit))


def actions_of(database: sqlite3.Connection, nonce: int) -> tuple[Action, ...]:
    rows = database.execute("SELECT seat, verb, choice, stake FROM actions WHERE nonce = ? ORDER BY step", (nonce,))
    return tuple(map(Action._make, rows))
