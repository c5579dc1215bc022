"""Receipts are read as people pass them on, and anything else gets a message that names the cause."""

import codecs
import copy
import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cabinet.house import receipt_reader as reader
from cabinet.house.receipt_reader import UnreadableError, read_receipts
from cabinet.house.verdict import first_fault
from tests.cabinet.house.helpers import RULES, as_receipt, vector

TRUE = vector("receipts")
LINES = [json.dumps(fields, ensure_ascii=False) for fields in TRUE]
PRETTY = json.dumps(TRUE, indent=2, ensure_ascii=False)
ONE = LINES[1]
SEEDED = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def read(data):
    return [entry.receipt for entry in read_receipts(io.BytesIO(data.encode() if isinstance(data, str) else data))]


FORMS = {
    "an array": json.dumps(TRUE),
    "pretty, with CRLF": PRETTY.replace("\n", "\r\n"),
    "JSON Lines with gaps": "\n\n".join(LINES),
    "pretty objects one after another": "".join(json.dumps(fields, indent="\t") for fields in TRUE),
    "files joined with their marks": b"".join(f"[{line}]\n".encode("utf-8-sig") for line in LINES),
    "pasted from a chat": f"```json\n{PRETTY}\n```\n",
    "a fence in capitals": f"```JSON\n{PRETTY}\n```\n",
    "a quoted reply, quoted again": "".join(f"> > {line}\n" for line in PRETTY.splitlines()),
    "no-break spaces": PRETTY.replace("  ", "\u00a0 ").replace('": ', '":\u00a0\u200b'),
    "curly quotes": re.sub(r'"([\w:+-]*)"(?=[:,\n])', "\u201c\\1\u201d", PRETTY),
    "spaces in the seal": re.sub(r'("(?:secret|commitment|block|game)": "..)(.*)"', r'\1 \2 "', PRETTY),
    "whole numbers with a point": json.dumps(json.loads(PRETTY, parse_int=float)),
    "a DOS ending": f"{PRETTY}\r\n\x1a",
    "UTF-16": PRETTY.encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + PRETTY.encode("utf-16-be"),
    "UTF-16 with no mark": PRETTY.encode("utf-16-le"),
    "UTF-32": PRETTY.encode("utf-32"),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("chunk", [reader.CHUNK_CHARACTERS, 7])
def test_every_form_gives_the_same_receipts(form, chunk, monkeypatch):
    monkeypatch.setattr(reader, "CHUNK_CHARACTERS", chunk)
    monkeypatch.setattr(reader, "RECEIPT_LIMIT_CHARACTERS", 3000)
    assert read(FORMS[form]) == [as_receipt(fields) for fields in TRUE]


def test_an_empty_array_is_no_receipts():
    assert read(" [ ]\n") == []


def test_each_receipt_knows_its_line():
    text = f"[\n{ONE},\n\n{ONE}]\n{ONE}"
    assert [entry.line for entry in read_receipts(io.BytesIO(text.encode()))] == [2, 4, 5]


def test_what_is_ignored_between_receipts_is_kept_inside_one():
    word = "}```json\ufeff\u00a0{"
    text = json.dumps(TRUE[0] | {"word": word}, ensure_ascii=False)
    assert [receipt.word for receipt in read(f"```json{text}\ufeff{text}```")] == [word, word]


def with_extra(value):
    return f'{{"extra": {value}, {ONE[1:]}'


def test_nesting_up_to_the_limit_is_read():
    assert read(with_extra("[" * 63 + "]" * 63)) == read(ONE)


UNREADABLE = {
    "nothing": ("", "is empty"),
    "blanks": (" \r\n".encode("utf-16"), "is empty"),
    "prose": ("Play 1 paid 25", r'is not JSON: invalid char in json text, in "Play 1 paid 25" \(line 1\)'),
    "a bad second line": (f"{ONE}\n{{oops}}", r"is not JSON.*\(line 2\)"),
    "wrapped by mail": (f"{ONE[:100]}\n{ONE[100:]}", "line break inside a quoted value"),
    "cut short": (ONE[:100], "cut short"),
    "an open array": (f"[{ONE}", "ends before its array is closed"),
    "no comma": (f"[{ONE} {ONE}]", "expect ',' or ']'"),
    "another code page": (ONE.encode("cp1252", "replace"), "save it as UTF-8"),
    "a number": ("[5]", "holds 5 where a receipt"),
    "a bare number": ("5", "holds 5 where a receipt"),
    "an open quote": (f'{ONE} "x', "is not JSON"),
    "a huge exponent": (with_extra("1e" + "9" * 30), "size limit"),
    "other JSON": ('{"name": "x"}', "missing required field `format`"),
    "a newer format": ('{"format": 2}', "format 2, which is from a newer Fairground"),
    "format 0": (ONE.replace('"format": 1', '"format": 0'), "format 0, which does not exist"),
    "a nonce in quotes": (ONE.replace("4115", '"4115"'), r"Expected `int`, got `str` - at `\$.nonce`"),
    "a nonce that is not whole": (ONE.replace("4115", "4115.00000000000000001"), "Expected `int`, got `float`"),
    "a key twice": (ONE.replace('"paid": 0', '"paid": 9, "paid": 0'), 'the key "paid" twice'),
    "just too deep": (with_extra("[" * 64 + "]" * 64), "limit of 64 levels"),
    "far too deep": ("[" * 200_000, "limit of 64 levels"),
    "a long string": (with_extra('"' + "x" * 5_000_000 + '"'), "size limit of 1,048,576 characters"),
    "a long list": (with_extra("[" + "0," * 600_000 + "0]"), "size limit of 1,048,576 characters"),
    "a long number": (with_extra("9" * 5000), "thousands of digits"),
    "a long blank": (" " * 5_000_000 + ONE, "size limit"),
}


@pytest.mark.parametrize("case", UNREADABLE)
def test_the_cause_is_named(case):
    data, cause = UNREADABLE[case]
    with pytest.raises(UnreadableError, match=cause):
        read(data)


def test_a_stream_is_cut_off_at_the_size_limit(monkeypatch):
    monkeypatch.setattr(reader, "FILE_LIMIT_BYTES", 1000)
    with pytest.raises(UnreadableError, match="size limit of 16 GiB"):
        read(PRETTY)


def check_the_message(data):
    """Whatever comes in, what goes out is a short line that is safe to print."""
    try:
        said = [str(first_fault(each, RULES[each.game])) for each in read(data) if each.game in RULES]
    except UnreadableError as error:
        said = [str(error)]
    assert all(line.isprintable() and len(line) < 600 for line in said)


@SEEDED
@given(
    st.sampled_from(LINES), st.sampled_from(["utf-8", "utf-16"]), st.integers(0, 1200), st.integers(0, 9), st.binary()
)
def test_fuzzed_bytes(line, encoding, place, length, patch):
    data = line.encode(encoding)
    check_the_message(data[:place] + patch + data[place + length :])


TEXT = st.sampled_from(["", "sun", "climb", "10+", "steady", "\ud800", "\x1b[2J", "é" * 5000, "duel", "tower"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from([10**4000, -(2**64)]) | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=4,
)


@SEEDED
@given(st.sampled_from(TRUE), st.lists(st.integers(0, 99), min_size=1, max_size=5), VALUES)
def test_fuzzed_values(receipt, turns, value):
    holder = fields = copy.deepcopy(receipt)
    for turn in turns:
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        place, key = holder, keys[-1 - turn % len(keys)]
        holder = place[key]
        if not (holder and isinstance(holder, dict | list)):
            break
    place[key] = value
    check_the_message(json.dumps(fields))
