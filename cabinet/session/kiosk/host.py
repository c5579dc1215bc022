"""The kiosk's host: it wakes the cabinet for visitors, sees them out, and keeps them from the owner's powers."""

from collections.abc import Sequence
from dataclasses import replace

from cabinet.app.world_loader import WorldLoader
from cabinet.contract.house import Refusal
from cabinet.contract.intents import FIRST_SEAT, Intent, Point, Verb
from cabinet.gfx.layout import Layout
from cabinet.input.pointer import CORNER_SHARE
from cabinet.screens.screen import Navigator, RootScreen, Services
from cabinet.screens.stack import Stack
from cabinet.session.host import Host
from cabinet.session.kiosk import sound
from cabinet.session.kiosk.attract import Attract
from cabinet.session.kiosk.departures import results_of
from cabinet.session.kiosk.farewell import Farewell
from cabinet.session.kiosk.sign_off import THANKS, SignOff
from cabinet.session.kiosk.signs.corner import FINISH
from cabinet.session.kiosk.signs.invitation import coins_text
from cabinet.session.kiosk.till import admission
from cabinet.session.kiosk.visit import Ending, Visit
from cabinet.ui.widgets import Surroundings, Widget
from sfx.commands import Play

HEADINGS = {Ending.FINISHED: THANKS, Ending.TIME_UP: "TIME IS UP"}
CHOICES_KEPT_MS = 90_000
"""How long a voice switched on in attract mode waits for its visit."""


class KioskHost(Host):
    """At any moment it is attracting, holding a visit, or saying farewell."""

    def __init__(
        self, navigator: Navigator, stack: Stack, services: Services, loader: WorldLoader | None, game: str | None
    ) -> None:
        super().__init__(navigator, stack, services, loader, game)
        self.visit: Visit | None = None
        self.attracting = True
        self.attract = Attract(navigator, stack, services, loader)
        self._silenced = False
        self._earliest_play = 0
        self._choices_age_ms = 0.0
        services.mixer.prepare(sound.CLIPS)

    @property
    def volume(self) -> int:
        silent = self.attracting and not self.operator_is_in and not self._services.preferences.settings.sound.attract
        return 0 if silent else super().volume

    def begin(self) -> None:
        self._silenced = self._services.mixer.muted
        self._services.notices.extend(self._services.house.notices)
        self._services.house.end_visits()
        self._stack.cut_to(self.attract.title())

    def take_over(self) -> None:
        self._rest()
        self._services.house.end_visits()

    def recover(self) -> None:
        if self.visit:
            super().recover()
        else:
            self._forget_visitor()
            self._party.start()
            self.attracting = True
            self._stack.cut_to(self.attract.title())

    def admits(self, intent: Intent, layout: Layout) -> bool:
        if intent.verb is Verb.COIN and self._services.takes_coins:
            self._take_coin()
        elif intent.verb is not Verb.OPERATOR and not self.operator_is_in:
            if self.attracting:
                self._wake(starts=intent.verb is not Verb.AIM and not _in_corner(intent.at, layout))
                return False
            if self.visit and not self.visit.admits(intent):
                return False
        return super().admits(intent, layout)

    def lets_use_screen(self, intent: Intent) -> bool:
        top = self._stack.top
        return top.heeds(intent) if isinstance(top, SignOff | Farewell) else super().lets_use_screen(intent)

    def answers(self, intent: Intent) -> bool:
        if self.visit and intent.verb is Verb.PRESS and intent.control == FINISH:
            self.visit.ask_to_finish(intent.seat)
            return True
        return False

    def note_activity(self) -> None:
        if self.attracting and not self.operator_is_in:
            self._wake(starts=True)
        elif self.visit and not self.operator_is_in:
            self.visit.idling.note_activity()

    def update(self, real_ms: float) -> None:
        if self.visit:
            self.visit.age(real_ms)
        super().update(real_ms)
        place = self._stack.root
        if self.operator_is_in:
            return
        if self.visit:
            self.visit.update(real_ms)
        elif self.attracting:
            self.attract.update()
            self._let_choices_lapse(real_ms)
        elif isinstance(place, Farewell) and place.over:
            self._rest()

    def decorate(self, widgets: Sequence[Widget], surroundings: Surroundings) -> Sequence[Widget]:
        return self.visit.decorate(widgets, surroundings) if self.visit and not self.operator_is_in else widgets

    def may_join(self, source: str) -> bool:
        """A key stays live without a coin, so that whoever holds it is told why they cannot join."""
        return self.visit is not None and self.visit.open_to_newcomers and super().may_join(source)

    def join_refusal(self) -> str | None:
        return self.visit.join_refusal if self.visit else None

    def join(self, source: str = "") -> None:
        if bar := self.join_refusal():
            self._navigator.show_banner(bar)
        elif self.visit and self.visit.open_to_newcomers:
            super().join(source)

    def leave_seat(self, seat: int) -> None:
        if not self.visit or not self._party.seat(seat) or len(self._party.present) == 1:
            super().leave_seat(seat)
        elif self._party.stranded(seat):
            self.visit.walk_away(seat)
        else:
            self.visit.leave(seat)

    def new_wallet(self, seat: int, shown: int | None) -> None:
        """A visit is one wallet's life."""
        if self.visit:
            self.visit.finish(seat)

    @property
    def _players_services(self) -> Services:
        return replace(self._services, saved=None, folders=None, earliest_play=self._earliest_play)

    def _welcome(self, seat: int) -> None:
        super()._welcome(seat)
        if self.visit:
            self.visit.welcome(seat)

    def _see_out(self, seat: int) -> None:
        if self.visit:
            self.visit.departures.see_out(seat)

    def _calls_operator(self, intent: Intent) -> bool:
        """Anyone can touch a corner, so that way is open only behind a PIN."""
        return intent.held and (intent.at is None or bool(self._services.preferences.standing.kiosk.pin))

    def _see_operator_out(self) -> None:
        if self.attracting:
            self._rest()
        else:
            super()._see_operator_out()

    def _switch_sound(self) -> None:
        if not self._silenced:
            super()._switch_sound()

    def _switch_fullscreen(self) -> None:
        """A kiosk always fills the screen."""

    def _take_coin(self) -> None:
        self._services.house.add_coin()
        if self.attracting and not self.operator_is_in:
            self._start_visit()
        else:
            self._navigator.show_banner(f"Coin in: {coins_text(self._services.house.coins)} for later visits")
        self._services.mixer.run([Play(sound.COIN)])

    def _wake(self, *, starts: bool) -> None:
        """A moved pointer, or a touch that may be the operator's, only brings the title back."""
        if starts and admission(self._services).open:
            self._start_visit()
        else:
            self.attract.show_title()
            if starts:
                self._navigator.announce("Insert a coin to play.")

    def _start_visit(self) -> None:
        self.attracting = False
        self.visit = Visit(self._navigator, self._stack, self._services, super().leave_seat, self._end_visit)
        self._last_game = None
        self._party.start()
        self._earliest_play = self._services.house.next_promise.nonce
        self.go(self._first_game if self._first_game in [game.id for game in self._services.offered] else None)
        order = self._services.house.start_visit(FIRST_SEAT, by_coin=self._services.takes_coins)

        def arrive() -> RootScreen:
            if refusal := order.result():
                self._navigator.show_banner(refusal.reason)
                self._party.start()
                self.visit, self.attracting = None, True
                return self.attract.title()
            return self._place(self._game)

        self._stack.travel(arrive)
        self._stack.await_answer(order)

    def _end_visit(self, ending: Ending) -> None:
        """Someone who has gone is not asked for initials."""
        departures = self.visit.departures.everyone() if self.visit else []
        self._rest(forget=ending not in HEADINGS)
        order = self._services.house.end_visits()
        self._stack.await_answer(order)

        def arrive() -> RootScreen:
            if isinstance(ended := order.result(), Refusal):
                self._navigator.show_banner(ended.reason)
                self._rest()
                return self.attract.title()
            results = results_of(departures, ended, self._services)
            return Farewell(self._navigator, self._services, self._loader, HEADINGS[ending], results)

        if ending in HEADINGS:
            self.attracting = False
            self._stack.travel(arrive)
        elif ending is Ending.NEW_PLAYER and admission(self._services).open:
            self._start_visit()

    def _rest(self, *, forget: bool = True) -> None:
        if forget:
            self._forget_visitor()
        self.visit, self.attracting = None, True
        self._party.start()
        self._services.mixer.stop_all()
        self._stack.travel(self.attract.title)

    def _forget_visitor(self) -> None:
        self._services.preferences.forget_visitor()
        self._services.mixer.muted = self._silenced

    def _let_choices_lapse(self, real_ms: float) -> None:
        preferences = self._services.preferences
        self._choices_age_ms = self._choices_age_ms + real_ms if preferences.settings != preferences.standing else 0.0
        if self._choices_age_ms >= CHOICES_KEPT_MS:
            self._forget_visitor()


def _in_corner(at: Point | None, layout: Layout) -> bool:
    if at is None:
        return False
    across, down = min(at[0], layout.width - at[0]), min(at[1], layout.height - at[1])
    return max(across, down) <= CORNER_SHARE * min(layout.width, layout.height)
