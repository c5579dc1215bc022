"""All that is on screen at one moment, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass

from cabinet.gfx.scene import Scene
from cabinet.ui.painter import Layer


@dataclass(frozen=True, slots=True)
class Frame:
    scene: Scene | None
    """There is no scene while a world is loading."""
    layers: Sequence[Layer]
    seconds: float
    """This is presentation time, which drives the shaders' animation."""
