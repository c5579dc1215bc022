"""How a standing tower leans, teeters and settles. Each grows with height and is nothing at the foot."""

import math
from typing import NamedTuple

from cabinet.gfx.space import Floats
from games.tower.view import SLIDE, TEETER
from games.tower.world.motion.transforms import UP, rigid_transforms, rotations_about

BEND_POWER = 1.7
"""The lean grows with this power of the height."""
SIDEWAYS_HZ, FORWARD_HZ = 0.5, 0.35
FORWARD_SHARE = 0.6
DRAG = 0.45
"""Sliding a block leans the tower by this share of its sway."""
TEETER_LEAN, TEETER_SWINGS = 0.6, 1.0
SETTLE_TWIST, SETTLE_SWINGS = 0.03, 1.0


class Lean(NamedTuple):
    """The displacement and twist of the tower's top."""

    x: float
    z: float
    twist: float


def lean_at(seconds: float, sway: float, progress: float = 0.0, heading: float = 0.0) -> Lean:
    """`sway` is how far the top swings. `progress` is that of a pull, which drags the tower toward `heading`."""
    scrape, teeter = SLIDE.progress(progress), TEETER.progress(progress)
    drag = DRAG * math.sin(math.pi * scrape) ** 2
    fade = math.sin(math.pi * teeter)
    jolt = TEETER_LEAN * fade * math.sin(math.tau * TEETER_SWINGS * teeter)
    return Lean(
        x=sway * (math.sin(math.tau * SIDEWAYS_HZ * seconds) + (drag - jolt) * math.sin(heading)),
        z=sway * (FORWARD_SHARE * math.sin(math.tau * FORWARD_HZ * seconds) + drag * math.cos(heading)),
        twist=SETTLE_TWIST * fade * (1 - teeter) * math.sin(math.tau * SETTLE_SWINGS * teeter),
    )


def bends(heights: Floats, top: float, lean: Lean, weights: Floats) -> Floats:
    """Return the rigid transform that the lean applies at each height, scaled by `weights`."""
    shares, weights = (heights / top)[:, None], weights[:, None]
    slopes = BEND_POWER * shares ** (BEND_POWER - 1) / top
    rotations = rotations_about(weights * (slopes * (lean.z, 0.0, -lean.x) + shares * (0.0, lean.twist, 0.0)))
    on_axis = weights * shares**BEND_POWER * (lean.x, 0.0, lean.z) + heights[:, None] * (UP - rotations[:, :, 1])
    return rigid_transforms(rotations, on_axis)
