"""Times short runs of frames that are spread over a stretch of play, with the reference frame between them."""

import gc
import statistics
from collections import Counter
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import Any, NamedTuple

from cabinet.contract.intents import InputMode, Intent
from cabinet.gfx.camera import Camera
from cabinet.screens.game import GameScreen
from cabinet.tools.bench.harness import FRAME_MS, Harness

FRAMES_PER_REFERENCE = 4

Figures = dict[str, Any]


class Sample(NamedTuple):
    ms: float
    busy: bool
    camera_moved: bool | None
    """This is None if the frame before was not drawn."""
    in_win_show: bool
    draw_calls: int


class Sampler:
    def __init__(self, harness: Harness) -> None:
        self.samples: list[Sample] = []
        self.modes: set[InputMode] = set()
        self.played_ms = 0.0
        """This counts from the start of the latest `spread`."""
        self._harness = harness
        self._reference_ms: list[float] = []
        self._stalls_in_play: Counter[str] = Counter()
        self._camera: Camera | None = None

    def spread(
        self, seconds: float, progress: Callable[[], float], run_length: int, intents: Callable[[], Sequence[Intent]]
    ) -> None:
        """Plays until `progress` reaches 1. Between runs it skips frames, so that drawing takes about `seconds`."""
        drawing_seconds = self.played_ms = 0.0
        while (done := progress()) < 1:
            if drawing_seconds > seconds * done:
                self._step(intents(), draw=False)
                continue
            began = perf_counter()
            for _ in range(run_length):
                self._step(intents(), draw=True)
                if progress() >= 1:
                    break
            drawing_seconds += perf_counter() - began

    def times(self, samples: Sequence[Sample]) -> Figures:
        frames = [sample.ms for sample in samples]
        return {
            "frames": len(frames),
            "p50_ms": round(statistics.median(frames), 2),
            "ratio": round(statistics.median(frames) / statistics.median(self._reference_ms), 2),
            "p99_ms": percentile_99(frames),
            "slowest_ms": round(max(frames), 2),
        }

    def totals(self) -> Figures:
        return {
            "reference_ms": round(statistics.median(self._reference_ms), 2),
            "draw_calls": max(sample.draw_calls for sample in self.samples),
            **{name: self._stalls_in_play[name] for name in self._stalls()},
        }

    def _step(self, intents: Sequence[Intent], *, draw: bool) -> None:
        self.played_ms += FRAME_MS
        self.modes.add(self._harness.cabinet.mode)
        before, was_playing = self._stalls(), self._playing
        if draw:
            self._time_frame(intents)
        else:
            self._harness.loop.step(FRAME_MS, intents)
            self._camera = None
        if was_playing and self._playing:
            self._stalls_in_play.update({name: count - before[name] for name, count in self._stalls().items()})

    def _time_frame(self, intents: Sequence[Intent]) -> None:
        harness, last = self._harness, self._camera
        if len(self.samples) % FRAMES_PER_REFERENCE == 0:
            self._reference_ms.append(harness.reference.time())
        began = perf_counter()
        harness.loop.step(FRAME_MS, intents)
        scene = harness.loop.draw().scene
        ms = (perf_counter() - began) * 1000
        camera = self._camera = scene.camera if scene else None
        moved = (camera.view, camera.projection) != (last.view, last.projection) if camera and last else None
        calls = harness.loop.frame_renderer.renderer.stats.draw_calls
        self.samples.append(Sample(ms, self._busy, moved, harness.win_show is not None, calls))

    @property
    def _busy(self) -> bool:
        root = self._harness.cabinet.root
        return self._harness.cabinet.takes_input and (
            not isinstance(root, GameScreen) or root.presentation.busy(root.view)
        )

    @property
    def _playing(self) -> bool:
        root = self._harness.cabinet.root
        return isinstance(root, GameScreen) and (self._busy or root.celebrating or not root.between_plays)

    def _stalls(self) -> dict[str, int]:
        """Returns running totals of the kinds of work that can delay a frame."""
        stats = self._harness.loop.frame_renderer.renderer.stats
        return {
            "shaders": stats.programs_compiled,
            "meshes": stats.meshes_uploaded,
            "textures": stats.textures_uploaded,
            "glyphs": stats.glyphs_uploaded,
            "bakes": stats.sets_drawn,
            "full_collections": gc.get_stats()[-1]["collections"],
        }


def percentile_99(times: Sequence[float]) -> float:
    return round(sorted(times)[int(0.99 * len(times))], 2)
