"""Runs a cabinet's requests on its own ledger, and carries what a failed write could not store into the next one."""

from collections.abc import Callable, Sequence
from typing import Any, Concatenate, ParamSpec, TypeVar

from cabinet.contract.house import Accepted
from cabinet.contract.receipt import Receipt
from cabinet.contract.rules import ABANDON, Action
from cabinet.contract.seat import SEATS
from cabinet.house import visits
from cabinet.house.keeper import FIRST_NONCE, Keeper, KeeperConfig, check_seat
from cabinet.house.ledger import Ledger
from cabinet.house.scores import best_scores

Parameters = ParamSpec("Parameters")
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
        self._unsaved_secret: str | None = first_secret or config.secrets()
        self._unsaved_columns: dict[str, Any] = {}
        self._unsaved_coins: list[int] = []
        self._unsaved_spends = 0
        self._unsaved_block: str | None = None
        stored = Keeper(ledger, config)
        self.at_start = stored.cabinet
        """The cabinet's row as an earlier run left it."""
        nonce = max(stored.cabinet.next_nonce, FIRST_NONCE)
        self.cabinet = stored.cabinet._replace(next_nonce=nonce, next_secret=self._unsaved_secret)
        self.play, self.wallets = stored.play, stored.wallets
        self.read_best_scores()

    def run(
        self,
        request: Callable[Concatenate[Keeper, Parameters], Result],
        *args: Parameters.args,
        **kwargs: Parameters.kwargs,
    ) -> Result:
        """Call `request` with a keeper, in one transaction."""
        with self.ledger.transaction():
            keeper = Keeper(self.ledger, self.config)
            self._write_unsaved(keeper)
            result = request(keeper, *args, **kwargs)
        self._unsaved_secret = self._unsaved_block = None
        self._unsaved_columns, self._unsaved_coins, self._unsaved_spends = {}, [], 0
        self.cabinet, self.play, self.wallets = keeper.cabinet, keeper.play, keeper.wallets
        if isinstance(result, Accepted) and result.receipt:
            self.read_best_scores()
        return result

    def read_best_scores(self) -> None:
        self.best_scores = best_scores(self.ledger.database, self.config.rules)

    def change(self, **columns: Any) -> None:
        """Change the cabinet's row. The change takes effect even if this write fails."""
        self._unsaved_columns |= columns
        self.run(lambda _: None)

    def add_coin(self) -> None:
        """The coin counts even if this write fails."""
        self._unsaved_coins.append(self.ledger.now())
        self.run(lambda _: None)

    def spend_coin(self) -> None:
        """The coin is spent even if this write fails."""
        self._unsaved_spends += 1
        self.run(lambda _: None)

    def complete_seal(self, block: str) -> Accepted[Any]:
        """Add the drand block to the open play's seal. It is kept even if the write fails, so it cannot be redrawn."""
        self._unsaved_block = block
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
        visits.check_start(seat, by_coin, self.cabinet.coins + len(self._unsaved_coins) - self._unsaved_spends)
        self.abandon()
        self.run(visits.start, seat, by_coin)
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
        self._unsaved_columns["word"] = ""
        self.abandon()
        return self.run(visits.end, SEATS)

    def _write_unsaved(self, keeper: Keeper) -> None:
        if self._unsaved_secret:
            keeper.start_run(self._unsaved_secret)
        if self._unsaved_columns:
            keeper.change(**self._unsaved_columns)
        if self._unsaved_block:
            keeper.set_block(self._unsaved_block)
        for inserted_at in self._unsaved_coins:
            visits.add_coin(keeper, inserted_at)
        if self._unsaved_spends:
            keeper.change(coins=keeper.cabinet.coins - self._unsaved_spends)
