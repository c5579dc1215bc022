"""Starts and ends visits, and keeps the coins that pay for them."""

from collections.abc import Sequence
from typing import NamedTuple

from cabinet.contract.money import amount_text
from cabinet.contract.rules import Refused
from cabinet.contract.seat import SEATS
from cabinet.house import scores
from cabinet.house.keeper import Keeper, check_seat


class ChartRank(NamedTuple):
    """A score that reached a high-score table. A rank counts from 1, and is None for a table that it missed."""

    game: str
    chart: str
    value: int
    today: int | None
    all_time: int | None


class EndedVisit(NamedTuple):
    visit: int
    wallet: int
    ranks: tuple[ChartRank, ...]


NO_VISIT = EndedVisit(0, 0, ())


class Visits:
    """Call its methods on the house's writer thread. Any open play is settled before a visit ends."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._ledger = keeper.ledger
        self._database = keeper.ledger.database
        [[coins]] = self._database.execute("SELECT coins FROM till")
        self.coins_at_start: int = coins
        self.coins_used = 0
        self._coins_added = self._coins_stored = 0

    def start(self, seat: int, by_coin: bool) -> None:
        """Start a visit, and end the seat's current one if it has one."""
        check_seat(seat)
        if by_coin and self.coins_at_start + self._coins_added <= self.coins_used:
            raise Refused("Insert a coin to play.")
        self._keeper.abandon()
        with self._ledger.transaction():
            self._close(seat)
            self._ledger.visit_of(seat)
            self._store_coins(used=by_coin)
        self.coins_used += by_coin
        self._coins_stored = self._coins_added
        self._keeper.reread()

    def renew(self, seat: int, shown: int | None) -> None:
        """Start a new visit, unless the old wallet has grown beyond the amount that the player was shown."""
        check_seat(seat)
        self._keeper.abandon()
        if shown is not None and (holds := self._keeper.wallets[seat]) > shown:
            raise Refused(f"The last play has just brought this wallet to {amount_text(holds)}, so it is kept.")
        self.start(seat, by_coin=False)

    def end(self, seat: int) -> EndedVisit:
        return self._end([seat])[seat]

    def end_all(self) -> dict[int, EndedVisit]:
        """End every seat's visit. The lucky word is cleared even if the write fails."""
        self._keeper.set_word("")
        return self._end(SEATS)

    def add_coin(self) -> None:
        """A coin counts even if this write fails, because the next successful write stores it."""
        self._coins_added += 1
        with self._ledger.transaction():
            self._store_coins(used=0)
        self._coins_stored = self._coins_added

    def _end(self, seats: Sequence[int]) -> dict[int, EndedVisit]:
        """Rank the visits after all have ended, so that two who leave together are not both told that they lead."""
        self._keeper.abandon()
        with self._ledger.transaction():
            closed = {seat: self._close(seat) for seat in seats}
        self._keeper.reread()
        tables = scores.read_tables(self._database, self._ledger.now())
        return {seat: ended._replace(ranks=_ranks(ended.visit, tables)) for seat, ended in closed.items()}

    def _store_coins(self, used: int) -> None:
        added = self._coins_added - self._coins_stored
        self._database.execute("UPDATE till SET coins = coins + ?", (added - used,))
        self._database.execute("UPDATE period SET coins = coins + ?", (added,))

    def _close(self, seat: int) -> EndedVisit:
        closed = self._database.execute(
            "UPDATE visits SET ended_at = ? WHERE seat = ? AND ended_at IS NULL"
            " RETURNING visit, wallet, granted, slowed, last_bet_at",
            (self._ledger.now(), seat),
        ).fetchall()
        if not closed:
            return NO_VISIT
        [[visit, wallet, granted, slowed, last_bet_at]] = closed
        if wallet > granted:
            # A visit that a shutdown cut off is closed at the next start, which may be on another day.
            scores.add_score(self._database, scores.WALLET_CHART, visit, wallet, last_bet_at, slowed=slowed)
        return EndedVisit(visit, wallet, ())


def _ranks(visit: int, tables: scores.ScoreTables) -> tuple[ChartRank, ...]:
    ranks = []
    for chart, all_time in tables.all_time.items():
        today = tables.today.get(chart, ())
        if own := next((entry for entry in (*today, *all_time) if entry.visit == visit), None):
            ranks.append(ChartRank(*chart, own.value, _rank(own, today), _rank(own, all_time)))
    return tuple(ranks)


def _rank(entry: scores.HighScore, table: Sequence[scores.HighScore]) -> int | None:
    return table.index(entry) + 1 if entry in table else None
