"""Several people at one cabinet, whose every press goes in as one of SDL's events."""

import pygame

from cabinet.app.controls import Controls
from cabinet.input.devices import Devices
from cabinet.settings import Settings, with_setting
from cabinet.settings.preferences import Preferences
from cabinet.testing.player import FRAME_MS, Player
from tests.support.virtual_pad import CONTROLLER, VirtualPad

STEP_MS = 50


class Company(Player):
    """Begins as one player. `heard` lists the verb and the source of all that the devices have said."""

    def __init__(self, game=None, settings=None, **options):
        if not pygame.display.get_init():
            pygame.display.init()
        chosen = Settings()
        for name, value in (settings or {}).items():
            chosen = with_setting(chosen, name, value)
        self._controls, self._events, self._pads, self.heard = None, [], [], []
        super().__init__(game, preferences=Preferences(chosen), **options)
        handle = self.cabinet.handle
        self.cabinet.handle = lambda intents: (self.heard.extend((i.verb, i.source) for i in intents), handle(intents))
        pygame.event.clear()
        devices = Devices(chosen.input.profile, self.display.to_grid, lambda: self.display.pixels)
        self._controls = Controls(self.cabinet, devices, lambda: None)
        self.send()

    @property
    def party(self):
        return self.cabinet.services.party

    @property
    def seats(self):
        return [seat.number for seat in self.party.present]

    @property
    def offers(self):
        return [(offer.key, offer.device) for offer in self.cabinet.keys.joins]

    def send(self, *intents, ms=FRAME_MS):
        if self._controls:
            events, self._events = self._events, []
            self._controls.read([*events, *pygame.event.get()], ms)
        super().send(*intents, ms=ms)

    def plug(self, kind=CONTROLLER):
        self._pads.append(VirtualPad(kind))
        self.send()
        return self._pads[-1]

    def unplug(self, *pads):
        for pad in pads or self._pads:
            pad.unplug()
        self.send()

    def down(self, control, mod=0, *, held=True):
        """A key's name, or a pad and its button."""
        if isinstance(control, str):
            kind = pygame.KEYDOWN if held else pygame.KEYUP
            self._events.append(pygame.Event(kind, scancode=getattr(pygame, f"KSCAN_{control}"), mod=mod))
        else:
            control[0].hold(control[1], held)
        self.send()

    def up(self, control):
        self.down(control, held=False)

    def hold(self, control, ms):
        self.down(control)
        self.wait(ms, STEP_MS)
        self.up(control)

    def tap(self, *controls):
        for control in controls:
            self.hold(control, 0)

    def join_by(self, control):
        self.hold(control, 1100)
