"""A Collapse Factor bot for attract mode, the demo, the benchmark and tests."""

from collections.abc import Sequence
from random import Random

from cabinet.contract.intents import FIRST_SEAT, Intent, Verb
from cabinet.contract.money import CHIPS
from cabinet.contract.seat import SeatView
from games.tower.rules import CURVE
from games.tower.view import Phase, TowerView, controls
from games.tower.view.tickets import Tickets

THINKING_MS = {
    Phase.STAKE: (700, 1100),
    Phase.HOLD: (900, 1800),
    Phase.RECORD: (2200, 3000),
}
TARGET_RUNGS = (2, 7)
"""The bot picks the rung at which it will cash out from this range."""
TUMBLE_SHARE, PLAN_SHARE = 0.7, 0.3
BOLDEST_CHIPS = 3
PULLS_WATCHED = 4
"""How many pulls the bot watches after cashing out, before it skips to the fall."""


class TowerBot:
    def __init__(self, random: Random, seat: int = FIRST_SEAT) -> None:
        self._seat = seat
        self._random = random
        self._phase: Phase | None = None
        self._wait_ms = 0.0
        self._choose_strategy()

    def intents(self, view: TowerView, ms: float) -> Sequence[Intent]:
        if view.phase is not self._phase:
            self._phase = view.phase
            self._think()
            if view.phase is Phase.BUILD:
                self._choose_strategy()
            elif view.phase is Phase.STAKE and view.shared:
                self._vary_strategy()
        self._wait_ms -= ms
        control = self._choice(view) if self._wait_ms <= 0 else None
        if control is None:
            return ()
        self._think()
        return (Intent(Verb.PRESS, self._seat, control),)

    def _choose_strategy(self) -> None:
        self._plans, self._chip = False, 0
        self._rung = self._random.randint(*TARGET_RUNGS)
        self._band = self._random.choice(list(CURVE.bands.values())) if self._random.random() < TUMBLE_SHARE else None

    def _vary_strategy(self) -> None:
        """At a shared table some bots follow a plan and some raise their chip, so that the seats differ."""
        self._plans = self._random.random() < PLAN_SHARE
        self._chip = self._random.choice(CHIPS[:BOLDEST_CHIPS])

    def _think(self) -> None:
        self._wait_ms = self._random.uniform(*THINKING_MS[self._phase]) if self._phase in THINKING_MS else 0.0

    def _choice(self, view: TowerView) -> str | None:
        seat, own = view.seat(self._seat), view.climber(self._seat)
        if seat.ready:
            return None
        if view.phase is Phase.STAKE:
            return self._stake_choice(own.tickets, seat)
        if view.phase is Phase.HOLD:
            return controls.PULL if view.pulls < self._rung else controls.CASH_OUT
        if view.phase is Phase.RECORD:
            return controls.NEW_TOWER
        last_rung = max(climber.rung for climber in view.climbers)
        bored = own.cashed_rung and view.pulls >= last_rung + PULLS_WATCHED and not own.tumble_alive
        return "" if view.phase is Phase.PULL and bored and not own.skipping else None

    def _stake_choice(self, tickets: Tickets, seat: SeatView) -> str:
        wallet, chip = seat.wallet, min(self._chip, seat.largest_chip)
        if tickets.climb_chip > max(CHIPS[0], min(wallet, chip or wallet)):
            return controls.CLIMB_CHIP + controls.LESS
        if tickets.climb_chip < chip <= wallet:
            return controls.CLIMB_CHIP + controls.MORE
        if self._plans and not tickets.plan:
            return controls.rung_control(self._rung)
        if self._band and not tickets.band and wallet >= tickets.total + tickets.tumble_chip:
            return controls.band_control(self._band)
        return controls.START
