"""The `link` command."""

from pathlib import Path

import click

from cabinet.commands.flags import chosen_folders
from cabinet.contract.echo import printable
from cabinet.house.remote.link_file import LINK_NAME, remove_link


@click.command()
@click.argument("url", required=False)
@click.argument("code", required=False)
@click.option("--off", is_flag=True, help="End the link, and play on this cabinet's own ledger.")
def link(url: str | None, code: str | None, off: bool) -> None:
    """Pair this cabinet with a hall.

    URL is the hall's address. CODE is what `fairground cabinets add NAME` prints on the hall's machine.
    """
    from cabinet.house.opening import lock_folder

    if (url is not None) if off else code is None:
        raise click.UsageError("Give the hall's URL and a pairing CODE, or --off alone.")
    data_dir = chosen_folders().data
    if off and not (data_dir / LINK_NAME).exists():
        print("This cabinet is not linked to a hall.")
        return
    data_dir.mkdir(parents=True, exist_ok=True)
    with lock_folder(data_dir, "Close it first, or change the link in its operator's menu."):
        print(_unlink(data_dir) if url is None or code is None else _pair(data_dir, url, code))


def _pair(data_dir: Path, url: str, code: str) -> str:
    from cabinet.house.remote.client import pair

    paired = pair(data_dir, url, code)
    return f"This cabinet is linked to the hall at {paired.url}, as {printable(paired.name)}."


def _unlink(data_dir: Path) -> str:
    remove_link(data_dir)
    return "This cabinet now plays on its own ledger. To revoke its token too, use `cabinets remove` on the hall."
