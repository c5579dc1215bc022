"""The three speeds, which only the first seat can press."""

from functools import lru_cache

from cabinet.contract.seat import SEAT_NAMES
from cabinet.gfx.layout import Rect
from cabinet.ui.seats import SEAT_COLORS, station
from cabinet.ui.widgets import LEFT, RIGHT, Group, Label
from games.moles.hud.choosing import BY_EAR, speed_card
from games.moles.hud.shared_areas import SharedAreas
from games.moles.hud.theme import MIST, RED, UNDER_VALANCE, valance_panel
from games.moles.rules import Speed
from games.moles.view import SPEED_CONTROLS

WHOSE_RETURNS = "Perfect play gets this back"


@lru_cache(maxsize=8)
def speeds(areas: SharedAreas, chosen: Speed, picker: int) -> Group:
    console = areas.console
    inner = Rect.between(console.x + 12, console.y + UNDER_VALANCE, console.right - 12, console.bottom - 12)
    picks, color = f"{SEAT_NAMES[picker]} picks the speed", SEAT_COLORS[picker]
    if areas.upright:
        top, row, bottom = inner.rows(26, None, 20, gap=10)
        cards = row.rows(None, None, None, gap=14)
        words = Label(top, picks, 18, color), Label(bottom, WHOSE_RETURNS, 16, MIST)
    else:
        top, row = inner.rows(20, None, gap=14)
        cards = row.columns(None, None, None, gap=12)
        left, right = top.inset(4, 0).columns(None, None)
        words = Label(left, picks, 18, color, LEFT), Label(right, WHOSE_RETURNS, 16, MIST, RIGHT)
    buttons = [
        speed_card(rect, control, speed, speed is chosen, stacked=areas.upright)
        for rect, (control, speed) in zip(cards, SPEED_CONTROLS.items(), strict=True)
    ]
    return Group((BY_EAR, *valance_panel(console, RED), *words, station(picker, buttons)), "choosing")
