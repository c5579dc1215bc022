"""The backdrop: a sheet of working drawings, ruled on the HUD's grid. It is baked once, however the camera moves."""

import math

from pyglm import glm

from cabinet.gfx.camera import Camera
from cabinet.gfx.canvas import Canvas, circle, polygon
from cabinet.gfx.color import light
from cabinet.gfx.layout import Layout
from cabinet.gfx.lighting import Lighting
from cabinet.gfx.scene import Blend, Material, Prop, Set
from cabinet.gfx.shapes import card
from cabinet.gfx.space import place
from games.tower.rules import CERTAIN, CURVE
from games.tower.style import CYAN, GRID
from games.tower.world.motion.stack import FIRST_LAYERS

DRAWING_INK = (*light(CYAN, 0.16), 0.0)
DRAWING_PIXELS = 384
OUTLINE, HAIRLINE = 0.8, 0.4
FAINT = "#ffffff70"
ARROW = 2.6


class Blueprint:
    """Every draw is blended, so the backdrop writes no depth and the rig is always in front of it."""

    def __init__(self) -> None:
        self._sheet = Prop(card(), Material("tower/sheet.frag", blend=Blend.OVER))
        self._drawings = (
            (_drawing_prop(_block()), -235, 110, 62),
            (_drawing_prop(_layer()), -235, -30, 62),
            (_drawing_prop(_hazard_curve()), 240, 20, 76),
            (_drawing_prop(_elevation()), -720, 60, 130),
            (_drawing_prop(_layer()), 720, 60, 130),
        )
        """Each has the x and y of its centre from the middle of the sheet, and half its side, in HUD units."""

    def backdrop(self, layout: Layout, lighting: Lighting) -> Set:
        """Its camera measures in HUD units, from the top left corner with y up."""
        width, height = layout.width, layout.height
        camera = Camera(glm.vec3(0, 0, 1), glm.mat4(), glm.ortho(0, width, -height, 0, -1, 1), layout)
        middle = glm.vec3(width / 2, -height / 2, 0)
        sheet = self._sheet.at(place(middle, scale=max(width, height)), data=(middle.x, middle.y, GRID, height))
        drawings = (
            prop.at(place(middle + glm.vec3(x, y, 0), scale=size), DRAWING_INK) for prop, x, y, size in self._drawings
        )
        return Set([sheet, *drawings], lighting, camera)


def _drawing_prop(canvas: Canvas) -> Prop:
    textures = {"drawing": canvas.texture(DRAWING_PIXELS)}
    return Prop(card(), Material("tower/drawing.frag", textures=textures, blend=Blend.OVER))


def _dimension(canvas: Canvas, x1: float, y1: float, x2: float, y2: float) -> None:
    length, angle = math.hypot(x2 - x1, y2 - y1), math.degrees(math.atan2(y2 - y1, x2 - x1))
    along = f"translate({x1} {y1}) rotate({angle})"
    heads = polygon((0, 0), (ARROW, -0.8), (ARROW, 0.8))
    heads += polygon((length, 0), (length - ARROW, -0.8), (length - ARROW, 0.8))
    canvas.stroke(f"M0 0H{length}M0 -2V2M{length} -2V2", HAIRLINE, transform=along).fill(heads, transform=along)


def _block() -> Canvas:
    canvas = Canvas().stroke("M14 56L66 26L86 37.5V50L34 80L14 68.5ZM14 56L34 67.5L86 37.5M34 67.5V80", OUTLINE)
    canvas.stroke("M14 68.5L66 38.5V26M66 38.5L86 50", HAIRLINE, FAINT)
    canvas.stroke("".join(f"M{14 + 4 * n} {56 + 2.3 * n}v12.5" for n in range(1, 5)), HAIRLINE, FAINT)
    _dimension(canvas, 40, 86, 92, 56)
    _dimension(canvas, 7, 56, 7, 68.5)
    _dimension(canvas, 71, 20, 91, 31.5)
    return canvas


def _layer() -> Canvas:
    canvas = Canvas().stroke("".join(f"M{27 + 16 * n} 27h14.5v46h-14.5Z" for n in range(3)), OUTLINE)
    canvas.stroke("".join(f"M43 {34 + 4 * n}l14.5 -7" for n in range(10)), HAIRLINE, FAINT)
    canvas.stroke(circle(50, 50, 38) + "M50 6v12m0 3v2M50 94v-12m0 -3v-2M6 50h12m3 0h2M94 50h-12m-3 0h-2", HAIRLINE)
    return canvas


def _elevation() -> Canvas:
    canvas, rise = Canvas(), 84 / FIRST_LAYERS
    for layer in range(FIRST_LAYERS):
        ends = "" if layer % 2 else f"m10 0v{rise}m10 0v{-rise}"
        canvas.stroke(f"M35 {8 + layer * rise}h30v{rise}h-30Z" + ends, HAIRLINE)
    _dimension(canvas, 73, 8, 73, 92)
    _dimension(canvas, 35, 97, 65, 97)
    return canvas


def _hazard_curve() -> Canvas:
    """Each pull has a bar for its chance of a fall, under a dotted line for the hazard."""
    canvas, step = Canvas().stroke("M10 14V86H92", OUTLINE), 80 / CURVE.last_pull
    falls = [float(CURVE.survival(pull)) * hazard for pull, hazard in enumerate(CURVE.hazards)]
    for pull, (hazard, fall) in enumerate(zip(CURVE.hazards, falls, strict=True)):
        x = 12 + pull * step
        canvas.fill(f"M{x} 86v{-52 * fall / max(falls)}h{step * 0.6}V86Z", FAINT)
        canvas.fill(circle(x + step * 0.3, 86 - 70 * hazard / CERTAIN, 0.7))
    return canvas.stroke("".join(f"M7 {86 - 7 * n}h3" for n in range(11)), HAIRLINE)
