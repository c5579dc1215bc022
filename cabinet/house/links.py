"""Packs a receipt into a link or a plain-text code, and back. docs/formats.md gives the layout."""

import base64
import re
import zlib
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from enum import IntFlag
from typing import Any

import msgspec

from cabinet.contract.receipt import OFFLINE, Receipt
from cabinet.contract.rules import ABANDON, Refused, Rules
from cabinet.house.drand import Block, parse_block
from cabinet.house.packed_bytes import ByteReader, packed_number, packed_text
from cabinet.house.play import Play
from cabinet.house.seal import SECRET_BYTES, Seal, normal_word
from cabinet.house.signatures import KEY_BYTES, SIGNATURE_BYTES, signed_bytes, time_text
from cabinet.house.verdict import decode_play, quoted

VERSION = 1
CODE = re.compile(r"FAIRGROUND([0-9]{1,3})-([A-Z2-7]*)")
"""Capitals and digits take the least room in a QR code, and no chat program restyles them."""
CODE_LIMIT_CHARACTERS = 2**14
JSON_LIMIT_BYTES = 2**20
CHECKSUM_BYTES = 4
BEACON_BYTES = 48
EPOCH = datetime.fromtimestamp(0, UTC)
MILLISECOND = timedelta(milliseconds=1)

DAMAGED = "is cut short or damaged. Copy all of it on one line, or scan it again"
OVERSIZED = f"is over the size limit of {CODE_LIMIT_CHARACTERS:,} characters, or {JSON_LIMIT_BYTES:,} bytes unpacked"


class LinkError(ValueError):
    """A link cannot be unpacked. The message follows the words 'a link that'."""


class Part(IntFlag):
    """The first byte of a code says which parts follow."""

    BEACON = 1
    MISSED_ROUND = 2
    TIME = 4
    SIGNATURE = 8
    JSON = 128


def link_to(receipt: Receipt, rules: Rules[Any] | None, url: str = "") -> str:
    """Return a link to the checker at `url`, or the bare code if there is none. `rules` is None for an unknown game."""
    data = _compact_if_exact(receipt, rules) or bytes([Part.JSON]) + zlib.compress(msgspec.json.encode(receipt), 9)
    data += zlib.crc32(data).to_bytes(CHECKSUM_BYTES)
    code = f"FAIRGROUND{VERSION}-{base64.b32encode(data).decode().rstrip('=')}"
    return f"{url.partition('#')[0]}#{code}" if url else code


def unpack(link: str, rules_by_game: Mapping[str, Rules[Any]]) -> bytes:
    """Return the JSON of the receipt in a link or a code, which is still to be checked. Raises `LinkError`."""
    data = _bytes_in(link)
    try:
        if data[0] == Part.JSON:
            return _inflated(data[1:])
        return msgspec.json.encode(_from_compact(ByteReader(data), rules_by_game))
    except LinkError:
        raise
    except (ValueError, LookupError, OverflowError, Refused, zlib.error) as error:
        raise LinkError("does not describe a play that the rules allow") from error


def _bytes_in(link: str) -> bytes:
    if not (match := CODE.search(link.rpartition("#")[2])):
        raise LinkError("has no receipt in it")
    version, letters = match.groups()
    if int(version) != VERSION:
        raise LinkError("is from a newer Fairground: upgrade to check it" if int(version) > VERSION else DAMAGED)
    if len(letters) > CODE_LIMIT_CHARACTERS:
        raise LinkError(OVERSIZED)
    try:
        data = base64.b32decode(letters + "=" * (-len(letters) % 8))
    except ValueError as error:
        raise LinkError(DAMAGED) from error
    data, checksum = data[:-CHECKSUM_BYTES], data[-CHECKSUM_BYTES:]
    if not data or zlib.crc32(data) != int.from_bytes(checksum):
        raise LinkError(DAMAGED)
    return data


def _inflated(data: bytes) -> bytes:
    inflater = zlib.decompressobj()
    text = inflater.decompress(data, JSON_LIMIT_BYTES + 1)
    if len(text) > JSON_LIMIT_BYTES:
        raise LinkError(OVERSIZED)
    if not inflater.eof or inflater.unused_data:
        raise LinkError(DAMAGED)
    return text


def _compact_if_exact(receipt: Receipt, rules: Rules[Any] | None) -> bytes | None:
    """Recomputing would put a false receipt right, so the compact form is used only if it gives this one back."""
    if rules is not None:
        with suppress(ValueError, LookupError, OverflowError, TypeError, Refused):
            data = _compact(receipt, rules)
            again = _from_compact(ByteReader(data), {receipt.game: rules})
            if (signed_bytes(again), again.signature) == (signed_bytes(receipt), receipt.signature):
                return data
    return None


def _compact(receipt: Receipt, rules: Rules[Any]) -> bytes:
    if rules.packing is None:
        raise ValueError("The game has no packing.")
    parts = Part(0)
    data = packed_text(receipt.game) + packed_number(receipt.nonce) + bytes.fromhex(receipt.secret)
    data += packed_text(normal_word(receipt.word))
    if block := parse_block(receipt.block.lower()):
        parts |= Part.BEACON
        data += packed_number(block.round) + bytes.fromhex(block.signature)
    if receipt.missed_round is not None:
        parts |= Part.MISSED_ROUND
        data += packed_number(receipt.missed_round)
    if receipt.ended_at is not None:
        parts |= Part.TIME
        data += packed_number((datetime.fromisoformat(receipt.ended_at) - EPOCH) // MILLISECOND)
    if receipt.signature is not None:
        parts |= Part.SIGNATURE
        data += packed_text(receipt.cabinet or "") + bytes.fromhex(f"{receipt.key}{receipt.signature}")
    choices = rules.packing.numbers_of(*decode_play(receipt, rules))
    return bytes([parts]) + data + b"".join(map(packed_number, choices))


def _from_compact(reader: ByteReader, rules_by_game: Mapping[str, Rules[Any]]) -> Receipt:
    [parts] = reader.take(1)
    if parts & ~int(Part.BEACON | Part.MISSED_ROUND | Part.TIME | Part.SIGNATURE):
        raise ValueError("A part is unknown.")
    game, nonce, secret, word = reader.text(), reader.number(), reader.hex(SECRET_BYTES), reader.text()
    rules = rules_by_game.get(game)
    if rules is None or rules.packing is None:
        raise LinkError(f"names the game {quoted(game)}, which is not installed")
    block = str(Block(reader.number(), reader.hex(BEACON_BYTES))) if parts & Part.BEACON else OFFLINE
    extras: dict[str, Any] = {}
    if parts & Part.MISSED_ROUND:
        extras.update(missed_round=reader.number())
    if parts & Part.TIME:
        extras.update(ended_at=time_text(EPOCH + reader.number() * MILLISECOND))
    if parts & Part.SIGNATURE:
        extras.update(cabinet=reader.text(), key=reader.hex(KEY_BYTES), signature=reader.hex(SIGNATURE_BYTES))
    seal = Seal(game=game, secret=secret, nonce=nonce, block=block, word=normal_word(word))
    end = rules.replay(seal, [*rules.packing.actions_from(reader.remaining_numbers()), ABANDON])
    return msgspec.structs.replace(Play(seal).receipt(end), word=word, **extras)
