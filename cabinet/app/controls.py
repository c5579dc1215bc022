"""Carries SDL's events through the devices to the cabinet. It needs no window."""

import sys
from collections.abc import Callable, Hashable, Iterable, Sequence

import pygame

from cabinet.app.cabinet import Cabinet
from cabinet.app.pad_claims import PadClaims
from cabinet.app.pad_hotplug import PadHotplug
from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.input.devices import Devices
from cabinet.input.pads import PLUG_EVENTS
from cabinet.input.sources import POINTER

CLOSE_REQUESTS = (pygame.QUIT, pygame.WINDOWCLOSE)
FOCUS_LOSSES = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.JOYBUTTONDOWN)
POINTER_HIDE_MS = 3000
STUCK_MS = 8000
"""A control that repeats for this long is treated as jammed, or it would keep attract mode away for ever."""


class Controls:
    def __init__(self, cabinet: Cabinet, devices: Devices, take_picture: Callable[[], None]) -> None:
        self._cabinet = cabinet
        self._devices = devices
        self._take_picture = take_picture
        self._party = cabinet.services.party
        self._hotplug = PadHotplug(cabinet, devices.labels)
        self._claims = PadClaims(cabinet)
        self._now_ms = 0.0
        self._touched_at_ms: dict[str, float] = {}
        self._pointer_still_ms = float(POINTER_HIDE_MS)
        self._may_join: Sequence[str] = ()
        self._keys = devices.labels.keys
        self._keys_made_from: Hashable = None

    @property
    def pointer_shown(self) -> bool:
        """The system pointer is hidden in hole mode, where the game draws its own."""
        resting = self._cabinet.session.policy.locked and self._pointer_still_ms >= POINTER_HIDE_MS
        owner = self._party.owner_of(POINTER)
        pointing = self._keys.of(owner).pointing if owner else self._devices.labels.latest() == POINTER
        return pointing and self._cabinet.mode is not InputMode.HOLES and not resting

    def read(self, events: Iterable[pygame.Event], real_ms: float) -> None:
        """Handle all of one frame's events."""
        cabinet, devices = self._cabinet, self._devices
        devices.follow(cabinet.services.preferences.settings)
        devices.set_mode(cabinet.mode)
        self._now_ms += real_ms
        self._pointer_still_ms += real_ms
        devices.coins.begin_frame(real_ms)
        self._hotplug.advance(real_ms)
        self._claims.advance(real_ms)
        self._offer_joins()
        for event in events:
            if devices.pointer.is_echo(event):
                continue
            self._handle_system_event(event)
            if intents := devices.intents(event, cabinet.mode):
                self._touched_at_ms[intents[0].source] = self._now_ms
                self.dispatch(intents)
                self._offer_joins()
            elif event.type in PRESSES:
                cabinet.session.note_activity()
            if event.type in PLUG_EVENTS:
                self._hotplug.refresh()
                self._claims.doubt(devices.pads.take_mixed_up())
                self._offer_joins()
        self.dispatch([intent for intent in devices.repeats(real_ms, cabinet.mode) if not self._stuck(intent)])

    def dispatch(self, intents: Sequence[Intent]) -> None:
        self._update_key_labels()
        for intent in intents:
            if intent.verb is Verb.PICTURE and not self._cabinet.session.policy.locked:
                self._take_picture()
            elif not self._claims.intercept(intent):
                self._cabinet.handle([intent])
                self._party.note(intent)  # The press that starts a visit is the new party's first.

    def _stuck(self, intent: Intent) -> bool:
        return not intent.held and self._now_ms - self._touched_at_ms.get(intent.source, 0.0) >= STUCK_MS

    def _offer_joins(self) -> None:
        sources = self._devices.labels.join_keys if self._cabinet.mode is InputMode.NAVIGATE else ()
        self._may_join = tuple(filter(self._cabinet.session.may_join, sources))
        self._devices.holds.let_join(self._may_join)

    def _update_key_labels(self) -> None:
        labels, joining = self._devices.labels, self._devices.holds.joining
        made_from = labels.revision, self._party.revision, self._may_join, tuple(joining.items())
        if made_from != self._keys_made_from:
            self._keys_made_from = made_from
            if (keys := labels.for_party(self._party, self._may_join, joining)) != self._keys:
                self._keys = keys
        self._cabinet.keys = self._keys

    def _handle_system_event(self, event: pygame.Event) -> None:
        if event.type in CLOSE_REQUESTS and self._may_close(event):
            self._cabinet.quit()
        elif event.type in FOCUS_LOSSES:
            self._cabinet.lose_focus()
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            self._cabinet.services.mixer.device_removed()
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._pointer_still_ms = 0.0

    def _may_close(self, request: pygame.Event) -> bool:
        """A kiosk ignores Alt+F4, which a panel can send, and Cmd+Q. It obeys a Mac that is shutting down."""
        by_shortcut = self._devices.keyboard.system_key_held
        shutdown = sys.platform == "darwin" and request.type == pygame.QUIT and not by_shortcut
        return shutdown or not self._cabinet.session.policy.locked
