"""The one loop: it joins the window, the devices and the renderer to the cabinet."""

import logging
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from time import perf_counter

import pygame

from cabinet.access.mirror import open_mirror
from cabinet.app.cabinet import Cabinet
from cabinet.app.controls import Controls
from cabinet.app.crash_guard import CrashGuard
from cabinet.app.gc_scheduler import GcScheduler
from cabinet.app.pacer import Pacer
from cabinet.app.watchdog import Watchdog
from cabinet.app.world_loader import WorldLoader
from cabinet.contract.intents import Intent
from cabinet.input.devices import Devices
from cabinet.language import marked
from cabinet.render.display import Display
from cabinet.render.frame import Frame
from cabinet.render.frame_renderer import FrameRenderer
from cabinet.render.quality import QUALITIES, Quality
from cabinet.render.quality_controller import quality_controller_for
from cabinet.render.window import Window
from cabinet.session.services import Services

LEDGER_WAIT_SHARE, LONGEST_LEDGER_WAIT_SECONDS = 0.06, 0.002
"""Software GL starves the ledger's thread, so each frame waits for it for a share of the last frame's time."""
IDLE_HERTZ = 5
"""This is the loop's rate while the window is hidden or the screen is resting."""
RESTING_DRAWN_AFTER_MS = 2000

log = logging.getLogger(__name__)


class Loop:
    def __init__(self, window: Window, services: Services, game: str | None = None) -> None:
        self._mirror = open_mirror(window)
        window.show()
        self._window = window
        self._services = services
        self._ready = False
        self._undrawn_ms = self._work_ms = 0.0
        self._display = self._wanted_display()
        self._pacer = Pacer()
        self._quality_controller = quality_controller_for(window.renderer_name)
        self.frame_renderer = FrameRenderer(window.gl, self._display, self._wanted_quality())
        self._renderer = self.frame_renderer.renderer
        self._gc = GcScheduler()
        self._stepped_at = perf_counter()
        loader = WorldLoader(self.frame_renderer.prepare, self._gc.after_load)
        self.cabinet = Cabinet(services, loader, self._display.layout, game)
        profile = services.preferences.settings.input.profile
        devices = Devices(profile, lambda pointer: self._display.to_grid(pointer), lambda: window.size)
        self._controls = Controls(self.cabinet, devices, self._save_picture)

    def run(self) -> None:
        guard, watchdog = CrashGuard(self.cabinet), Watchdog()
        while self.cabinet.running:
            idle = self.cabinet.resting or not self._window.on_screen
            ms = self._pacer.await_frame(IDLE_HERTZ if idle else self._window.hertz)
            guard.run(partial(self._make_frame, ms))
            watchdog.beat(ms)
        guard.run(self.cabinet.shut_down)

    def step(self, ms: float, extra: Sequence[Intent] = ()) -> None:
        """Input is handled before time advances, so that a press applies to what is on screen."""
        events = pygame.event.get()
        self._window.handle_events(events, ms)
        self._controls.read(events, ms)
        self._controls.dispatch([*(self._mirror.intents() if self._mirror else ()), *extra])
        self._wait_for_ledger()
        self._follow_settings()
        self.cabinet.advance(ms)
        self._follow_quality()
        self._gc.advance(ms, between_plays=self.cabinet.root.between_plays, loading=not self.cabinet.takes_input)
        if self._mirror:
            self._mirror.update(self.cabinet.accessibility, self._display)
        self._window.show_pointer(self._controls.pointer_shown)

    def draw(self) -> Frame:
        self.frame_renderer.show(frame := self.cabinet.frame())
        self._window.gl.finish()
        self._work_ms = self._pacer.finish_work()
        self._window.flip()
        return frame

    def _make_frame(self, ms: float) -> None:
        was_resting = self.cabinet.resting
        self.step(ms)
        if self.cabinet.takes_input and not self._ready:
            self._ready = True
            log.info("Ready")
        self._undrawn_ms += ms
        due = not (was_resting and self.cabinet.resting) or self._undrawn_ms >= RESTING_DRAWN_AFTER_MS
        if self._window.on_screen and due:
            self._undrawn_ms = 0.0
            self._draw_and_record()

    def _draw_and_record(self) -> None:
        """Automatic quality is judged only by frames that are typical of play."""
        setup_work = self._renderer.stats.setup_work
        self.draw()
        typical = self.cabinet.in_full_view and self._renderer.stats.setup_work == setup_work
        if self._on_auto and typical and not self._synthesis_slows_drawing:
            self._quality_controller.set_display(self._display.pixels, 1000 / self._window.hertz)
            self._quality_controller.record_frame(self._work_ms)

    @property
    def _on_auto(self) -> bool:
        return self._services.preferences.settings.display.quality not in QUALITIES

    @property
    def _synthesis_slows_drawing(self) -> bool:
        """Software GL shares the cores with sound synthesis, so frames are slow until that finishes."""
        return self._renderer.programs.in_software and self._services.mixer.busy

    def _wait_for_ledger(self) -> None:
        earlier, self._stepped_at = self._stepped_at, perf_counter()
        self._services.house.wait(min(LONGEST_LEDGER_WAIT_SECONDS, LEDGER_WAIT_SHARE * (self._stepped_at - earlier)))

    def _follow_settings(self) -> None:
        wanted, locked = self._services.preferences.settings.display, self._services.in_kiosk
        self._window.arrange(wanted.size, wanted.monitor, fullscreen=wanted.fullscreen or locked)
        self._window.set_locked(locked)
        if (display := self._wanted_display()) != self._display:
            self._display, self.cabinet.layout = display, display.layout
            self._renderer.configure(display, self._renderer.quality)

    def _follow_quality(self) -> None:
        if self.cabinet.root.between_plays:
            self._quality_controller.adjust()
        if (quality := self._wanted_quality()) != self._renderer.quality:
            log.info("Quality is now %s, at %d by %d", quality.name, *quality.scene_size(self._display.pixels))
            self._renderer.configure(self._display, quality)

    def _wanted_display(self) -> Display:
        return Display(self._window.pixels, self._services.preferences.settings.display.rotate)

    def _wanted_quality(self) -> Quality:
        return QUALITIES.get(self._services.preferences.settings.display.quality, self._quality_controller.quality)

    def _save_picture(self) -> None:
        if folder := self._services.saved:
            path = folder / f"fairground-{datetime.now().astimezone():%Y%m%d-%H%M%S-%f}.png"
            self.cabinet.advance(0)
            picture = self.frame_renderer.picture(self.cabinet.frame())
            try:
                folder.mkdir(parents=True, exist_ok=True)
                pygame.image.save(picture, path)
            except (OSError, pygame.error) as error:
                self.cabinet.show_banner(marked("The picture could not be saved: {error}", error=error))
            else:
                self.cabinet.show_banner(marked("Saved {path}", path=path))
