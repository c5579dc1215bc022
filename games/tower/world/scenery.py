"""The set: a drawing sheet that folds out into the floor, ruled on the HUD's own grid."""

from typing import NamedTuple

from pyglm import glm

from cabinet.contract.intents import Point
from cabinet.gfx.camera import Camera
from cabinet.gfx.color import light
from cabinet.gfx.layout import Rect
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import card, ground
from cabinet.gfx.space import place
from games.tower.style import CYAN, GRID
from games.tower.world import drawings
from games.tower.world.plate import FLOOR

ROUGH_DEPTH = 8.5
"""The sheet stands about this far behind the tower."""
EXTENT = 80.0
FIGURE_INK = (*light(CYAN, 0.2), 0.0)


class Grid(NamedTuple):
    origin: glm.vec3
    """The origin is a crossing of the grid on the fold."""
    square: float
    """This is the side of one HUD grid square, as measured on the sheet."""


def grid_for(camera: Camera) -> Grid:
    x, y = camera.project((0.0, FLOOR, -ROUGH_DEPTH))
    x, y = round(x / GRID) * GRID, round(y / GRID) * GRID
    origin = _on_floor(camera, (x, y))
    return Grid(origin, _on_floor(camera, (x + GRID, y)).x - origin.x)


def _on_floor(camera: Camera, point: Point) -> glm.vec3:
    ray = camera.ray(point)
    return camera.eye + ray * ((FLOOR - camera.eye.y) / ray.y)


class Blueprint:
    def __init__(self) -> None:
        self._wall = Prop(card(), Material("tower/sheet.frag", casts_shadow=False))
        self._floor = Prop(ground(), Material("tower/sheet.frag", defines=("FLOOR",), casts_shadow=False))
        self._figures = [
            (Prop(card(), Material("tower/drawing.frag", textures={"drawing": drawing}, blend=Blend.OVER)), spot)
            for drawing, spot in drawings.placed_drawings()
        ]

    def draws(self, camera: Camera, free: Rect) -> list[Draw]:
        origin, square = grid_for(camera)
        grid = (origin.x, origin.y, origin.z, square)
        corners = (camera.ray(corner) for corner in ((free.x, free.bottom), (free.right, free.y)))
        window = tuple(slope for ray in corners for slope in (-ray.x / ray.z, -ray.y / ray.z))
        return [
            self._floor.at(place((0, FLOOR, 0), scale=(EXTENT, 1, -origin.z + EXTENT / 4)), data=grid, window=window),
            self._wall.at(place((0, 0, origin.z), scale=EXTENT), data=grid, window=window),
            *(
                prop.at(place((x, y, origin.z), scale=size), FIGURE_INK)
                for prop, (x, y, size) in self._figures
                if camera.project((-abs(x) - size, y, origin.z))[0] > free.x
            ),
        ]
