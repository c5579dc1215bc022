"""The mouse and the touch screen."""

from collections.abc import Callable

import pygame

from cabinet.contract.intents import InputMode, Intent, Point, Verb

MOUSE_EVENTS = frozenset({pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL})
FINGER_EVENTS = frozenset({pygame.FINGERMOTION, pygame.FINGERDOWN})

NOT_A_SCREEN = -1
"""SDL's touch device for a finger that is really the mouse or a trackpad."""


class Pointer:
    """SDL reports a touch twice, as a finger and as a mouse. Only the finger counts, since there can be several."""

    def __init__(self, to_grid: Callable[[Point], Point], window_size: Callable[[], tuple[int, int]]) -> None:
        self._to_grid = to_grid
        self._window_size = window_size

    def mouse(self, event: pygame.Event, mode: InputMode) -> list[Intent]:
        if getattr(event, "touch", False):
            return []
        if event.type == pygame.MOUSEWHEEL:
            scrolls = event.y != 0 and mode is not InputMode.HOLES
            return [Intent(Verb.UP if event.y > 0 else Verb.DOWN)] if scrolls else []
        if event.type == pygame.MOUSEMOTION:
            return [Intent(Verb.AIM, at=self._pixel_on_grid(event.pos))]
        return [Intent(Verb.PRESS, at=self._pixel_on_grid(event.pos))] if event.button == pygame.BUTTON_LEFT else []

    def finger(self, event: pygame.Event) -> list[Intent]:
        if event.touch_id == NOT_A_SCREEN:
            return []
        verb = Verb.PRESS if event.type == pygame.FINGERDOWN else Verb.AIM
        return [Intent(verb, at=self._to_grid((event.x, event.y)))]

    def _pixel_on_grid(self, pixel: Point) -> Point:
        """By its centre, which is the same spot however the picture is rotated."""
        (x, y), (width, height) = pixel, self._window_size()
        return self._to_grid(((x + 0.5) / max(width, 1), (y + 0.5) / max(height, 1)))
