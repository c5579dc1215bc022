"""Reads a gettext catalogue, leaving out each entry that could not be shown safely."""

import gettext
import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from cabinet.language.current import Key, Translation
from cabinet.language.decoding import decode
from cabinet.language.messages import PLACEHOLDER, marked, tr

LARGEST_FILE = 1_000_000
LONGEST_TEXT, LONGEST_ECHO = 1000, 60
MOST_PLURAL_FORMS, COUNTS_TRIED = 6, range(200)
CONTROL_CHARACTER = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
WELL_FORMED_LINE = re.compile(r'|#.*|((msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])\s+)?".*"')
TWO_FORMS = {"fr": "n > 1", "es": "n != 1"}
"""Babel would add a third plural form for whole millions, which no message needs."""
MALFORMED = marked('{path}, line {line}: write msgid or msgstr, and then text in straight "quotes".')
BAD_ENTRY = marked("{path}, line {line}: the entry for {text} {fault}.")


class Catalogue(NamedTuple):
    translations: dict[Key, Translation]
    problems: list[str]


def read(path: Path) -> Catalogue:
    """A file that does not exist is an empty catalogue."""
    found = Catalogue({}, [])
    try:
        if not path.is_file():
            return found
        if path.stat().st_size > LARGEST_FILE:
            return _unused(path, marked("it is larger than {most} MB", most=LARGEST_FILE // 1_000_000))
        lines = _lines_of(path)
        for number in _blank_out_malformed_entries(lines):
            found.problems.append(marked(MALFORMED, path=path, line=number))
        # A header of the file's own overrides this one. It takes two lines.
        header = f'msgid ""\nmsgstr "Plural-Forms: {plural_forms(path.stem)}\\n"'
        catalog = read_po(io.StringIO("\n".join([header, *lines])), abort_invalid=True)
        rule = _plural_rule(catalog)
    except (OSError, ValueError, ArithmeticError, PoFileError) as error:
        return _unused(path, str(error))
    for message in catalog:
        if not message.id or message.fuzzy or not any(forms(message.string)):
            continue
        if problem := _problem_with(message, catalog.num_plurals):
            english, line = repr(forms(message.id)[0][:LONGEST_ECHO]), (message.lineno or 0) - 2
            found.problems.append(marked(BAD_ENTRY, path=path, line=line, text=english, fault=partial(tr, problem)))
        else:
            found.translations[key_of(message)] = Translation(forms(message.string), rule)
    return found


read_packaged = cache(read)


def plural_forms(code: str) -> str:
    """The language's usual Plural-Forms header."""
    rule = TWO_FORMS.get(code.partition("_")[0])
    return f"nplurals=2; plural=({rule});" if rule else Catalog(code).plural_forms


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def key_of(message: Message) -> Key:
    return message.context, forms(message.id)[0]


def _unused(path: Path, cause: str) -> Catalogue:
    return Catalogue({}, [marked("{path} is not used: {cause}.", path=path, cause=partial(tr, cause))])


def _lines_of(path: Path) -> list[str]:
    text = unicodedata.normalize("NFC", decode(path.read_bytes())[0])
    return [line.strip() for line in text.split("\n")]


def _blank_out_malformed_entries(lines: list[str]) -> Iterator[int]:
    """Yields the number of each bad line. Babel would refuse the whole file for one, or drop a letter in silence."""
    entries: list[list[int]] = [[]]
    translated = False
    for index, line in enumerate(lines):
        if translated and line.startswith(("#", "msgid", "msgctxt")):
            entries.append([])
            translated = False
        translated |= line.startswith("msgstr") or not WELL_FORMED_LINE.fullmatch(line)
        entries[-1].append(index)
    for entry in entries:
        if bad := [index for index in entry if not WELL_FORMED_LINE.fullmatch(lines[index])]:
            yield bad[0] + 1
            lines[entry[0] : entry[-1] + 1] = [""] * len(entry)


def _problem_with(message: Message, form_count: int) -> str | None:
    texts, wanted = forms(message.string), PLACEHOLDER.findall(" ".join(forms(message.id)))
    if message.pluralizable and (len(texts) != form_count or not all(texts)):
        return marked("needs {number} plural forms", number=form_count)
    for text in texts:
        used = PLACEHOLDER.findall(text)
        if unknown := set(used) - set(wanted):
            return marked("cannot use the placeholder {name}", name=f"{{{min(unknown)[:LONGEST_ECHO]}}}")
        if re.search("[{}]", PLACEHOLDER.sub("", text)) or used.count("") > wanted.count(""):
            return marked("has a brace that is not one of its placeholders")
        if missing := set(wanted) - set(used) - ({"count"} if message.pluralizable else set()):
            return marked("needs the placeholder {name}", name=f"{{{min(missing)}}}")
        if not text.strip() or len(text) > LONGEST_TEXT or CONTROL_CHARACTER.search(text):
            return marked("needs 1 to {most} letters, with no control characters", most=LONGEST_TEXT)
    return None


def _plural_rule(catalog: Catalog) -> Callable[[int], int]:
    rule = gettext.c2py(catalog.plural_expr)
    if not all(0 <= rule(count) < catalog.num_plurals <= MOST_PLURAL_FORMS for count in COUNTS_TRIED):
        raise ValueError(marked("its Plural-Forms header picks a form that does not exist"))
    return rule
