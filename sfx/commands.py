"""What a soundtrack may ask of the mixer."""

from dataclasses import KW_ONLY, dataclass

from sfx.clips import Clip

__all__ = ["SHORT_FADE_MS", "Command", "Gain", "Play", "Stop"]

SHORT_FADE_MS = 80.0


@dataclass(frozen=True, slots=True)
class Play:
    """Start a clip. Music or a loop that is already sounding gives way to the new start."""

    clip: Clip
    _: KW_ONLY
    gain: float = 1.0
    pan: float = 0.0
    """From −1 (left) to 1 (right)."""
    pitch: float = 0.0
    """Semitones up. The clip also gets shorter, like a tape run fast."""
    vary: float = 0.0
    """Up to this many semitones are added or taken at random, so that no two are alike."""
    offset_ms: float = 0.0
    fade_ms: float = 0.0


@dataclass(frozen=True, slots=True)
class Stop:
    """Fade a clip out, if it is sounding."""

    clip: Clip
    fade_ms: float = SHORT_FADE_MS


@dataclass(frozen=True, slots=True)
class Gain:
    """Move a sounding clip to another gain, from 0 to 1."""

    clip: Clip
    gain: float
    fade_ms: float = SHORT_FADE_MS


Command = Play | Stop | Gain
