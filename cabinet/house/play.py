"""An open play, which is its seal and the actions so far."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from cabinet.contract.receipt import OFFLINE, RECEIPT_FORMAT, Promise, Receipt
from cabinet.contract.rules import Action, Standing
from cabinet.house.seal import Seal

ACTIONS = msgspec.json.Decoder(tuple[tuple[int, str, int | str, int], ...])


def encode_actions(actions: Sequence[Action]) -> str:
    return msgspec.json.encode(actions).decode()


def decode_actions(stored: str | bytes) -> tuple[Action, ...]:
    return tuple(map(Action._make, ACTIONS.decode(stored)))


def missed_round(block: str, named_round: int | None) -> int | None:
    return named_round if block == OFFLINE else None


@dataclass(frozen=True, slots=True)
class Play:
    seal: Seal
    """The block is `offline` until the drand round arrives, so a play that ends sooner has missed that round."""
    named_round: int | None = None
    log: tuple[Action, ...] = ()
    row: int = 0
    """The play's number in the ledger."""
    awaits_block: bool = False
    slowed: bool = False

    @property
    def promise(self) -> Promise:
        seal = self.seal
        return Promise(seal.nonce, seal.commitment, seal.word, seal.block, missed_round(seal.block, self.named_round))

    def receipt(self, end: Standing[object]) -> Receipt:
        seal = self.seal
        # The round trip through JSON makes this equal to the receipt that is later read from the ledger.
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
