"""Finish, the turn's clock and the coin count, in the slot that every screen keeps for them."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from cabinet.gfx.layout import Rect
from cabinet.language import tr
from cabinet.ui.theme import Theme
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import SMALLEST_TEXT, Button, Emphasis, Group, Label, Panel, Readout, Slot, Widget

FINISH = "cabinet.finish"
NAME_SIZE, SHARED_NAME_SIZE, CLOCK_SIZE = 22, 16, 19
COINS_WIDTH, COINS_HEIGHT, COINS_PADDING = 84, 20, 2
COINS_RISE = 15


def filled(widgets: Sequence[Widget], fill: Callable[[Rect], Sequence[Widget]]) -> Sequence[Widget]:
    """Return the tree with its slot filled. Branches without the slot are reused, so that caches stay valid."""
    for cell, widget in enumerate(widgets):
        if isinstance(widget, Group):
            children = fill(widget.rect) if isinstance(widget, Slot) else filled(widget.children, fill)
            if children is not widget.children:
                return (*widgets[:cell], replace(widget, children=tuple(children)), *widgets[cell + 1 :])
    return widgets


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


@lru_cache(maxsize=8)
def finish_button(rect: Rect, theme: Theme, clock: str, *, urgent: bool) -> Button:
    """The clock is a readout, so that a voice does not count every second aloud."""
    if not clock:
        return Button(
            FINISH, rect, tr("Finish"), (Label(rect, tr("Finish"), NAME_SIZE, bold=True),), emphasis=Emphasis.QUIET
        )
    name, time = rect.inset(4, 5).moved(dy=2).rows(SHARED_NAME_SIZE + 1, None)
    parts = (Label(name, tr("Finish"), SHARED_NAME_SIZE, bold=True), turn_clock(time, theme, clock, urgent=urgent))
    return Button(FINISH, rect, tr("Finish"), parts, emphasis=Emphasis.QUIET, color=theme.warning, selected=urgent)


def turn_clock(rect: Rect, theme: Theme, clock: str, *, urgent: bool) -> Group:
    figures = Label(rect, clock, CLOCK_SIZE, theme.ink if urgent else theme.accent, bold=True)
    return Group((figures, Readout(tr("Time left"), clock)), spoken="")


@lru_cache(maxsize=8)
def coin_count(over: Rect, theme: Theme, text: str) -> Group:
    """The count straddles the top edge of `over`, as a key cap does."""
    width = max(COINS_WIDTH, text_width(theme.bold, text, SMALLEST_TEXT) + 2 * COINS_PADDING)
    rect = over.place(width, COINS_HEIGHT, down=0).moved(dy=-COINS_RISE)
    tag = Panel(rect, theme.accent, theme.accent, radius=min(theme.radius, rect.h / 2))
    return Group((tag, Label(rect, text, SMALLEST_TEXT, theme.on_accent, bold=True)))
