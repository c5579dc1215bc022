"""Particle effects: soil, dust, smoke, sparks, confetti, fireflies, and the stars round a dazed head."""

import math
from dataclasses import replace

from pyglm import glm

from cabinet.gfx.canvas import Canvas, Gradient, star
from cabinet.gfx.color import light
from cabinet.gfx.particles import Effect, Particles
from cabinet.gfx.scene import Draw
from cabinet.gfx.space import Vector, instances, place
from cabinet.gfx.sprites import Sprite
from games.moles.rules import POINTS, Kind
from games.moles.style import STREAK_COLORS
from games.moles.world.lawn import Lawn
from games.moles.world.pictures import picture
from games.moles.world.terrain import HOLE_RADIUS

SOIL = Effect(
    count=22,
    color=light("#a8703e"),
    sprite=Sprite.CLOD,
    life=(0.45, 0.8),
    speed=(4.5, 7.5),
    spread=62,
    area=(0.75, 0.0, 0.3),
    size=(0.115, 0.08),
    gravity=17,
    spin=9,
    floor=0.2,
    solid=True,
)
CRUMBS = replace(SOIL, count=5, speed=(2.5, 4.5), spread=30, area=(0.1, 0, 0.3), size=(0.08, 0.05), life=(0.3, 0.55))
CLIPPINGS = replace(CRUMBS, color=light("#7cc23a"), sprite=Sprite.SHARD, area=(0.15, 0, 0.15), size=(0.08, 0.06))
DUST = Effect(
    count=9,
    color=light("#d9b98e"),
    sprite=Sprite.PUFF,
    life=(0.3, 0.5),
    speed=(1.6, 3.0),
    spread=88,
    area=(0.25, 0.0, 0.2),
    size=(0.22, 0.5),
    drag=6,
    spin=2,
    opacity=0.75,
    solid=True,
)
WISP = replace(
    DUST, count=4, opacity=0.3, speed=(3.0, 6.0), spread=30, size=(0.15, 0.36), area=(0.35, 0, 0.25), life=(0.2, 0.35)
)
SHOCK = Effect(color=light("#ffe090", 1.3), sprite=Sprite.RING, life=(0.13, 0.13), speed=(0, 0), size=(0.6, 1.35))
STARS = Effect(
    count=7,
    color=light("#ffd83a", 2.2),
    sprite=Sprite.STAR,
    life=(0.3, 0.5),
    speed=(6.0, 9.0),
    spread=100,
    size=(0.2, 0.08),
    gravity=6,
    drag=3.5,
    spin=7,
    solid=True,
)
GLITTER = replace(
    STARS, count=12, sprite=Sprite.SPARKLE, life=(0.45, 0.9), speed=(6, 11), size=(0.26, 0.08), solid=False
)
FIRE = replace(
    DUST, count=12, color=light("#ff8a24", 5), life=(0.16, 0.34), speed=(3, 7), spread=180, size=(0.55, 0.8), opacity=1
)
SMOKE = replace(
    FIRE,
    color=light("#a39cb0"),
    life=(0.5, 0.85),
    speed=(4.0, 9.0),
    spread=100,
    size=(0.55, 0.95),
    gravity=-9,
    opacity=0.75,
)
SHRAPNEL = Effect(
    count=30, color=light("#ffb050", 7), life=(0.25, 0.55), speed=(6, 14), size=(0.07, 0.03), gravity=12, streak=0.025
)
FUSE_SPARK = replace(SHRAPNEL, count=1, life=(0.15, 0.35), speed=(1.5, 3.5), spread=110, size=(0.06, 0.03), gravity=6)
SPIRITS = Effect(
    count=26,
    color=light("#5dff7a", 22),
    life=(0.7, 1.4),
    speed=(1.5, 5),
    size=(0.16, 0.04),
    gravity=-2,
    drag=2,
    streak=0.06,
)
FAINT_SPIRITS = replace(SPIRITS, color=light("#5dff7a", 4))
"""This dimmer version is used when a skull does not black out the whole picture."""
TWINKLE = Effect(
    color=light("#ffe070", 3),
    sprite=Sprite.SPARKLE,
    life=(0.3, 0.5),
    speed=(0.2, 0.6),
    area=(1.0, 0.8, 0.1),
    size=(0.24, 0.05),
    fade_in=0.3,
)
FIREFLY = Effect(
    color=light("#d8ff5a", 5),
    life=(2.5, 4.5),
    speed=(0.15, 0.45),
    area=(1.6, 0.6, 4.0),
    size=(0.11, 0.08),
    fade_in=0.35,
)
GOLD_DUST = replace(TWINKLE, life=(0.9, 1.5), area=(1.5, 1.0, 4.0), size=(0.2, 0.08), gravity=1.2)
CONFETTI = Effect(
    count=22,
    sprite=Sprite.FLAKE,
    life=(1.6, 2.8),
    speed=(6, 15),
    spread=42,
    size=(0.085, 0.085),
    gravity=5,
    drag=2.2,
    spin=9,
    floor=0.25,
    solid=True,
)
CONFETTI_COLORS = [light(code, 1.3) for code in ("#ff4a3c", "#ffd83a", "#38d0e0", "#fff0d4", "#ff7ad0")]
STREAK_SPARKS = replace(SHRAPNEL, count=12, life=(0.2, 0.38), speed=(7, 12), size=(0.06, 0.03), gravity=4, drag=2)
STREAK_LIGHTS = [light(code, 5) for code in STREAK_COLORS]
FIREWORK = Effect(
    count=46,
    color=light("#fff0b0", 7),
    life=(0.6, 1.0),
    speed=(7.0, 8.5),
    size=(0.08, 0.04),
    gravity=2.5,
    drag=3.2,
    streak=0.07,
)
FIREWORK_GLITTER = replace(GLITTER, count=14, life=(0.7, 1.2), speed=(2, 6), spread=180, gravity=2)
FOUNTAIN = replace(
    SHRAPNEL, count=1, color=light("#ffd060", 7), life=(0.5, 0.85), speed=(7, 11.5), spread=11, gravity=14, streak=0.035
)
FOUNTAIN_PLACE = glm.vec3(4.2, 0.1, -1.2)
FOUNTAIN_SPARKS_A_SECOND = 90

BURSTS = {
    Kind.MOLE: (SHOCK, STARS),
    Kind.GOLDEN: (SHOCK, STARS, GLITTER),
    Kind.BOMB: (SMOKE, FIRE, SHRAPNEL, SHOCK),
    Kind.SKULL: (SPIRITS,),
}
AT_THE_HEAD = glm.vec3(0, 0.95, 0.2)
TOWARD_CAMERA = glm.vec3(0, 0.66, 0.75)
OVER_THE_SOIL = glm.vec3(0, 0.35, 0.3)
FIREFLIES_A_SECOND = 2.6
GOLD_DUST_A_SECOND = 14
DAZED_STARS = 5
STAR_TINT = (1.6, 1.6, 1.6, 1.0)
ORBIT_RADIUS, ORBIT_RATE = 0.72, 7


class Effects:
    def __init__(self, particles: Particles) -> None:
        self.particles = particles
        gold = Gradient((0, 10), (0, 90), ((0, "#fff6b0"), (1, "#ffb400")))
        outline = star(50, 53, 42, 21, 5)
        canvas = Canvas().stroke(outline, 11, "#a85400").stroke(outline, 3, gold).fill(outline, gold)
        self.star = picture(canvas.texture(96), vertex="billboard.vert")

    def emit_ambient(self, lawn: Lawn, seconds: float, gold: float) -> None:
        for at in lawn.firefly_sites:
            self.particles.stream(FIREFLY, at, FIREFLIES_A_SECOND, seconds)
            if gold:
                self.particles.stream(GOLD_DUST, at, GOLD_DUST_A_SECOND * gold, seconds)

    def rise(self, hole: Vector) -> None:
        for side in (-1, 1):
            self.particles.emit(CRUMBS, glm.vec3(hole) + glm.vec3(side * HOLE_RADIUS, 0.3, 0), (side * 0.5, 1, 0))

    def escape(self, hole: Vector) -> None:
        self.particles.emit(WISP, glm.vec3(hole) + OVER_THE_SOIL)

    def miss(self, spot: Vector, *, on_grass: bool) -> None:
        for effect in (DUST, CLIPPINGS if on_grass else CRUMBS):
            self.particles.emit(effect, glm.vec3(spot) + OVER_THE_SOIL)

    def strike(self, hole: Vector, contact: Vector, kind: Kind, *, blackout: bool) -> None:
        """A mole's stars fly from where it was hit, and a bomb or a skull bursts from its middle."""
        self.particles.emit(SOIL, glm.vec3(hole) + OVER_THE_SOIL)
        source = glm.vec3(contact) + TOWARD_CAMERA if kind in POINTS else glm.vec3(hole) + AT_THE_HEAD
        for effect in (FAINT_SPIRITS,) if kind is Kind.SKULL and not blackout else BURSTS[kind]:
            self.particles.emit(effect, source)

    def streak(self, contact: Vector, level: int) -> None:
        for color in STREAK_LIGHTS[:level]:
            self.particles.emit(STREAK_SPARKS, glm.vec3(contact) + TOWARD_CAMERA, color=color)

    def firework(self, at: Vector) -> None:
        for effect in (FIREWORK, FIREWORK_GLITTER):
            self.particles.emit(effect, at)

    def fountains(self, centre: Vector, seconds: float) -> None:
        """The fountains stand beside the mound and lean outward, so that no spark hides a hole."""
        for side in (-1, 1):
            at = glm.vec3(side * FOUNTAIN_PLACE.x, *FOUNTAIN_PLACE.yz) + centre
            self.particles.stream(FOUNTAIN, at, FOUNTAIN_SPARKS_A_SECOND, seconds, (side * 0.12, 1, 0))

    def celebrate(self, centre: Vector) -> None:
        for side in (-1, 1):
            for color in CONFETTI_COLORS:
                self.particles.emit(CONFETTI, glm.vec3(side * 3.6, 0.3, -1.6) + centre, (-side * 0.25, 1, 0), color)

    def dazed_stars(self, crown: glm.vec3, seconds: float, size: float) -> Draw:
        turns = [ORBIT_RATE * seconds + math.tau * number / DAZED_STARS for number in range(DAZED_STARS)]
        offsets = [glm.vec3(math.cos(turn), -0.25 * math.sin(turn), 0.35 * math.sin(turn)) for turn in turns]
        stars = [place(crown + offset * ORBIT_RADIUS, scale=size * (0.17 + 0.1 * offset.z)) for offset in offsets]
        return self.star.many(instances(stars, STAR_TINT))
