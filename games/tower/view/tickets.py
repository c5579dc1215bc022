"""One seat's tickets, and how each control changes them."""

from typing import NamedTuple

from cabinet.contract.intents import Intent, Verb
from cabinet.contract.money import payout, step_chip
from cabinet.contract.rules import Action
from cabinet.contract.table import CHIP_STEPS
from games.tower.rules import CLIMB, CURVE, TUMBLE, Band
from games.tower.view import controls

STEPS_BY_ID_SUFFIX = {controls.LESS: -1, controls.MORE: 1}
BANDS = {controls.band_control(band): band for band in CURVE.bands.values()}
RUNGS = {controls.rung_control(rung): rung for rung in CURVE.ladder}
NEXT_BAND = dict(zip((None, *BANDS.values()), (*BANDS.values(), None), strict=True))


class Tickets(NamedTuple):
    """The tickets as chosen. Once the tower starts they are the tickets held."""

    climb: bool
    climb_chip: int
    band: Band | None
    tumble_chip: int
    plan: int | None = None
    """The rung to ride to and cash out at."""

    @property
    def total(self) -> int:
        return self.climb * self.climb_chip + (self.band is not None) * self.tumble_chip

    @property
    def tumble_prize(self) -> int:
        return payout(self.tumble_chip, self.band.price) if self.band else 0

    def prize(self, rung: int) -> int:
        return payout(self.climb_chip, CURVE.ladder[rung])

    def actions(self, seat: int) -> list[Action]:
        climb = [Action(seat, CLIMB, stake=self.climb_chip)] if self.climb else []
        return [*climb, Action(seat, TUMBLE, self.band.id, self.tumble_chip)] if self.band else climb

    def emptied(self) -> "Tickets":
        return self._replace(climb=False, band=None, plan=None)

    def edited(self, intent: Intent) -> "Tickets":
        stepper, colon, suffix = intent.control.partition(":")
        if intent.verb in CHIP_STEPS:
            return self._stepped(stepper, CHIP_STEPS[intent.verb])
        if intent.verb is not Verb.PRESS:
            return self
        if steps := STEPS_BY_ID_SUFFIX.get(colon + suffix):
            return self._stepped(stepper, steps)
        return self._chosen(intent.control)

    def _chosen(self, control: str) -> "Tickets":
        if control == controls.CLIMB_TICKET:
            return self._replace(climb=not self.climb, plan=None)
        if control == controls.TUMBLE_TICKET:
            return self._replace(band=NEXT_BAND[self.band])
        if band := BANDS.get(control):
            return self._replace(band=None if band == self.band else band)
        if rung := RUNGS.get(control):
            return self._replace(climb=True, plan=None if rung == self.plan else rung)
        return self

    def _stepped(self, control: str, steps: int) -> "Tickets":
        """Changes the stake of the ticket that has the focus, or the plan if the plan has the focus."""
        if control == controls.PLAN:
            plan = min(CURVE.top_rung, max(0, (self.plan or 0) + steps))
            return self._replace(climb=self.climb or plan > 0, plan=plan or None)
        on_climb = control in (controls.CLIMB_TICKET, controls.CLIMB_CHIP) or control in RUNGS
        on_tumble = control in (controls.TUMBLE_TICKET, controls.TUMBLE_CHIP) or control in BANDS
        if on_tumble or (self.band and not self.climb and not on_climb):
            return self._replace(tumble_chip=step_chip(self.tumble_chip, steps))
        return self._replace(climb_chip=step_chip(self.climb_chip, steps))
