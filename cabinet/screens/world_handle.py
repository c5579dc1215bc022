"""A screen's handle on its 3D world, which may still be loading."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from typing import Any, Generic, Protocol

from cabinet.contract.intents import Point
from cabinet.contract.view import Cue
from cabinet.gfx.particles import Particles
from cabinet.gfx.scene import Scene
from cabinet.presentation import Seen_contra, Tick, World


class WorldSource(Protocol):
    """The part of the app's `WorldLoader` that a screen uses."""

    particles: Particles

    @property
    def warm(self) -> bool: ...
    def order(self, name: str, build: Callable[[Particles], World[Any]], design: object) -> Future[World[Any]]: ...
    def warm_up(self, world: World[Any], *, for_play: bool) -> None: ...
    def work(self) -> None: ...


class WorldHandle(Generic[Seen_contra]):
    """Without a loader there is no world, and the handle is ready at once."""

    def __init__(
        self,
        loader: WorldSource | None,
        name: str,
        build: Callable[[Particles], World[Seen_contra]],
        design: object = None,
        *,
        for_play: bool = False,
    ) -> None:
        """A world `for_play` is not ready until no frame in it can stall. Any other is shown as soon as it can be."""
        self._for_play = for_play
        self.world: World[Seen_contra] | None = None
        self._loader = loader
        self._order = loader.order(name, build, design) if loader else None

    @property
    def ready(self) -> bool:
        return self._loader is None or (self.world is not None and self._loader.warm)

    def update(self, view: Seen_contra, cues: Sequence[Cue], tick: Tick) -> None:
        if not self._loader or not self._order:
            return
        if not self.ready:
            self._loader.work()
        if self.world:
            self._loader.particles.advance(tick.seconds)
            self.world.update(view, cues, tick)
        elif self._order.done():
            self._loader.particles.clear()
            self.world = world = self._order.result()
            world.update(view, cues, tick)
            self._loader.warm_up(world, for_play=self._for_play)

    def scene(self) -> Scene | None:
        return self.world.scene() if self.world and self.ready else None

    def anchors(self) -> Mapping[str, Point]:
        return self.world.anchors() if self.world else {}

    def pick(self, at: Point, seat: int) -> int | None:
        return self.world.pick(at, seat) if self.world else None
