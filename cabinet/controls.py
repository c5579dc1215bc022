"""Carries SDL's events through the devices to the cabinet. It needs no window."""

from collections.abc import Callable, Iterable, Sequence

import pygame

from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.input.devices import Devices
from cabinet.machine import Cabinet

CLOSE_REQUESTS = (pygame.QUIT, pygame.WINDOWCLOSE)
FOCUS_LOSSES = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.JOYBUTTONDOWN)
POINTER_REST_MS = 3000
STUCK_MS = 8000
"""A control that has repeated for this long is jammed. It would keep a visit alive, and attract mode away, for ever."""


class Controls:
    def __init__(self, cabinet: Cabinet, devices: Devices, take_picture: Callable[[], None]) -> None:
        self._cabinet = cabinet
        self._devices = devices
        self._take_picture = take_picture
        self._untouched_ms = 0.0
        self._pointer_still_ms = float(POINTER_REST_MS)

    @property
    def pointer_shown(self) -> bool:
        """Among the holes the mallet is the pointer."""
        resting = self._cabinet.services.in_kiosk and self._pointer_still_ms >= POINTER_REST_MS
        return self._devices.keys.pointing and self._cabinet.mode is not InputMode.HOLES and not resting

    def read(self, events: Iterable[pygame.Event], real_ms: float) -> None:
        """All of one frame's events."""
        cabinet, devices = self._cabinet, self._devices
        devices.follow(cabinet.services.preferences.settings)
        devices.set_mode(cabinet.mode)
        self._untouched_ms += real_ms
        self._pointer_still_ms += real_ms
        for event in events:
            self._notice(event)
            if intents := devices.intents(event, cabinet.mode):
                self._untouched_ms = 0.0
                self.hand_on(intents)
            elif _is_lone_press(event):
                cabinet.host.stir()
        held = devices.repeats(real_ms, cabinet.mode)
        self.hand_on([intent for intent in held if intent.held or self._untouched_ms < STUCK_MS])

    def hand_on(self, intents: Sequence[Intent]) -> None:
        self._cabinet.keys = self._devices.keys
        for intent in intents:
            if intent.verb is Verb.PICTURE and not self._cabinet.services.in_kiosk:
                self._take_picture()
            else:
                self._cabinet.handle([intent])

    def _notice(self, event: pygame.Event) -> None:
        # Alt+F4 arrives as a request to close, and an arcade panel can send it.
        if event.type in CLOSE_REQUESTS and not self._cabinet.services.in_kiosk:
            self._cabinet.quit()
        elif event.type in FOCUS_LOSSES:
            self._cabinet.lose_focus()
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            self._cabinet.services.mixer.device_removed()
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN) and not getattr(event, "touch", False):
            self._pointer_still_ms = 0.0


def _is_lone_press(event: pygame.Event) -> bool:
    """SDL's mouse copy of a touch is not one."""
    return event.type in PRESSES and not getattr(event, "touch", False)
