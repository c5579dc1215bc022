"""The phases of a duel: lobby, bet, toss, settle, strike, review and knockout."""

import math
from collections.abc import Sequence
from functools import partial

from cabinet.contract.house import Accepted, House
from cabinet.contract.intents import Intent, Verb
from cabinet.contract.money import CHIPS
from cabinet.contract.seat import Seat
from cabinet.contract.table import CHIP_STEPS, WIND_UP_MS
from cabinet.contract.view import Announcement
from cabinet.language import tr
from games.duel import messages
from games.duel import view as shown
from games.duel.rules import (
    BETTING_MS,
    COINS,
    GAME_ID,
    STREAK_CHART,
    TOSS,
    Face,
    Fighters,
    Known,
    Prices,
    Round,
    Wager,
    backing,
)
from games.duel.table.timeline import TimelineTable
from games.duel.view import DuelView, Phase, Totals, verdict_on

FACE_BY_KEY = {verb: face for face, verb in shown.BACK_KEYS.items()}
FACE_BY_CONTROL = {control: face for face, control in shown.BACK_CONTROLS.items()}


class DuelTable(TimelineTable):
    def __init__(self, house: House, seats: Sequence[Seat]) -> None:
        super().__init__(house, seats, Phase.LOBBY)
        self._last_backed: dict[int, Face] = {}
        self._started_ms = 0.0
        self._clear_duel()

    def respond(self, intent: Intent, seat: Seat) -> None:
        if intent.verb in CHIP_STEPS:
            if self.phase not in shown.ANIMATED and not (self.phase is Phase.BET and seat.ready):
                seat.chip = self.stepped_chip(seat.chip, intent.verb)
        elif self.phase is Phase.BET:
            self._choose(intent, seat)
        elif intent.verb is Verb.PRESS and self._animating:
            self.hurrying |= {seat.number}
            self.hurry_if_all_ask()
        elif not self._animating and self._moves_on(intent):
            self.set_ready(seat)
            self._move_on_if_time()

    def run(self, ms: float) -> None:
        self.apply_hurry(ms)
        self.run_due_events()
        self._move_on_if_time()

    def parted(self, seat: Seat) -> None:
        if self.phase is Phase.BET:
            self._toss_if_all_have_chosen()
        elif self._animating:
            self.hurry_if_all_ask()

    def leaving(self, seat: int) -> str:
        if self.phase in (Phase.LOBBY, Phase.KNOCKOUT):
            return tr("Nothing is at stake.")
        return messages.leaving(None if self._landed else self._wagers.get(seat), last=len(self.present) == 1)

    def view(self) -> DuelView:
        fields, landed = self.shared_fields(), self._landed
        if self.phase is Phase.BET:
            fields["ready_left_ms"] = None  # Betting has a clock of its own.
        return DuelView(
            **fields,
            wants_stake=self.phase is Phase.LOBBY or (self.phase is Phase.BET and not self._wagers),
            waits_for_player=not self._animating,
            money_on_table=bool(self._wagers) and not landed,
            round=self._round,
            fighters=self._history[-1].after if self._history else Fighters(),
            prices=self._prices,
            wagers=tuple(self._wagers.values()),
            last_backed=self._last_backed,
            coins=self._counted,
            counted_ms=self.elapsed_ms - self.event_ms if self.phase is Phase.SETTLE and self._counted else math.inf,
            result=landed,
            history=self._history,
            totals=self._totals,
            hurrying=self.hurrying,
            hurried=self.hurried,
            verdict=verdict_on(self._totals) if self.receipt else None,
            sealing_ms=self.elapsed_ms - self._started_ms if self.phase is Phase.LOBBY and self.waiting else None,
        )

    def _clear_duel(self) -> None:
        self.clear_play()
        self._answer: Accepted[Known] | None = None
        self._history: tuple[Round, ...] = ()
        self._totals: dict[int, Totals] = {}
        self._clear_round(0, None)

    def _clear_round(self, number: int, prices: Prices | None) -> None:
        self._round, self._prices = number, prices
        self._wagers: dict[int, Wager] = {}
        self._passed: frozenset[int] = frozenset()
        self._counted: tuple[Face, ...] = ()
        self.stop_hurrying()

    @property
    def _latest(self) -> Accepted[Known]:
        assert self._answer, "no duel is open"
        return self._answer

    @property
    def _tossed(self) -> Round:
        return self._latest.known.rounds[-1]

    @property
    def _landed(self) -> Round | None:
        return self._history[-1] if self._history and self._history[-1].number == self._round else None

    @property
    def _animating(self) -> bool:
        return self.phase in shown.ANIMATED or (self.phase is Phase.KNOCKOUT and not self.receipt)

    def _moves_on(self, intent: Intent) -> bool:
        if self.phase is Phase.LOBBY:
            return intent.verb is Verb.PRESS or self.goes_on(intent)
        if self.phase is Phase.KNOCKOUT:
            pressed = intent.verb is Verb.PRESS and self.elapsed_ms >= shown.DISMISS_MS
            return pressed or self.goes_on(intent, self.elapsed_ms - shown.ENDING_MS)
        return intent.verb is Verb.PRESS or self.goes_on(intent, self.elapsed_ms)

    def _move_on_if_time(self) -> None:
        if self.phase is Phase.BET or self.waiting or not self.time_to_go:
            return
        if self.phase is Phase.LOBBY:
            self._started_ms, stay = self.elapsed_ms, lambda: self.enter(Phase.LOBBY, self.elapsed_ms)
            self.expect(self.house.open(GAME_ID, []), self._sealed, stay, due_in_ms=WIND_UP_MS)
        elif self.phase is Phase.REVIEW:
            self._open_round()
        else:
            self._clear_duel()
            self.begin(Phase.LOBBY)

    def _sealed(self, answer: Accepted[Known]) -> None:
        self._answer = answer
        self._totals = dict.fromkeys(self.seats, Totals())
        self.show_wallets(answer.wallets)
        self._open_round()

    def _open_round(self) -> None:
        prices = self._latest.known.prices
        assert prices, "a duel that is over has no next round"
        self._clear_round(self._round + 1, prices)
        self.cue(shown.RoundOpened(self._round), Announcement(messages.offer(self._round, prices)))
        self._take_bets()

    def _take_bets(self) -> None:
        """Opens betting. At a shared table, a seat that cannot afford a chip passes at once."""
        broke = [seat for seat in self._undecided() if seat.wallet < CHIPS[0] and self.shared]
        if broke == self.present:
            self.begin(Phase.BET, [(shown.UNBACKED_MS, self._time_up)])
        else:
            self.begin(Phase.BET, [*self.last_seconds(BETTING_MS), (BETTING_MS, self._time_up)])
        for seat in self.present:
            seat.ready = seat.number in self._wagers
        for seat in broke:
            self._pass(seat)
            self.cue(Announcement(messages.out_of_credits(seat.number)))

    def _choose(self, intent: Intent, seat: Seat) -> None:
        if seat.ready or self.elapsed_ms >= BETTING_MS:
            return
        face = FACE_BY_KEY.get(intent.verb) or FACE_BY_CONTROL.get(intent.pressed)
        if face and self.may_spend(intent, seat) and self.may_stake(seat, seat.chip):
            self._back(Wager(seat.number, face, seat.chip))
        elif intent.pressed == shown.WATCH and self.may_spend(intent, seat):
            self._pass(seat)
            if self.shared:
                self.cue(Announcement(messages.watches(seat.number)))
            self._toss_if_all_have_chosen()

    def _back(self, wager: Wager) -> None:
        """The last bet of a round goes to the house with the toss, so that the mint waits for only one answer."""
        self._wagers[wager.seat], self.seats[wager.seat].ready = wager, True
        self.cue(shown.Backed(*wager), Announcement(messages.backed(wager, shared=self.shared)))
        if self._undecided():
            self.expect(self.house.act([backing(wager)]), lambda _: self._staked(wager), partial(self._unstake, wager))
        else:
            self._toss(0.0, wager)

    def _staked(self, wager: Wager) -> None:
        """The house's wallets are not shown, because they may already hold what the toss paid."""
        self._last_backed = self._last_backed | {wager.seat: wager.face}
        self.seats[wager.seat].wallet -= wager.stake

    def _unstake(self, wager: Wager) -> None:
        del self._wagers[wager.seat]
        self.seats[wager.seat].ready = False
        self.address_refusal(self.seats[wager.seat])
        if self.phase is Phase.BET:
            self._toss_if_all_have_chosen()

    def _pass(self, seat: Seat) -> None:
        self._passed |= {seat.number}
        seat.ready = True
        self.cue(shown.Passed(seat.number))

    def _undecided(self) -> list[Seat]:
        return [seat for seat in self.present if seat.number not in self._wagers and seat.number not in self._passed]

    def _toss_if_all_have_chosen(self) -> None:
        if not self._undecided():
            self._toss(0.0)

    def _time_up(self) -> None:
        self._toss(self.elapsed_ms - self.event_ms)

    def _toss(self, elapsed_ms: float, *last: Wager) -> None:
        for seat in self._undecided():
            self._pass(seat)
        fired = [self.cue_at(ms, shown.CoinFired(index)) for index, ms in enumerate(shown.FIRE_MS)]
        self.begin(Phase.TOSS, [*fired, (shown.TOSS_MS, self._settle)], elapsed_ms)
        answer = self.house.act([*map(backing, last), TOSS])
        self.wind_up(answer, partial(self._recorded, last), partial(self._reopen, last), shown.MINT_WIND_UP_MS)

    def _recorded(self, last: Sequence[Wager], answer: Accepted[Known]) -> None:
        self._answer = answer
        for wager in last:
            self._staked(wager)

    def _reopen(self, last: Sequence[Wager]) -> None:
        """Reopens betting after a toss was refused. Earlier stakes stay, and the toss is tried again at time-out."""
        for wager in last:
            self._unstake(wager)
        self._passed = frozenset()
        self.stop_hurrying()
        self._take_bets()

    def _settle(self) -> None:
        self.follow(Phase.SETTLE, [(shown.FIRST_COUNT_MS, self._count)])

    def _count(self) -> None:
        index = len(self._counted)
        face = self._tossed.coins[index]
        self._counted += (face,)
        self.cue(shown.CoinCounted(index, face))
        if len(self._counted) == COINS:
            self.after(shown.TALLY_SHOWN_MS, self._strike)
        elif shown.is_tied(self._counted):
            self.after(shown.TIE_MS, self._count)
        else:
            self.after(shown.COUNT_GAP_MS, self._count)

    def _strike(self) -> None:
        played = self._tossed
        timing = shown.STRIKES[played.blow]
        released = self.cue_at(timing.release, shown.Released(played.winner, played.blow))
        end_ms = timing.resume if played.after.champion else timing.end
        self.follow(Phase.STRIKE, [released, (timing.land, self._land), (end_ms, self._close_round)])

    def _land(self) -> None:
        played = self._tossed
        self._history += (played,)
        self._totals = {seat: each.after(played.bet_of(seat)) for seat, each in self._totals.items()}
        self.show_wallets(self._latest.wallets)
        for bet in played.bets:
            self.show_win(bet.seat, bet.stake, bet.paid)
            self.show_score(bet.seat, STREAK_CHART, self._totals[bet.seat].streak)
        knockout = played.after.champion is not None
        self.cue(shown.Landed(played.winner, played.blow, played.doubled, knockout))
        if played.broke_shield:
            self.cue(shown.ShieldBroke(played.winner.other))
        self.cue(*(shown.BetSettled(bet.seat, bet.stake, bet.paid) for bet in played.bets))
        self.cue(Announcement(messages.result(played, list(self.seats))))

    def _close_round(self) -> None:
        if champion := self._tossed.after.champion:
            self.cue(shown.Launched(champion.other))
            fell = self.cue_at(shown.FALL_MS, shown.Fell(champion.other))
            self.follow(Phase.KNOCKOUT, [fell, (shown.ENDING_MS, partial(self._end, champion))])
        else:
            self.stop_hurrying()
            self.follow(Phase.REVIEW)

    def _end(self, champion: Face) -> None:
        self.receipt = self._latest.receipt
        self.stop_hurrying()
        said = messages.ending(champion, self._round, self._totals)
        self.cue(shown.DuelEnded(verdict_on(self._totals).net), Announcement(said))
