"""Chooses and opens the books for the commands that work on a cabinet's ledger or on a hall's."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, TypeVar

import click
from sqlalchemy import Connection

from cabinet.commands.flags import chosen_folders, refuse_together
from cabinet.commands.terminal import print_error
from cabinet.contract.echo import printable
from cabinet.house.database import LEDGER_NAME, open_read_only
from cabinet.house.hall_database import HALL_NAME, file_or_url, open_hall

Command = TypeVar("Command", bound=Callable[..., Any])

hall_flag = click.option(
    "--database", metavar="URL", help=f"The hall's books. Default: {HALL_NAME} in the data folder."
)


def ledger_flags(command: Command) -> Command:
    """Add --hall and --database, which `chosen_hall` and `open_ledger` read."""

    def remember(context: click.Context, flag: click.Parameter, value: object) -> None:
        context.meta[str(flag.name)] = value

    hall = click.option(
        "--hall", is_flag=True, expose_value=False, callback=remember, help="Use the hall's books in the data folder."
    )
    database = click.option(
        "--database",
        metavar="URL",
        expose_value=False,
        callback=remember,
        help="Use the hall's books in this database.",
    )
    return hall(database(command))


def hall_place(url: str | None) -> Path | str:
    """Return the file or URL of the hall's books, given the value of `hall_flag`."""
    return chosen_folders().data / HALL_NAME if url is None else file_or_url(url)


def chosen_hall() -> Path | str | None:
    """Return the hall's file or URL, or None if the flags name the cabinet's own ledger."""
    flags = click.get_current_context().meta
    url = flags.get("database")
    refuse_together(hall=bool(flags.get("hall")), database=url is not None)
    return hall_place(url) if flags.get("hall") or url is not None else None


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
