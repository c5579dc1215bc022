"""Canvas-style drawing with paths and gradients, rasterised anti-aliased at any size."""

from __future__ import annotations

import io
import math
from dataclasses import dataclass
from typing import ClassVar
from weakref import WeakValueDictionary

import numpy as np
import pygame
from numpy.typing import NDArray

from cabinet.contract.intents import Point
from cabinet.gfx.color import channels
from cabinet.gfx.space import Floats
from cabinet.gfx.texture import Texture

__all__ = ["Canvas", "Gradient", "Paint", "circle", "polar", "polygon", "star"]


@dataclass(frozen=True)
class Gradient:
    """Colours from `start` to `end`. A radial one is centred on `start` and reaches as far as `end`."""

    start: Point
    end: Point
    stops: tuple[tuple[float, str], ...]
    radial: bool = False

    def svg(self, name: str) -> str:
        (x1, y1), (x2, y2) = self.start, self.end
        tag = "radialGradient" if self.radial else "linearGradient"
        reach = f'cx="{x1}" cy="{y1}" fx="{x1}" fy="{y1}" r="{np.hypot(x2 - x1, y2 - y1)}"'
        course = reach if self.radial else f'x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"'
        stops = "".join(
            f'<stop offset="{offset}" stop-color="{code[:7]}" stop-opacity="{channels(code)[3]}"/>'
            for offset, code in self.stops
        )
        return f'<{tag} id="{name}" gradientUnits="userSpaceOnUse" {course}>{stops}</{tag}>'


Paint = str | Gradient
"""A paint is '#rrggbb', '#rrggbbaa' or a gradient."""


class Canvas:
    """A drawing in units of its own, from the top left. Each method returns the canvas, so that calls chain."""

    _made: ClassVar[WeakValueDictionary[int, Canvas]] = WeakValueDictionary()

    @classmethod
    def alive(cls) -> list[Canvas]:
        """Returns every canvas that is still referenced, so that icons can be drawn before they are needed."""
        return [canvas for kept in cls._made.valuerefs() if (canvas := kept())]

    def __init__(self, width: float = 100, height: float = 100) -> None:
        self.size = width, height
        self._gradients: list[str] = []
        self._shapes: list[str] = []
        self._made[id(self)] = self

    def fill(self, path: str, paint: Paint = "#ffffff", *, transform: str = "") -> Canvas:
        """`path` and `transform` are written as in SVG. A sub-path inside another is a hole."""
        return self._add(path, f'{self._paint("fill", paint)} fill-rule="evenodd"', transform)

    def stroke(self, path: str, width: float, paint: Paint = "#ffffff", *, transform: str = "") -> Canvas:
        pen = f'fill="none" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
        return self._add(path, f"{pen} {self._paint('stroke', paint)}", transform)

    def pixels(self, width: int) -> NDArray[np.uint8]:
        """Returns (height, width, 4) bytes, with alpha not premultiplied."""
        zoom = width / self.size[0]
        height = round(self.size[1] * zoom)
        document = (
            f'<svg width="{width}" height="{height}"><defs>{"".join(self._gradients)}</defs>'
            f'<g transform="scale({zoom})">{"".join(self._shapes)}</g></svg>'
        )
        return surface_pixels(pygame.image.load(io.BytesIO(document.encode()), "canvas.svg"))

    def mask(self, width: int) -> Floats:
        """How much of each pixel is covered, from 0 to 1."""
        return self.pixels(width)[..., 3] / np.float32(255)

    def texture(self, width: int, *, repeat: bool = False) -> Texture:
        return Texture(self.pixels(width), repeat)

    def _add(self, path: str, style: str, transform: str) -> Canvas:
        self._shapes.append(f'<path d="{path}" {style} transform="{transform}"/>')
        return self

    def _paint(self, role: str, paint: Paint) -> str:
        if isinstance(paint, str):
            return f'{role}="{paint[:7]}" {role}-opacity="{channels(paint)[3]}"'
        name = f"gradient{len(self._gradients)}"
        self._gradients.append(paint.svg(name))
        return f'{role}="url(#{name})"'


def surface_pixels(surface: pygame.Surface) -> NDArray[np.uint8]:
    flat = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8)
    return flat.reshape(surface.height, surface.width, 4).copy()


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """Returns a point on a circle. The angle runs clockwise from straight up, and y runs down."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def circle(x: float, y: float, radius: float) -> str:
    half = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{half} {2 * radius} 0{half} {-2 * radius} 0Z"


def polygon(*corners: Point) -> str:
    return "M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in corners) + "Z"


def star(x: float, y: float, outer: float, inner: float, points: int) -> str:
    """Returns the path of a star that has one point straight up."""
    angles = np.arange(2 * points) * np.pi / points
    radii = np.tile([outer, inner], points)
    return polygon(*zip(x + radii * np.sin(angles), y - radii * np.cos(angles), strict=True))
