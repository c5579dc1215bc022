"""Builds each world once, off the loop, and has it prepared a little in each frame."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import perf_counter
from typing import Any

from cabinet.gfx.particles import Particles
from cabinet.gfx.scene import Prop, Scene
from cabinet.presentation import World

SECONDS_A_FRAME = 0.03


class Workshop:
    def __init__(self, prepare: Callable[[Scene, Iterable[Prop]], Iterator[None]] | None = None) -> None:
        """With no `prepare` nobody is watching, so `work` does all there is to do at once."""
        self.particles = Particles()
        self._prepare = prepare
        self._builder = ThreadPoolExecutor(max_workers=1, thread_name_prefix="workshop")
        self._worlds: dict[str, Future[World[Any]]] = {}
        self._designs: dict[str, object] = {}
        self._latest = ""
        self._steps: Iterator[None] | None = None

    @property
    def warm(self) -> bool:
        return self._steps is None

    def order(self, name: str, build: Callable[[Particles], World[Any]], design: object = None) -> Future[World[Any]]:
        """A world is built again only for another `design`."""
        if name not in self._worlds or self._designs[name] != design:
            self._worlds[name], self._designs[name] = self._builder.submit(build, self.particles), design
        self._latest = name
        return self._worlds[name]

    def scrap_latest(self) -> None:
        """After a crash, the world that was in use cannot be trusted."""
        self._worlds.pop(self._latest, None)
        self._steps = None

    def warm_up(self, world: World[Any]) -> None:
        if self._prepare:
            self._steps = self._prepare(world.scene(), world.props())

    def work(self) -> None:
        """The loop waits here, because a thread starves while software GL draws."""
        until = perf_counter() + SECONDS_A_FRAME
        wait(self._worlds.values(), SECONDS_A_FRAME if self._prepare else None)
        for _ in self._steps or ():
            if perf_counter() >= until:
                return
        self._steps = None
