"""Changes the language that the cabinet shows."""

import sys
from functools import lru_cache
from typing import Any, TypeVar

from cabinet.language.current import CURRENT, Language
from cabinet.language.loading import packages

CACHED_FUNCTION: Any = type(lru_cache(len))

Cached = TypeVar("Cached")

_kept: set[object] = set()


def same_in_every_language(function: Cached) -> Cached:
    """Marks an `lru_cache` function that translates nothing, so that a change of language does not empty it."""
    _kept.add(function)
    return function


def switch_to(language: Language) -> None:
    """Makes a language current in this thread, and forgets what was made in the last one.

    HUDs keep their parts in `lru_cache`s, and so do games that were written before there were languages. Emptying all
    of them here means that none can show the old language. `functools.cache` is for things without text, and is kept.
    """
    if language is CURRENT.get():
        return
    CURRENT.set(language)
    prefixes = tuple(f"{package}." for package in packages)
    for name, module in sys.modules.copy().items():
        if f"{name}.".startswith(prefixes):
            for value in list(vars(module).values()):
                if type(value) is CACHED_FUNCTION and value not in _kept and value.cache_parameters()["maxsize"]:
                    value.cache_clear()
