"""Caches baked pictures of static sets, so that returning to a screen is quick."""

import logging
import tempfile
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from weakref import WeakKeyDictionary, finalize

import moderngl

from cabinet.gfx.camera import Camera
from cabinet.gfx.scene import Scene, Set
from cabinet.render.targets import RenderTargets, color_of

# Sub-pixel offsets. No two share a row or a column, which smooths near-horizontal and near-vertical edges best.
JITTERS = ((0.0, 0.0), (0.4, 0.2), (-0.4, -0.2), (-0.2, 0.4), (0.2, -0.4))
MAX_BAKES = 8

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Bake:
    """Holds the mean colour of the samples so far, and the depth of the first sample, which has no jitter."""

    framebuffer: moderngl.Framebuffer
    camera: Camera
    samples: int = 0

    @property
    def done(self) -> bool:
        return self.samples == len(JITTERS)


def textures_of(framebuffer: moderngl.Framebuffer) -> tuple[moderngl.Texture, moderngl.Texture]:
    """Returns the colour and the depth of a framebuffer from `readable_scene`."""
    depth = framebuffer.depth_attachment
    assert isinstance(depth, moderngl.Texture)
    return color_of(framebuffer), depth


class StoredBake:
    """A finished bake in a temporary file."""

    def __init__(self, bake: Bake) -> None:
        self.camera = bake.camera
        self._file = tempfile.TemporaryFile()  # noqa: SIM115 (it lasts as long as this object)
        finalize(self, self._file.close)
        self._lengths = [self._file.write(texture.read()) for texture in textures_of(bake.framebuffer)]
        self._file.flush()

    def load_into(self, bake: Bake) -> None:
        self._file.seek(0)
        for texture, length in zip(textures_of(bake.framebuffer), self._lengths, strict=True):
            texture.write(self._file.read(length))
        bake.samples = len(JITTERS)


class BakeCache:
    """A bake is dropped when its set is garbage collected, or when it is the least recently used of too many."""

    def __init__(self, targets: RenderTargets) -> None:
        self._targets = targets
        self._kept: WeakKeyDictionary[Set, Bake] = WeakKeyDictionary()
        self._stored: WeakKeyDictionary[Set, StoredBake] = WeakKeyDictionary()
        self.forget_resting()

    def forget_resting(self) -> None:
        self._last_scene: Scene | None = None
        self._resting: Bake | None = None

    def of(self, static_set: Set, camera: Camera) -> Bake:
        camera = static_set.camera or camera.whole or camera
        bake = self._kept.pop(static_set, None)
        if bake is None or bake.camera != camera:
            bake = Bake(bake.framebuffer if bake else self._free_framebuffer(), camera)
            if (stored := self._stored.get(static_set)) and stored.camera == camera:
                stored.load_into(bake)
        self._kept[static_set] = bake
        return bake

    def store_all_but(self, wanted: Collection[Set]) -> Iterator[None]:
        """Moves the other sets' bakes from memory to disk, one in each step."""
        for static_set in [each for each in self._kept if each not in wanted]:
            bake, stored = self._kept.pop(static_set), self._stored.get(static_set)
            if bake.done and not (stored and stored.camera == bake.camera):
                try:
                    self._stored[static_set] = StoredBake(bake)
                except OSError as error:
                    log.info("Could not store a bake, so it will be drawn again: %s", error)
                yield

    def of_resting(self, scene: Scene) -> Bake | None:
        """Returns a bake of the set with its zoom and its resting objects, or None if either has just changed."""
        last, self._last_scene = self._last_scene, scene
        if (scene.resting or scene.camera.whole) and last and _looks_the_same(last, scene):
            self._resting = self._resting or Bake(self._targets.copyable_scene(), scene.camera)
            self._resting.camera = scene.camera
            return self._resting
        if self._resting:
            self._resting.samples = 0
        return None

    def _free_framebuffer(self) -> moderngl.Framebuffer:
        if len(self._kept) < MAX_BAKES:
            return self._targets.readable_scene()
        return self._kept.pop(next(iter(self._kept))).framebuffer


def _looks_the_same(last: Scene, scene: Scene) -> bool:
    if scene.resting and (last.resting is not scene.resting or last.lighting != scene.lighting):
        return False
    return (last.set, last.camera, bool(last.resting)) == (scene.set, scene.camera, bool(scene.resting))
