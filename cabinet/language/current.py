"""A loaded language, and which one is current."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

FOLDER = "locale"
"""A folder with this name holds the catalogues of the package that it is in."""

Key = tuple[str | None, str]
"""A message's context and its English text."""


class Translation(NamedTuple):
    forms: tuple[str, ...]
    form_for: Callable[[int], int]
    """The plural rule of the catalogue that it came from."""


@dataclass(frozen=True, eq=False)
class Language:
    """`load_language` makes one. Only `code` and `name` are public."""

    code: str = "en"
    name: str = "English"
    """What its own speakers call it."""
    locale: str = "en_GB"
    decimal_mark: str = "."
    group_mark: str = ","
    percent: str = "{}%"
    translations: Mapping[Key, Translation] = field(default_factory=dict, repr=False)
    problems: tuple[str, ...] = ()
    """A sentence about each entry or file that was left out."""

    @property
    def tag(self) -> str:
        """Its code as speech engines and screen readers write it, such as 'pt-BR'."""
        return self.code.replace("_", "-")

    @cached_property
    def letters(self) -> str:
        """Every letter beyond ASCII that its translations use, in both cases."""
        text = "".join({letter for each in self.translations.values() for form in each.forms for letter in form})
        return "".join(
            sorted(letter for letter in {*text, *text.upper()} if not (letter.isascii() or letter.isspace()))
        )


ENGLISH = Language()
CURRENT = ContextVar("language", default=ENGLISH)


def current_language() -> Language:
    return CURRENT.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Makes a language current inside the block, for this thread or task alone."""
    token = CURRENT.set(language)
    try:
        yield
    finally:
        CURRENT.reset(token)
