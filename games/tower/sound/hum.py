"""The rig's hum: one loop for each step of the collapse factor, each higher, harsher and more restless."""

import numpy as np

from cabinet.gfx.motion import lerp
from sfx.clips import Clip
from sfx.oscillators import harmonics, sine
from sfx.score import OCTAVE, pitch
from sfx.signals import Signal, hertz, layer, stereo

STEPS = 29
LOWEST_NOTE = "A2"
SCALE = (0, 1, 3, 5, 7, 8, 10)
"""These are the notes of the music's D minor, in semitones above A."""
SECONDS = 1.0
"""Every frequency is a whole number of hertz, so each loop closes exactly."""
OVERTONES = np.arange(1, 13, dtype=np.float64)
HIGHEST_OVERTONE_HZ = 5000
CALM_SLOPE, TENSE_SLOPE = 1.7, 0.8
CALM_THROB_HZ, TENSE_THROB_HZ = 2, 22
CALM_DB, TENSE_DB = -33, -26


def hum(step: int) -> Signal:
    tension = step / (STEPS - 1)
    octaves, degree = divmod(step, len(SCALE))
    hz = round(hertz(pitch(LOWEST_NOTE) + OCTAVE * octaves + SCALE[degree]))
    levels = OVERTONES[: HIGHEST_OVERTONE_HZ // hz] ** -lerp(CALM_SLOPE, TENSE_SLOPE, tension)
    apart = 1 + octaves
    flanks = (stereo(0.25 * harmonics(levels, hz + side * apart, SECONDS, phase=0.3), side) for side in (-1, 1))
    throb_hz = round(lerp(CALM_THROB_HZ, TENSE_THROB_HZ, tension))
    return layer(harmonics(levels, hz, SECONDS), *flanks) * (1 + (0.15 + 0.35 * tension) * sine(throb_hz, SECONDS))


CLIPS = tuple(
    Clip(f"tower-hum-{step}", hum, (step,), loops=True, level_db=lerp(CALM_DB, TENSE_DB, (step / STEPS) ** 0.7))
    for step in range(STEPS)
)


def hum_for(collapse_factor: float) -> Clip:
    return CLIPS[max(0, int(collapse_factor * STEPS) - 1)]
