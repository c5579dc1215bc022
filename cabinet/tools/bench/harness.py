"""Runs the real cabinet in a hidden window, on a throwaway ledger, with bots playing."""

import math
import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from cabinet.app.cabinet import LONGEST_FRAME_MS
from cabinet.app.loop import Loop
from cabinet.contract.errors import CannotRun
from cabinet.contract.game import find_games, rules_of
from cabinet.contract.intents import Intent, Verb
from cabinet.contract.wins import WinShow
from cabinet.house.opening import open_house
from cabinet.house.remote.linked import LinkedHouse
from cabinet.render.window import Window
from cabinet.screens.game import GameScreen
from cabinet.session.party import Party
from cabinet.session.services import Services
from cabinet.settings import Settings
from cabinet.settings.preferences import Preferences
from cabinet.tools.autoplay import Autoplayer, repeatable_secrets
from cabinet.tools.bench.reference import ReferenceFrame
from sfx.mixer import Mixer
from sfx.sdl_backend import open_audio

if TYPE_CHECKING:
    from cabinet.tools.bench.hall import ThrowawayHall

SEED = 1
POLL_SECONDS = 0.02
FRAME_MS = 1000 / 30
"""Steps of 1/30 s change twice as much as at 60 Hz, so that caches do not look better than they are."""
FRAMES_PER_BOOTH = 12
MOST_STEPS, MOST_SETTLING_FRAMES = 6000, 300


class Harness:
    def __init__(self, window: Window, services: Services, hall: "ThrowawayHall | None") -> None:
        self.hall = hall
        self.window = window
        self.services = services
        self.loop = Loop(window, services)
        self.cabinet = self.loop.cabinet
        self.bots = Autoplayer(self.cabinet, SEED)
        self._menu_frames = count()

    @cached_property
    def reference(self) -> ReferenceFrame:
        return ReferenceFrame(self.window.gl, self.window.pixels)

    @property
    def win_show(self) -> WinShow | None:
        root = self.cabinet.root
        return root.view.win_show if isinstance(root, GameScreen) else None

    @property
    def between_plays(self) -> bool:
        cabinet = self.cabinet
        return cabinet.takes_input and cabinet.root.between_plays and not (cabinet.overlays or self.win_show)

    def intents(self, ms: float = FRAME_MS) -> Sequence[Intent]:
        """In the menu these move between the booths, which is the menu's heaviest load."""
        if isinstance(self.cabinet.root, GameScreen):
            return self.bots.intents(ms)
        return () if next(self._menu_frames) % FRAMES_PER_BOOTH else [Intent(Verb.RIGHT)]

    def play_until(self, holds: Callable[[], bool], intents: Callable[[float], Sequence[Intent]], goal: str) -> None:
        """Plays in long steps, without drawing."""
        for _ in range(MOST_STEPS):
            if holds():
                return
            self.loop.step(LONGEST_FRAME_MS, intents(LONGEST_FRAME_MS))
        raise CannotRun(f"The bots never reached {goal}. Run the game's checks.")

    def finish_play(self) -> None:
        self.play_until(lambda: self.between_plays, self.intents, "the end of a play")

    def timed_frame(self, ms: float, intents: Sequence[Intent] = ()) -> float:
        """Steps and draws one frame, and returns how many milliseconds that took."""
        began = time.perf_counter()
        self.loop.step(ms, intents)
        self.loop.draw()
        return (time.perf_counter() - began) * 1000

    def settle(self, intents: Sequence[Intent] = ()) -> float:
        """Draws until a frame has nothing to bake or upload, and returns the slowest one's milliseconds."""
        stats, frames = self.loop.frame_renderer.renderer.stats, [self.timed_frame(FRAME_MS, intents)]
        for _ in range(MOST_SETTLING_FRAMES):
            before = stats.setup_work + stats.glyphs_uploaded
            frames.append(self.timed_frame(FRAME_MS))
            if stats.setup_work + stats.glyphs_uploaded == before and self.cabinet.takes_input:
                break
        return round(max(frames), 2)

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
    settings: Settings,
    seats: int,
    sound_cache: Path | None,
    clock: Callable[[], float] = time.time,
    seed: int = SEED,
    *,
    linked: bool = False,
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
        ExitStack() as stack,
    ):
        services = Services(games, house, mixer, Preferences(settings), party=_party_of(seats))
        hall = None
        if linked:
            from cabinet.tools.bench.hall import ThrowawayHall

            hall = ThrowawayHall(house, Path(folder), rules, stack)
            services = replace(services, house=LinkedHouse(house, hall.link), link=hall.link)
        yield Harness(window, services, hall)
        if hall and hall.link.hall is None:
            raise CannotRun("The throwaway hall stopped answering, so the figures are not a linked cabinet's.")


def _party_of(seats: int) -> Party:
    """The others join the first player, who therefore keeps the keyboard."""
    party = Party()
    for _ in range(1, seats):
        party.join()
    party.reseat()
    return party
