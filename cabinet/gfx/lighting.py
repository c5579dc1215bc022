"""How a scene is lit, and how its picture is graded."""

from dataclasses import dataclass

from cabinet.contract.intents import Point
from cabinet.gfx.color import BLACK, RGB, WHITE
from cabinet.gfx.space import ORIGIN, Triple

__all__ = ["MOST_LAMPS", "Grade", "Haze", "KeyLight", "Lamp", "Lighting"]

MOST_LAMPS = 4


@dataclass(frozen=True, slots=True)
class KeyLight:
    """The one light that casts shadows. Put it far off for a sun or a moon."""

    position: Triple
    color: RGB
    target: Triple = ORIGIN
    radius: float = 5.0
    """The beam's radius at the target. Shadows fall only inside the beam, and are sharper in a narrow one."""
    spill: float = 1.0
    """How much of its light falls outside the beam: 0 makes it a spotlight."""


@dataclass(frozen=True, slots=True)
class Lamp:
    position: Triple
    color: RGB
    reach: float
    """The distance at which its light has faded to nothing."""


@dataclass(frozen=True, slots=True)
class Haze:
    """Fog. Its distance is measured from the origin, so that the subject is equally clear wherever the camera is."""

    color: RGB = BLACK
    start: float = 0.0
    density: float = 0.0


@dataclass(frozen=True, slots=True)
class Lighting:
    key: KeyLight
    sky: RGB
    ground: RGB
    """Ambient light from above and below. Glossy things mirror it."""
    rim_left: RGB
    rim_right: RGB
    """Back lights that outline each side of a shape."""
    lamps: tuple[Lamp, ...] = ()
    haze: Haze = Haze()


@dataclass(frozen=True, slots=True)
class Grade:
    """Effects on the finished picture. They may change in every frame without the set being baked again."""

    exposure: RGB = WHITE
    bloom: float = 0.7
    vignette: float = 0.45
    vignette_color: RGB = BLACK
    """The colour that the corners fade toward."""
    shake: Point = (0.0, 0.0)
    """An offset in grid units. It moves the picture and not the camera."""
