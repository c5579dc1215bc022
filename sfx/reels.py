"""SDL sounds that are written over and played again. New memory is what makes a sound slow to start."""

from typing import NamedTuple

import numpy as np
import pygame

from sfx.pcm import SIDES, Pcm

STEP_FRAMES = 2**14
"""Lengths are rounded up to this, so that sounds of about one length share their reels."""
MOST_WASTE = 2
"""A reel is not taken for a sound this many times shorter."""
KEPT_BYTES = 6 * 2**20


class Reel(NamedTuple):
    sound: pygame.mixer.Sound
    samples: Pcm
    """The sound's own memory."""


class Reels:
    """Good until SDL's mixer is closed."""

    def __init__(self) -> None:
        self._spare: list[Reel] = []

    def take(self, frames: int) -> Reel:
        """Silent, and at least that long."""
        frames = -(-frames // STEP_FRAMES) * STEP_FRAMES
        lengths = [len(reel.samples) for reel in self._spare]
        if fitting := [length for length in lengths if frames <= length <= MOST_WASTE * frames]:
            reel = self._spare.pop(lengths.index(min(fitting)))
            reel.samples.fill(0)
            return reel
        sound = pygame.mixer.Sound(buffer=np.zeros((frames, SIDES), np.int16).data)
        return Reel(sound, pygame.sndarray.samples(sound))

    def put_back(self, reel: Reel) -> None:
        """Those that have lain longest make room."""
        self._spare.append(reel)
        while sum(spare.samples.nbytes for spare in self._spare) > KEPT_BYTES:
            del self._spare[0]
