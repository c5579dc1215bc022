"""Synthesises crowd voices and applause."""

from collections.abc import Sequence

import numpy as np

from sfx.envelopes import decay, gate, ramp
from sfx.filters import bandpass, convolve, lowpass, resonate
from sfx.oscillators import crackle, saw, smooth_noise, stereo_noise
from sfx.signals import Signal, layer, mix_into, stereo

__all__ = ["AH", "OH", "Vowel", "applause", "voices"]

Vowel = Sequence[tuple[float, float]]
AH: Vowel = ((780, 1.0), (1250, 0.7), (2700, 0.3))
OH: Vowel = ((450, 1.0), (820, 0.55), (2500, 0.06))
FORMANT_Q = 4.0
VOICE_COUNT = 16
LOWEST_VOICE_HZ, HIGHEST_VOICE_HZ = 130, 420


def voices(seconds: float, vowel: Vowel, tune: Sequence[float], seed: int) -> Signal:
    """A crowd holds one vowel, roughly following a tune in semitones. The caller applies the envelope."""
    together = ramp(seconds, *tune)
    throats = 0.9 * stereo_noise(seconds, seed)
    places = np.random.default_rng(seed).uniform(-1, 1, VOICE_COUNT)
    for person, hz in enumerate(np.geomspace(LOWEST_VOICE_HZ, HIGHEST_VOICE_HZ, VOICE_COUNT)):
        own = seed * VOICE_COUNT + person
        semitones = together + 2 * smooth_noise(2.5, seconds, own) + 0.5 * smooth_noise(30, seconds, own)
        effort = 0.6 + 0.4 * smooth_noise(4, seconds, own + 1)
        mix_into(throats, saw(hz * np.exp2(semitones / 12), seconds) * effort, 0, places[person], VOICE_COUNT**-0.5)
    return lowpass(resonate(throats, vowel, FORMANT_Q), 5000)


def applause(seconds: float, seed: int) -> Signal:
    """The clapping starts quickly and thins out."""
    rate = ramp(seconds, 120, 380, 330, 220, 110, 30)
    hands = []
    for side, (hz, pan) in enumerate(((1100, -0.7), (1500, 0.7), (2100, 0.0))):
        palm = bandpass(stereo_noise(0.03, seed + side), hz, 1.3) * decay(0.03, 0.006)
        hands.append(stereo(convolve(crackle(rate / 3, seconds, seed + side), palm), pan))
    crowd = layer(*hands)[:, : len(rate)]
    return crowd * gate(seconds, 0.05, seconds / 2)
