"""Reads receipts as people pass them on, one at a time, however long the file."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import Any, BinaryIO, NamedTuple, NoReturn

import msgspec

from cabinet.contract.receipt import RECEIPT_FORMAT, Receipt
from cabinet.house.verdict import printable, quoted

FILE_LIMIT_BYTES = 16 * 2**30
RECEIPT_LIMIT_CHARACTERS = 2**20
NESTING_LIMIT = 64
CHUNK_BYTES = 2**20
ENCODING_MARK_BYTES = 4
EXCERPT_CHARACTERS = 20

TOO_LARGE = f"is over the size limit of {FILE_LIMIT_BYTES // 2**30} GiB. Split it into smaller files"
TOO_LONG = f"is over the size limit of {RECEIPT_LIMIT_CHARACTERS:,} characters for one receipt"
TOO_DEEP = f"is nested beyond the limit of {NESTING_LIMIT} levels"

# Files that were joined keep their byte-order marks, DOS ends one with Ctrl-Z, and a chat puts fences round it.
BETWEEN_RECEIPTS = re.compile(r"(?:[\s\ufeff\x1a]++|```[a-z]*+)*+")


class UnreadableError(Exception):
    """The input is not receipts. The message goes on from the input's name: 'is empty'."""


class Entry(NamedTuple):
    receipt: Receipt
    line: int
    bytes_read: int
    """How far the reader has got, which is a little beyond this receipt."""


def read_receipts(stream: BinaryIO) -> Iterator[Entry]:
    """From objects, arrays of them or JSON Lines, in UTF-8, UTF-16 or UTF-32. Raises `UnreadableError`."""
    text = _Text(stream)
    if not text.peek():
        raise UnreadableError("is empty")
    while text.peek():
        if text.take("["):
            yield from _read_array(text)
        else:
            yield _read_receipt(text)


def _read_array(text: "_Text") -> Iterator[Entry]:
    if text.take("]"):
        return
    yield _read_receipt(text)
    while text.take(","):
        yield _read_receipt(text)
    if not text.take("]"):
        text.fail("is not JSON: a comma or ] should come next" if text.peek() else "ends before its array is closed")


def _read_receipt(text: "_Text") -> Entry:
    if not text.peek():
        text.fail("ends before its array is closed")
    line = text.line
    fields = text.value()
    try:
        return Entry(_receipt_from(fields), line, text.bytes_read)
    except ValueError as error:
        raise UnreadableError(f"{error} (line {line})") from error


def _receipt_from(fields: object) -> Receipt:
    if not isinstance(fields, dict):
        raise ValueError(f"holds {quoted(fields)} where a receipt, which is a JSON object, should be")
    version = fields.get("format")
    if type(version) is int and version != RECEIPT_FORMAT:
        cure = "is from a newer Fairground: upgrade to check it" if version > RECEIPT_FORMAT else "does not exist"
        raise ValueError(f"holds a receipt in format {quoted(version)}, which {cure}")
    try:
        return msgspec.convert(fields, Receipt)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise ValueError(f"holds something that is not a receipt: {printable(str(error))}") from error


def _object_from(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A key given twice could show one value to a person and another to the check."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        seen = set()
        for key, _ in pairs:
            if key in seen:
                raise UnreadableError(f"has the key {quoted(key)} twice in one object")
            seen.add(key)
    return fields


def _number_from(text: str) -> int | float:
    """Some tools write every number with a point."""
    whole, point, fraction = text.partition(".")
    return int(whole) if point and not fraction.strip("0") else float(text)


def _nests_beyond(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    inside = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_nests_beyond(each, levels - 1) for each in inside)


class _Text:
    """A window on the decoded stream, which always reaches a whole receipt's limit past the cursor."""

    def __init__(self, stream: BinaryIO) -> None:
        self.line = 1
        self._stream = stream
        self.bytes_read = 0
        self._ended = False
        self._window = ""
        self._at = 0
        self._json = json.JSONDecoder(object_pairs_hook=_object_from, parse_float=_number_from)
        start = stream.read(ENCODING_MARK_BYTES)
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(start))()
        self._add(start)

    def peek(self) -> str:
        """The next character that is not blank, or "" at the end."""
        self._fill()
        blanks = BETWEEN_RECEIPTS.match(self._window, self._at)
        if blanks and blanks.end() > self._at:
            if blanks.end() - self._at > RECEIPT_LIMIT_CHARACTERS:
                self.fail(f"has a blank stretch that {TOO_LONG}")
            self._move_to(blanks.end())
        return self._window[self._at : self._at + 1]

    def take(self, character: str) -> bool:
        found = self.peek() == character
        self._at += found
        return found

    def value(self) -> object:
        start = self._at
        try:
            value, end = self._json.raw_decode(self._window, start)
        except json.JSONDecodeError as error:
            self._fail_as_json(error)
        except RecursionError:
            self.fail(TOO_DEEP)
        except UnreadableError as error:
            self.fail(str(error))
        except ValueError:
            self.fail("has a number with thousands of digits, which is over the size limit for one")
        if end - start > RECEIPT_LIMIT_CHARACTERS:
            self.fail(TOO_LONG)
        brackets = self._window.count("{", start, end) + self._window.count("[", start, end)
        if brackets > NESTING_LIMIT and _nests_beyond(value, NESTING_LIMIT):
            self.fail(TOO_DEEP)
        self._move_to(end)
        return value

    def fail(self, cause: str) -> NoReturn:
        raise UnreadableError(f"{cause} (line {self.line})")

    def _fail_as_json(self, error: json.JSONDecodeError) -> NoReturn:
        stopped_at = len(self._window) if error.msg.startswith("Unterminated") else error.pos
        if stopped_at - self._at > RECEIPT_LIMIT_CHARACTERS:
            self.fail(TOO_LONG)
        self.line += self._window.count("\n", self._at, error.pos)
        if not self._window[stopped_at:].strip():
            self.fail("is not JSON: it is cut short in the middle of a receipt")
        near = quoted(self._window[error.pos : error.pos + EXCERPT_CHARACTERS].partition("\n")[0])
        self.fail(f"is not JSON: {error.msg.removesuffix(' at').lower()} at {near}")

    def _move_to(self, place: int) -> None:
        self.line += self._window.count("\n", self._at, place)
        self._at = place
        self._fill()

    def _fill(self) -> None:
        while not self._ended and len(self._window) - self._at <= RECEIPT_LIMIT_CHARACTERS + 1:
            self._add(self._stream.read(CHUNK_BYTES))

    def _add(self, chunk: bytes) -> None:
        self._ended = not chunk
        self.bytes_read += len(chunk)
        if self.bytes_read > FILE_LIMIT_BYTES:
            raise UnreadableError(TOO_LARGE)
        try:
            self._window, self._at = self._window[self._at :] + self._decoder.decode(chunk, self._ended), 0
        except UnicodeError as error:
            raise UnreadableError("is not text in UTF-8 or UTF-16. If it is receipts, save it as UTF-8") from error
