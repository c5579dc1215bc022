"""Parses each kind of setting value, accepting the different ways in which people write it."""

import math
import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from urllib.parse import urlsplit

from cabinet.language import marked, tr

Size = tuple[int, int]

SHORTEST_SIDE = 240
LONGEST_SIDE = 8192
SIZES_ALLOWED = marked(
    "a width and a height such as 1280x720, each from {least} to {most}", least=SHORTEST_SIDE, most=LONGEST_SIDE
)

LONGEST_PIN = 12

YES = ("true", "yes", "y", "on", "1")
NO = ("false", "no", "n", "off", "0")


class Kind(ABC):
    @property
    @abstractmethod
    def allowed(self) -> str:
        """A description of the allowed values, which completes the sentence 'Use …'."""

    @abstractmethod
    def read(self, value: object) -> object:
        """Convert the value to the setting's type. Raises `ValueError` if it is not allowed."""

    def written(self, value: object) -> object:
        """Convert a value from `read` to the form that is saved in the file."""
        return value


class Boolean(Kind):
    allowed = marked("true or false")

    def read(self, value: object) -> bool:
        return OneOf(YES + NO).read(value) in YES


@dataclass(frozen=True)
class WholeNumber(Kind):
    least: int
    most: int
    unit: str = ""
    """This suffix, such as %, may follow the number."""

    @property
    def allowed(self) -> str:
        return marked("a whole number from {least} to {most}", least=self.least, most=self.most)

    def read(self, value: object) -> int:
        number = _whole_number(normalized(value).removesuffix(self.unit))
        if not self.least <= number <= self.most:
            raise ValueError(number)
        return number


class Angle(Kind):
    allowed = marked("0, 90, 180 or 270")

    def read(self, value: object) -> int:
        degrees = _whole_number(normalized(value).removesuffix("°"))
        if degrees not in range(0, 360, 90):
            raise ValueError(degrees)
        return degrees


@dataclass(frozen=True)
class OneOf(Kind):
    words: Sequence[str]

    @property
    def allowed(self) -> str:
        *others, last = (f'"{word}"' for word in self.words)
        return marked("{others} or {last}", others=", ".join(others), last=last)

    def read(self, value: object) -> str:
        word = normalized(value)
        if word not in self.words:
            raise ValueError(word)
        return word


@dataclass(frozen=True)
class SomeOf(Kind):
    words: Sequence[str]

    @property
    def allowed(self) -> str:
        return marked("a list of one or more of {choices}", choices=partial(tr, OneOf(self.words).allowed))

    def read(self, value: object) -> tuple[str, ...]:
        return read_list(value, OneOf(self.words).read, least=1)


@dataclass(frozen=True)
class LineOfText(Kind):
    longest: int
    shortest: int = 1

    @property
    def allowed(self) -> str:
        return marked("one line of {least} to {most} characters", least=self.shortest, most=self.longest)

    def read(self, value: object) -> str:
        # Pasted text often holds invisible formatting characters.
        visible = "".join(letter for letter in str(value) if unicodedata.category(letter) != "Cf")
        text = " ".join(unicodedata.normalize("NFC", visible).split())
        fits = self.shortest <= len(text) <= self.longest
        if isinstance(value, list | dict | bool) or not text.isprintable() or not fits:
            raise ValueError(text)
        return text


class Pin(Kind):
    allowed = marked('up to {most} digits, or "" for none', most=LONGEST_PIN)

    def read(self, value: object) -> str:
        return matched(f"[0-9]{{0,{LONGEST_PIN}}}", normalized(value))[0]


class WindowSize(Kind):
    allowed = SIZES_ALLOWED

    def read(self, value: object) -> Size:
        return parse_size(str(self.written(value)))

    def written(self, value: object) -> object:
        return "x".join(map(str, value)) if isinstance(value, list | tuple) else value


class WebAddress(Kind):
    allowed = marked("an address that starts with https:// or http://, with no query")

    def read(self, value: object) -> str:
        address = str(value).strip()
        parts = urlsplit(address)
        stray = not address.isprintable() or re.search(r"[ ?#]", address)
        if stray or parts.scheme not in ("https", "http") or not parts.hostname or parts.port == 0:
            raise ValueError(address)
        return parts.geturl().rstrip("/")


class OptionalWebAddress(WebAddress):
    allowed = marked('an address that starts with https:// or http://, with no query, or "" for none')

    def read(self, value: object) -> str:
        return super().read(value) if str(value).strip() else ""


def parse_size(text: str) -> Size:
    """Parse a size such as '1280x720' or '1280 × 720'. Raises `ValueError`, with a message for the user."""
    if match := re.fullmatch(r"([0-9]{1,9})\s*[x×*,]\s*([0-9]{1,9})", normalized(text)):
        size = int(match[1]), int(match[2])
        if min(size) >= SHORTEST_SIDE and max(size) <= LONGEST_SIDE:
            return size
    raise ValueError(f"{text!r} cannot be the size. Use {SIZES_ALLOWED}.")


def normalized(value: object) -> str:
    """Return the value as trimmed lower-case text, with full-width digits and no-break spaces made ordinary."""
    return unicodedata.normalize("NFKC", str(value)).strip().casefold()


def matched(pattern: str, text: str) -> re.Match[str]:
    """Raises `ValueError` unless the whole text matches."""
    if match := re.fullmatch(pattern, text):
        return match
    raise ValueError(text)


def read_list(value: object, read_item: Callable[[object], str], least: int, most: float = math.inf) -> tuple[str, ...]:
    """Read a list, which may also be written as text with spaces, commas or semicolons. Repeats are dropped."""
    items = value if isinstance(value, list | tuple) else re.findall(r"[^\s,;]+", str(value))
    if not least <= len(items) <= most:
        raise ValueError(value)
    return tuple(dict.fromkeys(map(read_item, items)))


def _whole_number(text: str) -> int:
    # 70.0 is read as 70. 1.000 is refused, because it may mean a thousand.
    return int(matched(r"\+?([0-9]{1,9})(?:[.,]00?)?\s*", text)[1])
