"""Runs a cabinet's requests on its own ledger, and carries what a failed write could not store into the next one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar, TypeVarTuple

from cabinet.contract.house import Accepted
from cabinet.contract.receipt import Receipt
from cabinet.contract.rules import ABANDON, Action
from cabinet.contract.seat import SEATS
from cabinet.house import visits
from cabinet.house.keeper import FIRST_NONCE, Keeper, KeeperConfig, check_seat
from cabinet.house.ledger import Ledger
from cabinet.house.scores import best_scores

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


class LocalKeeper:
    """Call its methods from one thread at a time. Any thread may read its attributes, which change after a commit.

    A request that raises, whether `Refused` or one of `LEDGER_ERRORS`, has recorded nothing.
    """

    def __init__(self, ledger: Ledger, config: KeeperConfig, first_secret: str | None = None) -> None:
        self.ledger = ledger
        self.config = config
        self.overdue = False
        """Whether the open play was abandoned, but the ledger could not record that."""
        self.coins_spent = 0
        secret = first_secret or config.secrets()
        self._unsaved: list[Callable[[Keeper], None]] = [lambda keeper: keeper.start_run(secret)]
        """The changes that count even if their write fails. Each transaction begins with them, until one commits."""
        stored = Keeper(ledger, config)
        self.at_start = stored.cabinet
        """The cabinet's row as an earlier run left it."""
        nonce = max(stored.cabinet.next_nonce, FIRST_NONCE)
        self.cabinet = stored.cabinet._replace(next_nonce=nonce, next_secret=secret)
        self.play, self.wallets = stored.play, stored.wallets
        self._coins = stored.cabinet.coins
        self.read_best_scores()

    def run(self, request: Callable[[Keeper, *Arguments], Result], *args: *Arguments) -> Result:
        """Call `request` with a keeper, in one transaction."""
        with self.ledger.transaction():
            keeper = Keeper(self.ledger, self.config)
            for write in self._unsaved:
                write(keeper)
            result = request(keeper, *args)
        self._unsaved.clear()
        self.cabinet, self.play, self.wallets = keeper.cabinet, keeper.play, keeper.wallets
        if isinstance(result, Accepted) and result.receipt:
            self.read_best_scores()
        return result

    def read_best_scores(self) -> None:
        self.best_scores = best_scores(self.ledger.database, self.config.rules)

    def change(self, **columns: Any) -> None:
        """Change the cabinet's row. The change takes effect even if this write fails."""
        self._write_until_saved(lambda keeper: keeper.change(**columns))

    def add_coin(self) -> None:
        """The coin counts even if this write fails."""
        self._coins += 1
        self._write_until_saved(partial(visits.add_coin, inserted_at=self.ledger.now()))

    def spend_coin(self) -> None:
        """The coin is spent even if this write fails."""
        self._coins -= 1
        self._write_until_saved(visits.spend_coin)

    def complete_seal(self, block: str) -> Accepted[Any]:
        """Add the drand block to the open play's seal. It is kept even if the write fails, so it cannot be redrawn."""
        self._unsaved.append(lambda keeper: keeper.set_block(block))
        return self.act(())

    def act(self, actions: Sequence[Action]) -> Accepted[Any]:
        return self.run(Keeper.act, actions)

    def abandon(self) -> Receipt | None:
        """End the open play, if there is one. It has its own transaction, so that a later refusal cannot undo it."""
        try:
            return self.act([ABANDON]).receipt if self.play else None
        finally:
            self.overdue = self.play is not None

    def settle_overdue(self) -> None:
        if self.overdue:
            self.abandon()

    def start_visit(self, seat: int, by_coin: bool) -> None:
        visits.check_start(seat, by_coin, self._coins)
        self.abandon()
        self.run(visits.start, seat, by_coin)
        self._coins -= by_coin
        self.coins_spent += by_coin

    def renew_visit(self, seat: int, shown: int | None) -> None:
        check_seat(seat)
        self.abandon()
        self.run(visits.renew, seat, shown)

    def end_visit(self, seat: int) -> visits.EndedVisit:
        self.abandon()
        return self.run(visits.end, [seat])[seat]

    def end_visits(self) -> dict[int, visits.EndedVisit]:
        """End every seat's visit. The lucky word is cleared even if the write fails."""
        self._unsaved.append(lambda keeper: keeper.change(word=""))
        self.abandon()
        return self.run(visits.end, SEATS)

    def _write_until_saved(self, write: Callable[[Keeper], None]) -> None:
        self._unsaved.append(write)
        self.run(lambda _: None)
