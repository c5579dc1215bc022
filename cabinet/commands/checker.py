"""The `checker` command."""

from pathlib import Path

import click

from cabinet.checker import checker_page
from cabinet.commands.flags import PATH
from cabinet.contract.echo import printable
from cabinet.contract.game import find_games


@click.command()
@click.option("--out", type=PATH, required=True, metavar="FILE", help="The HTML file to write.")
def checker(out: Path) -> None:
    """Write the receipt checker as one HTML file.

    It works from a disk, or from any web host that uses HTTPS.
    """
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(checker_page(find_games().values()).encode())
    print(f"Wrote {printable(str(out))}. Put it on an HTTPS host, and set fairness.receipt_url to its address.")
