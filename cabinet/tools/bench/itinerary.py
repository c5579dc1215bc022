"""A day in a cabinet's life, on a fast clock: players alone and in company, at a desktop and at a kiosk."""

import time
from collections.abc import Callable, Sequence
from itertools import cycle, product

from cabinet.contract.intents import Intent, Verb
from cabinet.contract.seat import SEATS
from cabinet.render.quality import QUALITIES
from cabinet.screens.game import GameScreen
from cabinet.tools.bench.rig import Rig

STEP_MS, UNWATCHED_STEP_MS = 400.0, 1000.0
"""The second is for attract mode."""
STEPS_A_DRAW = 100
LEDGER_PATIENCE_SECONDS = 5.0
SIZES = ((480, 270), (320, 480), (400, 300), (560, 240))
RESTING_SIZE, RESTING_QUALITY = SIZES[0], "low"
OVERLAY_KEYS = (Verb.BACK, Verb.HELP, Verb.FAIRNESS, Verb.OPERATOR)
STINTS_A_TURN = 8
LONGEST_WAIT_MS = 600_000


class FastClock:
    """The time of day that the ledger sees, so that it makes its daily backups."""

    def __init__(self) -> None:
        self.ms = 0.0
        self._began = time.time()

    def __call__(self) -> float:
        return self._began + self.ms / 1000


class Itinerary:
    def __init__(self, rig: Rig, games: Sequence[str], clock: FastClock, watch: Callable[[], None]) -> None:
        """`watch` is called after every drawn frame."""
        self._watch = watch
        self._rig, self._cabinet, self._change = rig, rig.cabinet, rig.services.preferences.change
        self._clock = clock
        self._turns = list(product(QUALITIES, games))
        self._sizes, self._company, self._says_goodbye = cycle(SIZES), cycle(range(1, len(SEATS))), cycle((True, False))
        self._steps = 0
        rig.cabinet.longest_frame_ms = UNWATCHED_STEP_MS

    def go_round(self, until_ms: float) -> None:
        """Every game at every quality. It always ends in the same state, so that rounds can be compared."""
        for done, (quality, game) in enumerate(self._turns):
            self._change("display.quality", quality)
            self._change("display.size", next(self._sizes))
            ends_ms = self._clock.ms + (until_ms - self._clock.ms) / (len(self._turns) - done)
            stint_ms = (ends_ms - self._clock.ms) / STINTS_A_TURN
            self._at_a_desktop(game, stint_ms)
            self._at_a_kiosk(game, stint_ms, ends_ms)
        self._change("display.quality", RESTING_QUALITY)
        self._change("display.size", RESTING_SIZE)
        self._go(None)

    def rest(self, ms: float) -> None:
        self._pass(ms)
        self._draw()

    def _at_a_desktop(self, game: str, stint_ms: float) -> None:
        self._go(game)
        self._pass(stint_ms)
        for verb in OVERLAY_KEYS:
            self._step(Intent(verb, self._rig.services.party.present[0].number))
            self._step()
            self._draw()
            while self._cabinet.overlays:
                self._cabinet.close()
        self._in_company(stint_ms)

    def _at_a_kiosk(self, game: str, stint_ms: float, ends_ms: float) -> None:
        self._change("kiosk.enabled", True)
        self._step()
        self._wait_until(lambda: self._cabinet.listening)
        self._step(Intent(Verb.PRESS))
        self._go(game)
        self._in_company(stint_ms)
        if next(self._says_goodbye):
            self._cabinet.new_wallet(self._cabinet.services.party.present[0].number)
        self._wait_until(lambda: not isinstance(self._cabinet.root, GameScreen))
        while self._clock.ms < ends_ms:
            self._step(ms=UNWATCHED_STEP_MS)
        self._change("kiosk.enabled", False)
        self._step()

    def _in_company(self, stint_ms: float) -> None:
        """Others join, and leave again one by one, as likely as not in the middle of a play."""
        company = next(self._company)
        for _ in range(company):
            self._cabinet.host.join()
        self._pass(stint_ms)
        for seat in self._rig.services.party.present[1:]:
            self._cabinet.leave_seat(seat.number)
            self._pass(stint_ms / company)

    def _go(self, game: str | None) -> None:
        self._wait_until(lambda: self._cabinet.listening)
        self._cabinet.go(game)
        self._wait_until(lambda: self._cabinet.listening)
        self._draw()

    def _pass(self, ms: float) -> None:
        for _ in range(round(ms / STEP_MS)):
            self._step(*self._rig.bots.intents(STEP_MS))

    def _wait_until(self, holds: Callable[[], bool]) -> None:
        deadline_ms = self._clock.ms + LONGEST_WAIT_MS
        while not holds():
            if self._clock.ms > deadline_ms:
                raise TimeoutError(f"The cabinet is stuck in {self._cabinet.root.title}")
            self._step()

    def _step(self, *intents: Intent, ms: float = STEP_MS) -> None:
        """A world takes real time to prepare, and the ledger to write, so the clock waits for both."""
        self._rig.loop.step(ms, intents)
        self._rig.services.house.wait(LEDGER_PATIENCE_SECONDS)
        while not self._cabinet.root.ready:
            self._rig.loop.step(0)
        self._clock.ms += ms
        self._steps += 1
        if self._steps % STEPS_A_DRAW == 0:
            self._draw()

    def _draw(self) -> None:
        self._rig.draw()
        self._watch()
