"""Two-pole analogue filters, applied in the frequency domain because numpy cannot run a recursion quickly."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from sfx.signals import RATE, Parameter, Signal, frames

__all__ = ["bandpass", "convolve", "highpass", "lowpass", "resonate"]

FLAT_Q = math.sqrt(0.5)
TAIL_FRAMES = frames(0.06)
"""A signal is padded by this much, so that a filter's ringing does not wrap round to its start."""
SWEEP_STEPS_PER_OCTAVE = 3
MIN_BLOCK_FRAMES = frames(0.5)

Spectrum = NDArray[np.complexfloating]
Numerator = Callable[[Spectrum], Spectrum | float]


def lowpass(signal: Signal, hz: Parameter, q: float = FLAT_Q) -> Signal:
    return _filter(signal, hz, q, lambda _: 1.0)


def highpass(signal: Signal, hz: Parameter, q: float = FLAT_Q) -> Signal:
    return _filter(signal, hz, q, lambda s: s * s)


def bandpass(signal: Signal, hz: Parameter, q: float = 1.0) -> Signal:
    return _filter(signal, hz, q, lambda s: s / q)


def resonate(signal: Signal, peaks: Sequence[tuple[float, float]], q: float) -> Signal:
    """Filters the signal through `(hz, level)` resonances, like those of a throat or a box."""
    total: Signal = np.sum([level * bandpass(signal, hz, q) for hz, level in peaks], axis=0)
    return total


def convolve(signal: Signal, response: Signal) -> Signal:
    """Uses overlap-add, because one huge FFT is far slower than several that fit the processor's cache."""
    length, ring = signal.shape[-1], response.shape[-1] - 1
    piece = min(length, max(MIN_BLOCK_FRAMES, 2 * ring))
    size = _fast_size(piece + ring)
    spectrum = _spectrum(response, size)
    total = np.zeros((*np.broadcast_shapes(signal.shape[:-1], response.shape[:-1]), length + size))
    for start in range(0, length, piece):
        heard = _spectrum(signal[..., start : start + piece], size) * spectrum
        total[..., start : start + size] += np.fft.irfft(heard, size)
    return total[..., : length + ring]


def _filter(signal: Signal, hz: Parameter, q: float, numerator: Numerator) -> Signal:
    if isinstance(hz, np.ndarray):
        return _sweep(signal, hz, q, numerator)
    length = signal.shape[-1]
    size = _fast_size(length + TAIL_FRAMES)
    s = 1j * np.arange(size // 2 + 1, dtype=np.float32) * float(RATE / size / hz)
    response = numerator(s) / (s * s + s / q + 1)
    return np.fft.irfft(_spectrum(signal, size) * response, size)[..., :length].astype(np.float64)


def _sweep(signal: Signal, hz: Signal, q: float, numerator: Numerator) -> Signal:
    """Sweeps a filter by cross-fading between fixed ones. Each runs only over the span where it is heard."""
    place = np.log2(hz) * SWEEP_STEPS_PER_OCTAVE
    swept = np.zeros_like(signal)
    for step in range(math.floor(place.min()), math.ceil(place.max()) + 1):
        share = np.maximum(0, 1 - np.abs(place - step))
        if len(heard := np.flatnonzero(share)):
            stretch = np.s_[..., max(0, heard[0] - TAIL_FRAMES) : heard[-1] + 1]
            corner = math.exp2(step / SWEEP_STEPS_PER_OCTAVE)
            swept[stretch] += _filter(signal[stretch], corner, q, numerator) * share[stretch]
    return swept


def _spectrum(signal: Signal, size: int) -> Spectrum:
    """Uses single precision, which is twice as fast and still far finer than 16 bits."""
    # With its default scaling, numpy would widen the signal to double precision again.
    return np.fft.rfft(signal.astype(np.float32), size, norm="ortho") * math.sqrt(size)


def _fast_size(length: int) -> int:
    """Returns the next size with only small prime factors, for which the FFT is fast."""
    return min(odd << math.ceil(math.log2(max(2, length / odd))) for odd in (1, 3, 5, 9, 15))
