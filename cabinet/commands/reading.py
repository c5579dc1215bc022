"""Opens the ledger for the commands that only read it."""

import sqlite3
from contextlib import AbstractContextManager

from cabinet.commands.flags import chosen_folders
from cabinet.commands.terminal import print_error
from cabinet.contract.echo import printable
from cabinet.house.database import LEDGER_NAME, open_read_only


def open_ledger() -> AbstractContextManager[sqlite3.Connection]:
    """With no ledger, a report is empty. That is said, because the usual cause is a mistyped folder."""
    folder = chosen_folders().data
    if not folder.is_file() and not (folder / LEDGER_NAME).exists():
        print_error(f"There is no ledger in {printable(str(folder))}, so there is nothing to report. Check --data-dir.")
    return open_read_only(folder)
