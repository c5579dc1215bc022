"""The `admin-password` command, which is run on the hall's machine."""

from pathlib import Path

import click

from cabinet.commands.ledger_flags import hall_flag, hall_place
from cabinet.contract.errors import CannotRun
from cabinet.hall.password import make_password
from cabinet.house.hall_database import open_hall


@click.command()
@hall_flag
def admin_password() -> None:
    """Replace the password of the hall's /admin page, and sign everybody out."""
    place = hall_place()
    if isinstance(place, Path) and not place.exists():
        raise CannotRun(f"There is no hall at {place}. Give the same --data-dir or --database as you give to serve.")
    with open_hall(place, to_write=True) as books:
        show_password(make_password(books, replace=True))


def show_password(password: str | None) -> None:
    if password:
        print(f"The password for /admin is {password}", flush=True)
        print("It is shown only now. To get another, run: fairground admin-password", flush=True)
