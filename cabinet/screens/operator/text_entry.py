"""Edits a line of text, by typing or from a keyboard on the screen."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator, Sequence

from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.gfx.layout import Layout, Rect
from cabinet.language import tr
from cabinet.screens.keyboard import capital, letter_of, letter_rows, text_keyboard
from cabinet.screens.operator.page import THEME, OperatorContext, Page
from cabinet.screens.operator.parts import GAP, INDENT, note, stack_height, well
from cabinet.settings import Settings, setting_value
from cabinet.settings.schema import KINDS, read_value
from cabinet.ui.theme import Font
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import CLEAR, LEFT, Label, Panel, Widget

SYMBOLS = ",:/_&?@#+%"
NOTE_HEIGHT, FIELD_HEIGHT, KEY_HEIGHT = 26, 60, 52
TEXT_SIZE = 28
CARET_WIDTH = 3
LONGEST, LONGEST_SHOWN = 1000, 60


def setting_text(settings: Settings, name: str) -> str:
    value = setting_value(settings, name)
    return " ".join(value) if isinstance(value, tuple) else str(value)


class TextPage(Page):
    """Done hands the text to `_finish`, and back changes nothing."""

    mode = InputMode.TEXT
    width = 820

    def __init__(self, context: OperatorContext, title: str, text: str) -> None:
        super().__init__(context)
        self.title = title
        self._text = text
        self._capitals = self._text.isupper()
        self._typed = 0
        self._refused = False

    @property
    def state(self) -> Hashable:
        """Typing takes the focus back to Done, so that Enter then finishes."""
        return self._typed

    def handle(self, intent: Intent) -> None:
        if intent.pressed == "done":
            self._finish()
        elif intent.pressed == "capitals":
            self._capitals = not self._capitals
        elif intent.verb is Verb.TYPE:
            self._typed += 1
            self._write(self._text + intent.text)
        elif intent.verb is Verb.ERASE or intent.pressed in ("erase", "clear"):
            self._write("" if intent.pressed == "clear" else self._text[:-1])
        elif letter := letter_of(intent.pressed):
            self._write(self._text + (capital(letter) if self._capitals else letter))

    def height(self, layout: Layout) -> float:
        return NOTE_HEIGHT + FIELD_HEIGHT + 2 * GAP + stack_height(len(letter_rows(SYMBOLS)) + 1, KEY_HEIGHT)

    def content(self, body: Rect, layout: Layout) -> Sequence[Widget]:
        hint, field, keyboard = body.rows(NOTE_HEIGHT, FIELD_HEIGHT, None, gap=GAP)
        return [
            note(hint._replace(h=hint.h + GAP), self._hint(), THEME.warning if self._refused else THEME.dim),
            *self._field(field),
            *text_keyboard(keyboard, letter_rows(SYMBOLS), capitals=self._capitals),
        ]

    def _write(self, text: str) -> None:
        self._text, self._refused = "".join(filter(str.isprintable, text))[:LONGEST], False

    @abstractmethod
    def _hint(self) -> str: ...

    @abstractmethod
    def _finish(self) -> None:
        """Use the text, or set `_refused`."""

    def _field(self, rect: Rect) -> Iterator[Widget]:
        line, tail = rect.inset(INDENT, 0), self._text[-LONGEST_SHOWN:]
        while (length := text_width(Font.PLEX_MONO_BOLD, tail, TEXT_SIZE)) > line.w:
            tail = tail[1:]
        yield well(rect, THEME.warning if self._refused else THEME.accent)
        yield Label(line, tail, TEXT_SIZE, align=LEFT, font=Font.PLEX_MONO_BOLD)
        yield Panel(line.place(CARET_WIDTH, TEXT_SIZE, across=0).moved(dx=length + 2), THEME.accent, CLEAR, radius=0)


class TextEntry(TextPage):
    """Edits a setting."""

    def __init__(self, context: OperatorContext, setting: str, title: str) -> None:
        super().__init__(context, title, setting_text(context.settings, setting))
        self._setting = setting

    def _hint(self) -> str:
        allowed = tr(KINDS[self._setting].allowed)
        return (
            tr("Not saved. Use {allowed}.", allowed=allowed) if self._refused else tr("Use {allowed}.", allowed=allowed)
        )

    def _finish(self) -> None:
        try:
            value = read_value(self._setting, self._text)
        except ValueError:
            self._refused = True
        else:
            self.context.change(self._setting, value)
            self.context.back()
