"""Finished sound: 16-bit stereo frames, shaped `(n, 2)`, as the back ends and the cache take it."""

import io
import wave

import numpy as np
from numpy.typing import NDArray

from sfx.signals import RATE, Signal, interval

FULL_SCALE = 32767
SIDES = 2
EASE_FRAMES = 96

Pcm = NDArray[np.int16]


def quantise(signal: Signal) -> Pcm:
    """From a stereo signal."""
    return np.ascontiguousarray(np.rint(np.clip(signal.T, -1, 1) * FULL_SCALE), dtype=np.int16)


def from_bytes(data: bytes) -> Pcm:
    return np.frombuffer(data, np.int16).reshape(-1, SIDES)


def folded(pcm: Pcm) -> Pcm:
    """Both sides in each."""
    middle = pcm[:, 0] // 2 + pcm[:, 1] // 2
    return np.stack([middle, middle], axis=1)


def starting_at(pcm: Pcm, first: int) -> Pcm:
    """The rest of a sound, eased in so that the cut does not click."""
    if not first:
        return pcm
    rest = pcm[first:].copy()
    head = rest[:EASE_FRAMES]
    head[:] = head * np.linspace(0, 1, len(head))[:, np.newaxis]
    return rest


def transposed(pcm: Pcm, semitones: float) -> Pcm:
    """Played faster or slower, like a tape."""
    if not semitones:
        return pcm
    positions = np.arange(0, len(pcm) - 1, interval(semitones))
    whole = np.arange(len(pcm))
    return np.stack([np.interp(positions, whole, side) for side in pcm.T], axis=1).astype(np.int16)


def wav_bytes(pcm: Pcm) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(SIDES)
        writer.setsampwidth(pcm.itemsize)
        writer.setframerate(RATE)
        writer.writeframes(pcm.tobytes())
    return file.getvalue()
