"""The flags that choose a cabinet's ledger or a hall's, and a range of days. It also opens the chosen books."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click
from sqlalchemy import Connection

from cabinet.commands.flags import chosen_folders, context_flag, refuse_together
from cabinet.commands.terminal import print_error, progress_bar
from cabinet.contract.echo import printable
from cabinet.house.database import LEDGER_NAME, open_read_only
from cabinet.house.hall_database import HALL_NAME, file_or_url, open_hall
from cabinet.house.keeper import RuleBook
from cabinet.house.ranges import EVERY_DAY, DayRange
from cabinet.settings import Settings
from cabinet.settings.launch import settings_in_effect

YEARS = range(1971, 3000)
"""Not every system can convert local times outside these years."""

Command = TypeVar("Command", bound=Callable[..., Any])

hall_flag = context_flag(
    "--database", metavar="URL", help=f"The hall's books. Default: {HALL_NAME} in the data folder."
)


class LocalTime(click.DateTime):
    """A flag's date or time, which must fall in `YEARS`."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if (moment := super().convert(value, param, ctx)).year not in YEARS:
            self.fail(f"The year must be from {YEARS[0]} to {YEARS[-1]}.", param, ctx)
        return moment


def ledger_flags(command: Command) -> Command:
    """Add --hall and --database, which `chosen_hall` and `open_ledger` read."""
    context_flag("--database", metavar="URL", help="Use the hall's books in this database.")(command)
    context_flag("--hall", is_flag=True, help="Use the hall's books in the data folder.")(command)
    return command


def hall_place() -> Path | str:
    """Return the file or URL of the hall's books, which --database may name."""
    url = click.get_current_context().meta.get("database")
    return chosen_folders().data / HALL_NAME if url is None else file_or_url(url)


def range_flags(command: Command) -> Command:
    """Add --from and --to, which `chosen_days` reads."""
    for name, words in (("--to", "The last day, which is included."), ("--from", "The first day, as 2027-06-06.")):
        context_flag(name, type=LocalTime(["%Y-%m-%d"]), metavar="DAY", help=words)(command)
    return command


def chosen_settings() -> Settings:
    return settings_in_effect(chosen_folders(), kiosk=False)[0]


def chosen_days(settings: Settings | None = None) -> DayRange:
    """The settings are read only if a range needs them, so that a faulty file does not stop a whole `audit`."""
    context = click.get_current_context()
    first, last = (context.meta[end].date() if end in context.meta else None for end in ("from", "to"))
    if first and last and first > last:
        raise click.UsageError(f"--from {first} is after --to {last}.", context)
    if not (first or last or settings):
        return EVERY_DAY
    return DayRange((settings or chosen_settings()).show.days, first, last)


def chosen_hall() -> Path | str | None:
    """Return the hall's file or URL, or None if the flags name the cabinet's own ledger."""
    flags = click.get_current_context().meta
    refuse_together(hall=flags.get("hall", False), database="database" in flags)
    return hall_place() if flags.get("hall") or "database" in flags else None


def open_ledger() -> AbstractContextManager[Connection]:
    """Open the books to read. With none, a report is empty. That is said, because a path may be mistyped."""
    if (hall := chosen_hall()) is not None:
        if isinstance(hall, Path) and not hall.exists():
            print_error(f"There are no hall's books at {printable(str(hall))}, so there is nothing to report.")
        return open_hall(hall)
    folder = chosen_folders().data
    if not folder.is_file() and not (folder / LEDGER_NAME).exists():
        print_error(f"There is no ledger in {printable(str(folder))}, so there is nothing to report. Check --data-dir.")
    return open_read_only(folder)


def open_to_change(rules: RuleBook) -> AbstractContextManager[Connection]:
    """A cabinet's own ledger is locked meanwhile, so this is refused while the cabinet runs."""
    hall = chosen_hall()
    return _open_own_ledger(rules) if hall is None else open_hall(hall, to_write=True)


@contextmanager
def _open_own_ledger(rules: RuleBook) -> Iterator[Connection]:
    from cabinet.house.opening import open_to_merge  # Reading does not need it, and it is slow to import.

    with ExitStack() as stack:
        with progress_bar(100) as show:
            opened = open_to_merge(
                chosen_folders().data, rules, lambda done: show(int(100 * done), "Upgrading the ledger")
            )
            database = stack.enter_context(opened)
        yield database
