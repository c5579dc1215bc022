"""A tab on the screen's top edge that offers the show's other languages."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cabinet.contract.intents import InputMode, Point, Verb
from cabinet.gfx.canvas import Canvas, circle
from cabinet.gfx.layout import MARGIN, Layout, Rect, Shape
from cabinet.input.keys import Cap, Keys
from cabinet.language import Language, tr
from cabinet.ui.key_caps import CAP_HEIGHT, cap_width, key_cap
from cabinet.ui.theme import Theme, faded
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import SMALLEST_TEXT, Group, Icon, Label, Panel, Widget

MOST_NAMED = 3
HEIGHT, SLIM_HEIGHT = MARGIN + 6, MARGIN - 2
"""Only a wide screen has room beside the HUD. On any other, the tab stays in the margin above it."""
SLIM_RISE = 2
"""A slim tab's contents are raised, so that they clear its lower edge."""
HIDDEN = 12
"""The tab runs this far past the screen's edge, so that only its lower corners show."""
PADDING, GAP, GLOBE_SIDE, NAME_SIZE = 12, 8, 18, 17
TOUCH_HEIGHT = 56
GLOBE = Canvas().stroke(f"{circle(50, 50, 44)}M6 50H94M50 6C20 30 20 70 50 94C80 70 80 30 50 6", 8)


class LanguageTab(NamedTuple):
    widget: Group
    targets: tuple[tuple[Rect, str], ...]
    """Where a finger may land to choose each language, by its code."""

    def language_at(self, point: Point) -> str | None:
        return next((code for rect, code in self.targets if rect.holds(point)), None)


def tab_shows(languages: Sequence[Language], mode: InputMode) -> bool:
    """The tab is hidden while the keys mean something else, as in a round of moles."""
    return len(languages) > 1 and mode is InputMode.NAVIGATE


def below_tab(rect: Rect) -> Rect:
    return rect._replace(y=max(rect.y, HEIGHT))


@lru_cache(maxsize=4)
def language_tab(others: tuple[Language, ...], keys: Keys, theme: Theme, layout: Layout) -> LanguageTab:
    """Each language is named in its own words. A key chooses the first, and a finger any of them."""
    others, (hold, cap) = others[:MOST_NAMED], _control(keys)
    name_widths = [text_width(theme.bold, each.name, NAME_SIZE) + 2 * GAP for each in others]
    hold_width = text_width(theme.font, hold, SMALLEST_TEXT) + GAP if hold else 0
    widths = [GLOBE_SIDE, *name_widths, hold_width, cap_width(cap, theme) if cap.label else 0]
    height, rise = (HEIGHT, 0) if layout.shape is Shape.WIDE else (SLIM_HEIGHT, SLIM_RISE)
    shown = layout.screen.place(sum(widths) + 2 * PADDING, height, down=0)
    globe, *names, hold_at, cap_at = shown.inset(PADDING, 0).moved(dy=-rise).columns(*widths)
    plate = Rect(shown.x, -HIDDEN, shown.w, height + HIDDEN)
    parts: list[Widget] = [
        Panel(plate, theme.opaque_panel, faded(theme.accent, 0.7), radius=min(theme.radius, HIDDEN - 2), edge_width=1),
        Icon(globe.place(GLOBE_SIDE, GLOBE_SIDE).inset(rise), GLOBE, theme.accent),
        *(Label(at, each.name, NAME_SIZE, bold=True) for each, at in zip(others, names, strict=True)),
        Label(hold_at, hold, SMALLEST_TEXT, theme.dim),
        *(key_cap(cap_at.place(cap_at.w, CAP_HEIGHT), cap, theme) if cap.label else ()),
    ]
    targets = [*zip(names, (each.code for each in others), strict=True), (shown, others[0].code)]
    return LanguageTab(Group(tuple(parts)), tuple((at._replace(h=TOUCH_HEIGHT), code) for at, code in targets))


def _control(keys: Keys) -> tuple[str, Cap]:
    """A device with no key for languages has a long press on its button for a smaller chip."""
    if keys.touch or keys.hint(Verb.LANGUAGE):
        return "", keys.cap(keys.hint(Verb.LANGUAGE))
    return tr("hold", context="before a key cap"), keys.cap(keys.hint(Verb.CHIP_DOWN))
