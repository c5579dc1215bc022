"""Where a player's mallet is aimed, and whether they have stopped swinging it."""

from dataclasses import dataclass, field

from cabinet.contract.intents import Intent
from games.moles.view import WIND_DOWN_QUIET_MS, Aim


@dataclass(slots=True)
class Mallet:
    aim: Aim = field(default_factory=Aim)
    since_swing_ms: float = 0.0

    @property
    def calm(self) -> bool:
        return self.since_swing_ms >= WIND_DOWN_QUIET_MS

    def take_aim(self, intent: Intent) -> None:
        if intent.at is not None:
            self.aim = Aim(at=intent.at)
        elif intent.hole is not None:
            self.aim = Aim(intent.hole)
