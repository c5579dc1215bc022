"""The `merge` command."""

from collections.abc import Sequence
from pathlib import Path

import click
from sqlalchemy import Connection, func, select

from cabinet.commands.flags import PATH
from cabinet.commands.ledger_flags import ledger_flags, open_to_change
from cabinet.commands.terminal import Status, format_table, print_error, progress_bar
from cabinet.contract.echo import printable
from cabinet.contract.errors import CannotRun
from cabinet.contract.game import find_games, rules_of
from cabinet.house.batch_merger import Tally
from cabinet.house.cabinets import LONGEST_NAME, cabinet_labels
from cabinet.house.database import LEDGER_NAME, check_ledger, open_read_only
from cabinet.house.faults import LEDGER_ERRORS, cause_of
from cabinet.house.keeper import RuleBook
from cabinet.house.merging import merge_ledger
from cabinet.house.schema import plays
from cabinet.house.sql import driver_of

HEADINGS = ("Folder", "Cabinet", "Plays added", "Visits added", "Plays already here", "Plays left out")


@click.command()
@click.argument("folders", nargs=-1, required=True, type=PATH, metavar="FOLDER...")
@ledger_flags
def merge(folders: Sequence[Path]) -> Status:
    """Add other cabinets' plays, visits and scores to this ledger."""
    for folder in folders:
        _check_source(folder)
    rules = rules_of(find_games())
    with open_to_change(rules) as database:
        merged = [(folder, _merge_folder(database, folder, rules)) for folder in folders]
        labels = cabinet_labels(database)
    rows = [
        (printable(str(folder)), printable(labels.get(tally.cabinet or 0, "–")), *_figures(tally))
        for folder, tallies in merged
        for tally in _worth_listing(tallies)
    ]
    print(format_table([HEADINGS, *rows]))
    return Status.DOES_NOT_HOLD if any(tally.failures for _, tallies in merged for tally in tallies) else Status.OK


def _check_source(folder: Path) -> None:
    """Every folder is looked at first, so that a mistyped one stops the command before it changes anything."""
    ledger = folder / LEDGER_NAME
    if not (ledger.is_file() and ledger.stat().st_size):
        raise CannotRun(f"There is no ledger in {printable(str(folder))}. Give a folder that holds {LEDGER_NAME}.")
    with open_read_only(folder) as source:
        check_ledger(driver_of(source), every_page=False)


def _merge_folder(database: Connection, folder: Path, rules: RuleBook) -> list[Tally]:
    name = printable(folder.resolve().name)[:LONGEST_NAME]
    with open_read_only(folder) as source, progress_bar(source.scalar(select(func.count(plays.c.play)))) as show:
        try:
            tallies = merge_ledger(database, source, rules, name, lambda read: show(read, "Merging"))
        except LEDGER_ERRORS as error:  # Either of the two ledgers may have raised it.
            raise CannotRun(
                f"The merge of {folder} stopped: {cause_of(error)}. What was added is kept, so it is safe to try again."
            ) from error
    for nonce, reason in (failure for tally in tallies for failure in tally.failures):
        print_error(f"Play {nonce} in {folder} was left out. {reason}")
    return tallies


def _worth_listing(tallies: Sequence[Tally]) -> Sequence[Tally]:
    """A folder that was only ever merged into has a cabinet of its own that never played."""
    return [tally for tally in tallies if tally != Tally(None)] or tallies[:1]


def _figures(tally: Tally) -> list[str]:
    return [f"{count:,}" for count in (tally.plays, tally.visits, tally.known_plays, len(tally.failures))]
