"""Finds damage and restores a backup before the cabinet opens, and writes the notice for the player."""

import itertools
import logging
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from boltons.fileutils import atomic_save

from cabinet.contract.errors import CannotRun
from cabinet.contract.money import amount_text
from cabinet.contract.receipt import Receipt
from cabinet.contract.seat import bettors
from cabinet.house.backups import Backup, Backups
from cabinet.house.database import OWN_ROW, attached, check_ledger, connect_to_read, files_of, is_blank
from cabinet.house.faults import LEDGER_ERRORS, cause_of, proves_damage
from cabinet.house.history import latest_plays
from cabinet.house.local_keeper import LocalKeeper
from cabinet.house.permissions import PRIVATE_FILE, PRIVATE_FOLDER
from cabinet.language import list_text, marked, tr
from cabinet.language.messages import sentences

NONCE_JUMP = 1_000_000
BLANK = "it has no tables"
EARLIEST_SECONDS = 1_700_000_000
"""No cabinet ran before this time, so a clock that says otherwise is wrong."""

log = logging.getLogger(__name__)


def checks_everything(backups: Backups) -> bool:
    return backups.ledger_is_small() or backups.damage_marker.exists()


def find_damage(backups: Backups) -> str | None:
    """Return the proof that the ledger is damaged, or None. Any other reason that it cannot be read is raised."""
    if backups.ledger.exists() and backups.ledger.stat().st_size:
        damage = _damage_in_file(backups.ledger, every_page=checks_everything(backups))
        if not damage and backups.damage_marker.exists() and _is_mixture(backups):
            return "it was mixed with a file that was copied over it"
        if damage != BLANK:
            return damage
    return "it was missing or empty" if backups.highest_nonce() else None


def _is_mixture(backups: Backups) -> bool:
    """An overwritten ledger can keep its counter, which was in the log, and lose plays that its newest backup has."""
    for newest in backups.newest_first()[:1]:
        with (
            suppress(*LEDGER_ERRORS),
            closing(connect_to_read(backups.ledger)) as database,
            attached(database, newest.path),
        ):
            [[nonce]] = database.execute(f"SELECT next_nonce {OWN_ROW}")
            lacks_a_play = database.execute(
                "SELECT 1 FROM backup.plays WHERE commitment NOT IN (SELECT commitment FROM main.plays)"
                " AND secret NOT IN (SELECT secret FROM main.plays)"  # One of the two may only be garbled.
            ).fetchall()
            # A stake that was refused halfway has moved the counter on by one.
            return bool(lacks_a_play) and nonce - newest.next_nonce in (0, 1)
    return False


def _damage_in_file(path: Path, *, every_page: bool) -> str | None:
    try:
        with closing(connect_to_read(path)) as database:
            if is_blank(database):
                return BLANK
            check_ledger(database, every_page=every_page)
    except LEDGER_ERRORS as error:
        if not proves_damage(error):
            raise
        return cause_of(error)
    return None


def _newest_sound(backups: Backups) -> Backup | None:
    """Pass over any backup that cannot be used. A new ledger is begun only if all are proven to be damaged."""
    undecided: Exception | None = None
    for backup in backups.newest_first():
        try:
            if not (fault := _damage_in_file(backup.path, every_page=True)):
                return backup
        except (CannotRun, *LEDGER_ERRORS) as error:
            undecided, fault = undecided or error, str(error)
        log.error("The backup %s cannot be used: %s", backup.path.name, fault)
    if undecided:
        raise undecided
    return None


def restore(backups: Backups, clock_seconds: float) -> str:
    """Move the ledger aside and restore the newest good backup. It is safe to interrupt this and run it again."""
    if not backups.highest_nonce():
        # The last nonce is unknown. The seconds since 1970 exceed any nonce that a cabinet can have reached.
        backups.note_nonce(max(int(clock_seconds), EARLIEST_SECONDS))
    good, existed = _newest_sound(backups), backups.ledger.exists()
    # The main file is moved first. If it were left without its log, it would look valid but be out of date.
    files = files_of(backups.ledger)
    if good:
        # A backup that was passed over may hold later plays, and newer backups would replace it.
        files += [backup.path for backup in backups.newest_first() if backup > good]
        # The damaged ledger is moved only once the copy is written, so a full disk leaves it where it was.
        with (
            good.path.open("rb") as backup,
            atomic_save(str(backups.ledger), overwrite_part=True, file_perms=PRIVATE_FILE) as copy,
        ):
            shutil.copyfileobj(backup, copy)
            copy.flush()
            kept = _set_aside(backups, files)
        log.warning("The backup %s was restored", good.path.name)
    else:
        kept = _set_aside(backups, files + [backup.path for backup in backups.newest_first()])
    found = (
        marked("The ledger was damaged, and is kept in {folder}.", folder=kept)
        if existed
        else marked("The ledger was missing.")
    )
    remedy = (
        marked("The latest sound backup was restored.")
        if good
        else marked("No backup could be used, so a new ledger was begun.")
    )
    return sentences(found, remedy)


def _set_aside(backups: Backups, paths: list[Path]) -> str | None:
    """Move the files to a new folder, and return its path relative to the data folder."""
    files = [path for path in paths if path.exists()]
    if not files:
        return None
    folders = (backups.set_aside / f"{backups.timestamp()}-{number}" for number in itertools.count(1))
    folder = next(folder for folder in folders if not folder.exists())
    for each in (backups.set_aside, folder):
        each.mkdir(PRIVATE_FOLDER, exist_ok=True)
    for path in files:
        path.rename(folder / path.name)
    return f"{backups.set_aside.name}/{folder.name}"


def is_behind(keeper: LocalKeeper, backups: Backups) -> bool:
    """Return whether the ledger is a backup or an old copy, whose next nonce may already have been used."""
    is_backup = keeper.at_start.next_nonce > 0 and not keeper.at_start.next_secret
    return is_backup or keeper.cabinet.next_nonce < backups.highest_nonce()


def keep_later_backups(keeper: LocalKeeper, backups: Backups) -> str | None:
    """Set aside the backups with plays that the ledger lacks, so that none is replaced. Return where they are."""
    later = [backup.path for backup in backups.newest_first() if backup.next_nonce > keeper.at_start.next_nonce]
    return _set_aside(backups, later)


def skip_used_nonces(keeper: LocalKeeper, backups: Backups) -> str:
    """Skip past every nonce that was used, and return a notice of what was lost."""
    furthest = max(backups.highest_nonce(), keeper.cabinet.next_nonce)
    keeper.change(next_nonce=(furthest // NONCE_JUMP + 2) * NONCE_JUMP + 1)
    if latest := latest_plays(keeper.ledger, 1):
        [last] = latest
        lacks = marked(
            "It lacks anything after play {number} of {time}, and the wallet is as it was then.",
            number=last.receipt.nonce,
            time=f"{last.ended_at.astimezone():%Y-%m-%d %H:%M}",
        )
    else:
        lacks = marked("It lacks all earlier plays, and the wallet is new.")
    return sentences(lacks, marked("The next secret is a new one."))


def recovery_notice(receipt: Receipt) -> str:
    stopped = marked("The cabinet stopped during play {number} ({game}).", number=receipt.nonce, game=receipt.game)
    staked: Counter[int] = Counter()
    paid: Counter[int] = Counter()
    for bet in receipt.bets:
        staked[bet["seat"]] += bet["stake"]
        paid[bet["seat"]] += bet["paid"]
    if not staked:
        return sentences(stopped, marked("Nothing was staked on it."))

    def sums() -> Iterator[str]:
        for seat, name in bettors(staked).items():
            won, bet = amount_text(paid[seat]), amount_text(staked[seat])
            if name:
                yield tr("{paid} on {staked} staked by {seat}", paid=won, staked=bet, seat=name)
            else:
                yield tr("{paid} on {staked} staked", paid=won, staked=bet)

    settled = marked("It was settled as if you had walked away, and paid {sums}.", sums=lambda: list_text(sums()))
    return sentences(stopped, settled)
