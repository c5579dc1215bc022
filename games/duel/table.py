"""The phases of a duel: lobby, bet, toss, settle, strike, review and knockout."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from cabinet.contract.house import Accepted, House
from cabinet.contract.intents import Intent, Verb
from cabinet.contract.money import CHIPS, chip_text
from cabinet.contract.seat import Seat
from cabinet.contract.table import CHIP_STEPS, Table
from cabinet.contract.view import Announcement, Cue
from games.duel import view as shown
from games.duel import words
from games.duel.rules import BETTING_MS, COINS, MOON, SUN, TOSS, Face, Fighters, Known, Prices, Round, Wager, backing
from games.duel.view import DuelView, Phase

GAME_ID = "duel"
BIG_BUTTONS = {Verb.BIG_LEFT: SUN, Verb.BIG_RIGHT: MOON}
FACE_CONTROLS = {control: face for face, control in shown.BACK_CONTROLS.items()}

Beat = tuple[float, Callable[[], None]]
"""Something that happens so long into a phase."""


class DuelTable(Table[Phase, DuelView]):
    """Each phase is a list of beats, so that the same things happen in the same order at any frame rate."""

    def __init__(self, house: House, seats: Sequence[Seat]) -> None:
        super().__init__(house, seats, Phase.LOBBY)
        self._beats: list[Beat] = []
        self._hurried = False
        self._last_backed = dict.fromkeys(self.seats, SUN)
        self._clear_duel()

    def respond(self, intent: Intent, seat: Seat) -> None:
        if intent.verb in CHIP_STEPS:
            if self.phase not in shown.ANIMATED:
                seat.chip = self.stepped_chip(seat.chip, intent.verb)
        elif self.phase is Phase.BET:
            self._choose(intent, seat)
        elif intent.verb is Verb.PRESS:
            self._move_on()

    def run(self, ms: float) -> None:
        if self._hurried:
            self.elapsed_ms += ms * (shown.HURRY_FACTOR - 1)
        if self.waiting and self.phase is Phase.TOSS:
            # No coin flies until the stake is on disk: the mint just goes on charging.
            self.elapsed_ms = min(self.elapsed_ms, shown.MINT_WIND_UP_MS)
            return
        while self._beats and self._beats[0][0] <= self.elapsed_ms and not self.waiting:
            self._beat_ms, happen = self._beats.pop(0)
            happen()

    def view(self) -> DuelView:
        landed = self._history[-1] if self._history and self._history[-1].number == self._round else None
        return DuelView(
            **self.shared_fields(),
            leaving=self._leaving(landed),
            wants_stake=self.phase is Phase.LOBBY or (self.phase is Phase.BET and not self._wagers),
            waits_for_player=self.phase in (Phase.LOBBY, Phase.BET, Phase.REVIEW) or self.receipt is not None,
            money_on_table=bool(self._wagers) and not landed,
            round=self._round,
            fighters=self._history[-1].after if self._history else Fighters(),
            prices=self._prices,
            wagers=tuple(self._wagers.values()),
            passed=frozenset(self._passed),
            last_backed=next(iter(self._last_backed.values())),
            coins=self._counted,
            counted_ms=self.elapsed_ms - self._counted_at_ms if self.phase is Phase.SETTLE else math.inf,
            result=landed,
            history=self._history,
            hurried=self._hurried,
        )

    def _clear_duel(self) -> None:
        self.promise = self.receipt = None
        self._answer: Accepted[Known] | None = None
        self._history: tuple[Round, ...] = ()
        self._clear_round(0, None)

    def _clear_round(self, number: int, prices: Prices | None) -> None:
        self._round, self._prices = number, prices
        self._wagers: dict[int, Wager] = {}
        self._passed: set[int] = set()
        self._counted: tuple[Face, ...] = ()
        self._counted_at_ms = self._beat_ms = 0.0

    def _begin(self, phase: Phase, beats: Sequence[Beat] = (), elapsed_ms: float = 0.0) -> None:
        self.enter(phase, elapsed_ms)
        self._beats = list(beats)

    def _follow(self, phase: Phase, beats: Sequence[Beat] = ()) -> None:
        """Begin a phase from a beat of the last one, keeping what the frame overran it by."""
        self._begin(phase, beats, self.elapsed_ms - self._beat_ms)

    def _at(self, ms: float, cue: Cue) -> Beat:
        return ms, partial(self.cue, cue)

    @property
    def _latest(self) -> Accepted[Known]:
        assert self._answer, "no duel is open"
        return self._answer

    @property
    def _tossed(self) -> Round:
        return self._latest.known.rounds[-1]

    def _move_on(self) -> None:
        if self.phase in shown.ANIMATED or (self.phase is Phase.KNOCKOUT and not self.receipt):
            if not self._hurried:
                self._hurried = True
                self.cue(shown.Hurried())
        elif self.phase is Phase.LOBBY:
            if not self.waiting:
                self.expect(self.house.open(GAME_ID, []), self._sealed)
        elif self.phase is Phase.REVIEW:
            self._open_round()
        elif self.elapsed_ms >= shown.ENDING_MS + shown.SUMMARY_HELD_MS:
            self._clear_duel()
            self._begin(Phase.LOBBY)

    def _sealed(self, answer: Accepted[Known]) -> None:
        self._answer, self.promise = answer, answer.promise
        self.show_wallets(answer.wallets)
        self._open_round()

    def _open_round(self) -> None:
        prices = self._latest.known.prices
        assert prices, "a duel that is over has no next round"
        self._clear_round(self._round + 1, prices)
        self._begin(Phase.BET, self._clock_beats())
        self.cue(shown.RoundOpened(self._round), Announcement(words.offer(self._round, prices)))

    def _clock_beats(self) -> list[Beat]:
        seconds = range(shown.CLOCK_WARNING_S, 0, -1)
        warning = self._at(BETTING_MS - 1000 * seconds[0], Announcement(f"{seconds[0]} seconds left to bet."))
        ticks = [self._at(BETTING_MS - 1000 * left, shown.ClockTicked(left)) for left in seconds]
        return [warning, *ticks, (BETTING_MS, self._time_up)]

    def _choose(self, intent: Intent, seat: Seat) -> None:
        if not seat.armed or seat.number in self._wagers or seat.number in self._passed:
            return
        pressed = intent.control if intent.verb is Verb.PRESS else ""
        if face := BIG_BUTTONS.get(intent.verb) or FACE_CONTROLS.get(pressed):
            self._back(Wager(seat.number, face, seat.chip))
        elif pressed == shown.WATCH:
            self._pass(seat.number)
            self._toss_when_all_have_chosen()

    def _back(self, wager: Wager) -> None:
        self._wagers[wager.seat] = wager
        answer = self.house.act([backing(wager)])
        self.expect(answer, partial(self._staked, wager), partial(self._unstake, wager.seat))

    def _staked(self, wager: Wager, answer: Accepted[Known]) -> None:
        self._last_backed[wager.seat] = wager.face
        self.show_wallets(answer.wallets)
        self.cue(shown.Backed(*wager), Announcement(f"{chip_text(wager.stake)} on {wager.face.name}."))
        self._toss_when_all_have_chosen()

    def _unstake(self, seat: int) -> None:
        del self._wagers[seat]

    def _pass(self, seat: int) -> None:
        self._passed.add(seat)
        self.cue(shown.Passed(seat))

    def _undecided(self) -> list[Seat]:
        return [seat for number, seat in self.seats.items() if number not in self._wagers.keys() | self._passed]

    def _toss_when_all_have_chosen(self) -> None:
        """Nobody is kept waiting for a seat that cannot afford a chip."""
        if not self.waiting and all(seat.wallet < CHIPS[0] for seat in self._undecided()):
            self._toss(0.0)

    def _time_up(self) -> None:
        self._toss(self.elapsed_ms - BETTING_MS)

    def _toss(self, elapsed_ms: float) -> None:
        for seat in self._undecided():
            self._pass(seat.number)
        fired = [self._at(ms, shown.CoinFired(index)) for index, ms in enumerate(shown.FIRE_MS)]
        self._begin(Phase.TOSS, [*fired, (shown.TOSS_MS, self._settle)], elapsed_ms)
        self.cue(shown.MintCharged())
        self.expect(self.house.act([TOSS]), self._keep, self._reopen)

    def _keep(self, answer: Accepted[Known]) -> None:
        self._answer = answer

    def _reopen(self) -> None:
        """The toss could not be recorded. Stakes stay on the table, and it is tried again when the clock runs out."""
        self._passed.clear()
        self._hurried = False
        self._begin(Phase.BET, self._clock_beats())

    def _settle(self) -> None:
        self._follow(Phase.SETTLE, [(shown.FIRST_COUNT_MS, self._count)])

    def _count(self) -> None:
        index = len(self._counted)
        face = self._tossed.coins[index]
        self._counted += (face,)
        self._counted_at_ms = self._beat_ms
        self.cue(shown.CoinCounted(index, face, self._counted.count(face)))
        if len(self._counted) == COINS:
            self._beats.append((self._beat_ms + shown.TALLY_SHOWN_MS, self._strike))
        elif shown.all_square(self._counted):
            self.cue(shown.BreathHeld())
            self._beats.append((self._beat_ms + shown.COUNT_GAP_MS + shown.HELD_BREATH_MS, self._count))
        else:
            self._beats.append((self._beat_ms + shown.COUNT_GAP_MS, self._count))

    def _strike(self) -> None:
        played = self._tossed
        released = self._at(shown.RELEASE_MS, shown.Released(played.winner, played.blow))
        self._follow(Phase.STRIKE, [released, (shown.LAND_MS, self._land), (shown.STRIKE_MS, self._close_round)])
        self.cue(shown.WoundUp(played.winner, played.blow))

    def _land(self) -> None:
        played = self._tossed
        self._history += (played,)
        self.show_wallets(self._latest.wallets)
        knockout = played.after.champion is not None
        self.cue(shown.Landed(played.winner, played.blow, played.damage, played.doubled, knockout))
        if played.broke_shield:
            self.cue(shown.ShieldBroke(played.winner.other))
        self.cue(*(shown.BetSettled(bet.seat, bet.stake, bet.paid) for bet in played.bets))
        self.cue(Announcement(words.result(played, next(iter(self.seats)))))

    def _close_round(self) -> None:
        if champion := self._tossed.after.champion:
            fell = self._at(shown.FALL_MS, shown.Fell(champion.other))
            self._follow(Phase.KNOCKOUT, [fell, (shown.ENDING_MS, partial(self._end, champion))])
        else:
            self._hurried = False
            self._follow(Phase.REVIEW)

    def _end(self, champion: Face) -> None:
        self.receipt, self._hurried = self._latest.receipt, False
        net = self.view().net_of(next(iter(self.seats)))
        self.cue(shown.DuelEnded(champion, net), Announcement(words.ending(champion, self._round, net)))

    def _leaving(self, landed: Round | None) -> str:
        if self.phase in (Phase.LOBBY, Phase.KNOCKOUT):
            return "Nothing is at stake."
        wager = self._wagers.get(next(iter(self.seats)))
        if wager and not landed:
            return f"Your {chip_text(wager.stake)} on {wager.face.name} is still tossed, and paid if it wins."
        return "Nothing is at stake. The duel ends and its secret is revealed."
