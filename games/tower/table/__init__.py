"""The phases of a tower: build, stake, pull, hold, cash out, tumble and the record."""

from collections.abc import Sequence
from functools import partial

from cabinet.contract.house import Accepted, House
from cabinet.contract.intents import Intent, Verb
from cabinet.contract.rules import Action
from cabinet.contract.seat import Seat
from cabinet.contract.table import WIND_UP_MS, Table
from cabinet.contract.view import Announcement
from cabinet.language import marked
from games.tower import messages, rules
from games.tower import view as shown
from games.tower.rules import GAME_ID, Known
from games.tower.table.climbers import ClimberGroup
from games.tower.view import Phase, TowerView, controls
from games.tower.view.climber import Climb, Climber

MOST_CARRIED_MS = 200
"""At most this much of a wait for the house comes off the next phase, so that a slow disk cannot shorten a hold."""
RETRY_MS, MOST_TRIES = 1000, 10
"""A step that the house could not record is retried this often, and then the tower is abandoned for everyone."""
LEAST_FALL_MS = 700
"""The fall cannot be skipped before this, so that a press meant to hurry the claw does not skip it too."""
CALLED_IT = marked("YOU CALLED IT")
LENGTHS_MS = {Phase.BUILD: shown.BUILD_MS, Phase.CASH_OUT: shown.CASH_OUT_MS, Phase.TUMBLE: shown.FALL_MS}


class TowerTable(Table[Phase, TowerView]):
    """A pull is ordered as the claw sets off, and put to the test as it lets go.

    So the table cannot give a fall away: it learns of one at the moment when it shows it. Each seat's choice goes to
    the house as it is made, but no block and no money moves until the house has recorded it.
    """

    def __init__(self, house: House, seats: Sequence[Seat]) -> None:
        super().__init__(house, seats, Phase.BUILD)
        self._pulls = self._failures = 0
        self._retry_in_ms = 0.0
        self._unpaid: Accepted[Known] | None = None
        """The house's answer to a result that the scene is still playing out."""
        self._group = ClimberGroup()
        self._group.reseat(self.seats)
        self._build()

    def reseat(self, seats: Sequence[Seat]) -> None:
        super().reseat(seats)
        self._group.reseat(self.seats)

    def respond(self, intent: Intent, seat: Seat) -> None:
        if intent.verb is Verb.AIM:
            return
        if self.phase is Phase.STAKE:
            self._respond_to_stake(intent, seat)
        elif self.phase is Phase.HOLD:
            self._respond_to_hold(intent, seat)
        elif intent.verb is Verb.PRESS:
            self._hurry(intent.control, seat)
        elif self.phase is Phase.RECORD and self.goes_on(intent, self.elapsed_ms):
            self._hurry(controls.NEW_TOWER, seat)

    def run(self, ms: float) -> None:
        self._retry_in_ms -= ms
        if self._unpaid is not None and ((view := self.view()).settled or view.paid_at_summit):
            self._pay(self._unpaid)
            return
        if self._retry_in_ms > 0 or (self.waiting and self.phase is not Phase.HOLD):
            return
        if self.phase is Phase.HOLD:
            self._run_hold(ms)
        elif self.phase.running and self._unpaid is None and self._group.skip_pulls_agreed:
            self._test(rules.RUN_OUT, WIND_UP_MS)
        elif self.phase is Phase.PULL and (left_ms := self._length_ms - self.elapsed_ms) <= WIND_UP_MS:
            self._test(rules.PULL, max(0.0, left_ms))
        elif self._length_ms and self.elapsed_ms >= self._length_ms:
            self._time_up()
        else:
            self._go_if_all_agree()

    def leaving(self, seat: int) -> str:
        return messages.leaving(self._group[seat])

    def view(self) -> TowerView:
        shared = self.shared_fields()
        if self.phase is Phase.HOLD:
            shared["ready_left_ms"] = None  # A hold has a clock of its own.
        return TowerView(
            **shared,
            waits_for_player=self.phase in (Phase.STAKE, Phase.RECORD) or bool(self._group.doing(Climb.CHOOSING)),
            money_on_table=self.phase.running or self.phase is Phase.TUMBLE or self.waiting,
            wants_stake=self.phase is Phase.STAKE and not self.waiting,
            length_ms=self._length_ms,
            pulls=self._pulls,
            climbers=self._group.climbers,
        )

    @property
    def _follows_solo_plan(self) -> bool:
        return not self.shared and self._group.climbers[0].climb is Climb.PLANNED

    @property
    def _length_ms(self) -> float:
        if self.phase is Phase.PULL:
            hurried = self._group.doing(Climb.CASHED) and not self._group.climbing
            return shown.QUICK_PULL_MS if hurried else shown.pull_length_ms(self._pulls + 1)
        if self.phase is Phase.CASH_OUT and self._pulls == rules.CURVE.top_rung:
            return shown.GILDED_MS + shown.CASH_OUT_MS
        if self.phase is Phase.HOLD:
            return shown.PLAN_HOLD_MS if self._follows_solo_plan else shown.HOLD_MS
        return LENGTHS_MS.get(self.phase, 0)

    @property
    def _wind_up_ms(self) -> float:
        """A pull's wind-up is the claw's way to its block."""
        return shown.stage_lengths_ms(self._length_ms)[0] if self.phase is Phase.PULL else WIND_UP_MS

    def _begin(self, phase: Phase, due_ms: float | None = None) -> None:
        """Enters a phase. `due_ms` is when the last phase was due to end, or None if a press ended it."""
        self.enter(phase, 0.0 if due_ms is None else min(MOST_CARRIED_MS, max(0.0, self.elapsed_ms - due_ms)))
        self._announce(messages.announcement(self.view()))

    def _announce(self, text: str) -> None:
        if text:
            self.cue(Announcement(text))

    def _test(self, action: Action, due_in_ms: float) -> None:
        self.expect(self.house.act([action]), self._tested, self._note_failure, due_in_ms=due_in_ms)

    def _note_failure(self) -> None:
        self._failures += 1
        if self._failures < MOST_TRIES or self.waiting:
            self._retry_in_ms = RETRY_MS
        else:
            self.house.abandon()
            self._build()

    def _time_up(self) -> None:
        following = {Phase.BUILD: Phase.STAKE, Phase.CASH_OUT: Phase.PULL, Phase.TUMBLE: Phase.RECORD}
        self._begin(following[self.phase], self._length_ms)

    def _hurry(self, control: str, seat: Seat) -> None:
        too_soon = self.elapsed_ms < LEAST_FALL_MS if self.phase is Phase.TUMBLE else self._unpaid is not None
        if self.phase is Phase.BUILD:
            self._begin(Phase.STAKE)
        elif self.phase is Phase.RECORD and control == controls.NEW_TOWER:
            self.set_ready(seat)
        elif self.phase is not Phase.RECORD and not self._group.climbing and not too_soon:
            self._group.put(self._group[seat.number]._replace(skipping=True))
        self._go_if_all_agree()

    def _go_if_all_agree(self) -> None:
        if self.phase is Phase.STAKE and self.time_to_stake:
            self._buy()
        elif self.phase is Phase.TUMBLE and self._group.skip_fall_agreed:
            self._begin(Phase.RECORD)
            if self._unpaid is not None:
                self._pay(self._unpaid)
        elif self.phase is Phase.RECORD and self.time_to_go:
            self._build()

    def _build(self) -> None:
        self._group.reset()
        self._pulls = self._failures = 0
        self.clear_play()
        self.enter(Phase.BUILD)
        self.cue(shown.Build())

    def _respond_to_stake(self, intent: Intent, seat: Seat) -> None:
        if seat.ready or self.waiting:
            return
        stake = self._group[seat.number].tickets.total
        if intent.verb is not Verb.BIG_RIGHT and intent.pressed != controls.START:
            self.cue(*self._group.edit_tickets(seat, intent))
        elif (stake or self.shared) and self.may_spend(intent, seat) and self.may_stake(seat, stake):
            self.set_ready(seat)
            self._go_if_all_agree()

    def _buy(self) -> None:
        undo = partial(self._reopen_staking, self._group.climbers, self.elapsed_ms)
        if tickets := self._group.order_tickets():
            self._begin(Phase.PULL)
            self.wind_up(self.house.open(GAME_ID, tickets), partial(self._recorded, ()), undo, self._wind_up_ms)
        else:
            undo()

    def _reopen_staking(self, climbers: tuple[Climber, ...], elapsed_ms: float) -> None:
        self._group.climbers = climbers
        self.enter(Phase.STAKE, elapsed_ms)

    def _respond_to_hold(self, intent: Intent, seat: Seat) -> None:
        climber = self._group[seat.number]
        if not climber.undecided:
            return
        if climber.climb is Climb.PLANNED:
            self._interrupt_plan(seat)
        elif intent.verb is Verb.BIG_LEFT or intent.pressed == controls.CASH_OUT:
            self._choose([Action(seat.number, rules.CASH_OUT)])
        elif (intent.verb is Verb.BIG_RIGHT or intent.pressed == controls.PULL) and self.may_spend(intent, seat):
            self._choose([Action(seat.number, rules.RIDE)])

    def _interrupt_plan(self, seat: Seat) -> None:
        """Hands the choice back to the player. A shared clock does not restart, so that nobody can delay the rest."""
        if self._follows_solo_plan:
            self.enter(Phase.HOLD)
        self._group.put(self._group[seat.number]._replace(climb=Climb.CHOOSING))
        seat.disarm()
        seat.ready = False

    def _run_hold(self, ms: float) -> None:
        if choices := self._group.choices_due(self.elapsed_ms):
            self._choose(choices, max(due for due in (0, shown.PLAN_HOLD_MS, shown.HOLD_MS) if due <= self.elapsed_ms))
        elif 0 <= self.elapsed_ms - (shown.HOLD_MS - shown.CLOCK_WARNING_MS) < ms:
            self._announce(messages.clock_running_short(self.view()))

    def _choose(self, choices: Sequence[Action], due_ms: float | None = None) -> None:
        """The last choice of a hold starts the next phase at once."""
        riders = [choice.seat for choice in choices if choice.verb == rules.RIDE]
        cashers = [choice.seat for choice in choices if choice.verb == rules.CASH_OUT]
        undo = partial(self._unchoose, [self._group[choice.seat] for choice in choices], self.elapsed_ms)
        for seat in riders:
            self._group.put(self._group[seat]._replace(climb=Climb.RIDING))
            self.set_ready(self.seats[seat])
        for seat in cashers:
            self._group.put(self._group[seat]._replace(climb=Climb.CASHING))
            self.seats[seat].ready = True
        self._announce(messages.chosen(self.view(), riders))
        answer, recorded = self.house.act(choices), partial(self._recorded, cashers)
        if self._group.undecided:
            self.expect(answer, recorded, undo, due_in_ms=WIND_UP_MS)
        else:
            self._begin(Phase.PULL if self._group.doing(Climb.RIDING) else Phase.CASH_OUT, due_ms)
            self.wind_up(answer, recorded, undo, self._wind_up_ms)

    def _unchoose(self, climbers: Sequence[Climber], held_ms: float) -> None:
        for climber in climbers:
            self._group.put(climber)
        if self.phase is not Phase.HOLD:
            self.enter(Phase.HOLD, held_ms)
        self._mark_choosers()
        self._note_failure()

    def _recorded(self, cashers: Sequence[int], answer: Accepted[Known]) -> None:
        self._failures = 0
        self.show_wallets(answer.wallets)
        for seat in cashers:
            self._group.put(self._group[seat]._replace(climb=Climb.CASHED))
            self._show_cash_out(seat)
        self._announce(messages.chosen(self.view(), cashers))

    def _show_cash_out(self, seat: int) -> None:
        climber = self._group[seat]
        self.cue(shown.CashOut(seat))
        self.show_win(seat, climber.tickets.climb_chip, climber.climb_paid, top=climber.rung == rules.CURVE.top_rung)
        self.show_score(seat, rules.RUNG_CHART, climber.rung)

    def _pay(self, answer: Accepted[Known]) -> None:
        """Shows what the fall or the top rung has paid."""
        self._unpaid, self.receipt = None, answer.receipt
        self.show_wallets(answer.wallets)
        for climber in self._group:
            if self.phase is not Phase.CASH_OUT:
                self.show_win(climber.seat, climber.staked_at_the_fall, climber.tumble_paid, headline=CALLED_IT)
            elif climber.rung == self._pulls:
                self._show_cash_out(climber.seat)

    def _tested(self, answer: Accepted[Known]) -> None:
        self._failures = 0
        due_ms, riders = self._length_ms, [climber.seat for climber in self._group.doing(Climb.RIDING)]
        self._pulls = answer.known.pulls
        self._group.change(lambda climber: climber.tested(answer.known))
        if answer.known.fallen:
            self._unpaid = answer
            self.cue(shown.Tumble(self._pulls))
            self._begin(Phase.TUMBLE, due_ms)
        elif self._group.undecided:
            self._hold(due_ms)
        elif riders:
            self._unpaid = answer
            self._announce(messages.chosen(self.view(), riders))
            self._begin(Phase.CASH_OUT, due_ms)
        else:
            self._begin(Phase.PULL, due_ms)

    def _hold(self, due_ms: float) -> None:
        self._begin(Phase.HOLD, due_ms)
        self._mark_choosers()
        self._run_hold(0)

    def _mark_choosers(self) -> None:
        for climber in self._group:
            self.seats[climber.seat].ready = climber.climb is not Climb.CHOOSING
