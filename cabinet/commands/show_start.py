"""The `show-start` command."""

import time
from datetime import datetime

import click

from cabinet.commands.flags import chosen_folders, refuse_together
from cabinet.commands.ledger_flags import LocalTime, chosen_hall, ledger_flags, open_ledger, open_to_change
from cabinet.contract.errors import CannotRun
from cabinet.contract.game import find_games, rules_of
from cabinet.house import ranges
from cabinet.house.database import LEDGER_NAME
from cabinet.house.schema import MS_PER_SECOND, time_from_ms
from cabinet.house.sql import transaction

TIME = LocalTime(("%Y-%m-%d %H:%M", "%Y-%m-%dT%H:%M", "%Y-%m-%d"))


@click.command("show-start")
@click.option("--now", is_flag=True, help="Leave out everything that has been played so far.")
@click.option("--at", type=TIME, metavar="TIME", help='A local time, as "2027-06-06 10:00".')
@click.option("--undo", is_flag=True, help="Remove the mark, so that everything counts again.")
@ledger_flags
def show_start(now: bool, at: datetime | None, undo: bool) -> None:
    """Leave set-up plays out of the scores and the report.

    Nothing is deleted. With no option, it prints the mark.
    """
    refuse_together(now=now, at=at is not None, undo=undo)
    if now or at or undo:
        _mark(None if undo else int((at.timestamp() if at else time.time()) * MS_PER_SECOND))
    with open_ledger() as database:
        mark = ranges.show_start(database)
    if mark is None:
        print("The start of the show is not marked, so every play counts.")
    else:
        when = f"{time_from_ms(mark).astimezone():%Y-%m-%d at %H:%M}"
        print(f"The start of the show is {when}. Earlier plays are kept, but left out of the scores and the report.")


def _mark(at_ms: int | None) -> None:
    folder = chosen_folders().data
    if chosen_hall() is None and not (folder / LEDGER_NAME).exists():
        raise CannotRun(f"There is no ledger in {folder}, so there is nothing to mark. Check --data-dir.")
    with open_to_change(rules_of(find_games())) as database, transaction(database):
        ranges.mark_show_start(database, at_ms)
