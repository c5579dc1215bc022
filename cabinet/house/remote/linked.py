"""A cabinet's house, which is its hall's while that answers and its own ledger otherwise.

The two never share a visit. The session says when to change over, and coins are always counted on the own ledger.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from cabinet.contract.days import ShowDays
from cabinet.contract.house import Answer, Refusal
from cabinet.contract.receipt import Promise
from cabinet.contract.rules import Action
from cabinet.house import wire
from cabinet.house.history import FinishedPlay
from cabinet.house.local import LocalHouse
from cabinet.house.protocols import OperatorRecords
from cabinet.house.remote.hall_link import HallLink
from cabinet.house.remote.hall_records import HallRecords, fetch_plays
from cabinet.house.visits import EndedVisit

if TYPE_CHECKING:
    from cabinet.house.remote.connection import HallConnection

Result = TypeVar("Result")


class LinkedHouse:
    """Implements `CabinetHouse`, whose members `LocalHouse` documents. With no link it only passes requests on."""

    def __init__(self, own: LocalHouse, link: HallLink) -> None:
        self.notices = own.notices
        self._own = own
        self._link = link

    @property
    def next_promise(self) -> Promise:
        """A new lucky word shows at once, because it reaches the hall before the next play does."""
        if hall := self._link.hall:
            return replace(_state_of(hall).promise, word=self._own.next_promise.word)
        return self._own.next_promise

    @property
    def public_key(self) -> str:
        if hall := self._link.hall:
            return hall.hall_info.public_key if hall.hall_info else ""
        return self._own.public_key

    @property
    def checker_url(self) -> str | None:
        """The hall's checker also takes the receipts that the cabinet signs during an outage."""
        return self._link.checker_url

    @property
    def uses_beacon(self) -> bool:
        return self._own.uses_beacon

    @property
    def busy(self) -> bool:
        return (self._link.hall or self._own).busy

    @property
    def overdue(self) -> bool:
        return self._own.overdue

    @property
    def awaited_round(self) -> int | None:
        return (self._link.hall or self._own).awaited_round

    @property
    def coins(self) -> int:
        return self._own.coins

    @property
    def records(self) -> OperatorRecords:
        if hall := self._link.hall:
            return HallRecords(hall, self._own.records)
        return self._own.records

    def wallet(self, seat: int) -> int:
        if hall := self._link.hall:
            return _state_of(hall).wallets[seat]
        return self._own.wallet(seat)

    def best_scores(self, game: str) -> Mapping[str, int]:
        if hall := self._link.hall:
            return hall.best_scores.get(game, {})
        return self._own.best_scores(game)

    def open(self, game: str, actions: Sequence[Action]) -> Answer:
        if hall := self._link.hall:
            return hall.ask(wire.Open(game, tuple(actions), beacon=self._own.uses_beacon))
        return self._own.open(game, actions)

    def act(self, actions: Sequence[Action]) -> Answer:
        if hall := self._link.hall:
            return hall.ask(wire.Act(0, tuple(actions)))  # The queue fills in the nonce.
        return self._own.act(actions)

    def abandon(self) -> None:
        if hall := self._link.hall:
            hall.ask(wire.Abandon())
        else:
            self._own.abandon()

    def practice(self) -> LocalHouse:
        return self._own.practice()

    def settle_overdue(self) -> None:
        self._own.settle_overdue()

    def new_wallet(self, seat: int, shown: int | None = None) -> Future[Refusal | None]:
        if hall := self._link.hall:
            return hall.ask(wire.NewWallet(seat, shown))
        return self._own.new_wallet(seat, shown)

    def start_visit(self, seat: int, *, by_coin: bool = False) -> Future[Refusal | None]:
        """The coin is spent without waiting for the hall. If that never answers, the visit is played here instead."""
        if (hall := self._link.hall) is None or (by_coin and not self._own.coins):
            return self._own.start_visit(seat, by_coin=by_coin)
        if by_coin and hall.joined:
            self._own.spend_coin()
        return hall.ask(wire.StartVisit(seat))

    def end_visit(self, seat: int) -> Future[EndedVisit | Refusal]:
        return self._end_in_both(self._own.end_visit(seat), wire.EndVisits(seat))

    def end_visits(self) -> Future[dict[int, EndedVisit] | Refusal]:
        return self._end_in_both(self._own.end_visits(), wire.EndVisits())

    def add_coin(self) -> Future[Refusal | None]:
        answer = self._own.add_coin()
        self._link.note_own_change()
        return answer

    def set_slowed(self, slowed: bool) -> Future[Refusal | None]:
        self._link.send_options(slowed=slowed)
        return self._own.set_slowed(slowed)

    def set_word(self, word: str) -> Refusal | None:
        refusal = self._own.set_word(word)
        self._link.send_options()
        return refusal

    def set_days(self, days: ShowDays) -> None:
        self._own.set_days(days)

    def set_name(self, name: str) -> None:
        self._own.set_name(name)

    def use_beacon(self, url: str | None) -> Refusal | None:
        return self._own.use_beacon(url)

    def play_before(self, nonce: int) -> Future[FinishedPlay | Refusal | None]:
        if hall := self._link.hall:
            return hall.read(lambda client: next(iter(fetch_plays(client, before=nonce)), None))
        return self._own.play_before(nonce)

    def play_after(self, nonce: int) -> Future[FinishedPlay | Refusal | None]:
        if hall := self._link.hall:
            return hall.read(lambda client: next(iter(fetch_plays(client, after=nonce)), None))
        return self._own.play_after(nonce)

    def plays_of(self, visit: int) -> Future[list[FinishedPlay] | Refusal]:
        if hall := self._link.hall:
            return hall.read(lambda client: fetch_plays(client, visit=visit))
        return self._own.plays_of(visit)

    def wait(self, seconds: float) -> None:
        self._own.wait(seconds)

    def _end_in_both(self, own: Future[Result], command: wire.EndVisits) -> Future[Result]:
        """Neither house may keep a wallet for a seat's next player. The one that is in use gives the answer."""
        self._link.note_own_change()
        if hall := self._link.hall:
            return hall.ask(command)
        self._link.send_eventually(command)
        return own


def _state_of(hall: HallConnection) -> wire.State:
    assert hall.state, "A connection that is ready has had a reply."
    return hall.state
