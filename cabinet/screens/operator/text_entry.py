"""Edits a line of text, by typing or from a keyboard on the screen."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence

from cabinet.contract.intents import InputMode, Intent
from cabinet.gfx.layout import Layout, Rect
from cabinet.language import tr
from cabinet.screens.keyboard import DONE, TextEditor, letter_rows, text_keyboard
from cabinet.screens.operator.page import THEME, OperatorContext, SheetPage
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


def _allowed_part(text: str) -> str:
    return "".join(filter(str.isprintable, text))[:LONGEST]


class TextPage(SheetPage):
    """Done hands the text to `_finish`, and back changes nothing."""

    mode = InputMode.TEXT
    width = 820

    def __init__(self, context: OperatorContext, title: str, text: str) -> None:
        super().__init__(context)
        self.title = title
        self._editor = TextEditor(text, _allowed_part, capitals=text.isupper())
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
        return [
            note(hint._replace(h=hint.h + GAP), self._hint(), THEME.warning if self._refused else THEME.dim),
            *self._field(field),
            *text_keyboard(keyboard, letter_rows(SYMBOLS), capitals=self._editor.capitals),
        ]

    @abstractmethod
    def _hint(self) -> str: ...

    @abstractmethod
    def _finish(self) -> None:
        """Use the text, or set `_refused`."""

    def _field(self, rect: Rect) -> Iterator[Widget]:
        line, tail = rect.inset(INDENT, 0), self._editor.text[-LONGEST_SHOWN:]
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
            value = read_value(self._setting, self._editor.text)
        except ValueError:
            self._refused = True
        else:
            self.context.change(self._setting, value)
            self.context.back()


class Question(TextPage):
    """Asks for a line of text that may not be empty, and hands it to `then`."""

    def __init__(
        self, context: OperatorContext, title: str, hint: str, then: Callable[[str], None], text: str = ""
    ) -> None:
        super().__init__(context, tr(title), text)
        self._hint_text = hint
        self._then = then

    def _hint(self) -> str:
        return tr(self._hint_text)

    def _finish(self) -> None:
        if answer := self._editor.text.strip():
            self.context.back()
            self._then(answer)
        else:
            self._refused = True
