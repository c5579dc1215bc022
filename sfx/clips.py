"""A `Clip` says how to synthesise one sound or piece of music, and normalises the result."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from enum import StrEnum

import numpy as np

from sfx.dynamics import limit, loudness, peak_loudness
from sfx.envelopes import CLICKLESS_SECONDS, gate
from sfx.filters import highpass
from sfx.pcm import Pcm, quantise
from sfx.signals import Signal, amplitude, duration, frames, stereo

__all__ = ["Bus", "Clip"]


class Bus(StrEnum):
    MUSIC = "music"
    EFFECTS = "effects"


CEILINGS = {Bus.MUSIC: 0.34, Bus.EFFECTS: 0.42}
"""SDL sums its channels with no limiter, so each clip leaves headroom for the others."""
RUMBLE_HZ = 24
INAUDIBLE = amplitude(-72)
ONSET_SECONDS = 0.0003


@dataclass(frozen=True, slots=True)
class Clip:
    name: str
    """The name must be unique, and usable as a file name."""
    render: Callable[..., Signal]
    """This must be a module-level function, so that another process can import it."""
    args: tuple[float | str, ...] = ()
    """These are passed to `render`. Put values from other folders here, so that the cache notices changes."""
    _: KW_ONLY
    bus: Bus = Bus.EFFECTS
    loops: bool = False
    level_db: float = -20.0
    """A sustained clip is normalised to this over its whole length, and any other at its loudest moment."""

    @property
    def sustained(self) -> bool:
        """Music and loops play one instance at a time. Other clips can overlap themselves."""
        return self.loops or self.bus is Bus.MUSIC

    def make(self) -> Pcm:
        signal = stereo(self.render(*self.args))
        signal = signal - signal.mean(axis=1, keepdims=True) if self.loops else highpass(signal, RUMBLE_HZ)
        signal *= amplitude(self.level_db) / (loudness(signal) if self.sustained else peak_loudness(signal))
        return quantise(limit(signal if self.loops else _trimmed(signal), CEILINGS[self.bus]))


def _trimmed(signal: Signal) -> Signal:
    """Cuts off the inaudible tail, and fades both ends so that they do not click."""
    last = np.flatnonzero(np.abs(signal).max(axis=0) > INAUDIBLE)[-1]
    heard = signal[:, : last + frames(CLICKLESS_SECONDS)]
    return heard * gate(duration(heard), ONSET_SECONDS, CLICKLESS_SECONDS)
