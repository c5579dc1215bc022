"""The `fairground` command. Each subcommand is a module with a docstring, `add_arguments(parser)` and `run(args)`."""

import argparse
import atexit
import difflib
import gc
import importlib
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

from cabinet import __version__
from cabinet.commands.terminal import Status, complain, drop_unwritten_output, prepare_streams
from cabinet.contract.errors import CannotRun
from cabinet.settings.folders import Folders, find_folders

PROGRAM = "fairground"
DEFAULT = "play"
COMMANDS = (DEFAULT, "odds", "history", "verify", "audit", "demo", "bench", "doctor")
OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""Importing makes many objects and no garbage, so collecting as often as usual would only slow the start."""


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # SDL would turn SIGTERM into a request to close the window, which only a desktop cabinet heeds.
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    # numpy's own threads would only spin on the cores that software GL needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # Or Python would go through every object once more as it exits.
    prepare_streams()
    try:
        command, args = parse(sys.argv[1:] if arguments is None else arguments)
        if args.data_dir:
            _confine_shader_cache(args.folders)
        status = int(command.run(args))
        sys.stdout.flush()
    except CannotRun as error:
        complain(str(error))
        return Status.CANNOT_RUN
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    except BrokenPipeError:
        return Status.PIPE_CLOSED
    except OSError as error:
        complain(f"Cannot use {error.filename or 'the output'}: {error.strerror or error}.")
        return Status.CANNOT_RUN
    finally:
        drop_unwritten_output()
    return status


def parse(arguments: Sequence[str]) -> tuple[ModuleType, argparse.Namespace]:
    """Only the command that is named gets imported, so none is slowed by another."""
    places, rest = _places_parser().parse_known_args(arguments)
    if rest and rest[0] in COMMANDS:
        name = rest.pop(0)
        parser = _parser(name, prog=f"{PROGRAM} {name}")
    else:
        name = DEFAULT
        parser = _parser(DEFAULT, prog=PROGRAM)
        if {"-h", "--help"} & set(rest):
            parser.epilog = _list_of_commands()
        if rest and not rest[0].startswith("-"):
            nearest = difflib.get_close_matches(rest[0].lower(), COMMANDS, n=1)
            cure = f"Did you mean {nearest[0]}?" if nearest else f"Choose from {', '.join(COMMANDS)}."
            parser.error(f"there is no command {rest[0]!r}. {cure}")
    args = parser.parse_args(rest, namespace=places)
    args.folders = find_folders(args.data_dir, args.config)
    return _command(name), args


def _confine_shader_cache(folders: Folders) -> None:
    """Mesa would keep compiled shaders in the user's own cache. It can make a folder, but not that folder's parent."""
    if "MESA_SHADER_CACHE_DIR" not in os.environ:
        os.environ["MESA_SHADER_CACHE_DIR"] = str(folders.cache)
        if not os.access(folders.data, os.W_OK):
            os.environ["MESA_SHADER_CACHE_DISABLE"] = "true"


def _command(name: str) -> ModuleType:
    return importlib.import_module(f"{__name__}.{name}")


def _places_parser() -> argparse.ArgumentParser:
    """The flags that may stand before or after any command."""
    parser = argparse.ArgumentParser(prog=PROGRAM, add_help=False, allow_abbrev=False)
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="keep the ledger, settings and logs here")
    parser.add_argument("--config", type=Path, metavar="FILE", help="the settings file")
    return parser


def _parser(name: str, prog: str) -> argparse.ArgumentParser:
    command = _command(name)
    parser = argparse.ArgumentParser(
        prog=prog,
        description=command.__doc__,
        parents=[_places_parser()],
        allow_abbrev=False,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    command.add_arguments(parser)
    return parser


def _list_of_commands() -> str:
    summaries = {name: (_command(name).__doc__ or "").partition("\n")[0] for name in COMMANDS}
    lines = [f"  {name:9}{summary}" for name, summary in summaries.items()]
    return "\n".join([f"commands ({PROGRAM} COMMAND --help says more):", *lines])
