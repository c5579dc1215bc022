"""Finished sound: 16-bit stereo frames, shaped `(n, 2)`, as the back ends and the cache take it."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from sfx.signals import Signal, interval

FULL_SCALE = 32767
SIDES = 2
EASE_FRAMES = 96
PIECE_FRAMES = 4096

Pcm = NDArray[np.int16]


def quantise(signal: Signal) -> Pcm:
    return np.ascontiguousarray(np.rint(np.clip(signal.T, -1, 1) * FULL_SCALE), dtype=np.int16)


def from_bytes(data: bytes | memoryview) -> Pcm:
    return np.frombuffer(data, np.int16).reshape(-1, SIDES)


def downmixed(pcm: Pcm) -> Pcm:
    middle = pcm[:, 0] // 2 + pcm[:, 1] // 2
    return np.stack([middle, middle], axis=1)


def starting_at(pcm: Pcm, first: int, loops: bool = False) -> Pcm:
    """Returns the rest of a sound from frame `first`, or a loop rotated to start there."""
    if not first:
        return pcm
    if loops:
        return np.roll(pcm, -first, axis=0)
    rest = pcm[first:].copy()
    ease_in(rest)
    return rest


def ease_in(pcm: Pcm) -> None:
    """Fades in the first frames, in place, so that a cut does not click."""
    head = pcm[:EASE_FRAMES]
    head[:] = head * np.linspace(0, 1, len(head))[:, np.newaxis]


def transposed(pcm: Pcm, semitones: float) -> Pcm:
    """Resamples the sound, which changes both its pitch and its length."""
    if not semitones:
        return pcm
    heard = np.empty((transposed_length(pcm, semitones), SIDES), np.int16)
    for _ in transposing(pcm, semitones, heard):
        pass
    return heard


def transposed_length(pcm: Pcm, semitones: float) -> int:
    return max(0, len(pcm) - 1) * PIECE_FRAMES // _source_frames(semitones)


def transposing(pcm: Pcm, semitones: float, heard: Pcm) -> Iterator[int]:
    """Resamples into `heard` one piece at a time, and yields the total frames written after each."""
    taken, length = _source_frames(semitones), transposed_length(pcm, semitones)
    positions = np.arange(PIECE_FRAMES) * (taken / PIECE_FRAMES)
    before = positions.astype(np.intp)
    shares = np.repeat((positions - before).astype(np.float32), SIDES)
    whole_frames = np.ascontiguousarray(pcm).view(np.int32).reshape(-1)
    for piece, start in enumerate(range(0, length, PIECE_FRAMES)):
        earlier, later = (
            whole_frames[first:].take(before, mode="clip").view(np.int16).astype(np.float32)
            for first in (piece * taken, piece * taken + 1)
        )
        end = min(length, start + PIECE_FRAMES)
        heard[start:end] = (earlier + (later - earlier) * shares).reshape(-1, SIDES)[: end - start]
        yield end


def _source_frames(semitones: float) -> int:
    """Rounds to whole frames, so that every piece shares one set of weights. The error is under a cent."""
    return round(PIECE_FRAMES * interval(semitones))
