"""Simulates a cabinet's day on a fast clock, with solo and shared play on a desktop and at a kiosk."""

import time
from collections.abc import Callable, Sequence
from itertools import cycle, product

from cabinet.contract.intents import Intent, Verb
from cabinet.contract.seat import SEATS
from cabinet.render.quality import QUALITIES
from cabinet.screens.game import GameScreen
from cabinet.tools.bench.harness import Harness

STEP_MS, ATTRACT_STEP_MS = 400.0, 1000.0
STEPS_PER_DRAW = 100
LEDGER_TIMEOUT_SECONDS = 5.0
SIZES = ((480, 270), (320, 480), (400, 300), (560, 240))
RESTING_SIZE, RESTING_QUALITY = SIZES[0], "low"
OVERLAY_KEYS = (Verb.BACK, Verb.HELP, Verb.FAIRNESS, Verb.OPERATOR)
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
    def __init__(self, harness: Harness, games: Sequence[str], clock: FastClock, on_draw: Callable[[], None]) -> None:
        self._on_draw = on_draw
        self._harness, self._cabinet, self._change = harness, harness.cabinet, harness.services.preferences.change
        self._clock = clock
        self._turns = list(product(QUALITIES, games))
        self._sizes, self._joiners, self._finishes_visit = (
            cycle(SIZES),
            cycle(range(1, len(SEATS))),
            cycle((True, False)),
        )
        self._steps = 0
        harness.cabinet.longest_frame_ms = ATTRACT_STEP_MS

    def run_round(self, until_ms: float) -> None:
        """Plays every game at every quality. It always ends in the same state, so that rounds can be compared."""
        for done, (quality, game) in enumerate(self._turns):
            self._change("display.quality", quality)
            self._change("display.size", next(self._sizes))
            ends_ms = self._clock.ms + (until_ms - self._clock.ms) / (len(self._turns) - done)
            stage_ms = (ends_ms - self._clock.ms) / STAGES_PER_TURN
            self._play_at_desktop(game, stage_ms)
            self._play_at_kiosk(game, stage_ms, ends_ms)
        self._change("display.quality", RESTING_QUALITY)
        self._change("display.size", RESTING_SIZE)
        self._go(None)

    def rest(self, ms: float) -> None:
        self._play_for(ms)
        self._draw()

    def _play_at_desktop(self, game: str, stage_ms: float) -> None:
        self._go(game)
        self._play_for(stage_ms)
        for verb in OVERLAY_KEYS:
            self._step(Intent(verb, self._harness.services.party.present[0].number))
            self._step()
            self._draw()
            while self._cabinet.overlays:
                self._cabinet.close()
        self._play_shared(stage_ms)

    def _play_at_kiosk(self, game: str, stage_ms: float, ends_ms: float) -> None:
        self._change("kiosk.enabled", True)
        self._step()
        self._wait_until(lambda: self._cabinet.takes_input)
        self._step(Intent(Verb.PRESS))
        self._go(game)
        self._play_shared(stage_ms)
        if next(self._finishes_visit):
            self._cabinet.finish(self._cabinet.services.party.present[0].number)
        self._wait_until(lambda: not isinstance(self._cabinet.root, GameScreen))
        while self._clock.ms < ends_ms:
            self._step(ms=ATTRACT_STEP_MS)
        self._change("kiosk.enabled", False)
        self._step()

    def _play_shared(self, stage_ms: float) -> None:
        """Other players join and then leave one by one, often in the middle of a play."""
        joiners = next(self._joiners)
        for _ in range(joiners):
            self._cabinet.session.join()
        self._play_for(stage_ms)
        for seat in self._harness.services.party.present[1:]:
            self._cabinet.leave_seat(seat.number)
            self._play_for(stage_ms / joiners)

    def _go(self, game: str | None) -> None:
        self._wait_until(lambda: self._cabinet.takes_input)
        self._cabinet.go(game)
        self._wait_until(lambda: self._cabinet.takes_input)
        self._draw()

    def _play_for(self, ms: float) -> None:
        for _ in range(round(ms / STEP_MS)):
            self._step(*self._harness.bots.intents(STEP_MS))

    def _wait_until(self, holds: Callable[[], bool]) -> None:
        deadline_ms = self._clock.ms + LONGEST_WAIT_MS
        while not holds():
            if self._clock.ms > deadline_ms:
                raise TimeoutError(f"The cabinet is stuck in {self._cabinet.root.title}")
            self._step()

    def _step(self, *intents: Intent, ms: float = STEP_MS) -> None:
        """The simulated clock waits for world loading and ledger writes, which take real time."""
        self._harness.loop.step(ms, intents)
        self._harness.services.house.wait(LEDGER_TIMEOUT_SECONDS)
        while not self._cabinet.root.ready:
            self._harness.loop.step(0)
        self._clock.ms += ms
        self._steps += 1
        if self._steps % STEPS_PER_DRAW == 0:
            self._draw()

    def _draw(self) -> None:
        self._harness.draw()
        self._on_draw()
