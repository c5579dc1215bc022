"""The dimension line that measures the tower as it grows, lettered in the scene so that the arm passes in front."""

from functools import lru_cache

import numpy as np

from cabinet.gfx.canvas import Canvas
from cabinet.gfx.color import light
from cabinet.gfx.motion import clamp, smooth
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import card
from cabinet.gfx.space import DATA, TINT, Floats, instances
from cabinet.gfx.texture import Texture
from cabinet.ui.theme import Font
from cabinet.ui.typeface import glyph
from games.tower.style import CYAN, ICE
from games.tower.world.motion.stack import FACING, FIRST_LAYERS, HEIGHT, Position

MILLIMETRES_PER_UNIT = 50
CORNER = 2.35
"""Extension lines start just clear of the tower's corner."""
STAND_OFF, OVERRUN = 44, 8
TEXT_SIZE, ADVANCE, TEXT_GAP = 18, 0.62, 13
ARROW_LENGTH = 13
"""These lengths are in drawing units, each of which is UNIT long. ADVANCE is a share of TEXT_SIZE."""
UNIT = 0.021
CLAW_CLEAR_BETWEEN = (0.68, 0.88)
"""The claw clears the lettering as it rises between these shares of the tower's height."""

RULE, ARROW = "─", "►"
LETTERS = RULE + ARROW + " 0123456789m"
FIRST_LETTER = 2
CELL, FONT_PIXELS, PEN = 48, 36, (13, 37)
CELL_SIZE = TEXT_SIZE * CELL / FONT_PIXELS
LINE_INK, TEXT_INK = (*light(CYAN, 0.75), 0.5), (*light(ICE, 1.3), 1.0)


def _stencil() -> Texture:
    cells = np.zeros((len(LETTERS), CELL, CELL))
    cells[0] = Canvas().fill("M0 47H100V53H0Z").mask(CELL)
    cells[1] = Canvas().fill("M10 37L90 50L10 63Z").mask(CELL)
    for cell, letter in zip(cells[FIRST_LETTER:], LETTERS[FIRST_LETTER:], strict=True):
        cover, right, down = glyph(Font.PLEX_MONO, letter, FONT_PIXELS)
        if cover.size:
            cell[PEN[1] + down :, PEN[0] + right :][: cover.shape[0], : cover.shape[1]] = cover
    return Texture.of(1.0, 1.0, 1.0, np.hstack(list(cells)))


class Dimensions:
    def __init__(self) -> None:
        material = Material("tower/stencil.frag", textures={"stencil": _stencil()}, blend=Blend.OVER)
        self.prop = Prop(card(1, 1), material)

    def draw(self, height: float, opacity: float, claw: Position) -> Draw:
        """Lettering fades before the claw would cut across it."""
        rows, lettering = _marks(round(height * MILLIMETRES_PER_UNIT))
        covered = (1 - smooth(claw.height / max(height, 1), *CLAW_CLEAR_BETWEEN)) * clamp(2 * claw.heading / FACING)
        rows = rows.copy()
        rows[:, TINT] *= (opacity * (1 - covered * lettering))[:, None]
        return self.prop.many(rows if opacity else rows[:0])


@lru_cache(maxsize=1)
def _marks(millimetres: int) -> tuple[Floats, Floats]:
    """Return the instance rows, and 1 for each row that is lettering."""
    marks = _dimension(millimetres / MILLIMETRES_PER_UNIT / UNIT, f"{millimetres} mm")
    cell, x, y, width, roll = np.array([(LETTERS.index(letter), *rest) for letter, *rest in marks]).T
    along, across = np.cos(np.radians(roll)) * UNIT, np.sin(np.radians(roll)) * UNIT
    matrices, is_text = np.zeros((len(marks), 4, 4)), cell >= FIRST_LETTER
    matrices[:, 0, 0], matrices[:, 0, 1], matrices[:, 0, 3] = along * width, -across * CELL_SIZE, x * UNIT
    matrices[:, 1, 0], matrices[:, 1, 1], matrices[:, 1, 3] = across * width, along * CELL_SIZE, y * UNIT
    matrices[:, 2, 2] = matrices[:, 3, 3] = 1
    rows = instances(matrices, np.where(is_text[:, None], TEXT_INK, LINE_INK), (0, len(LETTERS), 0, 0))
    rows[:, DATA.start] = cell
    return rows, is_text.astype(float)


def _dimension(top: float, text: str) -> list[tuple[str, float, float, float, float]]:
    """Return each mark's letter, x, y, width and angle. Every layer that the tower has gained leaves a tick."""
    corner, pitch = CORNER / UNIT, TEXT_SIZE * ADVANCE
    x, extension = corner + STAND_OFF, STAND_OFF + OVERRUN
    first = max(top / 2, len(text) * pitch / 2) - (len(text) - 1) * pitch / 2
    gained = np.arange(FIRST_LAYERS * HEIGHT / UNIT, top - 1, HEIGHT / UNIT).tolist()
    return [
        (RULE, x, top / 2, top, 90),
        *((RULE, corner + extension / 2, y, extension, 0) for y in (0, top)),
        *((RULE, x, y, 2 * OVERRUN, 0) for y in gained),
        (ARROW, x, top - ARROW_LENGTH * 0.4, ARROW_LENGTH, 90),
        (ARROW, x, ARROW_LENGTH * 0.4, ARROW_LENGTH, -90),
        *((letter, x - TEXT_GAP, first + count * pitch, CELL_SIZE, 90) for count, letter in enumerate(text)),
    ]
