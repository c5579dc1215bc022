"""Reverb and echo."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from sfx.envelopes import decay
from sfx.filters import bandpass, convolve, highpass, lowpass
from sfx.oscillators import stereo_noise
from sfx.signals import Signal, delayed, frames, layer, mix_into, mono

__all__ = ["ARENA", "BOOTH", "HALL", "OPEN_AIR", "Room", "echo", "reverb"]

TIME_CONSTANTS_IN_60_DB = 6.9
LOW_CUT_HZ = 220
"""Reverb below this frequency would only blur the bass."""
TREBLE_DECAY_SHARE = 0.35
"""Air absorbs treble first, so it lasts for only this fraction of the reverb time."""
ECHO_HZ = 1400
ECHO_PAN = 0.7
IMPULSE = np.eye(1, frames(0.01))[0]


@dataclass(frozen=True, slots=True)
class Room:
    seconds: float
    """A sound falls by 60 dB in this time."""
    bright_hz: float
    pre_delay: float


BOOTH = Room(0.35, 5000, 0.006)
OPEN_AIR = Room(0.9, 3200, 0.03)
HALL = Room(1.3, 4200, 0.018)
ARENA = Room(1.9, 5200, 0.028)


def reflections(signal: Signal, room: Room) -> Signal:
    """Returns the reverb alone, without the original signal."""
    return convolve(signal, _impulse_response(room))


def reverb(signal: Signal, room: Room, wet: float) -> Signal:
    return layer(signal, wet * reflections(signal, room))


def echo(signal: Signal, seconds: float, feedback: float, repeats: int = 3) -> Signal:
    """Adds band-passed echoes that alternate between left and right."""
    thinning = bandpass(IMPULSE, ECHO_HZ, 0.4)
    thin = convolve(mono(signal), thinning)
    total = layer(signal, np.zeros((2, len(thin) + frames(seconds) * repeats)))
    for repeat in range(1, repeats + 1):
        mix_into(total, thin, frames(seconds) * repeat, ECHO_PAN * (-1) ** repeat, feedback**repeat)
    return total


@cache
def _impulse_response(room: Room) -> Signal:
    fall = room.seconds / TIME_CONSTANTS_IN_60_DB
    hiss = highpass(stereo_noise(room.seconds, seed=1), LOW_CUT_HZ)
    body = lowpass(hiss, room.bright_hz / 2) * decay(room.seconds, fall, attack=0.008)
    air = lowpass(hiss, room.bright_hz * 1.5) * decay(room.seconds, fall * TREBLE_DECAY_SHARE, attack=0.003)
    tail = body + 0.6 * air
    # White noise spreads over the whole band, so the part that music occupies needs less than unit energy.
    return delayed(0.45 * tail / np.sqrt(np.sum(tail[0] ** 2)), room.pre_delay)
