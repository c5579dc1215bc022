"""The simplest widgets as rows of numbers for shaders/hud.vert, in the pixels of an upright screen."""

import math
import struct
from functools import lru_cache

import numpy as np

from cabinet.gfx.color import RGBA, channels
from cabinet.gfx.space import Floats
from cabinet.ui.atlas import CHANNELS, GUTTER, Atlas, Cell, Letter
from cabinet.ui.letterforms import HALO_MARGIN, HALO_TEXELS, INSIDE, OUTSIDE
from cabinet.ui.theme import Corner, Theme
from cabinet.ui.typeface import CAP_HEIGHT, letter_positions, typeset
from cabinet.ui.widgets import CLEAR, QUIET_MODULES, Arc, Icon, Label, Line, Panel, QrCode, Sprites

QUAD_FLOATS = 26
CENTRE, HALF_SIZE, COLORS, ANGLE = slice(0, 2), slice(2, 4), slice(8, 20), 24
RADIUS, BLUR = 20, 22
WHOLE_TURN = math.tau
PICTURE = -1.0
"""This corner radius marks a quad that shows its cell of the atlas and has no outline."""
SOFT_LIGHT = -2.0
"""This one marks a picture that is added to the scene's glow."""
OUTLINE_WIDTH, THINNEST_OUTLINE_PIXELS = 0.075, 1.5
"""The outline's width is a share of the text's size, with a minimum in pixels."""
INK_SPREAD_PIXELS = 0.08
"""Thickens thin strokes a little, which light text on dark needs."""
QR_PAPER, QR_INK, QR_RADIUS = "#ffffff", "#000000", 8

Placed = list[tuple[Letter, float, float]]
"""Letters, each with the top left corner of its ink."""

_packed = struct.Struct(f"{QUAD_FLOATS}f").pack
_packed_place = struct.Struct("8f").pack
_packed_style = struct.Struct("15f").pack
_CHANNEL_AND_TURN = [struct.pack("3f", 1 + channel, 0, WHOLE_TURN) for channel in range(CHANNELS)]
"""A letter's quad is packed in these three parts, since most of it is the same all through a label."""


@lru_cache(maxsize=1024)
def _premultiplied(color: str) -> RGBA:
    red, green, blue, alpha = channels(color)
    return red * alpha, green * alpha, blue * alpha, alpha


def whole_texture(left: int, top: int, size: tuple[int, int], opacity: float) -> Floats:
    """Returns a quad that shows all of a texture, whose side is taken to be 1, at this place in pixels."""
    half_w, half_h = size[0] / 2, size[1] / 2
    style = *12 * [opacity], PICTURE, 0, 0, 0, 0, WHOLE_TURN
    return np.array([(left + half_w, top + half_h, half_w, half_h, 0.5, 0.5, 0.5, 0.5, *style)], np.float32)


def bounds(quads: Floats) -> Floats:
    """Returns the left, top, right and bottom of all that each quad can draw on."""
    half = quads[:, HALF_SIZE] + 1 + quads[:, BLUR, None] * (quads[:, RADIUS, None] >= 0)
    reach = half * np.abs(np.cos(quads[:, ANGLE, None])) + half[:, ::-1] * np.abs(np.sin(quads[:, ANGLE, None]))
    return np.hstack([quads[:, CENTRE] - reach, quads[:, CENTRE] + reach])


class Quads:
    def __init__(self, atlas: Atlas, pixels_per_unit: float) -> None:
        self._atlas = atlas
        self._scale = pixels_per_unit
        self._white_texel = _texels(atlas.solid, atlas.solid.w / 2)

    def shape(self, widget: Panel | Icon | Line | Arc, theme: Theme) -> bytes:
        match widget:
            case Panel():
                return _packed(*self._panel(widget, theme))
            case Icon():
                return _packed(*self._icon(widget))
            case Line():
                return _packed(*self._line(widget))
            case Arc():
                return _packed(*self._arc(widget)) if widget.sweep > 0 else b""

    def label(self, label: Label, theme: Theme) -> bytes:
        font, size, lines = typeset(label, theme)
        scale, pixels = self._scale, max(1.0, size * self._scale)
        letters = self._atlas.letters(font, label.text)
        placed = [
            (drawn, left * scale + (start + drawn.left) * pixels, round(baseline * scale) + drawn.top * pixels)
            for text, left, baseline in lines
            for letter, start in zip(text, letter_positions(font, text, label.spacing)[0], strict=True)
            if (drawn := letters.get(letter))
        ]
        passes = [self._halo(placed, pixels, label.halo)] if label.halo else []
        if label.outline:
            width = max(OUTLINE_WIDTH * pixels, THINNEST_OUTLINE_PIXELS)
            passes.append(self._ink(placed, pixels, width, label.outline))
        passes.append(self._ink(placed, pixels, INK_SPREAD_PIXELS, label.color or theme.ink, label.color_end))
        return b"".join(passes)

    def sprites(self, sprites: Sprites) -> bytes:
        """Every copy is stretched from the largest preloaded picture, so nothing is drawn into the atlas for it."""
        rows, texels = sprites.rows, _texels(self._atlas.largest_icon(sprites.canvas), GUTTER)
        quads = np.empty((len(rows), QUAD_FLOATS), np.float32)
        quads[:] = 0, 0, 0, 0, *texels, *12 * (0,), SOFT_LIGHT if sprites.soft else PICTURE, 0, 0, 0, 0, WHOLE_TURN
        quads[:, CENTRE], quads[:, HALF_SIZE] = rows[:, :2] * self._scale, rows[:, 2:4] * (self._scale / 2)
        quads[:, ANGLE], quads[:, COLORS] = np.radians(rows[:, 4]), np.tile(rows[:, 5:], 3)
        return quads.tobytes()

    def qr_code(self, code: QrCode, theme: Theme) -> bytes:
        """Each run of black modules in a row is one quad. It is marked as a picture, so its edges are not smoothed."""
        count = len(code.modules)
        module = max(1, int(code.rect.w * self._scale / (count + 2 * QUIET_MODULES)))
        left, top = (round(units * self._scale - count * module / 2) for units in code.rect.centre)
        black = np.frombuffer(b"".join(code.modules), np.int8).reshape(count, count)
        changes = np.diff(black, prepend=0, append=0)
        (rows, starts), (_, ends) = np.nonzero(changes > 0), np.nonzero(changes < 0)
        quads = np.empty((len(rows), QUAD_FLOATS), np.float32)
        quads[:] = 0, 0, 0, 0, *self._white_texel, *3 * _premultiplied(QR_INK), PICTURE, 0, 0, 0, 0, WHOLE_TURN
        quads[:, CENTRE] = np.column_stack([(starts + ends) / 2, rows + 0.5]) * module + (left, top)
        quads[:, HALF_SIZE] = np.column_stack([ends - starts, np.ones(len(rows))]) * module / 2
        return self.shape(Panel(code.rect, QR_PAPER, CLEAR, radius=QR_RADIUS), theme) + quads.tobytes()

    def _panel(self, panel: Panel, theme: Theme) -> tuple[float, ...]:
        rect, scale = panel.rect, self._scale
        left, top, right, bottom = (round(edge * scale) for edge in (rect.x, rect.y, rect.right, rect.bottom))
        half = (right - left) / 2, (bottom - top) / 2
        fill = panel.fill or theme.panel
        edge = CLEAR if panel.blur else panel.edge or theme.edge
        edge_width = theme.edge_width if panel.edge_width is None else panel.edge_width
        return self._outlined(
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
        return self._outlined(box, (line.color, line.color, CLEAR), angle=math.atan2(y2 - y1, x2 - x1))

    def _arc(self, arc: Arc) -> tuple[float, ...]:
        outer = (arc.radius + arc.width / 2) * self._scale
        return self._outlined(
            (arc.centre[0] * self._scale, arc.centre[1] * self._scale, outer, outer),
            (CLEAR, CLEAR, arc.color),
            angle=math.radians(arc.start + arc.sweep / 2),
            radius=outer,
            edge_width=arc.width * self._scale,
            sweep=math.radians(arc.sweep),
        )

    def _icon(self, icon: Icon) -> tuple[float, ...]:
        width = max(1, round(icon.rect.w * self._scale))
        cell = self._atlas.icon(icon.canvas, width)
        zoom, texels = width / (cell.w - 2 * GUTTER), _texels(cell, GUTTER / 2)
        height = zoom * (cell.h - 2 * GUTTER)
        x, y = (units * self._scale for units in icon.rect.centre)
        centre = round(x - width / 2) + width / 2, round(y - height / 2) + height / 2
        style = *3 * _premultiplied(icon.color), PICTURE, 0, 0, 0, math.radians(icon.angle), WHOLE_TURN
        return *centre, zoom * texels[2], zoom * texels[3], *texels, *style

    def _halo(self, placed: Placed, pixels: float, color: str) -> bytes:
        zoom, margin = pixels / HALO_TEXELS, HALO_MARGIN * pixels
        style = _packed_style(*3 * _premultiplied(color), PICTURE, 0, 0)
        quads: list[bytes] = []
        for letter, left, top in placed:
            texels = _texels(letter.halo, GUTTER)
            half_w, half_h = texels[2] * zoom, texels[3] * zoom
            place = _packed_place(left - margin + half_w, top - margin + half_h, half_w, half_h, *texels)
            quads += place, style, _CHANNEL_AND_TURN[letter.channel]
        return b"".join(quads)

    def _ink(self, placed: Placed, pixels: float, spread: float, color: str, color_end: str | None = None) -> bytes:
        """Returns the letters' quads, thickened by `spread` pixels on every side."""
        em = self._atlas.resolution.text
        zoom, reach = pixels / em, OUTSIDE * pixels
        spread = min(spread, reach - 0.5)
        margin = min(reach, spread + 1)
        # Software GL pays for every pixel, so the part of the field that would stay clear is left off.
        trim = GUTTER + (reach - margin) / zoom
        field = PICTURE, (OUTSIDE + INSIDE) * em, (reach - spread) / pixels / (OUTSIDE + INSIDE)
        start = _premultiplied(color)
        style = _packed_style(*3 * start, *field)
        quads: list[bytes] = []
        for letter, left, top in placed:
            texels = _texels(letter.field, trim)
            half_w, half_h = texels[2] * zoom, texels[3] * zoom
            if color_end:
                above = 1 + (letter.top - margin / pixels) / CAP_HEIGHT
                shares = above, above + 2 * half_h / pixels / CAP_HEIGHT
                upper, lower = (_between(start, _premultiplied(color_end), share) for share in shares)
                style = _packed_style(*upper, *lower, *lower, *field)
            place = _packed_place(left - margin + half_w, top - margin + half_h, half_w, half_h, *texels)
            quads += place, style, _CHANNEL_AND_TURN[letter.channel]
        return b"".join(quads)

    def _outlined(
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
        start, end, edge = map(_premultiplied, colors)
        return *box, *self._white_texel, *start, *end, *edge, radius, edge_width, blur, cut, angle, sweep


def _texels(cell: Cell, trim: float) -> tuple[float, float, float, float]:
    """Returns the cell's centre and half size, with `trim` taken off each side."""
    x, y, w, h = cell
    return x + w / 2, y + h / 2, w / 2 - trim, h / 2 - trim


def _between(start: RGBA, end: RGBA, share: float) -> RGBA:
    red, green, blue, alpha = (a + (b - a) * max(0.0, min(1.0, share)) for a, b in zip(start, end, strict=True))
    return red, green, blue, alpha
