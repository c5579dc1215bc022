"""A cabinet's house, which is its hall's while that answers and its own ledger otherwise.

The two never share a visit. The session says when to change over, and coins are always counted on the own ledger.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from typing import TYPE_CHECKING

from cabinet.contract.days import ShowDays
from cabinet.contract.house import Answer, Refusal
from cabinet.contract.receipt import Promise
from cabinet.contract.rules import Action
from cabinet.house import wire
from cabinet.house.history import FinishedPlay
from cabinet.house.local import LocalHouse
from cabinet.house.protocols import OperatorRecords
from cabinet.house.remote.hall_link import HallLink
from cabinet.house.visits import EndedVisit

if TYPE_CHECKING:
    from cabinet.house.remote.hall_house import HallHouse


class LinkedHouse:
    """Implements `CabinetHouse`, whose members `LocalHouse` documents. With no link it only passes requests on."""

    def __init__(self, own: LocalHouse, link: HallLink) -> None:
        self.notices = own.notices
        self._own = own
        self._link = link

    @property
    def _current(self) -> LocalHouse | HallHouse:
        return self._link.hall or self._own

    @property
    def next_promise(self) -> Promise:
        return self._current.next_promise

    @property
    def public_key(self) -> str:
        return self._current.public_key

    @property
    def checker_url(self) -> str | None:
        """The hall's checker also takes the receipts that the cabinet signs during an outage."""
        return self._link.checker_url

    @property
    def uses_beacon(self) -> bool:
        return self._own.uses_beacon

    @property
    def busy(self) -> bool:
        return self._current.busy

    @property
    def overdue(self) -> bool:
        return self._own.overdue

    @property
    def awaited_round(self) -> int | None:
        return self._current.awaited_round

    @property
    def coins(self) -> int:
        return self._own.coins

    @property
    def records(self) -> OperatorRecords:
        return self._current.records

    def wallet(self, seat: int) -> int:
        return self._current.wallet(seat)

    def best_scores(self, game: str) -> Mapping[str, int]:
        return self._current.best_scores(game)

    def open(self, game: str, actions: Sequence[Action]) -> Answer:
        return self._current.open(game, actions)

    def act(self, actions: Sequence[Action]) -> Answer:
        return self._current.act(actions)

    def abandon(self) -> None:
        self._current.abandon()

    def practice(self) -> LocalHouse:
        return self._own.practice()

    def settle_overdue(self) -> None:
        self._own.settle_overdue()

    def new_wallet(self, seat: int, shown: int | None = None) -> Future[Refusal | None]:
        return self._current.new_wallet(seat, shown)

    def start_visit(self, seat: int, *, by_coin: bool = False) -> Future[Refusal | None]:
        """The coin is spent without waiting for the hall. If that never answers, the visit is played here instead."""
        if (hall := self._link.hall) is None or (by_coin and not self._own.coins):
            return self._own.start_visit(seat, by_coin=by_coin)
        if by_coin and hall.connection.joined:
            self._own.spend_coin()
        return hall.connection.ask(wire.StartVisit(seat))

    def end_visit(self, seat: int) -> Future[EndedVisit | Refusal]:
        """Both houses end it, so that neither keeps a wallet for the seat's next player."""
        own = self._own.end_visit(seat)
        self._link.note_own_change()
        if hall := self._link.hall:
            return hall.end_visit(seat)
        self._link.tell(wire.EndVisits(seat))
        return own

    def end_visits(self) -> Future[dict[int, EndedVisit] | Refusal]:
        own = self._own.end_visits()
        self._link.note_own_change()
        if hall := self._link.hall:
            return hall.end_visits()
        self._link.tell(wire.EndVisits())
        return own

    def add_coin(self) -> Future[Refusal | None]:
        answer = self._own.add_coin()
        self._link.note_own_change()
        return answer

    def set_slowed(self, slowed: bool) -> Future[Refusal | None]:
        self._link.change(slowed=slowed)
        return self._own.set_slowed(slowed)

    def set_word(self, word: str) -> Refusal | None:
        refusal = self._own.set_word(word)
        self._link.change()
        return refusal

    def set_days(self, days: ShowDays) -> None:
        self._own.set_days(days)

    def set_name(self, name: str) -> None:
        self._own.set_name(name)

    def use_beacon(self, url: str | None) -> Refusal | None:
        return self._own.use_beacon(url)

    def play_before(self, nonce: int) -> Future[FinishedPlay | Refusal | None]:
        return self._current.play_before(nonce)

    def play_after(self, nonce: int) -> Future[FinishedPlay | Refusal | None]:
        return self._current.play_after(nonce)

    def plays_of(self, visit: int) -> Future[list[FinishedPlay] | Refusal]:
        return self._current.plays_of(visit)

    def wait(self, seconds: float) -> None:
        self._own.wait(seconds)
