"""Rewrites on-screen text so that a speech engine says it well and cannot take it for commands."""

import re
import unicodedata
from collections.abc import Callable

from cabinet.language import current_language, marked, tr

LONE_MARKS = {
    "'": marked("apostrophe", context="spoken"),
    "-": marked("hyphen", context="spoken"),
    ".": marked("full stop", context="spoken"),
    "!": marked("exclamation mark", context="spoken"),
}
SIGNS = {
    "×": marked("times", context="spoken"),
    "−": marked("minus", context="spoken"),
    "–": marked("to", context="spoken"),
    "#": marked("number", context="spoken"),
    **dict.fromkeys("[]", marked("bracket", context="spoken")),
}
"""Brackets are spelt out, because espeak-ng and macOS obey commands between double brackets."""


def pronounced(text: str) -> str:
    if text in LONE_MARKS:
        return tr(LONE_MARKS[text])
    text = "".join(map(_spelt_out, text))
    for pattern, words in _rewrites():
        text = re.sub(pattern, words, text)
    return text.strip(" ,")


def _spelt_out(letter: str) -> str:
    if letter in SIGNS:
        return f" {tr(SIGNS[letter])} "
    return " " if unicodedata.category(letter)[0] == "C" else "," if letter == "·" else letter


def _rewrites() -> tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...]:
    """Translations are inserted by functions, because `re.sub` would obey a backslash in a string."""
    return (
        (r"\b(?=[a-f]*\d)[0-9a-f]{8,}\b", lambda digits: f"{' '.join(digits[0].upper())},"),
        (rf"(?<=\d){re.escape(current_language().decimal_mark)}00\b", ""),
        (r"(?<=\d)[\u00a0\u202f](?=\d{3})", ""),
        (r"(\d+)/(\d+)", lambda share: tr("{count} of {total}", count=share[1], total=share[2])),
        (r"\b(\d{4})-(\d\d)-(\d\d)\b", r"\1, \2, \3,"),
        (r"\b[^\W\d]{3,}\b", _without_capitals),
        (r"(?<=\d)\ss\b", lambda _: f" {tr('seconds', context='spoken')}"),
        (r"\bEsc\b", "Escape"),
        (r"\s+", " "),
        (r" ?([,.:;])(?: ?,)*(?= |$)", r"\1"),
    )


def _without_capitals(word: re.Match[str]) -> str:
    """An engine would spell SUN letter by letter."""
    has_vowel = re.search("[AEIOU]", unicodedata.normalize("NFD", word[0]))
    return word[0].lower() if word[0].isupper() and has_vowel else word[0]
