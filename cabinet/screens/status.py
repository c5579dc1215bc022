"""What the cabinet shows over any screen: a banner, and a sign that a world is being built."""

import math
from collections.abc import Iterator
from fractions import Fraction

from cabinet.contract.money import short_percent_text
from cabinet.gfx.layout import Layout, Rect
from cabinet.language import tr
from cabinet.ui.parts import meter
from cabinet.ui.seats import SEAT_COLORS, badge
from cabinet.ui.theme import Theme, blended, faded
from cabinet.ui.typeface import LINE_PITCH, text_width, wrapped
from cabinet.ui.widgets import Arc, Group, Label, Panel, Widget

BANNER_SIZE = 20
BANNER_WIDEST = 620
BANNER_TOP = 96
BANNER_PADDING = (24, 14)
BANNER_BADGE = 24
BANNER_SHADOW = 18
BULBS = 12
BULB_RING, BULB_SIDE = 44, 13
BULB_TURNS_A_SECOND = 1.1
BULB_SWEEP = 17
SIGN_SIZE = 34
BAR_SIZE = (240, 6)


def banner(words: str, theme: Theme, layout: Layout, seat: int | None = None, above: float = math.inf) -> list[Widget]:
    """A banner about one seat has that seat's colour and badge. It moves up if it would reach lower than `above`."""
    lines = wrapped(theme.font, words, BANNER_SIZE, BANNER_WIDEST)
    width = max(text_width(theme.font, line, BANNER_SIZE) for line in lines) + 1
    text = Rect((layout.width - width) / 2, BANNER_TOP, width, len(lines) * BANNER_SIZE * LINE_PITCH)
    text = text.moved(dy=min(0, above - BANNER_SHADOW - BANNER_PADDING[1] - text.bottom))
    plate = text.inset(-BANNER_PADDING[0] - (BANNER_BADGE if seat else 0), -BANNER_PADDING[1])
    color, ends = SEAT_COLORS[seat] if seat else theme.warning, plate.inset(BANNER_PADDING[1])
    parts: tuple[Widget, ...] = (
        Panel(plate, "#000000c0", blur=BANNER_SHADOW),
        Panel(plate, blended(theme.opaque_panel, color, 0.16), color, theme.opaque_panel),
        Label(text, "\n".join(lines), BANNER_SIZE),
        *(badge(ends.place(BANNER_BADGE, BANNER_BADGE, across), seat) for across in (0, 1) if seat),
    )
    return [Group(parts, id=words)]


def loading_sign(title: str, theme: Theme, layout: Layout, seconds: float, done: float) -> list[Widget]:
    """A ring of chasing bulbs over the name of what is coming, and a bar that is `done` full."""
    x, y = layout.screen.centre
    parts: list[Widget] = [
        Label(Rect.around((x, y + 70), layout.safe.w, 50), tr(title), SIGN_SIZE, bold=True),
        meter(
            Rect.around((x, y + 116), *BAR_SIZE),
            done,
            theme.accent,
            tr("Loading"),
            short_percent_text(Fraction(round(100 * done), 100)),
        ),
        *chasing_bulbs((x, y - 30), theme, seconds),
    ]
    return [Group(tuple(parts), id="loading")]


def chasing_bulbs(centre: tuple[float, float], theme: Theme, seconds: float) -> Iterator[Widget]:
    for bulb in range(BULBS):
        glow = 1 - (seconds * BULB_TURNS_A_SECOND - bulb / BULBS) % 1
        color = faded(theme.accent, 0.15 + 0.85 * glow**2)
        yield Arc(centre, BULB_RING, BULB_SIDE, color, 360 * bulb / BULBS, BULB_SWEEP)
