"""The cabinet without its window: it takes intents and time, and gives frames. It needs no GL."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from dataclasses import replace

from cabinet.access.accessibility import Accessibility
from cabinet.app.compositor import Compositor
from cabinet.app.language_switch import LanguageSwitch
from cabinet.app.world_loader import WorldLoader
from cabinet.contract.house import Refusal
from cabinet.contract.intents import NO_SEAT, InputMode, Intent, Verb
from cabinet.gfx.layout import Layout
from cabinet.input.keys import KEYBOARD, Keys
from cabinet.language import tr
from cabinet.presentation import Tick
from cabinet.render.frame import Frame
from cabinet.screens import sound
from cabinet.screens.banners import Banners
from cabinet.screens.feedback import Feedback
from cabinet.screens.screen import RootScreen, Screen
from cabinet.screens.stack import Stack
from cabinet.session.answers import Answers
from cabinet.session.component import SessionContext
from cabinet.session.services import Services
from cabinet.session.session import Session
from cabinet.ui.widgets import Widget

LONGEST_FRAME_MS = 100.0
"""A longer frame counts as this long, so that a stall never costs the player a move."""
AUDIBLE_LAG_MS = 40.0


class Cabinet:
    """Connects the screen stack, the session and the compositor, and is the screens' `Navigator`."""

    def __init__(self, services: Services, loader: WorldLoader | None, layout: Layout, game: str | None = None) -> None:
        """Without a `loader` there are no 3D worlds, which makes tests and bots fast."""
        self.services = services
        self.layout = layout
        self.keys: Keys = KEYBOARD
        self.running = True
        self.longest_frame_ms = LONGEST_FRAME_MS
        self._loader = loader
        self._stack = Stack()
        self._feedback = Feedback(services.mixer)
        self._lost_ms = 0.0
        self._banners = Banners()
        self._language = LanguageSwitch(services, self._banners)
        self._answers = Answers(services.house, self._banners)
        services.mixer.prepare(sound.CLIPS)
        self.accessibility = Accessibility(services, self.show_banner)
        context = SessionContext(self, self._stack, services, self._answers)
        self.session = Session(context, loader, game)
        self._compositor = Compositor(context, self.session, self._banners, self._language)
        self.session.begin()

    @property
    def widgets(self) -> Sequence[Widget]:
        """The top screen's widget tree."""
        return self._compositor.widgets

    @property
    def root(self) -> RootScreen:
        return self._stack.root

    @property
    def overlays(self) -> Sequence[Screen]:
        return self._stack.overlays

    @property
    def top(self) -> Screen:
        return self._stack.top

    @property
    def mode(self) -> InputMode:
        return self.top.mode

    @property
    def takes_input(self) -> bool:
        """Input is ignored while the root screen is being switched, and briefly afterwards."""
        return self._stack.takes_input

    @property
    def switching(self) -> bool:
        return self._stack.switching

    @property
    def in_full_view(self) -> bool:
        return self._stack.visibility == 1

    @property
    def resting(self) -> bool:
        return self.root.resting and self.in_full_view and not (self.overlays or self._compositor.banner)

    def handle(self, intents: Iterable[Intent]) -> None:
        self._language.follow_settings()
        for intent in map(self.accessibility.interpret, map(self._with_seat, intents)):
            if intent.verb is Verb.VOICE:
                self.accessibility.toggle_voice()
            elif not self._intercepted(intent) and self._reaches_screen(intent):
                self.session.deliver(self._feedback.resolve(intent, self.top))
            self._language.follow_settings()
            if intent.verb is not Verb.AIM:
                self.session.reseat()  # Otherwise the next press could start a play without a newcomer.
                self._compositor.lay_out(self.layout, self.keys)

    def advance(self, real_ms: float) -> None:
        ms = min(real_ms, self.longest_frame_ms)
        self._lost_ms += real_ms - ms
        if ms == real_ms and self._lost_ms >= AUDIBLE_LAG_MS:
            self._lost_ms = 0.0
            self.root.stalled()
        self.services.pin_lock.advance(real_ms)
        self.services.party.advance(real_ms)
        self._answers.advance(ms, real_ms)
        self.session.update(real_ms)
        self._language.follow_settings()
        self._stack.advance(ms, wait=self._answers.blocking)
        if self.takes_input:
            self.top.update(ms)
            self.session.reseat()
        settings = self.services.preferences.settings
        self.root.animate(Tick(ms / 1000, self.layout, self.layout.screen, self.keys, settings.access.reduced_motion))
        self._compositor.advance(ms, self.layout, self.keys, self._loader.progress if self._loader else 0.0)
        self._feedback.follow(self.top, ms)
        self.accessibility.announce_banner(self._compositor.banner)
        self.accessibility.update(self.root, self.overlays, self.widgets if self.takes_input else None, self.keys, ms)
        self.services.mixer.hushed = self.root.spotlight > 0 and not self.overlays
        self.services.mixer.set_volumes(self.session.volume, settings.sound.music, settings.sound.effects)
        self.services.mixer.advance(real_ms)

    def frame(self) -> Frame:
        return self._compositor.frame(self.keys)

    def lose_focus(self) -> None:
        if self.takes_input and not self.overlays:
            self.root.interrupt()

    def recover(self) -> None:
        """After an exception: settle the play as walking away does, and start again from the menu."""
        self.services.house.abandon()
        self.services.mixer.stop_all()
        if self._loader:
            self._loader.discard_latest()
        self.session.recover()

    def open(self, overlay: Screen) -> None:
        self._stack.open(overlay)

    def close(self) -> None:
        self._stack.close()

    def go(self, game: str | None) -> None:
        self.session.go(game)

    def new_wallet(self, seat: int, shown: int | None = None) -> None:
        self.session.new_wallet(seat, shown)

    def finish(self, seat: int) -> None:
        if self.session.turn:
            self.session.turn.finish(seat)

    def report(self, answer: Future[Refusal | None], success: str | None = None) -> None:
        self._answers.watch(answer, lambda refusal: self.show_banner(None if refusal else success))

    def join_refusal(self) -> str | None:
        return self.session.turn.join_refusal if self.session.turn else None

    def leave_seat(self, seat: int) -> None:
        self.session.leave_seat(seat)

    def show_banner(self, words: str | None, seat: int | None = None) -> None:
        self._banners.show(words, seat)

    def announce(self, words: str) -> None:
        self.accessibility.announce(tr(words))

    def quit(self) -> None:
        self.running = False

    def shut_down(self) -> None:
        """Called after the last frame. A table may still hold actions that the house has yet to record."""
        self.accessibility.close()
        if not self.switching:
            self.root.leave()

    def _intercepted(self, intent: Intent) -> bool:
        return self._language.intercept(intent, self.top) or self.session.intercept(intent, self.layout)

    def _reaches_screen(self, intent: Intent) -> bool:
        return self.takes_input and self.top.accepts(intent, seated=self.services.party.seat(intent.seat) is not None)

    def _with_seat(self, intent: Intent) -> Intent:
        party = self.services.party
        party.note(intent)
        seat = party.owner_of(intent.source) if intent.source or not party.shared else intent.seat
        return intent if seat == intent.seat else replace(intent, seat=seat or NO_SEAT)
