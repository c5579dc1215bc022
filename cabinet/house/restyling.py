"""Undoes what chat and mail programs do to the text of a receipt."""

import re
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from cabinet.contract.receipt import Receipt

ODD_SPACES = "\u00a0\u00ad\u2000-\u200f\u2028\u2029\u202a-\u202f\u2060\u2066-\u2069\u3000\ufeff"
CURLY = "\u201c\u201d\u201e"
SPACES = re.compile(rf"[\s{ODD_SPACES}]+")
REPLY_MARKS = re.compile(r"\A[> \t]+")
TOKEN = re.compile(
    rf"""(?P<plain> (?: [^"{CURLY}{ODD_SPACES}]++ | " (?: [^"\\\n]++ | \\. )*+ " )++ )
       | [{CURLY}] (?P<curly> [^"{CURLY}\n]*+ ) [{CURLY}]
       | (?P<unclosed> ["{CURLY}] .*+ )
       | [{ODD_SPACES}]++""",
    re.VERBOSE,
)
AS_TYPED = str.maketrans({"\u2018": "'", "\u2019": "'", "\u2026": "..."} | dict.fromkeys(CURLY, '"'))


def plain_json(text: str) -> tuple[str, str]:
    """Straighten the quotes round strings and the spaces between them, and leave what is inside them alone.

    A string that is still open at the end is returned second, to be put in front of the text that follows.
    """
    parts: list[str] = []
    for token in TOKEN.finditer(text):
        if token["unclosed"] and token.end() == len(text):
            return "".join(parts), token["unclosed"]
        curly = token["curly"]
        parts.append(token["plain"] or token["unclosed"] or (" " if curly is None else f'"{curly}"'))
    return "".join(parts), ""


def with_plain_seal(receipt: Receipt) -> Receipt:
    """Remove spaces from the fields that can never hold one."""
    signed = ("ended_at", "key", "signature") if receipt.signature else ()
    names = [name for name in ("game", "commitment", "secret", "block", *signed) if getattr(receipt, name)]
    if not SPACES.search("".join(getattr(receipt, name) for name in names)):
        return receipt
    return replace(receipt, **{name: SPACES.sub("", getattr(receipt, name)) for name in names})


def plainer_plays(receipt: Receipt) -> list[Receipt]:
    """Return other readings of the outcome, the bets and the cabinet's name, any of which may really hold spaces."""
    readings = [
        replace(receipt, outcome=_map_text(receipt.outcome, tidy), bets=_map_text(receipt.bets, tidy))
        for tidy in (_single_spaced, _unspaced)
    ]
    names = plainer_words(receipt.cabinet) if receipt.signature and receipt.cabinet else []
    readings += [replace(reading, cabinet=name) for name in names for reading in (receipt, *readings)]
    return [reading for reading in readings if reading != receipt]


def plainer_words(word: str) -> list[str]:
    """Return what a lucky word or a name may have been before it was restyled."""
    words = (word.strip(), _single_spaced(word), _single_spaced(word).translate(AS_TYPED), _unspaced(word))
    return [other for other in dict.fromkeys(words) if other != word]


def _single_spaced(text: str) -> str:
    return SPACES.sub(" ", text).strip()


def _unspaced(text: str) -> str:
    return SPACES.sub("", text)


def _map_text(value: Any, tidy: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        tidied = {tidy(key): _map_text(item, tidy) for key, item in value.items()}
        return tidied if len(tidied) == len(value) else value  # One key must never hide another.
    if isinstance(value, list):
        return [_map_text(item, tidy) for item in value]
    return tidy(value) if isinstance(value, str) else value
