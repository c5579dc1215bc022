"""Finds the catalogues of the cabinet, the games and the exhibitor, and makes a language of them."""

import sys
from functools import cache
from pathlib import Path

from cabinet.language.current import ENGLISH, FOLDER, Key, Language, Translation
from cabinet.language.messages import marked

TRANSLATED = ("fr", "es", "de")
PSEUDO, PSEUDO_LOCALE = "en_XA", "bg"
"""The pseudo-language borrows Bulgarian numbers and dates, which look nothing like English ones."""
UNTRANSLATED = marked(
    "Nothing is translated into {code}, so it is shown in English. Put {code}.po beside the settings."
)

packages = ["cabinet"]
"""The cabinet, and each game that has been found."""


def add_package(name: str) -> None:
    if name not in packages:
        packages.append(name)


@cache
def catalogue_folders(package: str) -> tuple[Path, ...]:
    """Every `locale` folder in a package that has been imported."""
    roots = getattr(sys.modules.get(package), "__path__", ())
    return tuple(sorted(folder for root in roots for folder in Path(root).rglob(FOLDER)))


def packaged_folders() -> list[Path]:
    """The cabinet's folders come last, so that no game can change its wording."""
    return [folder for package in reversed(packages) for folder in catalogue_folders(package)]


def load_language(code: str, own_folder: Path | None = None) -> Language:
    """Loads a language such as 'fr' or 'pt_BR', with the catalogues of the games that have been found so far.

    A catalogue in `own_folder` overrides the others. Text that no catalogue has stays in English.
    """
    from cabinet.language import catalogues, extraction, pseudo

    names = [f"{name}.po" for name in dict.fromkeys((code.partition("_")[0], code))]
    folders = packaged_folders()
    if code == PSEUDO:
        return _with_locale(code, pseudo.translations(extraction.all_messages(folders)), ())
    read = [catalogues.read_packaged(folder / name) for name in names for folder in folders]
    read += [catalogues.read(own_folder / name) for name in names if own_folder]
    translations: dict[Key, Translation] = {}
    for catalogue in read:
        translations |= catalogue.translations
    problems = tuple(problem for catalogue in read for problem in catalogue.problems)
    if not translations and not problems and code.partition("_")[0] != ENGLISH.code:
        problems = (marked(UNTRANSLATED, code=code),)
    return _with_locale(code, translations, problems)


def _with_locale(code: str, translations: dict[Key, Translation], problems: tuple[str, ...]) -> Language:
    """A language that Babel does not know gets English numbers and dates."""
    from babel import Locale, UnknownLocaleError
    from babel.numbers import get_decimal_symbol, get_group_symbol

    try:
        locale = Locale.parse({ENGLISH.code: ENGLISH.locale, PSEUDO: PSEUDO_LOCALE}.get(code, code))
    except (UnknownLocaleError, ValueError):
        return Language(code, code, translations=translations, problems=problems)
    name, percent = locale.get_language_name() or code, locale.percent_formats[None]
    return Language(
        code=code,
        name=name[0].upper() + name[1:],
        locale=str(locale),
        decimal_mark=get_decimal_symbol(locale),
        group_mark=get_group_symbol(locale),
        percent=f"{percent.prefix[0]}{{}}{percent.suffix[0]}",
        translations=translations,
        problems=problems,
    )
