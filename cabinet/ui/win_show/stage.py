"""What every part of a win show is given."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from cabinet.contract.intents import Point
from cabinet.contract.money import amount_text
from cabinet.contract.wins import FADE_MS, WinShow
from cabinet.gfx.layout import Rect
from cabinet.gfx.motion import clamp
from cabinet.gfx.space import Floats
from cabinet.ui.theme import Font, Theme
from cabinet.ui.typeface import text_width, typeset
from cabinet.ui.widgets import Counter
from cabinet.ui.win_style import WinStyle

FULL_WIDTH = 1280


class Stage(NamedTuple):
    show: WinShow
    style: WinStyle
    theme: Theme
    screen: Rect
    centre: Point
    """Where the win's number is."""
    wallet: Point
    shared: bool
    still: bool

    @property
    def seconds(self) -> float:
        """The time since the burst, which is negative before it."""
        return (self.show.ms - self.show.timeline.burst) / 1000

    @property
    def since_counted(self) -> float:
        """The seconds since the number stopped rolling, which are negative while it rolls."""
        return (self.show.ms - self.show.timeline.counted) / 1000

    @property
    def opacity(self) -> float:
        return clamp((self.show.length_ms - self.show.ms) / FADE_MS)

    @property
    def font(self) -> Font:
        return self.style.font or self.theme.bold

    @property
    def room(self) -> float:
        """The screen's width as a share of FULL_WIDTH, up to 1. Effects scale with it, because of the flash limit."""
        return min(1.0, self.screen.w / FULL_WIDTH)

    @property
    def reach(self) -> float:
        """The distance from the middle of the screen to a corner."""
        return float(np.hypot(self.screen.w, self.screen.h)) / 2


def wallet_point(counter: Counter, in_flight: int, theme: Theme) -> Point:
    """Returns the middle of the figure that the wallet will show once the coins have arrived."""
    font, size, [(text, left, _)] = typeset(replace(counter.label, text=amount_text(counter.amount + in_flight)), theme)
    return left + text_width(font, text, size) / 2, counter.label.rect.centre[1]


@lru_cache(maxsize=32)
def scatter(kinds: int, *shape: int) -> Floats:
    """Returns `kinds` arrays of random numbers from 0 to 1. They are the same in every frame."""
    return np.random.default_rng([kinds, *shape]).random((kinds, *shape), np.float32)
