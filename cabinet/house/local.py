"""The house on this machine: a queue of requests in front of the keeper."""

import logging
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor, Future, wait
from typing import Any, ParamSpec, TypeVar

from cabinet.contract.house import Accepted, Answer, Refusal
from cabinet.contract.receipt import Promise
from cabinet.contract.rules import Action, Refused
from cabinet.house.keeper import Keeper
from cabinet.house.seal import commitment_to, normal_word, word_fault

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

log = logging.getLogger(__name__)


class AtOnce(Executor):
    """Does each job on the caller's thread, for a ledger that never waits for a disk."""

    def submit(
        self, job: Callable[Parameters, Result], /, *args: Parameters.args, **kwargs: Parameters.kwargs
    ) -> Future[Result]:
        future: Future[Result] = Future()
        future.set_result(job(*args, **kwargs))
        return future


class LocalHouse:
    def __init__(self, keeper: Keeper, writer: Executor, practice: Callable[[], "LocalHouse"]) -> None:
        self.notices: list[str] = []
        self.awaited_round: int | None = None
        self.practice = practice
        self._keeper = keeper
        self._writer = writer
        self._word = keeper.next_seal.word
        self._latest: Future[Any] | None = None

    @property
    def next_promise(self) -> Promise:
        seal = self._keeper.next_seal
        return Promise(seal.nonce, commitment_to(seal.secret), self._word)

    def wallet(self, seat: int) -> int:
        return self._keeper.wallets[seat]

    def best_scores(self, game: str) -> Mapping[str, int]:
        return self._keeper.best_scores[game]

    def open(self, game: str, actions: Sequence[Action]) -> Answer:
        return self._ask(self._open, game, tuple(actions))

    def act(self, actions: Sequence[Action]) -> Answer:
        return self._ask(self._keeper.act, tuple(actions))

    def abandon(self) -> None:
        self._ask(self._keeper.abandon)

    def new_wallet(self, seat: int) -> Future[Refusal | None]:
        return self._ask(self._keeper.new_wallet, seat)

    def set_word(self, word: str) -> Refusal | None:
        word = normal_word(word)
        if fault := word_fault(word):
            return Refusal(fault)
        self._word = word
        self._ask(self._keeper.set_word, word)
        return None

    def wait(self, seconds: float) -> None:
        if self._latest and not self._latest.done():
            wait([self._latest], seconds)

    def close(self) -> None:
        self.abandon()
        self._writer.shutdown()
        self._keeper.ledger.database.close()

    def _open(self, game: str, actions: Sequence[Action]) -> Accepted[Any]:
        self._keeper.abandon()
        return self._keeper.open(game, actions)

    def _ask(self, job: Callable[..., Result], *args: object) -> Future[Result | Refusal]:
        def answer() -> Result | Refusal:
            try:
                return job(*args)
            except Refused as refused:
                return Refusal(str(refused))
            except sqlite3.Error as error:
                log.error("The ledger failed: %s", error)
                return Refusal(f"The ledger cannot be written ({error}), so nothing was taken.")

        self._latest = self._writer.submit(answer)
        return self._latest
