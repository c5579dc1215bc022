"""Text over the scene at a shared table: when the round starts, who won, and how each mound fared."""

from collections.abc import Mapping
from functools import lru_cache

from cabinet.contract.intents import Point
from cabinet.contract.seat import seat_name
from cabinet.gfx.layout import Rect
from cabinet.language import tr
from cabinet.ui.countdown import ready_countdown
from cabinet.ui.seats import SEAT_COLORS
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import Group, Label, Widget
from games.moles import messages
from games.moles.hud.areas import SharedAreas
from games.moles.hud.choosing import title
from games.moles.hud.panels import tag
from games.moles.hud.theme import CREAM, GOLD, THEME
from games.moles.view import MoleView, Mound, Phase, leader, lip_anchor

NOTICE_HOLE = 7
NOTICE_SIZE = 20
NOTICE_RISE = 30
NOTICE_PADDING = 36
WIDEST_NOTICE = 340


def headline(view: MoleView, areas: SharedAreas) -> list[Widget]:
    if view.phase is Phase.CHOOSE:
        return [title(areas.title, _invitation(view))]
    if view.phase is Phase.PUBLISHED:
        verdict = messages.verdict(view.mounds)
        ahead = leader(view.mounds)
        heading = title(areas.title, verdict or tr("The results"), SEAT_COLORS[ahead] if ahead else CREAM)
        notes = [messages.poor_board(mound.report) for mound in view.mounds if mound.report]
        return [heading, _note(areas.note, notes[0])] if notes and all(notes) else [heading]
    return []


@lru_cache(maxsize=2)
def _note(line: Rect, text: str) -> Group:
    rect = line.place(min(line.w, text_width(THEME.font, text, NOTICE_SIZE) + NOTICE_PADDING), line.h)
    return Group((*tag(rect, THEME.edge), Label(rect, text, NOTICE_SIZE)), "note")


def _invitation(view: MoleView) -> str:
    crowded = len(view.seats) > len(view.mounds)
    if view.wants_stake and (countdown := ready_countdown(view, tr("Starting"))):
        return f"{tr('One more?')} {countdown.text}" if crowded else countdown.text
    return tr("The first two ready play") if crowded else tr("Whack-A-Mole")


def mound_notices(view: MoleView, anchors: Mapping[str, Point]) -> list[Widget]:
    return [
        _notice(anchors.get(lip_anchor(number, NOTICE_HOLE)), text, mound.seat, number)
        for number, mound in enumerate(view.mounds)
        if (text := _news(mound))
    ]


def _news(mound: Mound) -> str:
    """Says why a mound is dark or, with the results, why its player's round paid what it did."""
    if mound.seat is None:
        return tr("Nobody took this mound")
    name = seat_name(mound.seat)
    if mound.price is None and not mound.awaits_price:
        return tr("{seat} sits this one out", seat=name)
    if mound.deserted:
        return tr("{seat} has left", seat=name)
    if mound.skulled:
        return tr("{seat} hit a skull", seat=name)
    return messages.own_reason(mound, mound.report) if mound.report else ""


@lru_cache(maxsize=8)
def _notice(lip: Point | None, text: str, seat: int | None, mound: int) -> Group:
    spoken = f"{seat_name(seat)}: {text}" if seat and seat_name(seat) not in text else text
    if lip is None:
        return Group((), f"notice-{mound}", spoken=spoken)
    width = min(WIDEST_NOTICE, text_width(THEME.font, text, NOTICE_SIZE) + NOTICE_PADDING)
    rect = Rect.around((lip[0], lip[1] - NOTICE_RISE), width, 40)
    shapes = *tag(rect, SEAT_COLORS[seat] if seat else GOLD), Label(rect.inset(10, 0), text, NOTICE_SIZE)
    return Group(shapes, f"notice-{mound}", spoken=spoken)
