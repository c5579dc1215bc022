"""The sounds of the sound test."""

from sfx.clips import Clip
from sfx.envelopes import gate
from sfx.instruments import chime
from sfx.oscillators import sine
from sfx.sequencer import phrase
from sfx.signals import Signal, delayed, layer

OCTAVES_HZ = tuple(55 * 2**octave for octave in range(8))
OCTAVE_SECONDS = 0.3


def chimes() -> Signal:
    return phrase(chime, "D5 A5 D6", gap=0.18, held=0.3)


def octaves() -> Signal:
    tones = [sine(hz, OCTAVE_SECONDS) * gate(OCTAVE_SECONDS, 0.02, 0.05) for hz in OCTAVES_HZ]
    return layer(*(delayed(tone, step * OCTAVE_SECONDS) for step, tone in enumerate(tones)))


CHIMES = Clip("test-chimes", chimes, level_db=-18)
OCTAVES = Clip("test-octaves", octaves, level_db=-22)
