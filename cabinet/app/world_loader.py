"""Builds each world once, off the loop, and has it prepared a little in each frame."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import perf_counter
from typing import Any

from cabinet.gfx.particles import Particles
from cabinet.gfx.scene import Prop, Scene
from cabinet.presentation import World

SECONDS_A_FRAME = 0.04
BUILDING_SHARE, BUILDING_FRAMES = 0.25, 8
"""Of the progress shown. A world does not say how far along it is, so this share is neared over about so many."""

Prepare = Callable[[Scene, Iterable[Prop], bool], Iterator[float]]
"""Gives the share that is done after each small step. It is told whether there will be plays in the scene."""


class WorldLoader:
    def __init__(self, prepare: Prepare | None = None, tidy: Callable[[bool], None] = lambda _: None) -> None:
        """With no `prepare` nobody is watching, so `work` does all there is to do at once.

        `tidy` follows every preparation. It is told True before a game, if a world has been built since it last was.
        """
        self.particles = Particles()
        self.progress = 0.0
        """From 0 to 1, for the latest order."""
        self._prepare = prepare
        self._tidy = tidy
        self._built = False
        self._builder = ThreadPoolExecutor(max_workers=1, thread_name_prefix="workshop")
        self._worlds: dict[str, Future[World[Any]]] = {}
        self._designs: dict[str, object] = {}
        self._latest = ""
        self._steps: Iterator[float] | None = None

    @property
    def warm(self) -> bool:
        return self._steps is None

    def order(self, name: str, build: Callable[[Particles], World[Any]], design: object = None) -> Future[World[Any]]:
        """A world is built again only for another `design`."""
        if name not in self._worlds or self._designs[name] != design:
            self._worlds[name], self._designs[name] = self._builder.submit(build, self.particles), design
            self._built = True
        self._latest, self._steps, self.progress = name, None, 0.0
        return self._worlds[name]

    def scrap_latest(self) -> None:
        """After a crash, the world that was in use cannot be trusted."""
        self._worlds.pop(self._latest, None)
        self._steps = None

    def warm_up(self, world: World[Any], *, for_play: bool) -> None:
        if self._prepare:
            self._steps = self._then_tidy(self._prepare(world.scene(), world.props(), for_play), for_play)
            self.work()

    def work(self) -> None:
        """The loop waits here, because a thread starves while software GL draws."""
        if self._steps is None:
            wait(self._worlds.values(), SECONDS_A_FRAME if self._prepare else None)
            self.progress += (BUILDING_SHARE - self.progress) / BUILDING_FRAMES
            return
        until = perf_counter() + SECONDS_A_FRAME
        for share in self._steps:
            self.progress = BUILDING_SHARE + (1 - BUILDING_SHARE) * share
            if perf_counter() >= until:
                return
        self._steps = None

    def _then_tidy(self, steps: Iterator[float], for_play: bool) -> Iterator[float]:
        yield from steps
        self._tidy(for_play and self._built)
        self._built &= not for_play
