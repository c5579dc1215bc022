"""What the commands share when they print: exit statuses, errors, tables and CSV."""

import codecs
import csv
import io
import os
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from enum import IntEnum

STAND_IN_ERRORS = "fairground.stand_ins"
STAND_INS = str.maketrans({"×": "x", "−": "-", "–": "-", "·": "-", "’": "'", "…": "..."})
COLUMN_GAP = "  "
NOT_TEXT_TO_A_SPREADSHEET = tuple("=+-@'.0123456789")


class Status(IntEnum):
    OK = 0
    DOES_NOT_HOLD = 1
    CANNOT_RUN = 2
    # What a shell reports for a program that SIGINT or SIGPIPE ended.
    INTERRUPTED = 130
    PIPE_CLOSED = 141


def prepare_streams() -> None:
    """Make printing safe whatever the terminal's encoding, and where there is no terminal at all."""
    codecs.register_error(STAND_IN_ERRORS, _stand_in)
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=STAND_IN_ERRORS)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    text = error.object[error.start : error.end].translate(STAND_INS)
    return text.encode("ascii", "backslashreplace").decode(), error.end


def drop_unwritten_output() -> None:
    """Python flushes standard output as it exits, and prints a traceback if that is closed or full."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def complain(message: str) -> None:
    print(f"fairground: {message}", file=sys.stderr)


def table_lines(rows: Sequence[Sequence[str]]) -> list[str]:
    """The first column is set to the left and the others, which are mostly figures, to the right."""
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [COLUMN_GAP.join([label.ljust(first), *map(str.rjust, cells, others)]).rstrip() for label, *cells in rows]


def print_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Always UTF-8, with the CRLF that the format asks for on every system."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    writer = csv.writer(sys.stdout)
    writer.writerow(header)
    writer.writerows(rows)


def text_cell(text: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the text as a formula or reading it as a number."""
    risky = unicodedata.normalize("NFKC", text).lstrip().startswith(NOT_TEXT_TO_A_SPREADSHEET)
    return f"'{text}" if risky else text
