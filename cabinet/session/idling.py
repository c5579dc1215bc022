"""The idle clocks: one for the whole party, and one for each seat that has company."""

from collections.abc import Callable, Sequence
from functools import partial

from cabinet.contract.intents import Intent, Verb
from cabinet.contract.money import amount_text
from cabinet.contract.seat import SEAT_NAMES
from cabinet.contract.view import View
from cabinet.gfx.layout import Layout, Rect
from cabinet.screens.dialog import Choice, Dialog
from cabinet.screens.game import GameScreen
from cabinet.screens.kiosk import sound
from cabinet.screens.kiosk.reminder import WARNING_MS, Reminder
from cabinet.screens.kiosk.signs import seat_notices
from cabinet.screens.kiosk.signs.seat_notices import CONTINUE, HOW_TO_STAY, NEW_PLAYER, WHO
from cabinet.screens.kiosk.signs.stations import with_cards
from cabinet.screens.screen import Navigator, Screen
from cabinet.screens.stack import Stack
from cabinet.session.seat_idle_state import QUESTION_READ_MS, Question, SeatIdleState
from cabinet.session.services import Services
from cabinet.ui.widgets import Widget
from sfx.commands import Play

AWAY_MS = 20_000
"""After this long between bets, whoever presses next may be someone else."""
LOOKING_ON_MS = 90_000
"""The same, for a seat that the game has not been waiting for."""
QUESTION_SHOWN_MS = 10_000


def view_on(stack: Stack) -> View | None:
    return stack.root.view if isinstance(stack.root, GameScreen) else None


class Idling:
    """It calls `gone` with a seat whose player has walked away, or with None when they all have."""

    def __init__(
        self,
        navigator: Navigator,
        stack: Stack,
        services: Services,
        gone: Callable[[int | None], None],
        replaced: Callable[[int], None],
    ) -> None:
        self._navigator = navigator
        self._stack = stack
        self._services = services
        self._party = services.party
        self._gone = gone
        self._replaced = replaced
        self._idle_ms = 0.0
        self._deaf_ms = 0.0
        self._question: Screen | None = None
        self._presences: dict[int, SeatIdleState] = {}

    @property
    def asking(self) -> bool:
        """Whether a question or a warning of its own fills the screen."""
        return self._stack.top is self._question or isinstance(self._stack.top, Reminder)

    def intercept(self, intent: Intent) -> bool:
        """Note that somebody is there. Return True if that is all that the intent may do."""
        in_company = len(self._party.present) > 1
        if in_company and intent.verb is Verb.JOIN:
            self._stir_party()
            return False
        if (presence := self._presence_of(intent.seat)) is None:
            return False
        warned = self._stir_party() or (in_company and self._is_warned(presence))
        presence.note_activity()
        if warned or presence.question:
            presence.seat.disarm()
        if intent.verb is not Verb.AIM and presence.in_doubt and self._stack.takes_input:
            if in_company:
                self._ask_aside(presence, intent)
            elif self._stack.top is not self._question:
                self._ask_alone(presence)
            presence.in_doubt &= in_company
            return True
        return warned or self._deaf_ms > 0

    def note_activity(self) -> None:
        """In company nobody knows whose a key is that means nothing."""
        if len(self._party.present) == 1:
            self.intercept(Intent(Verb.AIM, self._party.present[0].number))

    def update(self, real_ms: float) -> None:
        self._deaf_ms -= real_ms
        ms = real_ms * self._services.idle_rate
        self._idle_ms += ms * (not self._runs_by_itself)
        for number in [seat.number for seat in self._party.present]:
            if presence := self._presence_of(number):
                self._mind_seat(presence, ms, real_ms)
        if self._left_ms(self._idle_ms) <= 0:
            self._gone(None)
        elif self._left_ms(self._idle_ms) <= WARNING_MS and not isinstance(self._stack.top, Reminder):
            theme = self._stack.top.theme
            self._navigator.open(Reminder(self._navigator, theme, lambda: self._left_ms(self._idle_ms)))
            self._services.mixer.run([Play(sound.REMINDER)])

    def decorate(self, widgets: Sequence[Widget], layout: Layout) -> Sequence[Widget]:
        """With the warnings and questions that concern one seat, in a game that goes on."""
        if len(self._party.present) == 1 or self.asking:
            return widgets
        presences = filter(None, (self._presence_of(seat.number) for seat in self._party.present))
        addressed = [presence for presence in presences if presence.question or self._is_warned(presence)]
        cards = {presence.seat.number: partial(self._card, presence) for presence in addressed}
        return with_cards(widgets, cards, layout) if cards else widgets

    @property
    def _runs_by_itself(self) -> bool:
        view = view_on(self._stack)
        return view is not None and not view.waits_for_player and not self._stack.overlays

    def _card(self, presence: SeatIdleState, rect: Rect) -> Widget:
        seat, question, theme = presence.seat.number, presence.question, self._stack.top.theme
        if question is None or self._is_warned(presence):
            return seat_notices.warning(rect, seat, theme, self._wallet(seat), self._left_ms(presence.awaited_ms))
        question.places, by_coin = seat_notices.answer_places(rect), self._services.takes_coins
        return seat_notices.question(
            rect, seat, theme, self._wallet(seat), question.chosen, armed=question.armed, by_coin=by_coin
        )

    def _presence_of(self, number: int) -> SeatIdleState | None:
        """A new player in an old seat starts afresh."""
        if (seat := self._party.seat(number)) is None:
            return None
        if number not in self._presences or self._presences[number].seat is not seat:
            self._presences[number] = SeatIdleState(seat)
        return self._presences[number]

    def _left_ms(self, idle_ms: float) -> float:
        return self._services.preferences.settings.kiosk.idle_seconds * 1000 + WARNING_MS - idle_ms

    def _is_awaited(self, number: int) -> bool:
        view = view_on(self._stack)
        return len(self._party.present) > 1 and not self._stack.overlays and view is not None and view.awaits(number)

    def _is_warned(self, presence: SeatIdleState) -> bool:
        return self._left_ms(presence.awaited_ms) <= WARNING_MS and self._is_awaited(presence.seat.number)

    def _stir_party(self) -> bool:
        """Whether that closed the warning."""
        self._idle_ms = 0.0
        if reminded := isinstance(self._stack.top, Reminder):
            self._navigator.close()
        return reminded

    def _mind_seat(self, presence: SeatIdleState, ms: float, real_ms: float) -> None:
        number, view, was_warned = presence.seat.number, view_on(self._stack), self._is_warned(presence)
        presence.awaited_ms += ms * self._is_awaited(number)
        presence.untouched_ms += ms
        away = max(self._idle_ms, presence.awaited_ms) >= AWAY_MS or presence.untouched_ms >= LOOKING_ON_MS
        presence.in_doubt |= away and not (view and view.money_on_table)
        if presence.question:
            presence.question.age_ms += real_ms
            if presence.untouched_ms >= QUESTION_SHOWN_MS or not presence.in_doubt or self._runs_by_itself:
                presence.question = None
        if not self._is_warned(presence) or self._left_ms(self._idle_ms) <= WARNING_MS:
            return
        if self._left_ms(presence.awaited_ms) <= 0:
            self._gone(number)
        elif not was_warned:
            self._navigator.announce(f"Still there, {SEAT_NAMES[number]}? {HOW_TO_STAY}")
            self._services.mixer.run([Play(sound.REMINDER)])

    def _wallet(self, seat: int) -> int:
        """As it is shown. The house's figure would give away a result that is still to come."""
        view = view_on(self._stack)
        shown = (each.wallet for each in (view.seats if view else ()) if each.number == seat)
        return next(shown, self._services.house.wallet(seat))

    def _terms(self, seat: int) -> dict[str, str]:
        price = self._services.admission.price_suffix
        return {CONTINUE: f"This wallet holds {amount_text(self._wallet(seat))}.", NEW_PLAYER: f"A new wallet{price}"}

    def _ask_alone(self, presence: SeatIdleState) -> None:
        self._deaf_ms = QUESTION_READ_MS
        terms, replace = self._terms(presence.seat.number), partial(self._replaced, presence.seat.number)
        choices = (
            Choice(CONTINUE, self._navigator.close, terms[CONTINUE]),
            Choice(NEW_PLAYER, replace, terms[NEW_PLAYER]),
        )
        self._question = Dialog(self._navigator, self._stack.top.theme, WHO, "", choices)
        self._navigator.open(self._question)

    def _ask_aside(self, presence: SeatIdleState, intent: Intent) -> None:
        seat, question = presence.seat.number, presence.question
        if self._runs_by_itself:  # The others are watching a toss, or racing.
            return
        if question is None:
            presence.question = Question()
            self._navigator.announce(f"{SEAT_NAMES[seat]}: {WHO} {CONTINUE}. {self._terms(seat)[CONTINUE]}")
            return
        before, answer = question.chosen, question.answer(intent)
        if answer == CONTINUE:
            presence.in_doubt, presence.question = False, None
        elif answer == NEW_PLAYER:
            self._replaced(seat)
        elif question.chosen != before:
            self._navigator.announce(f"{question.chosen}. {self._terms(seat)[question.chosen]}")
