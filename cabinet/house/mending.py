"""Checks stored receipts by replaying them, and mends a garbled one without discarding any other play.

This compares SQLite files. A `+` before a column makes SQLite read the rows in order, and not by that column's index.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from cabinet.contract.receipt import Receipt
from cabinet.contract.rules import Refused
from cabinet.house import history
from cabinet.house.database import attached
from cabinet.house.faults import LEDGER_ERRORS
from cabinet.house.history import LARGEST_ROW, PAGE, TEXT_COLUMNS, FinishedPlay, GarbledPlay, StoredPlay
from cabinet.house.keeper import RuleBook
from cabinet.house.play import Play, decode_actions
from cabinet.house.schema import OWN_CABINET
from cabinet.house.seal import Seal
from cabinet.house.signatures import has_valid_signature
from cabinet.house.verdict import first_fault
from cabinet.language import marked

MENDED = marked("A garbled receipt was found and mended, and nothing was lost. The disk may be failing.")
BEYOND_MENDING = marked(
    "A stored receipt no longer verifies, and there is no sound copy of it. The other plays are unaffected."
    " To find it, check the history with verify."
)
MOST_FAILED_SEARCHES = 2
"""A search for a flipped bit tries some 3,000 signatures, so worse damage must not hold up a start."""
VERSION_1_PLAYS = f"""(
    SELECT *, nonce AS play, {OWN_CABINET} AS cabinet, '' AS signed_name, '' AS public_key, '' AS signature
    FROM backup.plays
)"""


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
            for play, copy in _differing_from_backup(database):
                # If both versions verify, as they do when only a seat has changed, the play's actions decide.
                altered = _follows_actions(database, copy, rules) and not _follows_actions(database, play, rules)
                if altered or not is_sound(play, rules):
                    unsound[play.play] = play
                    if is_sound(copy, rules):
                        copies[play.play] = copy
            backed_up = max(backed_up, _last_in_backup(database))
    unsound |= {play.play: play for play in _stored_plays(database, backed_up) if not is_sound(play, rules)}
    if read_all:
        older = _stored_plays(database, 0, backed_up)
        unsound |= {play.play: play for play in older if isinstance(history.decode(play), GarbledPlay)}

    findings = Findings([], [])
    for row, play in sorted(unsound.items()):
        sound = copies.get(row) or _with_result_replayed(database, play, rules)
        if not sound and len(findings.beyond_mending) < MOST_FAILED_SEARCHES:
            sound = _with_bit_restored(play)
        if sound:
            _rewrite(database, sound)
        (findings.mended if sound else findings.beyond_mending).append(play.nonce)
    findings.mended.extend(_mend_totals(database))
    return findings


def _mend_totals(database: sqlite3.Connection) -> list[int]:
    """A play's row repeats what its accounts add up to. Put that right where its receipt agrees with the accounts."""
    mended = []
    for row in database.execute(
        f"SELECT {_columns('plays')} FROM plays WHERE +ended_at IS NOT NULL AND (staked, paid) IS NOT"
        " (SELECT total(staked), total(paid) FROM accounts WHERE accounts.play = plays.play)"
    ).fetchall():
        stored = StoredPlay._make(row)
        play, money = history.decode(stored), _money_moved(database, stored)
        if isinstance(play, FinishedPlay) and (play.staked, play.paid) == money:
            database.execute("UPDATE plays SET staked = ?, paid = ? WHERE play = ?", (*money, stored.play))
            mended.append(stored.nonce)
    return mended


def is_sound(stored: StoredPlay, rules: RuleBook) -> bool:
    """The play of a game that is not installed cannot be replayed, so only its signature is checked."""
    play = history.decode(stored)
    if isinstance(play, GarbledPlay):
        return False
    if game := rules.get(play.receipt.game):
        return first_fault(play.receipt, game) is None
    return not stored.signature or has_valid_signature(play.receipt)


def _with_bit_restored(stored: StoredPlay) -> StoredPlay | None:
    """Return the play with the one bit changed that makes its signature hold again, if there is such a bit."""
    for candidate in _one_bit_away(stored) if stored.signature else ():
        if isinstance(play := history.decode(candidate), FinishedPlay) and has_valid_signature(play.receipt):
            return candidate
    return None


def _one_bit_away(stored: StoredPlay) -> Iterator[StoredPlay]:
    """The outcome and the bets are left alone, because they are long and a replay gives them."""
    for bit in range(LARGEST_ROW.bit_length()):
        yield stored._replace(ended_at=stored.ended_at ^ 1 << bit)
    for name in (name for name in TEXT_COLUMNS if name not in ("outcome", "bets")):
        text = getattr(stored, name)
        for bit in range(8 * len(text) if isinstance(text, bytes) else 0):
            flipped: Any = (int.from_bytes(text) ^ 1 << bit).to_bytes(len(text))
            yield stored._replace(**{name: flipped})


def _follows_actions(database: sqlite3.Connection, stored: StoredPlay, rules: RuleBook) -> bool:
    play = history.decode(stored)
    return isinstance(play, FinishedPlay) and history.unsigned(play.receipt) == _replayed(database, stored, rules)


def _with_result_replayed(database: sqlite3.Connection, stored: StoredPlay, rules: RuleBook) -> StoredPlay | None:
    """Return the play with its bets worked out again, if it then holds and matches the money that really moved."""
    if (receipt := _replayed(database, stored, rules)) is None:
        return None
    mended = stored._replace(bets=msgspec.json.encode(receipt.bets))
    if stored.signature:  # Without one, a garbled seal could be given a new outcome that nobody saw.
        mended = mended._replace(outcome=msgspec.json.encode(receipt.outcome))
    money = sum(bet["stake"] for bet in receipt.bets), sum(bet["paid"] for bet in receipt.bets)
    return mended if money == _money_moved(database, stored) and is_sound(mended, rules) else None


def _replayed(database: sqlite3.Connection, stored: StoredPlay, rules: RuleBook) -> Receipt | None:
    """Return the receipt that the play's seal and actions give, if they can be replayed."""
    play = history.decode(stored._replace(outcome=b"{}", bets=b"[]"))
    if isinstance(play, GarbledPlay) or (game := rules.get(play.receipt.game)) is None:
        return None
    receipt = play.receipt
    seal = Seal(game=receipt.game, secret=receipt.secret, nonce=receipt.nonce, block=receipt.block, word=receipt.word)
    [[actions]] = database.execute("SELECT CAST(actions AS BLOB) FROM plays WHERE play = ?", (stored.play,))
    try:
        return Play(seal, stored.named_round).receipt(game.replay(seal, decode_actions(actions)))
    except (Refused, UnicodeDecodeError, msgspec.DecodeError):
        return None


def _columns(table: str) -> str:
    return ", ".join(
        f"CAST({table}.{name} AS BLOB)" if name in TEXT_COLUMNS else f"{table}.{name}" for name in StoredPlay._fields
    )


def _stored_plays(database: sqlite3.Connection, after: int, through: int = LARGEST_ROW) -> Iterator[StoredPlay]:
    page = f"SELECT {_columns('plays')} FROM plays WHERE +ended_at IS NOT NULL AND play > ? AND play <= ? ORDER BY play"
    while rows := database.execute(f"{page} LIMIT {PAGE}", (after, through)).fetchall():
        yield from map(StoredPlay._make, rows)
        after = rows[-1][0]


def _backed_up_plays(database: sqlite3.Connection) -> str:
    [[version]] = database.execute("PRAGMA backup.user_version")
    return VERSION_1_PLAYS if version == 1 else "backup.plays"


def _differing_from_backup(database: sqlite3.Connection) -> list[tuple[StoredPlay, StoredPlay]]:
    """Return each play that the attached backup stores differently, paired with the backup's copy."""
    ours, theirs, width = _columns("ours"), _columns("theirs"), len(StoredPlay._fields)
    rows = database.execute(
        f"SELECT {ours}, {theirs} FROM main.plays AS ours JOIN {_backed_up_plays(database)} AS theirs USING (play)"
        " WHERE +ours.ended_at IS NOT NULL AND +theirs.ended_at IS NOT NULL"
        f" AND (ours.secret = theirs.secret OR ours.commitment = theirs.commitment) AND ({ours}) IS NOT ({theirs})"
    )
    return [(StoredPlay._make(row[:width]), StoredPlay._make(row[width:])) for row in rows]


def _last_in_backup(database: sqlite3.Connection) -> int:
    """Return the number of the latest play that the attached backup also holds, or 0."""
    row = database.execute(
        f"SELECT play FROM {_backed_up_plays(database)} AS theirs WHERE +ended_at IS NOT NULL"
        " AND secret = (SELECT secret FROM main.plays WHERE play = theirs.play) ORDER BY play DESC LIMIT 1"
    ).fetchone()
    return int(row[0]) if row else 0


def _money_moved(database: sqlite3.Connection, stored: StoredPlay) -> tuple[int, int]:
    """Return what a play took from the wallets, and what it paid into them."""
    [[staked, paid]] = database.execute("SELECT sum(staked), sum(paid) FROM accounts WHERE play = ?", (stored.play,))
    return staked or 0, paid or 0


def _rewrite(database: sqlite3.Connection, play: StoredPlay) -> None:
    values = (
        f"{name} = CAST(:{name} AS TEXT)" if name in TEXT_COLUMNS else f"{name} = :{name}" for name in play._fields
    )
    database.execute(f"UPDATE plays SET {', '.join(values)} WHERE play = :play", play._asdict())
