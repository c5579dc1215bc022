"""Reuses SDL sound buffers, because allocating one is what makes a sound slow to start."""

from typing import NamedTuple

import numpy as np
import pygame

from sfx.pcm import SIDES, Pcm

STEP_FRAMES = 2**14
"""Lengths are rounded up to this, so that sounds of similar length can share buffers."""
MAX_OVERSIZE = 2
"""A buffer is not reused for a sound more than this many times shorter."""
KEPT_BYTES = 6 * 2**20


class PooledSound(NamedTuple):
    sound: pygame.mixer.Sound
    samples: Pcm
    """This array is a view of the sound's own memory."""


class SoundPool:
    """The pooled sounds are valid only until SDL's mixer is closed."""

    def __init__(self) -> None:
        self._spare: list[PooledSound] = []

    def take(self, frames: int) -> PooledSound:
        """Returns a silent sound of at least this length."""
        frames = -(-frames // STEP_FRAMES) * STEP_FRAMES
        lengths = [len(pooled.samples) for pooled in self._spare]
        if fitting := [length for length in lengths if frames <= length <= MAX_OVERSIZE * frames]:
            pooled = self._spare.pop(lengths.index(min(fitting)))
            pooled.samples.fill(0)
            return pooled
        sound = pygame.mixer.Sound(buffer=np.zeros((frames, SIDES), np.int16).data)
        return PooledSound(sound, pygame.sndarray.samples(sound))

    def put_back(self, pooled: PooledSound) -> None:
        self._spare.append(pooled)
        while sum(spare.samples.nbytes for spare in self._spare) > KEPT_BYTES:
            del self._spare[0]
