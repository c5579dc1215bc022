"""All that is on screen at one moment, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass

from cabinet.gfx.scene import Scene
from cabinet.ui.painter import Layer


@dataclass(frozen=True, slots=True)
class Frame:
    scene: Scene | None
    """None while a world is being built."""
    layers: Sequence[Layer]
    seconds: float
    """Presentation time."""
