"""Measuring and taming loudness."""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sfx.filters import highpass
from sfx.signals import Signal, amplitude, frames

MOMENT_SECONDS = 0.1
"""About as long as the ear takes to sum a sound."""
GATE_DB = -15
BASS_HZ, PRESENCE_HZ, PRESENCE_LIFT = 60, 1500, 0.58
LIMITER_BLOCK = 48
LIMITER_REACH = 6
"""How many blocks ahead of a peak, and behind it, the limiter moves."""


def saturate(signal: Signal, drive: float) -> Signal:
    """Rounds the peaks off, which adds harmonics. A peak of 1 stays at 1."""
    return np.tanh(drive * signal) / math.tanh(drive)


def loudest(signal: Signal) -> float:
    """The RMS of the loudest moment, as the ear weighs it."""
    return math.sqrt(_moments(signal).max())


def loudness(signal: Signal) -> float:
    """The RMS over the whole, as the ear weighs it, not counting rests."""
    power = _moments(signal)
    return math.sqrt(power[power >= power.max() * amplitude(GATE_DB) ** 2].mean())


def limit(signal: Signal, ceiling: float) -> Signal:
    """Turns down smoothly around each peak above the ceiling. The ends are taken to meet, so a loop stays whole."""
    peaks = np.abs(np.atleast_2d(signal)).max(axis=0)
    if peaks.max() <= ceiling:
        return signal
    starts = np.arange(0, len(peaks), LIMITER_BLOCK)
    needed = ceiling / np.maximum(ceiling, np.maximum.reduceat(peaks, starts))
    held = _neighbours(needed, LIMITER_REACH + 1).min(axis=1)
    smooth = _neighbours(held, LIMITER_REACH).mean(axis=1)
    limited: Signal = signal * np.interp(np.arange(len(peaks)), starts, smooth)
    return limited


def _neighbours(values: Signal, reach: int) -> Signal:
    return sliding_window_view(np.pad(values, reach, mode="wrap"), 2 * reach + 1)


def _moments(signal: Signal) -> Signal:
    """The mean power of overlapping moments, with less of the bass and more of the presence."""
    sides = highpass(np.atleast_2d(signal), BASS_HZ, q=0.5)
    power = np.mean((sides + PRESENCE_LIFT * highpass(sides, PRESENCE_HZ, q=0.5)) ** 2, axis=0)
    window = frames(MOMENT_SECONDS)
    energy = np.cumsum(np.pad(power, (1, window)))[:: window // 4]
    moments: Signal = (energy[4:] - energy[:-4]) / window
    return moments
