"""The whole cabinet, less its window: intents and time in, a frame out. It steps without GL."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from dataclasses import replace

from cabinet.contract.house import Refusal
from cabinet.contract.intents import FIRST_SEAT, InputMode, Intent, Verb
from cabinet.contract.seat import Seat
from cabinet.gfx.color import scaled
from cabinet.gfx.frame import Frame
from cabinet.gfx.motion import clamp, ease
from cabinet.gfx.scene import Scene
from cabinet.input.keys import KEYBOARD, Keys
from cabinet.presentation import Tick
from cabinet.screens import sound, status
from cabinet.screens.dialog import Choice, Dialog
from cabinet.screens.feedback import Feedback
from cabinet.screens.game import GameScreen
from cabinet.screens.menu import Menu
from cabinet.screens.screen import Place, Screen, Services
from cabinet.ui.animation import Animation
from cabinet.ui.layout import Layout
from cabinet.ui.painter import Layer
from cabinet.ui.widgets import Surroundings, Widget
from cabinet.workshop import Workshop
from sfx.commands import Play

LONGEST_FRAME_MS = 100.0
"""A stall counts as no more than this, so that it never costs a mole or a decision."""
FADE_MS = 220.0
DIMMED = 0.1
BANNER_MS = 3500.0


class Cabinet:
    """A place (the menu or a game) with a stack of overlays above it. It is the screens' `Navigator`."""

    def __init__(self, services: Services, workshop: Workshop | None, layout: Layout, game: str | None = None) -> None:
        """With no workshop there are no 3D worlds, and it steps in microseconds."""
        self.services = services
        self.layout = layout
        self.keys: Keys = KEYBOARD
        self.running = True
        self.overlays: list[Screen] = []
        self.widgets: Sequence[Widget] = ()
        """The tree of the screen on top."""
        self._workshop = workshop
        self._seats = [Seat(FIRST_SEAT)]
        self._feedback = Feedback(services.mixer)
        self._seconds = 0.0
        self._curtain = 0.0
        self._dimming = 0.0
        self._leaving = False
        self._destination = self._last_game = game
        self._wallet_order: Future[Refusal | None] | None = None
        self._told, self._told_left_ms = "", 0.0
        self._status: Sequence[Widget] = ()
        self._status_animation = Animation()
        services.mixer.prepare(sound.CLIPS)
        self.place = self._arrive()
        for notice in reversed(services.house.notices):
            self.open(Dialog(self, self.place.theme, "Since last time", notice, [Choice("OK", self.close)]))

    @property
    def top(self) -> Screen:
        return self.overlays[-1] if self.overlays else self.place

    @property
    def mode(self) -> InputMode:
        return self.top.mode

    @property
    def listening(self) -> bool:
        """False while one place gives way to another."""
        return self.place.ready and not self._leaving

    @property
    def in_full_view(self) -> bool:
        return self._curtain == 1

    def handle(self, intents: Iterable[Intent]) -> None:
        for intent in intents:
            if intent.verb is Verb.MUTE:
                self.services.mixer.muted = muted = not self.services.mixer.muted
                self.tell("Sound off" if muted else "Sound on")
            elif intent.verb is Verb.FULLSCREEN:
                preferences = self.services.preferences
                self.tell(preferences.change("display.fullscreen", not preferences.settings.display.fullscreen))
            elif self.listening:
                self.top.handle(self._feedback.resolve(intent, self.top))
                if intent.verb is not Verb.AIM:
                    self._lay_out()

    def advance(self, real_ms: float) -> None:
        ms = min(real_ms, LONGEST_FRAME_MS)
        self._seconds += ms / 1000
        self._move_curtain(ms)
        if self.listening:
            self.top.update(ms)
        settings = self.services.preferences.settings
        self.place.animate(Tick(ms / 1000, self.layout, self.layout.screen, self.keys, settings.access.reduced_motion))
        self._lay_out()
        self.top.animation.advance(self.widgets, self.top.focus.id, ms / 1000)
        self._feedback.follow(self.top, ms)
        self._show_status(ms)
        self.services.mixer.set_volumes(settings.sound.master, settings.sound.music, settings.sound.effects)
        self.services.mixer.advance(real_ms)

    def frame(self) -> Frame:
        """What `advance` left to be seen."""
        top = self.top
        layers = [Layer(self._status, top.theme, self.keys, self._status_animation)]
        if self.place.ready:
            layers.insert(0, Layer(self.widgets, top.theme, self.keys, top.animation, ease(self._curtain)))
        scene = self.place.scene()
        return Frame(scene and self._graded(scene), layers, self._seconds)

    def lose_focus(self) -> None:
        if self.listening and not self.overlays:
            self.place.interrupt()

    def open(self, overlay: Screen) -> None:
        if not self.overlays:
            self.place.cover()
        self.overlays.append(overlay)

    def close(self) -> None:
        self.overlays.pop()
        if not self.overlays:
            self.place.uncover()

    def go(self, game: str | None) -> None:
        self.place.leave()
        self._leaving, self._destination = True, game
        self._last_game = game or self._last_game
        self.services.mixer.stop_all()
        self.services.mixer.run([Play(sound.ENTER_GAME)] if game else [])

    def new_wallet(self) -> None:
        self.go(self._destination)
        self._wallet_order = self.services.house.new_wallet(FIRST_SEAT)
        self._seats = [Seat(FIRST_SEAT)]

    def tell(self, words: str | None) -> None:
        if words:
            self._told, self._told_left_ms = words, BANNER_MS

    def quit(self) -> None:
        self.running = False

    def _arrive(self) -> Place:
        if self._destination is None:
            return Menu(self, self.services, self._workshop, self._last_game)
        return GameScreen(self, self.services, self._workshop, self.services.games[self._destination], self._seats)

    def _move_curtain(self, ms: float) -> None:
        step = ms / FADE_MS
        self._curtain = clamp(self._curtain + (step if self.listening else -step))
        self._dimming = clamp(self._dimming + (step if self.overlays else -step))
        if self._leaving and not self._curtain and (self._wallet_order is None or self._wallet_order.done()):
            if refusal := self._wallet_order and self._wallet_order.result():
                self.tell(refusal.reason)
            self._leaving, self._wallet_order, self._dimming = False, None, 0.0
            self.overlays.clear()
            self.place = self._arrive()

    def _lay_out(self) -> None:
        top = self.top
        self.widgets = top.widgets(Surroundings(self.layout, self.keys, self.place.anchors()))
        top.focus.show(self.widgets, top.page)

    def _show_status(self, ms: float) -> None:
        self._told_left_ms -= ms
        words = self._told if self._told_left_ms > 0 else "" if self.overlays else self.place.banner
        if not self.place.ready:
            self._status = status.loading_sign(self.place.title, self.place.theme, self.layout, self._seconds)
        else:
            self._status = status.banner(words, self.top.theme, self.layout) if words else ()
        self._status_animation.advance(self._status, "", ms / 1000)

    def _graded(self, scene: Scene) -> Scene:
        brightness = ease(self._curtain) ** 2 * (1 - (1 - DIMMED) * ease(self._dimming))
        still = self.overlays or self.services.preferences.settings.access.reduced_motion
        grade = replace(
            scene.grade,
            exposure=scaled(scene.grade.exposure, brightness),
            vignette_color=scaled(scene.grade.vignette_color, brightness),
            shake=(0.0, 0.0) if still else scene.grade.shake,
        )
        return replace(scene, grade=grade)
