"""Tells a finger that is still hurrying from one that means to bet."""

from dataclasses import replace
from typing import NamedTuple

from cabinet.contract.intents import Intent, Point
from cabinet.ui.widgets import Button

REMEMBERED_MS = 2000


class _Tap(NamedTuple):
    at: Point
    control: str
    ms: float


class HurryingFinger:
    """Remembers where each seat last tapped to hurry or to go on, because a bet's button may appear in that place."""

    def __init__(self) -> None:
        self._ms = 0.0
        self._taps: dict[int, _Tap] = {}

    def advance(self, ms: float) -> None:
        self._ms += ms

    def note(self, intent: Intent, button: Button | None) -> None:
        """Call this for a press that had an effect."""
        if intent.at and not (button and button.fill is not None):
            self._taps[intent.seat] = _Tap(intent.at, intent.control, self._ms)

    def judge(self, intent: Intent, button: Button | None) -> Intent:
        tap = self._taps.get(intent.seat)
        if not (intent.at and button and tap) or self._ms - tap.ms > REMEMBERED_MS:
            return intent
        return replace(intent, hasty=True) if button.rect.holds(tap.at) and tap.control != intent.control else intent
