"""Finds the marked text in source code, and brings catalogues up to date with it."""

import ast
import io
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from cabinet.language.catalogues import forms, key_of, plural_forms, read
from cabinet.language.current import FOLDER, Key, Language

FORMS_BY_MARKER = {"tr": 1, "marked": 1, "tr_plural": 2}
TEMPLATE_COMMENT = """\
# Write your own words between the quotes after msgstr. An entry that you leave empty or delete keeps its usual wording.
# Keep each {placeholder} as it is. `fairground doctor` names any entry that cannot be used."""
NOTE = "# Translators:"
TEMPLATE_SUFFIX = ".jinja"


class Source(NamedTuple):
    """One marked message."""

    context: str | None
    english: tuple[str, ...]
    note: str
    """The comment on the line above it, if that begins with `NOTE`."""

    @property
    def key(self) -> Key:
        return self.context, self.english[0]


@cache
def messages_for(folder: Path) -> dict[Key, Source]:
    """The messages of the package that holds this `locale` folder, without sub-packages that have their own."""
    return {source.key: source for path in _modules(folder.parent) for source in _marked_in(path)}


def all_messages(folders: list[Path]) -> dict[Key, Source]:
    return {key: source for folder in folders for key, source in messages_for(folder).items()}


def update(folder: Path, code: str, known: dict[Key, tuple[str, ...]]) -> int:
    """Rewrites one catalogue to match the source, and returns how many of its messages are untranslated.

    A new message takes its translation from `known`. Entries are sorted and hold no line numbers, so that a catalogue
    changes only when its text does.
    """
    path = folder / f"{code}.po"
    old = read_po(io.StringIO(path.read_text("utf-8"))) if path.exists() else Catalog(code, header_comment="")
    known = known | {key_of(message): forms(message.string) for message in old if any(forms(message.string))}
    new, untranslated = _empty(code), 0
    for source in sorted(messages_for(folder).values(), key=lambda source: (source.english, source.context or "")):
        texts = known.get(source.key, ())
        untranslated += not texts or not all(texts)
        _add(new, source, texts)
    path.write_text(_written(new, old.header_comment), "utf-8")
    return untranslated


def template(folders: list[Path], language: Language) -> str:
    """An empty catalogue of every message, each under a note of the language's present wording."""
    catalog = _empty(language.code)
    for key, source in all_messages(folders).items():
        present = f"Now: {' / '.join(found.forms)}" if (found := language.translations.get(key)) else ""
        _add(catalog, source._replace(note=" ".join(f"{source.note} {present}".split())), ())
    return _written(catalog, TEMPLATE_COMMENT)


def translations_in(folders: list[Path], code: str) -> dict[Key, tuple[str, ...]]:
    catalogues = (read(folder / f"{code}.po") for folder in folders)
    return {key: translation.forms for each in catalogues for key, translation in each.translations.items()}


def _empty(code: str) -> Catalog:
    catalog = Catalog(code)
    catalog.mime_headers = [("Plural-Forms", plural_forms(code))]
    return catalog


def _add(catalog: Catalog, source: Source, texts: tuple[str, ...]) -> None:
    notes = [source.note] if source.note else []
    if len(source.english) > 1:
        empty = ("",) * catalog.num_plurals
        message = catalog.add(source.english, texts or empty, context=source.context, auto_comments=notes)
    else:
        message = catalog.add(source.english[0], texts[0] if texts else "", context=source.context, auto_comments=notes)
    message.flags.clear()


def _written(catalog: Catalog, comment: str) -> str:
    """Babel's own header holds the time of writing, so a shorter one takes its place."""
    body = io.BytesIO()
    write_po(body, catalog, width=0, omit_header=True)
    fields = {
        "Language": catalog.locale_identifier,
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": catalog.plural_forms,
    }
    header = [comment, 'msgid ""', 'msgstr ""', *(f'"{name}: {value}\\n"' for name, value in fields.items())]
    return "\n".join([*header, "", body.getvalue().decode()]).strip() + "\n"


def _modules(package: Path) -> Iterator[Path]:
    for path in sorted(package.iterdir()):
        if path.suffix in (".py", TEMPLATE_SUFFIX):
            yield path
        elif path.is_dir() and not (path / FOLDER).is_dir():
            yield from _modules(path)


def _marked_in(path: Path) -> Iterator[Source]:
    code = path.read_text("utf-8")
    if path.suffix == TEMPLATE_SUFFIX:
        yield from _marked_in_template(code)
        return
    if "cabinet.language" not in code:
        return
    lines = code.splitlines()
    for call in ast.walk(ast.parse(code, path)):
        if isinstance(call, ast.Call) and (count := FORMS_BY_MARKER.get(getattr(call.func, "id", ""))):
            if any(map(_hides_a_literal, call.args[:count])):
                raise ValueError(f"{path}, line {call.lineno}: mark each whole literal, with no f-string or `if`.")
            english = tuple(text for argument in call.args[:count] if (text := _literal(argument)))
            context = next((_literal(keyword.value) for keyword in call.keywords if keyword.arg == "context"), None)
            if len(english) == count:
                yield Source(context, english, lines[call.lineno - 2].partition(NOTE)[2].strip())


def _hides_a_literal(node: ast.expr) -> bool:
    if isinstance(node, ast.IfExp):
        return bool(_literal(node.body) or _literal(node.orelse))
    return isinstance(node, ast.JoinedStr)


def _marked_in_template(code: str) -> Iterator[Source]:
    from jinja2 import Environment, nodes

    for call in Environment().parse(code).find_all(nodes.Call):
        if count := FORMS_BY_MARKER.get(getattr(call.node, "name", "")):
            english = tuple(text.value for text in call.args[:count] if isinstance(text, nodes.Const))
            context = next((keyword.value.as_const() for keyword in call.kwargs if keyword.key == "context"), None)
            if len(english) == count:
                yield Source(context, english, "")


def _literal(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None
