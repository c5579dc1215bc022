"""The check that every game's rules make on an action that stakes money."""

from cabinet.contract.intents import FIRST_SEAT
from cabinet.contract.rules import Action, Refused

__all__ = ["check_stake"]


def check_stake(action: Action) -> None:
    """Raises `Refused` unless the action comes from a player's seat and stakes more than nothing."""
    if action.seat < FIRST_SEAT:
        raise Refused(f"Seats are numbered from {FIRST_SEAT}; there is no seat {action.seat}.")
    if action.stake <= 0:
        raise Refused(f"A stake must be above 0, not {action.stake}.")
