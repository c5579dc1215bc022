"""Finished sound: 16-bit stereo frames, shaped `(n, 2)`, as the back ends and the cache take it."""

import io
import wave
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from sfx.signals import RATE, Signal, interval

FULL_SCALE = 32767
SIDES = 2
EASE_FRAMES = 96
LONGEST_CYCLE = 600
"""A speed is rounded to a fraction with no larger a denominator, which is less than a cent and a half out."""

Pcm = NDArray[np.int16]


def quantise(signal: Signal) -> Pcm:
    """From a stereo signal."""
    return np.ascontiguousarray(np.rint(np.clip(signal.T, -1, 1) * FULL_SCALE), dtype=np.int16)


def from_bytes(data: bytes | memoryview) -> Pcm:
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


def looping_from(pcm: Pcm, first: int) -> Pcm:
    return np.roll(pcm, -first, axis=0) if first else pcm


def transposed(pcm: Pcm, semitones: float) -> Pcm:
    """Played faster or slower, like a tape."""
    if not semitones:
        return pcm
    # The weights repeat in every cycle, so it is all done on rows of a table, in a fifth of the time of `np.interp`.
    taken, given = Fraction(interval(semitones)).limit_denominator(LONGEST_CYCLE).as_integer_ratio()
    before, share = np.divmod(np.arange(given) * taken, given)
    cycles = -(-len(pcm) // taken)
    padded = np.zeros((cycles * taken + 1, SIDES), np.int16)
    padded[: len(pcm)] = pcm
    whole_frames = padded.view(np.int32)
    earlier, later = (
        rows.reshape(cycles, taken).take(before, axis=1).view(np.int16).astype(np.float32)
        for rows in (whole_frames[:-1], whole_frames[1:])
    )
    later -= earlier
    later *= np.repeat(share / given, SIDES).astype(np.float32)
    later += earlier
    heard: Pcm = later.astype(np.int16).reshape(-1, SIDES)[: -(-(len(pcm) - 1) * given // taken)]
    return heard


def wav_bytes(pcm: Pcm) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(SIDES)
        writer.setsampwidth(pcm.itemsize)
        writer.setframerate(RATE)
        writer.writeframes(pcm.tobytes())
    return file.getvalue()
