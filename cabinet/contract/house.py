"""The narrow, asynchronous protocol through which a table reaches the house."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from cabinet.contract.receipt import Promise, Receipt
from cabinet.contract.rules import Action, Known_co

__all__ = ["Accepted", "Answer", "House", "Refusal", "SureAnswer"]

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Accepted(Generic[Known_co]):
    """The house has recorded the actions. The fields say where the play now stands."""

    known: Known_co
    promise: Promise
    wallets: Mapping[int, int]
    """Each seat's wallet, after these actions' stakes were taken and their winnings paid."""
    receipt: Receipt | None
    """It is None unless the actions ended the play."""


@dataclass(frozen=True, slots=True)
class Refusal:
    """None of the actions was recorded and nothing was taken."""

    reason: str


Answer: TypeAlias = Future[Accepted[Any] | Refusal]


def result_if_ready(answer: Future[Result | Refusal]) -> Result | None:
    """Returns None if the house has not answered yet, or has refused."""
    return None if not answer.done() or isinstance(result := answer.result(), Refusal) else result


class SureAnswer(Future[Any]):
    """The house retries until it gets this answer, so a temporary fault cannot turn it into a refusal.

    The request is kept through a crash. Until it is sent, `cancel` takes it back, so that a longer one can replace it.
    """


class House(Protocol):
    """Keeps the secrets and the money. One play is open at a time, and answers come in the order of asking."""

    @property
    def next_promise(self) -> Promise:
        """The public part of the seal that the next play will get."""

    def wallet(self, seat: int) -> int:
        """Returns the seat's balance as of the last answer."""

    def open(self, game: str, actions: Sequence[Action]) -> Answer:
        """Seal a play and record its first actions, all or nothing. A play still open is abandoned first."""

    def act(self, actions: Sequence[Action]) -> Answer:
        """Add to the open play's log, all or nothing."""

    def abandon(self) -> None:
        """End the open play as if everyone had walked away. Earlier requests are answered first."""

    def practice(self) -> "House":
        """Returns a new house with a new wallet, whose plays are never stored."""
