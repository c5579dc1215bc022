"""The phases of a mole round, from choosing a speed to the results."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from cabinet.contract.house import Accepted, House
from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.contract.seat import Seat
from cabinet.contract.table import CHIP_STEPS, Table
from cabinet.contract.view import Announcement, ScoreToBeat
from cabinet.language import tr
from games.moles import messages, rules
from games.moles import view as shown
from games.moles.rules import ROUND_MS, RUSH_MS, Outcome, Speed
from games.moles.table.board import BoardInPlay, Mallet
from games.moles.table.presses import speed_asked_for
from games.moles.table.signups import Signup, Signups
from games.moles.view import CLOCK_RUNS, MoleView, Mound, Phase, cues

WARMING_UP = frozenset({Phase.PRICE, Phase.COUNT_IN})
PAUSABLE = CLOCK_RUNS | {Phase.COUNT_IN}
MENUS = frozenset({Phase.CHOOSE, Phase.PUBLISHED})


class MoleTable(Table[Phase, MoleView]):
    def __init__(self, house: House, seats: Sequence[Seat]) -> None:
        super().__init__(house, seats, Phase.CHOOSE)
        self._speed = Speed.STEADY
        self._signups = Signups(list(self.seats))
        self._mallets: defaultdict[int | None, Mallet] = defaultdict(Mallet)
        self._board: BoardInPlay | None = None
        self._count = 0
        self._record: ScoreToBeat | None = None
        """The score to beat, as it was when the round began."""

    @property
    def between_plays(self) -> bool:
        return super().between_plays and self._board is None  # A practice round has no seal.

    def reseat(self, seats: Sequence[Seat]) -> None:
        super().reseat(seats)
        self._signups = Signups(list(self.seats))
        self._mallets.clear()

    def respond(self, intent: Intent, seat: Seat) -> None:
        mallet = self._mallets[seat.number]
        if intent.verb is Verb.AIM:
            mallet.take_aim(intent)
        elif intent.verb is Verb.HOLE:
            mallet.take_aim(intent)
            self._swing(seat, intent.hole)
        elif self.phase is Phase.CHOOSE:
            self._choose(intent, seat)
        elif self.phase is Phase.PUBLISHED and self._board:
            if seat.number in self._board.reports and not mallet.calm:
                mallet.since_swing_ms = 0.0  # A player who is still mashing the hole keys must not leave the results.
            elif intent.pressed == shown.PLAY_AGAIN or self.goes_on(intent, self.elapsed_ms):
                self._leave_results(self._board, seat)
        self._go_if_ready()

    def run(self, ms: float) -> None:
        for number in self.seats:
            self._mallets[number].since_swing_ms += ms
        self._go_if_ready()
        if self._board is None:
            return
        self._board.outbox.run(ms)
        if self.phase is Phase.PRICE and self.elapsed_ms >= shown.PRICE_MS:
            self._count_in(self.elapsed_ms - shown.PRICE_MS)
        if self.phase in WARMING_UP and not self._board.live:
            self._end(self._board)
        elif self.phase is Phase.COUNT_IN:
            self._keep_counting(self._board)
        elif self.phase in CLOCK_RUNS:
            self._run_clock(self._board, ms)
        elif self.phase is Phase.WIND_DOWN:
            self._wind_down(self._board, was_saving=self.elapsed_ms - ms >= shown.WIND_DOWN_MS)
        elif self.phase is Phase.PUBLISHED and self.elapsed_ms >= shown.PAYS_AT_MS:
            self._pay(self._board)

    def leave(self) -> None:
        if self._board:
            self._board.outbox.abandon()
        else:
            super().leave()

    def parted(self, seat: Seat) -> None:
        if self._board:
            self._board.leave(seat.number)
        elif not self.waiting:
            self._clear_signups()

    def pause(self) -> None:
        if self._board and self.phase in PAUSABLE:
            self._board.pause()
        self.suspend()

    def suspend(self) -> None:
        if self.phase in PAUSABLE:
            self.enter(Phase.PAUSED)

    def resume(self) -> None:
        super().resume()
        if self.phase is Phase.PAUSED:
            self._count_in()

    def leaving(self, seat: int) -> str:
        if self._board is None:
            return messages.leaving_unplayed(self._signups.stakes.get(seat) if self.waiting else None)
        if not (own := self._board.round_of(seat)) or own.practice:
            return tr(messages.NOTHING_STAKED)
        if (recorded := self._board.recorded_winnings(own)) != own.tally.winnings:
            return messages.leaving_unrecorded(recorded)
        others_play_on = len(self.present) > 1 and any(play.seat != seat for play in self._board.live)
        return messages.leaving(own.tally.winnings, round_over=own.over, others_play_on=others_play_on)

    def view(self) -> MoleView:
        board = self._board
        staked = not board.practice if board else self.waiting and bool(self._signups.stakes)
        fields = self.shared_fields()
        if board and self._record:
            fields["scores_to_beat"] = {**fields["scores_to_beat"], board.chart: board.against(self._record)}
        return MoleView(
            **fields,
            wants_stake=self.phase is Phase.CHOOSE,
            waits_for_player=self.phase in MENUS | {Phase.PAUSED} or self._stuck,
            money_on_table=staked and self.phase is not Phase.PUBLISHED,
            mode=InputMode.NAVIGATE if self.phase in MENUS else InputMode.HOLES,
            speed=self._speed,
            mounds=self._mounds(),
            clock_ms=board.clock_ms if board else 0.0,
            saving=self._saving,
            save_fault=board.outbox.fault if board else "",
        )

    @property
    def _saving(self) -> bool:
        late = self.phase is Phase.WIND_DOWN and self.elapsed_ms >= shown.WIND_DOWN_MS
        return late and self._board is not None and self._board.outbox.settled is None

    @property
    def _stuck(self) -> bool:
        """The wait then counts as idle time, so that a kiosk whose disk has failed still ends the visit."""
        return self._saving and self.elapsed_ms >= shown.LONGEST_SAVE_MS

    def _mounds(self) -> tuple[Mound, ...]:
        return tuple(map(self._mound, self._signups.mounds))

    def _mound(self, mound: int) -> Mound:
        seat = self._signups.seat_at(mound)
        mallet = self._mallets[seat]
        if self._board and (play := self._board.round_of(seat)):
            overtime_ms = (
                0.0 if self.phase in CLOCK_RUNS else self.elapsed_ms if self.phase is Phase.WIND_DOWN else None
            )
            return self._board.mound(play, mallet, overtime_ms)
        signup = self._signups.by_mound.get(mound)
        awaits_price = signup is not None and self.waiting
        return Mound(seat=seat, aim=mallet.aim, practice=bool(signup and signup.practice), awaits_price=awaits_price)

    # Before the round.

    def _choose(self, intent: Intent, seat: Seat) -> None:
        starts = intent.pressed == shown.START or intent.verb is Verb.BIG_RIGHT
        if intent.verb in CHIP_STEPS and not seat.ready:
            seat.chip = self.stepped_chip(seat.chip, intent.verb)
        elif (speed := speed_asked_for(intent, self._speed)) and seat is self.present[0]:
            self._pick_speed(speed, seat)
        elif intent.pressed == shown.PRACTICE or intent.verb is Verb.BIG_LEFT:
            self._sign_up(seat, practice=True)
        elif starts and self.may_spend(intent, seat) and self.may_stake(seat, seat.chip):
            self._sign_up(seat, practice=False)

    def _pick_speed(self, speed: Speed, seat: Seat) -> None:
        self.cue(cues.SpeedChosen(speed))
        if self.shared and speed is not self._speed:
            self.cue(Announcement(messages.picked(seat.number, speed)))
            self._clear_signups()  # Whoever was ready had agreed to another price.
        self._speed = speed

    def _clear_signups(self) -> None:
        self._signups.by_mound.clear()
        self.enter(Phase.CHOOSE, self.elapsed_ms if self.phase is Phase.CHOOSE else 0.0)

    def _sign_up(self, seat: Seat, *, practice: bool) -> None:
        self._signups.enter(Signup(seat.number, seat.chip, practice))
        self.set_ready(seat)

    def _go_if_ready(self) -> None:
        if self.phase is Phase.PUBLISHED and self._board and self.time_to_go:
            self._pay(self._board)
            self._clear()
        elif self.phase is Phase.CHOOSE and (self._signups.full or self.time_to_stake):
            self._stake()

    def _stake(self) -> None:
        house = self.house if self._signups.stakes else self.house.practice()
        answer = house.open(rules.GAME_ID, rules.opening(self._speed, self._signups.stakes))
        self.enter(Phase.PRICE)
        self.wind_up(answer, partial(self._show_price, house), self._clear_signups, shown.DRAW_MS)

    def _show_price(self, house: House, sealed: Accepted[Outcome]) -> None:
        self._board = board = BoardInPlay(sealed.known, self._signups.by_mound, house)
        self._record = self.shared_fields()["scores_to_beat"].get(board.chart)
        if not board.practice:
            self.show_house_wallets()
        for seat in self.seats.values():
            if seat.gone:
                board.leave(seat.number)
        self.cue(Announcement(messages.priced(self._mounds(), list(self.seats))))

    # The round.

    def _count_in(self, elapsed_ms: float = 0.0) -> None:
        self._count = 0
        self.enter(Phase.COUNT_IN, elapsed_ms)

    def _keep_counting(self, board: BoardInPlay) -> None:
        if self.elapsed_ms >= shown.COUNT_IN_MS:
            overrun_ms = self.elapsed_ms - shown.COUNT_IN_MS
            self.enter(Phase.RUSH if board.clock_ms >= RUSH_MS else Phase.FRENZY, overrun_ms)
            self.cue(cues.ClockStarted())
            self._run_clock(board, overrun_ms)
        elif (count := shown.COUNT_IN_BEATS - int(self.elapsed_ms / shown.BEAT_MS)) != self._count:
            self._count = count
            self.cue(cues.Counted(count))

    def _run_clock(self, board: BoardInPlay, ms: float) -> None:
        overrun_ms = max(0.0, board.clock_ms + ms - ROUND_MS)
        self.cue(*board.run(ms))
        if self.phase is Phase.FRENZY and board.clock_ms >= RUSH_MS:
            self.cue(cues.RushBegan(), Announcement(tr(messages.RUSH)))
            self.enter(Phase.RUSH, board.clock_ms - RUSH_MS)
        if not board.live:
            self._end(board, overrun_ms)

    def _swing(self, seat: Seat, hole: int | None) -> None:
        self._mallets[seat.number].since_swing_ms = 0.0
        board, mound = self._board, self._signups.mound_of(seat.number)
        if mound is None or not self._mound(mound).in_play:
            return
        if self.phase in WARMING_UP:
            self.cue(cues.Missed(hole, mound=mound))  # A swing before the clock starts is not counted.
        elif self.phase in CLOCK_RUNS and board and (play := board.round_of(seat.number)):
            self.cue(board.swing(play, hole))
            if points := board.scores.get(seat.number):
                self.show_score(seat.number, board.chart, points)
            if play.skulled:
                self.cue(Announcement(messages.skulled(seat.number, shared=self.shared)))
            if not board.live:
                self._end(board)

    # After the round.

    def _end(self, board: BoardInPlay, overrun_ms: float = 0.0) -> None:
        on_time = board.clock_ms >= ROUND_MS
        self.cue(cues.RoundEnded(on_time), *([Announcement(tr("Time is up."))] if on_time else []))
        self.enter(Phase.WIND_DOWN, overrun_ms)
        board.outbox.add(rules.FINISH)

    def _wind_down(self, board: BoardInPlay, *, was_saving: bool) -> None:
        """Waits for the house for as long as a hit is unrecorded, because giving up would change the payout."""
        outbox = board.outbox
        if outbox.settled and self._wound_down(board):
            self._publish(board, outbox.settled)
        elif self._stuck and outbox.refused and not self.waiting and outbox.unrecorded == [rules.FINISH]:
            self.expect(outbox.refused, lambda _: None, partial(self._abandon, board))
        elif self._saving and not was_saving:
            self.cue(Announcement(tr(messages.SAVING)))

    def _abandon(self, board: BoardInPlay) -> None:
        """Gives up a round whose end the house could not record. It has every hit, so it pays what was shown."""
        board.outbox.abandon()
        self._clear()

    def _wound_down(self, board: BoardInPlay) -> bool:
        if self.shared and self.elapsed_ms >= shown.LONGEST_WIND_DOWN_MS:
            return True
        return self.elapsed_ms >= shown.WIND_DOWN_MS and all(self._mallets[play.seat].calm for play in board.rounds)

    def _publish(self, board: BoardInPlay, settled: Accepted[Outcome]) -> None:
        if not board.practice:
            self.receipt = settled.receipt
        self.cue(*board.publish(settled))
        self.enter(Phase.PUBLISHED)
        self.cue(Announcement(messages.published(self._mounds())))

    def _pay(self, board: BoardInPlay) -> None:
        while board.unpaid:
            play = board.unpaid.pop(0)
            paid = board.reports[play.seat].paid
            self.seats[play.seat].wallet += paid
            self.show_win(play.seat, play.stake, paid)

    def _leave_results(self, board: BoardInPlay, seat: Seat) -> None:
        seat.ready = True
        for other in self.present:  # Those who watched may move the review on, but it does not wait for them.
            other.ready |= other.number not in board.reports

    def _clear(self) -> None:
        self.show_house_wallets()
        self._board = None
        self.clear_play()
        self._clear_signups()
