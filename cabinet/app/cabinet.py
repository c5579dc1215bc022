"""The whole cabinet, less its window: intents and time in, a frame out. It steps without GL."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cabinet.access.accessibility import Accessibility
from cabinet.access.contrast import high_contrast
from cabinet.app.world_loader import WorldLoader
from cabinet.contract.intents import NO_SEAT, InputMode, Intent, Verb
from cabinet.gfx.layout import Layout
from cabinet.gfx.motion import ease
from cabinet.input.keys import KEYBOARD, Keys
from cabinet.presentation import Tick
from cabinet.render.frame import Frame
from cabinet.screens import sound, status
from cabinet.screens.feedback import Feedback
from cabinet.screens.joining import edge_tab
from cabinet.screens.screen import RootScreen, Screen, Services
from cabinet.screens.stack import Stack
from cabinet.session.host import Host
from cabinet.session.kiosk.host import KioskHost
from cabinet.ui.animation import Animation
from cabinet.ui.painter import Layer
from cabinet.ui.widgets import Surroundings, Widget

LONGEST_FRAME_MS = 100.0
"""A stall counts as no more than this, so that the player loses no turn to it."""
AUDIBLE_LAG_MS = 40.0
BANNER_MS = 3500.0
OVERDUE = "The ledger cannot be written. Whatever the last play pays is still owed, and will be paid once it can."


class Cabinet:
    """A stack of screens and the host who rules it. It is the screens' `Navigator`."""

    def __init__(self, services: Services, loader: WorldLoader | None, layout: Layout, game: str | None = None) -> None:
        """With no workshop there are no 3D worlds, and it steps in microseconds."""
        self.services = services
        self.layout = layout
        self.keys: Keys = KEYBOARD
        self.running = True
        self.longest_frame_ms = LONGEST_FRAME_MS
        self.widgets: Sequence[Widget] = ()
        """The tree of the screen on top."""
        self._loader = loader
        self._stack = Stack()
        self._feedback = Feedback(services.mixer)
        self._seconds = 0.0
        self._lost_ms = 0.0
        self._told, self._told_left_ms = "", 0.0
        self._told_of: int | None = None
        self._status: Sequence[Widget] = ()
        self._status_animation = Animation()
        services.mixer.prepare(sound.CLIPS)
        self.accessibility = Accessibility(services, self.show_banner)
        self.host = self._wanted_host(self, self._stack, services, loader, game)
        self.host.begin()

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
    def listening(self) -> bool:
        """False while one place gives way to another."""
        return self._stack.listening

    @property
    def travelling(self) -> bool:
        return self._stack.travelling

    @property
    def in_full_view(self) -> bool:
        return self._stack.curtain == 1

    def handle(self, intents: Iterable[Intent]) -> None:
        for intent in map(self.accessibility.interpret, map(self._with_seat, intents)):
            if intent.verb is Verb.VOICE:
                self.accessibility.toggle_voice()
            elif self.host.admits(intent, self.layout) and self.listening and self.host.lets_use_screen(intent):
                resolved = self._feedback.resolve(intent, self.top)
                if not self.host.answers(resolved):
                    self.top.handle(resolved)
            if intent.verb is not Verb.AIM:
                self.host.reseat()  # Before the next press can start a play without a newcomer.
                self._lay_out()

    def advance(self, real_ms: float) -> None:
        ms = min(real_ms, self.longest_frame_ms)
        self._seconds += ms / 1000
        self._lost_ms += real_ms - ms
        if ms == real_ms and self._lost_ms >= AUDIBLE_LAG_MS:
            self._lost_ms = 0.0
            self.root.stalled()
        self.services.pin_lock.advance(real_ms)
        self.services.party.advance(real_ms)
        self._run_host(real_ms)
        self._stack.advance(ms)
        if self.listening:
            self.top.update(ms)
            self.host.reseat()
        settings = self.services.preferences.settings
        self.root.animate(Tick(ms / 1000, self.layout, self.layout.screen, self.keys, settings.access.reduced_motion))
        self._lay_out()
        self.top.animation.advance(self.widgets, {focus.id: focus.seat for focus in self.top.foci}, ms / 1000)
        self._feedback.follow(self.top, ms)
        self._show_status(ms)
        self.accessibility.update(self.root, self.overlays, self.widgets if self.listening else None, self.keys, ms)
        self.services.mixer.set_volumes(self.host.volume, settings.sound.music, settings.sound.effects)
        self.services.mixer.advance(real_ms)

    def frame(self) -> Frame:
        """What `advance` left to be seen."""
        top, access = self.top, self.services.preferences.settings.access
        layers = [Layer(self._status, top.theme, self.keys, self._status_animation)]
        if self.root.ready:
            keys, opacity = top.labels(self.keys), ease(self._stack.curtain)
            layers.insert(0, Layer(self.widgets, top.theme, keys, top.animation, opacity, access.reduced_motion))
        frame = Frame(self._stack.scene(still=access.reduced_motion), layers, self._seconds)
        return high_contrast(frame) if access.high_contrast else frame

    def lose_focus(self) -> None:
        if self.listening and not self.overlays:
            self.root.interrupt()

    def recover(self) -> None:
        """After an exception: settle the play as walking away does, and start again from the menu."""
        self.services.house.abandon()
        self.services.mixer.stop_all()
        if self._loader:
            self._loader.scrap_latest()
        self.host.recover()

    def open(self, overlay: Screen) -> None:
        self._stack.open(overlay)

    def close(self) -> None:
        self._stack.close()

    def go(self, game: str | None) -> None:
        self.host.go(game)

    def new_wallet(self, seat: int, shown: int | None = None) -> None:
        self.host.new_wallet(seat, shown)

    def join_refusal(self) -> str | None:
        return self.host.join_refusal()

    def leave_seat(self, seat: int) -> None:
        self.host.leave_seat(seat)

    def show_banner(self, words: str | None, seat: int | None = None) -> None:
        if words is not None:
            self._told, self._told_of, self._told_left_ms = words, seat, BANNER_MS * bool(words)

    def announce(self, words: str) -> None:
        self.accessibility.announce(words)

    def quit(self) -> None:
        self.running = False

    @property
    def _wanted_host(self) -> type[Host]:
        return KioskHost if self.services.in_kiosk else Host

    def _with_seat(self, intent: Intent) -> Intent:
        party = self.services.party
        party.note(intent)
        seat = party.owner_of(intent.source) if intent.source or not party.shared else intent.seat
        return intent if seat == intent.seat else replace(intent, seat=seat or NO_SEAT)

    def _run_host(self, real_ms: float) -> None:
        if type(self.host) is not self._wanted_host and not self.host.operator_is_in:
            self.host = self._wanted_host(self, self._stack, self.services, self._loader, None)
            self.host.take_over()
        self.host.update(real_ms)

    def _lay_out(self) -> None:
        top = self.top
        surroundings = Surroundings(self.layout, self.keys, self.root.anchors())
        self.widgets = self.host.decorate(top.widgets(surroundings), surroundings)
        for focus in top.foci:
            focus.show(self.widgets, top.page)

    def _join_offer(self) -> Sequence[Widget]:
        if self.overlays or not self.listening:
            return ()
        return edge_tab(self.services, self.keys.joins, self.root.theme, self.layout, invites=self.root.invites)

    def _show_status(self, ms: float) -> None:
        self._told_left_ms -= ms
        standing = self.root.banner or (OVERDUE if self.services.house.overdue else "")
        words = self._told if self._told_left_ms > 0 else "" if self.overlays else standing
        if self.services.house.awaited_round:  # It proves something only if it is seen before it is due.
            words = self.root.banner or words
        self.accessibility.announce_banner(words)
        if not self.root.ready:
            done = self._loader.progress if self._loader else 0.0
            self._status = status.loading_sign(self.root.title, self.root.theme, self.layout, self._seconds, done)
        else:
            seat = self._told_of if words == self._told else None
            banner = status.banner(words, self.top.theme, self.layout, seat) if words else ()
            self._status = [*banner, *self._join_offer()]
        self._status_animation.advance(self._status, {}, ms / 1000)
