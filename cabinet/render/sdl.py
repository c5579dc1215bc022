"""Two things that pygame's Window does not pass on from SDL: vsync, and a high-density screen's pixels."""

import ctypes
import sys

import pygame

TEAR_IF_LATE, ALWAYS_WAIT = -1, 1


def _loaded_sdl() -> ctypes.CDLL | None:
    """The copy that pygame is using. Except on Windows, a module's handle also finds what the module is linked to."""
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
    """A driver may refuse, or agree and do nothing, so nothing counts on it."""
    if _SDL and _SDL.SDL_GL_SetSwapInterval(TEAR_IF_LATE) != 0:
        _SDL.SDL_GL_SetSwapInterval(ALWAYS_WAIT)


def framebuffer_size(window_id: int) -> tuple[int, int] | None:
    """None where SDL cannot be reached, or where the copy that was found does not know the window."""
    if not _SDL or not (window := _SDL.SDL_GetWindowFromID(window_id)):
        return None
    width, height = ctypes.c_int(), ctypes.c_int()
    _SDL.SDL_GL_GetDrawableSize(window, ctypes.byref(width), ctypes.byref(height))
    return width.value, height.value
