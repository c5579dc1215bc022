"""Cards for one seat that lie over a game which goes on: its idle warning, and 'Continue, or new player?'."""

import math
from collections.abc import Iterable

from cabinet.contract.seat import SEAT_NAMES
from cabinet.kiosk.reminder import PRESS_ANYTHING, countdown
from cabinet.ui.layout import Layout, Rect
from cabinet.ui.seats import SEAT_COLORS, badge, station
from cabinet.ui.theme import Theme, blended
from cabinet.ui.widgets import LEFT, Button, Emphasis, Group, Label, Panel, Widget

WHO = "Continue, or new player?"
CONTINUE, NEW_PLAYER = ANSWERS = "Continue", "New player"
WARNING, QUESTION = "cabinet.warning", "cabinet.question"

WIDTH, HEIGHT, GAP = 448, 136, 12
TOP = 156
"""Under the banner."""
PADDING = (18, 12)
TINT, EDGE_WIDTH, SHADOW_REACH = 0.14, 2, 18
TITLE_SIZE, NOTE_SIZE, ANSWER_SIZE = 24, 17, 21
TITLE_HEIGHT, ANSWER_HEIGHT = 30, 46
BADGE, BADGE_GAP = 26, 9
DIAL_RADIUS, DIAL_WIDTH = 40, 8


def places(count: int, layout: Layout) -> list[Rect]:
    """Side by side where there is room."""
    across = max(1, min(count, int((layout.safe.w + GAP) // (WIDTH + GAP))))
    rects: list[Rect] = []
    for row in range(math.ceil(count / across)):
        cards = min(across, count - row * across)
        line = Rect(0, TOP + row * (HEIGHT + GAP), layout.width, HEIGHT).place(cards * (WIDTH + GAP) - GAP, HEIGHT)
        rects += line.columns(*[None] * cards, gap=GAP)
    return rects


def warning(rect: Rect, seat: int, theme: Theme, left_ms: float) -> Group:
    dial, words = rect.inset(*PADDING).columns(2 * DIAL_RADIUS + DIAL_WIDTH, None, gap=PADDING[0])
    title, note = words.place(words.w, 2 * TITLE_HEIGHT + 4).rows(TITLE_HEIGHT, None, gap=4)
    parts = (
        countdown(dial, DIAL_RADIUS, DIAL_WIDTH, SEAT_COLORS[seat], left_ms),
        *_title(title, seat, f"Still there, {SEAT_NAMES[seat]}?"),
        Label(note, PRESS_ANYTHING, NOTE_SIZE, align=LEFT),
    )
    return _card(rect, seat, theme, WARNING, parts)


def answer_places(rect: Rect) -> dict[str, Rect]:
    row = rect.inset(*PADDING)
    return dict(zip(ANSWERS, row.place(row.w, ANSWER_HEIGHT, down=1).columns(None, None, gap=GAP), strict=True))


def question(rect: Rect, seat: int, theme: Theme, chosen: str, terms: str, *, armed: bool) -> Group:
    title, note, _ = rect.inset(*PADDING).rows(TITLE_HEIGHT, NOTE_SIZE + 4, None)
    answers = [
        Button(
            answer,
            at,
            answer,
            size=ANSWER_SIZE,
            emphasis=Emphasis.LOUD if answer == chosen else Emphasis.QUIET,
            color=SEAT_COLORS[seat],
            armed=armed,
            focusable=False,
            cap=answer == chosen,
        )
        for answer, at in answer_places(rect).items()
    ]
    parts = (*_title(title, seat, f"{SEAT_NAMES[seat]}: {WHO.lower()}"), Label(note, terms, NOTE_SIZE, align=LEFT))
    return _card(rect, seat, theme, QUESTION, (*parts, *answers))


def _title(rect: Rect, seat: int, words: str) -> tuple[Widget, ...]:
    shape, text = rect.columns(BADGE, None, gap=BADGE_GAP)
    return badge(shape.place(BADGE, BADGE), seat), Label(text, words, TITLE_SIZE, SEAT_COLORS[seat], LEFT, bold=True)


def _card(rect: Rect, seat: int, theme: Theme, name: str, parts: Iterable[Widget]) -> Group:
    color, paper = SEAT_COLORS[seat], theme.panel[:7]
    plate = (
        Panel(rect, "#000000c0", blur=SHADOW_REACH),
        Panel(rect, blended(paper, color, TINT), color, paper, edge_width=EDGE_WIDTH),
    )
    return station(seat, [Group((*plate, *parts), id=name)])
