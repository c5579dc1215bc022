"""The house on this machine, which queues requests for one writer thread."""

from __future__ import annotations

import logging
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor, Future, wait
from contextlib import ExitStack, nullcontext, suppress
from typing import TYPE_CHECKING, Any, TypeVar

from cabinet.contract.days import ShowDays
from cabinet.contract.errors import CannotRun
from cabinet.contract.house import Accepted, Answer, Refusal
from cabinet.contract.receipt import OFFLINE, Promise
from cabinet.contract.rules import Action, Refused
from cabinet.house import history
from cabinet.house.backups import Backups
from cabinet.house.cabinets import name_or_default
from cabinet.house.database import empty_log
from cabinet.house.faults import LEDGER_ERRORS, DisplacedError, cause_of, proves_damage
from cabinet.house.history import FinishedPlay
from cabinet.house.keeper import Keeper
from cabinet.house.local_keeper import LocalKeeper
from cabinet.house.notices import Notices
from cabinet.house.records import Records
from cabinet.house.seal import commitment_to, normal_word, word_fault
from cabinet.house.sql import driver_of
from cabinet.house.visits import EndedVisit
from cabinet.house.watch import LedgerWatch
from cabinet.language import marked, tr
from cabinet.language.messages import sentences

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from cabinet.house.beacon import Beacon

Result = TypeVar("Result")

NOTHING_TAKEN = marked("Nothing was taken.")
COIN_COUNTS = marked("The coin still counts.")
BETS_STAND = marked("Nothing more was taken, and any bet already placed is still owed its result.")
STAKE_STANDS = marked("The stake was already taken, and will be settled as if you had walked away.")
DAMAGED = marked("The ledger is damaged. Restart the cabinet to restore the latest backup.")
DISPLACED = marked(
    "The ledger was removed or replaced while the cabinet was running. Restart the cabinet to play again."
)

log = logging.getLogger(__name__)


class LocalHouse:
    """Implements `CabinetHouse` on a local ledger. Only the writer touches the disk."""

    def __init__(
        self,
        keeper: LocalKeeper,
        writer: Executor,
        resources: ExitStack,
        practice: Callable[[], LocalHouse],
        *,
        backups: Backups | None = None,
        make_beacon: Callable[[str], Beacon] | None = None,
        watch: LedgerWatch | None = None,
        notices: Notices | None = None,
        unwritable: str | None = None,
    ) -> None:
        self.notices = Notices() if notices is None else notices
        """Recoveries at the start, followed by the lasting faults that are found while the cabinet runs."""
        self.awaited_round: int | None = None
        """The drand round that a play is waiting for."""
        self.beacon: Beacon | None = None
        self.records = Records(keeper, self._ask)
        self._keeper = keeper
        self._writer = writer
        self._resources = resources
        self._practice = practice
        self._backups = backups
        self._watch = watch
        self._make_beacon = make_beacon
        self._beacon_url: str | None = None
        self._coins_added = 0
        self._unwritable = unwritable
        self._word = keeper.cabinet.word
        self._closed = False
        self._latest: Future[Any] = writer.submit(self._update_backups)

    @property
    def next_promise(self) -> Promise:
        cabinet = self._keeper.cabinet
        return Promise(cabinet.next_nonce, commitment_to(cabinet.next_secret), self._word)

    @property
    def public_key(self) -> str:
        """The key that checks this house's signatures, as 64 hex digits."""
        return self._keeper.config.signer.key

    @property
    def checker_url(self) -> str | None:
        """The address at which the house serves the receipt checker. Only a hall has one."""
        return None

    @property
    def uses_beacon(self) -> bool:
        return self.beacon is not None

    @property
    def busy(self) -> bool:
        """Whether any request is still unanswered."""
        return not self._latest.done()

    @property
    def overdue(self) -> bool:
        """Whether a play that was walked away from is still open, because the ledger could not be written."""
        return self._keeper.overdue

    @property
    def coins(self) -> int:
        return self._keeper.at_start.coins + self._coins_added - self._keeper.coins_spent

    def wallet(self, seat: int) -> int:
        return self._keeper.wallets[seat]

    def best_scores(self, game: str) -> Mapping[str, int]:
        """Return the game's best score on each chart."""
        return self._keeper.best_scores[game]

    def open(self, game: str, actions: Sequence[Action]) -> Answer:
        return self._ask(self._open, game, tuple(actions), self.beacon)

    def act(self, actions: Sequence[Action]) -> Answer:
        return self._ask(self._keeper.act, tuple(actions))

    def abandon(self) -> None:
        self._ask(self._keeper.abandon)

    def practice(self) -> LocalHouse:
        return self._practice()

    def settle_overdue(self) -> None:
        self._ask(self._keeper.settle_overdue)

    def new_wallet(self, seat: int, shown: int | None = None) -> Future[Refusal | None]:
        """Settle any open play, and start another visit unless the wallet then holds more than was `shown`."""
        return self._ask(self._keeper.renew_visit, seat, shown)

    def start_visit(self, seat: int, *, by_coin: bool = False) -> Future[Refusal | None]:
        return self._ask(self._keeper.start_visit, seat, by_coin)

    def end_visit(self, seat: int) -> Future[EndedVisit | Refusal]:
        """Settle any open play and retire the wallet. No other visit starts."""
        return self._ask(self._keeper.end_visit, seat)

    def end_visits(self) -> Future[dict[int, EndedVisit] | Refusal]:
        """End every seat's visit, and clear the lucky word."""
        self._word = ""
        return self._ask(self._keeper.end_visits)

    def add_coin(self) -> Future[Refusal | None]:
        self._coins_added += 1
        return self._ask(self._keeper.add_coin, on_failure=COIN_COUNTS)

    def spend_coin(self) -> None:
        """Use a coin for a visit that is played in a hall."""
        self._coins_added -= 1
        self._ask(self._keeper.spend_coin)

    def set_slowed(self, slowed: bool) -> Future[Refusal | None]:
        """Say whether the games' clocks are slowed, so that scores made meanwhile are marked."""
        return self._ask(lambda: self._keeper.change(slowed=slowed))

    def set_days(self, days: ShowDays) -> None:
        """Say when "today" begins for the high scores and the day's figures."""
        self._keeper.ledger.days = days

    def set_name(self, name: str) -> None:
        """Set the cabinet's name, which future receipts carry. With no name, the machine's is used."""
        self._ask(lambda: self._keeper.change(name=name_or_default(name)))

    def use_beacon(self, url: str | None) -> Refusal | None:
        """Use this beacon for future plays, or none. A house in memory always plays offline."""
        if self._make_beacon and url != self._beacon_url:
            try:
                beacon = None if url is None else self._make_beacon(url)
            except CannotRun as error:
                return Refusal(str(error))
            self.beacon, self._beacon_url = beacon, url
        return None

    def set_word(self, word: str) -> Refusal | None:
        """Set the lucky word for future plays."""
        word = normal_word(word)
        if fault := word_fault(word):
            return Refusal(fault)
        self._word = word
        self._ask(lambda: self._keeper.change(word=word))
        return None

    def play_before(self, nonce: int) -> Future[FinishedPlay | Refusal | None]:
        """The latest finished play with a lower nonce."""
        return self._ask(history.play_before, self._keeper.ledger, nonce)

    def play_after(self, nonce: int) -> Future[FinishedPlay | Refusal | None]:
        """The earliest finished play with a higher nonce."""
        return self._ask(history.play_after, self._keeper.ledger, nonce)

    def on_writer(self, job: Callable[[Connection], Result]) -> Result:
        """Run a job on the ledger in its turn, and wait for it. This is for threads other than the cabinet's."""

        def guarded() -> Result:
            with self._watch.guard() if self._watch else nullcontext():
                return job(self._keeper.ledger.database)

        return self._writer.submit(guarded).result()

    def plays_of(self, visit: int) -> Future[list[FinishedPlay] | Refusal]:
        """The finished plays in which the visit had a bet, newest first."""
        return self._ask(history.plays_of, self._keeper.ledger, visit)

    def wait(self, seconds: float) -> None:
        """Give the writer up to this long to catch up. It hardly runs while the caller's thread is busy."""
        if self.busy and self.awaited_round is None:
            wait([self._latest], seconds)

    def close(self) -> None:
        """Answer what has been asked, settle any open play as walking away does, and let go of the ledger."""
        if self._closed:
            return
        self._closed = True
        with self._resources:
            if self.beacon:
                self.beacon.stop()
            self.abandon()
            self._writer.shutdown()
            if self._watch:
                with suppress(*LEDGER_ERRORS):
                    self._watch.refresh()
                self._update_backups()
            if self._backups:
                self._back_up_at_close(self._backups)

    def _ask(self, job: Callable[..., Result], *args: object, on_failure: str = "") -> Future[Result | Refusal]:
        def answer() -> Result | Refusal:
            try:
                return job(*args)
            except Refused as refused:
                return Refusal(refused.args[0])
            except LEDGER_ERRORS as error:
                staked = self._keeper.play and any(action.stake for action in self._keeper.play.log)
                return self._failure(error, on_failure or (BETS_STAND if staked else NOTHING_TAKEN))
            finally:
                self._update_backups()

        self._latest = self._writer.submit(answer)
        self._latest.add_done_callback(_log_crash)
        return self._latest

    def _open(self, game: str, actions: Sequence[Action], beacon: Beacon | None) -> Accepted[Any] | Refusal:
        self._keeper.abandon()
        self._update_backups()
        if beacon is None:
            return self._keeper.run(Keeper.open, game, actions)
        number = beacon.next_round()
        self._keeper.run(Keeper.open_before_beacon, game, actions, number)
        self.awaited_round = number
        try:
            return self._keeper.complete_seal(str(beacon.wait_for(number) or OFFLINE))
        except LEDGER_ERRORS as error:
            self._keeper.overdue = True
            return self._failure(error, STAKE_STANDS if any(action.stake for action in actions) else NOTHING_TAKEN)
        finally:
            self.awaited_round = None

    def _failure(self, error: Exception, consequence: str) -> Refusal:
        log.error("The ledger failed: %s", error)
        if isinstance(error, DisplacedError):
            return Refusal(sentences(DISPLACED, consequence))
        if not proves_damage(error):
            cause = self._unwritable or cause_of(error)
            if not self._unwritable:
                self.notices.add(marked("A write to the ledger failed: {cause}.", cause=lambda: tr(cause)))
            return Refusal(
                sentences(marked("The ledger cannot be written: {cause}.", cause=lambda: tr(cause)), consequence)
            )
        self.notices.add(DAMAGED)
        if self._backups:
            self._backups.suspect_damage()
        return Refusal(sentences(DAMAGED, consequence))

    def _update_backups(self) -> None:
        if self._backups and self._watch and self._watch.displaced:
            self._rescue(self._backups, self._watch)
            self._backups = None
        if self._backups:
            nonce = self._keeper.cabinet.next_nonce
            self._backups.note_nonce(nonce)
            if self._keeper.play is None and self._backups.is_due(nonce):
                self._backups.begin(nonce)

    def _rescue(self, backups: Backups, watch: LedgerWatch) -> None:
        """Back up what a displaced ledger held."""
        self.notices.add(DISPLACED)
        backups.finish()
        backups.suspect_damage()
        with watch.last_contents() as contents:
            backups.save(contents, self._keeper.cabinet.next_nonce)
        with suppress(*LEDGER_ERRORS):
            # The next start would apply this log to the replacement.
            empty_log(driver_of(self._keeper.ledger.database))

    def _back_up_at_close(self, backups: Backups) -> None:
        if backups.ledger_is_small():
            backups.finish()
            if self._keeper.play is None:
                backups.begin(self._keeper.cabinet.next_nonce)
                backups.finish()
        backups.cancel()


def _log_crash(answer: Future[Any]) -> None:
    """Nobody waits for the answer to `abandon`, so a fault in a game's rules would otherwise pass unseen."""
    if error := answer.exception():
        log.error("A request to the house crashed", exc_info=error)
