"""Whether the player of one seat is still there, and the question for whoever next takes up their controls."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cabinet.contract.intents import Intent, Verb
from cabinet.contract.seat import Seat
from cabinet.gfx.layout import Rect
from cabinet.input.stick import DIRECTIONS
from cabinet.screens.kiosk.signs.seat_notices import ANSWERS, CONTINUE
from cabinet.ui.focus import TAB_STEPS
from cabinet.ui.seats import plain_id

QUESTION_READ_MS = 600
"""The prompt ignores presses for this long, so that a double press cannot answer it unseen."""


@dataclass
class SeatPrompt:
    """Asks one seat 'Continue, or new player?'. It has its own focus, so that the shared game can go on."""

    chosen: str = CONTINUE
    age_ms: float = 0.0
    answer_rects: Mapping[str, Rect] = field(default_factory=dict)
    """Where the answers were last drawn, for pointer presses."""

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
            return next((answer for answer, rect in self.answer_rects.items() if rect.holds(intent.at)), None)
        elif intent.verb is Verb.PRESS:
            return named if (named := plain_id(intent.control)) in ANSWERS else self.chosen
        return None


@dataclass
class SeatIdleState:
    seat: Seat
    awaited_ms: float = 0.0
    """For how long, since its last press, the game has waited for this seat."""
    untouched_ms: float = 0.0
    may_be_newcomer: bool = False
    """The seat has been idle for so long that whoever presses next may be someone else."""
    question: SeatPrompt | None = None

    def note_activity(self) -> None:
        self.awaited_ms = self.untouched_ms = 0.0
