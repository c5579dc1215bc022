"""When things happen in the finale, so that its lights, fireworks, words and music agree."""

HUSH_MS = 1100
"""The lights are low and a single rocket climbs until this moment, when the show begins."""
VOLLEY_MS = 480
"""A volley bursts on each beat. That is slower than the limit of three flashes a second."""
VOLLEYS = 15
FINALE_MS = 10_500
SKIPPABLE_MS = 1500
"""Presses before this were meant for the game or the menu, and do not end the finale."""


def volleys_by(ms: float) -> int:
    return max(0, min(VOLLEYS, int((ms - HUSH_MS) // VOLLEY_MS) + 1))
