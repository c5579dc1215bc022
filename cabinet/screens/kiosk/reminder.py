"""The warning before an idle party's visits end."""

import math
from collections.abc import Callable, Sequence

from cabinet.gfx.layout import Rect
from cabinet.language import tr
from cabinet.screens.screen import Navigator, Screen
from cabinet.screens.sheet import Sheet
from cabinet.ui.theme import Theme, faded
from cabinet.ui.widgets import Arc, Button, Emphasis, Group, Label, Surroundings, Widget

WARNING_MS = 10_000
WIDTH = 560
RING_RADIUS, RING_WIDTH = 78, 14
DIAL_HEIGHT, NOTE_HEIGHT, BUTTON_HEIGHT, GAP = 180, 30, 62, 22
NOTE_SIZE, BUTTON_SIZE = 22, 28
COUNT_SHARE = 1.08
"""The size of a countdown's digits, relative to its ring's radius."""


def countdown(rect: Rect, radius: float, width: float, color: str, left_ms: float) -> Group:
    left_ms = max(0.0, left_ms)
    parts = (
        Arc(rect.centre, radius, width, faded(color, 0.2)),
        Arc(rect.centre, radius, width, color, sweep=360 * left_ms / WARNING_MS),
        Label(rect, str(math.ceil(left_ms / 1000)), round(radius * COUNT_SHARE), bold=True),
    )
    return Group(parts, spoken="")


class Reminder(Screen):
    """It handles no intent, because the idle timer closes it at any press."""

    def __init__(self, navigator: Navigator, theme: Theme, left_ms: Callable[[], float]) -> None:
        super().__init__(navigator, theme)
        self._left_ms = left_ms

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        sheet = Sheet(surroundings.layout, WIDTH, DIAL_HEIGHT + NOTE_HEIGHT + BUTTON_HEIGHT + 2 * GAP)
        dial, note, button = sheet.body.rows(DIAL_HEIGHT, NOTE_HEIGHT, BUTTON_HEIGHT, gap=GAP)
        content = (
            countdown(dial, RING_RADIUS, RING_WIDTH, self.theme.warning, self._left_ms()),
            Label(note, tr("Press anything, or your visit ends."), NOTE_SIZE),
            Button("here", button, tr("I’m here"), size=BUTTON_SIZE, emphasis=Emphasis.LOUD, primary=True),
        )
        return sheet.around(tr("Still there?"), self.theme, content)
