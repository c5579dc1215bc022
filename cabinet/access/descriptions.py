"""Works out what the voice says by comparing one outline of the screen with the next."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cabinet.access.outline import Control, Outline, Text, repeats, with_owner
from cabinet.language import tr

FEW_LINES = 3


def on_opening(outline: Outline) -> list[str]:
    """Reads an overlay's text first, but on any other screen starts with the focused control."""
    texts, focus = [text.words for text in outline.texts], _focus(outline)
    if outline.behind:
        return [outline.title, *focus, tr("On the screen behind:"), *_by_station(outline.behind)]
    if outline.modal:
        return [outline.title, *texts, *focus]
    return [outline.title, *focus, *(words for words in texts if not repeats(words, " ".join([outline.title, *focus])))]


def on_returning(outline: Outline) -> list[str]:
    return [outline.title, *_focus(outline)]


def on_focus(before: Outline, after: Outline) -> list[str]:
    """Names the focused control if the focus moved without the player's input."""
    return _focus(after) if _id(before.focus) != _id(after.focus) else []


def on_pointing(outline: Outline, control: str) -> list[str]:
    return [with_owner(each.words, each.seat) for each in outline.controls if each.id == control]


def on_answer(before: Outline, after: Outline) -> list[str]:
    focus = _focus(after) if _focus(before) != _focus(after) else []
    known = {text.words for text in before.texts}
    texts = [text.words for text in after.texts if text.words not in known]
    if after.modal and len(texts) > max(FEW_LINES, len(after.texts) / 2):
        # Most of the text changed, so this is a new page and is read in full.
        texts = [text.words for text in after.texts]
    texts = [words for words in texts if not repeats(words, " ".join(focus))]
    return [*focus, *texts] if _id(before.focus) != _id(after.focus) or not after.modal else [*texts, *focus]


def _by_station(texts: Sequence[Text]) -> Iterator[str]:
    for seat, (first, *rest) in groupby(texts, lambda text: text.seat):
        yield with_owner(first.words, seat)
        yield from (text.words for text in rest)


def _focus(outline: Outline) -> list[str]:
    control = outline.focus
    if control is None:
        # Attract mode's button takes no focus, since any press starts a visit.
        return [] if any(each.focusable for each in outline.controls) else [each.words for each in outline.controls]
    return [tr("{control}, key {key}", control=control.words, key=control.key) if control.key else control.words]


def _id(control: Control | None) -> str:
    return control.id if control else ""
