"""The three speeds, which only the first seat can press."""

from functools import lru_cache

from cabinet.contract.seat import SEAT_NAMES
from cabinet.gfx.layout import Rect
from cabinet.ui.seats import SEAT_COLORS, station
from cabinet.ui.widgets import LEFT, RIGHT, Group, Label
from games.moles.hud.choosing import BY_EAR, speed_card
from games.moles.hud.shared.places import SharedPlaces
from games.moles.hud.style import MIST, RED, UNDER_VALANCE, booth
from games.moles.rules import Speed
from games.moles.view import SPEED_CONTROLS

WHOSE_RETURNS = "Perfect play gets this back"


@lru_cache(maxsize=8)
def speeds(places: SharedPlaces, chosen: Speed, picker: int) -> Group:
    desk = places.desk
    inner = Rect.between(desk.x + 12, desk.y + UNDER_VALANCE, desk.right - 12, desk.bottom - 12)
    picks, color = f"{SEAT_NAMES[picker]} picks the speed", SEAT_COLORS[picker]
    if places.upright:
        top, row, bottom = inner.rows(26, None, 20, gap=10)
        cards = row.rows(None, None, None, gap=14)
        words = Label(top, picks, 18, color), Label(bottom, WHOSE_RETURNS, 16, MIST)
    else:
        top, row = inner.rows(20, None, gap=14)
        cards = row.columns(None, None, None, gap=12)
        left, right = top.inset(4, 0).columns(None, None)
        words = Label(left, picks, 18, color, LEFT), Label(right, WHOSE_RETURNS, 16, MIST, RIGHT)
    buttons = [
        speed_card(rect, control, speed, speed is chosen, stacked=places.upright)
        for rect, (control, speed) in zip(cards, SPEED_CONTROLS.items(), strict=True)
    ]
    return Group((BY_EAR, *booth(desk, RED), *words, station(picker, buttons)), "choosing")
