"""The `serve` command."""

import socket
from pathlib import Path
from urllib.parse import urlsplit

import click

from cabinet.commands.admin_password import show_password
from cabinet.commands.flags import PATH, chosen_folders
from cabinet.commands.ledger_flags import hall_flag, hall_place
from cabinet.contract.errors import CannotRun
from cabinet.hall.password import make_password
from cabinet.house.hall_database import open_hall
from cabinet.house.keys import house_signer
from cabinet.house.wire import OUTAGE_SECONDS
from cabinet.settings.reading import load_settings

DEFAULT_ADDRESS = "127.0.0.1:8420"
EVERY_ADDRESS = ("0.0.0.0", "::")
MOST_WORKERS = 64
LONGEST_OUTAGE_SECONDS = 3600


def parse_address(text: str) -> tuple[str, int]:
    parts = urlsplit(f"//{text}")
    if not parts.hostname or parts.port is None or parts.netloc != text:
        raise ValueError(f"Give a host and a port, such as {DEFAULT_ADDRESS}, or 0.0.0.0:8420 for the whole network.")
    return parts.hostname, parts.port


def whereabouts(scheme: str, host: str, port: int) -> str:
    """An address that means the whole network cannot be typed into a cabinet, so the machine's name is given."""
    if host in EVERY_ADDRESS:
        named = whereabouts(scheme, socket.gethostname(), port)
        return f"{named}\nIf other machines do not know that name, give them this machine's IP address instead."
    authority = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    return f"The hall is at {scheme}://{authority}/"


@click.command()
@click.option(
    "--listen", type=parse_address, default=DEFAULT_ADDRESS, metavar="HOST:PORT", help=f"Default: {DEFAULT_ADDRESS}."
)
@hall_flag
@click.option("--workers", type=click.IntRange(1, MOST_WORKERS), default=1, metavar="N", help="On PostgreSQL only.")
@click.option("--certificate", type=PATH, metavar="FILE", help="Serve https with this PEM certificate and key.")
@click.option(
    "--outage-seconds",
    type=click.IntRange(1, LONGEST_OUTAGE_SECONDS),
    default=OUTAGE_SECONDS,
    metavar="S",
    help=f"Settle a silent cabinet's play after this long. Default: {OUTAGE_SECONDS}.",
)
def serve(listen: tuple[str, int], workers: int, certificate: Path | None, outage_seconds: int) -> None:
    """Run the hall, which settles the bets of linked cabinets."""
    from cabinet.hall import server  # `--help` loads every command, and none of the others needs the server.

    folders, place = chosen_folders(), hall_place()
    if workers > 1 and isinstance(place, Path):
        raise CannotRun("SQLite takes one writer at a time. For more workers, give --database a PostgreSQL URL.")
    load_settings(folders.config_file)  # A fault is reported here, and not by each worker.
    if certificate:
        server.check_certificate(certificate)
    host, port = listen[0], server.check_address(*listen)
    with open_hall(place, to_write=True) as books:
        house_signer(books)
        server.check_open_plays(books)
        first_password = make_password(books)
    print(whereabouts("https" if certificate else "http", host, port), flush=True)
    show_password(first_password)
    plan = server.Plan(str(place), isinstance(place, Path), str(folders.data), str(folders.config_file), outage_seconds)
    server.run(plan, host, port, workers, certificate)
