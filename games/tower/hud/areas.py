"""Where each part of the HUD goes. One layout serves every shape of screen and any number of seats."""

from functools import lru_cache
from typing import NamedTuple

from cabinet.gfx.layout import Layout, Rect
from cabinet.ui.parts import SYSTEM_BUTTONS_SIZE
from games.tower.style import GRID

COLUMN_WIDTH, CORNER_WIDTH = 220, 330
TITLE_HEIGHT, GAUGE_HEIGHT = 120, 200
LADDER_TOP, TALLEST_LADDER = 84, 420
RUNG_WIDTH = 116
"""The rungs take this much of the ladder's column. The rest is for the bands, and is clear once the tower starts."""
NOTICE_HEIGHT, COACHING_SIZE = 64, (640, 40)
STAKING_HEIGHT, PLAYING_HEIGHT = 200, 150
HEAD_HEIGHT, STATUS_HEIGHT, BUTTON_HEIGHT = 30, 24, 38
WALLET_SIZE, SOLO_HEIGHT = (190, 54), 116
MARGIN, GAP, STATION_GAP, CAP_ROOM = 8, 10, 2, 14
MOST_IN_AN_UPRIGHT_ROW = 3


class StationAreas(NamedTuple):
    """A seat shows either two choices side by side, or some facts and one action."""

    box: Rect
    header: Rect
    status: Rect
    choices: tuple[Rect, Rect]
    facts: Rect
    action: Rect


class Areas(NamedTuple):
    title: Rect
    gauge: Rect
    system: Rect
    ladder: Rect
    notice: Rect
    stations: tuple[StationAreas, ...]
    coaching: Rect
    """One line of advice to a first-time player."""
    tower: Rect
    """What is left for the standing tower. It runs down between the bottom corners if they leave room."""
    rubble: Rect
    """What is left for the fallen tower, which is wider."""


@lru_cache(maxsize=8)
def areas_of(layout: Layout, seats: int = 1, *, staking: bool = False) -> Areas:
    sheet = layout.screen.inset(GRID)
    stations = _shared(sheet, seats, layout.tall, staking) if seats > 1 else (_solo(sheet),)
    floor = min(station.choices[1].y - CAP_ROOM if seats == 1 else station.box.y for station in stations)
    notice = Rect(sheet.right - CORNER_WIDTH, floor - GAP - NOTICE_HEIGHT, CORNER_WIDTH, NOTICE_HEIGHT)
    ladder_height = min(TALLEST_LADDER, notice.y - CAP_ROOM - LADDER_TOP)
    ladder = Rect(sheet.right - COLUMN_WIDTH, LADDER_TOP, COLUMN_WIDTH, ladder_height)
    title = Rect(sheet.x, sheet.y, COLUMN_WIDTH, TITLE_HEIGHT)
    if layout.tall:
        gauge = Rect(title.right + GRID, sheet.y, COLUMN_WIDTH, GAUGE_HEIGHT)
        tower = Rect.between(sheet.x, gauge.bottom, sheet.right - RUNG_WIDTH, notice.centre[1])
        rubble = Rect.between(sheet.x, gauge.bottom, sheet.right, floor)
    else:
        gauge = Rect(sheet.x, title.bottom, COLUMN_WIDTH, GAUGE_HEIGHT)
        rubble = Rect.between(gauge.right, sheet.y, sheet.right - RUNG_WIDTH, floor)
        tower = Rect.between(gauge.right - GRID, sheet.y, ladder.x + GRID, sheet.bottom if seats <= 2 else floor)
    coaching = tower.place(min(COACHING_SIZE[0], tower.w - 3 * GRID), COACHING_SIZE[1], down=0).moved(dy=MARGIN)
    system = sheet.place(*SYSTEM_BUTTONS_SIZE, across=1, down=0).moved(dy=MARGIN)
    return Areas(title, gauge, system, ladder, notice, stations, coaching, tower, rubble)


def _solo(sheet: Rect) -> StationAreas:
    """A lone player's two choices take the bottom corners, like the big buttons that press them."""
    left, right = (sheet.place(CORNER_WIDTH, SOLO_HEIGHT, across, down=1) for across in (0, 1))
    width, height = WALLET_SIZE
    above = height + STATUS_HEIGHT + MARGIN
    box = Rect(left.x, left.y - CAP_ROOM - GAP - above, COLUMN_WIDTH + GAP, above)
    header, status = box.inset(MARGIN, MARGIN / 2).rows(height, STATUS_HEIGHT)
    header = header._replace(w=width)
    return StationAreas(box, header, status, (left, right), left, right)


def _shared(sheet: Rect, seats: int, upright: bool, staking: bool) -> tuple[StationAreas, ...]:
    height = STAKING_HEIGHT if staking else PLAYING_HEIGHT
    if seats == 2:
        boxes = [sheet.place(CORNER_WIDTH, height, across, down=1) for across in (0, 1)]
    else:
        rows = 2 if upright and seats > MOST_IN_AN_UPRIGHT_ROW else 1
        strips = sheet.place(sheet.w, rows * height, down=1).rows(*[None] * rows)
        boxes = [box for strip in strips for box in strip.columns(*[None] * (seats // rows), gap=STATION_GAP)]
    return tuple(map(_boxed, boxes))


def _boxed(box: Rect) -> StationAreas:
    header, body, _ = box.inset(MARGIN, 0).rows(HEAD_HEIGHT, None, MARGIN)
    status, _, pair = body.rows(STATUS_HEIGHT, CAP_ROOM, None)
    facts, _, action = body.rows(None, CAP_ROOM, BUTTON_HEIGHT)
    left, right = pair.columns(None, None, gap=GAP)
    return StationAreas(box, header, status._replace(w=status.w + MARGIN / 2), (left, right), facts, action)
