"""Easing curves, as plain functions of time so that motion is the same at any frame rate."""

import math

__all__ = [
    "approach",
    "arch",
    "clamp",
    "ease",
    "ease_in",
    "ease_out",
    "lerp",
    "overshoot",
    "progress",
    "smooth",
    "wobble",
]

OVERSHOOT = 1.7


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else min(value, high)


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def progress(now: float, start: float, end: float) -> float:
    """Returns 0 until `start` and 1 from `end`, rising linearly between them."""
    return clamp((now - start) / (end - start))


def ease_in(share: float) -> float:
    return clamp(share) ** 3


def ease_out(share: float) -> float:
    return 1 - (1 - clamp(share)) ** 3


def ease(share: float) -> float:
    share = clamp(share)
    return share * share * (3 - 2 * share)


def smooth(now: float, start: float = 0.0, end: float = 1.0) -> float:
    """Like `progress`, but it eases in and out."""
    return ease(progress(now, start, end))


def overshoot(share: float, strength: float = OVERSHOOT) -> float:
    """Eases out past 1 and then comes back to it."""
    left = clamp(share) - 1
    return 1 + left * left * ((strength + 1) * left + strength)


def arch(share: float) -> float:
    """Rises from 0 to 1 and falls back, as half of a sine wave."""
    return math.sin(math.pi * clamp(share))


def wobble(seconds: float, hertz: float, half_life: float) -> float:
    """A damped oscillation. It is 0 until time 0, and then swings within ±1 and dies away."""
    return math.sin(math.tau * hertz * seconds) * math.exp2(-seconds / half_life) if seconds > 0 else 0.0


def approach(value: float, target: float, seconds: float, half_life: float) -> float:
    """Moves `value` toward `target` for `seconds`, halving the gap in each `half_life`."""
    return target + (value - target) * math.exp2(-seconds / half_life)
