"""A member of the public at a kiosk, whose every press goes in as one of SDL's events."""

import pygame

from cabinet.app.controls import Controls
from cabinet.input.devices import Devices
from cabinet.screens.game import GameScreen
from cabinet.screens.menu import Menu
from cabinet.settings import Settings, with_setting
from cabinet.settings.preferences import Preferences
from cabinet.testing.player import FRAME_MS, Player

SLOW_FRAME_MS = 100


def kiosk_settings(**changes):
    """`idle_seconds=30` is in [kiosk], and `sound__master=50` in the section named."""
    settings = with_setting(Settings(), "kiosk.enabled", True)
    for name, value in changes.items():
        settings = with_setting(settings, name.replace("__", ".") if "__" in name else f"kiosk.{name}", value)
    return settings


def key_event(kind, key, mod=0):
    return pygame.Event(kind, scancode=getattr(pygame, f"KSCAN_{key}") if isinstance(key, str) else key, mod=mod)


def finger_event(kind, at, finger=1):
    """`at` is in shares of the window."""
    return pygame.Event(kind, touch_id=1, finger_id=finger, x=at[0], y=at[1])


class Visitor(Player):
    """Finds the cabinet in attract mode."""

    def __init__(self, settings=None, file=None, **options):
        self.pictures_taken = 0
        self._events = []
        self._controls = None
        super().__init__(preferences=Preferences(settings or kiosk_settings(), file), **options)
        devices = Devices("keyboard", lambda at: self.display.to_grid(at), lambda: self.display.pixels)
        self._controls = Controls(self.cabinet, devices, self._take_picture)

    @property
    def preferences(self):
        return self.cabinet.services.preferences

    @property
    def attracting(self):
        return self.cabinet.session.attracting

    @property
    def in_menu(self):
        return isinstance(self.cabinet.top, Menu)

    @property
    def in_game(self):
        return isinstance(self.cabinet.top, GameScreen)

    @property
    def pointer_shown(self):
        return self._controls.pointer_shown

    def send(self, *intents, ms=FRAME_MS):
        if self._controls:
            events, self._events = self._events, []
            self._controls.read(events, ms)
        super().send(*intents, ms=ms)

    def feed(self, *events, ms=FRAME_MS):
        """Advance one frame."""
        self._events += events
        self.send(ms=ms)

    def tap(self, *keys, mod=0):
        for key in keys:
            self.feed(key_event(pygame.KEYDOWN, key, mod), key_event(pygame.KEYUP, key, mod))

    def insert_coins(self, count):
        """They come far enough apart not to be one coin's bounce."""
        for _ in range(count):
            self.tap("5")
            self.send(ms=SLOW_FRAME_MS)

    def hold(self, key, seconds):
        self.feed(key_event(pygame.KEYDOWN, key))
        self.idle(seconds)
        self.feed(key_event(pygame.KEYUP, key))

    def touch(self, at, seconds=0):
        """At a point in shares of the window, or on the control with that id."""
        if isinstance(at, str):
            x, y = next(button for button in self.cabinet.top.focus.buttons if button.id == at).rect.centre
            at = x / self.display.layout.width, y / self.display.layout.height
        self.feed(finger_event(pygame.FINGERDOWN, at))
        self.idle(seconds)
        self.feed(finger_event(pygame.FINGERUP, at))

    def idle(self, seconds):
        self.wait(seconds * 1000, SLOW_FRAME_MS)

    def stay_away(self, seconds):
        """As `idle`, but in frames so long that only the real clocks keep up."""
        for _ in range(seconds):
            self.send(ms=1000)

    def settle(self):
        """Wait until the next screen has faded in and can be read."""
        self.send()
        self.wait_until(lambda _: self.cabinet.takes_input and self.cabinet.in_full_view, frame_ms=SLOW_FRAME_MS)
        self.idle(0.8)

    def start(self, game=None):
        self.tap("RETURN")
        self.settle()
        if game:
            self.cabinet.go(game)
            self.settle()
        return self

    def finish(self):
        self.touch("cabinet.finish")
        self.touch("Finish")
        self.settle()

    def _take_picture(self):
        self.pictures_taken += 1
