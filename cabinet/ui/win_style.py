"""A game's colours, words and sounds for the cabinet's win show."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cabinet.contract.wins import WinSize
from cabinet.gfx.canvas import Canvas, Gradient, circle, star
from cabinet.language import marked, tr
from cabinet.ui.results import GOLD
from cabinet.ui.theme import Font, blended
from sfx.clips import Clip

__all__ = ["WIN_ANCHOR", "WinStyle", "coin_face", "win_anchor"]

WIN_ANCHOR = "win"
"""A small win starts from the world's anchor of this name. Without one it starts in the middle of the free area."""
HEADLINES = {WinSize.BIG: marked("BIG WIN"), WinSize.HUGE: marked("HUGE WIN"), WinSize.TOP: marked("TOP PRIZE")}


def win_anchor(seat: int) -> str:
    """Names the anchor of one seat's wins, which is used in preference to `WIN_ANCHOR`."""
    return f"{WIN_ANCHOR}@{seat}"


def coin_face(color: str = GOLD, emblem: str = star(50, 52, 25, 11, 5)) -> Canvas:
    """A coin with a raised rim. `emblem` is a path that fits within 28 units of the centre of a 100-unit square."""
    light, shade, deep = blended(color, "#ffffff", 0.7), blended(color, "#7a3a00", 0.5), blended(color, "#401800", 0.75)
    canvas = Canvas().fill(circle(50, 50, 49), deep)
    canvas.fill(circle(50, 50, 46.5), Gradient((20, 5), (80, 95), ((0, light), (0.45, color), (1, shade))))
    canvas.fill(circle(50, 50, 36), Gradient((20, 5), (80, 95), ((0, shade), (0.6, color), (1, color))))
    return canvas.fill(emblem, deep, transform="translate(1.5 2.5)").fill(emblem, light)


COIN = coin_face()


@dataclass(frozen=True, kw_only=True, eq=False)
class WinStyle:
    color: str = GOLD
    """The colour of the number, the headline and the light behind them."""
    sparks: tuple[str, ...] = (GOLD, "#ff5fa8", "#5fd8ff", "#ffffff")
    """The colours of the fireworks and the confetti."""
    coin: Canvas = COIN
    font: Font | None = None
    """The font of the headline and the number, if it is not the theme's bold one."""
    headlines: Mapping[WinSize, str] = field(default_factory=dict)
    sounds: Mapping[WinSize, Clip] = field(default_factory=dict)
    """Each is played as a show of that size bursts, over the cabinet's own chime or fanfare."""
    semitones: float = 0.0
    """Transposes the cabinet's chimes from D major into the key of the game's music. A fanfare hushes the music."""

    def headline(self, size: WinSize) -> str:
        return tr(self.headlines.get(size) or HEADLINES.get(size, ""))
