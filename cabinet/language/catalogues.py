"""Reads a gettext catalogue, leaving out each entry that could not be shown safely."""

import gettext
import io
import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from cabinet.language.current import Key, Translation
from cabinet.language.messages import PLACEHOLDER

LARGEST_FILE = 2_000_000
LONGEST_TEXT = 1000
COUNTS_TRIED = range(200)
CONTROL_CHARACTER = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


class Catalogue(NamedTuple):
    translations: dict[Key, Translation]
    problems: list[str]


def read(path: Path) -> Catalogue:
    """A file that does not exist is an empty catalogue."""
    found = Catalogue({}, [])
    if not path.is_file():
        return found
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise ValueError(f"it is larger than {LARGEST_FILE // 1_000_000} MB")
        catalog = read_po(io.StringIO(path.read_text("utf-8")), locale=path.stem, abort_invalid=True)
        rule = _plural_rule(catalog)
    except (OSError, ValueError, PoFileError) as error:
        return Catalogue({}, [f"{path} is not used: {error}."])
    for message in _translated(catalog):
        if problem := problem_with(message, catalog.num_plurals):
            found.problems.append(f"{path}, line {message.lineno}: {forms(message.id)[0]!r} {problem}.")
        else:
            found.translations[key_of(message)] = Translation(forms(message.string), rule)
    return found


read_packaged = cache(read)


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def key_of(message: Message) -> Key:
    return message.context, forms(message.id)[0]


def problem_with(message: Message, plural_forms: int) -> str | None:
    texts, wanted = forms(message.string), set(PLACEHOLDER.findall(" ".join(forms(message.id))))
    if message.pluralizable and (len(texts) != plural_forms or not all(texts)):
        return f"needs {plural_forms} plural forms"
    for text in texts:
        used = set(PLACEHOLDER.findall(text))
        if unknown := used - wanted:
            return f"has no placeholder {{{min(unknown)}}}"
        if re.search("[{}]", PLACEHOLDER.sub("", text)):
            return "has a brace that is not part of a placeholder"
        if missing := wanted - used - ({"count"} if message.pluralizable else set()):
            return f"needs the placeholder {{{min(missing)}}}"
        if len(text) > LONGEST_TEXT or CONTROL_CHARACTER.search(text):
            return f"has a control character or more than {LONGEST_TEXT} letters"
    return None


def _translated(catalog: Catalog) -> Iterator[Message]:
    return (message for message in catalog if message.id and any(forms(message.string)) and not message.fuzzy)


def _plural_rule(catalog: Catalog) -> Callable[[int], int]:
    return gettext.c2py(catalog.plural_expr)
