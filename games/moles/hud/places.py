"""Where the HUD's parts go on each shape of screen. The mound keeps one place through every phase."""

from dataclasses import dataclass
from functools import lru_cache

from cabinet.ui.layout import Layout, Rect, Shape
from cabinet.ui.parts import SYSTEM_BUTTONS_SIZE
from games.moles.view import MoleView

COLUMN = 280
GUTTER = 20
WIDEST_STAGE = 1440
"""On a wider screen the readouts stay this near, within the corner of the eye."""
SKY = 150
TALL_SKY = 130
DESK_HEIGHT = 356
WALLET_SIZE = (236, 96)
CLOCK_HEIGHT = 250
SCORE_HEIGHT = 250
HEADLINE_SIZE = (560, 110)


@dataclass(frozen=True, kw_only=True, eq=False)
class Places:
    tall: bool
    mound: Rect
    desk: Rect
    """For choosing, and for the results."""
    clock: Rect
    score: Rect
    wallet: Rect
    system: Rect
    headline: Rect


@lru_cache(maxsize=8)
def places_for(layout: Layout) -> Places:
    safe = layout.safe
    system = safe.place(*SYSTEM_BUTTONS_SIZE, across=1, down=0)
    wallet = safe.place(*WALLET_SIZE, across=0, down=0)
    if layout.tall:
        desk = safe.place(min(safe.w, 760), DESK_HEIGHT, down=1)
        mound = Rect.between(safe.x, TALL_SKY, safe.right, desk.y - GUTTER)
        clock, score = desk.place(2 * COLUMN + 40, CLOCK_HEIGHT, down=0.4).columns(None, None, gap=40)
        spare_sky = max(0.0, mound.h - 640)
        headline = safe.place(*HEADLINE_SIZE, down=0).moved(dy=wallet.h + 0.3 * spare_sky)
    else:
        stage = safe.place(min(safe.w, WIDEST_STAGE), safe.h)
        desk = Rect.between(stage.right - COLUMN, system.bottom + GUTTER, stage.right, stage.bottom)
        score = desk.place(COLUMN, SCORE_HEIGHT, down=1)
        if layout.shape is Shape.WIDE:
            clock = stage.place(COLUMN, CLOCK_HEIGHT, across=0, down=1)
            left = clock.right + GUTTER
        else:
            clock, left = score.moved(dy=-CLOCK_HEIGHT - GUTTER), stage.x
        mound = Rect.between(left, SKY, desk.x - GUTTER, layout.height - 10)
        sky = Rect.between(max(left, wallet.right + GUTTER), safe.y, mound.right, SKY)
        headline = sky.place(min(sky.w, HEADLINE_SIZE[0]), HEADLINE_SIZE[1])
    return Places(
        tall=layout.tall,
        mound=mound,
        desk=desk,
        clock=clock,
        score=score,
        wallet=wallet,
        system=system,
        headline=headline,
    )


def free_area(view: MoleView, layout: Layout) -> Rect:
    return places_for(layout).mound
