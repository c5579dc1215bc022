"""Presses that mean something more when they last. They are timed in real time."""

from collections.abc import Hashable
from dataclasses import dataclass

from cabinet.contract.intents import Intent, Verb

LONG_PRESSES = {Verb.BACK: Verb.VOICE, Verb.OPERATOR: Verb.OPERATOR}
"""What the control for one verb says when it has been held."""
HOLD_MS = {Verb.VOICE: 2000, Verb.OPERATOR: 3000}


@dataclass(slots=True)
class _Hold:
    intent: Intent
    lasted_ms: float | None = None
    """None in the frame of the press, whose time went by before it."""


class Holds:
    def __init__(self) -> None:
        self._holds: dict[Hashable, _Hold] = {}

    def press(self, source: Hashable, verb: Verb) -> None:
        if verb in LONG_PRESSES:
            self.start(source, Intent(LONG_PRESSES[verb], held=True))

    def start(self, source: Hashable, intent: Intent) -> None:
        self._holds[source] = _Hold(intent)

    def release(self, source: Hashable) -> None:
        self._holds.pop(source, None)

    def stop(self) -> None:
        self._holds.clear()

    def advance(self, ms: float) -> list[Intent]:
        """Each hold speaks once."""
        due = []
        for source, hold in self._holds.items():
            hold.lasted_ms = 0.0 if hold.lasted_ms is None else hold.lasted_ms + ms
            if hold.lasted_ms >= HOLD_MS[hold.intent.verb]:
                due.append(source)
        return [self._holds.pop(source).intent for source in due]
