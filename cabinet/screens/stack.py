"""A root screen with overlays above it, and the fade from one root screen to the next."""

from collections.abc import Callable
from dataclasses import replace

from cabinet.gfx.color import scaled
from cabinet.gfx.motion import clamp, ease
from cabinet.gfx.scene import Scene
from cabinet.screens.screen import RootScreen, Screen

FADE_OUT_MS, FADE_IN_MS = 120.0, 200.0
INPUT_DELAY_MS = 200.0
"""Input is ignored for this long after a switch starts, so that a double press on a booth stakes nothing."""
DIMMING_MS = 220.0
DIMMED = 0.1


class Stack:
    root: RootScreen
    """Set by the first `cut_to`."""

    def __init__(self) -> None:
        self.overlays: list[Screen] = []
        self.visibility = 0.0
        """This is 0 when the root screen has faded out, and 1 when it is in full view."""
        self._dimming = self._input_delay_ms = 0.0
        self._make_next: Callable[[], RootScreen] | None = None

    @property
    def top(self) -> Screen:
        return self.overlays[-1] if self.overlays else self.root

    @property
    def switching(self) -> bool:
        return self._make_next is not None

    @property
    def _showing(self) -> bool:
        return self.root.ready and not self.switching

    @property
    def takes_input(self) -> bool:
        """Input is ignored while the root screen is being switched, and briefly afterwards."""
        return self._showing and self._input_delay_ms <= 0

    def open(self, overlay: Screen) -> None:
        if not self.overlays:
            self.root.cover()
        self.overlays.append(overlay)

    def close(self) -> None:
        self.overlays.pop()
        if not self.overlays:
            self.root.uncover()

    def switch_to(self, make_next: Callable[[], RootScreen]) -> None:
        """Leave the root screen, fade out, and call `make_next`. A second call changes the destination."""
        if not self.switching:
            self.root.leave()
            self._input_delay_ms = INPUT_DELAY_MS
        self._make_next = make_next

    def cut_to(self, root: RootScreen) -> None:
        self.root = root
        self.overlays.clear()
        self.visibility = self._dimming = 0.0
        self._make_next = None

    def advance(self, ms: float, *, wait: bool) -> None:
        """With `wait`, a switch stays faded out and does not yet make the next screen."""
        self._input_delay_ms = max(0.0, self._input_delay_ms - ms)
        self.visibility = clamp(self.visibility + ms / (FADE_IN_MS if self._showing else -FADE_OUT_MS))
        self._dimming = clamp(self._dimming + ms / (DIMMING_MS if self.overlays else -DIMMING_MS))
        if self._make_next and not self.visibility and not wait:
            self.cut_to(self._make_next())

    def scene(self, *, still: bool) -> Scene | None:
        """Return the root screen's scene with the fade and the overlays' dimming applied."""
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
