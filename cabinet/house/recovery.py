"""Finds damage and restores a backup before the cabinet opens, and writes the notice for the player."""

import itertools
import shutil
from collections import Counter
from contextlib import closing
from pathlib import Path

from boltons.fileutils import atomic_save

from cabinet.contract.money import amount_text
from cabinet.contract.receipt import Receipt
from cabinet.contract.seat import bettors
from cabinet.house.backups import Backups
from cabinet.house.database import LEDGER_ERRORS, connect_to_read, damage_in, disk_fault, is_blank
from cabinet.house.history import last_play
from cabinet.house.keeper import Keeper

NONCE_JUMP = 1_000_000
BLANK = "it has no tables"
LEDGER_SUFFIXES = ("", "-wal", "-shm", "-journal")
"""The main file is moved first. If it were left without its log, it would look valid but be out of date."""


def find_damage(backups: Backups) -> str | None:
    """Return why the ledger cannot be used, or None. Raises `CannotRun` if a newer version wrote it."""
    every_page = backups.ledger_is_small() or backups.damage_marker.exists()
    if backups.ledger.exists() and backups.ledger.stat().st_size:
        damage = _damage_in_file(backups.ledger, every_page=every_page)
        if damage != BLANK:
            return damage
    return "it was missing or empty" if backups.highest_nonce() else None


def _damage_in_file(path: Path, *, every_page: bool) -> str | None:
    try:
        with closing(connect_to_read(path)) as database:
            return BLANK if is_blank(database) else damage_in(database, every_page=every_page)
    except LEDGER_ERRORS as error:
        if disk_fault(error):
            raise
        return str(error)


def restore(backups: Backups, clock_seconds: float) -> str:
    """Move the ledger aside and restore the newest good backup. It is safe to interrupt this and run it again."""
    if not backups.highest_nonce():
        # The last nonce is unknown. The seconds since 1970 exceed any nonce that a cabinet can have reached.
        backups.note_nonce(int(clock_seconds))
    good = next((each for each in backups.newest_first() if not _damage_in_file(each.path, every_page=True)), None)
    if good:
        # The damaged ledger is moved only once the copy is written, so a full disk leaves it where it was.
        with good.path.open("rb") as backup, atomic_save(str(backups.ledger), overwrite_part=True) as copy:
            shutil.copyfileobj(backup, copy)
            copy.flush()
            kept = _set_aside(backups)
    else:
        kept = _set_aside(backups)
    found = f"The ledger was damaged, and is kept in {kept}." if kept else "The ledger was missing."
    remedy = "The latest sound backup was restored." if good else "No backup could be used, so a new ledger was begun."
    return f"{found} {remedy}"


def _set_aside(backups: Backups) -> str | None:
    """Move the ledger's files to a new folder, and return its path relative to the data folder."""
    ledger = backups.ledger
    files = [path for ending in LEDGER_SUFFIXES if (path := ledger.with_name(ledger.name + ending)).exists()]
    if not files:
        return None
    names = (f"damaged/{backups.timestamp()}-{number}" for number in itertools.count(1))
    name = next(name for name in names if not (ledger.parent / name).exists())
    (ledger.parent / name).mkdir(parents=True)
    for path in files:
        path.rename(ledger.parent / name / path.name)
    return name


def is_behind(keeper: Keeper, backups: Backups) -> bool:
    """Return whether the ledger is a backup or an old copy, whose next secret may already be known."""
    return not keeper.next_seal.secret or keeper.next_seal.nonce < backups.highest_nonce()


def skip_used_nonces(keeper: Keeper, backups: Backups) -> str:
    """Replace the next secret, skip past every nonce that was used, and return a notice of what was lost."""
    furthest = max(backups.highest_nonce(), keeper.next_seal.nonce)
    keeper.reseal((furthest // NONCE_JUMP + 2) * NONCE_JUMP + 1)
    if last := last_play(keeper.ledger.database):
        lacks = f"It lacks anything after play {last.receipt.nonce} of {last.ended_at.astimezone():%Y-%m-%d %H:%M}"
        lacks += ", and the wallet is as it was then."
    else:
        lacks = "It lacks all earlier plays, and the wallet is new."
    return f"{lacks} The next secret is a new one."


def recovery_notice(receipt: Receipt) -> str:
    stopped = f"The cabinet stopped during play {receipt.nonce} ({receipt.game})."
    staked: Counter[int] = Counter()
    paid: Counter[int] = Counter()
    for bet in receipt.bets:
        staked[bet["seat"]] += bet["stake"]
        paid[bet["seat"]] += bet["paid"]
    if not staked:
        return f"{stopped} Nothing was staked on it."
    sums = [
        f"{amount_text(paid[seat])} on {amount_text(staked[seat])} staked" + (f" by {name}" if name else "")
        for seat, name in bettors(staked).items()
    ]
    return f"{stopped} It was settled as if you had walked away, and paid {', and '.join(sums)}."
