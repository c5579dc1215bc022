"""Whether the player of one seat is still there, and the question for whoever next takes up their controls."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cabinet.contract.intents import Intent, Verb
from cabinet.contract.seat import Seat
from cabinet.gfx.layout import Rect
from cabinet.screens.kiosk.signs.seat_notices import ANSWERS, CONTINUE
from cabinet.ui.focus import DIRECTIONS, TAB_STEPS
from cabinet.ui.seats import plain_id

QUESTION_READ_MS = 600
"""So that the second of two quick presses does not answer it unseen."""


@dataclass
class Question:
    """'Continue, or new player?' for one of several. It has a focus of its own, so that the game goes on."""

    chosen: str = CONTINUE
    age_ms: float = 0.0
    places: Mapping[str, Rect] = field(default_factory=dict)
    """Where its answers were last drawn."""

    @property
    def armed(self) -> bool:
        return self.age_ms >= QUESTION_READ_MS

    def answer(self, intent: Intent) -> str | None:
        if not self.armed:
            return None
        if intent.verb in DIRECTIONS or intent.verb in TAB_STEPS:
            self.chosen = next(answer for answer in ANSWERS if answer != self.chosen)
        elif intent.verb is Verb.BACK:
            return CONTINUE
        elif intent.verb is Verb.PRESS and intent.at:
            return next((answer for answer, rect in self.places.items() if rect.holds(intent.at)), None)
        elif intent.verb is Verb.PRESS:
            return named if (named := plain_id(intent.control)) in ANSWERS else self.chosen
        return None


@dataclass
class SeatIdleState:
    seat: Seat
    awaited_ms: float = 0.0
    """For how long, since its last press, the game has waited for this seat."""
    untouched_ms: float = 0.0
    in_doubt: bool = False
    """Whoever presses next may be someone else."""
    question: Question | None = None

    def note_activity(self) -> None:
        self.awaited_ms = self.untouched_ms = 0.0
