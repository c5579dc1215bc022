"""Each hole's key, on a plaque at its lip."""

from collections.abc import Collection
from functools import cache

import numpy as np

from cabinet.gfx.canvas import Canvas, Gradient
from cabinet.gfx.scene import Draw
from cabinet.gfx.shapes import card
from cabinet.gfx.space import Floats, instances, place
from cabinet.gfx.texture import Texture
from cabinet.input.keys import KEYBOARD, NUMBER_PAD_KEYS
from cabinet.ui.sign_text import sign_text
from cabinet.ui.theme import Font
from games.moles.world.lawn import Lawn
from games.moles.world.pictures import painted_over, picture
from games.moles.world.terrain import SHOT

PLAQUE_PIXELS, PLAQUE_FONT_PIXELS = 96, 63
PLAQUE_SIZE = 0.5
PLAQUE_PLACE = (0.0, 0.33, 1.06)
SHARED_PLAQUE_SCALE = 1.3
SHEET_ROWS, SHEET_COLUMNS = 4, 8
INK = np.array([0.22, 0.09, 0.04])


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
    return painted_over(_blank_plaque(), INK, np.roll(np.pad(cover, ((0, 0), (margin, margin))), -3, axis=0))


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
            cell = self._texture.pixels[top : top + PLAQUE_PIXELS, left : left + PLAQUE_PIXELS]
            cell[:] = np.round(255 * _plaque(label))
        self._texture.version += bool(new)

    def draw(self, lawn: Lawn, labels: tuple[tuple[str, ...], ...]) -> Draw:
        """`labels` are grouped by mound, and must have been passed to `add_labels`."""
        if self._shown is None or self._shown[0] != (lawn, labels):
            size = SHARED_PLAQUE_SCALE if lawn.shared else 1
            marked = [
                pair for mound in zip(lawn.holes, labels, strict=True) for pair in zip(*mound, strict=False) if pair[1]
            ]
            stands = [place(at + PLAQUE_PLACE, pitch=-SHOT.pitch, scale=size) for at, _ in marked]
            cells = [_cell(self._cells[label]) for _, label in marked]
            self._shown = (lawn, labels), self.prop.many(instances(stands, data=cells))
        return self._shown[1]


def _cell(number: int) -> tuple[float, float, float, float]:
    """Return the cell's corner and size, as shares of the sheet."""
    row, column = divmod(number, SHEET_COLUMNS)
    return column / SHEET_COLUMNS, 1 - (row + 1) / SHEET_ROWS, 1 / SHEET_COLUMNS, 1 / SHEET_ROWS
