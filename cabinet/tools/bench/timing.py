"""Runs the benchmark's stages, and shares the time among them. Every frame waits for GL to finish."""

import statistics
from collections.abc import Sequence
from time import perf_counter, thread_time

from cabinet.contract.intents import InputMode
from cabinet.gfx.motion import clamp
from cabinet.screens.game import GameScreen
from cabinet.tools.bench import process
from cabinet.tools.bench.harness import FRAME_MS, Harness
from cabinet.tools.bench.responses import time_join, time_language_change, time_swings
from cabinet.tools.bench.sampling import Figures, Sampler, percentile_99
from cabinet.tools.bench.wins import STAGED_WINS, TimedWin, time_showcase, time_staged_win

MENU = "menu"
TOTAL_SECONDS = 37.0
UNTIMED_SECONDS = 4.0
"""Entering a scene, skipping to its results and timing its responses take about this long."""
SKIPPING_SHARE, WIN_SHARE, OWN_SHARE = 0.3, 0.25, 0.5
"""Skipped frames, each win show and own time take these shares of the time for which a scene's play is drawn."""
SHARES_PER_SCENE = 1 + SKIPPING_SHARE + len(STAGED_WINS) * WIN_SHARE + OWN_SHARE
MIN_SCENE_SECONDS, MAX_SCENE_SECONDS = 1.0, 5.0
PLAY_SECONDS_PER_SECOND = 8
"""Timed frames are spread over this much more play than the time that they may take."""
RUN_LENGTH = 8


def launch(harness: Harness, began: float) -> Figures:
    """Runs until the menu is shown. `began` is a `perf_counter` time, used if the process's age is unknown."""
    harness.run_until_shown()
    return {
        "renderer": harness.window.renderer_name,
        "quality": harness.loop.frame_renderer.renderer.quality.name,
        "size": list(harness.window.pixels),
        "seats": len(harness.services.party.seats),
        "start_ms": round(process.age_ms() or (perf_counter() - began) * 1000),
    }


def measure(
    harness: Harness, scenes: Sequence[str], seconds: float | None, began: float, win: TimedWin | None = None
) -> Figures:
    """Each scene's play is timed for `seconds`, or else for as long as a short run allows.

    A `win` is played first, so the harness must have been opened with its seed.
    """
    report = launch(harness, began) | {"linked": harness.services.link is not None}
    figures = {scene: {} if scene == MENU else _first_entry(harness, scene) for scene in scenes}
    deadline = began + TOTAL_SECONDS
    harness.wait_for_sounds(deadline - len(scenes) * (UNTIMED_SECONDS + SHARES_PER_SCENE * MIN_SCENE_SECONDS))
    reference_mb = _reference_megabytes(harness)
    seconds = seconds or _seconds_that_fit((deadline - perf_counter()) / len(scenes))
    if win:
        _skip_to(harness, win.game)
        report["win_show"] = time_showcase(harness, win, WIN_SHARE * seconds)
    memory = 0.0
    for scene in scenes:
        if scene != MENU:
            figures[scene]["enter_ms"] = round(sum(_enter(harness, scene)))
        _skip_to(harness, scene)
        figures[scene] |= _time_scene(harness, seconds)
        if resident := process.resident_megabytes():
            figures[scene]["rss_mb"] = round(resident - reference_mb, 1)
            memory = max(memory, figures[scene]["rss_mb"])
    # These stages come last, because they load a second language and leave bakes undrawn.
    for scene in reversed(scenes):
        _skip_to(harness, scene)
        figures[scene] |= {"language_ms": time_language_change(harness), "join_ms": time_join(harness)}
        figures[scene] |= _time_own_work(harness, OWN_SHARE * seconds)
    return report | {"rss_mb": memory or None, "reference_mb": reference_mb, "scenes": figures}


def _seconds_that_fit(seconds_a_scene: float) -> float:
    return clamp((seconds_a_scene - UNTIMED_SECONDS) / SHARES_PER_SCENE, MIN_SCENE_SECONDS, MAX_SCENE_SECONDS)


def _reference_megabytes(harness: Harness) -> float:
    """Draws the reference frame for the first time, and returns the memory that it takes."""
    before = process.resident_megabytes() or 0
    harness.reference.time()
    return round((process.resident_megabytes() or 0) - before, 1)


def _first_entry(harness: Harness, game: str) -> Figures:
    frames = _enter(harness, game)
    return {"first_enter_ms": round(sum(frames)), "first_enter_slowest_ms": round(max(frames))}


def _enter(harness: Harness, game: str) -> list[float]:
    _skip_to(harness, MENU)
    harness.cabinet.go(game)
    return harness.run_until_shown()


def _skip_to(harness: Harness, scene: str) -> None:
    """Skips to the scene in full view, and draws it until it is baked."""
    cabinet = harness.cabinet
    if scene != (cabinet.root.game.id if isinstance(cabinet.root, GameScreen) else MENU):
        cabinet.go(None if scene == MENU else scene)
    while not (cabinet.takes_input and cabinet.in_full_view):
        harness.loop.step(FRAME_MS)
    harness.settle()


def _time_scene(harness: Harness, seconds: float) -> Figures:
    sampler, play_ms = Sampler(harness), 1000 * seconds * PLAY_SECONDS_PER_SECOND
    while not (busy := [sample for sample in sampler.samples if sample.busy]):
        sampler.spread(seconds, lambda: sampler.played_ms / play_ms, RUN_LENGTH, harness.intents)
    figures = sampler.times(busy) | {"any_p99_ms": percentile_99([sample.ms for sample in sampler.samples])}
    figures |= sampler.totals()
    for name, moved in (("at_rest", False), ("camera_move", True)):
        if samples := [each for each in sampler.samples if each.camera_moved is moved and not each.in_win_show]:
            figures[name] = sampler.times(samples)
    if InputMode.HOLES in sampler.modes:
        figures |= time_swings(harness)
    if isinstance(harness.cabinet.root, GameScreen):
        for name, size in STAGED_WINS.items():
            figures[name] = time_staged_win(harness, size, WIN_SHARE * seconds)
    return figures


def _time_own_work(harness: Harness, seconds: float) -> Figures:
    """Times the program's own work in each frame, which is all that remains with a fast graphics card.

    Every call to GL is made, but under a condition that is false, so the driver draws nothing.
    The time on the clock includes waiting for other threads and programs. The processor time does not.
    """
    empty = harness.window.gl.query(samples=True)
    with empty:
        pass
    assert empty.samples == 0
    assert empty.crender
    clock_ms: list[float] = []
    processor_ms: list[float] = []
    until = perf_counter() + seconds
    with empty.crender:
        while not clock_ms or perf_counter() < until:
            intents = harness.intents()
            began = thread_time()
            clock_ms.append(harness.timed_frame(FRAME_MS, intents))
            processor_ms.append((thread_time() - began) * 1000)
    return {
        "own_frames": len(clock_ms),
        "own_p50_ms": round(statistics.median(clock_ms), 2),
        "own_p99_ms": percentile_99(clock_ms),
        "own_cpu_p99_ms": percentile_99(processor_ms),
    }
