"""How a button looks in each state, in terms of simpler widgets."""

from functools import lru_cache

from cabinet.gfx.layout import Rect
from cabinet.input.keys import Cap
from cabinet.ui.key_caps import CAP_HEIGHT, cap_width, key_cap
from cabinet.ui.seats import SEAT_COLORS, badge
from cabinet.ui.theme import Corner, Theme, blended, faded
from cabinet.ui.widgets import CLEAR, Button, Emphasis, Group, Label, Panel, Widget

WHITE, BLACK = "#ffffff", "#000000"
TEXT_MARGIN = 10
RING_GAP = 4.5
RING_WIDTH = 2.5
RING_BADGE = 20
GLOW_REACH = 14
CAP_OVERHANG = 7
CAP_INDENT = 14
CAP_RISE = 14
CENTRED_CAP_BELOW = 110
"""A button narrower than this has its key cap in the middle."""
SIDE_CAP_INDENT = 3
DISABLED_OPACITY = 0.45
FILL_MARGIN, FILL_BAR = 3, 4
# A cut corner moves out by this share of the distance that its sides do.
CUT_CORNER_GROWTH = 0.59


@lru_cache(maxsize=256)
def decorate(button: Button, theme: Theme, key: Cap, *, focus: float, lit: float, seat: int | None = None) -> Group:
    """Returns the widgets that draw a button. `focus` and `lit` run from 0 to 1, and `key` is the key cap."""
    if button.emphasis is Emphasis.UNSEEN:
        return Group(())
    parts = [*_body(button, theme, focus, lit), *(button.children or [_text(button, theme)])]
    if button.fill is not None and lit < 1:
        parts += _filling(button.rect, button.fill, faded(button.color or theme.accent, 1 - lit), theme)
    if focus:
        growth = RING_GAP * (CUT_CORNER_GROWTH if theme.corner is Corner.CUT else 1) if theme.radius else 0
        ring = faded(SEAT_COLORS[seat] if seat else theme.ink, focus)
        parts.append(
            Panel(button.rect.inset(-RING_GAP), CLEAR, ring, radius=theme.radius + growth, edge_width=RING_WIDTH)
        )
        if seat and button.seat is None:
            corner = Rect.around((button.rect.x, button.rect.bottom), RING_BADGE, RING_BADGE)
            parts.append(badge(corner, seat, ring))
    if key.label:
        parts += _key_cap(button.rect, key, theme, beside=button.cap_beside)
    return Group(tuple(parts), opacity=1 if button.enabled else DISABLED_OPACITY)


def _body(button: Button, theme: Theme, focus: float, lit: float) -> list[Widget]:
    rect, color = button.rect, button.color or theme.accent
    if button.emphasis is Emphasis.BARE:
        return []
    if button.emphasis is Emphasis.LOUD:
        dark = blended(theme.panel, color, 0.14)
        top, bottom = blended(color, WHITE, 0.3), blended(color, BLACK, 0.12)
        edge = blended(faded(color, 0.55), blended(color, WHITE, 0.65), lit)
        return [
            Panel(rect, faded(color, lit * (0.35 + 0.3 * focus)), blur=GLOW_REACH),
            Panel(rect, blended(dark, top, lit), edge, blended(dark, bottom, lit)),
        ]
    wash = 0.26 * button.selected + 0.12 * focus
    if button.emphasis is Emphasis.QUIET:
        return [Panel(rect, blended(theme.panel, color, wash), color if button.selected else theme.edge)]
    edge = color if button.selected else faded(color, 0.35 + 0.35 * lit)
    width = theme.edge_width * (2 if button.selected else 1)
    top, bottom = blended(theme.panel, color, wash + 0.1 * lit), blended(theme.panel, color, wash / 2)
    return [Panel(rect, top, edge, bottom, edge_width=width)]


def _filling(rect: Rect, share: float, color: str, theme: Theme) -> list[Widget]:
    """Returns a tint and a bar that grow from the left. They are drawn last, so they show on a bare button too."""
    inside = rect.inset(FILL_MARGIN)
    wash = inside._replace(w=inside.w * share)
    radius = min(max(0.0, theme.radius - FILL_MARGIN), wash.w / 2)
    track = inside.inset(theme.radius / 2, 0).place(inside.w - theme.radius, FILL_BAR, down=1)
    return [
        Panel(wash, faded(color, 0.12), CLEAR, faded(color, 0.4), sideways=True, radius=radius),
        Panel(track._replace(w=track.w * share), color, CLEAR, radius=0),
    ]


def _text(button: Button, theme: Theme) -> Label:
    if not button.armed or not button.enabled:
        color = theme.dim
    else:
        color = theme.on_accent if button.emphasis is Emphasis.LOUD else theme.ink
    bold = button.emphasis is not Emphasis.QUIET
    return Label(button.rect.inset(TEXT_MARGIN, 0), button.text, button.size, color, bold=bold)


def _key_cap(rect: Rect, cap: Cap, theme: Theme, *, beside: bool) -> list[Widget]:
    if not cap.place and cap_width(cap, theme) - CAP_OVERHANG > rect.w:
        # "Num 0" would overlap the next button's cap, and a player on the number pad needs only the "0".
        cap = Cap(cap.label.split()[-1])
    width = cap_width(cap, theme)
    if beside:
        return key_cap(rect.place(width, CAP_HEIGHT, 0).moved(dx=rect.w - SIDE_CAP_INDENT), cap, theme)
    left = rect.centre[0] - width / 2 if rect.w < CENTRED_CAP_BELOW else rect.right - CAP_INDENT - width
    return key_cap(Rect(left, rect.y - CAP_RISE, width, CAP_HEIGHT), cap, theme)
