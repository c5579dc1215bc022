"""The exit statuses, error messages, tables, progress bar and CSV that the commands share."""

import csv
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum
from itertools import zip_longest

from cabinet.contract.echo import abridged

LONGEST_ERROR_LINE, MOST_ERROR_LINES = 800, 24
COLUMN_GAP = "  "


class Status(IntEnum):
    OK = 0
    DOES_NOT_HOLD = 1
    CANNOT_RUN = 2
    # A shell reports these two for a program that SIGINT or SIGPIPE ended.
    INTERRUPTED = 130
    PIPE_CLOSED = 141


def prepare_streams() -> None:
    """Print UTF-8 whatever the locale is, and supply the streams that a program with no console lacks."""
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def drop_unwritten_output() -> None:
    """Python flushes standard output as it exits, and prints a traceback if that is closed or full."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def print_error(message: str) -> None:
    print(f"fairground: {safe_message(message)}", file=sys.stderr)


def safe_message(message: str) -> str:
    """Any message may repeat a user's input, which can be long or hold a terminal's escape codes."""
    lines = message.split("\n")[:MOST_ERROR_LINES]
    return "\n".join(abridged(line, LONGEST_ERROR_LINE) for line in lines)


def format_table(rows: Sequence[Sequence[str]]) -> str:
    """Return plain text, with the first column aligned left and the others, which are mostly figures, right."""
    from rich.cells import cell_len  # rich's own tables take longer to import than `odds` takes to run.

    widths = [max(map(cell_len, column)) for column in zip_longest(*rows, fillvalue="")]
    lines = []
    for row in rows:
        padded = [(cell, " " * (width - cell_len(cell))) for cell, width in zip(row, widths, strict=False)]
        cells = [padding + cell if place else cell + padding for place, (cell, padding) in enumerate(padded)]
        lines.append(COLUMN_GAP.join(cells).rstrip())
    return "\n".join(lines)


@contextmanager
def progress_bar(total: int | None) -> Iterator[Callable[[int, str], None]]:
    """Yield a function that takes the amount done and a label. The bar appears at its first call, on a terminal."""
    if not sys.stderr.isatty():
        yield lambda _done, _label: None
        return
    from rich.console import Console
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True, soft_wrap=True), transient=True, redirect_stdout=sys.stdout.isatty())
    task = bar.add_task("", total=total)

    def show(done: int, label: str) -> None:
        bar.update(task, completed=done, description=label)
        bar.start()

    try:
        yield show
    finally:
        bar.live.stop()


def print_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print rows that end in CRLF on every system, as the CSV format requires."""
    keep_line_ends()
    writer = csv.writer(sys.stdout)
    writer.writerow(header)
    writer.writerows(rows)


def keep_line_ends() -> None:
    """Windows would otherwise turn each CRLF of a CSV file into CR, CR, LF."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="")


def print_json_array(items: Iterator[str]) -> None:
    """Print items that are already JSON, one to a line, without holding them all in memory."""
    if (first := next(items, None)) is None:
        print("[]")
        return
    sys.stdout.write(f"[\n{first}")
    sys.stdout.writelines(f",\n{item}" for item in items)
    print("\n]")
