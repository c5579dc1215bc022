"""Where each part of the HUD goes on each shape of screen, and what it leaves free."""

from dataclasses import dataclass
from functools import lru_cache

from cabinet.ui.layout import Layout, Rect, Shape
from cabinet.ui.parts import SYSTEM_BUTTONS_SIZE
from games.duel.rules import SUN, Face
from games.duel.view import DuelView

WIDEST = 1440
GAP = 16
TOP_BAR_HEIGHT = 48
LOGO_WIDTH = 262
WALLET_WIDTH = 176
GAUGE_HEIGHT = 50
STRIP_HEIGHT = 34
STRIP_WIDTH = 460
CARD_HEIGHT = 112
CARD_WIDTHS = {Shape.WIDE: 340, Shape.BOXY: 254}
GAUGE_WIDTHS = {Shape.WIDE: 340, Shape.BOXY: 240}
TALL_CARD_HEIGHT = 124
MIDDLE_WIDTH = 520


@dataclass(frozen=True, eq=False)
class Areas:
    logo: Rect
    wallet: Rect
    system: Rect
    gauges: tuple[Rect, Rect]
    strip: Rect
    left: Rect
    middle: Rect
    right: Rect
    """The console: a card on each side of the controls, or over them on a tall screen."""
    free: Rect
    scrim: Rect | None
    """Behind the top bar, on a screen that shows the spotlights there."""

    def card(self, face: Face) -> Rect:
        return self.left if face is SUN else self.right


def free_area(_: DuelView, layout: Layout) -> Rect:
    """The same in every phase, so that the camera stands still and the set stays baked."""
    return areas_of(layout).free


@lru_cache(maxsize=8)
def areas_of(layout: Layout) -> Areas:
    safe = layout.safe.place(min(layout.safe.w, WIDEST), layout.safe.h)
    bar = safe.place(safe.w, TOP_BAR_HEIGHT, down=0)
    logo, _, wallet, system = bar.columns(LOGO_WIDTH, None, WALLET_WIDTH, SYSTEM_BUTTONS_SIZE[0], gap=GAP)
    if layout.tall:
        rows = safe.rows(None, GAUGE_HEIGHT, STRIP_HEIGHT, TALL_CARD_HEIGHT, CARD_HEIGHT, gap=GAP)
        _, gauge_row, strip, cards, middle = rows
        left, right = cards.columns(None, None, gap=GAP)
        first, second = gauge_row.columns(None, None, gap=2 * GAP)
        free = Rect.between(0, bar.bottom + GAP, layout.width, gauge_row.y - GAP)
    else:
        card, gauge = CARD_WIDTHS[layout.shape], GAUGE_WIDTHS[layout.shape]
        left, middle, right = safe.place(safe.w, CARD_HEIGHT, down=1).columns(card, None, card, gap=GAP)
        middle = middle.place(min(middle.w, MIDDLE_WIDTH), middle.h)
        strip = Rect(middle.x, middle.y - STRIP_HEIGHT - GAP / 2, middle.w, STRIP_HEIGHT)
        first, _, second = Rect(safe.x, bar.bottom + GAP / 2, safe.w, GAUGE_HEIGHT).columns(gauge, None, gauge)
        # On a wide screen the scoreboard rises between the two ends of the top bar.
        top = GAP / 2 if layout.shape is Shape.WIDE else bar.bottom
        free = Rect.between(0, top, layout.width, middle.y - GAP)
    strip = strip.place(min(strip.w, STRIP_WIDTH), strip.h)
    scrim = Rect(0, 0, layout.width, bar.bottom + GAP / 4) if layout.shape is not Shape.WIDE else None
    return Areas(logo, wallet, system, (first, second), strip, left, middle, right, free, scrim)
