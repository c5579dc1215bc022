"""The plays that the panel can show, in order: the finished ones, the one on the table, and the next."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Protocol, TypeAlias

from cabinet.contract.house import Refusal
from cabinet.contract.pages import Section
from cabinet.contract.receipt import Promise, Receipt
from cabinet.contract.view import View
from cabinet.house.history import FinishedPlay
from cabinet.house.verdict import Fault, decode_play, first_fault
from cabinet.language import marked, tr
from cabinet.language.messages import deferred
from cabinet.screens.fairness.receipt_code import ReceiptCode, code_for
from cabinet.screens.services import OperatorServices, PlayerServices

Fetch: TypeAlias = Future[FinishedPlay | Refusal | None]


@dataclass(frozen=True)
class Hidden:
    """A play whose secret may not be shown yet."""

    seal: Promise
    on_table: bool
    uses_beacon: bool


@dataclass(frozen=True)
class Checked:
    """A finished play with its verdict and its code. They are stored together, so that they can never be mismatched."""

    play: FinishedPlay
    title: str
    fault: Fault | None
    record: Callable[[], Section]
    """It is made when shown, in the language of that moment."""
    code: ReceiptCode

    @property
    def seal(self) -> Receipt:
        return self.play.receipt


ShownPlay: TypeAlias = Hidden | Checked


class Browser(Protocol):
    """The plays that a viewer steps through."""

    @property
    def shown(self) -> ShownPlay: ...
    @property
    def position(self) -> str: ...
    @property
    def has_earlier(self) -> bool: ...
    @property
    def has_later(self) -> bool: ...
    def show_earlier(self) -> None: ...
    def show_later(self) -> None: ...
    def take_answer(self) -> str | None: ...


def check(play: FinishedPlay, services: PlayerServices | OperatorServices) -> Checked:
    receipt = play.receipt
    game, code = services.games.get(receipt.game), code_for(receipt, services)
    fault = (
        first_fault(receipt, game.rules)
        if game
        else Fault(marked("Its game is not installed, so it cannot be replayed."))
    )
    if game and not fault:
        return Checked(play, game.title, None, partial(game.record, *decode_play(receipt, game.rules)), code)
    wrong = Section(marked("What is wrong"), [deferred(partial(str, fault))])
    return Checked(play, game.title if game else receipt.game, fault, lambda: wrong, code)


class ReceiptBrowser:
    """Hides the receipt of a play that the house has finished but the table has not yet shown."""

    def __init__(self, services: PlayerServices, view: View | None) -> None:
        self._house = house = services.house
        self._services = services
        self._earliest = services.earliest_play
        self._promise = view.promise if view and not view.receipt else None
        self._first_hidden = view.promise.nonce + bool(view.receipt) if view else house.next_promise.nonce
        self._checked: Checked | None = None
        self._past_table = False
        self._wanted: Fetch | None = None
        self._ask_for_earlier()
        if view and view.receipt:
            self.show_earlier()

    @property
    def shown(self) -> ShownPlay:
        if self._checked:
            return self._checked
        upcoming = self._house.next_promise
        if self._promise and self._promise.nonce < upcoming.nonce and not self._past_table:
            return Hidden(self._promise, on_table=True, uses_beacon=self._house.uses_beacon)
        return Hidden(upcoming, on_table=False, uses_beacon=self._house.uses_beacon)

    @property
    def position(self) -> str:
        return tr("Play {number}", number=self.shown.seal.nonce)

    @property
    def has_earlier(self) -> bool:
        return self._past_table or not self._earlier.done() or not self._too_early(self._earlier.result())

    @property
    def has_later(self) -> bool:
        return isinstance(shown := self.shown, Checked) or shown.on_table

    def show_earlier(self) -> None:
        if self._past_table:
            self._past_table = False
            return
        if self._earlier.done() and isinstance(self._earlier.result(), Refusal):
            self._ask_for_earlier()
        self._wanted = self._earlier

    def show_later(self) -> None:
        if self._checked:
            self._wanted = self._house.play_after(self._checked.seal.nonce)
        elif self.has_later:
            self._past_table, self._wanted = True, None

    def show_upcoming(self) -> None:
        self._checked, self._wanted = None, None
        self._ask_for_earlier()
        self.show_later()

    def take_answer(self) -> str | None:
        """Show the requested play if the house has answered. Return the reason if it could not be read."""
        if self._wanted is None or not self._wanted.done():
            return None
        answer, going_back, self._wanted = self._wanted.result(), self._wanted is self._earlier, None
        if isinstance(answer, Refusal):
            return answer.reason
        if going_back and self._too_early(answer):
            return None
        self._checked = check(answer, self._services) if answer and answer.receipt.nonce < self._first_hidden else None
        self._ask_for_earlier()
        return None

    def _ask_for_earlier(self) -> None:
        self._earlier = self._house.play_before(self._checked.seal.nonce if self._checked else self._first_hidden)

    def _too_early(self, answer: FinishedPlay | Refusal | None) -> bool:
        """A kiosk hides earlier visitors' plays, because those contain their lucky words."""
        return answer is None or (isinstance(answer, FinishedPlay) and answer.receipt.nonce < self._earliest)
