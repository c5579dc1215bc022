"""The base of every game's table, which turns presses and the passing of time into views and cues."""

import math
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypedDict, TypeVar

from cabinet.contract.awaited import AwaitedAnswer
from cabinet.contract.house import Accepted, Answer, House, Refusal
from cabinet.contract.intents import BIG_BUTTONS, Intent, Verb
from cabinet.contract.money import CHIPS, shortfall_text, step_chip
from cabinet.contract.receipt import Promise, Receipt
from cabinet.contract.seat import QUIET_MS, Seat, SeatView, addressed
from cabinet.contract.view import ChipChanged, Cue, Declined, Readied, RecordFell, ScoreToBeat, View, WinBegan
from cabinet.contract.watched_house import WatchedHouse
from cabinet.contract.wins import WinShow, WinSize, win_size
from cabinet.language import tr

__all__ = [
    "CHIP_STEPS",
    "READY_WAIT_MS",
    "REFUSAL_SHOWN_MS",
    "RESULT_SHOWN_MS",
    "WIND_UP_MS",
    "PhaseT",
    "SharedFields",
    "Table",
    "ViewT",
]

PhaseT = TypeVar("PhaseT", bound=str)
ViewT = TypeVar("ViewT", bound=View)

CHIP_STEPS = {Verb.CHIP_DOWN: -1, Verb.CHIP_UP: 1}
REFUSAL_SHOWN_MS = 4000
READY_WAIT_MS = 10_000
RESULT_SHOWN_MS = 1000
"""A result or a win is shown for this long before repeated taps can skip it."""
WIND_UP_MS = 300
"""A wind-up this long hides the wait for a house that is 200 ms away."""
HURRYING_VERBS = BIG_BUTTONS | {Verb.PRESS, Verb.HOLE}


class SharedFields(TypedDict, Generic[PhaseT]):
    phase: PhaseT
    elapsed_ms: float
    seats: tuple[SeatView, ...]
    promise: Promise
    receipt: Receipt | None
    refusal: str
    ready_left_ms: float | None
    win_shows: tuple[WinShow, ...]
    scores_to_beat: Mapping[str, ScoreToBeat]
    held_up: bool


class Table(ABC, Generic[PhaseT, ViewT]):
    """Keeps the phase clock, the seats, the cues and the requests that the house has yet to answer.

    In each frame the cabinet calls `handle` for every intent, then `advance`, then `view`. So a press is judged
    against the view that the player was looking at.
    """

    def __init__(self, house: House, seats: Sequence[Seat], phase: PhaseT) -> None:
        self._watched = WatchedHouse(house)
        self.house: House = self._watched
        self.seats = {seat.number: seat for seat in seats}
        """Maps each seat's number to the seat. `present` lists those whose players are still here."""
        self.promise: Promise | None = None
        """The seal of the open play, from the house's answer to `open` until `clear_play`. Games need not set it."""
        self._receipt: Receipt | None = None
        self._next_promise = house.next_promise
        self._cues: list[Cue] = []
        self._requests: deque[AwaitedAnswer] = deque()
        self._held_up = False
        self.elapsed_ms = 0.0
        self._refusal = ""
        self._refusal_left_ms = 0.0
        self._ready_ms = 0.0
        self._opening_phase: PhaseT | None = None
        self._house_has_settled = False
        self._win_shows: dict[int, WinShow] = {}
        self._scores_to_beat: Mapping[str, ScoreToBeat] = {}
        self.show_house_wallets()
        self.enter(phase)

    # A game implements these.

    @abstractmethod
    def respond(self, intent: Intent, seat: Seat) -> None:
        """Act on an intent. Ask `may_spend` before doing anything that risks money."""

    @abstractmethod
    def run(self, ms: float) -> None:
        """Move the phases on. `elapsed_ms` already includes `ms`."""

    @abstractmethod
    def view(self) -> ViewT: ...

    @abstractmethod
    def leaving(self, seat: int) -> str:
        """Returns the pause menu's line on what leaving would pay, such as 'Your climb cashes out at 35.75.'"""

    def parted(self, seat: Seat) -> None:
        """Called when one player leaves and others stay. Make that seat's remaining choices, but pay nothing early."""

    def pause(self) -> None:
        """Called when an overlay opens or the window loses the focus. No time passes until `resume`."""

    def suspend(self) -> None:
        """Called before a `pause` that no player can have caused, which should therefore cost them nothing."""

    def resume(self) -> None:
        for seat in self.seats.values():
            seat.disarm()

    # The cabinet calls these.

    def handle(self, intent: Intent) -> None:
        if (seat := self.seats.get(intent.seat)) and not seat.gone:
            if not self._taken_by_win_show(intent, seat):
                self._deliver(intent, seat)
            if intent.verb in HURRYING_VERBS:
                seat.note_press()

    def advance(self, ms: float) -> None:
        stopped = any(show.stops_play for show in self._win_shows.values())
        shows = self._win_shows.items()
        self._win_shows = {seat: show.after(ms) for seat, show in shows if show.ms + ms < show.length_ms}
        if stopped:
            for seat in self.seats.values():
                seat.keep_quiet(ms)
        else:
            self._advance_play(ms)

    def set_scores_to_beat(self, records: Mapping[str, int]) -> None:
        """Called between plays, with the record on each chart."""
        self._scores_to_beat = {chart: ScoreToBeat(value) for chart, value in sorted(records.items())}

    def take_cues(self) -> list[Cue]:
        cues, self._cues = self._cues, []
        return cues

    @property
    def between_plays(self) -> bool:
        return self.promise is None and not self.waiting

    def reseat(self, seats: Sequence[Seat]) -> None:
        """Called only between plays, when someone has joined or a seat that was left is cleared."""
        self.seats = {seat.number: seat for seat in seats}
        self.show_house_wallets()
        self._reset_seats()

    def leave(self) -> None:
        """Called when every player has left. The table is not used again."""
        self.house.abandon()

    # A game calls these.

    def enter(self, phase: PhaseT, elapsed_ms: float = 0.0) -> None:
        """Begin a phase. Pass the time by which the last one overran, so that timing is the same at any frame rate."""
        self.phase = phase
        self.elapsed_ms = elapsed_ms
        for request in self._requests:
            request.rewinds = False  # Its wind-up is over.
        self._reset_seats()

    @property
    def receipt(self) -> Receipt | None:
        """Set it when the player has seen the result. Until then the cabinet keeps the play's secret hidden."""
        return self._receipt

    @receipt.setter
    def receipt(self, receipt: Receipt | None) -> None:
        if self._receipt and not receipt:
            self.promise = None  # Taking a receipt down ends its play, just as `clear_play` does.
        self._receipt = receipt

    def clear_play(self) -> None:
        """Take a finished or abandoned play off the table, so that the next one can be offered."""
        self.promise = self._receipt = None

    @property
    def shared(self) -> bool:
        return len(self.seats) > 1

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if not seat.gone]

    def set_ready(self, seat: Seat) -> None:
        """Mark the seat as ready until the next phase begins or someone joins."""
        if not seat.ready and self.shared:
            self.cue(Readied(seat.number))
        seat.ready = True

    @property
    def time_to_go(self) -> bool:
        """Whether to move on, because every seat is ready or the first to be ready has waited long enough."""
        return self._anyone_ready and (self._ready_ms >= READY_WAIT_MS or all(seat.ready for seat in self.present))

    @property
    def time_to_stake(self) -> bool:
        """Like `time_to_go`, but it does not wait for a seat that cannot afford a chip."""
        awaited = any(not seat.ready and seat.wallet >= CHIPS[0] for seat in self.present)
        return self.time_to_go or (self._anyone_ready and not awaited)

    def may_spend(self, intent: Intent, seat: Seat) -> bool:
        """The guard on a press that stakes or pulls. Ask it last, once the press is known to be for such a control.

        A deliberate press that comes while the control is filling is kept, and reaches `respond` again once full.
        """
        if not seat.armed and intent.deliberate:
            seat.kept = intent
        return seat.armed

    def goes_on(self, intent: Intent, result_ms: float = math.inf) -> bool:
        """Whether this is a big button that should go on from a lobby, or from a result shown for `result_ms`."""
        return intent.verb in BIG_BUTTONS and result_ms >= RESULT_SHOWN_MS

    def show_win(self, seat: int, stake: int, paid: int, *, headline: str = "", top: bool = False) -> None:
        """Call this as a payout is added to the wallet on screen. Unless it is above the stake, nothing is shown.

        From 5×, or with `top` for the game's best result, `elapsed_ms` stops and `run` is not called during the show.
        """
        if (size := win_size(stake, paid)) and not self.seats[seat].gone:
            show = self._win_shows[seat] = WinShow(seat, stake, paid, WinSize.TOP if top else size, headline)
            self.cue(WinBegan(seat, show.size))

    def show_score(self, seat: int, chart: str, value: int) -> None:
        """Call this whenever a score that counts for a chart rises. The cabinet announces a record as it falls."""
        if (record := self._scores_to_beat.get(chart)) and value > record.value:
            self._scores_to_beat = {**self._scores_to_beat, chart: ScoreToBeat(value, beaten_by=seat)}
            if record.beaten_by is None:
                self.cue(RecordFell(seat, chart, value))

    def may_stake(self, seat: Seat, stake: int) -> bool:
        """Whether the seat is armed and can pay. Unchecked, one short wallet would fail everyone's stakes."""
        if seat.armed and stake > seat.wallet:
            self._decline(shortfall_text(stake, seat.wallet))
            self.address_refusal(seat)
            return False
        return seat.armed

    def cue(self, *cues: Cue) -> None:
        self._cues += cues

    def expect(
        self,
        answer: Answer,
        accepted: Callable[[Accepted[Any]], None],
        refused: Callable[[], None] | None = None,
        *,
        due_in_ms: float | None = None,
    ) -> None:
        """Call back from a later `advance`, once the house has answered. A refusal's reason goes into the view.

        With `due_in_ms`, an acceptance that comes sooner is kept until then, and `elapsed_ms` stops for a later one.
        """
        self._requests.append(AwaitedAnswer(answer, accepted, refused, due_in_ms))

    def wind_up(
        self,
        answer: Answer,
        accepted: Callable[[Accepted[Any]], None],
        refused: Callable[[], None],
        length_ms: float = WIND_UP_MS,
    ) -> None:
        """Like `expect`, for a phase that has just been entered without waiting. The answer is due at `length_ms`.

        After a refusal `elapsed_ms` runs back to 0, and then `refused` must return to the earlier phase.
        """
        due_in_ms = max(0.0, length_ms - self.elapsed_ms)
        self._requests.append(AwaitedAnswer(answer, accepted, refused, due_in_ms, rewinds=True))

    def address_refusal(self, seat: Seat) -> None:
        """Call this from a `refused` callback. If several are playing, it adds the seat's name to the reason."""
        if self.shared:
            self._refusal = addressed(seat.number, self._refusal)

    @property
    def waiting(self) -> bool:
        """Whether a request to the house is still unanswered."""
        return bool(self._requests)

    def show_wallets(self, wallets: Mapping[int, int]) -> None:
        for number, seat in self.seats.items():
            seat.wallet = wallets[number]

    def show_house_wallets(self) -> None:
        """Show the house's balances. Do not call it while a result is still hidden, because they would reveal it."""
        self.show_wallets({number: self.house.wallet(number) for number in self.seats})

    def stepped_chip(self, chip: int, verb: Verb) -> int:
        """Returns the chip that a chip key selects, and cues `ChipChanged` if it differs."""
        stepped = min([step_chip(chip, CHIP_STEPS[verb]), *(seat.largest_chip for seat in self.seats.values())])
        if stepped != chip:
            self.cue(ChipChanged(stepped))
        return stepped

    def shared_fields(self) -> SharedFields[PhaseT]:
        """Returns the fields that every view has. Pass them to the game's view with `**`."""
        # While a play is being sealed, the house has already moved on to the seal after it.
        if not self.waiting:
            self._next_promise = self.house.next_promise
        waits_for_others = self.shared and self._anyone_ready and not self.waiting
        return SharedFields(
            phase=self.phase,
            elapsed_ms=self.elapsed_ms,
            seats=tuple(seat.view() for seat in self.seats.values()),
            promise=self.promise or self._next_promise,
            receipt=self.receipt,
            refusal=tr(self._refusal) if self._refusal_left_ms > 0 else "",
            ready_left_ms=max(0.0, READY_WAIT_MS - self._ready_ms) if waits_for_others else None,
            win_shows=tuple(self._win_shows.values()),
            scores_to_beat=self._scores_to_beat,
            held_up=self._held_up,
        )

    def _advance_play(self, ms: float) -> None:
        phase_ms = min((request.phase_step(ms) for request in self._requests), default=ms)
        self.elapsed_ms, self._held_up = max(0.0, self.elapsed_ms + phase_ms), phase_ms < ms
        for request in self._requests:
            request.pass_time(ms)
        self._refusal_left_ms -= ms
        self._ready_ms = self._ready_ms + ms if self._anyone_ready else 0.0
        for seat in self.seats.values():
            seat.wait(ms)
            if seat.kept and seat.fill == 1 and not seat.gone:
                kept, seat.kept = seat.kept, None
                self._deliver(kept, seat)
        self._take_answers()
        if self.promise and self._offers_next_play:
            self.promise = None
        if self.between_plays:
            self.show_house_wallets()  # An abandoned play may only now have been paid.
        self.run(max(0.0, phase_ms))

    def _deliver(self, intent: Intent, seat: Seat) -> None:
        seat.armed |= intent.deliberate and seat.fill == 1
        self.respond(intent, seat)

    def _taken_by_win_show(self, intent: Intent, seat: Seat) -> bool:
        """A winner's press skips their show. If the show is big, the press does nothing else."""
        show = self._win_shows.get(seat.number)
        if show is None or intent.verb is Verb.AIM:
            return False
        if seat.quiet_ms >= QUIET_MS or show.ms >= RESULT_SHOWN_MS:  # Taps that led up to the win do not skip it.
            self._win_shows[seat.number] = show.skipped()
        if show.size >= WinSize.BIG:
            seat.disarm()
        return show.size >= WinSize.BIG

    @property
    def _offers_next_play(self) -> bool:
        """A game need not call `clear_play`. Its play also ends when it goes back to taking bets."""
        if self.waiting or not self._house_has_settled:
            return False
        return bool(self._receipt and self.phase == self._opening_phase) or self.view().wants_stake

    @property
    def _anyone_ready(self) -> bool:
        return any(seat.ready and not seat.gone for seat in self.seats.values())

    def _reset_seats(self) -> None:
        self._ready_ms = 0.0
        for seat in self.seats.values():
            seat.disarm()
            seat.ready = False

    def _decline(self, reason: str) -> None:
        self._refusal, self._refusal_left_ms = reason, REFUSAL_SHOWN_MS
        self.cue(Declined())

    def _take_answers(self) -> None:
        while self._requests:
            request = self._requests[0]
            if (refusal := request.refusal) and not request.declined:
                request.declined = True
                self._decline(refusal.reason)
            if not request.time_to_call_back(self.elapsed_ms):
                return
            self._requests.popleft()
            if not isinstance(result := request.answer.result(), Refusal):
                self._accept(request, result)
            elif request.refused:
                request.refused()

    def _accept(self, request: AwaitedAnswer, result: Accepted[Any]) -> None:
        self._refusal_left_ms = 0.0
        if request.answer in self._watched.openings:
            self.promise, self._receipt = result.promise, None
            self._opening_phase = None if request.rewinds else self.phase
        self._house_has_settled = result.receipt is not None
        request.accepted(result)
