"""Where each part of the HUD goes on each shape of screen. Every edge lies on the sheet's grid."""

from functools import lru_cache
from typing import NamedTuple

from cabinet.gfx.layout import Layout, Rect, Shape
from games.tower.style import GRID

CONSOLE_SIZE = (680, 100)
COLUMN_WIDTHS = {Shape.WIDE: 260, Shape.BOXY: 240}
TALL_PANELS_HEIGHT = 440
STATION_HEIGHT, KEY_HEIGHT = 200, 100
NOTICE_SIZE = (380, 40)
SHARED_COLUMNS = {Shape.WIDE: (300, 300), Shape.BOXY: (240, 280)}
MOST_IN_AN_UPRIGHT_ROW = 3


class Areas(NamedTuple):
    sheet: Rect
    title: Rect
    wallet: Rect
    system: Rect
    gauge: Rect
    tickets: Rect
    chart: Rect
    console: Rect
    """The strip along the bottom that holds the main buttons."""
    free: Rect
    stations: tuple[Rect, ...] = ()

    @property
    def boxes(self) -> tuple[Rect, ...]:
        return self.title, self.wallet, self.system, self.gauge, self.tickets, self.chart


class SharedAreas(NamedTuple):
    sheet: Rect
    title: Rect
    system: Rect
    gauge: Rect
    """When four seats share an upright screen, this is too low for a dial and holds a bar."""
    key: Rect | None
    """The place for the key to the marks on the ladder, if there is room for one."""
    chart: Rect
    stations: tuple[Rect, ...]
    notice: Rect
    free: Rect

    @property
    def boxes(self) -> tuple[Rect, ...]:
        return self.title, self.system, self.gauge, *filter(None, [self.key]), self.chart, *self.stations


@lru_cache(maxsize=8)
def areas_of(layout: Layout) -> Areas:
    sheet = _sheet(layout)
    return _tall(sheet) if layout.tall else _wide(sheet, layout.shape)


@lru_cache(maxsize=8)
def shared_areas_of(layout: Layout, seats: int) -> SharedAreas:
    sheet = _sheet(layout)
    return _shared_tall(sheet, seats) if layout.tall else _shared_wide(sheet, layout.shape, seats)


def _sheet(layout: Layout) -> Rect:
    width, height = (side // GRID * GRID - 2 * GRID for side in (layout.width, layout.height))
    return Rect(GRID, GRID, width, height)


def _wide(sheet: Rect, shape: Shape) -> Areas:
    column = COLUMN_WIDTHS[shape]
    console_x = sheet.x + (sheet.w - CONSOLE_SIZE[0]) // (2 * GRID) * GRID
    console = Rect(console_x, sheet.bottom - CONSOLE_SIZE[1], *CONSOLE_SIZE)
    left, middle, right = sheet.columns(column, None, column)
    free = Rect.between(middle.x, middle.y, middle.right, console.y)
    if shape is Shape.WIDE:
        title, gauge, tickets, wallet = left.rows(100, None, 240, 100)
        system, chart = right.rows(80, None)
    else:
        console = Rect(sheet.x, console.y, sheet.w, console.h)
        title, gauge, tickets = left._replace(h=free.h - GRID).rows(100, None, 240)
        system, wallet, chart = right._replace(h=free.h - GRID).rows(80, 60, None)
    return Areas(sheet, title, wallet, system, gauge, tickets, chart, console, free)


def _tall(sheet: Rect) -> Areas:
    header, free, panels, _, console = sheet.rows(80, None, TALL_PANELS_HEIGHT, 2 * GRID, CONSOLE_SIZE[1])
    title, wallet, system = header.columns(300, None, 180)
    left, chart = panels.columns(340, None)
    gauge, tickets = left.rows(220, None)
    return Areas(sheet, title, wallet, system, gauge, tickets, chart, console, free)


def _shared_wide(sheet: Rect, shape: Shape, seats: int) -> SharedAreas:
    """Lays out a landscape screen. Two seats take the bottom corners, and leave the tower the whole height."""
    upper, lower = sheet.rows(None, STATION_HEIGHT)
    left_width, right_width = SHARED_COLUMNS[shape]
    left, stage, right = upper.columns(left_width, None, right_width)
    title, gauge, key = left.rows(100, None, KEY_HEIGHT)
    system, chart = right.rows(80, None)
    if seats == 2:
        stations, stage = lower.columns(left_width, None, right_width)[::2], stage._replace(h=sheet.h)
    else:
        stations = lower.columns(*[None] * seats)
    # The notice may lie over the front of the plate, but where the rig is small it would reach the tower's foot.
    free = stage if shape is Shape.WIDE and seats > 2 else stage._replace(h=stage.h - NOTICE_SIZE[1])
    free = free.inset(GRID, 0) if shape is Shape.WIDE else free
    return SharedAreas(sheet, title, system, gauge, key, chart, tuple(stations), _notice(stage), free)


def _shared_tall(sheet: Rect, seats: int) -> SharedAreas:
    header, free, panels, lower = sheet.rows(80, None, 2 * STATION_HEIGHT, STATION_HEIGHT)
    left, chart = panels.columns(None, None)
    if seats > MOST_IN_AN_UPRIGHT_ROW:
        title, gauge, system = header.columns(300, None, 180)
        stations = (*left.rows(None, None), *lower.columns(None, None))
        return SharedAreas(sheet, title, system, gauge, None, chart, stations, _notice(free), free)
    title, system = header.columns(None, 180)
    gauge, key = left.rows(None, KEY_HEIGHT)
    return SharedAreas(
        sheet, title, system, gauge, key, chart, tuple(lower.columns(*[None] * seats)), _notice(free), free
    )


def _notice(stage: Rect) -> Rect:
    return stage.place(*NOTICE_SIZE, down=1)
