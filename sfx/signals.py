"""Helpers for timing, panning and mixing signals, which are numpy arrays: mono `(n,)` or stereo `(2, n)`."""

import math

import numpy as np
from numpy.typing import NDArray

__all__ = [
    "RATE",
    "Parameter",
    "Signal",
    "delayed",
    "duration",
    "frames",
    "hertz",
    "interval",
    "layer",
    "mix_into",
    "sample_times",
    "seamless_loop",
    "stereo",
]

RATE = 48_000
CONCERT_A_HZ, CONCERT_A_PITCH = 440.0, 69

Signal = NDArray[np.float64]
Parameter = float | Signal
"""A parameter is either a constant or an array with a value for every sample."""


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def duration(signal: Signal) -> float:
    return int(signal.shape[-1]) / RATE


def sample_times(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def hertz(pitch: float) -> float:
    """Returns the frequency of a MIDI pitch."""
    return CONCERT_A_HZ * interval(pitch - CONCERT_A_PITCH)


def interval(semitones: float) -> float:
    """Returns the frequency ratio of an interval."""
    return math.exp2(semitones / 12)


def amplitude(decibels: float) -> float:
    return math.pow(10, decibels / 20)


def balance(pan: float) -> tuple[float, float]:
    """Returns the left and right gains for a pan from −1 (left) to 1 (right). Neither exceeds 1."""
    angle = (max(-1.0, min(1.0, pan)) + 1) * math.pi / 4
    return min(1.0, math.sqrt(2) * math.cos(angle)), min(1.0, math.sqrt(2) * math.sin(angle))


def stereo(signal: Signal, pan: float = 0.0) -> Signal:
    placed: Signal = signal * np.array(balance(pan))[:, np.newaxis]
    return placed


def mono(signal: Signal) -> Signal:
    return signal if signal.ndim == 1 else signal.mean(axis=0)


def mix_into(mix: Signal, signal: Signal, start: int, pan: float = 0.0, gain: float = 1.0) -> None:
    """Adds the signal to a stereo mix, in place, from sample `start`. Whatever does not fit is dropped."""
    for side, source, level in zip(mix, np.broadcast_to(signal, (2, signal.shape[-1])), balance(pan), strict=True):
        room = side[start : start + len(source)]
        room += gain * level * source[: len(room)]


def delayed(signal: Signal, seconds: float) -> Signal:
    return np.concatenate([np.zeros((*signal.shape[:-1], frames(seconds))), signal], axis=-1)


def layer(*signals: Signal) -> Signal:
    """Sums signals that start together. The result is as long as the longest, and stereo if any is."""
    length = max(signal.shape[-1] for signal in signals)
    total = np.zeros((2, length) if any(signal.ndim == 2 for signal in signals) else length)
    for signal in signals:
        total[..., : signal.shape[-1]] += signal
    return total


def seamless_loop(signal: Signal, seconds: float) -> Signal:
    """Makes a loop of this length by adding whatever runs past the end onto the start."""
    length = frames(seconds)
    loop = np.zeros((*signal.shape[:-1], length))
    for start in range(0, signal.shape[-1], length):
        lap = signal[..., start : start + length]
        loop[..., : lap.shape[-1]] += lap
    return loop
