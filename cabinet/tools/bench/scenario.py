"""Simulates a cabinet's day on a fast clock, with solo and shared play on a desktop and at a kiosk.

The language keeps changing, every size of win is shown, and the hall goes away and comes back.
"""

import time
from collections.abc import Callable, Sequence
from itertools import cycle, product
from random import Random

from cabinet.contract.errors import CannotRun
from cabinet.contract.intents import Intent, Verb
from cabinet.contract.seat import SEATS
from cabinet.contract.wins import WinSize
from cabinet.language import current_language
from cabinet.language.current import ENGLISH
from cabinet.language.loading import TRANSLATED
from cabinet.render.quality import QUALITIES
from cabinet.screens.game import GameScreen
from cabinet.tools.bench import process
from cabinet.tools.bench.harness import SEED, Harness
from cabinet.tools.bench.wins import stage_win

STEP_MS, ATTRACT_STEP_MS = 400.0, 1000.0
STEPS_PER_DRAW = 100
LEDGER_TIMEOUT_SECONDS = 5.0
SIZES = ((480, 270), (320, 480), (400, 300), (560, 240))
RESTING_SIZE, RESTING_QUALITY = SIZES[0], "low"
OVERLAY_KEYS = (Verb.BACK, Verb.HELP, Verb.FAIRNESS, Verb.OPERATOR)
LANGUAGES = (ENGLISH.code, *TRANSLATED)
UNLINKED_MS = 120_000
STAGES_PER_TURN = 8
LONGEST_WAIT_MS = 600_000


class FastClock:
    """Gives the ledger a simulated time of day, so that it makes its daily backups."""

    def __init__(self) -> None:
        self.ms = 0.0
        self._began = time.time()

    def __call__(self) -> float:
        return self._began + self.ms / 1000


class SoakScenario:
    def __init__(self, harness: Harness, games: Sequence[str], clock: FastClock) -> None:
        assert harness.hall
        self.covered = dict.fromkeys(("plays", "plays_without_hall", "outages", "language_changes", "win_shows"), 0)
        """These count what has happened so far, to show that the soak did what it is meant to."""
        self.memory_readings: list[float] = []
        self._hall, self._link = harness.hall, harness.hall.link
        self._harness, self._cabinet, self._change = harness, harness.cabinet, harness.services.preferences.change
        self._clock = clock
        self._games = games
        self._turns = list(product(QUALITIES, games))
        self._sizes = cycle(SIZES)
        self._joiners = cycle(range(1, len(SEATS)))
        self._finishes_visit = cycle((True, False))
        self._wins = cycle(size for size in WinSize if size)
        self._random = Random(SEED)
        self._outages: list[Callable[[str], None] | None] = []
        self._steps = 0
        harness.cabinet.longest_frame_ms = ATTRACT_STEP_MS

    def run_round(self, until_ms: float) -> None:
        """Plays every game at every quality. It always ends in the same state, so that rounds can be compared."""
        self.memory_readings.clear()
        self._change("show.languages", LANGUAGES)
        self._outages = [self._restart_hall, self._lose_hall, *[None] * (2 * len(self._turns) - 2)]
        self._random.shuffle(self._outages)
        for done, (quality, game) in enumerate(self._turns):
            self._change("display.quality", quality)
            self._change("display.size", next(self._sizes))
            ends_ms = self._clock.ms + (until_ms - self._clock.ms) / (len(self._turns) - done)
            stage_ms = (ends_ms - self._clock.ms) / STAGES_PER_TURN
            self._play_at_desktop(game, stage_ms)
            self._play_at_kiosk(game, stage_ms, ends_ms)
        # The menu is loaded first, because what the renderer keeps depends on when in a load the quality changes.
        self._go(None)
        self._change("display.quality", RESTING_QUALITY)
        self._change("display.size", RESTING_SIZE)
        self._change("show.languages", LANGUAGES)
        for place in (*self._games, None):  # This uploads the signs that a change of language repaints.
            self._go(place)
        self._wait_until(lambda: self._link.hall is not None and not self._link.status.waiting_plays)

    def rest(self, ms: float) -> None:
        self._play_for(ms)
        self._draw()

    def _play_at_desktop(self, game: str, stage_ms: float) -> None:
        self._go(game)
        self._change_language()
        self._play_for(stage_ms)
        self._show_win()
        for verb in OVERLAY_KEYS:
            self._step(Intent(verb, self._harness.services.party.present[0].number))
            self._step()
            self._draw()
            while self._cabinet.overlays:
                self._cabinet.close()
        self._play_shared(game, stage_ms)

    def _play_at_kiosk(self, game: str, stage_ms: float, ends_ms: float) -> None:
        self._change("kiosk.enabled", True)
        self._step()
        self._wait_until(lambda: self._cabinet.takes_input)
        self._step(Intent(Verb.PRESS))
        self._change_language()
        self._go(game)
        self._play_shared(game, stage_ms)
        if next(self._finishes_visit):
            self._cabinet.finish(self._cabinet.services.party.present[0].number)
        self._wait_until(lambda: not isinstance(self._cabinet.root, GameScreen))
        while self._clock.ms < ends_ms:
            self._step(ms=ATTRACT_STEP_MS)
        self._change("kiosk.enabled", False)
        self._step()

    def _play_shared(self, game: str, stage_ms: float) -> None:
        """Other players join and then leave one by one, often in the middle of a play."""
        joiners = next(self._joiners)
        for _ in range(joiners):
            self._cabinet.session.join()
        self._play_for(stage_ms)
        self._show_win()
        if outage := self._outages.pop():
            outage(game)
        for seat in self._harness.services.party.present[1:]:
            self._cabinet.leave_seat(seat.number)
            self._play_for(stage_ms / joiners)

    def _change_language(self) -> None:
        before = current_language()
        self._step(Intent(Verb.LANGUAGE, self._harness.services.party.present[0].number))
        self._draw()
        self.covered["language_changes"] += current_language() is not before

    def _show_win(self) -> None:
        """The largest wins are too rare to wait for, so each size in turn is staged."""
        self._wait_until(lambda: self._harness.between_plays, playing=True)
        if not isinstance(root := self._cabinet.root, GameScreen):
            return  # The kiosk's turn has run out.
        stage_win(root, next(self._wins))
        self._step(ms=0)
        self.covered["win_shows"] += self._harness.win_show is not None
        while self._harness.win_show and not self._cabinet.overlays:
            self._draw()
            self._step(ms=ATTRACT_STEP_MS)

    def _restart_hall(self, game: str) -> None:
        """The hall is back before the cabinet gives up on it, so the visit goes on."""
        self._stop_hall()
        self._hall.start()

    def _lose_hall(self, game: str) -> None:
        """The cabinet gives up on the hall and plays on its own ledger, which it must upload later."""
        self._stop_hall()
        self._wait_until(lambda: self._link.hall is None and self._cabinet.takes_input)
        self._step()
        self._draw()
        while self._cabinet.overlays:
            self._cabinet.close()
        self._go(game)
        self._play_for(UNLINKED_MS)
        self._hall.start()

    def _stop_hall(self) -> None:
        self._hall.stop()
        self._wait_until(lambda: self._link.silent or self._link.hall is None, playing=True)
        self._step()
        self._draw()
        self.covered["outages"] += 1

    def _go(self, game: str | None) -> None:
        self._wait_until(lambda: self._cabinet.takes_input)
        self._cabinet.go(game)
        self._wait_until(lambda: self._cabinet.takes_input)
        self._draw()

    def _play_for(self, ms: float) -> None:
        for _ in range(round(ms / STEP_MS)):
            self._step(*self._harness.bots.intents(STEP_MS))

    def _wait_until(self, holds: Callable[[], bool], *, playing: bool = False) -> None:
        deadline_ms = self._clock.ms + LONGEST_WAIT_MS
        while not holds():
            if self._clock.ms > deadline_ms:
                place, waiting = self._cabinet.root.title, self._link.status.waiting_plays
                raise CannotRun(f"The soak is stuck in {place}, with {waiting} plays to upload.")
            self._step(*(self._harness.bots.intents(STEP_MS) if playing else ()))

    def _step(self, *intents: Intent, ms: float = STEP_MS) -> None:
        """The simulated clock waits for world loading, ledger writes and the hall, which take real time."""
        house, hall = self._harness.services.house, self._link.hall
        nonce = house.next_promise.nonce
        self._harness.loop.step(ms, intents)
        house.wait(LEDGER_TIMEOUT_SECONDS)
        self._hall.keep_pace(ms)
        if self._link.hall is hall:
            self.covered["plays"] += (begun := house.next_promise.nonce - nonce)
            self.covered["plays_without_hall"] += 0 if hall else begun
        while not self._cabinet.root.ready:
            self._harness.loop.step(0)
        self._clock.ms += ms
        self._steps += 1
        if self._steps % STEPS_PER_DRAW == 0:
            self._draw()

    def _draw(self) -> None:
        self._harness.loop.draw()
        if megabytes := process.resident_megabytes():
            self.memory_readings.append(megabytes)
