"""Keeps the books: turns each request into one transaction, by the game's rules."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeAlias

from cabinet.contract.house import Accepted
from cabinet.contract.intents import FIRST_SEAT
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
    """Used by one thread at a time. Its figures change only after a commit, and any thread may read them.

    A method that raises, whether `Refused` or `sqlite3.Error`, has recorded nothing.
    """

    def __init__(self, ledger: Ledger, rules: RuleBook, secrets: Secrets) -> None:
        self.ledger = ledger
        self.rules = rules
        self._secrets = secrets
        self.next_seal = ledger.next_seal() or self._start_books()
        self.play = ledger.open_play()
        self.overdue = False
        """Whether the open play was walked away from, and the disk would not take its end."""
        self._slowed = False
        self.reread()

    def reread(self) -> None:
        """Bring the figures that are answered from memory up to date."""
        self.wallets = self._read_wallets()
        self.best_scores = {game: best_scores(self.ledger.database, game) for game in self.rules}

    def open(self, game: str, actions: Sequence[Action]) -> Accepted[Any]:
        """Seal an offline play and record its first actions."""
        play = self._next_play(game, None)
        standing = self._replay(play, actions)
        with self._sealing(play):
            self._take(play, actions)
            receipt = self._settle(play, standing)
        return self._accept(play, actions, standing, receipt)

    def open_awaiting(self, game: str, actions: Sequence[Action], named_round: int) -> None:
        """Take the stakes of a play whose outcome nobody can know yet. `join_block` comes next."""
        play = self._next_play(game, named_round)
        self._replay(play, actions)
        with self._sealing(play):
            self._take(play, actions)
        self.play = replace(play, log=tuple(actions))
        self.wallets = self._read_wallets()

    def join_block(self, block: str) -> Accepted[Any]:
        """Complete the open play's seal. The block is remembered even if the disk fails, and no other is tried."""
        play = self._open_play()
        self.play = replace(play, seal=replace(play.seal, block=block))
        return self.act(())

    def act(self, actions: Sequence[Action]) -> Accepted[Any]:
        play = self._open_play()
        standing = self._replay(play, actions)
        with self.ledger.transaction():
            self._take(play, actions)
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
        """The word counts from now, even if it cannot be stored: sealing a play stores it too."""
        self.next_seal = self.next_seal._replace(word=word)
        with self.ledger.transaction():
            self.ledger.set_next_seal(self.next_seal)

    def reseal(self, nonce: int) -> None:
        """Replace the waiting secret and its nonce."""
        seal = NextSeal(nonce, self._secrets(), self.next_seal.word)
        with self.ledger.transaction():
            self.ledger.set_next_seal(seal)
        self.next_seal = seal

    def _start_books(self) -> NextSeal:
        first = NextSeal(FIRST_NONCE, self._secrets(), "")
        with self.ledger.transaction():
            self.ledger.set_next_seal(first)
            self.ledger.visit_of(FIRST_SEAT)
            begin_period(self.ledger.database, self.ledger.now())
        return first

    def _read_wallets(self) -> dict[int, int]:
        """A seat with no visit is shown the wallet that its first stake will start one with."""
        return dict.fromkeys(SEATS, NEW_WALLET) | self.ledger.wallets()

    def _next_play(self, game: str, named_round: int | None) -> Play:
        nonce, secret, word = self.next_seal
        return Play(Seal(game=game, secret=secret, nonce=nonce, word=word), named_round)

    def _open_play(self) -> Play:
        if self.play is None:
            raise Refused("That play is over.")
        return self.play

    def _replay(self, play: Play, actions: Sequence[Action]) -> Standing[Any]:
        """Where the play would stand, if the rules and the wallets allow the actions."""
        standing = self.rules[play.seal.game].replay(play.seal, (*play.log, *actions))
        for seat, stake in stakes_of(actions).items():
            if stake > self.wallets[seat]:
                raise Refused(shortfall_text(stake, self.wallets[seat]))
        return standing

    @contextmanager
    def _sealing(self, play: Play) -> Iterator[None]:
        """A transaction that also uses up the waiting secret and commits to another."""
        following = NextSeal(play.seal.nonce + 1, self._secrets(), play.seal.word)
        with self.ledger.transaction():
            self.ledger.add_play(play)
            self.ledger.set_next_seal(following)
            yield
        self.next_seal = following

    def _take(self, play: Play, actions: Sequence[Action]) -> None:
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
        takings = totals_of(standing, self.rules[receipt.game])
        add_totals(self.ledger.database, receipt.game, takings, self.ledger.now())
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
    """By seat."""
    stakes: Counter[int] = Counter()
    for action in actions:
        if action.stake < 0:
            raise Refused("A stake must be above 0.")
        if action.stake:
            check_seat(action.seat)
            stakes[action.seat] += action.stake
    return stakes
