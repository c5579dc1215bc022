"""Keys on the screen, so that a stick, a pad or a finger can write."""

from collections.abc import Sequence
from functools import lru_cache

from cabinet.gfx.layout import Rect
from cabinet.ui.widgets import Button, Emphasis

KEY_PREFIX = "key "
KEY_GAP = 12
ACTION_SIZE = 20


def letter_keys(
    rows: Sequence[Rect], letters: Sequence[str], *, capitals: bool = False, size: float = 24
) -> list[Button]:
    """Each string of `letters` fills one of the rows. A key's id is KEY_PREFIX and its letter."""
    return [
        Button(KEY_PREFIX + letter, cell, letter.upper() if capitals else letter, size=size, emphasis=Emphasis.QUIET)
        for row, line in zip(rows, letters, strict=True)
        for cell, letter in zip(row.columns(*[None] * len(line), gap=KEY_GAP), line, strict=True)
    ]


@lru_cache(maxsize=4)
def text_keyboard(rect: Rect, letters: tuple[str, ...], *, capitals: bool) -> tuple[Button, ...]:
    """Return rows of `letters` above a row of editing keys and Done."""
    *rows, last = rect.rows(*[None] * (len(letters) + 1), gap=KEY_GAP)
    shift, space, erase, clear, done = last.columns(*[None] * 5, gap=KEY_GAP)
    return (
        *letter_keys(rows, letters, capitals=capitals),
        Button("capitals", shift, "Capitals", size=ACTION_SIZE, selected=capitals),
        Button(f"{KEY_PREFIX} ", space, "Space", size=ACTION_SIZE),
        Button("erase", erase, "Erase", size=ACTION_SIZE),
        Button("clear", clear, "Clear", size=ACTION_SIZE),
        Button("done", done, "Done", emphasis=Emphasis.LOUD, primary=True),
    )


def letter_of(control: str) -> str:
    """What a control writes, or '' if it is not one of these keys."""
    return control.removeprefix(KEY_PREFIX) if control.startswith(KEY_PREFIX) else ""
