"""Shows a bar in the window while a long job holds up the start."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pygame

from cabinet.render.window import Window

QUIET_SECONDS = 1.0
FRAME_SECONDS = 0.25
BAR_WIDTH, BAR_HEIGHT = 0.6, 0.02
"""The bar's width and height are fractions of the window's."""
BACKGROUND, TRACK, FILL = (0.04, 0.03, 0.08), (0.2, 0.18, 0.28), (1.0, 0.76, 0.25)


@contextmanager
def window_progress(window: Window, label: str) -> Iterator[Callable[[float], None]]:
    """Yield a function that takes the fraction done. The window stays hidden if the job is quick."""
    title: str | None = None
    due = time.monotonic() + QUIET_SECONDS

    def show(done: float) -> None:
        nonlocal due, title
        if time.monotonic() < due:
            return
        due = time.monotonic() + FRAME_SECONDS
        title = title or window.native.title
        window.native.title = f"{label} ({done:.0%})"
        window.show()
        pygame.event.pump()
        width, height = window.pixels
        left, length, thickness = int(width * (1 - BAR_WIDTH) / 2), int(width * BAR_WIDTH), int(height * BAR_HEIGHT)
        window.gl.screen.clear(*BACKGROUND)
        for colour, part in ((TRACK, length), (FILL, int(length * done))):
            window.gl.screen.clear(*colour, viewport=(left, height // 2, part, thickness))
        window.flip()

    yield show
    if title:
        window.native.title = title
        window.native.hide()  # A screen reader's adapter can be attached only to a hidden window.
