"""A play while it is open: its seal and the log so far."""

from dataclasses import dataclass

import msgspec

from cabinet.contract.receipt import OFFLINE, RECEIPT_FORMAT, Promise, Receipt
from cabinet.contract.rules import Action, Standing
from cabinet.house.seal import Seal


def missed_round(block: str, named_round: int | None) -> int | None:
    return named_round if block == OFFLINE else None


@dataclass(frozen=True, slots=True)
class Play:
    seal: Seal
    """Its block is `offline` until the named round arrives, so a play cut short while it waits has missed it."""
    named_round: int | None = None
    log: tuple[Action, ...] = ()

    @property
    def promise(self) -> Promise:
        seal = self.seal
        return Promise(seal.nonce, seal.commitment, seal.word, seal.block, missed_round(seal.block, self.named_round))

    def receipt(self, end: Standing[object]) -> Receipt:
        seal = self.seal
        # By way of JSON, so that this equals the receipt that the ledger gives back later.
        outcome, bets = msgspec.json.decode(msgspec.json.encode((end.outcome, list(end.bets))))
        return Receipt(
            format=RECEIPT_FORMAT,
            game=seal.game,
            nonce=seal.nonce,
            commitment=seal.commitment,
            secret=seal.secret,
            block=seal.block,
            word=seal.word,
            outcome=outcome,
            bets=bets,
            missed_round=missed_round(seal.block, self.named_round),
        )
