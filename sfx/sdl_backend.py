"""The back end that plays through SDL's channels."""

import logging
import math
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import pygame
from pygame._sdl2 import audio, sdl2

from sfx.backend import CHANNELS, Backend, Levels, SilentBackend
from sfx.pcm import SIDES, Pcm, ease_in, starting_at, transposed, transposed_length, transposing
from sfx.signals import RATE, frames
from sfx.sound_pool import PooledSound, SoundPool

BUFFER_FRAMES = 512
SIGNED_16_BIT = -16
RETRY_MS, LONGEST_RETRY_MS = 2000, 60_000
"""The wait doubles after each failure, because looking for a device can hold up a frame."""
LATENCY_SECONDS = 0.05
LEAD_SECONDS = 0.25
"""Transposing a whole long effect would delay a frame, so it is done this far ahead of playback."""
PADDING_FRAMES = frames(0.3)
"""Each sound ends in silence, during which the mixer stops it.

If a sound ran out by itself, pygame's audio thread would wait for the GIL and the music would drop out.
"""

log = logging.getLogger(__name__)


class SdlChannel:
    """Times its sound in real time, as the device does, so that a stalled frame never cuts it short."""

    def __init__(self, number: int, release: Callable[[], None], seconds: float, pieces: Iterator[int] | None) -> None:
        """Each step of `pieces` writes more of the sound, and yields the total frames written."""
        self._began = time.monotonic()
        self._ends_at = self._began + seconds + LATENCY_SECONDS
        self._pieces, self._written = pieces, 0
        self._release = release
        self._channel = pygame.mixer.Channel(number)

    @property
    def finished(self) -> bool:
        return time.monotonic() >= self._ends_at

    def write_ahead(self) -> bool:
        """Returns true if there is more to write later."""
        while self._pieces and self._written < frames(time.monotonic() - self._began + LEAD_SECONDS):
            if (written := next(self._pieces, None)) is None:
                self._pieces = None
            else:
                self._written = written
        return self._pieces is not None

    def play(self, sound: pygame.mixer.Sound, loops: bool, levels: Levels) -> None:
        # The levels are set before playing to avoid a loud first buffer, and after because some versions reset them.
        self.set_levels(levels)
        self._channel.play(sound, loops=-1 if loops else 0)
        self.set_levels(levels)

    def set_levels(self, levels: Levels) -> None:
        self._channel.set_volume(*levels)

    def stop(self) -> None:
        self._channel.stop()
        self._pieces = None
        self._release()


class SdlBackend(Backend):
    """Plays through SDL's mixer. With no device, it retries periodically."""

    def __init__(self) -> None:
        self.audible = False
        self._free: list[int] = []
        self._unwritten: list[SdlChannel] = []
        self._pool = SoundPool()
        self._wait_ms = RETRY_MS
        self._retry_in_ms: float = RETRY_MS
        self._open()

    def start(self, pcm: Pcm, loops: bool, levels: Levels, semitones: float = 0.0, first: int = 0) -> SdlChannel | None:
        if not self.audible:
            return None
        if loops:
            loop = np.ascontiguousarray(transposed(starting_at(pcm, first, loops), semitones))
            sound, pooled, length, pieces = pygame.mixer.Sound(buffer=loop.data), None, math.inf, None
        else:
            pooled, length, pieces = self._load_pooled(pcm, semitones, first)
            sound = pooled.sound
        number = self._free.pop()
        release = partial(self._release, number, pooled)
        channel = SdlChannel(number, release, length / RATE, pieces)
        if channel.write_ahead():
            self._unwritten.append(channel)
        channel.play(sound, loops, levels)
        return channel

    def advance(self, ms: float) -> None:
        self._unwritten = [channel for channel in self._unwritten if channel.write_ahead()]
        self._retry_in_ms -= ms
        if not self.audible and self._retry_in_ms <= 0:
            self._retry_in_ms, self._wait_ms = self._wait_ms, min(LONGEST_RETRY_MS, 2 * self._wait_ms)
            self._open()

    def reopen(self) -> None:
        self.close()
        self._retry_in_ms, self._wait_ms = 0, RETRY_MS

    def close(self) -> None:
        self.audible, self._unwritten, self._pool = False, [], SoundPool()
        pygame.mixer.quit()

    def _load_pooled(self, pcm: Pcm, semitones: float, first: int) -> tuple[PooledSound, int, Iterator[int] | None]:
        """Returns a pooled sound, its length in frames, and the pieces that are still to be written."""
        if semitones:
            pcm = starting_at(pcm, first)
            length = transposed_length(pcm, semitones)
            pooled = self._pool.take(length + PADDING_FRAMES)
            return pooled, length, transposing(pcm, semitones, pooled.samples)
        rest = pcm[first:]
        pooled = self._pool.take(len(rest) + PADDING_FRAMES)
        pooled.samples[: len(rest)] = rest
        if first:
            ease_in(pooled.samples)
        return pooled, len(rest), None

    def _release(self, number: int, pooled: PooledSound | None) -> None:
        self._free.append(number)
        if pooled:
            self._pool.put_back(pooled)

    def _open(self) -> None:
        try:
            pygame.mixer.quit()
            # On Windows, SDL waits eight seconds for a missing device, which would freeze a kiosk at each retry.
            if sys.platform == "win32" and not _device_is_listed():
                return
            # With no changes allowed, SDL converts the sound for a device that has another rate or other speakers.
            pygame.mixer.init(RATE, SIGNED_16_BIT, SIDES, BUFFER_FRAMES, allowedchanges=0)
        except (pygame.error, sdl2.error) as error:
            log.debug("No sound device: %s", error)
            return
        pygame.mixer.set_num_channels(CHANNELS)
        self._free = list(range(CHANNELS))
        self.audible = True


def open_audio(keep_looking: bool = False) -> Backend:
    """Opens the sound device. If there is none the result is silent, until one appears if `keep_looking`."""
    backend = SdlBackend()
    return backend if backend.audible or keep_looking else SilentBackend()


def _device_is_listed() -> bool:
    sdl2.init_subsystem(sdl2.INIT_AUDIO)
    try:
        return bool(audio.get_audio_device_names(False))
    finally:
        pygame.mixer.quit()  # pygame opens no device while SDL's audio is already started.
