"""What the mixer needs of whatever plays its sounds, and the back end that plays none."""

from typing import Protocol

from sfx.pcm import Pcm

Levels = tuple[float, float]
"""Left and right, from 0 to 1."""

CHANNELS = 48


class Channel(Protocol):
    @property
    def finished(self) -> bool:
        """Whether its sound has played to the end. It must still be stopped."""

    def set_levels(self, levels: Levels) -> None: ...

    def stop(self) -> None:
        """Give the channel back. It is not used again."""


class Backend(Protocol):
    @property
    def audible(self) -> bool:
        """If not, no clip is worth making."""

    @property
    def live(self) -> bool:
        """Whether it plays in real time, and so cannot wait for a clip to be made."""

    def start(self, pcm: Pcm, loops: bool, levels: Levels, semitones: float = 0.0, first: int = 0) -> Channel | None:
        """From the frame `first`. None if there is no device. The caller keeps within `CHANNELS`."""

    def advance(self, ms: float) -> None: ...

    def reopen(self) -> None:
        """The device has gone, and every channel has been stopped."""

    def close(self) -> None: ...


class SilentBackend:
    """For a machine with no sound device."""

    audible = False
    live = True

    def start(self, pcm: Pcm, loops: bool, levels: Levels, semitones: float = 0.0, first: int = 0) -> None:
        return None

    def advance(self, ms: float) -> None:
        pass

    def reopen(self) -> None:
        pass

    def close(self) -> None:
        pass
