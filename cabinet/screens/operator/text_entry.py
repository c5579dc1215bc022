"""Edits a line of text, by typing or from a keyboard on the screen."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from cabinet.contract.intents import InputMode, Intent
from cabinet.gfx.layout import Layout, Rect
from cabinet.language import tr
from cabinet.screens.keyboard import DONE, TextEditor, letter_rows, text_keyboard
from cabinet.screens.operator.page import THEME, OperatorContext, SheetPage
from cabinet.screens.operator.parts import GAP, INDENT, note, stack_height, well
from cabinet.ui.theme import Font
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import CLEAR, LEFT, Label, Panel, Widget

SYMBOLS = ",:/_&?@#+%"
NOTE_HEIGHT, FIELD_HEIGHT, KEY_HEIGHT = 26, 60, 52
TEXT_SIZE = 28
CARET_WIDTH = 3
LONGEST, LONGEST_SHOWN = 1000, 60


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("The answer is blank.")
    return text.strip()


@dataclass(frozen=True)
class Question:
    title: str
    hint: str
    then: Callable[[Any], None]
    text: str = ""
    """What the field holds at first."""
    read: Callable[[str], object] = _not_blank
    """Turns the text into the answer that `then` is given, or raises ValueError."""
    refusal: str = ""
    """If it is given, it replaces the hint once an answer has been refused."""


def _allowed_part(text: str) -> str:
    return "".join(filter(str.isprintable, text))[:LONGEST]


class TextPage(SheetPage):
    """Done answers the question, and back changes nothing."""

    mode = InputMode.TEXT
    width = 820

    def __init__(self, context: OperatorContext, question: Question) -> None:
        super().__init__(context)
        self.title = question.title
        self._question = question
        self._editor = TextEditor(question.text, _allowed_part, capitals=question.text.isupper())
        self._refused = False

    @property
    def page(self) -> Hashable:
        return self._editor.keystrokes

    def handle(self, intent: Intent) -> None:
        if intent.pressed == DONE:
            self._finish()
        elif self._editor.edit(intent):
            self._refused = False

    def height_for(self, layout: Layout) -> float:
        return NOTE_HEIGHT + FIELD_HEIGHT + 2 * GAP + stack_height(len(letter_rows(SYMBOLS)) + 1, KEY_HEIGHT)

    def content(self, body: Rect, layout: Layout) -> Sequence[Widget]:
        hint, field, keyboard = body.rows(NOTE_HEIGHT, FIELD_HEIGHT, None, gap=GAP)
        words = (self._refused and self._question.refusal) or self._question.hint
        return [
            note(hint._replace(h=hint.h + GAP), tr(words), THEME.warning if self._refused else THEME.dim),
            *self._field(field),
            *text_keyboard(keyboard, letter_rows(SYMBOLS), capitals=self._editor.capitals),
        ]

    def _finish(self) -> None:
        try:
            answer = self._question.read(self._editor.text)
        except ValueError:
            self._refused = True
        else:
            self.context.back()
            self._question.then(answer)

    def _field(self, rect: Rect) -> Iterator[Widget]:
        line, tail = rect.inset(INDENT, 0), self._editor.text[-LONGEST_SHOWN:]
        while (length := text_width(Font.PLEX_MONO_BOLD, tail, TEXT_SIZE)) > line.w:
            tail = tail[1:]
        yield well(rect, THEME.warning if self._refused else THEME.accent)
        yield Label(line, tail, TEXT_SIZE, align=LEFT, font=Font.PLEX_MONO_BOLD)
        yield Panel(line.place(CARET_WIDTH, TEXT_SIZE, across=0).moved(dx=length + 2), THEME.accent, CLEAR, radius=0)
