"""Auto-repeat, for the few verbs that can never spend money."""

from collections.abc import Hashable
from dataclasses import dataclass

from cabinet.contract.intents import InputMode, Intent, Verb

REPEATING = frozenset({Verb.UP, Verb.DOWN, Verb.LEFT, Verb.RIGHT, Verb.NEXT, Verb.PREVIOUS, Verb.ERASE})
DELAY_MS = 400
INTERVAL_MS = 90


@dataclass(slots=True)
class _Held:
    control: Hashable
    intent: Intent
    mode: InputMode
    due_in_ms: float = DELAY_MS


class Repeater:
    """Repeats each source's latest press until it is released, the source presses again or the mode changes."""

    def __init__(self) -> None:
        self._held: dict[str, _Held] = {}

    def press(self, control: Hashable, intent: Intent, mode: InputMode) -> None:
        self.stop(intent.source)
        if intent.verb in REPEATING:
            self._held[intent.source] = _Held(control, intent, mode)

    def release(self, control: Hashable) -> None:
        self._held = {source: held for source, held in self._held.items() if held.control != control}

    def stop(self, source: str) -> None:
        self._held.pop(source, None)

    def stop_all(self) -> None:
        self._held.clear()

    def advance(self, ms: float, mode: InputMode) -> list[Intent]:
        self._held = {source: held for source, held in self._held.items() if held.mode is mode}
        due = []
        for held in self._held.values():
            held.due_in_ms -= ms
            if held.due_in_ms <= 0:
                # A long frame gives one repeat, not a burst.
                held.due_in_ms = INTERVAL_MS - abs(held.due_in_ms) % INTERVAL_MS
                due.append(held.intent)
        return due
