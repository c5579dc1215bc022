"""The one particle pool. It is allocated once, and an effect that does not fit is skipped."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from pyglm import glm

from cabinet.gfx.color import RGB
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import card
from cabinet.gfx.space import INSTANCE_FLOATS, ORIGIN, UP, Floats, Triple, Vector, as_array, span
from cabinet.gfx.sprites import Sprite, sprite_sheet

__all__ = ["Effect", "Particles"]

CAPACITY = 2048
NO_FLOOR = -1e6
NOT_NOTHING = glm.vec3(0, 1e-9, 0)
SIZE_SPREAD = (0.7, 1.3)

# Laid out as an instance, so the pool is drawn as it stands; particle.vert works out where each has got to.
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
    """A burst. Each pair is a range that particles are spread over, except `size`."""

    count: int
    color: RGB
    sprite: Sprite = Sprite.GLOW
    life: tuple[float, float] = (0.4, 0.8)
    """Seconds."""
    speed: tuple[float, float] = (1.0, 3.0)
    spread: float = 180.0
    """Degrees off the direction: 180 is every way."""
    area: Triple = ORIGIN
    """Half the size of the box that they start in."""
    size: tuple[float, float] = (0.1, 0.1)
    """The radius at birth and at death."""
    gravity: float = 0.0
    drag: float = 0.0
    spin: float = 0.0
    """Radians a second, at most."""
    streak: float = 0.0
    """Seconds of its own path that a particle is smeared over."""
    floor: float = NO_FLOOR
    """The height that they come to rest at."""
    opacity: float = 1.0
    solid: bool = False
    """True for matter, such as soil and smoke, which hides what is behind it. Light only adds."""
    fade_in: float = 0.0
    """As a share of its life."""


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
        """From this slot on, all are dead."""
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
        dice = self._rng.random((count, INSTANCE_FLOATS), np.float32)
        dice[:, SIZE.stop - 1] = dice[:, SIZE.start]  # One that is born large dies large.
        rows = least + spread * dice
        rows[:, ORIGIN_AT] += tuple(at)
        rows[:, VELOCITY] = _velocities(rows[:, VELOCITY], direction)
        if color:
            rows[:, COLOR] = color
        slots = self._dead[: self._in_use + count].nonzero()[0][:count]
        self._rows[slots], self._dead[slots] = rows, False
        self._in_use = max(self._in_use, int(slots[-1]) + 1)


@lru_cache(maxsize=128)
def _ranges(effect: Effect) -> tuple[Floats, Floats]:
    """The least that each number of a particle may be, and how much more. Its velocity is as `_velocities` takes it."""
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


def _velocities(throws: Floats, direction: Vector) -> Floats:
    """Each throw is a speed, the share of it that is along the direction, and an angle round the direction."""
    speed, forward, angle = throws.T
    sideways = np.sqrt(np.abs(1 - forward * forward))
    upright = np.array([sideways * np.cos(angle), forward, sideways * np.sin(angle)]) * speed
    velocities: Floats = (as_array(span(ORIGIN, glm.normalize(glm.vec3(direction) + NOT_NOTHING)))[:3, :3] @ upright).T
    return velocities
