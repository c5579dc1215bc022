"""Rewrites on-screen text so that a speech engine says it well and cannot take it for commands."""

import re
import unicodedata
from collections.abc import Callable

LONE_MARKS = {"'": "apostrophe", "-": "hyphen", ".": "full stop", "!": "exclamation mark"}
SIGNS = {"×": " times ", "−": " minus ", "–": " to ", "·": ",", "#": " number ", "[": " bracket ", "]": " bracket "}
"""Brackets are spelt out, because espeak-ng and macOS obey commands between double brackets."""

REWRITES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"\b(?=[a-f]*\d)[0-9a-f]{8,}\b", lambda digits: f"{' '.join(digits[0].upper())},"),
    (r"(?<=\d)\.00\b", ""),
    (r"(?<=\d)/(?=\d)", " of "),
    (r"\b(\d{4})-(\d\d)-(\d\d)\b", r"\1, \2, \3,"),
    (r"\b(?=[A-Z]*[AEIOU])[A-Z]{3,}\b", lambda shouted: shouted[0].lower()),  # An engine would spell SUN.
    (r"(?<=\d) s\b", " seconds"),
    (r"\bEsc\b", "Escape"),
    (r"\s+", " "),
    (r" ?([,.:;])(?: ?,)*(?= |$)", r"\1"),
)


def pronounced(text: str) -> str:
    if text in LONE_MARKS:
        return LONE_MARKS[text]
    text = "".join(" " if unicodedata.category(letter)[0] == "C" else SIGNS.get(letter, letter) for letter in text)
    for pattern, words in REWRITES:
        text = re.sub(pattern, words, text)
    return text.strip(" ,")
