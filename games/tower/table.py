"""The phases of a tower: build, stake, pull, hold, cash out, tumble and the record."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cabinet.contract.house import Accepted, House
from cabinet.contract.intents import Intent, Verb
from cabinet.contract.rules import Action
from cabinet.contract.seat import Seat
from cabinet.contract.table import CHIP_STEPS, Table
from cabinet.contract.view import Announcement
from games.tower import rules, words
from games.tower import view as v
from games.tower.rules import CURVE, Known
from games.tower.view import Phase, Slip, TowerView

GAME_ID = "tower"
MOST_CARRIED_MS = 200
"""How much of a wait for the house the next phase makes up. A slow disk must not eat a player's hold."""
RETRY_MS = 1000
"""How long the table waits before asking again, when the house could not record a step."""
LEAST_FALL_MS = 700
"""A press that was meant to hurry the claw does not also skip the fall."""

STEPS = {v.LESS: Verb.CHIP_DOWN, v.MORE: Verb.CHIP_UP}
BANDS = {v.band_control(band): band for band in CURVE.bands.values()}
RUNGS = {v.rung_control(rung): rung for rung in CURVE.ladder}
LENGTHS_MS = {Phase.BUILD: v.BUILD_MS, Phase.CASH_OUT: v.CASH_OUT_MS, Phase.TUMBLE: v.FALL_MS}


class TowerTable(Table[Phase, TowerView]):
    """A pull is ordered when the claw sets off, and put to the test only when it has let go.

    So the table cannot give a fall away: it learns of one at the moment when it shows it.
    """

    def __init__(self, house: House, seats: Sequence[Seat]) -> None:
        super().__init__(house, seats, Phase.BUILD)
        self._seat = seats[0]
        self._skipping = False
        self._retry_in_ms = 0.0
        self._last_asked = ""
        self._build(tumble_chip=self._seat.chip)

    def respond(self, intent: Intent, seat: Seat) -> None:
        if seat is not self._seat or intent.verb is Verb.AIM:
            return
        if self.phase is Phase.PULL:
            self._skipping |= intent.verb is Verb.PRESS and not self._climbing
        elif self.waiting:
            return
        elif self.phase is Phase.STAKE:
            self._respond_to_stake(intent)
        elif self.phase is Phase.HOLD:
            self._respond_to_hold(intent)
        elif intent.verb is Verb.PRESS:
            self._hurry(intent.control)

    def run(self, ms: float) -> None:
        self._retry_in_ms -= ms
        if self.waiting or self._retry_in_ms > 0:
            return
        if self._skipping:
            self._skipping = False
            self._ask(rules.RUN_OUT, self._tested)
        elif self._length_ms and self.elapsed_ms >= self._length_ms:
            self._time_up()
        elif self.phase is Phase.HOLD and 0 <= self.elapsed_ms - (v.HOLD_MS - v.CLOCK_WARNING_MS) < ms:
            self.cue(Announcement(words.CLOCK_RUNNING_SHORT))

    def pause(self) -> None:
        if self.phase is Phase.HOLD and self._planned and not self.waiting:
            self._interrupt_plan()

    def view(self) -> TowerView:
        return TowerView(
            **self.shared_fields(),
            leaving=self._leaving(),
            waits_for_player=self.phase in (Phase.STAKE, Phase.RECORD)
            or (self.phase is Phase.HOLD and not self._planned),
            money_on_table=self.phase.running or self.phase is Phase.TUMBLE or self.waiting,
            wants_stake=self.phase is Phase.STAKE and not self.waiting,
            length_ms=self._length_ms,
            pulls=self._pulls,
            slip=self._slip,
            climbing=self._climbing,
            cashed_rung=self._cashed_rung,
            planned=self._planned,
        )

    @property
    def _length_ms(self) -> float:
        if self.phase is Phase.PULL:
            return v.QUICK_PULL_MS if self._cashed_rung else v.PULL_MS
        if self.phase is Phase.HOLD:
            return v.PLAN_HOLD_MS if self._planned else v.HOLD_MS
        return LENGTHS_MS.get(self.phase, 0)

    @property
    def _overrun_ms(self) -> float:
        return min(MOST_CARRIED_MS, max(0.0, self.elapsed_ms - self._length_ms)) if self._length_ms else 0.0

    def _leaving(self) -> str:
        """A pull that the house has yet to confirm is ordered all the same."""
        if self.waiting and self.phase is Phase.STAKE:
            return words.leaving(Phase.PULL, self._pulls, self._slip, self._slip.climb)
        riding = self.waiting and self._last_asked == rules.RIDE
        return words.leaving(Phase.PULL if riding else self.phase, self._pulls, self._slip, self._climbing)

    def _go(self, phase: Phase) -> None:
        self.enter(phase, self._overrun_ms)

    def _ask(self, action: Action, accepted: Callable[[Accepted[Known]], None]) -> None:
        self._last_asked = action.verb
        self.expect(self.house.act([action]), accepted, self._back_off)

    def _back_off(self) -> None:
        self._retry_in_ms = RETRY_MS

    def _time_up(self) -> None:
        if self.phase is Phase.BUILD:
            self._offer_tickets()
        elif self.phase is Phase.PULL:
            self._ask(rules.PULL, self._tested)
        elif self.phase is Phase.HOLD and self._planned:
            self._ride()
        elif self.phase is Phase.HOLD:
            self._cash_out()
        elif self.phase is Phase.CASH_OUT:
            self._start_pull()
        else:
            self._go(Phase.RECORD)

    def _hurry(self, control: str) -> None:
        if self.phase is Phase.BUILD:
            self._offer_tickets()
        elif self.phase is Phase.TUMBLE and self.elapsed_ms >= LEAST_FALL_MS:
            self._go(Phase.RECORD)
        elif self.phase is Phase.CASH_OUT:
            self._skipping = True
        elif self.phase is Phase.RECORD and control == v.NEW_TOWER:
            self._build(self._slip.tumble_chip)

    def _build(self, tumble_chip: int) -> None:
        self._slip = Slip(climb=True, climb_chip=self._seat.chip, band=None, tumble_chip=tumble_chip)
        self._pulls = self._cashed_rung = 0
        self._climbing = self._planned = self._skipping = False
        self.promise = self.receipt = None
        self.enter(Phase.BUILD)
        self.cue(v.Build())

    def _offer_tickets(self) -> None:
        self._go(Phase.STAKE)
        self._announce()

    def _respond_to_stake(self, intent: Intent) -> None:
        stepper, colon, ending = intent.control.partition(":")
        if intent.verb in CHIP_STEPS:
            self._step(stepper, intent.verb)
        elif intent.verb is not Verb.PRESS:
            return
        elif colon + ending in STEPS:
            self._step(stepper, STEPS[colon + ending])
        elif intent.control == v.START:
            self._buy()
        else:
            self._choose(intent.control)

    def _choose(self, control: str) -> None:
        slip = self._slip
        if control == v.CLIMB_TICKET:
            self._slip = replace(slip, climb=not slip.climb, plan=None)
        elif band := BANDS.get(control):
            self._slip = replace(slip, band=None if band == slip.band else band)
        elif rung := RUNGS.get(control):
            self._slip = replace(slip, climb=True, plan=None if rung == slip.plan else rung)

    def _step(self, control: str, verb: Verb) -> None:
        """Change the stake of the ticket that has the focus, or the plan if that has it."""
        slip = self._slip
        on_climb = control in (v.CLIMB_TICKET, v.CLIMB_CHIP) or control in RUNGS
        on_tumble = control == v.TUMBLE_CHIP or control in BANDS
        if control == v.PLAN:
            plan = min(CURVE.top_rung, max(0, (slip.plan or 0) + CHIP_STEPS[verb]))
            self._slip = replace(slip, climb=slip.climb or plan > 0, plan=plan or None)
        elif on_tumble or (slip.band and not slip.climb and not on_climb):
            self._slip = replace(slip, tumble_chip=self.stepped_chip(slip.tumble_chip, verb))
        else:
            self._seat.chip = self.stepped_chip(slip.climb_chip, verb)
            self._slip = replace(slip, climb_chip=self._seat.chip)

    def _buy(self) -> None:
        slip, seat = self._slip, self._seat.number
        tickets = [Action(seat, rules.CLIMB, stake=slip.climb_chip)] if slip.climb else []
        if slip.band:
            tickets.append(Action(seat, rules.TUMBLE, slip.band.id, slip.tumble_chip))
        if tickets and self._seat.armed:
            self.expect(self.house.open(GAME_ID, tickets), self._bought)

    def _bought(self, answer: Accepted[Known]) -> None:
        self.promise = answer.promise
        self.show_wallets(answer.wallets)
        self._climbing = self._slip.climb
        self._start_pull()

    def _respond_to_hold(self, intent: Intent) -> None:
        pressed = intent.control if intent.verb is Verb.PRESS else ""
        if self._planned:
            self._interrupt_plan()
        elif intent.verb is Verb.BIG_LEFT or pressed == v.CASH_OUT:
            self._cash_out()
        elif (intent.verb is Verb.BIG_RIGHT or pressed == v.PULL) and self._seat.armed:
            self._ride()

    def _interrupt_plan(self) -> None:
        self._planned = False
        self.enter(Phase.HOLD)

    def _ride(self) -> None:
        self._ask(Action(self._seat.number, rules.RIDE), lambda _: self._start_pull())

    def _start_pull(self) -> None:
        self._go(Phase.PULL)
        self._planned = False
        self.cue(v.Pull(self._pulls + 1, self._length_ms))
        self._announce()

    def _tested(self, answer: Accepted[Known]) -> None:
        self._pulls = answer.known.pulls
        if answer.known.fallen:
            self._fall(answer)
        elif not self._climbing:
            self._start_pull()
        elif self._pulls == CURVE.top_rung:
            self._cashed_out(answer)
        elif self._pulls == self._slip.plan:
            self._go(Phase.HOLD)
            self._cash_out()
        else:
            self._hold()

    def _hold(self) -> None:
        self._go(Phase.HOLD)
        self._planned = self._pulls < (self._slip.plan or 0)
        self._announce()

    def _cash_out(self) -> None:
        self._ask(Action(self._seat.number, rules.CASH_OUT), self._cashed_out)

    def _cashed_out(self, answer: Accepted[Known]) -> None:
        self._go(Phase.CASH_OUT)
        self._climbing, self._cashed_rung = False, self._pulls
        self.show_wallets(answer.wallets)
        self.cue(v.CashOut(self._pulls, self._slip.climb_chip, self._slip.prize(self._pulls)))
        self._announce()

    def _fall(self, answer: Accepted[Known]) -> None:
        self._go(Phase.TUMBLE)
        self._climbing = self._skipping = False
        self.receipt = answer.receipt
        self.show_wallets(answer.wallets)
        end = self.view()
        self.cue(v.Tumble(self._pulls, end.slip.total, end.paid, end.tumble_paid))
        self._announce()

    def _announce(self) -> None:
        self.cue(Announcement(words.announcement(self.view())))
