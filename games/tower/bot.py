"""A player for attract mode, the demo and the benchmark, who sees only the view."""

from collections.abc import Sequence
from random import Random

from cabinet.contract.intents import FIRST_SEAT, Intent, Verb
from games.tower import view as v
from games.tower.rules import CURVE
from games.tower.view import Phase, TowerView

THINKING_MS = {
    Phase.STAKE: (700, 1100),
    Phase.HOLD: (900, 1800),
    Phase.RECORD: (2200, 3000),
}
NERVE = (2, 7)
"""The least and most rungs that it sets out to climb."""
TUMBLE_SHARE = 0.7
PULLS_WATCHED = 4
"""How many pulls it watches after cashing out, before it skips to the fall."""


class TowerBot:
    def __init__(self, random: Random, seat: int = FIRST_SEAT) -> None:
        self._seat = seat
        self._random = random
        self._phase: Phase | None = None
        self._wait_ms = 0.0
        self._make_up_mind()

    def intents(self, view: TowerView, ms: float) -> Sequence[Intent]:
        if view.phase is not self._phase:
            self._phase = view.phase
            self._think()
            if view.phase is Phase.BUILD:
                self._make_up_mind()
        self._wait_ms -= ms
        control = self._choice(view) if self._wait_ms <= 0 else None
        if control is None:
            return ()
        self._think()
        return (Intent(Verb.PRESS, view.player.number, control),)

    def _make_up_mind(self) -> None:
        self._rung = self._random.randint(*NERVE)
        self._band = self._random.choice(list(CURVE.bands.values())) if self._random.random() < TUMBLE_SHARE else None

    def _think(self) -> None:
        self._wait_ms = self._random.uniform(*THINKING_MS[self._phase]) if self._phase in THINKING_MS else 0.0

    def _choice(self, view: TowerView) -> str | None:
        if view.phase is Phase.STAKE:
            return self._stake_choice(view)
        if view.phase is Phase.HOLD:
            return v.PULL if view.pulls < self._rung else v.CASH_OUT
        if view.phase is Phase.RECORD:
            return v.NEW_TOWER
        bored = view.cashed_rung and view.pulls >= view.cashed_rung + PULLS_WATCHED and not view.tumble_alive
        return "" if view.phase is Phase.PULL and bored else None

    def _stake_choice(self, view: TowerView) -> str:
        slip, wallet = view.slip, view.player.wallet
        if wallet < slip.climb_chip:
            return v.CLIMB_CHIP + v.LESS
        if self._band and not slip.band and wallet >= slip.total + slip.tumble_chip:
            return v.band_control(self._band)
        return v.START
