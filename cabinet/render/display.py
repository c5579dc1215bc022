"""A screen's size in pixels and the way that it is mounted."""

from dataclasses import dataclass
from functools import cached_property

from pyglm import glm

from cabinet.contract.intents import Point
from cabinet.gfx.layout import Layout
from cabinet.gfx.space import place


@dataclass(frozen=True)
class Display:
    pixels: tuple[int, int]
    rotate: int = 0
    """The picture is turned clockwise by 0, 90, 180 or 270 degrees."""

    @cached_property
    def upright_pixels(self) -> tuple[int, int]:
        return self.pixels[::-1] if self.rotate % 180 else self.pixels

    @cached_property
    def layout(self) -> Layout:
        return Layout.of(self.upright_pixels)

    @cached_property
    def pixels_per_unit(self) -> float:
        return self.upright_pixels[0] / self.layout.width

    @cached_property
    def turn(self) -> glm.mat4:
        """Maps the upright picture's clip space to the screen's."""
        return place(roll=-self.rotate)

    def to_grid(self, pointer: Point) -> Point:
        """Converts fractions of the window, measured from the top left, to the HUD's grid."""
        upright = glm.vec4(glm.inverse(self.turn) * glm.vec4(2 * pointer[0] - 1, 1 - 2 * pointer[1], 0, 1))
        return (1 + upright.x) * self.layout.width / 2, (1 - upright.y) * self.layout.height / 2
