"""Who may do what at the cabinet. This is the desktop's host, where the player is also the owner."""

import logging
from collections.abc import Sequence
from functools import partial

from cabinet.app.world_loader import WorldLoader
from cabinet.contract.intents import FIRST_SEAT, Intent, Verb
from cabinet.contract.money import FIRST_CHIP
from cabinet.contract.seat import SEAT_NAMES
from cabinet.gfx.layout import Layout
from cabinet.screens import sound
from cabinet.screens.dialog import Choice, Dialog
from cabinet.screens.game import GameScreen
from cabinet.screens.menu import Menu
from cabinet.screens.operator import OperatorScreen
from cabinet.screens.screen import Navigator, RootScreen, Screen, Services
from cabinet.screens.stack import Stack
from cabinet.ui.widgets import Surroundings, Widget
from sfx.commands import Play

FULL_SPEED = 100
SETTLE_AGAIN_MS = 5000

log = logging.getLogger(__name__)


class Host:
    """Chooses the places, and sees every intent before the screen does."""

    def __init__(
        self, navigator: Navigator, stack: Stack, services: Services, loader: WorldLoader | None, game: str | None
    ) -> None:
        """Play starts in `game`, or with None in the menu."""
        self._navigator = navigator
        self._stack = stack
        self._services = services
        self._loader = loader
        self._party = services.party
        self._first_game = self._game = self._last_game = game
        self._operator: Screen | None = None
        self._operator_called = False
        self._overdue_ms: float | None = None

    @property
    def operator_is_in(self) -> bool:
        return self._operator in self._stack.overlays

    @property
    def volume(self) -> int:
        return self._services.preferences.settings.sound.master

    def begin(self) -> None:
        self._stack.cut_to(self._place(self._game))
        navigator, theme = self._navigator, self._stack.root.theme
        for notice in reversed(self._services.house.notices):
            navigator.open(Dialog(navigator, theme, "Since last time", notice, [Choice("OK", navigator.close)]))

    def take_over(self) -> None:
        """From the other kind of host, when the operator has switched kiosk mode."""
        self._services.preferences.forget_visitor()
        self.go(self._game)
        self._stack.await_answer(self._services.house.end_visits())
        self._party.start()

    def recover(self) -> None:
        """The place has crashed, and cannot even be drawn as it fades."""
        self._game = None
        self._stack.cut_to(self._place(None))
        self._navigator.show_banner("Sorry, something went wrong. Any bet has been settled, and your wallet is safe.")

    def admits(self, intent: Intent, layout: Layout) -> bool:
        """False if the intent is the host's own business."""
        if intent.verb is Verb.OPERATOR:
            self._operator_called |= self._calls_operator(intent)
        elif intent.verb is Verb.MUTE:
            self._switch_sound()
        elif intent.verb is Verb.FULLSCREEN:
            self._switch_fullscreen()
        elif intent.verb is Verb.JOIN and not self.operator_is_in:
            self.join(intent.source)
        elif intent.verb is Verb.BACK and any(seat.number == intent.seat for seat in self._party.arriving):
            self.leave_seat(intent.seat)
        return intent.verb not in (Verb.OPERATOR, Verb.MUTE, Verb.FULLSCREEN, Verb.COIN, Verb.JOIN)

    def lets_use_screen(self, intent: Intent) -> bool:
        if self.operator_is_in:
            return True
        seated = self._party.seat(intent.seat) is not None
        return seated and (self._stack.top.owner in (None, intent.seat) or intent.verb is Verb.BACK)

    def answers(self, intent: Intent) -> bool:
        """Whether the intent pressed a button that `decorate` added."""
        return False

    def note_activity(self) -> None:
        """A key or button that means nothing was pressed."""

    def update(self, real_ms: float) -> None:
        self._services.house.set_slowed(self._services.preferences.settings.access.clock_percent < FULL_SPEED)
        self._mind_overdue_play(real_ms)
        self.reseat()
        if self._operator and not self.operator_is_in:
            self._operator = None
            self._see_operator_out()
        if self._operator_called and self._stack.listening:
            self._operator_called = False
            if not self._operator:
                self._operator = OperatorScreen(self._navigator, self._services)
                self._stack.open(self._operator)

    def decorate(self, widgets: Sequence[Widget], surroundings: Surroundings) -> Sequence[Widget]:
        """The tree of the screen on top, with whatever the host adds to it."""
        return widgets

    def go(self, game: str | None) -> None:
        self._game, self._last_game = game, game or self._last_game
        self._stack.travel(partial(self._place, game))
        self._services.mixer.stop_all()
        self._services.mixer.run([Play(sound.ENTER_GAME)] if game else [])

    def may_join(self, source: str) -> bool:
        """Whether that device's join key is live, and so on offer."""
        return not self.operator_is_in and self._party.may_join(source)

    def join_refusal(self) -> str | None:
        return None

    def join(self, source: str = "") -> None:
        """A bot joins with no source."""
        if self._party.may_join(source) if source else self._party.free_seat:
            seat = self._party.join(source).number
            self._services.mixer.run([Play(sound.JOINED, pitch=sound.SEAT_PITCHES[seat])])
            if not self._stack.root.between_plays:
                self._navigator.announce(f"{SEAT_NAMES[seat]} will join after this play.")

    def leave_seat(self, seat: int) -> None:
        at_table = self._party.seat(seat) is not None
        if at_table and len(self._party.present) == 1:
            self.go(None)
            return
        self._party.leave_seat(seat)
        if at_table:
            self._stack.root.parted(seat)
        self._navigator.show_banner(f"{SEAT_NAMES[seat]} has left.", seat)
        self._services.mixer.run([Play(sound.PARTED, pitch=sound.SEAT_PITCHES[seat])])

    def reseat(self) -> None:
        """Between plays, clear the seats that were left and sit the newcomers down."""
        changed = self._party.arriving or len(self._party.present) < len(self._party.seats)
        if changed and self._stack.listening and self._stack.root.between_plays:
            cleared, seated = self._party.reseat()
            for seat in cleared:
                self._see_out(seat.number)
            for seat in seated:
                self._welcome(seat.number)
            self._stack.root.reseat()

    def new_wallet(self, seat: int, shown: int | None) -> None:
        """In company, only between plays."""
        self.go(self._game)
        order = self._services.house.new_wallet(seat, shown)

        def arrive() -> RootScreen:
            if refusal := order.result():
                self._navigator.show_banner(refusal.reason)
            elif player := self._party.seat(seat):
                player.chip = FIRST_CHIP
            return self._place(self._game)

        self._stack.travel(arrive)
        self._stack.await_answer(order)

    @property
    def _players_services(self) -> Services:
        return self._services

    def _place(self, game: str | None) -> RootScreen:
        navigator, services = self._navigator, self._players_services
        if game is None:
            return Menu(navigator, services, self._loader, self._last_game)
        return GameScreen(navigator, services, self._loader, services.games[game])

    def _mind_overdue_play(self, real_ms: float) -> None:
        house = self._services.house
        if house.overdue:
            self._overdue_ms = (self._overdue_ms or 0.0) + real_ms
            if self._overdue_ms >= SETTLE_AGAIN_MS and not house.busy:
                self._overdue_ms = 0.0
                house.settle_overdue()
        elif self._overdue_ms is not None:
            self._overdue_ms = None
            self._navigator.show_banner("The last play has now been settled.")

    def _welcome(self, seat: int) -> None:
        """Its visit begins with its first stake, or goes on from before the cabinet was last shut."""
        log.info("%s has joined", SEAT_NAMES[seat])
        self._navigator.show_banner(f"{SEAT_NAMES[seat]} has joined.", seat)

    def _see_out(self, seat: int) -> None:
        """On a desktop the first seat's wallet is the owner's, and is kept for their return."""
        if seat != FIRST_SEAT:
            self._services.house.end_visit(seat)

    def _calls_operator(self, intent: Intent) -> bool:
        return not intent.held

    def _see_operator_out(self) -> None:
        place = self._stack.root
        if isinstance(place, Menu) and place.out_of_date:
            self.go(None)

    def _switch_sound(self) -> None:
        self._services.mixer.muted = muted = not self._services.mixer.muted
        self._navigator.show_banner("Sound off" if muted else "Sound on")

    def _switch_fullscreen(self) -> None:
        preferences = self._services.preferences
        self._navigator.show_banner(
            preferences.change("display.fullscreen", not preferences.settings.display.fullscreen)
        )
