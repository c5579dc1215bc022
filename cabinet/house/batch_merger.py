"""Replays the plays of one batch, and stores whatever in it is new and valid."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, select

from cabinet.contract.rules import Refused, Standing
from cabinet.house.batches import Batch, PlayRecord, Share, VisitRecord
from cabinet.house.drand import parse_block
from cabinet.house.history import unsigned
from cabinet.house.keeper import RuleBook
from cabinet.house.ledger import Ledger, add_cabinet
from cabinet.house.period import totals_of
from cabinet.house.play import Play, decode_actions
from cabinet.house.schema import coins, plays, time_from_ms, visits
from cabinet.house.scores import WALLET_CHART, add_score
from cabinet.house.seal import Seal
from cabinet.house.signatures import time_text
from cabinet.house.verdict import first_fault, quoted
from cabinet.house.version_1 import derived_uid
from cabinet.language import marked

BRANCH_DIGITS = 8


class Failure(NamedTuple):
    nonce: int
    reason: str


@dataclass(slots=True)
class Tally:
    """What a merge added, and what it left out."""

    cabinet: int | None
    """The cabinet's number in this ledger. It is None if the cabinet is unknown here and brought nothing new."""
    plays: int = 0
    visits: int = 0
    coins: int = 0
    known_plays: int = 0
    failures: list[Failure] = field(default_factory=list)


def replay(record: PlayRecord, rules: RuleBook) -> Standing[Any]:
    """Return the end of the play. Raises `Refused` unless its receipt holds and follows from its actions."""
    receipt = record.receipt
    if (game := rules.get(receipt.game)) is None:
        raise Refused(f"Its game, {quoted(receipt.game)}, is not installed.")
    if fault := first_fault(receipt, game):
        raise Refused(str(fault))
    if receipt.signature and receipt.ended_at != time_text(time_from_ms(record.ended_at)):
        raise Refused(marked("Its time is not the one that was signed."))
    seal = Seal(game=receipt.game, secret=receipt.secret, nonce=receipt.nonce, block=receipt.block, word=receipt.word)
    try:
        actions = decode_actions(record.actions)
    except msgspec.DecodeError as error:
        raise Refused(marked("Its actions are garbled.")) from error
    end = game.replay(seal, actions)
    if not end.over or Play(seal, receipt.missed_round).receipt(end) != unsigned(receipt):
        raise Refused(marked("Its receipt is not what its actions give."))
    return end


@dataclass(slots=True)
class _Wallet:
    """A merged visit. Its wallet is worked out from the plays that are accepted, so the books always balance."""

    visit: int
    amount: int
    changed: bool


class BatchMerger:
    """Merges one batch, inside a transaction."""

    def __init__(self, database: Connection, batch: Batch, rules: RuleBook, tally: Tally) -> None:
        self._database = database
        self._batch = batch
        self._rules = rules
        self._tally = tally
        self._records = {visit.uid: visit for visit in batch.visits}
        self._wallets: dict[str, _Wallet] = {}
        self._newest_rows: dict[str, int] = {}

    def run(self) -> None:
        batch, tally = self._batch, self._tally
        plays_here = tally.cabinet is not None and self._ledger.lock_cabinet().next_nonce > 0
        self._take_visits()
        tally.failures += [Failure(nonce, marked("It is garbled in the ledger.")) for nonce in batch.garbled]
        self._take_plays()
        self._take_coins()
        for uid, wallet in self._wallets.items():
            if wallet.changed:
                self._save_wallet(self._records[uid], wallet)
        if tally.cabinet is not None:
            name = {} if plays_here else {"name": batch.name}  # A paired cabinet keeps the name that the hall gave it.
            self._ledger.change_cabinet(show_started_at=batch.show_started_at, **name, **self._newest_rows)

    @property
    def _ledger(self) -> Ledger:
        """A new cabinet is made only when it has something new to store."""
        if self._tally.cabinet is None:
            self._tally.cabinet = add_cabinet(self._database, self._batch.name)
        return Ledger(self._database, time.time, self._tally.cabinet)

    def _take_visits(self) -> None:
        stored = {row.uid: row for row in self._database.execute(select(visits).where(visits.c.uid.in_(self._records)))}
        for uid, record in self._records.items():
            if uid not in stored:
                self._newest_rows["merged_visit"] = self._add_visit(record, uid, record.granted).visit
            elif row := self._own_row(stored[uid]):
                self._update_visit(record, row)

    def _own_row(self, row: Any) -> Any:
        """Return this cabinet's row for a visit, which is a branch of it if another cabinet had it first."""
        if row.cabinet == self._tally.cabinet and row.merged:
            return row
        branches = select(visits).where(visits.c.uid > row.uid, visits.c.uid < f"{row.uid}g", visits.c.merged)
        return self._database.execute(branches.where(visits.c.cabinet == self._tally.cabinet)).first()

    def _add_visit(self, record: VisitRecord, uid: str, granted: int) -> _Wallet:
        columns = msgspec.structs.asdict(record) | {"uid": uid, "granted": granted, "wallet": granted, "merged": True}
        del columns["scores"]
        wallet = self._wallets[record.uid] = _Wallet(self._ledger.add_visit(**columns), granted, changed=False)
        self._tally.visits += 1
        return wallet

    def _update_visit(self, record: VisitRecord, row: Any) -> None:
        """A visit only moves forward, so an older copy of it undoes nothing."""
        struck = bool(row.struck) or record.struck
        latest = {
            "last_bet_at": max(row.last_bet_at or 0, record.last_bet_at or 0) or None,
            "ended_at": record.ended_at if row.ended_at is None else row.ended_at,
            "initials": "" if struck else record.initials or row.initials,
            "struck": struck,
            "slowed": bool(row.slowed) or record.slowed,
        }
        if any(getattr(row, name) != value for name, value in latest.items()):
            self._ledger.change_visit(row.visit, **latest)
        self._wallets[record.uid] = _Wallet(row.visit, row.wallet, changed=row.ended_at != latest["ended_at"])

    def _save_wallet(self, record: VisitRecord, wallet: _Wallet) -> None:
        self._ledger.change_visit(wallet.visit, wallet=wallet.amount)
        if (
            record.ended_at is not None
            and wallet.amount > record.granted
            and (*WALLET_CHART, wallet.amount) in record.scores
        ):
            set_at = record.last_bet_at or record.started_at
            add_score(self._ledger, WALLET_CHART, wallet.visit, wallet.amount, set_at, slowed=record.slowed)

    def _take_plays(self) -> None:
        commitments = [record.receipt.commitment for record in self._batch.plays]
        stored = select(*plays.c["commitment", "opened_at", "signature", "bets"]).where(
            plays.c.commitment.in_(commitments)
        )
        known: dict[object, str | None] = {}
        for commitment, opened_at, signature, bets in self._database.execute(stored).all():
            known[commitment, opened_at] = known[signature] = bets
        for record in self._batch.plays:
            receipt, bets = record.receipt, _json(record.receipt.bets)
            keys = [(receipt.commitment, record.opened_at), *([receipt.signature] if receipt.signature else [])]
            try:
                if not (earlier := [known[key] for key in keys if key in known]):
                    self._add_play(record, replay(record, self._rules))
                    known |= dict.fromkeys(keys, bets)
                elif earlier[0] == bets:
                    self._tally.known_plays += 1
                else:
                    raise Refused(marked("This ledger already has the same play with other bets, and keeps that one."))
            except Refused as refused:
                self._tally.failures.append(Failure(receipt.nonce, str(refused)))

    def _add_play(self, record: PlayRecord, end: Standing[Any]) -> None:
        receipt = record.receipt
        shares = {self._records[share.visit].seat: share for share in record.shares if share.visit in self._records}
        if not {bet.seat for bet in end.bets} <= shares.keys():
            raise Refused(marked("One of its bets belongs to no visit."))
        totals, block = totals_of(end, self._rules[receipt.game]), parse_block(receipt.block)
        self._newest_rows["merged_play"] = row = self._ledger.add_play(
            **{name: getattr(receipt, name) for name in ("nonce", "game", "commitment", "secret", "word", "block")},
            **{name: getattr(totals, name) for name in ("staked", "paid", "expected", "variance")},
            **dict.fromkeys(("acted_at", "ended_at", "shown_at"), record.ended_at),
            opened_at=record.opened_at,
            slowed=record.slowed,
            settled_by=record.settled_by,
            named_round=block.round if block else receipt.missed_round,
            actions=record.actions,
            outcome=_json(receipt.outcome),
            bets=_json(receipt.bets),
            signed_name=receipt.cabinet or "",
            public_key=receipt.key or "",
            signature=receipt.signature or "",
        )
        self._move_money(row, record, end.bets, shares)
        self._add_scores(record, end, shares)
        self._tally.plays += 1

    def _move_money(self, row: int, record: PlayRecord, bets: Sequence[Any], shares: Mapping[int, Share]) -> None:
        staked: Counter[int] = Counter()
        paid: Counter[int] = Counter()
        for bet in bets:
            staked[bet.seat] += bet.stake
            paid[bet.seat] += bet.paid
        for seat in staked:
            wallet = self._wallet_of(shares[seat], record)
            self._ledger.add_account(row, wallet.visit, staked[seat], paid[seat])
            wallet.amount += paid[seat] - staked[seat]
            wallet.changed = True

    def _wallet_of(self, share: Share, play: PlayRecord) -> _Wallet:
        """A visit that was open when its folder was copied went on in each copy, so each later one gets a branch."""
        if share.visit in self._wallets:
            return self._wallets[share.visit]
        record = msgspec.structs.replace(self._records[share.visit], started_at=play.opened_at)
        branch = derived_uid(play.receipt.commitment, play.opened_at)[:BRANCH_DIGITS]
        return self._add_visit(record, share.visit + branch, share.wallet_before)

    def _add_scores(self, record: PlayRecord, end: Standing[Any], shares: Mapping[int, Share]) -> None:
        """A score comes from the replay, and is taken unless the cabinet's operator deleted it."""
        game = record.receipt.game
        for seat, chart, value in end.scores:
            listed = self._records[shares[seat].visit].scores if seat in shares else []
            if any(entry[:2] == (game, chart) and entry[2] >= value for entry in listed):
                visit = self._wallet_of(shares[seat], record).visit
                add_score(self._ledger, (game, chart), visit, value, record.ended_at, slowed=record.slowed)

    def _take_coins(self) -> None:
        times = {coin.uid: coin.inserted_at for coin in self._batch.coins}
        known = set(self._database.scalars(select(coins.c.uid).where(coins.c.uid.in_(times))))
        for uid, inserted_at in times.items():
            if uid not in known:
                self._newest_rows["merged_coin"] = self._ledger.add_coin(uid, inserted_at)
                self._tally.coins += 1


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
