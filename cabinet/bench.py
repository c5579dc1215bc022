"""Times the real loop: bots, HUD, sound and a ledger on disk, waiting for GL to finish each frame."""

import gc
import itertools
import mmap
import os
import statistics
import threading
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import Any

import moderngl

from cabinet.autoplay import Autoplayer, repeatable_secrets
from cabinet.contract.game import Game, find_games
from cabinet.gfx.gl.window import Window
from cabinet.gfx.motion import clamp
from cabinet.gfx.quality import QUALITIES
from cabinet.house.opening import open_house
from cabinet.loop import Loop
from cabinet.preferences import Preferences
from cabinet.screens.game import GameScreen
from cabinet.screens.screen import Services
from cabinet.settings import Settings
from sfx.mixer import Mixer
from sfx.speaker import open_speaker

SEED = 1
FRAME_MS = 1000 / 30
SECONDS_IN_ALL = 36.0
SECONDS_A_SCENE = (1.5, 4.0)
"""At least and at most."""
POLL_SECONDS = 0.02
MOST_FRAMES = 600
BAKING_FRAMES = 10
LONGEST_BAKE_SECONDS = 2.5
SOAK_FRAME_MS = 100
SOAK_TURN_MS = 30_000
SOAK_DRAWS_A_TURN = 5
SOAK_SIZES = ((640, 360), (480, 640), (640, 480))
GL_OBJECTS = (moderngl.Buffer, moderngl.Texture, moderngl.Renderbuffer, moderngl.Framebuffer, moderngl.VertexArray)
PROCESS = Path("/proc/self")


def measure(settings: Settings, only: str | None, soak_minutes: float | None, began: float) -> dict[str, Any]:
    """`began` is the `perf_counter` at launch."""
    # The mixer does all its work, and nobody has to listen to it at several times the speed.
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    games = find_games()
    rules = {name: game.rules for name, game in games.items()}
    window = Window(settings.display.size, visible=False)
    with (
        TemporaryDirectory(prefix="fairground-bench-") as folder,
        closing(open_house(Path(folder), rules, secrets=repeatable_secrets(SEED))) as house,
        closing(Mixer(open_speaker(), Path(folder))) as mixer,
    ):
        bench = Bench(window, Services(games, house, mixer, Preferences(settings)))
        bench.arrive()
        report: dict[str, Any] = {
            "renderer": window.renderer_name,
            "quality": bench.loop.projector.renderer.quality.name,
            "size": list(window.pixels),
            "start_ms": round((perf_counter() - began) * 1000),
            "scenes": bench.time_scenes([only] if only else [None, *games], began + SECONDS_IN_ALL),
            "rss_mb": resident_megabytes(),
        }
        if soak_minutes:
            report["soak"] = bench.soak([only] if only else list(games), soak_minutes)
        return report


class Bench:
    def __init__(self, window: Window, services: Services) -> None:
        self.loop = Loop(window, services)
        self._window = window
        self._services = services
        self._cabinet = self.loop.cabinet
        self._autoplayer = Autoplayer(self._cabinet, SEED)

    def arrive(self) -> None:
        while not self._cabinet.listening:
            self.loop.step(FRAME_MS)
        self._draw()

    def time_scenes(self, places: Sequence[str | None], deadline: float) -> dict[str, dict[str, float]]:
        """Each gets an even share of the time that is left."""
        self._make_sounds([self._services.games[game] for game in places if game])
        scenes = {}
        for done, game in enumerate(places):
            share = (deadline - perf_counter()) / (len(places) - done)
            scenes[game or "menu"] = self._time_scene(game, perf_counter() + share)
        return scenes

    def _make_sounds(self, games: Sequence[Game[Any]]) -> None:
        """Sounds are made once and cached, so the processes that make them are no part of a frame's cost."""
        mixer = self._services.mixer
        mixer.prepare([clip for game in games for clip in game.present().sound().clips])
        while mixer.busy:
            mixer.advance(0)
            sleep(POLL_SECONDS)

    def _time_scene(self, game: str | None, deadline: float) -> dict[str, float]:
        self._cabinet.go(game)
        self.arrive()
        self._frames(BAKING_FRAMES, LONGEST_BAKE_SECONDS)
        seconds = clamp(deadline - perf_counter(), *SECONDS_A_SCENE)
        times, calls = zip(*self._frames(MOST_FRAMES, seconds), strict=True)
        slow = sorted(times)[int(0.99 * len(times))]
        return {"p50_ms": round(statistics.median(times), 2), "p99_ms": round(slow, 2), "draw_calls": max(calls)}

    def soak(self, games: Sequence[str], minutes: float) -> dict[str, tuple[float | None, float | None]]:
        """What is held after a first round of every game at every quality, and after so many minutes more."""
        turns = list(zip(itertools.product(QUALITIES, games), itertools.cycle(SOAK_SIZES)))
        rounds = max(1, round(minutes * 60_000 / SOAK_TURN_MS / len(turns)))
        holdings = []
        for _ in range(1 + rounds):
            for (quality, game), size in turns:
                self._take_turn(game, quality, size)
            holdings.append(_holdings())
        return {name: (holdings[0][name], holdings[-1][name]) for name in holdings[0]}

    def _take_turn(self, game: str, quality: str, size: tuple[int, int]) -> None:
        self._services.preferences.change("display.quality", quality)
        self._window.resize(size)
        self._cabinet.new_wallet()
        self._cabinet.go(game)
        self.arrive()
        for _ in range(SOAK_DRAWS_A_TURN):
            for _ in range(SOAK_TURN_MS // SOAK_DRAWS_A_TURN // SOAK_FRAME_MS):
                self.loop.step(SOAK_FRAME_MS, self._autoplayer.intents(SOAK_FRAME_MS))
            self._draw()

    def _frames(self, most: int, seconds: float) -> list[tuple[float, int]]:
        """The milliseconds and draw calls of busy frames. The others are stepped through and not drawn."""
        frames: list[tuple[float, int]] = []
        until = perf_counter() + seconds
        while not frames or (len(frames) < most and perf_counter() < until):
            began = perf_counter()
            self.loop.step(FRAME_MS, self._autoplayer.intents(FRAME_MS))
            place = self._cabinet.place
            if not isinstance(place, GameScreen) or place.presentation.busy(place.view):
                self._draw()
                frames.append(((perf_counter() - began) * 1000, self.loop.projector.renderer.programs.draw_calls))
        return frames

    def _draw(self) -> None:
        self.loop.draw()
        self._window.gl.finish()


def resident_megabytes() -> float | None:
    """None on a system that has no /proc."""
    statm = PROCESS / "statm"
    return round(int(statm.read_text().split()[1]) * mmap.PAGESIZE / 2**20, 1) if statm.exists() else None


def _holdings() -> dict[str, float | None]:
    gc.collect()
    files = PROCESS / "fd"
    return {
        "rss_mb": resident_megabytes(),
        "gl_objects": sum(isinstance(thing, GL_OBJECTS) for thing in gc.get_objects()),
        "threads": threading.active_count(),
        "open_files": len(list(files.iterdir())) if files.exists() else None,
    }
