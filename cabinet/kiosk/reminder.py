"""The warning before an idle visit ends."""

import math
from collections.abc import Callable, Sequence

from cabinet.contract.intents import Intent
from cabinet.screens.screen import Navigator, Screen
from cabinet.screens.sheet import Sheet
from cabinet.ui.theme import Theme, faded
from cabinet.ui.widgets import Arc, Button, Emphasis, Group, Label, Surroundings, Widget

WARNING_MS = 10_000
WIDTH = 560
RING_RADIUS, RING_WIDTH = 78, 14
DIAL_HEIGHT, NOTE_HEIGHT, BUTTON_HEIGHT, GAP = 180, 30, 62, 22
COUNT_SIZE, NOTE_SIZE, BUTTON_SIZE = 84, 22, 28


class Reminder(Screen):
    def __init__(self, navigator: Navigator, theme: Theme, left_ms: Callable[[], float]) -> None:
        super().__init__(navigator, theme)
        self._left_ms = left_ms

    def handle(self, intent: Intent) -> None:
        """Any sign of life closes it, which the visit sees to."""

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        sheet = Sheet(surroundings.layout, WIDTH, DIAL_HEIGHT + NOTE_HEIGHT + BUTTON_HEIGHT + 2 * GAP)
        dial, note, button = sheet.body.rows(DIAL_HEIGHT, NOTE_HEIGHT, BUTTON_HEIGHT, gap=GAP)
        left_ms, color = max(0.0, self._left_ms()), self.theme.warning
        countdown = (
            Arc(dial.centre, RING_RADIUS, RING_WIDTH, faded(color, 0.2)),
            Arc(dial.centre, RING_RADIUS, RING_WIDTH, color, sweep=360 * left_ms / WARNING_MS),
            Label(dial, str(math.ceil(left_ms / 1000)), COUNT_SIZE, bold=True),
        )
        content = (
            Group(countdown, spoken=""),
            Label(note, "Press anything, or your visit ends.", NOTE_SIZE),
            Button("here", button, "I’m here", size=BUTTON_SIZE, emphasis=Emphasis.LOUD, primary=True),
        )
        return sheet.around("Still there?", self.theme, content)
