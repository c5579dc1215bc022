"""How a desktop, where the player owns the machine, differs from a kiosk, which is left alone with the public."""

from dataclasses import dataclass

from cabinet.contract.intents import Intent
from cabinet.settings import Settings


@dataclass(frozen=True, slots=True)
class Policy:
    takes_turns: bool
    """Parties take turns, with attract mode between them. A wallet lasts for one turn and cannot be replaced."""
    locked: bool
    """Players cannot quit, leave fullscreen, write files, or see the plays of those before them."""

    def calls_operator(self, intent: Intent, has_pin: bool) -> bool:
        """A locked cabinet needs a long press. Anyone can touch a corner, so that works only if there is a PIN."""
        return intent.held and (intent.at is None or has_pin) if self.locked else not intent.held


DESKTOP = Policy(takes_turns=False, locked=False)
KIOSK = Policy(takes_turns=True, locked=True)


def policy_for(settings: Settings) -> Policy:
    return KIOSK if settings.kiosk.enabled else DESKTOP
