"""Times the launch, entering each game, and each scene's frames. Every frame waits for GL to finish."""

import gc
import statistics
from collections import Counter
from collections.abc import Iterable, Sequence
from time import perf_counter
from typing import Any, NamedTuple

from cabinet.app.cabinet import LONGEST_FRAME_MS
from cabinet.contract.errors import CannotRun
from cabinet.contract.game import Game, Showcase
from cabinet.contract.intents import Intent, Verb
from cabinet.contract.wins import WinSize
from cabinet.gfx.motion import clamp
from cabinet.screens.game import GameScreen
from cabinet.tools.autoplay import Autoplayer
from cabinet.tools.bench import process
from cabinet.tools.bench.harness import Harness

MENU = "menu"
FRAME_MS = 1000 / 30
"""Steps of 1/30 s change twice as much as at 60 Hz, so that caches do not look better than they are."""
TOTAL_SECONDS = 35.0
MIN_SCENE_SECONDS = 1.0
SETTLING_FRAMES, LONGEST_SETTLING_SECONDS = 16, 1.5
"""Timing starts after the fade and the set's bake."""
QUICK_FRAME_MS = 12.0
"""When frames take longer than this, most of the quiet ones are stepped without being drawn."""
QUIET_FRAMES_PER_DRAW = 10
FRAMES_PER_BOOTH = 12
MOST_STEPS_TO_A_WIN, LONGEST_WIN_SECONDS = 6000, 3.0

Figures = dict[str, Any]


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


class TimedWin(NamedTuple):
    game: str
    size: WinSize
    showcase: Showcase


def win_to_time(games: Iterable[Game[Any]]) -> TimedWin | None:
    """Returns the largest showcase short of the top size, which is too rare to matter and too long to wait for."""
    wins = [TimedWin(game.id, *each) for game in games for each in game.showcases.items() if each[0] < WinSize.TOP]
    return max(wins, key=lambda win: win.size, default=None)


def measure(
    harness: Harness, scenes: Sequence[str], seconds: float, began: float, win: TimedWin | None = None
) -> Figures:
    """Each scene is timed for `seconds`, or for less if the run would be too long.

    A `win` is played first, so the harness must have been opened with its seed.
    """
    report = launch(harness, began)
    deadline = began + TOTAL_SECONDS
    figures = {scene: {} if scene == MENU else _first_entry(harness, scene) for scene in scenes}
    if win:
        report["win_show"] = _time_win(
            harness, win, seconds, deadline - len(scenes) * (seconds + LONGEST_SETTLING_SECONDS)
        )
    for done, scene in enumerate(scenes):
        _settle_in_menu(harness)
        harness.wait_for_sounds(deadline - (len(scenes) - done) * (MIN_SCENE_SECONDS + LONGEST_SETTLING_SECONDS))
        until = perf_counter() + (deadline - perf_counter()) / (len(scenes) - done)
        entry = {} if scene == MENU else {"enter_ms": round(sum(_enter(harness, scene)))}
        quick = _settle(harness) < QUICK_FRAME_MS
        allowed = clamp(until - perf_counter(), min(seconds, MIN_SCENE_SECONDS), seconds)
        figures[scene] = _time_frames(harness, allowed, draw_all=quick) | figures[scene] | entry
    return report | {"rss_mb": process.resident_megabytes(), "scenes": figures}


def _time_win(harness: Harness, win: TimedWin, seconds: float, deadline: float) -> Figures:
    """Plays to the win without drawing, and then draws frames that are spread evenly over the whole show."""
    _settle_in_menu(harness)
    _enter(harness, win.game)
    root, bot = harness.cabinet.root, Autoplayer(harness.cabinet, win.showcase.seed, win.showcase.bot)
    assert isinstance(root, GameScreen)
    for _ in range(MOST_STEPS_TO_A_WIN):
        harness.loop.step(LONGEST_FRAME_MS, bot.intents(LONGEST_FRAME_MS))
        if root.view.win_show and root.view.win_show.size is win.size:
            break
    else:
        raise CannotRun(f"The showcase of {win.game} never reached its win. Run the game's checks.")
    harness.wait_for_sounds(deadline)
    harness.draw()
    frames, calls, before = [], 0, _stalls(harness)
    allowed_ms, drawing_ms = 1000 * min(seconds, LONGEST_WIN_SECONDS), 0.0
    while show := root.view.win_show:
        if drawing_ms > allowed_ms * show.progress:
            harness.loop.step(FRAME_MS)
            continue
        frames.append(harness.timed_frame(FRAME_MS))
        drawing_ms += frames[-1]
        calls = max(calls, harness.loop.frame_renderer.renderer.stats.draw_calls)
    stalls = {name: count - before[name] for name, count in _stalls(harness).items()}
    return {"game": win.game, "size": win.size.name.lower(), **_frame_times(frames), "draw_calls": calls, **stalls}


def _first_entry(harness: Harness, game: str) -> Figures:
    _settle_in_menu(harness)
    frames = _enter(harness, game)
    return {"first_enter_ms": round(sum(frames)), "first_enter_slowest_ms": round(max(frames))}


def _enter(harness: Harness, game: str) -> list[float]:
    harness.cabinet.go(game)
    return harness.run_until_shown()


def _settle_in_menu(harness: Harness) -> None:
    if isinstance(harness.cabinet.root, GameScreen):
        harness.cabinet.go(None)
    while not (harness.cabinet.takes_input and harness.cabinet.in_full_view):
        harness.loop.step(FRAME_MS)
    harness.draw()


def _settle(harness: Harness) -> float:
    """Runs a screen's first frames with no input, and returns the quickest one's milliseconds."""
    frames: list[float] = []
    while len(frames) < SETTLING_FRAMES and sum(frames) < LONGEST_SETTLING_SECONDS * 1000:
        frames.append(harness.timed_frame(FRAME_MS))
    return min(frames)


def _time_frames(harness: Harness, seconds: float, *, draw_all: bool) -> Figures:
    busy: list[float] = []
    quiet: list[float] = []
    draw_calls = skipped = 0
    in_play: Counter[str] = Counter()
    until = perf_counter() + seconds
    while not busy or perf_counter() < until:
        before, was_playing, began = _stalls(harness), _playing(harness), perf_counter()
        _play(harness, len(busy))
        is_busy = _busy(harness)
        if is_busy or draw_all or (skipped := skipped + 1) % QUIET_FRAMES_PER_DRAW == 0:
            harness.draw()
            (busy if is_busy else quiet).append((perf_counter() - began) * 1000)
            draw_calls = max(draw_calls, harness.loop.frame_renderer.renderer.stats.draw_calls)
        if was_playing and _playing(harness):
            in_play.update({name: count - before[name] for name, count in _stalls(harness).items()})
    return {
        **_frame_times(busy),
        "any_p99_ms": _99th_percentile(busy + quiet),
        "draw_calls": draw_calls,
        **{name: in_play[name] for name in _stalls(harness)},
    }


def _frame_times(frames: Sequence[float]) -> Figures:
    return {
        "frames": len(frames),
        "p50_ms": round(statistics.median(frames), 2),
        "p99_ms": _99th_percentile(frames),
        "slowest_ms": round(max(frames), 2),
    }


def _play(harness: Harness, frame: int) -> None:
    """In the menu this moves between the booths, which is the menu's heaviest load."""
    if isinstance(harness.cabinet.root, GameScreen):
        harness.loop.step(FRAME_MS, harness.bots.intents(FRAME_MS))
    else:
        harness.loop.step(FRAME_MS, () if frame % FRAMES_PER_BOOTH else [Intent(Verb.RIGHT)])


def _stalls(harness: Harness) -> dict[str, int]:
    """Returns running totals of the kinds of work that can delay a frame."""
    stats = harness.loop.frame_renderer.renderer.stats
    return {
        "shaders": stats.programs_compiled,
        "meshes": stats.meshes_uploaded,
        "textures": stats.textures_uploaded,
        "glyphs": stats.glyphs_uploaded,
        "bakes": stats.sets_drawn,
        "full_collections": gc.get_stats()[-1]["collections"],
    }


def _busy(harness: Harness) -> bool:
    root = harness.cabinet.root
    return harness.cabinet.takes_input and (not isinstance(root, GameScreen) or root.presentation.busy(root.view))


def _playing(harness: Harness) -> bool:
    root = harness.cabinet.root
    return isinstance(root, GameScreen) and (_busy(harness) or not root.between_plays)


def _99th_percentile(frames: Sequence[float]) -> float:
    return round(sorted(frames)[int(0.99 * len(frames))], 2)
