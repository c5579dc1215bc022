"""A made-up language that accents every letter of marked text, so that text which was never marked stands out."""

import re
import string

from cabinet.language.current import Key, Translation
from cabinet.language.extraction import Source

ACCENTS = str.maketrans(string.ascii_letters, "àḃçďéḟğĥîĵķłṁñöṕɋřšţûṽŵẋýž" + "ÀḂÇĎÉḞĞĤÎĴĶŁṀÑÖṔɊŘŠŢÛṼŴẊÝŽ")


def translations(sources: dict[Key, Source]) -> dict[Key, Translation]:
    return {
        key: Translation(tuple(map(_accented, source.english)), lambda count: int(count != 1))
        for key, source in sources.items()
    }


def _accented(text: str) -> str:
    return re.sub(r"(\{\w*\})|[A-Za-z]+", lambda match: match[1] or match[0].translate(ACCENTS), text)
