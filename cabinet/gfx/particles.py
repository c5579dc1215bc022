"""The particle pool that all worlds share. It is allocated once, and an effect that does not fit is skipped."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from pyglm import glm

from cabinet.gfx.color import RGB, WHITE
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import card
from cabinet.gfx.space import INSTANCE_FLOATS, ORIGIN, UP, Floats, Triple, Vector, as_array, span
from cabinet.gfx.sprites import Sprite, sprite_sheet

__all__ = ["Effect", "Particles"]

CAPACITY = 2048
NO_FLOOR = -1e6
ZERO_GUARD = glm.vec3(0, 1e-9, 0)
SIZE_SPREAD = (0.7, 1.3)

# A particle has the layout of an instance, so the pool is drawn without copying. particle.vert computes the motion.
PARTICLE = np.dtype(
    [
        *(("origin", "f4", 3), ("age", "f4"), ("velocity", "f4", 3), ("life", "f4")),
        *(("size", "f4", 2), ("angle", "f4"), ("spin", "f4"), ("forces", "f4", 4)),
        *(("color", "f4", 3), ("opacity", "f4"), ("style", "f4", 4)),
    ]
)
ORIGIN_AT, VELOCITY, SIZE, COLOR = slice(0, 3), slice(4, 7), slice(8, 10), slice(16, 19)


@dataclass(frozen=True, kw_only=True, slots=True)
class Effect:
    """A burst of particles. Each pair except `size` is a range from which every particle takes a random value."""

    count: int = 1
    color: RGB = WHITE
    """A colour that is passed to `emit` takes its place."""
    sprite: Sprite = Sprite.GLOW
    life: tuple[float, float] = (0.4, 0.8)
    """How long a particle lasts, in seconds."""
    speed: tuple[float, float] = (1.0, 3.0)
    spread: float = 180.0
    """How many degrees a particle may stray from the direction. 180 allows every direction."""
    area: Triple = ORIGIN
    """Half the size of the box that they start in."""
    size: tuple[float, float] = (0.1, 0.1)
    """The radius at birth and at death."""
    gravity: float = 0.0
    drag: float = 0.0
    spin: float = 0.0
    """The fastest spin, in radians a second."""
    streak: float = 0.0
    """A particle is stretched along the path that it covers in this many seconds."""
    floor: float = NO_FLOOR
    """The height that they come to rest at."""
    opacity: float = 1.0
    solid: bool = False
    """True for matter, such as soil and smoke, which hides what is behind it. Light only adds."""
    fade_in: float = 0.0
    """The share of its life that a particle takes to fade in."""


class Particles:
    def __init__(self, capacity: int = CAPACITY) -> None:
        self.pool = np.zeros(capacity, PARTICLE)
        self.skipped = 0
        material = Material(
            "particle.frag", "particle.vert", textures={"sheet": sprite_sheet()}, blend=Blend.OVER, two_sided=True
        )
        self.prop = Prop(card(), material)
        self._rows = self.pool.view(np.float32).reshape(capacity, INSTANCE_FLOATS)
        self._ages, self._lives = self.pool["age"], self.pool["life"]
        self._dead = np.ones(capacity, bool)
        self._in_use = 0
        """Every slot from this one on is free."""
        self._rng = np.random.default_rng(0)

    @property
    def room(self) -> int:
        return int(np.count_nonzero(self._dead))

    def emit(self, effect: Effect, at: Vector, direction: Vector = UP, color: RGB | None = None) -> None:
        self._emit(effect, 1, at, direction, color)

    def stream(self, effect: Effect, at: Vector, per_second: float, seconds: float, direction: Vector = UP) -> None:
        """Emit at random moments, so many times a second on average whatever the frame rate."""
        self._emit(effect, self._rng.poisson(per_second * seconds), at, direction, None)

    def advance(self, seconds: float) -> None:
        if in_use := self._in_use:
            ages = self._ages[:in_use]
            ages += seconds
            dead = np.greater_equal(ages, self._lives[:in_use], out=self._dead[:in_use])
            self._in_use = dead.tobytes().rfind(False) + 1

    def clear(self) -> None:
        self._lives[:] = 0
        self._dead[:] = True
        self._in_use = 0

    def draw(self) -> Draw:
        return self.prop.many(self._rows[: self._in_use])

    def _emit(self, effect: Effect, wanted: int, at: Vector, direction: Vector, color: RGB | None) -> None:
        if not wanted or not effect.count:
            return
        bursts = min(wanted, self.room // effect.count)
        self.skipped += wanted - bursts
        if not (count := bursts * effect.count):
            return
        least, spread = _ranges(effect)
        randoms = self._rng.random((count, INSTANCE_FLOATS), np.float32)
        randoms[:, SIZE.stop - 1] = randoms[:, SIZE.start]  # The sizes at birth and at death use one random number.
        rows = least + spread * randoms
        rows[:, ORIGIN_AT] += tuple(at)
        rows[:, VELOCITY] = _velocities(rows[:, VELOCITY], direction)
        if color:
            rows[:, COLOR] = color
        slots = self._dead[: self._in_use + count].nonzero()[0][:count]
        self._rows[slots], self._dead[slots] = rows, False
        self._in_use = max(self._in_use, int(slots[-1]) + 1)


@lru_cache(maxsize=128)
def _ranges(effect: Effect) -> tuple[Floats, Floats]:
    """Returns the minimum and the range of each field of a particle. Velocity is as `_velocities` takes it."""
    ends = np.zeros(2, PARTICLE)
    ends["origin"] = np.outer((-1, 1), effect.area)
    ends["velocity"] = np.transpose([effect.speed, (math.cos(math.radians(effect.spread)), 1), (0, math.tau)])
    ends["life"] = effect.life
    ends["size"] = np.outer(SIZE_SPREAD, effect.size)
    ends["angle"] = 0, math.tau if effect.spin else 0
    ends["spin"] = -effect.spin, effect.spin
    ends["forces"] = effect.gravity, effect.drag, effect.streak, effect.floor
    ends["color"], ends["opacity"] = effect.color, effect.opacity
    ends["style"] = effect.sprite, effect.solid, effect.fade_in, 0
    least, most = ends.view(np.float32).reshape(2, INSTANCE_FLOATS)
    return least, most - least


def _velocities(launches: Floats, direction: Vector) -> Floats:
    """Each row is a speed, the cosine of the angle off `direction`, and an angle around `direction`."""
    speed, forward, angle = launches.T
    sideways = np.sqrt(np.abs(1 - forward * forward))
    upright = np.array([sideways * np.cos(angle), forward, sideways * np.sin(angle)]) * speed
    velocities: Floats = (as_array(span(ORIGIN, glm.normalize(glm.vec3(direction) + ZERO_GUARD)))[:3, :3] @ upright).T
    return velocities
