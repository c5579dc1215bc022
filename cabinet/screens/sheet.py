"""The frame that every overlay is drawn in."""

from collections.abc import Iterable

from cabinet.contract.intents import Verb
from cabinet.gfx.layout import Layout, Rect
from cabinet.language import tr
from cabinet.ui import icons
from cabinet.ui.parts import GAP, SLOT_WIDTH, icon_button
from cabinet.ui.theme import Theme, blended, faded
from cabinet.ui.typeface import LINE_PITCH, wrapped
from cabinet.ui.widgets import CLEAR, LEFT, Button, Group, Label, Panel, Slot, Widget

PADDING = 28
HEADER = 84
TITLE_SIZE = 34
CLOSE_SIDE = 46
SHADOW_REACH = 24
OPACITY = 0.98
ARROWS = {"earlier": (icons.LEFTWARD, Verb.BIG_LEFT), "later": (icons.RIGHTWARD, Verb.BIG_RIGHT)}


def text_height(theme: Theme, text: str, size: float, width: float) -> float:
    return len(wrapped(theme.font, text, size, width)) * size * LINE_PITCH if text else 0.0


def backing(rect: Rect, theme: Theme) -> tuple[Panel, Panel]:
    """Return the glow and the panel that an overlay's contents are drawn on."""
    paper = faded(theme.opaque_panel, OPACITY)
    glow = Panel(rect, faded(theme.accent, 0.22), blur=SHADOW_REACH)
    return glow, Panel(rect, blended(paper, theme.accent, 0.09), faded(theme.accent, 0.7), paper)


def arrow_button(way: str, rect: Rect, name: str, theme: Theme, *, enabled: bool) -> Button:
    """Return a button that steps "earlier" or "later", as the big button on that side does."""
    icon, verb = ARROWS[way]
    return icon_button(way, rect, name, icon, theme, verb, enabled=enabled)


class Sheet:
    """A titled panel in the middle of the screen, as large as asked if that fits."""

    def __init__(self, layout: Layout, width: float, body_height: float) -> None:
        safe = layout.safe
        self.rect = safe.place(min(width, safe.w), min(body_height + HEADER + 2 * PADDING, safe.h))
        self.body = Rect.between(self.rect.x, self.rect.y + HEADER, self.rect.right, self.rect.bottom).inset(PADDING)
        self._header = self.rect._replace(h=HEADER).inset(PADDING, 0)
        self.heading, self._spare, self._close = self._header.columns(None, SLOT_WIDTH, CLOSE_SIDE, gap=GAP)

    @staticmethod
    def tallest_body(layout: Layout) -> float:
        return layout.safe.h - HEADER - 2 * PADDING

    def around(self, title: str, theme: Theme, content: Iterable[Widget], *, has_slot: bool = True) -> list[Widget]:
        """Frame the content. The close button sends BACK."""
        header, heading, spare, close = self._header, self.heading, self._spare, self._close
        rule = Rect(header.x, header.bottom - 2, header.w, 2)
        frame = (
            *backing(self.rect, theme),
            Panel(rule, theme.accent, CLEAR, faded(theme.accent, 0.08), sideways=True, radius=0),
            Label(heading, title, TITLE_SIZE, align=LEFT, bold=True),
        )
        closer = icon_button(
            "close", close.place(CLOSE_SIDE, CLOSE_SIDE, down=0.62), tr("Close"), icons.CROSS, theme, Verb.BACK
        )
        slot = Slot((), rect=spare.place(SLOT_WIDTH, CLOSE_SIDE, down=0.62))
        return [Group((*frame, *content, *[slot] * has_slot, closer), id="sheet")]
