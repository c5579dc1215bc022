"""What an exhibitor should know about the show's languages and letters."""

from collections.abc import Iterator
from functools import partial

from cabinet.language import marked, tr
from cabinet.settings.preferences import Preferences
from cabinet.ui.font_files import undrawable

MOST_LETTERS_NAMED = 12


def language_problems(preferences: Preferences) -> Iterator[str]:
    """Names each broken catalogue entry, and each text with letters that no bundled font has."""
    settings = preferences.owner_settings
    texts = {"kiosk.title": settings.kiosk.title, "show.sponsor": settings.show.sponsor}
    for language in preferences.languages:
        yield from language.problems
        texts[marked("The language {code}", code=language.code)] = language.name + language.letters
    for place, text in texts.items():
        if letters := undrawable(text)[:MOST_LETTERS_NAMED]:
            yield marked(
                "{place} has letters that are shown as question marks: {letters}. Use Latin, Greek or Cyrillic.",
                place=partial(tr, place),
                letters=letters,
            )
