"""Cards for one seat while the others play on: its idle warning, and 'Continue, or new player?'."""

import math
from collections.abc import Iterable, Mapping

from cabinet.contract.money import amount_text
from cabinet.gfx.layout import Rect
from cabinet.language import marked, tr
from cabinet.screens.kiosk.reminder import countdown
from cabinet.ui.seats import SEAT_COLORS, name_tag, station
from cabinet.ui.theme import Theme, blended
from cabinet.ui.widgets import LEFT, RIGHT, TOP, Button, Emphasis, Group, Label, Panel, Widget

WHO = marked("Continue, or new player?")
CONTINUE, NEW_PLAYER = ANSWERS = marked("Continue"), marked("New player")
STILL_THERE, HOW_TO_STAY = marked("Still there?"), marked("Press anything to stay.")
WARNING, QUESTION = "cabinet.warning", "cabinet.question"

PADDING, GAP = 8, 6
TINT, EDGE_WIDTH, GLOW_REACH = 0.22, 2, 10
HEADER_HEIGHT, NAME_SIZE = 24, 18
TITLE_SIZE, TITLE_HEIGHT, NOTE_SIZE, ANSWER_SIZE = 24, 34, 16, 20
ANSWER_HEIGHT, CAP_ROOM = 50, 12
ROOMY_FROM = 340
"""A card at least this wide has its answers side by side, under the question."""
DIAL_SHARE, DIAL_STROKE, LARGEST_DIAL = 0.27, 0.2, 88


def warning(rect: Rect, seat: int, theme: Theme, wallet: int, left_ms: float) -> Group:
    body = _body(rect)
    side = min(body.w * DIAL_SHARE, body.h, LARGEST_DIAL)
    dial, words = body.columns(side, None, gap=PADDING)
    lines = 1 if rect.w >= ROOMY_FROM else 2
    title, note = words.place(words.w, TITLE_HEIGHT + lines * (NOTE_SIZE + GAP)).rows(TITLE_HEIGHT, None)
    radius = math.floor(side / (2 + DIAL_STROKE))
    parts = (
        countdown(dial, radius, radius * DIAL_STROKE, SEAT_COLORS[seat], left_ms),
        Label(title, tr(STILL_THERE), TITLE_SIZE, align=LEFT, bold=True),
        Label(note, tr(HOW_TO_STAY), NOTE_SIZE, align=LEFT, down=TOP, wrap=True),
    )
    return _card(rect, seat, theme, wallet, WARNING, parts)


def answer_rects(rect: Rect) -> Mapping[str, Rect]:
    body = _body(rect)
    if rect.w >= ROOMY_FROM:
        cells = _question_rows(body)[1].columns(None, None, gap=GAP)
    else:
        column = Rect.between(body.x, body.y + CAP_ROOM, body.right, body.bottom)
        cells = column.place(column.w, min(column.h, 2 * ANSWER_HEIGHT + GAP)).rows(None, None, gap=GAP)
    return dict(zip(ANSWERS, cells, strict=True))


def question(rect: Rect, seat: int, theme: Theme, wallet: int, chosen: str, *, armed: bool, by_coin: bool) -> Group:
    parts: list[Widget] = []
    if rect.w >= ROOMY_FROM:
        parts.append(Label(_question_rows(_body(rect))[0], tr(WHO), NAME_SIZE, align=LEFT))
    for answer, at in answer_rects(rect).items():
        words, lit = tr("New player: 1 coin") if by_coin and answer == NEW_PLAYER else tr(answer), answer == chosen
        label = Label(at.inset(2, 0), words, ANSWER_SIZE, theme.on_accent if lit and armed else theme.ink, bold=True)
        emphasis, color = Emphasis.LOUD if lit else Emphasis.QUIET, SEAT_COLORS[seat]
        parts.append(Button(answer, at, words, (label,), 0, emphasis, color, armed=armed, focusable=False, cap=lit))
    return _card(rect, seat, theme, wallet, QUESTION, parts)


def _body(rect: Rect) -> Rect:
    return rect.inset(PADDING).rows(HEADER_HEIGHT, None)[1]


def _question_rows(body: Rect) -> list[Rect]:
    block = body.place(body.w, min(body.h, HEADER_HEIGHT + CAP_ROOM + ANSWER_HEIGHT))
    return block.rows(HEADER_HEIGHT, None, gap=CAP_ROOM)


def _card(rect: Rect, seat: int, theme: Theme, wallet: int, name: str, parts: Iterable[Widget]) -> Group:
    color, paper = SEAT_COLORS[seat], theme.opaque_panel
    header = rect.inset(PADDING)._replace(h=HEADER_HEIGHT)
    plate = (
        Panel(rect, blended("#000000", color, 0.5), blur=GLOW_REACH),
        Panel(rect, blended(paper, color, TINT), color, paper, edge_width=EDGE_WIDTH),
        name_tag(header, seat, NAME_SIZE),
        Label(header, amount_text(wallet), NOTE_SIZE, align=RIGHT),
    )
    return station(seat, [Group((*plate, *parts), id=name)])
