"""A place with overlays above it, and the fade by which one place gives way to another."""

from collections.abc import Callable
from dataclasses import replace

from cabinet.gfx.color import scaled
from cabinet.gfx.motion import clamp, ease
from cabinet.gfx.scene import Scene
from cabinet.screens.screen import RootScreen, Screen

FADE_OUT_MS, FADE_IN_MS = 120.0, 200.0
DEAF_MS = 200.0
"""From the start of a move, so that a double press on a booth stakes nothing in its game."""
DIMMING_MS = 220.0
DIMMED = 0.1


class Stack:
    root: RootScreen
    """Set by the first `cut_to`."""

    def __init__(self) -> None:
        self.overlays: list[Screen] = []
        self.visibility = 0.0
        """0 when the place has faded out, 1 when it is in full view."""
        self._dimming = self._deaf_ms = 0.0
        self._arrive: Callable[[], RootScreen] | None = None

    @property
    def top(self) -> Screen:
        return self.overlays[-1] if self.overlays else self.root

    @property
    def switching(self) -> bool:
        return self._arrive is not None

    @property
    def arrived(self) -> bool:
        return self.root.ready and not self.switching

    @property
    def takes_input(self) -> bool:
        """False while one place gives way to another."""
        return self.arrived and self._deaf_ms <= 0

    def open(self, overlay: Screen) -> None:
        if not self.overlays:
            self.root.cover()
        self.overlays.append(overlay)

    def close(self) -> None:
        self.overlays.pop()
        if not self.overlays:
            self.root.uncover()

    def switch_to(self, arrive: Callable[[], RootScreen]) -> None:
        """Leave the place and fade out. A second call changes the destination."""
        if not self.switching:
            self.root.leave()
            self._deaf_ms = DEAF_MS
        self._arrive = arrive

    def cut_to(self, place: RootScreen) -> None:
        self.root = place
        self.overlays.clear()
        self.visibility = self._dimming = 0.0
        self._arrive = None

    def advance(self, ms: float, *, wait: bool) -> None:
        """With `wait`, a switch stays faded out and does not yet make the next screen."""
        self._deaf_ms = max(0.0, self._deaf_ms - ms)
        self.visibility = clamp(self.visibility + ms / (FADE_IN_MS if self.arrived else -FADE_OUT_MS))
        self._dimming = clamp(self._dimming + ms / (DIMMING_MS if self.overlays else -DIMMING_MS))
        if self._arrive and not self.visibility and not wait:
            self.cut_to(self._arrive())

    def scene(self, *, still: bool) -> Scene | None:
        """The place's scene, as faded and dimmed as it is now."""
        if (scene := self.root.scene()) is None:
            return None
        brightness = ease(self.visibility) ** 2 * (1 - (1 - DIMMED) * ease(self._dimming))
        return darkened(scene, brightness, still=still or bool(self.overlays))


def darkened(scene: Scene, brightness: float, *, still: bool = False) -> Scene:
    grade = replace(
        scene.grade,
        exposure=scaled(scene.grade.exposure, brightness),
        vignette_color=scaled(scene.grade.vignette_color, brightness),
        shake=(0.0, 0.0) if still else scene.grade.shake,
    )
    return replace(scene, grade=grade)
