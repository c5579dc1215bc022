"""The overlay that stops the game while a linked cabinet's hall is not answering."""

import math
from collections.abc import Callable, Sequence

from cabinet.contract.intents import Intent
from cabinet.language import tr, tr_plural
from cabinet.screens.screen import Navigator, Screen
from cabinet.screens.sheet import PADDING, TITLE_SIZE, backing, text_height
from cabinet.screens.status import BULB_RING, chasing_bulbs
from cabinet.ui.theme import Theme
from cabinet.ui.widgets import TOP, Group, Label, Readout, Surroundings, Widget

WIDTH = 560
TEXT_SIZE, COUNTDOWN_SIZE = 21, 18
BULBS_HEIGHT = 2 * BULB_RING + 24
TITLE_HEIGHT, COUNTDOWN_HEIGHT = 46, 50
GAP = 12


class Reconnecting(Screen):
    """It has no buttons, so that a player who is still pressing keys cannot give up by accident."""

    fades = False

    def __init__(self, navigator: Navigator, theme: Theme, seconds_left: Callable[[], float]) -> None:
        super().__init__(navigator, theme)
        self._seconds_left = seconds_left

    def accepts(self, intent: Intent, *, seated: bool) -> bool:
        return False

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        theme, safe = self.theme, surroundings.layout.safe
        words = tr("The hall is not answering. The game's clock is stopped, and you will carry on where you were.")
        width = min(WIDTH, safe.w)
        heights = (
            BULBS_HEIGHT,
            TITLE_HEIGHT,
            text_height(theme, words, TEXT_SIZE, width - 2 * PADDING),
            COUNTDOWN_HEIGHT,
        )
        rect = safe.place(width, sum(heights) + GAP * (len(heights) - 1) + 2 * PADDING)
        bulbs, title, text, below = rect.inset(PADDING).rows(*heights, gap=GAP)
        countdown = tr_plural(
            "In {count} second the cabinet goes on without it.",
            "In {count} seconds the cabinet goes on without it.",
            math.ceil(self._seconds_left()),
        )
        parts = (
            *backing(rect, theme),
            *chasing_bulbs(bulbs.centre, theme, -self._seconds_left()),
            Label(title, tr("Reconnecting"), TITLE_SIZE, bold=True),
            Label(text, words, TEXT_SIZE, down=TOP, wrap=True),
            # As a readout, the countdown is not spoken again every second.
            Group(
                (Label(below, countdown, COUNTDOWN_SIZE, theme.dim, wrap=True), Readout(tr("Time left"), countdown)),
                spoken="",
            ),
        )
        return [Group(parts, id="reconnecting")]
