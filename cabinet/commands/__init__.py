"""The `fairground` command.

Each subcommand is a module with a click command of the same name. One that makes a check returns its `Status`.
"""

import atexit
import gc
import importlib
import io
import os
import sys
import traceback
from collections.abc import Sequence
from functools import cache

import click

from cabinet.commands.flags import common_flags
from cabinet.commands.terminal import Status, drop_unwritten_output, prepare_streams, print_error, safe_message
from cabinet.contract.errors import CannotRun

DEFAULT = "play"
COMMANDS = (
    DEFAULT,
    "odds",
    "history",
    "verify",
    "checker",
    "audit",
    "scores",
    "report",
    "show-start",
    "merge",
    "demo",
    "bench",
    "doctor",
    "autostart",
    "shortcuts",
    "catalogue",
    "serve",
    "cabinets",
    "hall-bench",
    "link",
    "admin-password",
)
OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""Importing makes many objects and no garbage, so collecting as often as usual would only slow the start."""


class LazyGroup(click.Group):
    """Imports only the command that is named, so that none is slowed by another."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _load(cmd_name) if cmd_name in COMMANDS else None

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """List the default command's flags, which include the common ones."""
        _load(DEFAULT).format_options(ctx, formatter)
        self.format_commands(ctx, formatter)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> tuple[str, click.Command, list[str]]:
        if args[0].startswith("-"):
            return DEFAULT, _load(DEFAULT), args
        if args[0] not in COMMANDS:
            raise click.NoSuchCommand(args[0], possibilities=COMMANDS, ctx=ctx)
        return args[0], _load(args[0]), args[1:]


@common_flags
@click.group(cls=LazyGroup, invoke_without_command=True, context_settings={"ignore_unknown_options": True})
@click.pass_context
def fairground(context: click.Context) -> object:
    """An arcade cabinet with provably fair games for play money.

    With no command it opens the cabinet, as `play` does, and takes the options below.
    """
    return None if context.invoked_subcommand else context.invoke(_load(DEFAULT))


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # SDL would turn SIGTERM into a request to close the window, which only a desktop cabinet obeys.
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    # numpy's own threads would only spin on the cores that software GL needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # This skips Python's last garbage collection, which only delays the exit.
    prepare_streams()
    context = None
    try:
        # click's own `main` would exit with 1 on Ctrl-C or a closed pipe, and 1 means that a check failed.
        with fairground.make_context("fairground", list(sys.argv[1:] if arguments is None else arguments)) as context:
            status = int(fairground.invoke(context) or Status.OK)
        sys.stdout.flush()
    except click.exceptions.Exit as stop:
        return stop.exit_code
    except click.ClickException as error:
        usage = io.StringIO()
        error.show(usage)
        print(safe_message(usage.getvalue().rstrip()), file=sys.stderr)
        return _cannot_run(context, error.format_message())
    except CannotRun as error:
        print_error(str(error))
        return _cannot_run(context, str(error))
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    except BrokenPipeError:
        return Status.PIPE_CLOSED
    except OSError as error:
        message = f"Cannot use {error.filename or 'the output'}: {error.strerror or error}."
        print_error(message)
        return _cannot_run(context, message)
    except Exception as error:  # noqa: BLE001 (Python would exit with 1, which means that a check failed)
        traceback.print_exc()
        return _cannot_run(context, "".join(traceback.format_exception(error, limit=-1, chain=False)))
    finally:
        drop_unwritten_output()
    return status


def _cannot_run(context: click.Context | None, message: str) -> Status:
    """Only the cabinet itself is started by double-click, where nobody sees what is printed."""
    if context and context.invoked_subcommand in (None, DEFAULT):
        from cabinet.commands.message_box import show_if_unseen

        show_if_unseen(safe_message(message))
    return Status.CANNOT_RUN


@cache
def _load(name: str) -> click.Command:
    module = name.replace("-", "_")
    return common_flags(getattr(importlib.import_module(f"{__name__}.{module}"), module))
