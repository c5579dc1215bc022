"""Streams receipts and links from a file of any length, even one that was pasted from a chat or joined from several."""

import io
import json
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from itertools import tee
from typing import Any, BinaryIO, NamedTuple, TextIO

import ijson
import msgspec

from cabinet.contract.echo import abridged
from cabinet.contract.receipt import RECEIPT_FORMAT, Receipt
from cabinet.contract.rules import Rules
from cabinet.house.links import CODE, LinkError, unpack
from cabinet.house.restyling import REPLY_MARKS, plain_json, with_plain_seal
from cabinet.house.verdict import LONGEST_RULE, quoted

FILE_LIMIT_BYTES = 16 * 2**30
RECEIPT_LIMIT_CHARACTERS = 2**20
NESTING_LIMIT = 64
CHUNK_CHARACTERS = 2**16
SIGNED_FIELDS = ("ended_at", "cabinet", "key")

TOO_LARGE = f"is over the size limit of {FILE_LIMIT_BYTES // 2**30} GiB. Split it into smaller files"
TOO_LONG = f"is over the size limit of {RECEIPT_LIMIT_CHARACTERS:,} characters for one receipt"
WRAPPED = "has a line break inside a quoted value, as when mail wraps a long line. Join the two lines"
HUGE_NUMBER = "has a number with thousands of digits, which is over the size limit for one"

# Joined files keep their byte-order marks, DOS ends a file with Ctrl-Z, and a chat adds Markdown fences.
IGNORED_BETWEEN_RECEIPTS = re.compile(r"[\s\ufeff\x1a]+|```[A-Za-z]*|`")
PROSE = re.compile(r"[^\s\[\],>]")
OBJECT = re.compile("{")
OBJECT_IN_PROSE = re.compile(r'{\s*("|$)')
PIECE = re.compile(r"[^}\n]*[}\n]")
# ijson's C parser does not recover from an integer that Python refuses to convert.
MOST_DIGITS = sys.int_info.default_max_str_digits
TOO_MANY_DIGITS = re.compile(f"(?<![0-9])[0-9]{{{MOST_DIGITS + 1}}}")


class UnreadableError(Exception):
    """The input does not hold receipts. The message follows the input's name, as in 'is empty'."""


class LocatedReceipt(NamedTuple):
    receipt: Receipt
    line: int


def read_receipts(stream: BinaryIO, rules_by_game: Mapping[str, Rules[Any]] | None = None) -> Iterator[LocatedReceipt]:
    """Read objects, arrays of them, JSON Lines or a text with links, in UTF-8, UTF-16 or UTF-32.

    The rules are needed to unpack links. Raises `UnreadableError`.
    """
    buffer = io.BufferedReader(stream)  # type: ignore[type-var]
    parser = _ReceiptParser(rules_by_game or {})
    try:
        text = io.TextIOWrapper(buffer, json.detect_encoding(buffer.peek()[:4]))
        pieces = _pieces(text)
        while piece := next(pieces, ""):
            if parser.would_refuse_as_prose(piece):
                pieces, ahead = tee(pieces)
                if CODE.search(piece) or _link_follows(ahead):
                    parser.allow_prose()
                del ahead  # It would keep every later piece in memory.
            yield from parser.feed(piece)
        parser.finish()
    except OSError as error:
        raise UnreadableError(f"cannot be read: {error.strerror}") from error
    except UnicodeError as error:
        raise UnreadableError("is not text in UTF-8 or UTF-16. If it is receipts, save it as UTF-8") from error
    except ValueError as error:
        raise UnreadableError(f"{error} (line {parser.line})") from error
    finally:
        if not stream.closed:  # The caller owns the stream, and the wrappers would close it.
            buffer.detach()


def _pieces(text: TextIO) -> Iterator[str]:
    """Cut after each line and each closing brace, so that a receipt always ends at the end of a piece."""
    rest, open_string, length = "", "", 0
    while chunk := text.read(CHUNK_CHARACTERS):
        length += len(chunk)
        if length > FILE_LIMIT_BYTES:
            raise UnreadableError(TOO_LARGE)
        plain, open_string = plain_json(open_string + chunk)
        rest += plain
        end = max(rest.rfind("}"), rest.rfind("\n")) + 1
        yield from PIECE.findall(rest, 0, end)
        rest = rest[end:]
        if len(rest) + len(open_string) > RECEIPT_LIMIT_CHARACTERS:
            raise ValueError(TOO_LONG)
    if rest or open_string:
        yield rest + open_string


def _link_follows(pieces: Iterable[str]) -> bool:
    """Look only so far ahead, so that a huge file of something else is still refused quickly."""
    length = 0
    for piece in pieces:
        if CODE.search(piece):
            return True
        length += len(piece)
        if length > RECEIPT_LIMIT_CHARACTERS:
            break
    return False


def _receipt_in_link(link: str, rules_by_game: Mapping[str, Rules[Any]]) -> Receipt:
    """A link's JSON goes through a parser of its own, so that it is held to the same limits as a file's."""
    try:
        text = unpack(link, rules_by_game).decode()
    except LinkError as error:
        raise ValueError(f"has a link that {error}") from error
    parser = _ReceiptParser({})
    found = [located.receipt for piece in _pieces(io.StringIO(text)) for located in parser.feed(piece)]
    parser.finish()
    if len(found) != 1:
        raise ValueError("has a link that does not hold exactly one receipt")
    return found[0]


class _ReceiptParser:
    """Builds receipts from ijson's events. Its methods raise `ValueError` with the cause."""

    def __init__(self, rules_by_game: Mapping[str, Rules[Any]]) -> None:
        self.line = 1
        self._rules_by_game = rules_by_game
        self._prose_allowed = False
        self._events = ijson.sendable_list()
        self._json = ijson.basic_parse_coro(self._events, multiple_values=True)
        self._builder = ijson.ObjectBuilder()
        self._in_array = False
        self._empty = True
        self._first_line = 1
        self._length = 0
        self._at_line_start = True

    def would_refuse_as_prose(self, piece: str) -> bool:
        if self._builder.containers or self._prose_allowed:
            return False
        return bool(PROSE.search(IGNORED_BETWEEN_RECEIPTS.sub("", piece.partition("{")[0])))

    def allow_prose(self) -> None:
        """From now on, skip all that stands between receipts and is not a link, an array's brackets included."""
        self._prose_allowed, self._in_array, self._empty = True, False, False
        self._json = ijson.basic_parse_coro(self._events, multiple_values=True)

    def feed(self, piece: str) -> Iterator[LocatedReceipt]:
        self._length += len(piece)
        if self._length > RECEIPT_LIMIT_CHARACTERS:
            raise ValueError(TOO_LONG)
        if len(piece) > MOST_DIGITS and TOO_MANY_DIGITS.search(piece):
            raise ValueError(HUGE_NUMBER)
        if self._at_line_start:
            piece = REPLY_MARKS.sub(" ", piece)
        self._at_line_start = piece.endswith("\n")
        if self._builder.containers:
            self._send(piece)
        else:
            self._first_line = self.line
            start = (OBJECT_IN_PROSE if self._prose_allowed else OBJECT).search(piece)
            before, inside = (piece[: start.start()], piece[start.start() :]) if start else (piece, "")
            if self._prose_allowed:
                for link in CODE.finditer(before):
                    self._length = 0
                    yield LocatedReceipt(_receipt_in_link(link[0], self._rules_by_game), self.line)
                before = ""
            self._send(f"{IGNORED_BETWEEN_RECEIPTS.sub(' ', before)} {inside}")
        for value in self._finished_values():
            self._length = 0
            # An error in the receipt's fields is reported at its first line.
            last_line, self.line = self.line, self._first_line
            yield LocatedReceipt(_receipt_from(value), self.line)
            self.line = last_line
        self.line += self._at_line_start

    def finish(self) -> None:
        if self._builder.containers:
            raise ValueError("is not JSON: it is cut short in the middle of a receipt")
        if self._in_array:
            raise ValueError("ends before its array is closed")
        if self._empty:
            raise UnreadableError("is empty")
        self._send("\n")  # This makes an unclosed string an error.

    def _send(self, text: str) -> None:
        self._empty = self._empty and not text.strip()
        try:
            self._json.send(text.encode())
        except ijson.JSONError as error:
            message = error.args[0] if isinstance(error.args[0], str) else error.args[0].decode(errors="replace")
            cause = message.splitlines()[0].partition(": ")[2].rstrip(".")
            if "inside string" in cause and text.count('"') % 2 and text.endswith("\n"):
                raise ValueError(WRAPPED) from error
            raise ValueError(f"is not JSON: {cause}, in {quoted(text.strip())}") from error
        except ArithmeticError as error:
            raise ValueError(HUGE_NUMBER) from error

    def _finished_values(self) -> Iterator[object]:
        builder, containers = self._builder, self._builder.containers
        for event, value in self._events:
            if not containers and event == ("end_array" if self._in_array else "start_array"):
                self._in_array = not self._in_array
                continue
            # A key given twice could show one value to a person and another to the check.
            if event == "map_key" and value in containers[-1]:
                raise ValueError(f"has the key {quoted(value)} twice in one object")
            builder.event(event, _plain_number(value) if type(value) is Decimal else value)
            if len(containers) > NESTING_LIMIT:
                raise ValueError(f"is nested beyond the limit of {NESTING_LIMIT} levels")
            if not containers:
                yield builder.value
        self._events.clear()


def _plain_number(number: Decimal) -> int | float:
    """Some tools write whole numbers with a point, as in 25.0."""
    has_point = int(number.as_tuple().exponent) < 0
    return int(number) if has_point and number == number.to_integral_value() else float(number)


def _receipt_from(fields: object) -> Receipt:
    if not isinstance(fields, dict):
        raise ValueError(f"holds {quoted(fields)} where a receipt, which is a JSON object, should be")
    version = fields.get("format")
    if type(version) is int and version != RECEIPT_FORMAT:
        advice = "is from a newer Fairground: upgrade to check it" if version > RECEIPT_FORMAT else "does not exist"
        raise ValueError(f"holds a receipt in format {quoted(version)}, which {advice}")
    if fields.get("signature") is None:
        # Before receipts were signed, other writers were free to use these keys for values of any type.
        fields = {name: value for name, value in fields.items() if name not in SIGNED_FIELDS or isinstance(value, str)}
    try:
        return with_plain_seal(msgspec.convert(fields, Receipt))
    except msgspec.ValidationError as error:
        raise ValueError(f"holds something that is not a receipt: {abridged(str(error), LONGEST_RULE)}") from error
