"""Pads and joysticks as SDL reports them, plugged in and pulled out at any time."""

import logging
import os
from dataclasses import dataclass

import pygame
from pygame._sdl2 import controller

from cabinet.contract.intents import InputMode, Intent
from cabinet.input.bindings import CONTROLLER_BUTTONS, D_PAD, JOYSTICK_BUTTONS
from cabinet.input.keys import Keys
from cabinet.input.labels import controller_labels, joystick_labels
from cabinet.input.pad import Pad
from cabinet.input.repeat import Repeater

log = logging.getLogger(__name__)

CONTROLLER_EVENTS = frozenset({pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION})
JOYSTICK_EVENTS = frozenset({pygame.JOYBUTTONDOWN, pygame.JOYAXISMOTION, pygame.JOYHATMOTION})
PAD_EVENTS = CONTROLLER_EVENTS | JOYSTICK_EVENTS | {pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED}

CONTROLLER_AXIS_RANGE = 32767


@dataclass(frozen=True, slots=True)
class _Plugged:
    """SDL sends a device's events only while a handle to it is alive."""

    pad: Pad
    joystick: pygame.joystick.JoystickType
    mapped: controller.Controller | None


class Pads:
    """A device that SDL has a mapping for reports everything twice, and only its mapped events count."""

    def __init__(self, repeater: Repeater) -> None:
        self.keys = Keys()
        """Of the pad last used."""
        self._repeater = repeater
        self._plugged: dict[int, _Plugged] = {}
        if _start_sdl():
            self._open_all()

    def intents(self, event: pygame.Event, mode: InputMode) -> list[Intent]:
        if event.type == pygame.JOYDEVICEADDED:
            self._open_all()  # the event's index is stale if another device has left since
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._close(event.instance_id)
        elif plugged := self._plugged.get(event.instance_id):
            intents = (_from_controller if plugged.mapped else _from_joystick)(plugged.pad, event, mode)
            if intents:
                self.keys = plugged.pad.keys
            return intents
        return []

    def _open_all(self) -> None:
        for index in range(pygame.joystick.get_count() if pygame.joystick.get_init() else 0):
            try:
                self._open(index)
            except pygame.error as error:
                log.warning("Pad %d cannot be opened: %s", index, error)

    def _open(self, index: int) -> None:
        joystick = pygame.Joystick(index)
        if joystick.get_instance_id() in self._plugged:
            return
        if controller.is_controller(index):
            mapped = controller.Controller(index)
            pad = Pad(CONTROLLER_BUTTONS, controller_labels(joystick.get_guid()), self._repeater)
        else:
            mapped = None
            pad = Pad(JOYSTICK_BUTTONS, joystick_labels(), self._repeater)
        self._plugged[joystick.get_instance_id()] = _Plugged(pad, joystick, mapped)

    def _close(self, instance_id: int) -> None:
        if plugged := self._plugged.pop(instance_id, None):
            plugged.pad.unplug()


def _start_sdl() -> bool:
    if not pygame.display.get_init():  # so there is no event queue
        return False
    # Buttons are bound by place. Left to itself, SDL swaps south and east on Nintendo's pads.
    os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")
    try:
        pygame.joystick.init()
        controller.init()
    except pygame.error as error:
        log.warning("Pads cannot be used: %s", error)
        return False
    return True


def _from_controller(pad: Pad, event: pygame.Event, mode: InputMode) -> list[Intent]:
    if event.type not in CONTROLLER_EVENTS:
        return []
    if event.type == pygame.CONTROLLERAXISMOTION:
        return pad.tilt(event.axis, event.value / CONTROLLER_AXIS_RANGE, mode)
    held = event.type == pygame.CONTROLLERBUTTONDOWN
    if event.button in D_PAD:
        return pad.set_d_pad(D_PAD[event.button], held, mode)
    return pad.press(event.button, mode) if held else []


def _from_joystick(pad: Pad, event: pygame.Event, mode: InputMode) -> list[Intent]:
    if event.type == pygame.JOYAXISMOTION:
        return pad.tilt(event.axis, event.value, mode)
    if event.type == pygame.JOYHATMOTION:
        right, up = event.value
        return pad.set_hat((right, -up), mode)
    return pad.press(event.button, mode) if event.type == pygame.JOYBUTTONDOWN else []
