"""The card at a glance, as the menu, the finale and the farewell show it."""

from collections.abc import Iterator
from functools import lru_cache

from cabinet.contract.card import Mark
from cabinet.contract.goals import MOST_STARS
from cabinet.contract.seat import seat_name
from cabinet.gfx.layout import Rect
from cabinet.gfx.motion import wobble
from cabinet.language import tr
from cabinet.screens.card.marks import FALL_MS, INK, RED_INK, landing_picture, mark_picture, paper
from cabinet.screens.card.view import CardBooth, CardView
from cabinet.ui.seats import badge
from cabinet.ui.theme import Corner
from cabinet.ui.widgets import CLEAR, LEFT, RIGHT, Group, Label, Panel, Widget

PADDING = (16, 9)
HEADING_HEIGHT, HEADING_SIZE = 22, 19
NOTE_HEIGHT, NOTE_SIZE = 22, 17
STAMP_SHARE = 0.68
"""Alone on the card, a stamp takes this much of the height, and its stars stand under it."""
ROW_GAP, BOOTH_GAP = 1, 10
TALLEST_ROW = 0.42
IN_LINE_FROM = 2.2
"""A booth's stars stand beside its stamp where its cell is this many times as wide as it is high."""
STAMP_OVER_STAR = 1.7
JOLT = 0.035


@lru_cache(maxsize=4)
def ticket(rect: Rect, view: CardView, note: str = "") -> Group:
    """One seat's marks are large. Several seats get a row each, which leaves no room for the `note`."""
    heading, body = rect.inset(*PADDING).rows(HEADING_HEIGHT, None)
    alone = len(view.seats) == 1
    title = tr("Your card") if alone else tr("Your cards")
    parts: list[Widget] = [
        *paper(rect),
        Label(heading, title.upper(), HEADING_SIZE, RED_INK, LEFT, bold=True, spacing=0.08),
    ]
    if alone:
        count = tr("{count} of {total}", count=view.count(view.seats[0][1]), total=view.size)
        parts.append(Label(heading, count, HEADING_SIZE, INK, RIGHT, bold=True))
    if note and len(view.seats) <= 2:
        body, foot = body.rows(None, NOTE_HEIGHT)
        parts.append(Label(foot, note, NOTE_SIZE, INK, bold=True))
    landing: list[Widget] = []
    rows = body.rows(*[None] * len(view.seats), gap=ROW_GAP)
    for (seat, marks), row in zip(view.seats, rows, strict=True):
        room = row
        if not alone:
            side = min(row.h, body.h * TALLEST_ROW)
            owner, room = row.columns(side, None, gap=BOOTH_GAP)
            parts += seat_disc(owner.place(side, side), seat)
        for booth, cell in zip(view.booths, room.columns(*[None] * len(view.booths), gap=BOOTH_GAP), strict=True):
            for mark, at in (
                _stacked(cell, booth) if alone and cell.w < IN_LINE_FROM * cell.h else _in_line(cell, booth)
            ):
                ms = view.landing_ms(seat, mark)
                parts += mark_picture(at, booth, mark, earned=mark in marks)
                landing += [] if ms is None else [landing_picture(at, booth, mark, ms)]
    jolt = wobble((view.landing.ms - FALL_MS) / 1000, 4, 0.06) if view.landing else 0.0
    return Group((*parts, *landing), zoom=1 - JOLT * jolt, pivot=rect.centre, spoken=_spoken(view, note))


def seat_disc(rect: Rect, seat: int) -> tuple[Widget, ...]:
    """A seat's colour is too pale for paper, so its shape sits on a dark disc."""
    disc = Panel(rect, INK, CLEAR, radius=rect.w / 2, corner=Corner.ROUND)
    return disc, badge(rect.inset(rect.w / 5), seat)


def _stacked(cell: Rect, booth: CardBooth) -> Iterator[tuple[Mark, Rect]]:
    stamp, *stars = booth.marks
    top, bottom = cell.rows(cell.h * STAMP_SHARE, None)
    yield stamp, top.place(side := min(top.w, top.h), side)
    side = min(bottom.h, bottom.w / (MOST_STARS + 0.4))
    yield from zip(stars, bottom.place(side * len(stars), side).columns(*[None] * len(stars)), strict=True)


def _in_line(cell: Rect, booth: CardBooth) -> Iterator[tuple[Mark, Rect]]:
    star = min(cell.h, cell.w / (STAMP_OVER_STAR + MOST_STARS))
    sides = min(cell.h, star * STAMP_OVER_STAR), *[star] * (len(booth.marks) - 1)
    places = (at.place(at.w, at.w) for at in cell.place(sum(sides), cell.h).columns(*sides))
    return zip(booth.marks, places, strict=True)


def _spoken(view: CardView, note: str) -> str:
    if len(view.seats) == 1:
        count = tr("{count} of {total} stamps and stars.", count=view.count(view.seats[0][1]), total=view.size)
        return f"{count} {note}".strip()
    return " ".join(
        tr("{seat} has {count} of {total}.", seat=seat_name(seat), count=view.count(marks), total=view.size)
        for seat, marks in view.seats
    )
