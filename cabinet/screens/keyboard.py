"""Keys on the screen, so that a stick, a pad or a finger can write."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from cabinet.contract.intents import Intent, Verb
from cabinet.gfx.layout import Rect
from cabinet.language import marked, tr
from cabinet.ui.widgets import Button, Emphasis

KEY_PREFIX = "key "
ERASE, CLEAR_ALL, CAPITALS, DONE = "erase", "clear", "capitals", "done"
KEY_GAP = 12
ACTION_SIZE = 20
# Translators: the on-screen keyboard's rows of letters, with a space between rows. Add a row for your accents.
LETTER_ROWS = marked("qwertyuiop asdfghjkl' zxcvbnm-.!", context="keyboard")
MOST_ROWS, LONGEST_ROW = 4, 13


class TextEditor:
    """A line of text that is edited by typing, or with keys on the screen."""

    def __init__(self, text: str, allowed_part: Callable[[str], str], *, capitals: bool = False) -> None:
        self.text = text
        self.capitals = capitals
        self.keystrokes = 0
        """A screen makes this its page, so that typing takes the focus back to Done and Enter then finishes."""
        self._allowed_part = allowed_part

    def edit(self, intent: Intent) -> bool:
        """Return whether the intent wrote or erased."""
        if intent.pressed == CAPITALS:
            self.capitals = not self.capitals
        if intent.verb is Verb.TYPE:
            self.keystrokes += 1
            text = self.text + intent.text
        elif intent.verb is Verb.ERASE or intent.pressed == ERASE:
            text = self.text[:-1]
        elif intent.pressed == CLEAR_ALL:
            text = ""
        elif letter := letter_of(intent.pressed):
            text = self.text + (capital(letter) if self.capitals else letter)
        else:
            return False
        self.text = self._allowed_part(text)
        return True


def letter_rows(*more: str) -> tuple[str, ...]:
    """The digits, the current language's letters and `more` rows. A key that is repeated appears only once."""
    rows = ["1234567890"]
    for row in (*tr(LETTER_ROWS).split()[:MOST_ROWS], *more):
        rows.append("".join(letter for letter in dict.fromkeys(row) if letter not in "".join(rows))[:LONGEST_ROW])
    return tuple(filter(None, rows))


def capital(letter: str) -> str:
    """'ß' stays as it is, because its capital is two letters."""
    return letter.upper() if len(letter.upper()) == 1 else letter


def letter_keys(
    rows: Sequence[Rect], letters: Sequence[str], *, capitals: bool = False, size: float = 24
) -> list[Button]:
    """Each string of `letters` fills one of the rows. A key's id is KEY_PREFIX and its letter."""
    return [
        Button(KEY_PREFIX + letter, cell, capital(letter) if capitals else letter, size=size, emphasis=Emphasis.QUIET)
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
        Button(CAPITALS, shift, tr("Capitals"), size=ACTION_SIZE, selected=capitals),
        Button(f"{KEY_PREFIX} ", space, tr("Space", context="key"), size=ACTION_SIZE),
        Button(ERASE, erase, tr("Erase"), size=ACTION_SIZE),
        Button(CLEAR_ALL, clear, tr("Clear"), size=ACTION_SIZE),
        Button(DONE, done, tr("Done"), emphasis=Emphasis.LOUD, primary=True),
    )


def letter_of(control: str) -> str:
    """What a control writes, or '' if it is not one of these keys."""
    return control.removeprefix(KEY_PREFIX) if control.startswith(KEY_PREFIX) else ""
