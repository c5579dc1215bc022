"""The real window, devices and cabinet with nothing drawn, for test_desktop.py.

It prints its window's id. Then it answers each line of its input with a line of JSON that says what it has seen.
"""

import json
import select
import signal
import sys

import pygame

from cabinet.app.controls import Controls
from cabinet.contract.intents import Verb
from cabinet.input.devices import Devices
from cabinet.render.window import Window
from cabinet.settings import Settings, with_setting
from cabinet.settings.preferences import Preferences
from cabinet.testing.player import Player
from tests.support.virtual_pad import CONTROLLER, VirtualPad

FRAME_SECONDS = 0.03


def main(changes):
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    settings = Settings()
    for name, value in changes.items():
        settings = with_setting(settings, name, value)
    window = Window(settings.display.size, visible=True, monitor=settings.display.monitor)
    window.show()
    player = Player(preferences=Preferences(settings))
    cabinet, heard, handle = player.cabinet, [], player.cabinet.handle
    cabinet.handle = lambda intents: (
        heard.extend(i.verb.name for i in intents if i.verb is not Verb.AIM),
        handle(intents),
    )
    devices = Devices(settings.input.profile, player.display.to_grid, lambda: window.size)
    controls, pad, clock = (
        Controls(cabinet, devices, lambda: None),
        VirtualPad(CONTROLLER, needs_focus=True),
        pygame.Clock(),
    )
    print(window.native.handle, flush=True)
    while True:
        asked = select.select([sys.stdin], [], [], FRAME_SECONDS)[0] and sys.stdin.readline().strip()
        events, ms = pygame.event.get(), clock.tick()
        if asked == "press the pad":
            for held in (True, False):
                pad.hold(pygame.CONTROLLER_BUTTON_Y, held)
                events += pygame.event.get()
        else:  # The window gets no chance to take the focus back during the pad's press.
            window.handle_events(events, ms)
        controls.read(events, ms)
        cabinet.advance(ms)
        display, locked = cabinet.services.preferences.settings.display, cabinet.services.in_kiosk
        window.arrange(display.size, display.monitor, fullscreen=display.fullscreen or locked)
        window.set_locked(locked)
        if asked:
            facts = {"heard": heard, "focused": window.native.focused, "pixels": window.pixels}
            print(json.dumps(facts | {"attracting": cabinet.session.attracting}), flush=True)


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
