"""Two-pole analogue filters, applied in the frequency domain because numpy cannot run a recursion quickly."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from sfx.signals import RATE, Control, Signal, frames

FLAT_Q = math.sqrt(0.5)
RING_SECONDS = 0.06
"""Room left after a signal, so that a filter's ringing does not wrap round to its start."""
SWEEP_STEPS_PER_OCTAVE = 3

Spectrum = NDArray[np.complex128]
Numerator = Callable[[Spectrum], Spectrum | float]


def lowpass(signal: Signal, hz: Control, q: float = FLAT_Q) -> Signal:
    return _filter(signal, hz, q, lambda _: 1.0)


def highpass(signal: Signal, hz: Control, q: float = FLAT_Q) -> Signal:
    return _filter(signal, hz, q, lambda s: s * s)


def bandpass(signal: Signal, hz: Control, q: float = 1.0) -> Signal:
    return _filter(signal, hz, q, lambda s: s / q)


def resonate(signal: Signal, peaks: Sequence[tuple[float, float]], q: float) -> Signal:
    """The signal heard through a throat or a box that has these `(hz, level)` resonances."""
    total: Signal = np.sum([level * bandpass(signal, hz, q) for hz, level in peaks], axis=0)
    return total


def convolve(signal: Signal, response: Signal) -> Signal:
    """With a stereo response, a piece at a time: one huge transform is far slower than several that fit the cache."""
    ring = response.shape[-1] - 1
    piece = min(signal.shape[-1], 2 * ring)
    size = _fast_size(piece + ring)
    spectrum = np.fft.rfft(response, size)
    total = np.zeros((2, signal.shape[-1] + size))
    for start in range(0, signal.shape[-1], piece):
        heard = np.fft.rfft(signal[..., start : start + piece], size) * spectrum
        total[:, start : start + size] += np.fft.irfft(heard, size)
    return total[:, : signal.shape[-1] + ring]


def _filter(signal: Signal, hz: Control, q: float, numerator: Numerator) -> Signal:
    length = signal.shape[-1]
    size = _fast_size(length + frames(RING_SECONDS))
    spectrum = np.fft.rfft(signal, size)
    axis = 1j * np.fft.rfftfreq(size, 1 / RATE)

    def fixed(corner: float) -> Signal:
        s = (axis / corner).astype(np.complex128)
        return np.fft.irfft(spectrum * (numerator(s) / (s * s + s / q + 1)), size)[..., :length]

    return _sweep(fixed, hz) if isinstance(hz, np.ndarray) else fixed(hz)


def _sweep(fixed: Callable[[float], Signal], hz: Signal) -> Signal:
    """A moving filter, as a cross-fade along a row of fixed ones."""
    place = np.log2(hz) * SWEEP_STEPS_PER_OCTAVE
    swept = np.zeros_like(hz)
    for step in range(math.floor(place.min()), math.ceil(place.max()) + 1):
        swept = swept + fixed(math.exp2(step / SWEEP_STEPS_PER_OCTAVE)) * np.maximum(0, 1 - np.abs(place - step))
    return swept


def _fast_size(length: int) -> int:
    """The next size that has only small factors, and so a quick transform."""
    return min(odd << math.ceil(math.log2(max(2, length / odd))) for odd in (1, 3, 5, 9, 15))
