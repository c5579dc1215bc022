"""The time left before a table moves on by itself, drawn as a ring, a bar or words in a game's theme."""

import math
from typing import NamedTuple

from cabinet.contract.table import READY_WAIT_MS
from cabinet.contract.view import View
from cabinet.gfx.layout import Rect
from cabinet.language import number_text, tr, tr_plural
from cabinet.ui.parts import meter
from cabinet.ui.theme import Theme, faded
from cabinet.ui.widgets import CENTRE, Arc, Group, Label, Readout

__all__ = ["Countdown", "ready_countdown"]

RING_STROKE = 5
RING_TEXT_SHARE = 0.45
BAR_HEIGHT = 5
BAR_TEXT_MARGIN = 7


class Countdown(NamedTuple):
    event: str
    """What happens at zero, worded so that "in 5" can follow it: "Betting closes"."""
    left_ms: float
    whole_ms: float
    warning_ms: float = 3000
    """With this much time left or less, the countdown takes the theme's warning colour."""

    @property
    def seconds(self) -> int:
        return max(0, math.ceil(self.left_ms / 1000))

    @property
    def text(self) -> str:
        return tr("{event} in {seconds}", event=tr(self.event), seconds=self.seconds)

    def ring(self, rect: Rect, theme: Theme) -> Group:
        """Draws the seconds inside a ring that is as high as `rect`."""
        radius, color = (rect.h - RING_STROKE) / 2, self._color(theme)
        parts = (
            Arc(rect.centre, rect.h / 4, rect.h / 2, theme.panel),
            Arc(rect.centre, radius, RING_STROKE, faded(color, 0.22)),
            Arc(rect.centre, radius, RING_STROKE, color, sweep=360 * self.left_ms / self.whole_ms),
            Label(rect, str(self.seconds), round(rect.h * RING_TEXT_SHARE), theme.ink, bold=True),
            Readout(tr(self.event), self._spoken),
        )
        return Group(parts, spoken="")

    def bar(self, rect: Rect, theme: Theme, size: float = 16, align: float = CENTRE) -> Group:
        """Draws the event and the time, in tenths of a second, over a bar that empties."""
        line, bar = rect.inset(1).rows(None, BAR_HEIGHT)
        seconds, color = number_text(max(0.0, self.left_ms) / 1000, 1), self._color(theme)
        text = tr("{event} in {seconds} s", event=tr(self.event), seconds=seconds)
        label = Label(line.inset(BAR_TEXT_MARGIN, 0), text, size, color, align, bold=True)
        return Group((label, meter(bar, self.left_ms / self.whole_ms, color, tr(self.event), self._spoken)), spoken="")

    @property
    def _spoken(self) -> str:
        return tr_plural("in {count} second", "in {count} seconds", self.seconds)

    def _color(self, theme: Theme) -> str:
        return theme.warning if self.left_ms <= self.warning_ms else theme.accent


def ready_countdown(view: View, event: str) -> Countdown | None:
    """Returns how long the seats that are ready will wait for the rest, or None if no seat is waiting."""
    return None if view.ready_left_ms is None else Countdown(event, view.ready_left_ms, READY_WAIT_MS)
