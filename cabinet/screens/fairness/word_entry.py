"""Sets the lucky word, by typing or from a keyboard on the screen."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.gfx.layout import Rect
from cabinet.house.protocols import Receipts
from cabinet.house.seal import WORD_LENGTH, normal_word, word_fault
from cabinet.language import tr
from cabinet.screens.keyboard import CLEAR_ALL, DONE, ERASE, KEY_GAP, TextEditor, letter_rows, text_keyboard
from cabinet.screens.screen import Navigator, Screen
from cabinet.screens.sheet import Sheet
from cabinet.ui.parts import seal_text
from cabinet.ui.theme import Font, Theme, blended, faded
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import CLEAR, LEFT, RIGHT, TOP, Label, Panel, Surroundings, Widget

WIDTH = 820
NOTE_HEIGHT, FIELD_HEIGHT, KEY_HEIGHT = 44, 64, 54
PART_GAP = 18
WORD_SIZE, NOTE_SIZE = 32, 18
COUNT_WIDTH = 60
FIELD_PADDING = 18
BLINK_MS = 530


class WordEntry(Screen):
    """Back keeps the word too, because a player who types with one hand has no other way out."""

    mode = InputMode.TEXT

    def __init__(self, navigator: Navigator, theme: Theme, house: Receipts) -> None:
        super().__init__(navigator, theme)
        self._house = house
        self._editor = TextEditor(house.next_promise.word, _allowed_part)
        self._edited_ms = 0.0

    @property
    def page(self) -> Hashable:
        return self._editor.keystrokes

    def handle(self, intent: Intent) -> None:
        # Space also presses the erase buttons, because a player using only the left hand cannot reach Enter.
        if intent.text == " " and intent.control in (ERASE, CLEAR_ALL):
            intent = replace(intent, verb=Verb.PRESS)
        if intent.verb is Verb.BACK or intent.pressed == DONE:
            if refusal := self._house.set_word(self._editor.text):
                self.navigator.show_banner(refusal.reason)
            self.navigator.close()
        elif self._editor.edit(intent):
            self._edited_ms = self.age_ms

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        rows = letter_rows()
        keyboard_height = (len(rows) + 1) * (KEY_HEIGHT + KEY_GAP) - KEY_GAP
        sheet = Sheet(surroundings.layout, WIDTH, NOTE_HEIGHT + FIELD_HEIGHT + keyboard_height + 2 * PART_GAP)
        note, field, keyboard = sheet.body.rows(NOTE_HEIGHT, FIELD_HEIGHT, None, gap=PART_GAP)
        seal = seal_text(self._house.next_promise)
        bound = tr("{seal} is already fixed.\nYour word draws its outcome anew, at the same odds.", seal=seal)
        content = [
            Label(note, bound, NOTE_SIZE, self.theme.dim, LEFT, down=TOP),
            *self._field(field),
            *text_keyboard(keyboard, rows, capitals=self._editor.capitals),
        ]
        return sheet.around(tr("Lucky word"), self.theme, content)

    def _field(self, rect: Rect) -> Iterator[Widget]:
        theme, word = self.theme, self._editor.text
        line, count = rect.inset(FIELD_PADDING, 0).columns(None, COUNT_WIDTH, gap=KEY_GAP)
        length = text_width(Font.PLEX_MONO_BOLD, word, 1)
        size = min(WORD_SIZE, int(line.w / max(1, length)))
        yield Panel(rect, blended(theme.opaque_panel, "#000000", 0.45), theme.accent)
        yield Label(line, word, size, align=LEFT, font=Font.PLEX_MONO_BOLD)
        caret = Rect(line.x + length * size + 2, rect.centre[1] - WORD_SIZE / 2, 3, WORD_SIZE)
        yield Panel(caret, faded(theme.accent, (self.age_ms - self._edited_ms) // BLINK_MS % 2 == 0), CLEAR, radius=0)
        full = len(word) == WORD_LENGTH
        yield Label(count, f"{len(word)}/{WORD_LENGTH}", NOTE_SIZE, theme.warning if full else theme.dim, RIGHT)


def _allowed_part(text: str) -> str:
    word = ""
    for letter in text:
        if word_fault(longer := normal_word(word + letter)) is None:
            word = longer
    return word
