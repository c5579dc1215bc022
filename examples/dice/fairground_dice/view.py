"""What the player may know now, and the cues for what has just happened."""

from dataclasses import dataclass
from enum import StrEnum

from cabinet.contract.intents import Verb
from cabinet.contract.view import Cue, View

ROLL_MS = 1400
BIG_BUTTON_SIDES = {Verb.BIG_LEFT: "low", Verb.BIG_RIGHT: "high"}


class Phase(StrEnum):
    BET = "bet"
    ROLL = "roll"
    RESULT = "result"


@dataclass(frozen=True, kw_only=True, slots=True)
class DiceView(View):
    side: str
    face: int | None
    """None until the die has landed."""
    stake: int
    paid: int


@dataclass(frozen=True, slots=True)
class Thrown(Cue):
    pass


@dataclass(frozen=True, slots=True)
class Landed(Cue):
    won: bool
