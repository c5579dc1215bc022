"""Key caps. A button on a panel or a pad is shown as a small map of the device, with that button lit."""

from collections.abc import Iterable, Sequence
from itertools import chain

from cabinet.contract.intents import Verb
from cabinet.gfx.canvas import Canvas, circle
from cabinet.gfx.layout import Rect
from cabinet.input.keys import PAD_FACE, PANEL_BUTTONS, ButtonPlace, Cap, Keys
from cabinet.ui.theme import Theme, blended
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import SMALLEST_TEXT, Group, Icon, Label, Panel, Widget

CAP_HEIGHT, PADDING, RADIUS = 22, 7, 6
MAP_MARGIN = 1.5
ROW_GAP = 4
LIT, UNLIT = "#ffffff", "#ffffff58"

PANEL_SPOTS = dict(zip(PANEL_BUTTONS, [(x, y) for y in (27, 73) for x in (28, 75, 122)], strict=True))
PAD_SPOTS = dict(zip(PAD_FACE, ((50, 79), (79, 50), (21, 50), (50, 21)), strict=True))


def _map(spots: dict[ButtonPlace, tuple[int, int]], lit: ButtonPlace, width: float) -> Canvas:
    canvas = Canvas(width, 100)
    for place, spot in spots.items():
        canvas.fill(circle(*spot, 21 if place is lit else 13), LIT if place is lit else UNLIT)
    return canvas


MAPS = {place: _map(spots, place, width) for spots, width in ((PANEL_SPOTS, 150), (PAD_SPOTS, 100)) for place in spots}


def caps_for(keys: Keys, verbs: Iterable[Verb]) -> tuple[Cap, ...]:
    """A keyboard has no one key for HOLE, so it gets the caps of all nine."""
    labels = (keys.holes if verb is Verb.HOLE and not keys.stick else (keys.hint(verb),) for verb in verbs)
    return tuple(keys.cap(label) for label in chain.from_iterable(labels) if label)


def cap_width(cap: Cap, theme: Theme, height: float = CAP_HEIGHT) -> float:
    scale = height / CAP_HEIGHT
    printed = text_width(theme.bold, cap.printed, SMALLEST_TEXT)
    if cap.place:
        return scale * (_map_width(cap.place) + PADDING + (printed and printed + PADDING / 2))
    return scale * max(CAP_HEIGHT, printed + 2 * PADDING)


def key_cap(rect: Rect, cap: Cap, theme: Theme) -> list[Widget]:
    solid, scale, text = theme.opaque_panel, rect.h / CAP_HEIGHT, rect
    radius = min(theme.radius, RADIUS * scale)
    parts: list[Widget] = [Panel(rect, blended(solid, theme.ink, 0.16), theme.dim, solid, radius=radius, edge_width=1)]
    if cap.place:
        picture, text = rect.inset(PADDING / 2 * scale, MAP_MARGIN * scale).columns(_map_width(cap.place) * scale, None)
        parts.append(Icon(picture, MAPS[cap.place], theme.ink))
    if cap.printed:
        parts.append(Label(text, cap.printed, round(SMALLEST_TEXT * scale), theme.ink, bold=True))
    return parts


def row_width(caps: Sequence[Cap], theme: Theme, height: float) -> float:
    return (sum(cap_width(cap, theme) + ROW_GAP for cap in caps) - ROW_GAP * bool(caps)) * height / CAP_HEIGHT


def cap_row(rect: Rect, caps: Sequence[Cap], theme: Theme, across: float = 0.5) -> Group:
    """Draws caps side by side, as tall as `rect` if they fit its width."""
    height = max(CAP_HEIGHT, rect.h * min(1.0, rect.w / row_width(caps, theme, rect.h)))
    row = rect.place(row_width(caps, theme, height), height, across)
    cells = row.columns(*[cap_width(cap, theme, height) for cap in caps], gap=ROW_GAP * height / CAP_HEIGHT)
    parts = [part for at, cap in zip(cells, caps, strict=True) for part in key_cap(at, cap, theme)]
    return Group(tuple(parts), spoken=", ".join(cap.label for cap in caps))


def _map_width(place: ButtonPlace) -> float:
    width, height = MAPS[place].size
    return (CAP_HEIGHT - 2 * MAP_MARGIN) * width / height
