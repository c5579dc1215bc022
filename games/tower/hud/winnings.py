"""The amount just won, which rises over the tower."""

from collections.abc import Sequence

from cabinet.contract.money import amount_text
from cabinet.gfx.layout import Rect
from cabinet.gfx.motion import ease_out, overshoot, progress
from cabinet.ui.seats import badge
from cabinet.ui.theme import faded
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import Group, Label, Widget
from games.tower.hud.theme import THEME
from games.tower.style import NAVY

SOLO_SIZE, NAMED_SIZE = 88, 56
RISE = 70
BADGE, BADGE_GAP, BADGE_RIM = 40, 12, 4


def winnings(free: Rect, amounts: Sequence[tuple[int, int]], color: str, share: float, *, named: bool) -> Group:
    """`amounts` pairs each seat with its win, and `share` is how far the animation has run."""
    size = NAMED_SIZE if named else SOLO_SIZE
    rect = free.place(free.w, size * len(amounts), down=0.42).moved(dy=-RISE * ease_out(share))
    widgets: list[Widget] = []
    for row, (seat, amount) in zip(rect.rows(*[None] * len(amounts)), amounts, strict=True):
        text, place = f"+{amount_text(amount)}", row
        if named:
            width = min(row.w, text_width(THEME.bold, text, size) + BADGE + 2 * BADGE_GAP)
            shape, place = row.place(width, size).columns(BADGE, None)
            shape = shape.place(BADGE, BADGE)
            widgets += [badge(shape.inset(-BADGE_RIM), seat, NAVY), badge(shape, seat)]
        widgets.append(Label(place, text, size, color, bold=True, halo=faded(NAVY, 0.9), outline=NAVY))
    opacity = min(progress(share, 0, 0.06), 1 - progress(share, 0.8, 1))
    return Group(tuple(widgets), opacity=opacity, zoom=0.5 + 0.5 * overshoot(share * 4), pivot=rect.centre)
