"""The flags that several commands share."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cabinet import __version__

if TYPE_CHECKING:
    from cabinet.settings.folders import Folders

PATH = click.Path(path_type=Path, readable=False)

json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def common_flags(command: click.Command) -> click.Command:
    """Add the flags that may come before or after any command. `chosen_folders` reads the two paths."""
    context_flag("--data-dir", type=PATH, metavar="DIR", help="Keep the ledger, settings and logs here.")(command)
    context_flag("--config", type=PATH, metavar="FILE", help="The settings file.")(command)
    click.version_option(__version__, message="fairground %(version)s")(command)
    return click.help_option("-h", "--help")(command)


def chosen_folders(*, create: bool = False) -> "Folders":
    """Return the folders that the flags name. With --data-dir, Mesa's shader cache moves there too.

    That cache is off unless the folder exists, so a command that will write there anyway asks to `create` it.
    """
    from cabinet.settings.folders import find_folders  # `odds` and `verify` need no settings, which load slowly.

    paths = click.get_current_context().meta
    folders = find_folders(paths.get("data_dir"), paths.get("config"))
    if "data_dir" in paths and "MESA_SHADER_CACHE_DIR" not in os.environ:
        os.environ["MESA_SHADER_CACHE_DIR"] = str(folders.cache)
        if create:
            with suppress(OSError):  # Whatever writes there next reports the cause.
                folders.data.mkdir(parents=True, exist_ok=True)
        if not os.access(folders.data, os.W_OK):  # Mesa can make its own folder, but not that folder's parent.
            os.environ["MESA_SHADER_CACHE_DISABLE"] = "true"
    return folders


def refuse_together(**flags: bool) -> None:
    given = [name for name, is_given in flags.items() if is_given]
    if len(given) > 1:
        raise click.UsageError(f"--{given[0]} is not allowed with --{given[1]}.", click.get_current_context())


def context_flag(name: str, **details: Any) -> Callable[..., Any]:
    """Make a flag whose value goes to the context's `meta`, and not to the command's function."""

    def remember(context: click.Context, flag: click.Parameter, value: object) -> None:
        if value is not None:
            context.meta[str(flag.name)] = value

    return click.option(name, expose_value=False, callback=remember, **details)
