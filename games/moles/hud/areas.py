"""Where the solo HUD's parts go on each shape of screen. The mound stays in one place through every phase."""

from dataclasses import dataclass
from functools import lru_cache

from cabinet.gfx.layout import Layout, Rect, Shape
from cabinet.ui.parts import SYSTEM_BUTTONS_SIZE

COLUMN = 280
GUTTER = 20
WIDEST_STAGE = 1440
"""On a wider screen the readouts stay within this width, so that a player watching the mound still sees them."""
SKY = 150
TALL_SKY = 130
MOUND_HEIGHT = 640
WIDEST_CONSOLE = 760
CONSOLE_HEIGHT = 356
WALLET_SIZE = (188, 70)
SEAL_SIZE = (236, 30)
READOUT_WIDTH = 236
READOUT_HEIGHT = 232
HEADLINE_SIZE = (560, 110)


@dataclass(frozen=True, kw_only=True, eq=False)
class Areas:
    tall: bool
    free: Rect
    console: Rect
    """The panel for choosing a speed, and later for the results."""
    clock: Rect
    score: Rect
    wallet: Rect
    seal: Rect
    system: Rect
    headline: Rect


@lru_cache(maxsize=8)
def areas_of(layout: Layout) -> Areas:
    safe = layout.safe
    system = safe.place(*SYSTEM_BUTTONS_SIZE, across=1, down=0)
    wallet = safe.place(*WALLET_SIZE, across=0, down=0)
    return _stacked(layout, wallet, system) if layout.tall else _side_by_side(layout, wallet, system)


def _stacked(layout: Layout, wallet: Rect, system: Rect) -> Areas:
    safe = layout.safe
    console = safe.place(min(safe.w, WIDEST_CONSOLE), CONSOLE_HEIGHT, down=1)
    mound = Rect.between(safe.x, TALL_SKY, safe.right, console.y - GUTTER)
    clock, score = console.place(2 * COLUMN + 40, READOUT_HEIGHT, down=0.3).columns(None, None, gap=40)
    spare_sky = max(0.0, mound.h - MOUND_HEIGHT)
    return Areas(
        tall=True,
        free=mound,
        console=console,
        clock=clock,
        score=score,
        wallet=wallet,
        seal=safe.place(*SEAL_SIZE, down=0),
        system=system,
        headline=safe.place(*HEADLINE_SIZE, down=0).moved(dy=wallet.h + 0.3 * spare_sky),
    )


def _side_by_side(layout: Layout, wallet: Rect, system: Rect) -> Areas:
    """Puts the readouts beside the mound: one on each side on a wide screen, and both on the right otherwise."""
    safe, wide = layout.safe, layout.shape is Shape.WIDE
    stage = safe.place(min(safe.w, WIDEST_STAGE), safe.h)
    console = Rect.between(stage.right - COLUMN, system.bottom + GUTTER, stage.right, stage.bottom)
    score = stage.place(READOUT_WIDTH, READOUT_HEIGHT, across=1, down=1)
    clock = score._replace(x=stage.x) if wide else score.moved(dy=-READOUT_HEIGHT - GUTTER)
    mound = Rect.between(stage.x + wide * (COLUMN + GUTTER), SKY, console.x - GUTTER, layout.height - 10)
    sky = Rect.between(max(mound.x, wallet.right + GUTTER), safe.y + SEAL_SIZE[1], mound.right, SKY)
    return Areas(
        tall=False,
        free=mound,
        console=console,
        clock=clock,
        score=score,
        wallet=wallet,
        seal=sky.place(*SEAL_SIZE, down=0).moved(dy=-SEAL_SIZE[1] - 8),
        system=system,
        headline=sky.place(min(sky.w, HEADLINE_SIZE[0]), HEADLINE_SIZE[1], down=0),
    )
