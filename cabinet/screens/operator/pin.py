"""The keypad that asks for the PIN, and the one that sets it."""

import math
from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence

from cabinet.contract.intents import InputMode, Intent
from cabinet.gfx.layout import Layout, Rect
from cabinet.language import marked, tr
from cabinet.screens.keyboard import ERASE, KEY_GAP, KEY_PREFIX, TextEditor, letter_keys
from cabinet.screens.kiosk.signs.corner import clock_text
from cabinet.screens.operator.confirm import ConfirmPage
from cabinet.screens.operator.page import THEME, OperatorContext, Page, SheetPage
from cabinet.screens.operator.parts import GAP, NOTE_SIZE, stack_height, well
from cabinet.screens.operator.staff import StaffMenu
from cabinet.settings import setting_value
from cabinet.settings.kinds import LONGEST_PIN
from cabinet.settings.schema import PIN, STAFF_PIN, UNREADABLE_PIN
from cabinet.ui.typeface import DIGITS
from cabinet.ui.widgets import CLEAR, Button, Emphasis, Label, Panel, Readout, Widget

KEY_ROWS = ("123", "456", "789")
KEY_HEIGHT, DIGIT_SIZE = 66, 30
PROMPT_HEIGHT, FIELD_HEIGHT = 70, 64
DOT, DOT_PITCH = 16, 30
SHORTEST_NEW_PIN = 4
COIN_KEY = marked("The top row's 5 is the coin slot: use another 5.")
PIN_UNKNOWN = marked("The PIN in the settings file cannot be read. Mend the file, and start the cabinet again.")


def _allowed_part(text: str) -> str:
    return "".join(each for each in text if each in DIGITS)[:LONGEST_PIN]


class Keypad(SheetPage):
    mode = InputMode.DIGITS
    width = 520
    height = PROMPT_HEIGHT + FIELD_HEIGHT + 2 * GAP + stack_height(len(KEY_ROWS) + 1, KEY_HEIGHT)

    def __init__(self, context: OperatorContext) -> None:
        super().__init__(context)
        self._editor = TextEditor("", _allowed_part)
        self._error = ""

    @property
    def page(self) -> Hashable:
        return self._editor.keystrokes

    @property
    @abstractmethod
    def _prompt(self) -> str: ...

    @property
    def _live(self) -> bool:
        return True

    @abstractmethod
    def _submit(self, digits: str) -> None: ...

    def handle(self, intent: Intent) -> None:
        if not self._live:
            return
        if intent.pressed == "ok":
            digits, self._editor.text = self._editor.text, ""
            self._submit(digits)
        elif self._editor.edit(intent) and self._editor.text:
            self._error = ""

    def content(self, body: Rect, layout: Layout) -> Sequence[Widget]:
        prompt, field, *rows, last = body.rows(PROMPT_HEIGHT, FIELD_HEIGHT, *[None] * (len(KEY_ROWS) + 1), gap=GAP)
        erase, zero, ok = last.columns(None, None, None, gap=KEY_GAP)
        words = self._prompt if self.context.settings.kiosk.free_play else f"{self._prompt}\n{tr(COIN_KEY)}"
        return [
            Label(prompt, self._error or words, NOTE_SIZE, THEME.warning if self._error else THEME.ink, wrap=True),
            *self._field(field),
            *letter_keys(rows, KEY_ROWS, size=DIGIT_SIZE),
            Button(ERASE, erase, tr("Erase")),
            Button(f"{KEY_PREFIX}0", zero, "0", size=DIGIT_SIZE, emphasis=Emphasis.QUIET),
            Button("ok", ok, tr("OK"), emphasis=Emphasis.LOUD, primary=True, armed=self._live),
        ]

    def _field(self, rect: Rect) -> Iterator[Widget]:
        """The PIN is drawn as dots rather than text, because any label may be read aloud."""
        yield well(rect, THEME.warning if self._error else THEME.accent)
        count = len(self._editor.text)
        yield Readout(tr("Digits entered"), str(count))
        for cell in rect.place(count * DOT_PITCH, DOT).columns(*[None] * count):
            yield Panel(cell.place(DOT, DOT), THEME.ink, CLEAR, radius=DOT / 2)


class AskPin(Keypad):
    title = marked("Operator")

    def __init__(self, context: OperatorContext, protected_page: Callable[[OperatorContext], Page]) -> None:
        super().__init__(context)
        self._protected_page = protected_page
        self._lock = context.services.pin_lock
        self.update(0)

    @property
    def _prompt(self) -> str:
        if self.context.settings.kiosk.staff_pin:
            return tr("This part is for staff. Enter your PIN.")
        return tr("This part is for the operator. Enter the PIN.")

    @property
    def _live(self) -> bool:
        return not self._error

    def update(self, ms: float) -> None:
        seconds = math.ceil(self._lock.wait_ms / 1000)
        self._error = tr("Wrong PIN. Try again in {time}.", time=clock_text(seconds)) if seconds else ""
        kiosk = self.context.settings.kiosk
        if {kiosk.pin, kiosk.staff_pin} <= {UNREADABLE_PIN, ""}:
            self._error = tr(PIN_UNKNOWN)

    def _submit(self, digits: str) -> None:
        """The staff PIN is tried first, so that it never opens the operator's menu."""
        kiosk = self.context.settings.kiosk
        staff = digits == kiosk.staff_pin
        if digits and self._lock.opens(digits, kiosk.staff_pin if staff else kiosk.pin, staff=staff):
            self.context.swap(StaffMenu(self.context) if staff else self._protected_page(self.context))
        self.update(0)


class NewPin(Keypad):
    title = marked("New PIN")
    _setting, _other_setting = PIN, STAFF_PIN
    _removal = marked("Anyone who can reach F2 can then open this menu and quit. A touch will no longer open it.")

    def __init__(self, context: OperatorContext) -> None:
        super().__init__(context)
        self._first: str | None = None

    @property
    def _prompt(self) -> str:
        if self._first is not None:
            return tr("Enter it again.")
        if setting_value(self.context.settings, self._setting):
            return tr(
                "Choose {least} to {most} digits, or none to remove the PIN.", least=SHORTEST_NEW_PIN, most=LONGEST_PIN
            )
        return tr("Choose {least} to {most} digits.", least=SHORTEST_NEW_PIN, most=LONGEST_PIN)

    def _submit(self, digits: str) -> None:
        first, self._first, self._error = self._first, None, ""
        if digits == first:
            self._set(digits)
            self.context.back()
        elif first is not None:
            self._error = tr("Those two were not the same. Start again.")
        elif not digits and self._setting == PIN and self.context.settings.kiosk.staff_pin:
            self._error = tr("There is a staff PIN, so this menu needs one too.")
        elif not digits and setting_value(self.context.settings, self._setting):
            answers = {marked("Remove"): lambda: self._set("")}
            self.context.swap(ConfirmPage(self.context, marked("Remove the PIN?"), self._removal, answers))
        elif len(digits) < SHORTEST_NEW_PIN:
            self._error = tr("Use at least {least} digits.", least=SHORTEST_NEW_PIN)
        elif digits == setting_value(self.context.settings, self._other_setting):
            self._error = tr("The operator's PIN and the staff PIN must differ.")
        else:
            self._first = digits

    def _set(self, digits: str) -> None:
        self.navigator.show_banner(tr("The PIN is set.") if digits else tr("That PIN is removed."))
        self.context.change(self._setting, digits)


class NewStaffPin(NewPin):
    title = marked("New staff PIN")
    _setting, _other_setting = STAFF_PIN, PIN
    _removal = marked("Volunteers can then no longer open the staff menu.")
