"""One party's turn at a kiosk: its clock, who may join, and how a seat or the whole turn ends."""

import math
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from cabinet.contract.house import Refusal
from cabinet.contract.intents import Intent
from cabinet.contract.money import amount_text
from cabinet.contract.seat import Seat, seat_name
from cabinet.gfx.layout import Rect
from cabinet.language import marked, tr, tr_plural
from cabinet.screens.admission import coins_text
from cabinet.screens.dialog import Choice, Dialog
from cabinet.screens.kiosk import sound
from cabinet.screens.kiosk.sign_off import SignOff
from cabinet.screens.kiosk.signs import corner
from cabinet.screens.screen import Screen
from cabinet.session.component import SessionComponent, SessionContext
from cabinet.session.departures import Departures
from cabinet.session.idling import Idling
from cabinet.session.seating import Seating
from cabinet.ui.widgets import Surroundings, Widget
from sfx.commands import Play

HURRY_MS = 30_000
"""With this little of the turn left, the clock is shown as urgent and nobody may join."""
RESULT_SHOWN_MS = 3000
LAST_PLAY_MS, LAST_PLAY_PAUSED_MS = 300_000, 20_000
"""A last play that runs or is paused for longer is walked away from, so that nobody can hold up the queue."""
TOO_LATE, NO_COIN = marked("This turn is nearly over. You can play next."), marked("Insert a coin to join.")
CLOSED = marked("We have closed. Those who are playing may finish.")


class Ending(Enum):
    FINISHED = auto()
    TIME_UP = auto()
    WALKED_AWAY = auto()
    NEW_PLAYER = auto()


class Turn(SessionComponent):
    """Runs on real time, and calls `end` when the whole party's turn is over."""

    def __init__(self, context: SessionContext, end: Callable[[Ending], None]) -> None:
        super().__init__(context)
        self.departures = Departures(context)
        self.idling = Idling(context, self.walk_away, self._hand_over)
        self._seating = Seating(context)
        self._end = end
        self._age_ms = 0.0
        self._warned_of_time = self._warned_of_closing = False
        self._prompt: Screen | None = None
        self._finishing: set[int] = set()
        self._ending: Ending | None = None
        self._last_play_ms = self._last_play_paused_ms = self._result_left_ms = 0.0

    @property
    def open_to_newcomers(self) -> bool:
        """Nobody may join at the turn's end, or while the cabinet is asking whether the party is still there."""
        return not (self._nearly_over or self.idling.asking or self._services.closed)

    @property
    def join_refusal(self) -> str | None:
        if self._services.closed:
            return CLOSED
        return TOO_LATE if self._nearly_over else None if self._services.admission.open else NO_COIN

    def intercept(self, intent: Intent) -> bool:
        """Return True if no screen should get the intent. Once the turn is ending, only its last play takes input."""
        if self._ending:
            return not self._money_on_table
        return not isinstance(self._stack.top, SignOff) and self.idling.intercept(intent)

    def change_visits(self, cleared: Sequence[int], seated: Sequence[int]) -> None:
        """A coin is used in the same transaction that starts a visit, so a refusal costs nothing."""
        for seat in cleared:
            self._answers.watch(ended := self._house.end_visit(seat))
            self.departures.note_ended(seat, ended)
        for seat in seated:
            started = self._house.start_visit(seat, by_coin=self._services.takes_coins)
            self._answers.watch(started, partial(self._unseat_if_refused, self._party.seat(seat)), seat=seat)

    def ask_to_finish(self, seat: int) -> None:
        named, wallet = self._party.seat_to_name(seat), self._house.wallet(seat)
        if self._money_on_table:
            state = marked("This play is finished first.")
        else:
            state = marked("Your wallet holds {amount}.", amount=lambda: amount_text(wallet))
        title = marked("Finish, {seat}?", seat=lambda: seat_name(seat)) if named else marked("Finish your visit?")
        text = marked("{state} The others play on.", state=lambda: tr(state)) if named else state
        choices = Choice(marked("Finish"), partial(self.finish, seat)), Choice(marked("Play on"), self._navigator.close)
        self._prompt = Dialog(self._navigator, self._stack.top.theme, title, text, choices, owner=seat)
        self._navigator.open(self._prompt)

    def finish(self, seat: int) -> None:
        """End the seat's visit now, or once the money on the table has been played for."""
        self._finishing.add(seat)
        self._finish_waiting_seats()
        if not self._stack.switching:
            self._close_overlays()
        if seat in self._finishing and self._money_on_table and not self._ending:
            self._navigator.show_banner(tr("{seat} finishes after this play.", seat=seat_name(seat)), seat)

    def end_early(self) -> None:
        """End everyone's visit now, or once the money on the table has been played for."""
        self._end_after_play(Ending.FINISHED)

    def leave(self, seat: int) -> None:
        """Take one of several players from the table now. Their bets still get the shared result."""
        self._finishing.discard(seat)
        self.departures.expect(seat)
        self._seating.leave(seat)
        if not self._stack.root.between_plays:
            self._navigator.show_banner(
                tr("{seat} has finished. Stay for your score when this game ends.", seat=seat_name(seat)), seat
            )

    def walk_away(self, seat: int | None) -> None:
        """Remove a player who has walked away, or the whole party if `seat` is None."""
        if seat is None or len(self._party.present) == 1:
            self._end(Ending.WALKED_AWAY)
        else:
            self._finishing.discard(seat)
            self._seating.leave(seat)

    def advance_clock(self, real_ms: float) -> None:
        """The party shares one clock. It never pauses, even for the operator, and new players add no time to it."""
        self._age_ms += real_ms
        if self._nearly_over and self._party.arriving:
            for seat in list(self._party.arriving):
                self._seating.leave(seat.number)
            self._navigator.show_banner(TOO_LATE)

    def update(self, real_ms: float) -> None:
        if not self._stack.takes_input:
            return
        if self._ending:
            self._await_last_play(self._ending, real_ms)
        elif self._turn_left_ms <= 0:
            self._end_after_play(Ending.TIME_UP)
        else:
            self._warn_of_time()
            self._warn_of_closing()
            self.departures.update()
            self._finish_waiting_seats()
            if self._stack.takes_input and not self._ending and not isinstance(self._stack.top, SignOff):
                self.idling.update(real_ms)

    def decorate(self, widgets: Sequence[Widget], surroundings: Surroundings) -> Sequence[Widget]:
        self.departures.keys = surroundings.keys
        decorated = corner.filled(widgets, self._corner)
        quiet = self._ending or isinstance(self._stack.top, SignOff)
        return decorated if quiet else self.idling.decorate(decorated, surroundings.layout)

    @property
    def _nearly_over(self) -> bool:
        return self._ending is not None or self._turn_left_ms <= HURRY_MS

    @property
    def _turn_left_ms(self) -> float:
        return (self._services.preferences.settings.kiosk.turn_minutes * 60_000 or math.inf) - self._age_ms

    def _unseat_if_refused(self, player: Seat | None, refusal: Refusal | None) -> None:
        if refusal and player and self._party.seat(player.number) is player:
            self.walk_away(player.number)

    def _warn_of_time(self) -> None:
        # In the middle of a play a banner would be in the way, and the clock turns urgent by itself.
        if self._turn_left_ms <= HURRY_MS and not self._warned_of_time and not self._money_on_table:
            self._warned_of_time = True
            seconds = math.ceil(self._turn_left_ms / 1000)
            self._navigator.show_banner(
                tr_plural("{count} second of your turn is left.", "{count} seconds of your turn are left.", seconds)
            )
            self._mixer.run([Play(sound.REMINDER)])

    def _warn_of_closing(self) -> None:
        if self._services.closed and not self._warned_of_closing and not self._money_on_table:
            self._warned_of_closing = True
            self._navigator.show_banner(CLOSED)

    def _finish_waiting_seats(self) -> None:
        if self._ending or not self._finishing:
            return
        if all(seat.number in self._finishing for seat in self._party.present):
            self._end_after_play(Ending.FINISHED)
        elif not self._money_on_table:
            for seat in sorted(self._finishing):
                self.leave(seat)

    def _hand_over(self, seat: int) -> None:
        """Give an abandoned seat to the newcomer who has picked up its controls."""
        if len(self._party.present) == 1:
            self._end(Ending.NEW_PLAYER)
        elif refusal := self.join_refusal:
            self._navigator.show_banner(refusal)
        else:
            self._finishing.discard(seat)
            self._party.hand_over(seat)
            self._stack.root.seat_left(seat)

    def _end_after_play(self, ending: Ending) -> None:
        """End the turn now, or once the play on the table is over."""
        if not self._money_on_table:
            self._end(ending)
            return
        self._ending, self._result_left_ms = ending, RESULT_SHOWN_MS
        self._close_overlays()

    def _close_overlays(self) -> None:
        while self._stack.overlays:
            self._navigator.close()

    def _await_last_play(self, ending: Ending, real_ms: float) -> None:
        self._last_play_ms += real_ms
        self._last_play_paused_ms += real_ms * bool(self._stack.overlays)
        self._result_left_ms -= real_ms * (not self._money_on_table)
        overdue = self._last_play_ms >= LAST_PLAY_MS or self._last_play_paused_ms >= LAST_PLAY_PAUSED_MS
        if overdue or self._result_left_ms <= 0:
            self._end(ending)

    def _corner(self, rect: Rect) -> list[Widget]:
        top, left_ms = self._stack.top, self._turn_left_ms
        clock = "" if math.isinf(left_ms) else corner.clock_text(math.ceil(max(0.0, left_ms) / 1000))
        clock, urgent = (tr("Last play"), True) if self._ending else (clock, left_ms <= HURRY_MS)
        if top is self._prompt or self.idling.asking:
            return [corner.turn_clock(rect, top.theme, clock, urgent=urgent)] if clock else []
        parts: list[Widget] = [corner.finish_button(rect, top.theme, clock, urgent=urgent)]
        # The count sits where the button's key cap does when it has the focus.
        if (coins := self._house.coins) and all(focus.id != corner.FINISH for focus in top.foci):
            parts.append(corner.coin_count(rect, top.theme, coins_text(coins)))
        return parts
