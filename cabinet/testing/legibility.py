"""Finds text that is too small, cut off or on top of other text, and buttons that collide."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from msgspec.structs import replace

from cabinet.app.cabinet import Cabinet
from cabinet.contract.money import amount_text
from cabinet.gfx.layout import Rect, is_inside
from cabinet.ui.buttons import decorate
from cabinet.ui.painter import key_hint
from cabinet.ui.typeface import CAP_HEIGHT, text_width, typeset
from cabinet.ui.widgets import SMALLEST_TEXT, Button, Counter, Group, Label, Widget

SLACK = 1


def legibility_faults(cabinet: Cabinet) -> list[str]:
    """Describes each fault of the screen on top. Text that is fading or zooming may cross other text."""
    screen, theme, faults, inks = cabinet.layout.screen.inset(-SLACK), cabinet.top.theme, [], []
    for label in _labels(cabinet.widgets, cabinet):
        font, size, lines = typeset(label, theme)
        if size < SMALLEST_TEXT:
            faults.append(f"{label.text!r} is only {size} high")
        for text, left, baseline in lines:
            ink = Rect(
                left, baseline - size * CAP_HEIGHT, text_width(font, text, size, label.spacing), size * CAP_HEIGHT
            )
            if text.strip():
                inks.append((text, ink))
                if not is_inside(ink, label.rect.inset(-SLACK)) or not is_inside(ink, screen):
                    faults.append(f"{text!r} does not fit its place")
    stops = {button.id: button.rect for focus in cabinet.top.foci for button in focus.buttons if button.focusable}
    buttons = list(stops.items())
    faults += [f"{name!r} is off the screen" for name, rect in buttons if not is_inside(rect, screen)]
    for things in (inks, buttons):
        pairs = combinations(things, 2)
        faults += [f"{a!r} overlaps {b!r}" for (a, one), (b, other) in pairs if one.inset(SLACK).overlaps(other)]
    return faults


def _labels(widgets: Iterable[Widget], cabinet: Cabinet) -> Iterator[Label]:
    for widget in widgets:
        if isinstance(widget, Label):
            yield widget
        elif isinstance(widget, Counter):
            yield replace(widget.label, text=amount_text(widget.amount))
        elif isinstance(widget, Button):
            key = key_hint(widget, cabinet.keys.of(widget.seat), any(widget.id == each.id for each in cabinet.top.foci))
            yield from _labels(decorate(widget, cabinet.top.theme, key, focus=0, lit=1).children, cabinet)
        elif isinstance(widget, Group) and widget.opacity >= 1 and widget.zoom == 1:
            yield from _labels(widget.children, cabinet)
