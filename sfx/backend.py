"""The interface between the mixer and an audio output, and a silent implementation of it."""

from typing import Protocol

from sfx.pcm import Pcm

Levels = tuple[float, float]
"""Levels are the left and right gains, from 0 to 1."""

CHANNELS = 48


class Channel(Protocol):
    @property
    def finished(self) -> bool:
        """Returns true once the sound has ended. The channel must still be stopped."""

    def set_levels(self, levels: Levels) -> None: ...

    def stop(self) -> None:
        """Releases the channel, which must not be used again."""


class Backend:
    """The defaults play nothing, and each output overrides what it needs."""

    audible = False
    """If this is false, clips need not be synthesised."""
    live = True
    """A live back end plays in real time, and so cannot wait for a clip to be synthesised."""

    def start(self, pcm: Pcm, loops: bool, levels: Levels, semitones: float = 0.0, first: int = 0) -> Channel | None:
        """Plays from frame `first`, or returns None with no device. The caller must not exceed `CHANNELS`."""
        return None

    def advance(self, ms: float) -> None:
        """Called once a frame."""

    def reopen(self) -> None:
        """Called after the device has been removed and every channel has been stopped."""

    def close(self) -> None:
        """Releases the device, if there is one."""


class SilentBackend(Backend):
    """Stands in for the sound device on a machine that has none."""
