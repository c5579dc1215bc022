"""Sources: band-limited waves, struck bodies and noise."""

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
    """One way in which a struck body rings."""

    ratio: float
    level: float
    decay: float
    """Seconds in which it falls to 1/e."""


def cycles(hz: Parameter, seconds: float) -> Signal:
    """The cycles completed by each sample."""
    if isinstance(hz, np.ndarray):
        return (np.cumsum(hz) - float(hz[0])) / RATE
    return hz * sample_times(seconds)


def sine(hz: Parameter, seconds: float) -> Signal:
    return _sin(cycles(hz, seconds))


def harmonics(levels: Sequence[float] | Signal, hz: Parameter, seconds: float, phase: float = 0.0) -> Signal:
    """A wave with these harmonics, less any that would alias at the highest frequency that it reaches."""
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
    """A sine whose phase is bent by another at `ratio` times its frequency."""
    turns = cycles(hz, seconds)
    return _sin(turns + depth / math.tau * _sin(ratio * turns))


def modal_tone(modes: Sequence[Mode], hz: float, seconds: float) -> Signal:
    """Wood, metal or glass: a few sines, out of tune with each other, that each die at their own pace."""
    time = sample_times(seconds)
    ring = np.zeros_like(time)
    for ratio, level, decay in modes:
        if hz * ratio < HIGHEST_HZ:
            ring += level * _sin(hz * ratio * time) * np.exp(-time / decay)
    return ring


def noise(seconds: float, seed: int) -> Signal:
    """White noise, the same for the same seed."""
    return np.random.default_rng(seed).uniform(-1, 1, frames(seconds))


def stereo_noise(seconds: float, seed: int) -> Signal:
    """White noise that differs between left and right."""
    return np.random.default_rng(seed).uniform(-1, 1, (2, frames(seconds)))


def smooth_noise(hz: float, seconds: float, seed: int) -> Signal:
    """A random line between −1 and 1 that turns `hz` times a second."""
    turns = np.random.default_rng(seed).uniform(-1, 1, int(seconds * hz) + 2)
    return np.interp(sample_times(seconds) * hz, np.arange(len(turns)), turns)


def crackle(per_second: Parameter, seconds: float, seed: int) -> Signal:
    """Random single clicks, for a filter to turn into sparks or grit."""
    rng = np.random.default_rng(seed)
    length = frames(seconds)
    return (rng.random(length) < per_second / RATE) * rng.uniform(-1, 1, length)


def _sin(turns: Signal) -> Signal:
    """numpy's single-precision sine is several times as quick, and exact enough once whole turns are taken off."""
    return np.asarray(np.sin(math.tau * (turns - np.rint(turns)), dtype=np.float32), np.float64)
