"""One visitor's stay: its idle clock, its turn clock, and the ways in which it ends."""

import math
from collections.abc import Callable, Sequence
from enum import Enum, auto

from cabinet.contract.intents import FIRST_SEAT, Intent, Verb
from cabinet.contract.money import amount_text
from cabinet.contract.view import View
from cabinet.kiosk import sound
from cabinet.kiosk.reminder import WARNING_MS, Reminder
from cabinet.kiosk.signs import corner
from cabinet.kiosk.signs.invitation import coins_text
from cabinet.screens.dialog import Choice, Dialog
from cabinet.screens.game import GameScreen
from cabinet.screens.screen import Navigator, Screen, Services
from cabinet.screens.stack import Stack
from cabinet.ui.layout import Rect
from cabinet.ui.widgets import Widget
from sfx.commands import Play

AWAY_MS = 20_000
"""After this long between bets, whoever presses next may be someone else."""
QUESTION_READ_MS = 600
"""So that the second of two quick presses does not answer it unseen."""
HURRY_MS = 30_000
RESULT_SHOWN_MS = 3000
LAST_PLAY_MS, LAST_PLAY_PAUSED_MS = 300_000, 20_000
"""A last play that runs or is paused for longer is walked away from, so that nobody can hold up the queue."""


class Ending(Enum):
    FINISHED = auto()
    TIME_UP = auto()
    WALKED_AWAY = auto()
    NEW_PLAYER = auto()


def idling_rate(services: Services) -> float:
    """A slowed clock gives more time, and listening to the voice is not idling at all."""
    return 0.0 if services.mixer.speaking else services.preferences.settings.access.clock_percent / 100


class Visit:
    """It is handed real time."""

    def __init__(self, navigator: Navigator, stack: Stack, services: Services, end: Callable[[Ending], None]) -> None:
        self._navigator = navigator
        self._stack = stack
        self._services = services
        self._end = end
        self._age_ms = 0.0
        self._idle_ms = 0.0
        self._deaf_ms = 0.0
        self._may_have_left = False
        self._hurried = False
        self._prompt: Screen | None = None
        self._ending: Ending | None = None
        self._closing_ms = self._closing_paused_ms = self._result_left_ms = 0.0

    def admits(self, intent: Intent) -> bool:
        """False if the intent only shows that somebody is there."""
        if self._ending and not self._money_on_table:
            return False
        reminded = isinstance(self._stack.top, Reminder)
        self._idle_ms = 0.0
        if reminded:
            self._navigator.close()
        if intent.verb is not Verb.AIM and self._may_have_left and self._stack.listening:
            self._may_have_left = False
            if self._stack.top is not self._prompt:
                self._ask_who()
        return not reminded and self._deaf_ms <= 0

    def ask_to_finish(self) -> None:
        if self._money_on_table:
            text = "This play is finished first."
        else:
            text = f"Your wallet holds {amount_text(self._services.house.wallet(FIRST_SEAT))}."
        self._ask("Finish your visit?", text, Choice("Finish", self.finish), Choice("Play on", self._navigator.close))

    def finish(self) -> None:
        self._close(Ending.FINISHED)

    def age(self, real_ms: float) -> None:
        """The turn's clock never pauses, not even for the operator."""
        self._age_ms += real_ms

    def update(self, real_ms: float) -> None:
        self._deaf_ms -= real_ms
        if not self._stack.listening:
            return
        if self._ending:
            self._wind_up(self._ending, real_ms)
        elif self._turn_left_ms <= 0:
            self._close(Ending.TIME_UP)
        else:
            self._mind_turn()
            self._mind_idling(real_ms)

    def dress(self, widgets: Sequence[Widget]) -> Sequence[Widget]:
        return corner.filled(widgets, self._corner)

    @property
    def _view(self) -> View | None:
        place = self._stack.place
        return place.view if isinstance(place, GameScreen) else None

    @property
    def _money_on_table(self) -> bool:
        return self._view is not None and self._view.money_on_table

    @property
    def _turn_left_ms(self) -> float:
        return (self._services.preferences.settings.kiosk.turn_minutes * 60_000 or math.inf) - self._age_ms

    def _idle_left_ms(self) -> float:
        return self._services.preferences.settings.kiosk.idle_seconds * 1000 + WARNING_MS - self._idle_ms

    def _mind_turn(self) -> None:
        # In the middle of a play a banner would be in the way, and the clock turns urgent by itself.
        if self._turn_left_ms <= HURRY_MS and not self._hurried and not self._money_on_table:
            self._hurried = True
            self._navigator.tell(f"{math.ceil(self._turn_left_ms / 1000)} seconds of your turn are left.")
            self._services.mixer.run([Play(sound.REMINDER)])

    def _mind_idling(self, real_ms: float) -> None:
        if self._stack.overlays or self._view is None or self._view.waits_for_player:
            self._idle_ms += real_ms * idling_rate(self._services)
        self._may_have_left |= self._idle_ms >= AWAY_MS and not self._money_on_table
        if self._idle_left_ms() <= 0:
            self._end(Ending.WALKED_AWAY)
        elif self._idle_left_ms() <= WARNING_MS and not isinstance(self._stack.top, Reminder):
            self._navigator.open(Reminder(self._navigator, self._stack.top.theme, self._idle_left_ms))
            self._services.mixer.run([Play(sound.REMINDER)])

    def _ask_who(self) -> None:
        self._deaf_ms = QUESTION_READ_MS
        holding = f"This wallet holds {amount_text(self._services.house.wallet(FIRST_SEAT))}."
        terms = "" if self._services.preferences.settings.kiosk.free_play else " for one coin"
        newcomer = Choice("New player", lambda: self._end(Ending.NEW_PLAYER), f"A new wallet{terms}")
        self._ask("Continue, or new player?", "", Choice("Continue", self._navigator.close, holding), newcomer)

    def _ask(self, title: str, text: str, *choices: Choice) -> None:
        self._prompt = Dialog(self._navigator, self._stack.top.theme, title, text, choices)
        self._navigator.open(self._prompt)

    def _close(self, ending: Ending) -> None:
        """The visit ends now, or once the play on the table has."""
        if not self._money_on_table:
            self._end(ending)
            return
        self._ending, self._result_left_ms, self._may_have_left = ending, RESULT_SHOWN_MS, False
        while self._stack.overlays:
            self._navigator.close()

    def _wind_up(self, ending: Ending, real_ms: float) -> None:
        self._closing_ms += real_ms
        self._closing_paused_ms += real_ms * bool(self._stack.overlays)
        self._result_left_ms -= real_ms * (not self._money_on_table)
        overdue = self._closing_ms >= LAST_PLAY_MS or self._closing_paused_ms >= LAST_PLAY_PAUSED_MS
        if overdue or self._result_left_ms <= 0:
            self._end(ending)

    def _corner(self, rect: Rect) -> list[Widget]:
        top, left_ms = self._stack.top, self._turn_left_ms
        clock = "" if math.isinf(left_ms) else corner.clock_text(math.ceil(max(0.0, left_ms) / 1000))
        clock, urgent = ("Last play", True) if self._ending else (clock, left_ms <= HURRY_MS)
        if top is self._prompt or isinstance(top, Reminder):
            return [corner.turn_clock(rect, top.theme, clock, urgent=urgent)] if clock else []
        parts: list[Widget] = [corner.finish_button(rect, top.theme, clock, urgent=urgent)]
        # The count sits where the button's key cap does when it has the focus.
        if (coins := self._services.house.coins) and top.focus.id != corner.FINISH:
            parts.append(corner.coin_count(rect, top.theme, coins_text(coins)))
        return parts
