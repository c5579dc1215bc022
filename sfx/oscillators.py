"""Sound sources: band-limited waves, modal synthesis and noise."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sfx.signals import RATE, Parameter, Signal, frames, sample_times

__all__ = [
    "Mode",
    "crackle",
    "cycles",
    "fm",
    "harmonics",
    "modal_tone",
    "noise",
    "pulse",
    "saw",
    "sine",
    "smooth_noise",
    "stereo_noise",
    "triangle",
]

HIGHEST_HZ = 18_000
TABLE_SIZE = 4096
HARMONIC_NUMBERS = np.arange(1, 257, dtype=np.float64)


class Mode(NamedTuple):
    """Describes one resonance of a struck object."""

    ratio: float
    level: float
    decay: float
    """The mode falls by a factor of e in this many seconds."""


def cycles(hz: Parameter, seconds: float) -> Signal:
    """Returns the phase at each sample, in cycles."""
    if isinstance(hz, np.ndarray):
        return (np.cumsum(hz) - float(hz[0])) / RATE
    return hz * sample_times(seconds)


def sine(hz: Parameter, seconds: float) -> Signal:
    return _sin(cycles(hz, seconds))


def harmonics(levels: Sequence[float] | Signal, hz: Parameter, seconds: float, phase: float = 0.0) -> Signal:
    """Makes a wave with these harmonic levels, leaving out any that would alias at its highest frequency."""
    kept = np.asarray(levels)[: int(HIGHEST_HZ / np.max(hz))]
    table = np.fft.irfft(np.concatenate([[0], -0.5j * TABLE_SIZE * kept]), TABLE_SIZE)
    position = (cycles(hz, seconds) + phase) * TABLE_SIZE
    whole = position.astype(np.int64)
    index = whole & (TABLE_SIZE - 1)
    wave: Signal = table[index] + (position - whole) * (np.roll(table, -1) - table)[index]
    return wave


def saw(hz: Parameter, seconds: float, phase: float = 0.0) -> Signal:
    return harmonics(2 / np.pi / HARMONIC_NUMBERS, hz, seconds, phase)


def pulse(hz: Parameter, seconds: float, width: float = 0.5) -> Signal:
    return harmonics(2 / np.pi * np.sin(np.pi * width * HARMONIC_NUMBERS) / HARMONIC_NUMBERS, hz, seconds)


def triangle(hz: Parameter, seconds: float) -> Signal:
    return harmonics(8 / np.pi**2 * np.sin(np.pi / 2 * HARMONIC_NUMBERS) / HARMONIC_NUMBERS**2, hz, seconds)


def fm(hz: Parameter, seconds: float, ratio: float, depth: Parameter) -> Signal:
    """Makes a sine whose phase is modulated by another at `ratio` times its frequency."""
    turns = cycles(hz, seconds)
    return _sin(turns + depth / math.tau * _sin(ratio * turns))


def modal_tone(modes: Sequence[Mode], hz: float, seconds: float) -> Signal:
    """Imitates struck wood, metal or glass with a few inharmonic sines that decay at different rates."""
    time = sample_times(seconds)
    ring = np.zeros_like(time)
    for ratio, level, decay in modes:
        if hz * ratio < HIGHEST_HZ:
            ring += level * _sin(hz * ratio * time) * np.exp(-time / decay)
    return ring


def noise(seconds: float, seed: int) -> Signal:
    """Makes white noise, which is the same for the same seed."""
    return np.random.default_rng(seed).uniform(-1, 1, frames(seconds))


def stereo_noise(seconds: float, seed: int) -> Signal:
    """Makes white noise that differs between left and right."""
    return np.random.default_rng(seed).uniform(-1, 1, (2, frames(seconds)))


def smooth_noise(hz: float, seconds: float, seed: int) -> Signal:
    """Interpolates between random values from −1 to 1, with `hz` values a second."""
    turns = np.random.default_rng(seed).uniform(-1, 1, int(seconds * hz) + 2)
    return np.interp(sample_times(seconds) * hz, np.arange(len(turns)), turns)


def crackle(per_second: Parameter, seconds: float, seed: int) -> Signal:
    """Makes random clicks, which a filter can turn into sparks or grit."""
    rng = np.random.default_rng(seed)
    length = frames(seconds)
    return (rng.random(length) < per_second / RATE) * rng.uniform(-1, 1, length)


def _sin(turns: Signal) -> Signal:
    """Uses single precision, which is several times faster and accurate once whole cycles are removed."""
    return np.asarray(np.sin(math.tau * (turns - np.rint(turns)), dtype=np.float32), np.float64)
