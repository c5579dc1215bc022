"""Shares out the baking of a scene's views among its frames, so that a new set stalls none of them."""

from collections.abc import Callable, Iterator
from time import perf_counter
from typing import NamedTuple

import moderngl

from cabinet.gfx.camera import Camera
from cabinet.gfx.scene import Scene, Set
from cabinet.render.bakes import MAX_BAKES, Bake, BakeCache
from cabinet.render.programs import ProgramCache
from cabinet.render.targets import RenderTargets

SECONDS_A_FRAME = 0.012
"""In software GL, a frame starts no more steps of baking after this long."""

AddSample = Callable[[Set, Bake, moderngl.Framebuffer], Iterator[None]]
"""Adds one sample to a bake in steps, and may overwrite the framebuffer to do so."""


class PartDrawnSample(NamedTuple):
    bake: Bake
    number: int
    steps: Iterator[None]


def views_of(scene: Scene) -> dict[Set, Camera]:
    """The view that is showing comes first."""
    showing = {scene.set: scene.camera}
    return showing | dict(scene.cuts[: MAX_BAKES - 1]) | showing


class Baker:
    def __init__(self, programs: ProgramCache, targets: RenderTargets, bakes: BakeCache) -> None:
        self._programs, self._targets, self._bakes = programs, targets, bakes
        self.forget_picture()

    def forget_picture(self) -> None:
        """Call it when the canvas no longer holds the last frame of the same world."""
        self._showing: Bake | None = None
        self._at_rest = False
        self._sample: PartDrawnSample | None = None
        self._spare: moderngl.Framebuffer | None = None

    def advance(self, scene: Scene, add_sample: AddSample) -> bool:
        """Does one frame's baking. Returns false while the view has no sample yet, and the last picture must stay.

        A camera that keeps moving cannot wait, so its set is drawn whole in each frame.
        """
        last, bake = self._showing, self._bakes.of(scene.set, scene.camera)
        if bake is last:
            self._work_on(views_of(scene), add_sample)
        elif not (bake.samples or self._at_rest):
            run_all(add_sample(scene.set, bake, self._targets.scene))
        self._showing, self._at_rest = bake, self._programs.in_software and bake is last and bake.samples > 0
        return bake.samples > 0

    def _work_on(self, views: dict[Set, Camera], add_sample: AddSample) -> None:
        in_software, until = self._programs.in_software, perf_counter() + SECONDS_A_FRAME
        for _ in self._next_steps(views, add_sample):
            if in_software:
                self._programs.gl.finish()
                if perf_counter() >= until:
                    return

    def _next_steps(self, views: dict[Set, Camera], add_sample: AddSample) -> Iterator[None]:
        """Returns what is left of one sample. With every view baked, the bakes of earlier views are moved to disk."""
        for static_set, camera in views.items():
            if not (bake := self._bakes.of(static_set, camera)).done:
                if not (self._sample and self._sample.bake is bake and self._sample.number == bake.samples):
                    self._spare = self._spare or self._targets.plain_scene()
                    self._sample = PartDrawnSample(bake, bake.samples, add_sample(static_set, bake, self._spare))
                return self._sample.steps
        self._sample = self._spare = None
        return self._bakes.store_all_but(views) if self._programs.in_software else iter(())


def run_all(steps: Iterator[object]) -> None:
    for _ in steps:
        pass
