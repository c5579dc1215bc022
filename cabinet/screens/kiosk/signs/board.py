"""A showman's board: dark lacquer inside a border of chasing bulbs, under a red nameplate."""

from functools import cache, lru_cache

from cabinet.contract.intents import Point
from cabinet.gfx.canvas import Canvas, circle
from cabinet.gfx.layout import Rect
from cabinet.screens.menu.palette import THEME
from cabinet.ui.theme import Corner, faded
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import CENTRE, CLEAR, Group, Icon, Label, Panel, Widget

GOLD, PALE_GOLD, DEEP_GOLD = "#f0b050", "#fff3cf", "#ffb52e"
RED, DEEP_RED = "#a3182c", "#560a18"
NIGHT, DEEP_NIGHT = "#231343", "#0f0820"
SHADOW = "#000000b0"

BORDER = 24
"""The width of the red band that the bulbs sit in."""
BULB_SIDE, BULB_PITCH = 30, 36
BULB_LEVELS = (1.0, 0.75, 0.5, 0.75)
CHASE_STEP_MS = 280
PLATE_HEIGHT, PLATE_PADDING = 72, 44
TITLE_SIZE = 46
PLATE_RISE = 20
INNER_MARGIN = 14
FOOTNOTE_SIZE, FOOTNOTE_TEXT_SIZE = (240, 34), 20


def lettering(rect: Rect, text: str, size: float, align: float = CENTRE) -> Label:
    """Return gold lettering like the marquee's."""
    return Label(rect, text, size, PALE_GOLD, align, font=THEME.bold, color_end=DEEP_GOLD, halo="#2a0508d0")


def plate(rect: Rect) -> tuple[Widget, ...]:
    return (
        Panel(rect.moved(dy=4), SHADOW, CLEAR, radius=20, blur=14),
        Panel(rect, RED, GOLD, DEEP_RED, radius=20, corner=Corner.ROUND, edge_width=3),
        Panel(rect.inset(7), CLEAR, faded(GOLD, 0.4), radius=14, corner=Corner.ROUND, edge_width=1),
    )


def footnote(area: Rect, text: str) -> Group:
    """A note on the lower border of a board that fills `area`. It changes too often to be read out."""
    rect = area.place(*FOOTNOTE_SIZE, down=1).moved(dy=(FOOTNOTE_SIZE[1] - BORDER) / 2)
    paper = Panel(rect, PALE_GOLD, CLEAR, GOLD, radius=rect.h / 2, corner=Corner.ROUND)
    return Group((paper, Label(rect, text, FOOTNOTE_TEXT_SIZE, THEME.on_accent, font=THEME.bold)), spoken="")


def inside(area: Rect) -> Rect:
    """What a board that fills `area` leaves for its content."""
    margin = BORDER + INNER_MARGIN
    return Rect.between(
        area.x + margin, area.y + PLATE_HEIGHT + INNER_MARGIN, area.right - margin, area.bottom - margin
    )


def area_for(width: float, height: float, room: Rect) -> Rect:
    """Where a board with content of this size goes, made smaller if it must be."""
    content = inside(room)
    return room.place(room.w - max(0.0, content.w - width), room.h - max(0.0, content.h - height))


def board(area: Rect, title: str, age_ms: float) -> Group:
    """The bulbs chase around the border as `age_ms` grows."""
    return _board(area, title, int(age_ms / CHASE_STEP_MS) % len(BULB_LEVELS))


@lru_cache(maxsize=16)
def _board(area: Rect, title: str, step: int) -> Group:
    face = Rect.between(area.x, area.y + PLATE_RISE, area.right, area.bottom)
    width = min(area.w - 4 * BORDER, text_width(THEME.bold, title, TITLE_SIZE) + 2 * PLATE_PADDING)
    name = area.place(width, PLATE_HEIGHT, down=0)
    bulbs = [
        Icon(
            Rect.around(at, BULB_SIDE, BULB_SIDE), _bulb(), faded("#ffffff", BULB_LEVELS[(n - step) % len(BULB_LEVELS)])
        )
        for n, at in enumerate(_bulb_positions(face.inset(BORDER / 2)))
    ]
    return Group(
        (
            Panel(face, faded(DEEP_GOLD, 0.25), CLEAR, blur=22),
            Panel(face, RED, GOLD, DEEP_RED, radius=18, edge_width=2),
            Panel(face.inset(BORDER), NIGHT, GOLD, DEEP_NIGHT, radius=8, edge_width=2),
            *bulbs,
            *plate(name),
            lettering(name.inset(PLATE_PADDING / 2, 0), title, TITLE_SIZE),
        )
    )


def _bulb_positions(rect: Rect) -> list[Point]:
    """Space the bulbs evenly along each side, clockwise from the top left."""
    corners = [(rect.x, rect.y), (rect.right, rect.y), (rect.right, rect.bottom), (rect.x, rect.bottom)]
    points: list[Point] = []
    for (x, y), (to_x, to_y) in zip(corners, corners[1:] + corners[:1], strict=True):
        count = round((abs(to_x - x) + abs(to_y - y)) / BULB_PITCH)
        points += [(x + (to_x - x) * n / count, y + (to_y - y) * n / count) for n in range(count)]
    return points


@cache
def _bulb() -> Canvas:
    canvas = Canvas()
    for radius in range(50, 18, -3):
        canvas.fill(circle(50, 50, radius), "#ffc0501c")
    return canvas.fill(circle(50, 50, 20), "#ffe2a0").fill(circle(50, 50, 14), "#fffdf4")
