"""The largest wins: searchlights and fireworks, and at the top rung a tower that turns to gold from its foot up."""

import math
from dataclasses import replace
from random import Random

import numpy as np
from pyglm import glm

from cabinet.contract.wins import WinShow
from cabinet.gfx.color import light, scaled
from cabinet.gfx.motion import progress
from cabinet.gfx.particles import Effect, Particles
from cabinet.gfx.scene import Draw, Prop
from cabinet.gfx.space import Floats, instances, place
from games.tower.style import AMBER, CYAN, ICE
from games.tower.view import GILDED_MS

GILDING_FROM_MS = 300
GILDING_DEPTH = 0.9
"""A block turns to gold while the wave rises this far past it."""
SEARCHLIGHT_XS, SEARCHLIGHT_Z = (-8.0, -3.5, 3.5, 8.0), -5.0
SEARCHLIGHT_SIZE, SEARCHLIGHT_MOUTH = (2.6, 26.0, 1.0), 0.08
SWEEP_DEGREES, SWEEP_HZ = 24.0, 0.22
SEARCHLIGHT_INK = light(AMBER, 0.5)
SHELL = Effect(
    count=60,
    color=light(AMBER, 7.0),
    life=(1.0, 1.9),
    speed=(7.5, 9.5),
    size=(0.13, 0.04),
    gravity=2.4,
    drag=2.1,
    streak=0.07,
)
SHELL_COLORS = (light(AMBER, 7.0), light(CYAN, 7.0), light(ICE, 5.0))
SHELL_REACH, SHELL_RISE = (3.5, 7.0), (-4.0, 2.0)
FOUNTAIN = replace(SHELL, count=3, life=(0.9, 1.5), speed=(11.0, 19.0), spread=7, gravity=12.0, drag=0.5, streak=0.03)
FOUNTAIN_SPOTS = ((-4.4, 0.0, 1.5), (4.4, 0.0, 1.5))
FOUNTAINS_PER_SECOND = 18
SHELL_EVERY_MS, LAST_SHELL_MS = 420, 1500
"""The last shell bursts this long before the end of the show."""


def gilding(heights: Floats, top: float, elapsed_ms: float) -> Floats:
    """Return how far the block at each height has turned to gold."""
    wave = (top + GILDING_DEPTH) * progress(elapsed_ms, GILDING_FROM_MS, GILDED_MS)
    return np.clip((wave - heights) / GILDING_DEPTH, 0, 1)


def searchlights(beam: Prop, show: WinShow, *, sweeping: bool) -> Draw:
    turn = math.tau * SWEEP_HZ * show.ms / 1000 * sweeping
    matrices = [
        place((x, 0, SEARCHLIGHT_Z), roll=180 + SWEEP_DEGREES * math.sin(turn + x), scale=SEARCHLIGHT_SIZE)
        for x in SEARCHLIGHT_XS
    ]
    ink = (*scaled(SEARCHLIGHT_INK, show.strength), 0.0)
    return beam.many(instances(matrices, ink, (SEARCHLIGHT_MOUTH, 0, 0, 0)))


def emit_fireworks(particles: Particles, show: WinShow, top: float, seconds: float) -> None:
    if show.ending or not show.timeline.burst <= show.ms < show.timeline.end - LAST_SHELL_MS:
        return
    number, since_ms = divmod(show.ms - show.timeline.burst, SHELL_EVERY_MS)
    if since_ms < 1000 * seconds:
        random = Random(number)
        spot = glm.vec3((-1) ** int(number) * random.uniform(*SHELL_REACH), top + random.uniform(*SHELL_RISE), -1)
        particles.emit(SHELL, spot, color=SHELL_COLORS[int(number) % len(SHELL_COLORS)])
    for fountain in FOUNTAIN_SPOTS:
        particles.stream(FOUNTAIN, fountain, FOUNTAINS_PER_SECOND, seconds)
