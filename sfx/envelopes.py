"""Envelopes, which change a sound's loudness, pitch or brightness over time."""

import numpy as np

from sfx.oscillators import sine
from sfx.signals import Signal, sample_times

__all__ = ["approach", "decay", "gate", "glide", "ramp", "vibrato"]

CLICKLESS_SECONDS = 0.004


def gate(seconds: float, attack: float, release: float) -> Signal:
    """Rises from 0 to 1, holds, and is back at 0 by the end."""
    time = sample_times(seconds)
    level = np.clip(np.minimum(time / attack, time[::-1] / release), 0, 1)
    smooth: Signal = level * level * (3 - 2 * level)
    return smooth


def decay(seconds: float, fall: float, attack: float = 0.001) -> Signal:
    """Falls by a factor of e every `fall` seconds, like a struck object, and reaches 0 by the end."""
    return np.exp(-sample_times(seconds) / fall) * gate(seconds, attack, max(CLICKLESS_SECONDS, seconds / 5))


def approach(start: float, end: float, seconds: float, fall: float) -> Signal:
    """Moves exponentially from `start` toward `end`, with a time constant of `fall` seconds."""
    return end + (start - end) * np.exp(-sample_times(seconds) / fall)


def ramp(seconds: float, *values: float) -> Signal:
    """Passes through the values at equal steps of time."""
    return np.interp(sample_times(seconds), np.linspace(0, seconds, len(values)), values)


def glide(seconds: float, *frequencies: float) -> Signal:
    """Passes through the frequencies by equal ratios, which the ear hears as an even slide."""
    return np.exp(ramp(seconds, *np.log(frequencies)))


def vibrato(hz: float, seconds: float, rate: float, semitones: float, onset: float = 0.25) -> Signal:
    """Returns a frequency that starts steady and reaches full vibrato after `onset` seconds."""
    return hz * np.exp2(semitones / 12 * np.minimum(1, sample_times(seconds) / onset) * sine(rate, seconds))
