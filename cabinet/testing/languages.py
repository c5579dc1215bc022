"""Finds faults in catalogues, and text on screen that was never marked for translation."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from cabinet.app.cabinet import Cabinet
from cabinet.input.keys import KEY_NAMES, Keys
from cabinet.language import catalogues, extraction
from cabinet.ui.widgets import Button, Counter, Group, Label, Readout, Widget, walk

ENGLISH_WORD = re.compile(r"(?<!\w)(?:[A-Za-z]{2,}|\d+\.\d+)(?!\w)")
SAME_IN_EVERY_LANGUAGE = re.compile(r"\S+://\S+|\b[0-9a-f]{4,}\b|\b[0-9A-F]{4,}\b")
"""This matches addresses, and the hexadecimal digits of seals."""


def catalogue_faults(folder: Path, code: str) -> list[str]:
    """Describes each entry of one catalogue that is broken, missing or no longer in the source."""
    translations, problems = catalogues.read(folder / f"{code}.po")
    marked = extraction.messages_for(folder)
    return [
        *problems,
        *(f"{folder / code}.po lacks {key[1]!r}" for key in marked if key not in translations),
        *(f"{folder / code}.po has no use for {key[1]!r}" for key in translations if key not in marked),
    ]


def unmarked_text(cabinet: Cabinet, allowed: Iterable[str] = ()) -> list[str]:
    """With the pseudo-language in use, returns the text that is shown or spoken and still holds English.

    `allowed` is text that is rightly the same in every language, such as a visitor's initials.
    """
    preferences = cabinet.services.preferences
    proper = preferences.settings.kiosk.title, "Fairground", *(language.name for language in preferences.languages)
    exempt = sorted({*allowed, *proper, *_labels(cabinet.keys)}, key=len)
    names = re.compile("|".join(rf"(?<!\w){re.escape(text)}(?!\w)" for text in reversed(exempt) if text))
    texts = _texts(widget for layer in cabinet.frame().layers for widget in layer.widgets)
    return [text for text in texts if ENGLISH_WORD.search(SAME_IN_EVERY_LANGUAGE.sub("", names.sub("", text)))]


def _labels(keys: Keys) -> Iterator[str]:
    for each in (keys, *(own for _, own in keys.seats)):
        yield from (label for _, label in each.hints if label not in KEY_NAMES)
        yield from (join.key for join in each.joins)


def _texts(widgets: Iterable[Widget]) -> Iterator[str]:
    for widget in walk(widgets):
        if isinstance(widget, Label | Button):
            yield widget.text
        elif isinstance(widget, Counter):
            yield widget.label.text
        elif isinstance(widget, Readout):
            yield from (widget.name, widget.value)
        elif isinstance(widget, Group) and widget.spoken:
            yield widget.spoken
