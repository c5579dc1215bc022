"""Dimension lines that measure the tower as it grows, lettered in the scene so that the arm passes in front."""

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
from games.tower.world.motion.stack import FACING, REACHABLE_SHARE, Position

MILLIMETRES_PER_UNIT = 50
CORNER = 2.35
"""Extension lines start just clear of the tower's corner."""
STAND_OFF, OVERRUN = 44, 8
TEXT_SIZE, ADVANCE, TEXT_GAP = 18, 0.62, 13
ARROW_LENGTH = 13
"""These are in HUD units, so that lettering keeps its size as the drawing's scale changes."""
CLAW_CLEAR_BETWEEN = (0.68, 0.88)
"""The claw clears the lettering as it rises between these shares of the tower's height."""
REACH_TEXT = f"PULL ZONE {REACHABLE_SHARE:.0%}"

RULE, ARROW = "─", "►"
LETTERS = RULE + ARROW + "".join(sorted(set(f"0123456789m{REACH_TEXT}")))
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

    def draw(self, height: float, scale: float, unit: float, opacity: float, claw: Position) -> Draw:
        """`unit` is the length of a HUD unit at the tower. Lettering fades before the claw would cut across it."""
        # Rounding to half a unit lets the cached marks survive a slow change of scale.
        top, corner = (round(2 * length * scale / unit) / 2 for length in (height, CORNER))
        rows, lettering = _marks(top, corner, round(height * MILLIMETRES_PER_UNIT), unit)
        low = 1 - smooth(claw.height / max(height, 1), *CLAW_CLEAR_BETWEEN)
        covered = low * np.maximum(0, lettering * clamp(2 * claw.heading / FACING, -1, 1))
        rows = rows.copy()
        rows[:, TINT] *= (opacity * (1 - covered))[:, None]
        return self.prop.many(rows if opacity else rows[:0])


@lru_cache(maxsize=1)
def _marks(top: float, corner: float, millimetres: int, unit: float) -> tuple[Floats, Floats]:
    """Return the instance rows, and each row's side of the tower: −1 or 1 for lettering, and 0 for a line."""
    marks = [*_dimension(corner, top, f"{millimetres} mm"), *_dimension(-corner, top * REACHABLE_SHARE, REACH_TEXT)]
    cell, x, y, width, roll = np.array([(LETTERS.index(letter), *rest) for letter, *rest in marks]).T
    along, across = np.cos(np.radians(roll)) * unit, np.sin(np.radians(roll)) * unit
    matrices, is_text = np.zeros((len(marks), 4, 4)), cell >= FIRST_LETTER
    matrices[:, 0, 0], matrices[:, 0, 1], matrices[:, 0, 3] = along * width, -across * CELL_SIZE, x * unit
    matrices[:, 1, 0], matrices[:, 1, 1], matrices[:, 1, 3] = across * width, along * CELL_SIZE, y * unit
    matrices[:, 2, 2] = matrices[:, 3, 3] = 1
    rows = instances(matrices, np.where(is_text[:, None], TEXT_INK, LINE_INK), (0, len(LETTERS), 0, 0))
    rows[:, DATA.start] = cell
    return rows, is_text * np.sign(x)


def _dimension(corner: float, top: float, text: str) -> list[tuple[str, float, float, float, float]]:
    """Return each mark's letter, x, y, width and angle."""
    side = 1 if corner > 0 else -1
    x, extension = corner + side * STAND_OFF, STAND_OFF + OVERRUN
    pitch = TEXT_SIZE * ADVANCE
    first = max(top / 2, len(text) * pitch / 2) - (len(text) - 1) * pitch / 2
    return [
        (RULE, x, top / 2, top, 90),
        *((RULE, corner + side * extension / 2, y, extension, 0) for y in (0, top)),
        (ARROW, x, top - ARROW_LENGTH * 0.4, ARROW_LENGTH, 90),
        (ARROW, x, ARROW_LENGTH * 0.4, ARROW_LENGTH, -90),
        *((letter, x - TEXT_GAP, first + count * pitch, CELL_SIZE, 90) for count, letter in enumerate(text)),
    ]
