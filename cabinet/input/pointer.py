"""Turns mouse and touch events into intents."""

import math
from collections.abc import Callable

import pygame

from cabinet.contract.intents import InputMode, Intent, Point, Verb
from cabinet.input.holds import HoldTimer
from cabinet.input.sources import POINTER

MOUSE_EVENTS = frozenset({pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL})
FINGER_EVENTS = frozenset({pygame.FINGERMOTION, pygame.FINGERDOWN, pygame.FINGERUP})

CORNER_SHARE = 0.12
"""A corner's size is this fraction of the screen's shorter side."""
TWO_FINGERS = "two fingers"

NOT_A_SCREEN = -1
"""SDL uses this touch id when the finger is really the mouse or a trackpad."""
ECHO_DISTANCE = 4
"""A mouse event within this many pixels of a finger was caused by that finger."""


def in_corner(at: Point, size: tuple[float, float]) -> bool:
    """Whether a point on a screen of this size is where a long touch calls the operator."""
    return all(min(place, side - place) <= CORNER_SHARE * min(size) for place, side in zip(at, size, strict=True))


class Pointer:
    """SDL reports a touch as both a finger and a mouse. Only the finger is used, since there can be several."""

    def __init__(
        self, to_grid: Callable[[Point], Point], window_size: Callable[[], tuple[int, int]], holds: HoldTimer
    ) -> None:
        self._to_grid = to_grid
        self._window_size = window_size
        self._holds = holds
        self._fingers: dict[tuple[int, int], Point] = {}
        """This maps each finger that is down to its pixel."""

    def forget_held(self) -> None:
        self._fingers.clear()

    def is_echo(self, event: pygame.Event) -> bool:
        """Whether a mouse event only repeats a touch. SDL marks its own copy, but not X11's during a mouse grab."""
        if event.type not in MOUSE_EVENTS:
            return False
        under_finger = event.type != pygame.MOUSEWHEEL and any(
            math.dist(event.pos, pixel) <= ECHO_DISTANCE for pixel in self._fingers.values()
        )
        return under_finger or getattr(event, "touch", False)

    def mouse(self, event: pygame.Event, mode: InputMode) -> list[Intent]:
        if self.is_echo(event):
            return []
        if event.type == pygame.MOUSEWHEEL:
            scrolls = event.y != 0 and mode is not InputMode.HOLES
            return [Intent(Verb.UP if event.y > 0 else Verb.DOWN, source=POINTER)] if scrolls else []
        if event.type == pygame.MOUSEMOTION:
            # SDL reports a motion when a window opens under a resting mouse. That must not move the focus.
            resting = getattr(event, "rel", None) == (0, 0) and mode is not InputMode.HOLES
            return [] if resting else [Intent(Verb.AIM, at=self._pixel_on_grid(event.pos), source=POINTER)]
        presses = event.button == pygame.BUTTON_LEFT
        return [Intent(Verb.PRESS, at=self._pixel_on_grid(event.pos), source=POINTER)] if presses else []

    def finger(self, event: pygame.Event) -> list[Intent]:
        if event.touch_id == NOT_A_SCREEN:
            return []
        finger, at = (event.touch_id, event.finger_id), self._to_grid((event.x, event.y))
        size = width, height = self._window_size()
        pixel = event.x * width, event.y * height
        if event.type == pygame.FINGERMOTION:
            if finger in self._fingers:
                self._fingers[finger] = pixel
            if not in_corner(pixel, size):
                self._holds.release(finger)
            return [Intent(Verb.AIM, at=at, source=POINTER)]
        if event.type == pygame.FINGERUP:
            self._set_fingers({other: place for other, place in self._fingers.items() if other != finger})
            return []
        self._set_fingers(self._fingers | {finger: pixel})
        if len(self._fingers) == 1 and in_corner(pixel, size):
            self._holds.start(finger, Intent(Verb.OPERATOR, at=at, held=True, source=POINTER))
        return [Intent(Verb.PRESS, at=at, source=POINTER)]

    def _set_fingers(self, fingers: dict[tuple[int, int], Point]) -> None:
        """Adding or lifting a finger cancels every touch hold in progress."""
        for control in (*self._fingers, TWO_FINGERS):
            self._holds.release(control)
        self._fingers = fingers
        if len(fingers) == 2:
            self._holds.start(TWO_FINGERS, Intent(Verb.VOICE, held=True, source=POINTER))

    def _pixel_on_grid(self, pixel: Point) -> Point:
        """Uses the pixel's centre, which is the same point however the picture is rotated."""
        (x, y), (width, height) = pixel, self._window_size()
        return self._to_grid(((x + 0.5) / max(width, 1), (y + 0.5) / max(height, 1)))
