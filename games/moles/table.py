"""The phases of a mole round, from choosing a speed to collecting."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from cabinet.contract.house import Accepted, House
from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.contract.rules import Action
from cabinet.contract.seat import SEAT_NAMES, Seat
from cabinet.contract.table import CHIP_STEPS, Table
from cabinet.contract.view import Announcement
from games.moles import cues, rules, words
from games.moles import view as shown
from games.moles.hands import Hands
from games.moles.lineup import Entry, Lineup
from games.moles.race import Race
from games.moles.rules import ROUND_MS, RUSH_MS, Outcome, Speed
from games.moles.view import CLOCK_RUNS, MoleView, Mound, Phase

WARMING_UP = frozenset({Phase.PRICE, Phase.COUNT_IN})
MENUS = frozenset({Phase.CHOOSE, Phase.PUBLISHED})


class MoleTable(Table[Phase, MoleView]):
    def __init__(self, house: House, seats: Sequence[Seat]) -> None:
        super().__init__(house, seats, Phase.CHOOSE)
        self._speed = Speed.STEADY
        self._lineup = Lineup(list(self.seats))
        self._hands: defaultdict[int | None, Hands] = defaultdict(Hands)
        self._banker = house
        """The house that holds the round on the table: for practice, one of its own."""
        self._race: Race | None = None
        self._count = 0

    @property
    def between_plays(self) -> bool:
        return super().between_plays and self._race is None  # Practice has no seal.

    def reseat(self, seats: Sequence[Seat]) -> None:
        super().reseat(seats)
        self._lineup = Lineup(list(self.seats))
        self._hands.clear()

    def respond(self, intent: Intent, seat: Seat) -> None:
        hands = self._hands[seat.number]
        if intent.verb is Verb.AIM:
            hands.take_aim(intent)
        elif intent.verb is Verb.HOLE:
            hands.take_aim(intent)
            self._swing(seat, intent.hole)
        elif self.phase is Phase.CHOOSE and not self.waiting:
            self._choose(intent, seat)
        elif self.phase is Phase.PUBLISHED and self._race:
            if seat.number in self._race.reports and not hands.calm:
                hands.since_swing_ms = 0.0  # The same keys are still swinging.
            elif intent.verb is Verb.PRESS and intent.control == shown.COLLECT:
                self._collect(self._race, seat)
        self._go_if_ready()

    def run(self, ms: float) -> None:
        for number in self.seats:
            self._hands[number].since_swing_ms += ms
        self._go_if_ready()
        if self._race is None:
            return
        if self.phase is Phase.PRICE and self.elapsed_ms >= shown.PRICE_MS:
            self._count_in(self.elapsed_ms - shown.PRICE_MS)
        if self.phase in WARMING_UP and not self._race.live:
            self._end(self._race)
        elif self.phase is Phase.COUNT_IN:
            self._keep_counting(self._race)
        elif self.phase in CLOCK_RUNS:
            self._run_clock(self._race, ms)
        elif self.phase is Phase.WIND_DOWN and self._race.settled and self._wound_down(self._race):
            self._publish(self._race, self._race.settled)

    def parted(self, seat: Seat) -> None:
        if self._race:
            self._race.desert(seat.number)
        elif not self.waiting:
            self._choose_afresh()

    def pause(self) -> None:
        if self._race and self.phase in CLOCK_RUNS | {Phase.COUNT_IN}:
            self._race.pause()
            self.cue(cues.ClockStopped())
            self.enter(Phase.PAUSED)

    def resume(self) -> None:
        super().resume()
        if self.phase is Phase.PAUSED:
            self._count_in()

    def leaving(self, seat: int) -> str:
        if self._race is None:
            return words.leaving_unplayed(self._lineup.stakes.get(seat) if self.waiting else None)
        others_play_on = len(self.present) > 1 and any(play.seat != seat for play in self._race.live)
        return words.leaving(self._race.round_of(seat), others_play_on=others_play_on)

    def view(self) -> MoleView:
        race = self._race
        staked = not race.practice if race else self.waiting and bool(self._lineup.stakes)
        return MoleView(
            **self.shared_fields(),
            wants_stake=self.phase is Phase.CHOOSE and not self.waiting,
            waits_for_player=self.phase in MENUS | {Phase.PAUSED} and not self.waiting,
            money_on_table=staked and self.phase is not Phase.PUBLISHED,
            mode=InputMode.NAVIGATE if self.phase in MENUS else InputMode.HOLES,
            speed=self._speed,
            mounds=self._mounds(),
            practice=bool(race and race.practice),
            clock_ms=race.clock_ms if race else 0.0,
        )

    def _mounds(self) -> tuple[Mound, ...]:
        return tuple(map(self._mound, self._lineup.mounds))

    def _mound(self, mound: int) -> Mound:
        seat = self._lineup.seat_at(mound)
        hands = self._hands[seat]
        if self._race and (play := self._race.round_of(seat)):
            overtime_ms = (
                0.0 if self.phase in CLOCK_RUNS else self.elapsed_ms if self.phase is Phase.WIND_DOWN else None
            )
            return self._race.mound(play, hands, overtime_ms)
        entry = self._lineup.entries.get(mound)
        return Mound(seat=seat, aim=hands.aim, practice=bool(entry and entry.practice))

    # Before the round.

    def _choose(self, intent: Intent, seat: Seat) -> None:
        pressed = intent.control if intent.verb is Verb.PRESS else ""
        if intent.verb in CHIP_STEPS and not seat.ready:
            seat.chip = self.stepped_chip(seat.chip, intent.verb)
        elif pressed in shown.SPEED_CONTROLS and seat is self.present[0]:
            self._pick_speed(shown.SPEED_CONTROLS[pressed], seat)
        elif pressed == shown.PRACTICE or intent.verb is Verb.BIG_LEFT:
            self._sign_up(seat, practice=True)
        elif pressed == shown.START and self.may_stake(seat, seat.chip):
            self._sign_up(seat, practice=False)

    def _pick_speed(self, speed: Speed, seat: Seat) -> None:
        self.cue(cues.SpeedChosen(speed))
        if self.shared and speed is not self._speed:
            self.cue(Announcement(f"{SEAT_NAMES[seat.number]} picks {speed.title()}."))
            self._choose_afresh()  # Whoever was ready had agreed to another price.
        self._speed = speed

    def _choose_afresh(self) -> None:
        self._lineup.entries.clear()
        self.enter(Phase.CHOOSE, self.elapsed_ms if self.phase is Phase.CHOOSE else 0.0)

    def _sign_up(self, seat: Seat, *, practice: bool) -> None:
        self._lineup.enter(Entry(seat.number, seat.chip, practice))
        self.set_ready(seat)

    def _go_if_ready(self) -> None:
        if self.phase is Phase.PUBLISHED and self._race and self.time_to_go:
            for seat in self.seats.values():
                self._collect(self._race, seat)
            self._clear()
        elif self.phase is Phase.CHOOSE and not self.waiting and (self._lineup.full or self.time_to_stake):
            self._stake()

    def _stake(self) -> None:
        banker = self.house if self._lineup.stakes else self.house.practice()
        answer = banker.open(rules.GAME_ID, rules.opening(self._speed, self._lineup.stakes))
        self.expect(answer, partial(self._show_price, banker), self._choose_afresh)

    def _show_price(self, banker: House, sealed: Accepted[Outcome]) -> None:
        self._banker = banker
        self._race = race = Race(sealed.known, self._lineup.entries, self._record)
        if not race.practice:
            self.promise = sealed.promise
            self.show_house_wallets()
        for seat in self.seats.values():
            if seat.gone:
                race.desert(seat.number)
        self.cue(cues.PriceDrawn(race.practice), Announcement(words.priced(race.rounds, list(self.seats))))
        self.enter(Phase.PRICE)

    # The round.

    def _count_in(self, elapsed_ms: float = 0.0) -> None:
        self._count = 0
        self.enter(Phase.COUNT_IN, elapsed_ms)

    def _keep_counting(self, race: Race) -> None:
        if self.elapsed_ms >= shown.COUNT_IN_MS:
            overrun_ms = self.elapsed_ms - shown.COUNT_IN_MS
            self.enter(Phase.RUSH if race.clock_ms >= RUSH_MS else Phase.FRENZY, overrun_ms)
            self.cue(cues.ClockStarted(race.clock_ms + overrun_ms))
            self._run_clock(race, overrun_ms)
        elif (count := shown.COUNT_IN_BEATS - int(self.elapsed_ms / shown.BEAT_MS)) != self._count:
            self._count = count
            self.cue(cues.Counted(count))

    def _run_clock(self, race: Race, ms: float) -> None:
        overrun_ms = max(0.0, race.clock_ms + ms - ROUND_MS)
        self.cue(*race.run(ms))
        if self.phase is Phase.FRENZY and race.clock_ms >= RUSH_MS:
            self.cue(cues.RushBegan(), Announcement(words.RUSH))
            self.enter(Phase.RUSH, race.clock_ms - RUSH_MS)
        if not race.live:
            self._end(race, overrun_ms)

    def _swing(self, seat: Seat, hole: int | None) -> None:
        self._hands[seat.number].since_swing_ms = 0.0
        race = self._race
        if not race or not (play := race.round_of(seat.number)) or play.over:
            return
        if self.phase in WARMING_UP:
            self.cue(cues.Missed(hole, mound=play.mound))  # It counts for nothing.
        elif self.phase in CLOCK_RUNS:
            self.cue(race.swing(play, hole))
            if play.skulled:
                self.cue(Announcement(words.skulled(seat.number, shared=self.shared)))
            if not race.live:
                self._end(race)

    def _record(self, action: Action) -> None:
        """The result is already on screen, so only a refusal needs an answer."""
        self.expect(self._banker.act([action]), lambda _: None)

    # After the round.

    def _end(self, race: Race, overrun_ms: float = 0.0) -> None:
        on_time = race.clock_ms >= ROUND_MS
        self.cue(cues.RoundEnded(on_time), *([Announcement("Time is up.")] if on_time else []))
        self.enter(Phase.WIND_DOWN, overrun_ms)
        self.expect(self._banker.act([rules.FINISH]), race.settle, self._give_up)

    def _give_up(self) -> None:
        """The house could not record the end. Walking away pays the hits that it did record."""
        self._banker.abandon()
        self._clear()

    def _wound_down(self, race: Race) -> bool:
        if self.shared and self.elapsed_ms >= shown.LONGEST_WIND_DOWN_MS:
            return True
        return self.elapsed_ms >= shown.WIND_DOWN_MS and all(self._hands[play.seat].calm for play in race.rounds)

    def _publish(self, race: Race, settled: Accepted[Outcome]) -> None:
        if not race.practice:
            self.receipt = settled.receipt
        self.cue(*race.publish(settled))
        self.enter(Phase.PUBLISHED)
        self.cue(Announcement(words.published(self._mounds())))

    def _collect(self, race: Race, seat: Seat) -> None:
        if not seat.ready and (play := race.round_of(seat.number)):
            self.cue(collected := race.collected(play))
            seat.wallet += collected.paid
        seat.ready = True
        for other in self.present:  # Those who watched may move the review on, but it does not wait for them.
            other.ready |= other.number not in race.reports

    def _clear(self) -> None:
        self.show_house_wallets()
        self._banker = self.house
        self._race = self.promise = self.receipt = None
        self._choose_afresh()
