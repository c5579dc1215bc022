"""Times long presses, in real time."""

from collections.abc import Container, Hashable
from dataclasses import dataclass

from cabinet.contract.intents import Intent, Verb

LONG_PRESSES = {Verb.BACK: Verb.VOICE, Verb.CHIP_DOWN: Verb.LANGUAGE, Verb.OPERATOR: Verb.OPERATOR}
"""Holding the control for the first verb sends the second."""
HOLD_MS = {Verb.BACK: 500, Verb.JOIN: 1000, Verb.LANGUAGE: 1000, Verb.VOICE: 2000, Verb.OPERATOR: 3000}


@dataclass(slots=True)
class _Hold:
    intent: Intent
    lasted_ms: float | None = None
    """This is None in the frame of the press, because that frame's time passed before the press."""

    @property
    def share(self) -> float:
        return (self.lasted_ms or 0.0) / HOLD_MS[self.intent.verb]


class HoldTimer:
    def __init__(self) -> None:
        self._holds: dict[Hashable, _Hold] = {}
        self._may_join: Container[str] = ()

    @property
    def joining(self) -> dict[str, float]:
        """Maps each source whose join key is down to the fraction of the hold that is done."""
        return {hold.intent.source: hold.share for hold in self._holds.values() if hold.intent.verb is Verb.JOIN}

    def let_join(self, sources: Container[str]) -> None:
        """Only these sources may join, and a join counts only if it was allowed for the whole of the hold."""
        self._may_join = sources
        self._holds = {
            control: hold
            for control, hold in self._holds.items()
            if hold.intent.verb is not Verb.JOIN or hold.intent.source in sources
        }

    def begin_join(self, control: Hashable, source: str) -> bool:
        """Returns false if the source may not join now."""
        if may := source in self._may_join:
            self.start(control, Intent(Verb.JOIN, held=True, source=source))
        return may

    def begin_pause(self, control: Hashable, source: str) -> None:
        """Sends BACK after a short hold. If the control stays down, it goes on to switch the voice as usual."""
        self.start((control, Verb.BACK), Intent(Verb.BACK, held=True, source=source))

    def press(self, control: Hashable, intent: Intent) -> None:
        if intent.verb in LONG_PRESSES:
            self.start(control, Intent(LONG_PRESSES[intent.verb], held=True, source=intent.source))

    def start(self, control: Hashable, intent: Intent) -> None:
        self._holds[control] = _Hold(intent)

    def release(self, control: Hashable) -> Verb | None:
        """Returns the verb that a longer hold would have sent."""
        self._holds.pop((control, Verb.BACK), None)
        hold = self._holds.pop(control, None)
        return hold.intent.verb if hold else None

    def stop(self) -> None:
        self._holds.clear()

    def advance(self, ms: float) -> list[Intent]:
        for hold in self._holds.values():
            hold.lasted_ms = 0.0 if hold.lasted_ms is None else hold.lasted_ms + ms
        due = [control for control, hold in self._holds.items() if hold.share >= 1]
        return [self._holds.pop(control).intent for control in due]
