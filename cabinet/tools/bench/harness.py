"""Runs the real cabinet in a hidden window, on a throwaway ledger, with bots playing."""

import math
import os
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from cabinet.app.loop import Loop
from cabinet.contract.game import find_games, rules_of
from cabinet.house.opening import open_house
from cabinet.render.window import Window
from cabinet.session.party import Party
from cabinet.session.services import Services
from cabinet.settings import Settings
from cabinet.settings.preferences import Preferences
from cabinet.tools.autoplay import Autoplayer, repeatable_secrets
from sfx.mixer import Mixer
from sfx.sdl_backend import open_audio

SEED = 1
POLL_SECONDS = 0.02


class Harness:
    def __init__(self, window: Window, services: Services) -> None:
        self.window = window
        self.services = services
        self.loop = Loop(window, services)
        self.cabinet = self.loop.cabinet
        self.bots = Autoplayer(self.cabinet, SEED)

    def draw(self) -> None:
        self.loop.draw()
        self.window.gl.finish()

    def timed_frame(self, ms: float) -> float:
        """Steps and draws one frame with no input, and returns how many milliseconds that took."""
        began = time.perf_counter()
        self.loop.step(ms)
        self.draw()
        return (time.perf_counter() - began) * 1000

    def run_until_shown(self) -> list[float]:
        """Runs in real time until the root screen is ready, and returns each frame's duration in milliseconds."""
        frames = [0.0]
        while len(frames) == 1 or self.cabinet.switching or not self.cabinet.root.ready:
            frames.append(self.timed_frame(frames[-1]))
        return frames[1:]

    def wait_for_sounds(self, deadline: float = math.inf) -> None:
        """Waits for synthesis, which happens only once and so must not count toward frame times."""
        while self.services.mixer.busy and time.perf_counter() < deadline:
            self.services.mixer.advance(0)
            time.sleep(POLL_SECONDS)


@contextmanager
def open_harness(
    settings: Settings, seats: int, sound_cache: Path | None, clock: Callable[[], float] = time.time, seed: int = SEED
) -> Iterator[Harness]:
    # With the dummy driver the mixer still does all its work, but nothing is heard.
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    games = find_games(presentable=True)
    rules = rules_of(games)
    window = Window(settings.display.size, visible=False)
    with (
        TemporaryDirectory(prefix="fairground-bench-") as folder,
        closing(open_house(Path(folder), rules, secrets=repeatable_secrets(seed), clock=clock)) as house,
        closing(Mixer(open_audio(), sound_cache)) as mixer,
    ):
        yield Harness(window, Services(games, house, mixer, Preferences(settings), party=Party(range(1, seats + 1))))
