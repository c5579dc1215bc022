"""Calls SDL directly for two things that pygame's Window lacks: vsync and the size in physical pixels."""

import ctypes
import sys

import pygame

TEAR_IF_LATE, ALWAYS_WAIT = -1, 1


def _loaded_sdl() -> ctypes.CDLL | None:
    """Finds the copy of SDL that pygame uses. Except on Windows, a library's handle also resolves its dependencies."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        sdl.SDL_GL_GetDrawableSize.argtypes = [ctypes.c_void_p] * 3
    except (OSError, AttributeError):
        return None
    return sdl


_SDL = _loaded_sdl()
REACHABLE = _SDL is not None


def ask_for_vsync() -> None:
    """A driver may refuse or ignore this, so nothing relies on it."""
    if _SDL and _SDL.SDL_GL_SetSwapInterval(TEAR_IF_LATE) != 0:
        _SDL.SDL_GL_SetSwapInterval(ALWAYS_WAIT)


def framebuffer_size(window_id: int) -> tuple[int, int] | None:
    """Returns None if SDL cannot be loaded, or if the loaded copy does not know the window."""
    if not _SDL or not (window := _SDL.SDL_GetWindowFromID(window_id)):
        return None
    width, height = ctypes.c_int(), ctypes.c_int()
    _SDL.SDL_GL_GetDrawableSize(window, ctypes.byref(width), ctypes.byref(height))
    return width.value, height.value
