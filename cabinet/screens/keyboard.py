"""Keys on the screen, so that a stick, a pad or a finger can write."""

from collections.abc import Sequence

from cabinet.gfx.layout import Rect
from cabinet.ui.widgets import Button, Emphasis

KEY_PREFIX = "key "
KEY_GAP = 12


def letter_keys(
    rows: Sequence[Rect], letters: Sequence[str], *, capitals: bool = False, size: float = 24
) -> list[Button]:
    """Each string of `letters` fills one of the rows. A key's id is KEY_PREFIX and its letter."""
    return [
        Button(KEY_PREFIX + letter, place, letter.upper() if capitals else letter, size=size, emphasis=Emphasis.QUIET)
        for row, line in zip(rows, letters, strict=True)
        for place, letter in zip(row.columns(*[None] * len(line), gap=KEY_GAP), line, strict=True)
    ]


def letter_of(control: str) -> str:
    """What a control writes, or '' if it is not one of these keys."""
    return control.removeprefix(KEY_PREFIX) if control.startswith(KEY_PREFIX) else ""
