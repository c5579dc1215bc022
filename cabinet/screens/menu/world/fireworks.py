"""The finale's fireworks over the midway, and the lights that go with them."""

from dataclasses import replace
from itertools import cycle, islice
from typing import NamedTuple

from cabinet.gfx.color import light, scaled
from cabinet.gfx.motion import lerp, smooth
from cabinet.gfx.particles import Effect, Particles
from cabinet.gfx.space import Triple
from cabinet.gfx.sprites import Sprite
from cabinet.screens.card.timing import FINALE_MS, HUSH_MS, VOLLEY_MS, VOLLEYS, volleys_by

GOLD = light("#ffc050")
COLORS = tuple(map(light, ("#ff3c78", "#38c8ff", "#ffc050", "#62ff7a", "#c060ff")))
DEPTH = -3.0
SKY = ((-0.62, 0.4), (0.66, 0.6), (0.02, 0.8), (-0.95, 0.0), (0.98, 0.0), (-0.36, 0.9), (0.4, 0.5))
"""Shells burst at these places in turn, as shares of the sky's half-width and height."""
MIDDLE, FINAL_SHELLS = (0.0, 0.6), 5
LOWEST_BURST, LAUNCH_HEIGHT = 8.6, 6.0
DIMMEST, BRIGHTEST, LIGHTS_UP_MS, LIGHTS_DOWN_MS = 0.3, 1.15, 350, 700
GLOW = 5.0

SHELL = Effect(count=90, life=(0.9, 1.4), speed=(7.4, 8.6), size=(0.12, 0.04), gravity=2.2, drag=2.0, streak=0.1)
CORE = Effect(count=28, sprite=Sprite.SPARKLE, life=(0.7, 1.3), speed=(1.5, 4), size=(0.3, 0.08), drag=2.0)
BLOSSOM = replace(CORE, count=90, life=(2.0, 2.8), speed=(2.2, 3.4), drag=1.0, fade_in=0.35)
WILLOW = Effect(count=100, life=(1.8, 2.6), speed=(6, 12), size=(0.11, 0.04), gravity=3.0, drag=1.7, streak=0.22)
TRAIL = Effect(color=scaled(GOLD, GLOW), life=(0.3, 0.7), speed=(0.3, 1.4), size=(0.26, 0.03), gravity=3.0)
FOUNTAIN = Effect(
    color=scaled(GOLD, GLOW), life=(0.8, 1.2), speed=(10, 15), spread=9, size=(0.07, 0.03), gravity=10, streak=0.04
)
CONFETTI = Effect(
    count=18,
    sprite=Sprite.FLAKE,
    life=(2.6, 3.4),
    speed=(0.5, 2.5),
    area=(9.0, 1.0, 1.5),
    size=(0.13, 0.11),
    gravity=4.0,
    drag=1.3,
    spin=7.0,
    solid=True,
    fade_in=0.1,
)
CONFETTI_FROM = (0.0, 9.5, 3.5)
TRAIL_A_SECOND, FOUNTAIN_A_SECOND = 90, 110
FOUNTAIN_SIDE, FOUNTAIN_DEPTH = 0.75, -1.5


class Sky(NamedTuple):
    """The part of the sky that is on screen."""

    half_width: float
    height: float

    def at(self, place: tuple[float, float]) -> Triple:
        return place[0] * self.half_width, LOWEST_BURST + place[1] * self.height, DEPTH


def brightness(ms: float) -> float:
    """The lights dip once and come up once, so that the whole screen never flashes."""
    level = lerp(lerp(1, DIMMEST, smooth(ms, 0, LIGHTS_UP_MS)), BRIGHTEST, smooth(ms, HUSH_MS, HUSH_MS + LIGHTS_UP_MS))
    return lerp(level, 1, smooth(ms, FINALE_MS - LIGHTS_DOWN_MS, FINALE_MS))


def emit_due(particles: Particles, sky: Sky, ms: float, seconds: float, *, calm: bool) -> None:
    """Emits what is due in the `seconds` before `ms`. A `calm` show has only slow bursts that fade in."""
    fired = volleys_by(ms)
    if fired > volleys_by(ms - 1000 * seconds):
        _volley(particles, sky, fired - 1, calm)
    if calm or fired == VOLLEYS:
        return
    due = HUSH_MS + fired * VOLLEY_MS
    climbed = 1 - (due - ms) / (VOLLEY_MS if fired else HUSH_MS)
    x, y, z = sky.at(_places(fired)[0])
    particles.stream(TRAIL, (x, lerp(LAUNCH_HEIGHT, y, climbed), z), TRAIL_A_SECOND, seconds)
    for side in (-1, 1) if fired else ():
        nozzle = side * FOUNTAIN_SIDE * sky.half_width, 0.0, FOUNTAIN_DEPTH
        particles.stream(FOUNTAIN, nozzle, FOUNTAIN_A_SECOND, seconds)


def _places(volley: int) -> list[tuple[float, float]]:
    if volley == 0:
        return [MIDDLE]
    count = FINAL_SHELLS if volley == VOLLEYS - 1 else 2 + (volley > VOLLEYS / 2)
    return list(islice(cycle(SKY), 2 * volley, 2 * volley + count))


def _volley(particles: Particles, sky: Sky, volley: int, calm: bool) -> None:
    grand = volley in (0, VOLLEYS - 1)
    for number, place in enumerate(_places(volley)):
        color = GOLD if grand else COLORS[(2 * volley + number) % len(COLORS)]
        particles.emit(BLOSSOM if calm else CORE, sky.at(place), color=scaled(color, GLOW))
        if not calm:
            particles.emit(CONFETTI, CONFETTI_FROM, color=color)
            particles.emit(WILLOW if grand else SHELL, sky.at(place), color=scaled(color, GLOW))
