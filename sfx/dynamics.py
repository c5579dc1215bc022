"""Measures and limits loudness."""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sfx.signals import RATE, Signal, amplitude, frames

__all__ = ["saturate"]

METER_BLOCK, BLOCKS_PER_WINDOW = frames(0.025), 4
"""Loudness is measured over 0.1 s, which is about the ear's integration time."""
GATE_DB = -15
BASS_HZ, PRESENCE_HZ, PRESENCE_LIFT = 60, 1500, 1.5
LIMITER_BLOCK = 48
LIMITER_LOOKAHEAD = 6
"""The limiter acts this many blocks before and after a peak."""


def saturate(signal: Signal, drive: float) -> Signal:
    """Rounds the peaks off, which adds harmonics. A peak of 1 stays at 1."""
    return np.tanh(drive * signal) / math.tanh(drive)


def peak_loudness(signal: Signal) -> float:
    """Returns the frequency-weighted RMS of the loudest 0.1 s."""
    return math.sqrt(_momentary_power(signal).max())


def loudness(signal: Signal) -> float:
    """Returns the frequency-weighted RMS of the whole signal, ignoring rests."""
    power = _momentary_power(signal)
    return math.sqrt(power[power >= power.max() * amplitude(GATE_DB) ** 2].mean())


def limit(signal: Signal, ceiling: float) -> Signal:
    """Lowers the gain smoothly around peaks above the ceiling. It wraps at the ends, so a loop stays seamless."""
    peaks = np.abs(np.atleast_2d(signal)).max(axis=0)
    if peaks.max() <= ceiling:
        return signal
    starts = np.arange(0, len(peaks), LIMITER_BLOCK)
    needed = ceiling / np.maximum(ceiling, np.maximum.reduceat(peaks, starts))
    held = _neighbours(needed, LIMITER_LOOKAHEAD + 1).min(axis=1)
    smooth = _neighbours(held, LIMITER_LOOKAHEAD).mean(axis=1)
    limited: Signal = signal * np.interp(np.arange(len(peaks)), starts, smooth)
    return limited


def _neighbours(values: Signal, reach: int) -> Signal:
    return sliding_window_view(np.pad(values, reach, mode="wrap"), 2 * reach + 1)


def _momentary_power(signal: Signal) -> Signal:
    """Returns the mean power of overlapping windows, with the bass reduced and the presence band boosted."""
    sides = np.atleast_2d(signal)
    count = math.ceil(sides.shape[1] / METER_BLOCK)
    blocks = np.zeros((len(sides), count * METER_BLOCK), np.float32)
    blocks[:, : sides.shape[1]] = sides
    spectra = np.fft.rfft(blocks.reshape(len(sides), count, METER_BLOCK), norm="forward")
    hz = np.linspace(0, RATE / 2, spectra.shape[-1], dtype=np.float64)
    weights = _highpass_response(hz, BASS_HZ) ** 2 * (1 + PRESENCE_LIFT * _highpass_response(hz, PRESENCE_HZ))
    power = 2 * np.einsum("sbf,f->b", np.abs(spectra) ** 2, weights.astype(np.float32)) / len(sides)
    return np.convolve(power, np.full(BLOCKS_PER_WINDOW, 1 / BLOCKS_PER_WINDOW))


def _highpass_response(hz: Signal, corner: float) -> Signal:
    return hz**2 / (hz**2 + corner**2)
