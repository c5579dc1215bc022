"""The session: which state the cabinet is in, which screen that shows, and who may do what."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from cabinet.contract.house import Refusal, SureAnswer, result_if_ready
from cabinet.contract.intents import FIRST_SEAT, Intent, Verb
from cabinet.contract.money import FIRST_CHIP
from cabinet.gfx.layout import Layout
from cabinet.input.pointer import in_corner
from cabinet.language import marked, tr
from cabinet.screens import sound
from cabinet.screens.admission import coins_text
from cabinet.screens.dialog import Choice, Dialog
from cabinet.screens.game import GameScreen
from cabinet.screens.kiosk import sound as kiosk_sound
from cabinet.screens.kiosk.farewell import Farewell
from cabinet.screens.kiosk.sign_off import THANKS
from cabinet.screens.kiosk.signs.corner import FINISH
from cabinet.screens.menu import Menu
from cabinet.screens.screen import RootScreen
from cabinet.screens.world_handle import WorldSource
from cabinet.session.attract import Attract
from cabinet.session.coach import Coach
from cabinet.session.component import SessionComponent, SessionContext
from cabinet.session.departures import results_of
from cabinet.session.operator_menu import OperatorMenu
from cabinet.session.outages import Outages
from cabinet.session.policy import policy_for
from cabinet.session.seating import Seating
from cabinet.session.settings_follower import SettingsFollower
from cabinet.session.turn import Ending, Turn
from cabinet.session.visitor_options import VisitorOptions
from cabinet.ui.widgets import Surroundings, Widget
from sfx.commands import Play

FAREWELL_HEADINGS = {Ending.FINISHED: THANKS, Ending.TIME_UP: marked("TIME IS UP")}
SINCE_LAST_TIME = marked("Since last time")
CRASHED = marked("Sorry, something went wrong. Any bet has been settled, and your wallet is safe.")
SESSION_VERBS = frozenset({Verb.OPERATOR, Verb.MUTE, Verb.FULLSCREEN, Verb.COIN, Verb.JOIN})


class State(Enum):
    """A desktop is always PLAYING, and a kiosk cycles through all three. The operator's menu opens over any."""

    ATTRACT = auto()
    PLAYING = auto()
    FAREWELL = auto()


class Session(SessionComponent):
    def __init__(self, context: SessionContext, loader: WorldSource | None, game: str | None) -> None:
        """Play starts in `game`, or in the menu if that is None."""
        super().__init__(context)
        services = context.services
        self.policy = policy_for(services.preferences.settings)
        self.state = State.ATTRACT if self.policy.takes_turns else State.PLAYING
        self.turn: Turn | None = None
        """This is set while a party is playing at a kiosk."""
        self.attract = Attract(context, loader)
        self.coach = Coach(context)
        self._context = context
        self._loader = loader
        self._seating = Seating(context)
        self._outages = services.link and Outages(context, services.link, self._left_hall)
        self._first_game = self._game = self._last_game = game
        self._operator = OperatorMenu(context)
        self._settings = SettingsFollower(context)
        always_muted = self.policy.locked and services.mixer.muted
        self._options = VisitorOptions(services.preferences, services.mixer, always_muted=always_muted)
        self._earliest_play = 0
        self._notices_seen = 0

    @property
    def attracting(self) -> bool:
        return self.state is State.ATTRACT

    @property
    def volume(self) -> int:
        levels = self._services.preferences.settings.sound
        return 0 if self.attracting and not self._operator.is_open and not levels.attract else levels.master

    def begin(self) -> None:
        self._settings.follow()
        if self.policy.takes_turns:
            self._mixer.prepare(kiosk_sound.CLIPS)
            self._pass_on_notices()
            self._answers.watch(self._house.end_visits())
            self._stack.cut_to(self.attract.title())
            return
        self._stack.cut_to(self._screen_for(self._game))
        notices, ok = self._house.notices.copy(), Choice(marked("OK"), self._navigator.close)
        self._notices_seen = len(notices)
        for notice in reversed(notices):
            self._navigator.open(Dialog(self._navigator, self._stack.root.theme, SINCE_LAST_TIME, notice, [ok]))

    def recover(self) -> None:
        """Replace a screen that has crashed. There is no fade, because it may not be possible to draw it."""
        if self.state is State.PLAYING:
            self._game = None
            self._stack.cut_to(self._screen_for(None))
            self._navigator.show_banner(CRASHED)
        else:
            self._options.forget()
            self._reset_party(State.ATTRACT)
            self._stack.cut_to(self.attract.title())

    def intercept(self, intent: Intent, layout: Layout) -> bool:
        """Act on an intent that is meant for the session. Return True if no screen should get it."""
        preferences = self._services.preferences
        if intent.verb is Verb.COIN and self._services.takes_coins:
            self._take_coin()
        elif intent.verb is Verb.OPERATOR:
            self._operator.called |= self.policy.calls_operator(intent, preferences.owner_settings.kiosk.has_pin)
        elif self.attracting and not self._operator.is_open:
            cornered = intent.at and in_corner(intent.at, (layout.width, layout.height))
            self._wake(starts=intent.verb is not Verb.AIM and not cornered)
            return True
        elif self.turn and not self._operator.is_open and self.turn.intercept(intent):
            return True
        elif intent.verb is Verb.MUTE and not self._options.always_muted:
            self._mixer.muted = not self._mixer.muted
            self._navigator.show_banner(marked("Sound off") if self._mixer.muted else marked("Sound on"))
        elif intent.verb is Verb.FULLSCREEN and not self.policy.locked:
            fullscreen = not preferences.settings.display.fullscreen
            self._navigator.show_banner(preferences.change("display.fullscreen", fullscreen))
        elif intent.verb is Verb.JOIN and not self._operator.is_open:
            self.join(intent.source)
        elif intent.verb is Verb.BACK and any(seat.number == intent.seat for seat in self._party.arriving):
            self.leave_seat(intent.seat)
        return intent.verb in SESSION_VERBS

    def deliver(self, intent: Intent) -> None:
        """Give an intent to the top screen, unless it pressed the button that `decorate` added."""
        if self.turn and intent.pressed == FINISH:
            self.turn.ask_to_finish(intent.seat)
        else:
            self._stack.top.handle(intent)

    def note_activity(self) -> None:
        """Called when a key or button with no job is pressed, which still shows that somebody is there."""
        if self.attracting and not self._operator.is_open:
            self._wake(starts=True)
        elif self.turn and not self._operator.is_open:
            self.turn.idling.note_activity()

    def update(self, real_ms: float) -> None:
        self._settings.follow()
        self._follow_policy()
        self._pass_on_notices()
        reconnecting = self._follow_link()
        if self.turn and not reconnecting:
            self.turn.advance_clock(real_ms)
        self.reseat()
        self._update_operator()
        if self._operator.is_open or (reconnecting and self.turn):
            return
        if self.turn:
            self.turn.update(real_ms)
        elif self.state is State.ATTRACT:
            self.attract.update()
            self._options.expire(real_ms)
        elif self.state is State.FAREWELL and isinstance(root := self._stack.root, Farewell) and root.over:
            self._enter_attract()

    def decorate(self, widgets: Sequence[Widget], surroundings: Surroundings) -> Sequence[Widget]:
        """Add the turn's clock, Finish button and idle warnings to the top screen's widgets."""
        return self.turn.decorate(widgets, surroundings) if self.turn and not self._operator.is_open else widgets

    def go(self, game: str | None) -> None:
        self._game, self._last_game = game, game or self._last_game
        self._stack.switch_to(partial(self._screen_for, game))
        self._mixer.stop_all()
        self._mixer.run([Play(sound.ENTER_GAME)] if game else [])

    def may_join(self, source: str) -> bool:
        """Whether the device's join key works. It does without a coin, so that the player can be told to insert one."""
        return self._open_to_newcomers and not self._operator.is_open and self._party.may_join(source)

    def join(self, source: str = "") -> None:
        """A bot joins with no source."""
        if self.turn and self.turn.join_refusal and self._party.free_seat:
            self._navigator.show_banner(self.turn.join_refusal)
        elif self._open_to_newcomers:
            self._seating.join(source)

    def leave_seat(self, seat: int) -> None:
        if not self.turn or not self._party.seat(seat) or len(self._party.present) == 1:
            self._seating.leave(seat)
        elif self._party.stranded(seat):
            self.turn.walk_away(seat)
        else:
            self.turn.leave(seat)

    def reseat(self) -> None:
        cleared, seated = self._seating.reseat()
        if self.turn:
            self.turn.change_visits(cleared, seated)
        else:
            # The first seat's wallet belongs to the desktop's owner, and is kept for their return.
            for seat in (seat for seat in cleared if seat != FIRST_SEAT):
                self._answers.watch(self._house.end_visit(seat))
        if cleared or seated:
            self._stack.root.reseat()

    def new_wallet(self, seat: int, shown: int | None) -> None:
        def reset_chip(refusal: Refusal | None) -> None:
            if not refusal and (player := self._party.seat(seat)):
                player.chip = FIRST_CHIP

        if not self.policy.takes_turns:
            self.go(self._game)
            self._answers.watch(self._house.new_wallet(seat, shown), reset_chip, block=True)

    @property
    def _open_to_newcomers(self) -> bool:
        return self.turn.open_to_newcomers if self.turn else self.state is State.PLAYING

    def _screen_for(self, game: str | None) -> RootScreen:
        services = self._services
        if self.policy.locked:
            services = replace(services, saved=None, earliest_play=self._earliest_play)
        if game is None:
            return Menu(self._navigator, services, self._loader, self._last_game)
        return GameScreen(self._navigator, services, self._loader, services.games[game])

    def _pass_on_notices(self) -> None:
        """Give the operator's menu whatever the house has reported since the last call."""
        new = self._house.notices[self._notices_seen :]
        self._notices_seen += len(new)
        self._services.notices.extend(new)

    def _follow_link(self) -> bool:
        """Return whether the players are waiting for a hall that has stopped answering."""
        if not (outages := self._outages):
            return False
        outages.describe(self._game or "menu" if self.state is State.PLAYING else self.state.name.lower())
        if self.attracting:
            outages.between_visits()
        elif self.state is State.FAREWELL:
            outages.during_farewell()
        elif not self._operator.is_open:
            outages.during_play()
        return outages.waiting

    def _left_hall(self) -> None:
        """The screen is made again, because the plays that it may show are now those of the own ledger."""
        self._earliest_play = self._house.next_promise.nonce
        self.go(self._game)
        if self.turn:
            self.turn.departures.forget()

    def _follow_policy(self) -> None:
        """Change between desktop and kiosk, once the operator has closed the menu."""
        if (policy := policy_for(self._services.preferences.settings)) is self.policy or self._operator.is_open:
            return
        self.policy, self._options.always_muted = policy, False
        self._operator.forget()
        self._first_game = self._last_game = None
        if policy.takes_turns:
            self._mixer.prepare(kiosk_sound.CLIPS)
            self._enter_attract()
        else:
            self._services.preferences.forget_visitor()
            self.go(None)
            self._reset_party(State.PLAYING)
        self._answers.watch(self._house.end_visits(), block=True)

    def _update_operator(self) -> None:
        if self._operator.take_closing():
            if self.attracting:
                self._enter_attract()
            elif isinstance(self._stack.root, Menu) and self._stack.root.out_of_date:
                self.go(None)
        self._operator.open_if_called(self.turn.end_early if self.turn else None)

    def _take_coin(self) -> None:
        self._answers.watch(self._house.add_coin())
        if self._services.closed:
            self._navigator.show_banner(marked("We are closed. Your coin is kept for when we open."))
        elif self.attracting and not self._operator.is_open:
            self._start_turn()
        else:
            self._navigator.show_banner(tr("Coin in: {coins} for later visits", coins=coins_text(self._house.coins)))
        self._mixer.run([Play(kiosk_sound.COIN)])

    def _wake(self, *, starts: bool) -> None:
        """A moved pointer, or a touch in the operator's corner, only brings the title back."""
        if self._services.closed:
            if starts:
                self._navigator.announce(marked("We are closed."))
        elif starts and self._services.admission.open:
            self._start_turn()
        else:
            self.attract.show_title()
            if starts:
                self._navigator.announce(marked("Insert a coin to play."))

    def _start_turn(self) -> None:
        def cancel_if_refused(refusal: Refusal | None) -> None:
            if refusal and self.turn is turn:
                self._enter_attract(forget=False)

        services = self._services
        self._reset_party(State.PLAYING)
        if self._outages:
            self._outages.between_visits()
        self.turn = turn = Turn(self._context, self._end_turn)
        self._last_game, self._earliest_play = None, self._house.next_promise.nonce
        self.go(self._first_game if self._first_game in [game.id for game in services.offered] else None)
        started = self._house.start_visit(FIRST_SEAT, by_coin=services.takes_coins)
        # A hall starts every visit in the end, so the first screen need not wait for it.
        self._answers.watch(started, cancel_if_refused, block=not isinstance(started, SureAnswer))
        if self._outages:
            self._outages.expect_start(started)

    def _end_turn(self, ending: Ending) -> None:
        """The farewell is skipped if the party has walked away, or if the house has given no results to show."""

        def farewell() -> RootScreen:
            if (ended := result_if_ready(answer)) is None:
                self._enter_attract()
                return self.attract.title()
            results = results_of(departures, ended, self._services)
            return Farewell(self._navigator, self._services, self._loader, FAREWELL_HEADINGS[ending], results)

        departures = self.turn.departures.everyone() if self.turn else []
        self._enter_attract(forget=ending not in FAREWELL_HEADINGS)
        self._answers.watch(answer := self._house.end_visits(), block=True)
        if ending in FAREWELL_HEADINGS:
            self.state = State.FAREWELL
            self._stack.switch_to(farewell)
        elif ending is Ending.NEW_PLAYER and self._services.admission.open and not self._services.closed:
            self._start_turn()

    def _enter_attract(self, *, forget: bool = True) -> None:
        if forget:
            self._options.forget()
        self._reset_party(State.ATTRACT)
        self.attract.restart()

    def _reset_party(self, state: State) -> None:
        self.state, self.turn = state, None
        self._party.start()
