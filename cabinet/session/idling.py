"""The idle timers: one for the whole party, and one for each seat in a shared game."""

from collections.abc import Callable, Sequence
from functools import partial

from cabinet.contract.intents import Intent, Verb
from cabinet.contract.money import amount_text
from cabinet.contract.seat import addressed, seat_name
from cabinet.gfx.layout import Layout, Rect
from cabinet.language import marked, tr
from cabinet.screens.dialog import Choice, Dialog
from cabinet.screens.kiosk import sound
from cabinet.screens.kiosk.reminder import WARNING_MS, Reminder
from cabinet.screens.kiosk.signs import seat_notices
from cabinet.screens.kiosk.signs.seat_notices import CONTINUE, NEW_PLAYER, WHO
from cabinet.screens.kiosk.signs.stations import with_cards
from cabinet.screens.screen import CODE_HOLD_MS, Screen
from cabinet.session.component import SessionComponent, SessionContext
from cabinet.session.seat_idle_state import QUESTION_READ_MS, SeatIdleState, SeatPrompt
from cabinet.ui.widgets import Widget
from sfx.commands import Play

AWAY_MS = 20_000
"""After this long between bets, whoever presses next may be someone else."""
SPECTATOR_AWAY_MS = 90_000
"""A seat that the game is not waiting for may be untouched for this long before it counts as away."""
QUESTION_SHOWN_MS = 10_000


class Idling(SessionComponent):
    """Calls `on_walked_away` with an idle seat, or with None if the whole party is idle."""

    def __init__(
        self,
        context: SessionContext,
        on_walked_away: Callable[[int | None], None],
        on_new_player: Callable[[int], None],
    ) -> None:
        super().__init__(context)
        self._on_walked_away = on_walked_away
        self._on_new_player = on_new_player
        self._idle_ms = self._code_ms = 0.0
        self._input_delay_ms = 0.0
        self._question: Screen | None = None
        self._states: dict[int, SeatIdleState] = {}

    @property
    def asking(self) -> bool:
        """Whether an idle question or warning is the top screen."""
        return self._stack.top is self._question or isinstance(self._stack.top, Reminder)

    def intercept(self, intent: Intent) -> bool:
        """Note that somebody is there. Return True if that is all that the intent may do."""
        shared = len(self._party.present) > 1
        if shared and intent.verb is Verb.JOIN:
            self._reset_party_timer()
            return False
        if (state := self._state_of(intent.seat)) is None:
            return False
        warned = self._reset_party_timer() or (shared and self._is_warned(state))
        state.note_activity()
        if warned or state.question:
            state.seat.disarm()
        may_ask = self._stack.takes_input and not self._stack.top.shows_code
        if intent.verb is not Verb.AIM and state.may_be_newcomer and may_ask:
            if shared:
                self._ask_at_station(state, intent)
            elif self._stack.top is not self._question:
                self._ask_in_dialog(state)
            state.may_be_newcomer &= shared
            return True
        return warned or self._input_delay_ms > 0

    def note_activity(self) -> None:
        """A key with no job counts only for a lone player, because in a shared game it has no known owner."""
        if len(self._party.present) == 1:
            self.intercept(Intent(Verb.AIM, self._party.present[0].number))

    def update(self, real_ms: float) -> None:
        self._input_delay_ms -= real_ms
        ms = real_ms * self._services.idle_rate
        if self._stack.top.shows_code and self._code_ms < CODE_HOLD_MS:
            self._code_ms += ms
            return
        self._idle_ms += ms * (not self._runs_by_itself)
        for number in [seat.number for seat in self._party.present]:
            if state := self._state_of(number):
                self._update_seat(state, ms, real_ms)
        if self._left_ms(self._idle_ms) <= 0:
            self._on_walked_away(None)
        elif self._left_ms(self._idle_ms) <= WARNING_MS and not isinstance(self._stack.top, Reminder):
            theme = self._stack.top.theme
            self._navigator.open(Reminder(self._navigator, theme, lambda: self._left_ms(self._idle_ms)))
            self._mixer.run([Play(sound.REMINDER)])

    def decorate(self, widgets: Sequence[Widget], layout: Layout) -> Sequence[Widget]:
        """Add the warnings and questions for single seats, which do not stop a shared game."""
        if len(self._party.present) == 1 or self.asking or self._stack.top.shows_code:
            return widgets
        states = filter(None, (self._state_of(seat.number) for seat in self._party.present))
        asked = [state for state in states if state.question or self._is_warned(state)]
        cards = {state.seat.number: partial(self._card, state) for state in asked}
        return with_cards(widgets, cards, layout) if cards else widgets

    @property
    def _runs_by_itself(self) -> bool:
        return self._view is not None and not self._view.waits_for_player and not self._stack.overlays

    def _card(self, state: SeatIdleState, rect: Rect) -> Widget:
        seat, question, theme = state.seat.number, state.question, self._stack.top.theme
        if question is None or self._is_warned(state):
            return seat_notices.warning(rect, seat, theme, self._wallet(seat), self._left_ms(state.awaited_ms))
        question.answer_rects, by_coin = seat_notices.answer_rects(rect), self._services.takes_coins
        return seat_notices.question(
            rect, seat, theme, self._wallet(seat), question.chosen, armed=question.armed, by_coin=by_coin
        )

    def _state_of(self, number: int) -> SeatIdleState | None:
        """A new player in an old seat starts afresh."""
        if (seat := self._party.seat(number)) is None:
            return None
        if number not in self._states or self._states[number].seat is not seat:
            self._states[number] = SeatIdleState(seat)
        return self._states[number]

    def _left_ms(self, idle_ms: float) -> float:
        return self._services.preferences.settings.kiosk.idle_seconds * 1000 + WARNING_MS - idle_ms

    def _is_awaited(self, number: int) -> bool:
        view = self._view
        return len(self._party.present) > 1 and not self._stack.overlays and view is not None and view.awaits(number)

    def _is_warned(self, state: SeatIdleState) -> bool:
        return self._left_ms(state.awaited_ms) <= WARNING_MS and self._is_awaited(state.seat.number)

    def _reset_party_timer(self) -> bool:
        """Return True if this closed the idle warning."""
        self._idle_ms = self._code_ms = 0.0
        if reminded := isinstance(self._stack.top, Reminder):
            self._navigator.close()
        return reminded

    def _update_seat(self, state: SeatIdleState, ms: float, real_ms: float) -> None:
        number, was_warned = state.seat.number, self._is_warned(state)
        state.awaited_ms += ms * self._is_awaited(number)
        state.untouched_ms += ms
        away = max(self._idle_ms, state.awaited_ms) >= AWAY_MS or state.untouched_ms >= SPECTATOR_AWAY_MS
        state.may_be_newcomer |= away and not self._money_on_table
        if state.question:
            state.question.age_ms += real_ms
            if state.untouched_ms >= QUESTION_SHOWN_MS or not state.may_be_newcomer or self._runs_by_itself:
                state.question = None
        if not self._is_warned(state) or self._left_ms(self._idle_ms) <= WARNING_MS:
            return
        if self._left_ms(state.awaited_ms) <= 0:
            self._on_walked_away(number)
        elif not was_warned:
            self._navigator.announce(tr("Still there, {seat}? Press anything to stay.", seat=seat_name(number)))
            self._mixer.run([Play(sound.REMINDER)])

    def _wallet(self, seat: int) -> int:
        """Return the wallet as it is shown, since the house's figure could give away a result."""
        shown = (each.wallet for each in (self._view.seats if self._view else ()) if each.number == seat)
        return next(shown, self._house.wallet(seat))

    def _explanations(self, seat: int) -> dict[str, str]:
        new = marked("A new wallet") if self._services.admission.free else marked("A new wallet for one coin")
        return {
            CONTINUE: marked("This wallet holds {amount}.", amount=lambda: amount_text(self._wallet(seat))),
            NEW_PLAYER: new,
        }

    def _spoken_answer(self, seat: int, answer: str) -> str:
        return f"{tr(answer)}. {tr(self._explanations(seat)[answer])}"

    def _ask_in_dialog(self, state: SeatIdleState) -> None:
        self._input_delay_ms = QUESTION_READ_MS
        explanations = self._explanations(state.seat.number)
        choices = (
            Choice(CONTINUE, self._navigator.close, explanations[CONTINUE]),
            Choice(NEW_PLAYER, partial(self._on_new_player, state.seat.number), explanations[NEW_PLAYER]),
        )
        self._question = Dialog(self._navigator, self._stack.top.theme, WHO, "", choices)
        self._navigator.open(self._question)

    def _ask_at_station(self, state: SeatIdleState, intent: Intent) -> None:
        seat, question = state.seat.number, state.question
        if self._runs_by_itself:  # The others are watching a toss, or racing.
            return
        if question is None:
            state.question = SeatPrompt()
            self._navigator.announce(addressed(seat, f"{tr(WHO)} {self._spoken_answer(seat, CONTINUE)}"))
            return
        before, answer = question.chosen, question.answer(intent)
        if answer == CONTINUE:
            state.may_be_newcomer, state.question = False, None
        elif answer == NEW_PLAYER:
            self._on_new_player(seat)
        elif question.chosen != before:
            self._navigator.announce(self._spoken_answer(seat, question.chosen))
