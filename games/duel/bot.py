"""A Coin Duel bot for attract mode, the demo, the benchmark and tests."""

from collections.abc import Sequence
from random import Random

from cabinet.contract.intents import FIRST_SEAT, Intent, Verb
from cabinet.contract.money import CHIPS
from games.duel import view as shown
from games.duel.rules import FACES, SUN
from games.duel.view import DuelView, Phase

THINKING_MS = {
    Phase.LOBBY: (1400, 1900),
    Phase.BET: (1100, 2100),
    Phase.REVIEW: (1300, 2000),
    Phase.KNOCKOUT: (shown.ENDING_MS + 2600, shown.ENDING_MS + 3400),
}
CONTINUE_CONTROLS = {Phase.LOBBY: shown.START, Phase.REVIEW: shown.NEXT_ROUND, Phase.KNOCKOUT: shown.NEW_DUEL}
SHARED_DELAY_MS = 1400
"""At a shared table each bot waits up to this much longer, so that the seats choose one after another."""
RETRY_MS = 450
WATCH_CHANCE = 0.08
HUNCH_CHANCE = 0.25
"""How often the bot backs the worse price."""
RIVALRY_CHANCE = 0.7
"""How often the bot bets against the seat that bet last."""
CHIPS_USED = CHIPS[1:3]


class DuelBot:
    """Mostly takes the better price. Now and then it takes the worse one, changes its chip or only watches."""

    def __init__(self, chance: Random, seat: int = FIRST_SEAT) -> None:
        self._seat = seat
        self._chance = chance
        self._phase: Phase | None = None
        self._wait_ms = 0.0
        self._chip = CHIPS_USED[0]

    def intents(self, view: DuelView, ms: float) -> Sequence[Intent]:
        if view.phase is not self._phase:
            self._phase = view.phase
            self._wait_ms = self._chance.uniform(*THINKING_MS.get(view.phase, (0, 0)))
            self._wait_ms += self._chance.uniform(0, SHARED_DELAY_MS) if view.shared else 0
            self._chip = self._chance.choice(CHIPS_USED)
        self._wait_ms -= ms
        if self._wait_ms > 0 or view.phase in shown.ANIMATED or view.seat(self._seat).ready:
            return ()
        self._wait_ms = RETRY_MS
        return [
            self._bet(view) if view.phase is Phase.BET else Intent(Verb.PRESS, control=CONTINUE_CONTROLS[view.phase])
        ]

    def _bet(self, view: DuelView) -> Intent:
        seat = view.seat(self._seat)
        chip = max((chip for chip in CHIPS if chip <= min(self._chip, seat.wallet, seat.largest_chip)), default=None)
        if chip and chip != seat.chip:
            return Intent(Verb.CHIP_UP if chip > seat.chip else Verb.CHIP_DOWN)
        if not chip or not view.prices or (view.round > 1 and self._chance.random() < WATCH_CHANCE):
            return Intent(Verb.PRESS, control=shown.WATCH)
        better, rivals = max(FACES, key=view.prices.of), view.wagers
        if rivals and self._chance.random() < RIVALRY_CHANCE:
            face = rivals[-1].face.other
        else:
            face = better.other if self._chance.random() < HUNCH_CHANCE else better
        return Intent(Verb.BIG_LEFT if face is SUN else Verb.BIG_RIGHT)
