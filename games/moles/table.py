"""The phases of a mole round, from choosing a speed to collecting."""

from collections.abc import Sequence
from functools import partial

from cabinet.contract.house import Accepted, House
from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.contract.money import amount_text, chip_text
from cabinet.contract.rules import Action
from cabinet.contract.seat import Seat
from cabinet.contract.table import CHIP_STEPS, Table
from cabinet.contract.view import Announcement
from games.moles import rules
from games.moles.odds import ceiling_text
from games.moles.round import Round
from games.moles.rules import ROUND_MS, RUSH_MS, Outcome, Speed
from games.moles.view import (
    BEAT_MS,
    CLOCK_RUNS,
    COLLECT,
    COUNT_IN_BEATS,
    COUNT_IN_MS,
    PRACTICE,
    PRICE_MS,
    SPEED_CONTROLS,
    START,
    WIND_DOWN_MS,
    WIND_DOWN_QUIET_MS,
    Aim,
    ClockStarted,
    ClockStopped,
    Collected,
    Counted,
    Missed,
    MoleView,
    Phase,
    PriceDrawn,
    Published,
    RoundEnded,
    RushBegan,
    SpeedChosen,
    Tally,
)

BOARD_SHOWS = CLOCK_RUNS | {Phase.WIND_DOWN}
MENUS = frozenset({Phase.CHOOSE, Phase.PUBLISHED})


class MoleTable(Table[Phase, MoleView]):
    def __init__(self, house: House, seats: Sequence[Seat]) -> None:
        super().__init__(house, seats, Phase.CHOOSE)
        self._seat = seats[0]
        self._speed = Speed.STEADY
        self._aim = Aim()
        self._banker = house
        """The house that holds the round on the table: for practice, one of its own."""
        self._round: Round | None = None
        self._settled: Accepted[Outcome] | None = None
        self._staking = False
        """Whether a real stake is on its way to the house."""
        self._count = 0
        self._since_swing_ms = 0.0

    @property
    def _practice(self) -> bool:
        return self._banker is not self.house

    def respond(self, intent: Intent, seat: Seat) -> None:
        if seat is not self._seat:
            return
        if intent.verb in {Verb.AIM, Verb.HOLE}:
            self._take_aim(intent)
        if intent.verb is Verb.HOLE:
            self._swing(intent.hole)
        elif self.phase is Phase.CHOOSE and not self.waiting:
            self._choose(intent)
        elif self.phase is Phase.PUBLISHED and intent.verb is Verb.PRESS and intent.control == COLLECT:
            self._collect()

    def run(self, ms: float) -> None:
        self._since_swing_ms += ms
        if self._round is None:
            return
        if self.phase is Phase.PRICE and self.elapsed_ms >= PRICE_MS:
            self._count_in(self.elapsed_ms - PRICE_MS)
        if self.phase is Phase.COUNT_IN:
            self._keep_counting(self._round)
        elif self.phase in CLOCK_RUNS:
            self._run_clock(self._round, ms)
        elif self.phase is Phase.WIND_DOWN:
            self._publish_when_calm(self._round)

    def pause(self) -> None:
        if self._round and self.phase in CLOCK_RUNS | {Phase.COUNT_IN}:
            if self._round.tally.ranked:
                self._record(rules.UNRANK, "paused")
            self._round.paused = True
            self.cue(ClockStopped())
            self.enter(Phase.PAUSED)

    def resume(self) -> None:
        super().resume()
        if self.phase is Phase.PAUSED:
            self._count_in()

    def view(self) -> MoleView:
        play = self._round
        overtime_ms = self.elapsed_ms if self.phase is Phase.WIND_DOWN else 0.0
        return MoleView(
            **self.shared_fields(),
            leaving=self._leaving(),
            wants_stake=self.phase is Phase.CHOOSE and not self.waiting,
            waits_for_player=self.phase in MENUS | {Phase.PAUSED} and not self.waiting,
            money_on_table=self.waiting if play is None else not self._practice and self.phase is not Phase.PUBLISHED,
            mode=InputMode.NAVIGATE if self.phase in MENUS else InputMode.HOLES,
            speed=self._speed,
            aim=self._aim,
            practice=self._practice,
            price=play.price if play else None,
            clock_ms=play.clock_ms if play else 0.0,
            creatures=play.sightings(overtime_ms) if play and self.phase in BOARD_SHOWS else (),
            tally=play.tally if play else Tally(),
            skulled=play.skulled if play else False,
            report=play.report(self._paid()) if play and self.phase is Phase.PUBLISHED else None,
        )

    def _take_aim(self, intent: Intent) -> None:
        if intent.at is not None:
            self._aim = Aim(at=intent.at)
        elif intent.hole is not None:
            self._aim = Aim(intent.hole)

    def _choose(self, intent: Intent) -> None:
        pressed = intent.control if intent.verb is Verb.PRESS else ""
        if intent.verb in CHIP_STEPS:
            self._seat.chip = self.stepped_chip(self._seat.chip, intent.verb)
        elif pressed in SPEED_CONTROLS:
            self._speed = SPEED_CONTROLS[pressed]
            self.cue(SpeedChosen(self._speed))
        elif pressed == PRACTICE or intent.verb is Verb.BIG_LEFT:
            self._stake(self.house.practice())
        elif pressed == START and self._seat.armed:
            self._stake(self.house)

    def _stake(self, banker: House) -> None:
        stake = self._seat.chip
        answer = banker.open(rules.GAME_ID, rules.opening(self._speed, {self._seat.number: stake}))
        self._staking = banker is self.house
        self.expect(answer, partial(self._show_price, banker, stake), self._unstake)

    def _unstake(self) -> None:
        self._staking = False

    def _show_price(self, banker: House, stake: int, sealed: Accepted[Outcome]) -> None:
        self._banker, self._staking = banker, False
        self._round = Round(sealed.known, stake)
        if not self._practice:
            self.promise = sealed.promise
            self.show_wallets(sealed.wallets)
        price = self._round.price
        words = f"Ceiling {ceiling_text(price.ceiling)}. A point pays {amount_text(price.point)}."
        self.cue(PriceDrawn(self._practice), Announcement(words))
        self.enter(Phase.PRICE)

    def _count_in(self, elapsed_ms: float = 0.0) -> None:
        self._count = 0
        self.enter(Phase.COUNT_IN, elapsed_ms)

    def _keep_counting(self, play: Round) -> None:
        if self.elapsed_ms >= COUNT_IN_MS:
            overrun_ms = self.elapsed_ms - COUNT_IN_MS
            self.enter(Phase.RUSH if play.clock_ms >= RUSH_MS else Phase.FRENZY, overrun_ms)
            self.cue(ClockStarted(play.clock_ms + overrun_ms))
            self._run_clock(play, overrun_ms)
        elif (count := COUNT_IN_BEATS - int(self.elapsed_ms / BEAT_MS)) != self._count:
            self._count = count
            self.cue(Counted(count))

    def _run_clock(self, play: Round, ms: float) -> None:
        overrun_ms = play.clock_ms + ms - ROUND_MS
        self.cue(*play.run(ms))
        if self.phase is Phase.FRENZY and play.clock_ms >= RUSH_MS:
            self.cue(RushBegan(), Announcement(f"Golden Rush: {(ROUND_MS - RUSH_MS) // 1000} seconds left."))
            self.enter(Phase.RUSH, play.clock_ms - RUSH_MS)
        if play.over:
            self._end(play, overrun_ms)

    def _swing(self, hole: int | None) -> None:
        self._since_swing_ms = 0.0
        if self.phase in {Phase.PRICE, Phase.COUNT_IN}:
            self.cue(Missed(hole))  # Warming up counts for nothing.
        elif self._round and self.phase in CLOCK_RUNS:
            self._judge(self._round, hole)

    def _judge(self, play: Round, hole: int | None) -> None:
        number = play.target(hole)
        if number is None:
            was_ranked = play.tally.ranked
            self.cue(play.miss(hole))
            if was_ranked and play.flailing:
                self._record(rules.UNRANK, "flailing")
        else:
            self.cue(play.strike(number))
            self._record(rules.HIT, number)
            if play.over:
                self._end(play)

    def _record(self, verb: str, choice: str | int) -> None:
        """The result is already on screen, so only a refusal needs an answer."""
        self.expect(self._banker.act([Action(self._seat.number, verb, choice)]), lambda _: None)

    def _end(self, play: Round, overrun_ms: float = 0.0) -> None:
        self.cue(RoundEnded(play.skulled), Announcement("A skull: all is lost." if play.skulled else "Time is up."))
        self.enter(Phase.WIND_DOWN, overrun_ms)
        self.expect(self._banker.act([rules.FINISH]), self._keep_settlement, self._give_up)

    def _keep_settlement(self, settled: Accepted[Outcome]) -> None:
        self._settled = settled

    def _give_up(self) -> None:
        """The house could not record the end. Walking away pays the hits that it did record."""
        self._banker.abandon()
        self._clear()

    def _publish_when_calm(self, play: Round) -> None:
        if not self._settled or self.elapsed_ms < WIND_DOWN_MS or self._since_swing_ms < WIND_DOWN_QUIET_MS:
            return
        if not self._practice:
            self.receipt = self._settled.receipt
        report = play.report(self._paid())
        money = "Practice pays nothing." if self._practice else f"Pays {amount_text(report.paid)}."
        words = f"{report.moles_hit} of {report.moles} moles. {money}"
        self.cue(Published(report, self._practice), Announcement(words))
        self.enter(Phase.PUBLISHED)

    def _paid(self) -> int:
        """The house's figure, not the table's."""
        bets = self._settled.receipt.bets if self._settled and self._settled.receipt else []
        return sum(bet["paid"] for bet in bets if bet["seat"] == self._seat.number)

    def _collect(self) -> None:
        paid = 0 if self._practice else self._paid()
        self.cue(Collected(paid, profit=self._round is not None and paid > self._round.stake))
        self._clear()

    def _clear(self) -> None:
        self.show_house_wallets()
        self._banker = self.house
        self._round = self._settled = self.promise = self.receipt = None
        self.enter(Phase.CHOOSE)

    def _leaving(self) -> str:
        if self._practice or (self._round is None and not self._staking):
            return "Nothing is staked."
        if self._round is None:
            return f"Your {chip_text(self._seat.chip)} is staked, and with no hits it pays nothing."
        if self._round.over:
            return f"Your {amount_text(self._round.tally.winnings)} goes into your wallet."
        return f"Your hits so far pay {amount_text(self._round.tally.winnings)}."
