"""SDL's own virtual pads, whose events are the ones that real pads send, doubles included."""

import ctypes

import pygame

UNMAPPED, CONTROLLER = 0, 1
AXES, BUTTONS, HATS = 4, 15, 1


class VirtualPad:
    """Its events come out of `pygame.event.get`. It finds SDL through pygame, which does not work on Windows."""

    def __init__(self, kind, *, needs_focus=False, resting=()):
        """A test's hidden window never has the focus, so SDL is told not to wait for it unless `needs_focus` is set."""
        self._sdl = sdl = ctypes.CDLL(pygame.base.__file__)
        sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        if not needs_focus:
            sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        index = sdl.SDL_JoystickAttachVirtual(kind, AXES, BUTTONS, HATS)
        self._instance_id = sdl.SDL_JoystickGetDeviceInstanceID(index)
        self._handle = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        if resting:  # SDL takes an axis to rest where it is when the joystick is opened.
            for axis, value in enumerate(resting):
                self.lean(axis, value)
            sdl.SDL_JoystickClose(self._handle)
            pygame.event.clear(pygame.JOYAXISMOTION, pump=False)
            self._handle = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))

    def hold(self, button, held=True):
        self._sdl.SDL_JoystickSetVirtualButton(self._handle, button, held)

    def lean(self, axis, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._handle, axis, round(value * 32767))

    def hat(self, position):
        self._sdl.SDL_JoystickSetVirtualHat(self._handle, 0, position)

    def unplug(self):
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self._instance_id:
                self._sdl.SDL_JoystickDetachVirtual(index)
