"""Builds each 3D world once on another thread, then uploads it to GL a little in each frame."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import copy_context
from time import perf_counter
from typing import Any

from cabinet.gfx.particles import Particles
from cabinet.gfx.scene import Prop, Scene
from cabinet.presentation import World

SECONDS_A_FRAME = 0.04
BUILDING_SHARE, BUILDING_FRAMES = 0.25, 8
"""A build reports no progress, so the bar eases towards this share over about this many frames."""

Prepare = Callable[[Scene, Iterable[Prop], bool], Iterator[float]]
"""Yields the share that is done after each step. Its last argument is true for a game's scene."""


class WorldLoader:
    def __init__(
        self, prepare: Prepare | None = None, after_load: Callable[[bool, bool], None] = lambda *_: None
    ) -> None:
        """Without `prepare` nothing is drawn, so `work` blocks until the world is built.

        `after_load` is called after each preparation, with two flags. The first is true if a game is starting and a
        world is newly built. The second is true if a world has been dropped since the last such start.
        """
        self.particles = Particles()
        self.progress = 0.0
        """The progress of the latest order, from 0 to 1."""
        self._prepare = prepare
        self._after_load = after_load
        self._built = self._dropped = False
        self._builder = ThreadPoolExecutor(max_workers=1, thread_name_prefix="world-loader")
        self._worlds: dict[str, Future[World[Any]]] = {}
        self._designs: dict[str, object] = {}
        self._latest = ""
        self._steps: Iterator[float] | None = None

    @property
    def warm(self) -> bool:
        return self._steps is None

    def order(self, name: str, build: Callable[[Particles], World[Any]], design: object = None) -> Future[World[Any]]:
        """Start building a world, unless one was already built with this name and `design`."""
        if name not in self._worlds or self._designs[name] != design:
            self._dropped |= name in self._worlds
            # The copied context gives the builder's thread the current language.
            self._worlds[name] = self._builder.submit(copy_context().run, build, self.particles)
            self._designs[name] = design
            self._built = True
        self._latest, self._steps, self.progress = name, None, 0.0
        return self._worlds[name]

    def discard_latest(self) -> None:
        """Forget the world that was in use, whose state cannot be trusted after a crash."""
        self._worlds.pop(self._latest, None)
        self._steps, self._dropped = None, True

    def warm_up(self, world: World[Any], *, for_play: bool) -> None:
        if self._prepare:
            self._steps = self._with_after_load(self._prepare(world.scene(), world.props(), for_play), for_play)
            if not self._built:  # A new world's first update and scene have taken this frame's time.
                self.work()

    def work(self) -> None:
        """Spend part of a frame on loading. It blocks, because software GL would starve the builder's thread."""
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

    def _with_after_load(self, steps: Iterator[float], for_play: bool) -> Iterator[float]:
        yield from steps
        self._after_load(for_play and self._built, self._dropped)
        if for_play and self._built:
            self._built = self._dropped = False
