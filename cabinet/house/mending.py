"""Checks stored receipts by replaying them, and mends a garbled one without discarding any other play."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from cabinet.contract.receipt import Receipt
from cabinet.contract.rules import Refused
from cabinet.house import history
from cabinet.house.database import attached
from cabinet.house.faults import LEDGER_ERRORS
from cabinet.house.history import FinishedPlay, GarbledPlay, StoredPlay
from cabinet.house.keeper import RuleBook
from cabinet.house.ledger import actions_of
from cabinet.house.play import Play
from cabinet.house.seal import Seal
from cabinet.house.verdict import first_fault

MENDED = "A garbled receipt was found and mended, and nothing was lost. The disk may be failing."
BEYOND_MENDING = (
    "A stored receipt no longer verifies, and there is no sound copy of it. The other plays are unaffected."
    " To find it, check the history with verify."
)


class Findings(NamedTuple):
    """Each list holds nonces."""

    mended: list[int]
    beyond_mending: list[int]


def mend_plays(database: sqlite3.Connection, backups: Sequence[Path], rules: RuleBook, *, read_all: bool) -> Findings:
    """A finished play never changes, so only those that are new or differ from a backup need to be replayed.

    With `read_all`, the others must at least be readable. That finds damage which every backup shares.
    """
    unsound: dict[int, StoredPlay] = {}
    copies: dict[int, StoredPlay] = {}
    backed_up = 0
    for path in backups:
        with suppress(*LEDGER_ERRORS), attached(database, path):  # A backup may itself be damaged.
            for play, copy in history.differing_from_backup(database):
                # If both versions verify, as they do when only a seat has changed, the play's actions decide.
                outvoted = _follows_actions(database, copy, rules) and not _follows_actions(database, play, rules)
                if outvoted or not is_sound(play, rules):
                    unsound[play.nonce] = play
                    if is_sound(copy, rules):
                        copies[play.nonce] = copy
            backed_up = max(backed_up, history.last_in_backup(database))
    unsound |= {play.nonce: play for play in history.stored_plays(database, backed_up) if not is_sound(play, rules)}
    if read_all:
        older = history.stored_plays(database, 0, backed_up)
        unsound |= {play.nonce: play for play in older if isinstance(history.decode(play), GarbledPlay)}

    findings = Findings([], [])
    for nonce, play in sorted(unsound.items()):
        if sound := copies.get(nonce) or _with_bets_replayed(database, play, rules):
            history.rewrite(database, sound)
        (findings.mended if sound else findings.beyond_mending).append(nonce)
    return findings


def is_sound(stored: StoredPlay, rules: RuleBook) -> bool:
    """The play of a game that is not installed cannot be replayed, so it need only be readable."""
    play = history.decode(stored)
    if isinstance(play, GarbledPlay):
        return False
    game = rules.get(play.receipt.game)
    return game is None or first_fault(play.receipt, game) is None


def _follows_actions(database: sqlite3.Connection, stored: StoredPlay, rules: RuleBook) -> bool:
    play = history.decode(stored)
    return isinstance(play, FinishedPlay) and play.receipt == _replayed(database, stored, rules)


def _with_bets_replayed(database: sqlite3.Connection, stored: StoredPlay, rules: RuleBook) -> StoredPlay | None:
    """Return the play with its bets worked out again, if they match its outcome and the money that really moved."""
    if (receipt := _replayed(database, stored, rules)) is None:
        return None
    mended = stored._replace(bets=msgspec.json.encode(receipt.bets))
    money = sum(bet["stake"] for bet in receipt.bets), sum(bet["paid"] for bet in receipt.bets)
    return mended if money == history.money_moved(database, stored.nonce) and is_sound(mended, rules) else None


def _replayed(database: sqlite3.Connection, stored: StoredPlay, rules: RuleBook) -> Receipt | None:
    """Return the receipt that the play's seal and actions give, if they can be replayed."""
    play = history.decode(stored._replace(bets=b"[]"))
    if isinstance(play, GarbledPlay) or (game := rules.get(play.receipt.game)) is None:
        return None
    receipt = play.receipt
    seal = Seal(game=receipt.game, secret=receipt.secret, nonce=receipt.nonce, block=receipt.block, word=receipt.word)
    try:
        return Play(seal, stored.named_round).receipt(game.replay(seal, actions_of(database, stored.nonce)))
    except (Refused, UnicodeDecodeError):
        return None
