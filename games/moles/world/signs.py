"""Lettered things in the world: each hole's key on a plaque, and the Golden Rush's ×2 with its rays."""

import math
from collections.abc import Collection
from functools import cache

import numpy as np

from cabinet.gfx.canvas import Canvas, Gradient, circle, star
from cabinet.gfx.motion import clamp, overshoot
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import card
from cabinet.gfx.space import Floats, instances, place
from cabinet.gfx.texture import Texture, blurred
from cabinet.input.keys import KEYBOARD, NUMBER_PAD_KEYS
from cabinet.ui.sign_text import sign_text
from cabinet.ui.theme import Font
from games.moles.rules import RUSH_WEIGHT
from games.moles.world.backdrop import Backdrop
from games.moles.world.lawn import Lawn
from games.moles.world.pictures import disc, picture
from games.moles.world.terrain import CAMERA_PITCH, MOUND_TILT

PLAQUE_PIXELS, PLAQUE_FONT_PIXELS = 96, 63
PLAQUE_SIZE = 0.5
PLAQUE_PLACE = (0.0, 0.33, 1.06)
SHARED_PLAQUE_SCALE = 1.3
SHEET_ROWS, SHEET_COLUMNS = 4, 8
INK = np.array([0.22, 0.09, 0.04])

SIGN_PIXELS = 384
SIGN_DISTANCE = 7.0
SIGN_RADIUS = 98
SIGN_BULBS = 16
SWAY_DEGREES, SWAY_RATE = 5.0, 4.0
SIGN_LIGHT = 1.35
RAYS = Prop(card(), Material("moles/rays.frag", blend=Blend.OVER))
RAYS_RATE = 2.0
"""The rate is in radians of the pattern a second, so a ray passes any point about once in three seconds."""
RAYS_DISTANCE = 200.0
RAYS_BELOW_CREST = 190


def _over(under: Floats, color: Floats, cover: Floats) -> Floats:
    painted = under.astype(np.float32)
    for channel in range(3):
        painted[..., channel] += (color[..., channel] - painted[..., channel]) * cover
    return painted


@cache
def _blank_plaque() -> Floats:
    board = "M24 12H76Q92 12 92 28V66Q92 82 76 82H24Q8 82 8 66V28Q8 12 24 12Z"
    face = Gradient((0, 12), (0, 82), ((0, "#fff3d6"), (1, "#e9c58c")))
    canvas = Canvas().stroke(board, 9, "#2a140a", transform="translate(0 9)").stroke(board, 9, "#2a140a")
    canvas.fill(board, "#a8703c", transform="translate(0 9)").fill(board, face)
    return canvas.pixels(PLAQUE_PIXELS) / 255


def _plaque(label: str) -> Floats:
    cover = sign_text(Font.FREDOKA, label, (PLAQUE_PIXELS * 5 // 6, PLAQUE_PIXELS), max_pixels=PLAQUE_FONT_PIXELS)
    margin = (PLAQUE_PIXELS - cover.shape[1]) // 2
    return _over(_blank_plaque(), INK, np.roll(np.pad(cover, ((0, 0), (margin, margin))), -3, axis=0))


class KeyMarks:
    """Each plaque is painted once into a cell of one sheet, so that a change of device in a round paints nothing."""

    def __init__(self) -> None:
        self._texture = Texture(np.zeros((SHEET_ROWS * PLAQUE_PIXELS, SHEET_COLUMNS * PLAQUE_PIXELS, 4), np.uint8))
        self._cells: dict[str, int] = {}
        self._shown: tuple[object, Draw] | None = None
        self.prop = picture(self._texture, card(PLAQUE_SIZE, PLAQUE_SIZE), defines=("SHEET",))
        self.add_labels((*KEYBOARD.holes, *NUMBER_PAD_KEYS.holes))

    def add_labels(self, labels: Collection[str]) -> None:
        new = {label for label in labels if label and label not in self._cells}
        if len(self._cells) + len(new) > SHEET_ROWS * SHEET_COLUMNS:
            self._cells, self._shown, new = {}, None, set(filter(None, labels))
        for label in sorted(new):
            self._cells[label] = len(self._cells)
            top, left = (PLAQUE_PIXELS * place for place in divmod(self._cells[label], SHEET_COLUMNS))
            self._texture.pixels[top : top + PLAQUE_PIXELS, left : left + PLAQUE_PIXELS] = np.round(
                255 * _plaque(label)
            )
        self._texture.version += bool(new)

    def draw(self, lawn: Lawn, labels: tuple[tuple[str, ...], ...]) -> Draw:
        """`labels` are grouped by mound, and must have been passed to `add_labels`."""
        if self._shown is None or self._shown[0] != (lawn, labels):
            size = SHARED_PLAQUE_SCALE if lawn.shared else 1
            marked = [
                pair for mound in zip(lawn.holes, labels, strict=True) for pair in zip(*mound, strict=False) if pair[1]
            ]
            stands = [place(at + PLAQUE_PLACE, pitch=-CAMERA_PITCH - MOUND_TILT, scale=size) for at, _ in marked]
            cells = np.reshape([_cell(self._cells[label]) for _, label in marked], (-1, 4))
            self._shown = (lawn, labels), self.prop.many(instances(stands, data=cells))
        return self._shown[1]


def _cell(number: int) -> tuple[float, float, float, float]:
    """Return the cell's corner and size, as shares of the sheet."""
    row, column = divmod(number, SHEET_COLUMNS)
    return column / SHEET_COLUMNS, 1 - (row + 1) / SHEET_ROWS, 1 / SHEET_COLUMNS, 1 / SHEET_ROWS


def _rosette() -> Texture:
    gilt = Gradient((0, 0), (0, 100), ((0, "#fff0a0"), (0.5, "#ffb81e"), (1, "#e07a08")))
    enamel = Gradient((50, 38), (50, 82), ((0, "#f03a2a"), (1, "#8a0a1c")), radial=True)
    canvas = Canvas().stroke(star(50, 50, 48, 41, SIGN_BULBS), 3.5, "#4a1604")
    canvas.fill(star(50, 50, 48, 41, SIGN_BULBS), gilt).fill(circle(50, 50, 39.5), "#7a2a08")
    canvas.fill(circle(50, 50, 33), enamel).stroke(circle(50, 50, 33), 1.2, gilt)
    for bulb in range(2 * SIGN_BULBS):
        canvas.fill(circle(50, 13.6, 1.9), "#fffbe0", transform=f"rotate({180 * bulb / SIGN_BULBS} 50 50)")
    cover = sign_text(Font.FREDOKA, f"×{RUSH_WEIGHT}", (SIGN_PIXELS, SIGN_PIXELS), max_pixels=SIGN_PIXELS // 2)
    shadow = np.clip(blurred(np.roll(cover, 7, axis=0), 3) * 3, 0, 1)
    shaded = _over(canvas.pixels(SIGN_PIXELS) / 255, np.array([0.35, 0.03, 0.04]), shadow)
    down = np.linspace(-1, 2, SIGN_PIXELS).clip(0, 1)[:, None, None]
    return Texture.of(*_over(shaded, 1 - down * np.array([0, 0.2, 0.75]), cover).transpose(2, 0, 1))


class RushSign:
    def __init__(self) -> None:
        self._rosette = picture(_rosette(), disc())
        self.props = [self._rosette, RAYS]

    @staticmethod
    def _height(backdrop: Backdrop) -> float:
        return min(backdrop.crest[1] - SIGN_RADIUS * 1.08, 0.55 * backdrop.crest[1] + 40)

    def sky(self, backdrop: Backdrop, gold: float, seconds: float) -> Draw:
        """The rays cover only the sky above the mound, because every blended pixel costs time."""
        layout, (crest_x, crest_y) = backdrop.camera.layout, backdrop.crest
        half = layout.width / 2, (crest_y + RAYS_BELOW_CREST) / 2
        middle = half[0] - crest_x, crest_y - half[1]
        stand = backdrop.stand(*middle, RAYS_DISTANCE) * place(scale=(*half, 1))
        from_sign = middle[0], middle[1] - self._height(backdrop)
        turn = RAYS_RATE * seconds
        return RAYS.at(stand, (math.cos(turn), math.sin(turn), 0, gold), (*half, *from_sign))

    def sign(self, backdrop: Backdrop, gold: float, seconds: float) -> Draw:
        sway = SWAY_DEGREES * math.sin(SWAY_RATE * seconds)
        stand = backdrop.stand(0, self._height(backdrop), SIGN_DISTANCE, SIGN_RADIUS * overshoot(gold, 3))
        return self._rosette.at(stand * place(roll=sway), (SIGN_LIGHT, SIGN_LIGHT, SIGN_LIGHT, clamp(3 * gold)))
