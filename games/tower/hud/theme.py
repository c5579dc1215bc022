"""The HUD's theme, and the hairlines that it is ruled with."""

from cabinet.contract.wins import WinSize
from cabinet.gfx.layout import Rect
from cabinet.language import marked
from cabinet.ui.theme import Corner, Font, Theme, faded
from cabinet.ui.widgets import Line
from cabinet.ui.win_style import WinStyle
from games.tower.style import AMBER, CYAN, ICE, NAVY

DIM = "#9cc6e4"
SPENT = "#82a9cc"
"""The colour of a rung, band or ticket that can no longer win."""
HAIRLINE = faded(CYAN, 0.45)
FAINT_LINE = faded(CYAN, 0.16)
PAD = 12

THEME = Theme(
    font=Font.PLEX_MONO,
    bold=Font.PLEX_MONO_BOLD,
    ink=ICE,
    dim=DIM,
    panel=faded(NAVY, 0.99),
    edge=HAIRLINE,
    accent=CYAN,
    on_accent=NAVY,
    warning=AMBER,
    corner=Corner.CUT,
    radius=0,
    edge_width=1,
)
WIN_STYLE = WinStyle(
    color=AMBER,
    sparks=(AMBER, CYAN, ICE),
    headlines={
        WinSize.BIG: marked("STEADY HANDS"),
        WinSize.HUGE: marked("SKY HIGH"),
        WinSize.TOP: marked("TOP OF THE TOWER"),
    },
    semitones=3,
)
"""The fanfares are raised to F major, the relative major of the music's D minor."""


def underline(rect: Rect, color: str = FAINT_LINE) -> Line:
    return Line((rect.x, rect.bottom), (rect.right, rect.bottom), color)
