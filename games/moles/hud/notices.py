"""Text over the scene at a shared table: when the round starts, who won, and why a mound is dark."""

from collections.abc import Mapping
from functools import lru_cache

from cabinet.contract.intents import Point
from cabinet.contract.seat import SEAT_NAMES
from cabinet.gfx.layout import Rect
from cabinet.ui.countdown import ready_countdown
from cabinet.ui.seats import SEAT_COLORS
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import Group, Label, Widget
from games.moles import messages
from games.moles.hud.areas import SharedAreas
from games.moles.hud.choosing import title
from games.moles.hud.theme import CREAM, GOLD, THEME, tag
from games.moles.view import MoleView, Mound, Phase, leader, lip_anchor

NOTICE_HOLE = 7
NOTICE_SIZE = 20
NOTICE_RISE = 30


def headline(view: MoleView, areas: SharedAreas) -> list[Widget]:
    if view.phase is Phase.CHOOSE:
        return [title(areas.title, _invitation(view))]
    if view.phase is Phase.PUBLISHED:
        verdict = messages.verdict(view.mounds)
        ahead = leader(view.mounds)
        heading = title(areas.title, verdict or "The results", SEAT_COLORS[ahead] if ahead else CREAM)
        notes = [messages.poor_board(mound.report) for mound in view.mounds if mound.report]
        return [heading, _note(areas.note, notes[0])] if notes and all(notes) else [heading]
    return []


@lru_cache(maxsize=2)
def _note(line: Rect, text: str) -> Group:
    rect = line.place(min(line.w, text_width(THEME.font, text, NOTICE_SIZE) + 36), line.h)
    return Group((*tag(rect, THEME.edge), Label(rect, text, NOTICE_SIZE)), "note")


def _invitation(view: MoleView) -> str:
    crowded = len(view.seats) > len(view.mounds)
    if view.wants_stake and (countdown := ready_countdown(view, "Starting")):
        return f"One more? {countdown.text}" if crowded else countdown.text
    return "The first two ready play" if crowded else "Whack-A-Mole"


def mound_notices(view: MoleView, anchors: Mapping[str, Point]) -> list[Widget]:
    return [
        _notice(at, text, mound.seat, number)
        for number, mound in enumerate(view.mounds)
        if (text := _why_dark(mound)) and (at := anchors.get(lip_anchor(number, NOTICE_HOLE)))
    ]


def _why_dark(mound: Mound) -> str:
    if mound.seat is None:
        return "Nobody took this mound"
    name = SEAT_NAMES[mound.seat]
    if mound.price is None:
        return f"{name} sits this one out"
    return f"{name} has left" if mound.deserted else f"{name} hit a skull" if mound.skulled else ""


@lru_cache(maxsize=8)
def _notice(lip: Point, text: str, seat: int | None, mound: int) -> Group:
    rect = Rect.around((lip[0], lip[1] - NOTICE_RISE), text_width(THEME.font, text, NOTICE_SIZE) + 36, 40)
    return Group((*tag(rect, SEAT_COLORS[seat] if seat else GOLD), Label(rect, text, NOTICE_SIZE)), f"notice-{mound}")
