"""A strike: the winning coins feed the striker's fist, and a spark, a bolt or a beam crosses the pit."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from pyglm import glm

from cabinet.gfx.color import RGB, light, scaled
from cabinet.gfx.motion import arch, clamp, ease_out, progress
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import sheet
from cabinet.gfx.space import INSTANCE_FLOATS
from games.duel.rules import Blow, Face
from games.duel.style import SIDES
from games.duel.view import STRIKES, StrikeTiming
from games.duel.world.glows import Glow

RIBBON_JOINTS = 81
RIBBON_MATERIAL = Material("duel/ribbon.frag", "duel/ribbon.vert", blend=Blend.ON_TOP, two_sided=True)
RIBBON = Prop(sheet(np.zeros((2, RIBBON_JOINTS, 3))), RIBBON_MATERIAL)
FEED_MARGIN_MS = 50
LINGER_MS = {Blow.GRAZE: 130, Blow.HIT: 380, Blow.SWEEP: 800}
POWER = {Blow.GRAZE: 0.55, Blow.HIT: 1.0, Blow.SWEEP: 1.7}
SPARK_TAIL = 0.45
BURST_MS = 300


class Strand(NamedTuple):
    """One ribbon of light. shaders/duel/ribbon.vert says what each number does."""

    half_width: float
    brightness: float
    jagged: float = 0.0
    coil: float = 0.0
    bow: float = 0.0


FEED = Strand(0.13, 0.9, jagged=0.1, bow=-0.7)
STRANDS = {
    Blow.GRAZE: (Strand(0.3, 1.6, bow=0.3), Strand(0.08, 1, jagged=0.16, bow=0.3)),
    Blow.HIT: (
        Strand(0.3, 1.7, jagged=0.36),
        Strand(0.11, 0.9, jagged=0.6, bow=0.15),
        Strand(0.08, 0.7, jagged=0.7, bow=-0.3),
    ),
    Blow.SWEEP: (
        Strand(1.0, 0.95),
        Strand(0.1, 1.0, coil=0.56),
        Strand(0.1, 1.0, coil=-0.56),
    ),
}


class Strike(NamedTuple):
    striker: Face
    blow: Blow
    ms: float
    """This stands still while the frame is held at contact."""
    pace: float
    """In a hurried round `ms` runs this many times as fast, and the crackle must not."""
    fist: glm.vec3
    target: glm.vec3
    winning_coins: Sequence[glm.vec3]
    reduced_motion: bool
    """With reduced motion, the strike neither crackles nor bursts."""

    @property
    def _timing(self) -> StrikeTiming:
        return STRIKES[self.blow]

    @property
    def color(self) -> RGB:
        return light(SIDES[self.striker].neon)

    @property
    def flown(self) -> float:
        return progress(self.ms, self._timing.release, self._timing.land)

    @property
    def head(self) -> glm.vec3:
        bow = STRANDS[self.blow][0].bow * arch(self.flown)
        return glm.mix(self.fist, self.target, self.flown) + glm.vec3(0, bow, 0)

    @property
    def strength(self) -> float:
        """The strength rises during the charge, holds in flight and fades after landing."""
        faded = progress(self.ms - self._timing.land, 0, LINGER_MS[self.blow]) ** 3
        return ease_out(self.ms / self._timing.release) * (1 - faded)

    def glows(self) -> list[Glow]:
        power, strength = POWER[self.blow], self.strength
        hot = light(SIDES[self.striker].main, 7 * strength)
        glows = [Glow(self.fist, 1.1 * power * strength, scaled(self.color, 2.2)), Glow(self.fist, 0.5 * strength, hot)]
        if self.flown:
            glows.append(Glow(self.head, 0.9 * power**0.5, hot, flare=1.0))
        if 0 <= (burst := (self.ms - self._timing.land) / BURST_MS) < 1 and not self.reduced_motion:
            radius = (0.4 + 1.1 * ease_out(burst)) * power**0.7
            glows.append(Glow(self.target, radius, scaled(self.color, 3 * (1 - burst) ** 2), ring=1.0))
        return glows

    def ribbons(self) -> Draw:
        rows = []
        if 0 < (fed := progress(self.ms, FEED_MARGIN_MS, self._timing.release - FEED_MARGIN_MS)) < 1:
            tail, head = clamp(2 * fed - 1), clamp(2.5 * fed)
            rows += [self._row(FEED, coin, self.fist, tail, head, 1) for coin in self.winning_coins]
        if self.flown and self.strength:
            travelled = (self.ms - self._timing.release) / (self._timing.land - self._timing.release)
            tail = clamp(travelled - SPARK_TAIL) if self.blow is Blow.GRAZE else 0.0
            swell = math.sqrt(self.strength)
            rows += [self._row(each, self.fist, self.target, tail, self.flown, swell) for each in STRANDS[self.blow]]
        seeded = [[*row, seed] for seed, row in enumerate(rows)]
        return RIBBON.many(np.array(seeded, np.float32).reshape(-1, INSTANCE_FLOATS))

    def _row(
        self, strand: Strand, start: glm.vec3, end: glm.vec3, tail: float, head: float, size: float
    ) -> list[float]:
        age = 0 if self.reduced_motion else self.ms / self.pace
        shape = [strand.half_width * size, strand.jagged, strand.coil, strand.bow]
        return [*start, tail, *end, head, *shape, 0, 0, 0, 0, *scaled(self.color, strand.brightness), 0, age, 0, 0]
