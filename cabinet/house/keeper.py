"""Applies a game's rules to each request, and records the result in one transaction."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeAlias

from cabinet.contract.house import Accepted
from cabinet.contract.money import NEW_WALLET, shortfall_text
from cabinet.contract.receipt import Receipt
from cabinet.contract.rules import ABANDON, Action, Refused, Rules, Standing
from cabinet.contract.seat import SEATS
from cabinet.house.ledger import Ledger, NextSeal
from cabinet.house.period import add_totals, begin_period, totals_of
from cabinet.house.play import Play
from cabinet.house.scores import best_scores
from cabinet.house.seal import Seal

RuleBook: TypeAlias = Mapping[str, Rules[Any]]
Secrets: TypeAlias = Callable[[], str]

FIRST_NONCE = 1


class Keeper:
    """Call its methods from one thread at a time. Any thread may read its attributes, which change after a commit.

    A method that raises, whether `Refused` or one of `LEDGER_ERRORS`, has recorded nothing.
    """

    def __init__(self, ledger: Ledger, rules: RuleBook, secrets: Secrets) -> None:
        self.ledger = ledger
        self.rules = rules
        self._secrets = secrets
        self.inherited_seal = inherited = ledger.next_seal()
        """The seal that an earlier run left waiting. A copy of the ledger has it too, so it is never played."""
        self.next_seal = inherited._replace(secret=secrets()) if inherited else self._initialize_ledger()
        self.play = ledger.open_play()
        self.overdue = False
        """Whether the open play was abandoned, but the ledger could not record that."""
        self._slowed = False
        self.reread()

    def reread(self) -> None:
        """Reload the cached wallets and best scores from the ledger."""
        self.wallets = self._read_wallets()
        self.best_scores = {game: best_scores(self.ledger.database, game) for game in self.rules}

    def open(self, game: str, actions: Sequence[Action]) -> Accepted[Any]:
        """Seal an offline play and record its first actions."""
        play = self._next_play(game, None)
        standing = self._replay(play, actions)
        with self._opening_transaction(play):
            self._record_actions(play, actions)
            receipt = self._settle(play, standing)
        return self._accept(play, actions, standing, receipt)

    def open_before_beacon(self, game: str, actions: Sequence[Action], named_round: int) -> None:
        """Take the stakes of a play that waits for a drand round. Call `complete_seal` next."""
        play = self._next_play(game, named_round)
        self._replay(play, actions)
        with self._opening_transaction(play):
            self._record_actions(play, actions)
        self.play = replace(play, log=tuple(actions))
        self.wallets = self._read_wallets()

    def complete_seal(self, block: str) -> Accepted[Any]:
        """Add the drand block to the open play's seal. It is kept even if the write fails, so it cannot be redrawn."""
        play = self._open_play()
        self.play = replace(play, seal=replace(play.seal, block=block))
        return self.act(())

    def act(self, actions: Sequence[Action]) -> Accepted[Any]:
        play = self._open_play()
        standing = self._replay(play, actions)
        with self.ledger.transaction():
            self._record_actions(play, actions)
            receipt = self._settle(play, standing)
        return self._accept(play, actions, standing, receipt)

    def abandon(self) -> Receipt | None:
        """End the open play, if there is one."""
        try:
            return self.act([ABANDON]).receipt if self.play else None
        finally:
            self.overdue = self.play is not None

    def settle_overdue(self) -> None:
        if self.overdue:
            self.abandon()

    def set_slowed(self, slowed: bool) -> None:
        """A play is marked if its clock was slowed for any part of it."""
        self._slowed = slowed
        if slowed and self.play:
            with self.ledger.transaction():
                self.ledger.mark_slowed(self.play.seal.nonce)

    def set_word(self, word: str) -> None:
        """The lucky word takes effect even if this write fails, because sealing a play stores it again."""
        self.next_seal = self.next_seal._replace(word=word)
        with self.ledger.transaction():
            self.ledger.set_next_seal(self.next_seal)

    def store_next_seal(self, nonce: int) -> None:
        """Store this run's first secret, under this nonce."""
        seal = self.next_seal._replace(nonce=nonce)
        with self.ledger.transaction():
            self.ledger.set_next_seal(seal)
        self.next_seal = seal

    def _initialize_ledger(self) -> NextSeal:
        first = NextSeal(FIRST_NONCE, self._secrets(), "")
        with self.ledger.transaction():
            self.ledger.set_next_seal(first)
            begin_period(self.ledger.database, self.ledger.now())
        return first

    def _read_wallets(self) -> dict[int, int]:
        """A seat with no visit shows a new wallet, because its first stake will start a visit with one."""
        return dict.fromkeys(SEATS, NEW_WALLET) | self.ledger.wallets()

    def _next_play(self, game: str, named_round: int | None) -> Play:
        nonce, secret, word = self.next_seal
        return Play(Seal(game=game, secret=secret, nonce=nonce, word=word), named_round)

    def _open_play(self) -> Play:
        if self.play is None:
            raise Refused("That play is over.")
        return self.play

    def _replay(self, play: Play, actions: Sequence[Action]) -> Standing[Any]:
        """Return the play's state after the actions. Raises `Refused` if the rules or a wallet forbid them."""
        standing = self.rules[play.seal.game].replay(play.seal, (*play.log, *actions))
        for seat, stake in stakes_of(actions).items():
            if stake > self.wallets[seat]:
                raise Refused(shortfall_text(stake, self.wallets[seat]))
        return standing

    @contextmanager
    def _opening_transaction(self, play: Play) -> Iterator[None]:
        """Open a transaction that records the new play and makes the secret for the one after it."""
        following = NextSeal(play.seal.nonce + 1, self._secrets(), play.seal.word)
        with self.ledger.transaction():
            self.ledger.add_play(play)
            self.ledger.set_next_seal(following)
            yield
        self.next_seal = following

    def _record_actions(self, play: Play, actions: Sequence[Action]) -> None:
        self.ledger.add_actions(play, actions)
        if self._slowed:
            self.ledger.mark_slowed(play.seal.nonce)
        for seat, stake in stakes_of(actions).items():
            self.ledger.move_money(play.seal.nonce, seat, staked=stake)

    def _settle(self, play: Play, standing: Standing[Any]) -> Receipt | None:
        """Pay what has been won and not yet paid, and write the receipt if the play is over."""
        self.ledger.fix_block(play.seal)
        owed: Counter[int] = Counter()
        for bet in standing.bets:
            owed[bet.seat] += bet.paid
        owed.subtract(self.ledger.paid_on(play.seal.nonce))
        for seat, amount in owed.items():
            if amount:
                self.ledger.move_money(play.seal.nonce, seat, paid=amount)
        if not standing.over:
            return None
        receipt = play.receipt(standing)
        self.ledger.end_play(receipt, standing.scores)
        totals = totals_of(standing, self.rules[receipt.game])
        add_totals(self.ledger.database, receipt.game, totals, self.ledger.now())
        return receipt

    def _accept(
        self, play: Play, actions: Sequence[Action], standing: Standing[Any], receipt: Receipt | None
    ) -> Accepted[Any]:
        self.play = None if receipt else replace(play, log=(*play.log, *actions))
        self.wallets = self._read_wallets()
        if receipt:
            self.best_scores[receipt.game] = best_scores(self.ledger.database, receipt.game)
        return Accepted(standing.known, play.promise, self.wallets, receipt)


def check_seat(seat: int) -> None:
    if seat not in SEATS:
        raise Refused(f"There is no seat {seat}: the seats are {SEATS[0]} to {SEATS[-1]}.")


def stakes_of(actions: Sequence[Action]) -> Counter[int]:
    """Return the total stake of each seat."""
    stakes: Counter[int] = Counter()
    for action in actions:
        if action.stake < 0:
            raise Refused("A stake must be above 0.")
        if action.stake:
            check_seat(action.seat)
            stakes[action.seat] += action.stake
    return stakes
