"""A player for attract mode, `demo`, `bench` and the tests. It sees only views."""

from random import Random

from cabinet.contract.intents import Intent, Verb
from fairground_dice.view import DiceView

THINKING_MS = 1500


class DiceBot:
    def __init__(self, rng: Random, seat: int) -> None:
        self._rng = rng

    def intents(self, view: DiceView, ms: float) -> list[Intent]:
        if not view.waits_for_player or view.elapsed_ms < THINKING_MS:
            return []
        return [Intent(self._rng.choice((Verb.BIG_LEFT, Verb.BIG_RIGHT)))]
