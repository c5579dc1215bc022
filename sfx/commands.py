"""The commands that a game's sound module sends to the mixer."""

from dataclasses import KW_ONLY, dataclass

from sfx.clips import Clip

__all__ = ["SHORT_FADE_MS", "Command", "Gain", "Play", "Stop"]

SHORT_FADE_MS = 80.0


@dataclass(frozen=True, slots=True)
class Play:
    """Starts a clip. If it is music or a loop that is already playing, the old instance fades out."""

    clip: Clip
    _: KW_ONLY
    gain: float = 1.0
    pan: float = 0.0
    """Pan runs from −1 (left) to 1 (right)."""
    pitch: float = 0.0
    """This raises the pitch in semitones, which also shortens the clip."""
    vary: float = 0.0
    """The pitch varies at random by up to this many semitones, so that repeats sound different."""
    offset_ms: float = 0.0
    fade_ms: float = 0.0


@dataclass(frozen=True, slots=True)
class Stop:
    """Fades a clip out, if it is playing."""

    clip: Clip
    fade_ms: float = SHORT_FADE_MS


@dataclass(frozen=True, slots=True)
class Gain:
    """Fades a playing clip to a new gain, from 0 to 1."""

    clip: Clip
    gain: float
    fade_ms: float = SHORT_FADE_MS


Command = Play | Stop | Gain
