"""Opens pads and joysticks as they are plugged in, and routes SDL's events to them."""

import logging
import os
from dataclasses import dataclass
from functools import partial

import pygame
from pygame._sdl2 import controller

from cabinet.contract.intents import InputMode, Intent
from cabinet.input import sdl
from cabinet.input.coins import CoinSwitches
from cabinet.input.holds import HoldTimer
from cabinet.input.keys import Keys
from cabinet.input.labels import controller_labels, joystick_labels
from cabinet.input.pad import Pad
from cabinet.input.remap import Bindings
from cabinet.input.repeat import Repeater
from cabinet.settings.controls import JOYSTICK_STICK, PAD_AXES, PAD_BUTTONS, joystick_axis, joystick_button

log = logging.getLogger(__name__)

CONTROLLER_EVENTS = frozenset({pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION})
JOYSTICK_EVENTS = frozenset({pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION})
PLUG_EVENTS = frozenset({pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED})
PAD_EVENTS = CONTROLLER_EVENTS | JOYSTICK_EVENTS | PLUG_EVENTS

TRIGGER_REST = 0.9
"""An axis that rests at least this far from its centre is a trigger or a pedal."""

Identity = tuple[str, bytes | None]
"""This is a pad's model and serial number. Cheap pads and encoders have no serial number, or all have the same."""


@dataclass(frozen=True, slots=True)
class _Plugged:
    """Keeps the device's handles, because SDL sends its events only while they are alive."""

    pad: Pad
    joystick: pygame.joystick.JoystickType
    guid: str
    serial: bytes | None
    mapped: controller.Controller | None


class Pads:
    """A device that SDL has a mapping for reports everything twice, so only one kind of its events is used."""

    def __init__(self, bindings: Bindings, repeater: Repeater, holds: HoldTimer, coins: CoinSwitches) -> None:
        self.bindings = bindings
        self.by_number = False
        """Whether SDL's mappings are ignored. Many encoders share a pad's identity, and not its order of buttons."""
        self._new_pad = partial(Pad, repeater=repeater, holds=holds, coins=coins)
        self._plugged: dict[int, _Plugged] = {}
        self._unplugged: dict[str, Identity] = {}
        self._mixed_up: set[str] = set()
        if start_pads():
            self._open_all()

    @property
    def labels(self) -> dict[str, Keys]:
        return {
            each.pad.source: controller_labels(each.guid, self.bindings)
            if self._uses_mapping(each.mapped)
            else joystick_labels(self.bindings)
            for each in self._plugged.values()
        }

    def read_by_number(self, by_number: bool) -> None:
        """Lets go of whatever is held, because its release would arrive under another name."""
        self.by_number = by_number
        for each in self._plugged.values():
            each.pad.release_all(self.bindings, InputMode.NAVIGATE)

    def take_mixed_up(self) -> set[str]:
        """Returns the sources whose pads may have changed places since the last call."""
        mixed_up, self._mixed_up = self._mixed_up, set()
        return mixed_up

    def intents(self, event: pygame.Event, mode: InputMode) -> list[Intent]:
        if event.type == pygame.JOYDEVICEADDED:
            self._open_all()  # The event's index is stale if another device has been unplugged since.
        elif event.type == pygame.JOYDEVICEREMOVED:
            if gone := self._plugged.pop(event.instance_id, None):
                self._unplugged[gone.pad.source] = gone.guid, gone.serial
                self._open_all()
                return gone.pad.release_all(self.bindings, mode)
        elif plugged := self._plugged.get(event.instance_id):
            levels = _controller_levels(event) if self._uses_mapping(plugged.mapped) else _joystick_levels(event)
            return plugged.pad.change(levels, self.bindings, mode)
        return []

    def _open_all(self) -> None:
        """Waits for any removals that are still queued, since a new pad may be one of those coming back."""
        attached = {}
        for index in range(pygame.joystick.get_count() if pygame.joystick.get_init() else 0):
            try:
                joystick = pygame.Joystick(index)
                mapped = controller.Controller(index) if controller.is_controller(index) else None
                attached[joystick.get_instance_id()] = joystick, mapped
            except pygame.error as error:
                log.warning("Pad %d cannot be opened: %s", index, error)
        if self._plugged.keys() <= attached.keys():
            for instance_id in sorted(attached.keys() - self._plugged.keys()):
                self._plug(instance_id, *attached[instance_id])

    def _plug(
        self, instance_id: int, joystick: pygame.joystick.JoystickType, mapped: controller.Controller | None
    ) -> None:
        guid, serial = identity = joystick.get_guid(), sdl.serial_number(instance_id)
        self._plugged[instance_id] = _Plugged(self._new_pad(self._source_for(identity)), joystick, guid, serial, mapped)

    def _uses_mapping(self, mapped: controller.Controller | None) -> bool:
        return mapped is not None and not self.by_number

    def _source_for(self, identity: Identity) -> str:
        """A new pad takes over from the last unplugged one that looks the same."""
        alike = [source for source, unplugged in self._unplugged.items() if unplugged == identity]
        if not alike:
            return f"pad {len(self._plugged) + len(self._unplugged) + 1}"
        if len(alike) > 1:
            self._mixed_up.update(alike)
        del self._unplugged[alike[-1]]
        return alike[-1]


def start_pads() -> bool:
    if not pygame.display.get_init():  # There is no event queue without a display.
        return False
    # Buttons are bound by position. By default, SDL swaps south and east on Nintendo's pads.
    os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
    try:
        pygame.joystick.init()
        controller.init()
    except pygame.error as error:
        log.warning("Pads cannot be used: %s", error)
        return False
    return True


def _controller_levels(event: pygame.Event) -> dict[str, float]:
    if event.type == pygame.CONTROLLERAXISMOTION:
        return _halves(PAD_AXES[event.axis], event.value / sdl.AXIS_RANGE)
    if event.type in CONTROLLER_EVENTS and event.button < len(PAD_BUTTONS):
        return {PAD_BUTTONS[event.button]: float(event.type == pygame.CONTROLLERBUTTONDOWN)}
    return {}


def _joystick_levels(event: pygame.Event) -> dict[str, float]:
    if event.type == pygame.JOYAXISMOTION:
        halves, rest = joystick_axis(event.axis), sdl.resting_value(event.instance_id, event.axis)
        is_trigger = abs(rest) >= TRIGGER_REST and halves[0] not in JOYSTICK_STICK
        return _halves(halves, (event.value - rest) / 2 if is_trigger else event.value)
    if event.type == pygame.JOYHATMOTION:
        right, up = event.value
        return _halves(("hat left", "hat right"), right) | _halves(("hat down", "hat up"), up)
    if event.type in JOYSTICK_EVENTS:
        return {joystick_button(event.button): float(event.type == pygame.JOYBUTTONDOWN)}
    return {}


def _halves(names: tuple[str, str], value: float) -> dict[str, float]:
    return {name: min(1.0, max(0.0, level)) for name, level in zip(names, (-value, value), strict=True) if name}
