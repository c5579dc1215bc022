"""Where each part of the HUD goes on each shape of screen. Every edge lies on the sheet's grid."""

from functools import lru_cache
from typing import NamedTuple

from cabinet.ui.layout import Layout, Rect, Shape
from games.tower.style import GRID

DESK_SIZE = (680, 100)
COLUMN_WIDTHS = {Shape.WIDE: 260, Shape.BOXY: 240}
TALL_PANELS_HEIGHT = 440


class Plan(NamedTuple):
    sheet: Rect
    title: Rect
    wallet: Rect
    system: Rect
    gauge: Rect
    tickets: Rect
    chart: Rect
    desk: Rect
    """Where the decision is made."""
    free: Rect
    backed: bool
    """Whether the rig runs on behind the panels, which then need a backing."""


@lru_cache(maxsize=8)
def plan_for(layout: Layout) -> Plan:
    width, height = (side // GRID * GRID - 2 * GRID for side in (layout.width, layout.height))
    sheet = Rect(GRID, GRID, width, height)
    return _tall(sheet) if layout.tall else _wide(sheet, layout.shape)


def _wide(sheet: Rect, shape: Shape) -> Plan:
    column = COLUMN_WIDTHS[shape]
    desk_x = sheet.x + (sheet.w - DESK_SIZE[0]) // (2 * GRID) * GRID
    desk = Rect(desk_x, sheet.bottom - DESK_SIZE[1], *DESK_SIZE)
    left, middle, right = sheet.columns(column, None, column)
    free = Rect.between(middle.x, middle.y, middle.right, desk.y)
    if shape is Shape.WIDE:
        title, gauge, tickets, wallet = left.rows(100, None, 240, 100)
        system, chart = right.rows(80, None)
    else:
        desk = Rect(sheet.x, desk.y, sheet.w, desk.h)
        title, gauge, tickets = left._replace(h=free.h - GRID).rows(100, None, 240)
        system, wallet, chart = right._replace(h=free.h - GRID).rows(80, 60, None)
    return Plan(sheet, title, wallet, system, gauge, tickets, chart, desk, free, backed=shape is not Shape.WIDE)


def _tall(sheet: Rect) -> Plan:
    header, free, panels, _, desk = sheet.rows(80, None, TALL_PANELS_HEIGHT, 2 * GRID, DESK_SIZE[1])
    title, wallet, system = header.columns(300, None, 180)
    left, chart = panels.columns(340, None)
    gauge, tickets = left.rows(220, None)
    return Plan(sheet, title, wallet, system, gauge, tickets, chart, desk, free, backed=True)
