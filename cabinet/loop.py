"""The one loop: it joins the window, the devices and the renderer to the cabinet."""

from collections.abc import Sequence
from datetime import datetime
from time import perf_counter, sleep

import pygame

from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.gfx.display import Display
from cabinet.gfx.gl.projector import Projector
from cabinet.gfx.gl.window import Window
from cabinet.gfx.quality import Quality, choose_quality
from cabinet.input.devices import Devices
from cabinet.machine import Cabinet
from cabinet.screens.screen import Services
from cabinet.workshop import Workshop

LEDGER_WAIT_SECONDS = 0.002
"""The ledger's thread starves while software GL draws, so each frame gives it this long."""
HIDDEN_FRAME_SECONDS = 0.1
OUT_OF_SIGHT = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
IN_SIGHT = (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED)


class Loop:
    def __init__(self, window: Window, services: Services, game: str | None = None) -> None:
        self._window = window
        self._services = services
        self._in_sight = True
        self._display = self._wanted_display()
        self.projector = Projector(window.gl, self._display, self._wanted_quality())
        self.cabinet = Cabinet(services, Workshop(self.projector.renderer.warm_up), self._display.layout, game)
        profile = services.preferences.settings.input.profile
        self._devices = Devices(profile, lambda pointer: self._display.to_grid(pointer), lambda: window.size)

    def run(self) -> None:
        """A driver may ignore vsync, so the loop holds itself to the screen's rate."""
        began = perf_counter()
        ms = 0.0
        while self.cabinet.running:
            self.step(ms)
            if self._in_sight:
                self.draw()
            shortest = self._window.shortest_frame_seconds if self._in_sight else HIDDEN_FRAME_SECONDS
            sleep(max(0.0, began + shortest - perf_counter()))
            earlier, began = began, perf_counter()
            ms = (began - earlier) * 1000

    def step(self, ms: float, extra: Sequence[Intent] = ()) -> None:
        """Input first, so that a press is judged against the frame that is on screen; then time."""
        cabinet = self.cabinet
        for event in pygame.event.get():
            self._notice(event)
            self._hand_on(self._devices.intents(event, cabinet.mode))
        self._hand_on([*self._devices.repeats(ms, cabinet.mode), *extra])
        self._services.house.wait(LEDGER_WAIT_SECONDS)
        self._follow_settings()
        cabinet.advance(ms)
        self._devices.set_mode(cabinet.mode)
        self._window.show_pointer(self._devices.keys.pointing and cabinet.mode is not InputMode.HOLES)

    def draw(self) -> None:
        self.projector.show(self.cabinet.frame())
        self._window.flip()

    def _notice(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.cabinet.quit()
        elif event.type in (pygame.WINDOWFOCUSLOST, *OUT_OF_SIGHT):
            self.cabinet.lose_focus()
        if event.type in (*OUT_OF_SIGHT, *IN_SIGHT):
            self._in_sight = event.type in IN_SIGHT

    def _hand_on(self, intents: Sequence[Intent]) -> None:
        self.cabinet.keys = self._devices.keys
        for intent in intents:
            if intent.verb is Verb.PICTURE:
                self._save_picture()
            else:
                self.cabinet.handle([intent])

    def _follow_settings(self) -> None:
        self._window.set_fullscreen(self._services.preferences.settings.display.fullscreen)
        if (display := self._wanted_display()) != self._display:
            self._display, self.cabinet.layout = display, display.layout
        self.projector.renderer.configure(self._display, self._wanted_quality())

    def _wanted_display(self) -> Display:
        return Display(self._window.pixels, self._services.preferences.settings.display.rotate)

    def _wanted_quality(self) -> Quality:
        return choose_quality(self._services.preferences.settings.display.quality, self._window.renderer_name)

    def _save_picture(self) -> None:
        if folder := self._services.saved:
            path = folder / f"fairground-{datetime.now().astimezone():%Y%m%d-%H%M%S-%f}.png"
            self.cabinet.advance(0)
            picture = self.projector.picture(self.cabinet.frame())
            try:
                folder.mkdir(parents=True, exist_ok=True)
                pygame.image.save(picture, path)
            except (OSError, pygame.error) as error:
                self.cabinet.tell(f"The picture could not be saved: {error}")
            else:
                self.cabinet.tell(f"Saved {path}")
