"""The backdrop: a drawing sheet, ruled on the HUD's own grid. It is baked once, however the camera moves."""

from pyglm import glm

from cabinet.gfx.camera import Camera
from cabinet.gfx.color import light
from cabinet.gfx.layout import Layout
from cabinet.gfx.lighting import Lighting
from cabinet.gfx.scene import Blend, Material, Prop, Set
from cabinet.gfx.shapes import card
from cabinet.gfx.space import place
from games.tower.style import CYAN, GRID
from games.tower.world import drawings

FIGURE_INK = (*light(CYAN, 0.16), 0.0)


class Blueprint:
    """Every draw is blended, so the backdrop writes no depth and the rig is always in front of it."""

    def __init__(self) -> None:
        self._sheet = Prop(card(), Material("tower/sheet.frag", blend=Blend.OVER))
        self._figures = [
            (Prop(card(), Material("tower/drawing.frag", textures={"drawing": drawing}, blend=Blend.OVER)), spot)
            for drawing, spot in drawings.placed_drawings()
        ]

    def backdrop(self, layout: Layout, lighting: Lighting) -> Set:
        """Its camera measures in HUD units, from the top left corner with y up."""
        width, height = layout.width, layout.height
        camera = Camera(glm.vec3(0, 0, 1), glm.mat4(), glm.ortho(0, width, -height, 0, -1, 1), layout)
        middle = glm.vec3(width / 2, -height / 2, 0)
        sheet = self._sheet.at(place(middle, scale=max(width, height)), data=(middle.x, middle.y, GRID, height))
        figures = (
            prop.at(place(middle + glm.vec3(x, y, 0), scale=size), FIGURE_INK) for prop, (x, y, size) in self._figures
        )
        return Set([sheet, *figures], lighting, camera)
