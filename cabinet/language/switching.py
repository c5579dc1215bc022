"""Changes the language that the cabinet shows."""

import sys
from functools import lru_cache
from typing import Any

from cabinet.language.current import CURRENT, Language
from cabinet.language.loading import packages

CACHED_FUNCTION: Any = type(lru_cache(len))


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
                if isinstance(value, CACHED_FUNCTION) and value.cache_parameters()["maxsize"]:
                    value.cache_clear()
