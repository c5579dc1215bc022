"""Real plays that reach each size of win, for `demo` and `bench`."""

from collections.abc import Sequence
from functools import partial
from random import Random

from cabinet.contract.game import Showcase
from cabinet.contract.intents import Intent, Verb
from cabinet.contract.wins import WinSize
from games.tower.view import Phase, TowerView

SEED = 593
"""The first tower of this seed stands through all sixteen pulls."""
RUNGS = {WinSize.SMALL: 4, WinSize.GOOD: 6, WinSize.BIG: 9, WinSize.HUGE: 12, WinSize.TOP: 16}
THINKING_MS = 600


class ClimbingBot:
    """Climbs to one rung and cashes out, on the big buttons alone."""

    def __init__(self, rung: int, random: Random, seat: int) -> None:
        self._rung = rung

    def intents(self, view: TowerView, ms: float) -> Sequence[Intent]:
        if view.phase not in (Phase.STAKE, Phase.HOLD) or view.elapsed_ms < THINKING_MS:
            return ()
        return (Intent(Verb.BIG_RIGHT if view.pulls < self._rung else Verb.BIG_LEFT),)


SHOWCASES = {size: Showcase(SEED, partial(ClimbingBot, rung)) for size, rung in RUNGS.items()}
