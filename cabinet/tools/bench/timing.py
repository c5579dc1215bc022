"""Times the launch, the way into each game, and each scene's frames, waiting for GL to finish every one."""

import gc
import statistics
from collections import Counter
from collections.abc import Sequence
from time import perf_counter
from typing import Any

from cabinet.contract.intents import Intent, Verb
from cabinet.gfx.motion import clamp
from cabinet.screens.game import GameScreen
from cabinet.tools.bench import process
from cabinet.tools.bench.rig import Rig

MENU = "menu"
FRAME_MS = 1000 / 30
"""Twice as much changes in such a frame as at 60 a second, so no cache is flattered."""
SECONDS_IN_ALL = 35.0
LEAST_SECONDS_A_SCENE = 1.0
SETTLING_FRAMES, LONGEST_SETTLING_SECONDS = 16, 1.5
"""For the fade, and for the set's bake."""
QUICK_FRAME_MS = 12.0
"""Where frames are slower, most of those between the busy stretches are stepped through and not drawn."""
QUIET_FRAMES_A_DRAW = 10
FRAMES_A_BOOTH = 12

Figures = dict[str, Any]


def launch(rig: Rig, began: float) -> Figures:
    """Runs until the menu is there. `began` is a `perf_counter`, for a system that does not give a process's age."""
    rig.arrive()
    return {
        "renderer": rig.window.renderer_name,
        "quality": rig.loop.projector.renderer.quality.name,
        "size": list(rig.window.pixels),
        "seats": len(rig.services.party.seats),
        "start_ms": round(process.age_ms() or (perf_counter() - began) * 1000),
    }


def measure(rig: Rig, scenes: Sequence[str], seconds: float, began: float) -> Figures:
    """Each scene is timed for `seconds`, or for less if the run would be too long."""
    report = launch(rig, began)
    deadline = began + SECONDS_IN_ALL
    figures = {scene: {} if scene == MENU else _first_entry(rig, scene) for scene in scenes}
    for done, scene in enumerate(scenes):
        _settle_in_menu(rig)
        rig.await_sounds(deadline - (len(scenes) - done) * (LEAST_SECONDS_A_SCENE + LONGEST_SETTLING_SECONDS))
        until = perf_counter() + (deadline - perf_counter()) / (len(scenes) - done)
        entry = {} if scene == MENU else {"enter_ms": round(sum(_enter(rig, scene)))}
        quick = _settle(rig) < QUICK_FRAME_MS
        allowed = clamp(until - perf_counter(), min(seconds, LEAST_SECONDS_A_SCENE), seconds)
        figures[scene] = _time_frames(rig, allowed, draw_all=quick) | figures[scene] | entry
    return report | {"rss_mb": process.resident_megabytes(), "scenes": figures}


def _first_entry(rig: Rig, game: str) -> Figures:
    _settle_in_menu(rig)
    frames = _enter(rig, game)
    return {"first_enter_ms": round(sum(frames)), "first_enter_slowest_ms": round(max(frames))}


def _enter(rig: Rig, game: str) -> list[float]:
    rig.cabinet.go(game)
    return rig.arrive()


def _settle_in_menu(rig: Rig) -> None:
    if isinstance(rig.cabinet.root, GameScreen):
        rig.cabinet.go(None)
    while not (rig.cabinet.listening and rig.cabinet.in_full_view):
        rig.loop.step(FRAME_MS)
    rig.draw()


def _settle(rig: Rig) -> float:
    """The first frames of a place, before anyone plays. Gives the quickest one's milliseconds."""
    frames: list[float] = []
    while len(frames) < SETTLING_FRAMES and sum(frames) < LONGEST_SETTLING_SECONDS * 1000:
        began = perf_counter()
        rig.loop.step(FRAME_MS)
        rig.draw()
        frames.append((perf_counter() - began) * 1000)
    return min(frames)


def _time_frames(rig: Rig, seconds: float, *, draw_all: bool) -> Figures:
    busy: list[float] = []
    quiet: list[float] = []
    draw_calls = passed_over = 0
    in_play: Counter[str] = Counter()
    until = perf_counter() + seconds
    while not busy or perf_counter() < until:
        before, was_playing, began = _stalls(rig), _playing(rig), perf_counter()
        _play(rig, len(busy))
        is_busy = _busy(rig)
        if is_busy or draw_all or (passed_over := passed_over + 1) % QUIET_FRAMES_A_DRAW == 0:
            rig.draw()
            (busy if is_busy else quiet).append((perf_counter() - began) * 1000)
            draw_calls = max(draw_calls, rig.loop.projector.renderer.tally.draw_calls)
        if was_playing and _playing(rig):
            in_play.update({name: count - before[name] for name, count in _stalls(rig).items()})
    return {
        "frames": len(busy),
        "p50_ms": round(statistics.median(busy), 2),
        "p99_ms": _99th_percentile(busy),
        "slowest_ms": round(max(busy), 2),
        "any_p99_ms": _99th_percentile(busy + quiet),
        "draw_calls": draw_calls,
        **{name: in_play[name] for name in _stalls(rig)},
    }


def _play(rig: Rig, frame: int) -> None:
    """The menu is busiest while somebody goes through its booths."""
    if isinstance(rig.cabinet.root, GameScreen):
        rig.play(FRAME_MS)
    else:
        rig.loop.step(FRAME_MS, () if frame % FRAMES_A_BOOTH else [Intent(Verb.RIGHT)])


def _stalls(rig: Rig) -> dict[str, int]:
    """Running totals of the work that can hold up a frame."""
    tally = rig.loop.projector.renderer.tally
    return {
        "shaders": tally.programs_compiled,
        "meshes": tally.meshes_uploaded,
        "textures": tally.textures_uploaded,
        "glyphs": tally.glyphs_uploaded,
        "bakes": tally.sets_drawn,
        "full_collections": gc.get_stats()[-1]["collections"],
    }


def _busy(rig: Rig) -> bool:
    place = rig.cabinet.root
    return rig.cabinet.listening and (not isinstance(place, GameScreen) or place.presentation.busy(place.view))


def _playing(rig: Rig) -> bool:
    place = rig.cabinet.root
    return isinstance(place, GameScreen) and (_busy(rig) or not place.between_plays)


def _99th_percentile(frames: Sequence[float]) -> float:
    return round(sorted(frames)[int(0.99 * len(frames))], 2)
