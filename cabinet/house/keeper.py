"""Applies the games' rules to one request from one cabinet, on that cabinet's own ledger or on a hall's."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random, SystemRandom
from typing import Any, TypeAlias

import msgspec

from cabinet.contract.house import Accepted
from cabinet.contract.money import NEW_WALLET, shortfall_text
from cabinet.contract.receipt import Promise, Receipt
from cabinet.contract.rules import ABANDON, Action, Refused, Rules, Standing
from cabinet.contract.seat import SEATS
from cabinet.house import period
from cabinet.house.ledger import CabinetRow, Ledger, SeatedVisit
from cabinet.house.play import Play, encode_actions
from cabinet.house.schema import BY_CABINET, time_from_ms
from cabinet.house.scores import add_score
from cabinet.house.seal import Seal, commitment_to, new_secret
from cabinet.house.signatures import Signer
from cabinet.language import marked

RuleBook: TypeAlias = Mapping[str, Rules[Any]]
Secrets: TypeAlias = Callable[[], str]

FIRST_NONCE = 1
UID_BYTES = 16
CLAIM_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
"""None of these is easily mistaken for another in a photograph."""
CLAIM_LENGTH = 8


@dataclass(frozen=True, slots=True)
class KeeperConfig:
    """What every request to one house has in common."""

    rules: RuleBook
    signer: Signer
    secrets: Secrets = new_secret
    random: Random = field(default_factory=SystemRandom)
    """It makes the ids of visits and coins, and the claim codes."""
    settled_by: str = BY_CABINET
    held_back_ms: int = 0
    """A board leaves a result out for this long, unless its cabinet says sooner that it has been seen."""

    def new_uid(self) -> str:
        return self.random.randbytes(UID_BYTES).hex()


class Keeper:
    """Make one for each request, inside `ledger.transaction()`. It locks the cabinet and reads all that it needs.

    A method raises `Refused` before it writes any of the request, so the transaction may still be committed.
    """

    def __init__(self, ledger: Ledger, config: KeeperConfig, locked: CabinetRow | None = None) -> None:
        """`locked` is the cabinet's row, if this transaction has already locked and read it."""
        self.ledger = ledger
        self.config = config
        self.cabinet = locked or ledger.lock_cabinet()
        self.play, self.seated = ledger.in_progress()

    @property
    def wallets(self) -> dict[int, int]:
        """A seat with no visit shows a new wallet, because its first stake will start a visit with one."""
        return dict.fromkeys(SEATS, NEW_WALLET) | {seat: visit.wallet for seat, visit in self.seated.items()}

    @property
    def next_promise(self) -> Promise:
        return Promise(self.cabinet.next_nonce, commitment_to(self.cabinet.next_secret), self.cabinet.word)

    def change(self, **columns: Any) -> None:
        """Change fields of `cabinet`, such as its name, its lucky word or whether its clocks are slowed."""
        self.cabinet = self.cabinet._replace(**columns)
        if "next_secret" in columns:
            columns["next_commitment"] = commitment_to(columns["next_secret"])
        self.ledger.change_cabinet(**columns)
        if columns.get("slowed") and self.play:  # A play is marked if its clock was slowed for any part of it.
            self.play = replace(self.play, slowed=True)
            self.ledger.change_play(self.play.row, slowed=True)

    def start_run(self, secret: str | None = None) -> None:
        """Call this when a cabinet starts. It replaces the waiting secret, which a copy of the ledger would share."""
        if not self.cabinet.next_nonce:
            period.begin_period(self.ledger)
        nonce = max(self.cabinet.next_nonce, FIRST_NONCE)
        self.change(next_nonce=nonce, next_secret=secret or self.config.secrets(), slowed=False)

    def open(self, game: str, actions: Sequence[Action]) -> Accepted[Any]:
        """Seal an offline play and record its first actions. A play that is still open is abandoned first."""
        play, standing = self._seal(game, actions, None)
        return self._record(play, actions, standing)

    def open_before_beacon(self, game: str, actions: Sequence[Action], named_round: int) -> None:
        """Take the stakes of a play that waits for a drand round. Then call `set_block`, and `act` with no actions."""
        play, _ = self._seal(game, actions, named_round)
        self._move_money(play, stakes_of(actions), Counter())
        self.play = replace(play, log=tuple(actions))
        self._save(self.play)

    def set_block(self, block: str) -> None:
        """Complete the seal of a play that waits for the beacon. A seal that is complete never changes."""
        if self.play and self.play.awaits_block:
            self.play = replace(self.play, seal=replace(self.play.seal, block=block), awaits_block=False)
            self.ledger.change_play(self.play.row, block=block)

    def act(self, actions: Sequence[Action]) -> Accepted[Any]:
        if self.play is None:
            raise Refused(marked("That play is over."))
        return self._record(self.play, actions, self._replay(self.play, actions))

    def abandon(self) -> Receipt | None:
        """End the open play, if there is one."""
        return self.act([ABANDON]).receipt if self.play else None

    def visit_of(self, seat: int) -> SeatedVisit:
        """Return the seat's visit. If it has none, start one with a new wallet."""
        if seat not in self.seated:
            now, code = self.ledger.now(), "".join(self.config.random.choices(CLAIM_LETTERS, k=CLAIM_LENGTH))
            visit = self.ledger.add_visit(
                uid=self.config.new_uid(),
                seat=seat,
                started_at=now,
                granted=NEW_WALLET,
                wallet=NEW_WALLET,
                claim_code=code,
            )
            self.seated[seat] = SeatedVisit(visit, NEW_WALLET, now)
            self.change(period_visits=self.cabinet.period_visits + 1)
        return self.seated[seat]

    def _seal(self, game: str, actions: Sequence[Action], named_round: int | None) -> tuple[Play, Standing[Any]]:
        """Store a new play, if its first actions are allowed, and make the secret for the one after it."""
        self.abandon()
        cabinet, now = self.cabinet, self.ledger.now()
        if not cabinet.next_secret:
            raise Refused(marked("This cabinet has no secret yet. Restart it."))
        seal = Seal(game=game, secret=cabinet.next_secret, nonce=cabinet.next_nonce, word=cabinet.word)
        play = Play(seal, named_round, awaits_block=named_round is not None, slowed=bool(cabinet.slowed))
        standing = self._replay(play, actions)
        row = self.ledger.add_play(
            nonce=seal.nonce,
            game=game,
            opened_at=now,
            acted_at=now,
            slowed=play.slowed,
            settled_by=self.config.settled_by,
            commitment=seal.commitment,
            secret=seal.secret,
            word=seal.word,
            named_round=named_round,
            actions=encode_actions(()),
        )
        self.change(next_nonce=seal.nonce + 1, next_secret=self.config.secrets())
        return replace(play, row=row), standing

    def _replay(self, play: Play, actions: Sequence[Action]) -> Standing[Any]:
        """Return the play's state after the actions. Raises `Refused` if the rules or a wallet forbid them."""
        standing = self.config.rules[play.seal.game].replay(play.seal, (*play.log, *actions))
        for seat, stake in stakes_of(actions).items():
            if stake > self.wallets[seat]:
                raise Refused(shortfall_text(stake, self.wallets[seat]))
        return standing

    def _record(self, play: Play, actions: Sequence[Action], standing: Standing[Any]) -> Accepted[Any]:
        """Take the stakes, pay what has been won and not yet paid, and write the receipt if the play is over."""
        owed: Counter[int] = Counter()
        for bet in standing.bets:
            owed[bet.seat] += bet.paid
        owed.subtract({seat: visit.paid or 0 for seat, visit in self.seated.items()})
        self._move_money(play, stakes_of(actions), owed)
        self.play = play = replace(play, log=(*play.log, *actions), awaits_block=False)
        if standing.over:
            receipt = self._finish(play, standing)
        else:
            receipt = None
            self._save(play, block=play.seal.block)
        return Accepted(standing.known, play.promise, self.wallets, receipt)

    def _save(self, play: Play, **columns: object) -> None:
        self.ledger.change_play(
            play.row,
            actions=encode_actions(play.log),
            acted_at=self.ledger.now(),
            staked=sum(visit.staked or 0 for visit in self.seated.values()),
            paid=sum(visit.paid or 0 for visit in self.seated.values()),
            **columns,
        )

    def _move_money(self, play: Play, stakes: Counter[int], winnings: Counter[int]) -> None:
        for seat in sorted(seat for seat in {*stakes, *winnings} if stakes[seat] or winnings[seat]):
            visit = self.visit_of(seat)
            write = self.ledger.add_account if visit.staked is None else self.ledger.change_account
            visit.staked, visit.paid = (visit.staked or 0) + stakes[seat], (visit.paid or 0) + winnings[seat]
            write(play.row, visit.visit, visit.staked, visit.paid)
            visit.wallet += winnings[seat] - stakes[seat]
            timing = {"last_bet_at": self._note_bet(visit)} if stakes[seat] else {}
            self.ledger.change_visit(visit.visit, wallet=visit.wallet, **timing)

    def _note_bet(self, visit: SeatedVisit) -> int:
        """Count the time that led up to a bet, and return the time now."""
        now = self.ledger.now()
        if 0 < (gap_ms := now - visit.last_active_at) <= period.LONGEST_GAP_MS:
            self.change(period_visit_ms=self.cabinet.period_visit_ms + gap_ms)
        visit.last_active_at = now
        return now

    def _finish(self, play: Play, end: Standing[Any]) -> Receipt:
        now, name = self.ledger.now(), self.cabinet.name
        receipt = self.config.signer.sign(play.receipt(end), ended_at=time_from_ms(now), cabinet=name)
        shown_at = now + self.config.held_back_ms
        totals = period.totals_of(end, self.config.rules[receipt.game])
        self._save(
            play,
            block=receipt.block,
            ended_at=now,
            shown_at=shown_at,
            expected=totals.expected,
            variance=totals.variance,
            outcome=msgspec.json.encode(receipt.outcome).decode(),
            bets=msgspec.json.encode(receipt.bets).decode(),
            signed_name=name,
            public_key=receipt.key,
            signature=receipt.signature,
        )
        period.add_totals(self.ledger, receipt.game, totals, now)
        for seat, chart, value in end.scores:
            visit = self.visit_of(seat).visit
            add_score(self.ledger, (receipt.game, chart), visit, value, now, slowed=play.slowed, shown_at=shown_at)
        for seated in self.seated.values():
            if play.slowed and seated.staked is not None:
                self.ledger.change_visit(seated.visit, slowed=True)
            seated.staked = seated.paid = None
        self.play = None
        return receipt


def check_seat(seat: int) -> None:
    if seat not in SEATS:
        raise Refused(f"There is no seat {seat}: the seats are {SEATS[0]} to {SEATS[-1]}.")


def stakes_of(actions: Sequence[Action]) -> Counter[int]:
    """Return the total stake of each seat."""
    stakes: Counter[int] = Counter()
    for action in actions:
        if action.stake < 0:
            raise Refused(marked("A stake must be above 0."))
        if action.stake:
            check_seat(action.seat)
            stakes[action.seat] += action.stake
    return stakes
