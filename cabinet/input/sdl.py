"""Calls SDL directly for the facts about a joystick that pygame does not give."""

import ctypes
import sys

import pygame

AXIS_RANGE = 32767


def _load() -> ctypes.CDLL | None:
    """Finds the copy of SDL that pygame uses. Except on Windows, a library's handle also resolves its dependencies."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        sdl.SDL_JoystickGetSerial.restype = ctypes.c_char_p
    except (OSError, AttributeError):
        return None
    return sdl


SDL = _load()


def serial_number(instance_id: int) -> bytes | None:
    return SDL.SDL_JoystickGetSerial(_joystick(SDL, instance_id)) if SDL else None


def resting_value(instance_id: int, axis: int) -> float:
    """Returns where the axis was, from −1 to 1, when its joystick was plugged in."""
    value = ctypes.c_int16()
    if SDL:
        SDL.SDL_JoystickGetAxisInitialState(_joystick(SDL, instance_id), axis, ctypes.byref(value))
    return value.value / AXIS_RANGE


def _joystick(sdl: ctypes.CDLL, instance_id: int) -> ctypes.c_void_p:
    return ctypes.c_void_p(sdl.SDL_JoystickFromInstanceID(instance_id))
