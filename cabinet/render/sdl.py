"""Calls SDL directly for what pygame's Window and display lack."""

import ctypes

import numpy as np
import pygame
from numpy.typing import NDArray

from cabinet.input.sdl import SDL

TEAR_IF_LATE, ALWAYS_WAIT = -1, 1
GL_TEXTURE_2D, GL_RGBA, GL_RGBA8, GL_UNSIGNED_BYTE = 0x0DE1, 0x1908, 0x8058, 0x1401
GL_NUM_PROGRAM_BINARY_FORMATS = 0x87FE
REACHABLE = SDL is not None

if SDL:
    SDL.SDL_GetWindowFromID.restype = ctypes.c_void_p
    SDL.SDL_GL_GetProcAddress.restype = ctypes.CFUNCTYPE(None)


def ask_for_vsync() -> None:
    """A driver may refuse or ignore this, so nothing relies on it."""
    if SDL and SDL.SDL_GL_SetSwapInterval(TEAR_IF_LATE) != 0:
        SDL.SDL_GL_SetSwapInterval(ALWAYS_WAIT)


def flush_gl() -> None:
    """Starts the drawing that has been asked for, without waiting for it. moderngl has no call for this."""
    if SDL:
        SDL.SDL_GL_GetProcAddress(b"glFlush")()


def has_shader_cache() -> bool:
    """Only call it on Mesa, which offers a format for compiled programs only if it has a cache on disk."""
    formats = ctypes.c_int()
    if SDL:
        SDL.SDL_GL_GetProcAddress(b"glGetIntegerv")(GL_NUM_PROGRAM_BINARY_FORMATS, ctypes.byref(formats))
    return formats.value > 0


def release_shader_compiler() -> None:
    """Frees the compiler's library of functions, which it makes again when needed. Only call it on Mesa."""
    if SDL:
        SDL.SDL_GL_GetProcAddress(b"glReleaseShaderCompiler")()


def write_mipmap(level: int, pixels: NDArray[np.uint8]) -> None:
    """Gives the texture that was last used a level of RGBA pixels. moderngl can only write to levels that exist."""
    if SDL:
        height, width, _ = pixels.shape
        write = SDL.SDL_GL_GetProcAddress(b"glTexImage2D")
        write(GL_TEXTURE_2D, level, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels.tobytes())


def framebuffer_size(window_id: int) -> tuple[int, int] | None:
    """Returns None if SDL cannot be loaded, or if the loaded copy does not know the window."""
    if not SDL or not (window := _window(SDL, window_id)):
        return None
    width, height = ctypes.c_int(), ctypes.c_int()
    SDL.SDL_GL_GetDrawableSize(window, ctypes.byref(width), ctypes.byref(height))
    return width.value, height.value


def display_of(window_id: int) -> int:
    return max(0, int(SDL.SDL_GetWindowDisplayIndex(_window(SDL, window_id)))) if SDL else 0


def display_origin(index: int) -> tuple[int, int]:
    bounds = (ctypes.c_int * 4)()
    if SDL:
        SDL.SDL_GetDisplayBounds(index, bounds)
    return bounds[0], bounds[1]


def take_focus(window: pygame.Window) -> None:
    """An X11 window manager may refuse a request for the focus, or be absent, so the focus is also set directly."""
    window.focus()
    if SDL:
        SDL.SDL_SetWindowInputFocus(_window(SDL, window.id))


def read_pads_without_focus(wanted: bool) -> None:
    if SDL:
        SDL.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1" if wanted else b"0")


def _window(sdl: ctypes.CDLL, window_id: int) -> ctypes.c_void_p:
    return ctypes.c_void_p(sdl.SDL_GetWindowFromID(window_id))
