"""Reads which speed a press between rounds asks for."""

from cabinet.contract.intents import Intent, Verb
from games.moles.rules import Speed
from games.moles.view import SPEED_CONTROLS, SPEED_KEYS


def speed_asked_for(intent: Intent, current: Speed) -> Speed | None:
    """Stepping stops at the slowest and the fastest speed."""
    speeds, by_key = list(Speed), {verb: speed for speed, verb in SPEED_KEYS.items()}
    place = speeds.index(current)
    by_key[Verb.OPTION_BEFORE] = speeds[max(place - 1, 0)]
    by_key[Verb.OPTION_AFTER] = speeds[min(place + 1, len(speeds) - 1)]
    return by_key.get(intent.verb) or SPEED_CONTROLS.get(intent.pressed)
