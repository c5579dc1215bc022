"""Answers a question about this machine for the Makefile, by exit status: `probe.py display` or `probe.py gl`."""

import os
import sys

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import moderngl
import pygame

UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


def has_display() -> bool:
    """SDL knows best: macOS and a bare console have no DISPLAY, and one that is set may be dead."""
    try:
        pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in UNSEEN_DRIVERS


def has_gl() -> bool:
    """Only on Linux is GL something to install."""
    if sys.platform != "linux":
        return True
    os.environ["SDL_VIDEODRIVER"] = "offscreen"
    try:
        pygame.display.set_mode((16, 16), pygame.OPENGL)
        moderngl.create_context(require=310)
    except (RuntimeError, OSError, ValueError):
        return False
    return True


if __name__ == "__main__":
    question = {"display": has_display, "gl": has_gl}[sys.argv[1]]
    sys.exit(0 if question() else 1)
