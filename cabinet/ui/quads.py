"""The simplest widgets as rows of numbers for shaders/hud.vert, in the pixels of an upright screen."""

import math
from functools import lru_cache

import numpy as np

from cabinet.gfx.color import RGBA, channels
from cabinet.gfx.space import Floats
from cabinet.ui.atlas import Atlas, Cell, Ink
from cabinet.ui.theme import Corner, Theme
from cabinet.ui.typeface import CAP_HEIGHT, oversampling, set_line, typeset
from cabinet.ui.widgets import CLEAR, Arc, Icon, Label, Line, Panel

QUAD_FLOATS = 26
CENTRE, HALF_SIZE, COLORS = slice(0, 2), slice(2, 4), slice(8, 20)
NO_QUADS: Floats = np.empty((0, QUAD_FLOATS), np.float32)
WHOLE_TURN = math.tau
PICTURE = -1.0
"""In place of a corner radius: the quad shows its cell of the atlas, and has no outline."""


@lru_cache(maxsize=1024)
def _premultiplied(color: str) -> RGBA:
    red, green, blue, alpha = channels(color)
    return red * alpha, green * alpha, blue * alpha, alpha


class Quads:
    def __init__(self, atlas: Atlas, pixels_per_unit: float) -> None:
        self._atlas = atlas
        self._scale = pixels_per_unit

    def of(self, widget: Panel | Label | Icon | Line | Arc, theme: Theme) -> Floats:
        match widget:
            case Panel():
                rows = [self._panel(widget, theme)]
            case Label():
                rows = self._label(widget, theme)
            case Icon():
                rows = [self._icon(widget)]
            case Line():
                rows = [self._line(widget)]
            case Arc():
                rows = [self._arc(widget)] if widget.sweep > 0 else []
        return np.array(rows, np.float32).reshape(-1, QUAD_FLOATS)

    def _panel(self, panel: Panel, theme: Theme) -> tuple[float, ...]:
        rect, scale = panel.rect, self._scale
        left, top, right, bottom = (round(edge * scale) for edge in (rect.x, rect.y, rect.right, rect.bottom))
        half = (right - left) / 2, (bottom - top) / 2
        fill = panel.fill or theme.panel
        edge = CLEAR if panel.blur else panel.edge or theme.edge
        edge_width = theme.edge_width if panel.edge_width is None else panel.edge_width
        return self._shape(
            (left + half[0], top + half[1], *(half[::-1] if panel.sideways else half)),
            (fill, panel.fill_end or fill, edge),
            angle=-math.pi / 2 if panel.sideways else 0,
            radius=min((theme.radius if panel.radius is None else panel.radius) * scale, *half),
            edge_width=0 if edge == CLEAR else max(1, edge_width * scale),
            blur=panel.blur * scale,
            cut=(panel.corner or theme.corner) is Corner.CUT,
        )

    def _line(self, line: Line) -> tuple[float, ...]:
        x1, y1, x2, y2 = (number * self._scale for number in (*line.start, *line.end))
        width = max(1, round(line.width * self._scale))
        # A level or upright line is moved onto whole pixels, so that a hairline stays one pixel wide.
        x = round(x1 - width / 2) + width / 2 if x1 == x2 else (x1 + x2) / 2
        y = round(y1 - width / 2) + width / 2 if y1 == y2 else (y1 + y2) / 2
        box = x, y, math.hypot(x2 - x1, y2 - y1) / 2, width / 2
        return self._shape(box, (line.color, line.color, CLEAR), angle=math.atan2(y2 - y1, x2 - x1))

    def _arc(self, arc: Arc) -> tuple[float, ...]:
        outer = (arc.radius + arc.width / 2) * self._scale
        return self._shape(
            (arc.centre[0] * self._scale, arc.centre[1] * self._scale, outer, outer),
            (CLEAR, CLEAR, arc.color),
            angle=math.radians(arc.start + arc.sweep / 2),
            radius=outer,
            edge_width=arc.width * self._scale,
            sweep=math.radians(arc.sweep),
        )

    def _icon(self, icon: Icon) -> tuple[float, ...]:
        cell = self._atlas.icon(icon.canvas, max(1, round(icon.rect.w * self._scale)))
        x, y = icon.rect.centre
        left, top = round(x * self._scale - cell.w / 2), round(y * self._scale - cell.h / 2)
        color = _premultiplied(icon.color)
        return _picture(cell, left, top, color, color, math.radians(icon.angle))

    def _label(self, label: Label, theme: Theme) -> list[tuple[float, ...]]:
        font, size, lines = typeset(label, theme)
        pixels = max(1, round(size * self._scale))
        fine = oversampling(pixels)
        color = label.color or theme.ink
        coats = [(Ink.HALO, label.halo, None), (Ink.OUTLINE, label.outline, None), (Ink.PLAIN, color, label.color_end)]
        letters = [
            (letter, *divmod(round((left + start * size) * self._scale * fine), fine), round(baseline * self._scale))
            for text, left, baseline in lines
            for letter, start in zip(text, set_line(font, text, label.spacing)[0], strict=True)
            if not letter.isspace()
        ]
        rows = []
        for ink, start_color, end_color in coats:
            if start_color is None:
                continue
            top = bottom = start = _premultiplied(start_color)
            for letter, x, nudge, y in letters:
                cell = self._atlas.glyph(font, letter, pixels, nudge, ink)
                if end_color:
                    top, bottom = (
                        _between(start, _premultiplied(end_color), 1 + row / (CAP_HEIGHT * pixels))
                        for row in (cell.top, cell.top + cell.h)
                    )
                rows.append(_picture(cell, x + cell.left, y + cell.top, top, bottom))
        return rows

    def _shape(
        self,
        box: tuple[float, ...],
        colors: tuple[str, str, str],
        *,
        angle: float = 0,
        radius: float = 0,
        edge_width: float = 0,
        blur: float = 0,
        cut: bool = False,
        sweep: float = WHOLE_TURN,
    ) -> tuple[float, ...]:
        solid = self._atlas.solid
        start, end, edge = map(_premultiplied, colors)
        texels = solid.x + solid.w / 2, solid.y + solid.h / 2, 0, 0
        return *box, *texels, *start, *end, *edge, radius, edge_width, blur, cut, angle, sweep


def _picture(cell: Cell, left: int, top: int, start: RGBA, end: RGBA, angle: float = 0) -> tuple[float, ...]:
    half_w, half_h = cell.w / 2, cell.h / 2
    box, texels = (left + half_w, top + half_h, half_w, half_h), (cell.x + half_w, cell.y + half_h, half_w, half_h)
    return *box, *texels, *start, *end, *end, PICTURE, 0, 0, 0, angle, WHOLE_TURN


def _between(start: RGBA, end: RGBA, share: float) -> RGBA:
    red, green, blue, alpha = (a + (b - a) * max(0.0, min(1.0, share)) for a, b in zip(start, end, strict=True))
    return red, green, blue, alpha
