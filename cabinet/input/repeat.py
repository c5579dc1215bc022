"""Auto-repeat, for the few verbs that can never spend money."""

from collections.abc import Hashable
from dataclasses import dataclass

from cabinet.contract.intents import InputMode, Intent, Verb

REPEATING = frozenset({Verb.UP, Verb.DOWN, Verb.LEFT, Verb.RIGHT, Verb.NEXT, Verb.PREVIOUS, Verb.ERASE})
DELAY_MS = 400
INTERVAL_MS = 90


@dataclass(slots=True)
class _Held:
    source: Hashable
    intent: Intent
    mode: InputMode
    due_in_ms: float = DELAY_MS


class Repeater:
    """Repeats the latest press until it is let go, anything else is pressed or the mode changes."""

    def __init__(self) -> None:
        self._held: _Held | None = None

    def press(self, source: Hashable, intent: Intent, mode: InputMode) -> None:
        self._held = _Held(source, intent, mode) if intent.verb in REPEATING else None

    def release(self, source: Hashable) -> None:
        if self._held and self._held.source == source:
            self.stop()

    def stop(self) -> None:
        self._held = None

    def advance(self, ms: float, mode: InputMode) -> list[Intent]:
        if not self._held or self._held.mode is not mode:
            self.stop()
            return []
        self._held.due_in_ms -= ms
        if self._held.due_in_ms > 0:
            return []
        # A stall gives one step, not a burst.
        self._held.due_in_ms = INTERVAL_MS - abs(self._held.due_in_ms) % INTERVAL_MS
        return [self._held.intent]
