"""The `shortcuts` command."""

import os
import shutil
from pathlib import Path

import click

from cabinet.commands.terminal import safe_message


@click.command()
@click.argument("action", type=click.Choice(("on", "off")))
def shortcuts(action: str) -> None:
    """Put this install on the PATH and in the desktop's menu.

    `off` takes it out of both.
    """
    from cabinet.tools.launchers.shortcuts import Shortcuts

    links = Shortcuts()
    if action == "off":
        links.remove()
        print("The shortcuts are removed.")
        return
    links.add()
    print(safe_message(f"{links.command} now starts this install."))
    if links.has_menu:
        print("Fairground is in the desktop's menu.")
    if links.command.parent not in map(Path, os.get_exec_path()):
        print(safe_message(f"{links.command.parent} is not on the PATH. {_how_to_extend_path()}"))
    # Windows looks in the working folder first, where it finds the bundle's own program by a relative path.
    elif (found := shutil.which("fairground")) and Path(found).is_absolute() and Path(found) != links.command:
        print(safe_message(f"In this terminal, `fairground` still means {found}."))


def _how_to_extend_path() -> str:
    if os.name == "nt":
        return "Add it to Path, under Edit environment variables for your account."
    return 'Run this now, and add it to your shell\'s start-up file:\n  export PATH="$HOME/.local/bin:$PATH"'
