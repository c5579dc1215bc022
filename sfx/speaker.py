"""The back end that plays through SDL's channels."""

import io
import logging
import math
import time

import numpy as np
import pygame

from sfx.backend import CHANNELS, Backend, Levels, Silence
from sfx.pcm import SIDES, Pcm, wav_bytes
from sfx.signals import RATE, frames

BUFFER_FRAMES = 512
SIGNED_16_BIT = -16
LATENCY_SECONDS = 0.05
PADDING = np.zeros((frames(0.3), SIDES), np.int16)
"""When a sound runs out by itself, pygame makes the audio thread wait for the interpreter, and the music drops out
for as long as the frame takes to draw. So each sound ends in silence, during which the mixer stops it."""

log = logging.getLogger(__name__)


class SpeakerChannel:
    """It times its sound on the wall clock, as the device does, so that a stalled frame never cuts one short."""

    def __init__(self, number: int, free: list[int], seconds: float) -> None:
        self._ends_at = time.monotonic() + seconds + LATENCY_SECONDS
        self._number = number
        self._free = free
        self._channel = pygame.mixer.Channel(number)

    @property
    def finished(self) -> bool:
        return time.monotonic() >= self._ends_at

    def play(self, sound: pygame.mixer.Sound, loops: bool, levels: Levels) -> None:
        # Set first, so that not one buffer is heard at full volume, and again for versions that reset it on play.
        self.set_levels(levels)
        self._channel.play(sound, loops=-1 if loops else 0)
        self.set_levels(levels)

    def set_levels(self, levels: Levels) -> None:
        self._channel.set_volume(*levels)

    def stop(self) -> None:
        self._channel.stop()
        self._free.append(self._number)


class Speaker:
    """Plays on a mixer that is already open, whatever its rate and channels."""

    audible = True
    live = True

    def __init__(self) -> None:
        pygame.mixer.set_num_channels(CHANNELS)
        self._free = list(range(CHANNELS))

    def start(self, pcm: Pcm, loops: bool, levels: Levels) -> SpeakerChannel | None:
        if not self._free:
            return None
        # As a WAV file, unlike a bare buffer, SDL converts it to the mixer's format.
        sound = pygame.mixer.Sound(io.BytesIO(wav_bytes(pcm if loops else np.concatenate([pcm, PADDING]))))
        channel = SpeakerChannel(self._free.pop(), self._free, math.inf if loops else len(pcm) / RATE)
        channel.play(sound, loops, levels)
        return channel

    def advance(self, ms: float) -> None:
        """The device keeps its own time."""

    def close(self) -> None:
        pygame.mixer.quit()


def open_speaker() -> Backend:
    """The sound device, or silence if there is none."""
    try:
        pygame.mixer.quit()
        pygame.mixer.init(RATE, SIGNED_16_BIT, SIDES, BUFFER_FRAMES, allowedchanges=0)
    except (pygame.error, NotImplementedError) as error:
        log.info("Playing in silence: %s", error)
        return Silence()
    return Speaker()
