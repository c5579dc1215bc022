"""The one particle pool. It is allocated once, and an effect that does not fit is skipped."""

from dataclasses import dataclass

import numpy as np

from cabinet.gfx.color import RGB
from cabinet.gfx.scene import Blend, Draw, Material, Prop
from cabinet.gfx.shapes import card
from cabinet.gfx.space import INSTANCE_FLOATS, ORIGIN, UP, Floats, Triple, Vector, unit
from cabinet.gfx.sprites import Sprite, sprite_sheet

CAPACITY = 2048
NO_FLOOR = -1e6

# Laid out as an instance, so the pool is drawn as it stands; particle.vert works out where each has got to.
PARTICLE = np.dtype(
    [
        *(("origin", "f4", 3), ("age", "f4"), ("velocity", "f4", 3), ("life", "f4")),
        *(("size", "f4", 2), ("angle", "f4"), ("spin", "f4"), ("forces", "f4", 4)),
        *(("color", "f4", 3), ("opacity", "f4"), ("style", "f4", 4)),
    ]
)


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
        self._dead = np.ones(capacity, bool)
        self._rng = np.random.default_rng(0)

    @property
    def room(self) -> int:
        return int(np.count_nonzero(self._dead))

    def emit(self, effect: Effect, at: Vector, direction: Vector = UP, color: RGB | None = None) -> None:
        count, rng = effect.count, self._rng
        if count > self.room:
            self.skipped += 1
            return
        slots = np.flatnonzero(self._dead)[:count]
        self._dead[slots] = False
        pool = self.pool
        pool["origin"][slots] = rng.uniform(-1, 1, (count, 3)) * effect.area + tuple(at)
        pool["velocity"][slots] = self._headings(effect, direction) * rng.uniform(*effect.speed, (count, 1))
        pool["age"][slots] = 0
        pool["life"][slots] = rng.uniform(*effect.life, count)
        pool["size"][slots] = rng.uniform(0.7, 1.3, (count, 1)) * effect.size
        pool["angle"][slots] = rng.uniform(0, 2 * np.pi, count) if effect.spin else 0
        pool["spin"][slots] = rng.uniform(-effect.spin, effect.spin, count)
        pool["forces"][slots] = effect.gravity, effect.drag, effect.streak, effect.floor
        pool["color"][slots] = color or effect.color
        pool["opacity"][slots] = effect.opacity
        pool["style"][slots] = effect.sprite, effect.solid, effect.fade_in, 0

    def stream(self, effect: Effect, at: Vector, per_second: float, seconds: float, direction: Vector = UP) -> None:
        """Emit at random moments, so many times a second on average whatever the frame rate."""
        for _ in range(self._rng.poisson(per_second * seconds)):
            self.emit(effect, at, direction)

    def advance(self, seconds: float) -> None:
        self.pool["age"] += seconds
        np.greater_equal(self.pool["age"], self.pool["life"], out=self._dead)

    def clear(self) -> None:
        self.pool["life"] = 0
        self._dead[:] = True

    def draw(self) -> Draw:
        in_use = 0 if self._dead.all() else len(self._dead) - int(self._dead[::-1].argmin())
        return self.prop.many(self._rows[:in_use])

    def _headings(self, effect: Effect, direction: Vector) -> Floats:
        """Unit vectors spread evenly over a cap of the sphere."""
        axis = unit(np.array(tuple(direction), float))
        any_way = self._rng.normal(size=(effect.count, 3))
        sideways = unit(any_way - np.outer(any_way @ axis, axis))
        forward = self._rng.uniform(np.cos(np.radians(effect.spread)), 1, (effect.count, 1))
        headings: Floats = axis * forward + sideways * np.sqrt(1 - forward**2)
        return headings
