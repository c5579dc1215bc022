"""Synthesises drums, and the impacts that effects are built from."""

import numpy as np

from sfx.dynamics import saturate
from sfx.envelopes import approach, decay, gate, glide, ramp
from sfx.filters import bandpass, highpass, lowpass
from sfx.oscillators import Mode, modal_tone, noise, pulse, sine, stereo_noise
from sfx.signals import Signal, delayed, layer

__all__ = [
    "bass_drum",
    "brush",
    "clap",
    "cymbal",
    "hat",
    "kick",
    "knock",
    "riser",
    "snare",
    "thump",
    "tick",
    "tom",
    "whoosh",
]

WOOD = (Mode(1, 1, 0.028), Mode(1.63, 0.55, 0.018), Mode(2.71, 0.4, 0.011), Mode(4.2, 0.25, 0.006))
CYMBAL_HZ = (317, 431, 563, 677, 829, 1013)
CLAP_ONSETS = (0.0, 0.011, 0.023)


def tick(hz: float, seconds: float = 0.012, seed: int = 1) -> Signal:
    """Makes a short burst of noise around a frequency, for the start of an impact."""
    snap = bandpass(noise(seconds, seed), hz) * decay(seconds, seconds / 4, attack=0.0003)
    return snap / float(np.abs(snap).max())


def thump(start_hz: float, end_hz: float, seconds: float) -> Signal:
    """Makes a sine that falls in pitch, which gives an impact its weight."""
    return sine(approach(start_hz, end_hz, seconds, seconds / 8), seconds) * decay(seconds, seconds / 3.5)


def knock(hz: float, seconds: float = 0.12) -> Signal:
    """Imitates wood striking wood."""
    return layer(modal_tone(WOOD, hz, seconds) * gate(seconds, 0.0004, seconds / 3), 0.5 * tick(hz * 3.5))


def whoosh(seconds: float, *frequencies: float) -> Signal:
    """Imitates moving air, which swells and fades as its pitch passes through the frequencies."""
    air = bandpass(stereo_noise(seconds, seed=2), glide(seconds, *frequencies), 1.6)
    return 3 * air * gate(seconds, seconds * 0.45, seconds * 0.55)


def kick() -> Signal:
    return layer(saturate(thump(190, 49, 0.26), 1.8), 0.25 * tick(3200))


def bass_drum() -> Signal:
    """Imitates a marching band's drum, struck with a felt beater."""
    return layer(thump(120, 62, 0.24), 1.5 * lowpass(noise(0.06, seed=3), 700) * decay(0.06, 0.014))


def tom(hz: float, _held: float) -> Signal:
    return layer(saturate(thump(hz * 1.6, hz, 0.3), 1.4), 0.2 * tick(2400))


def snare(seconds: float = 0.2) -> Signal:
    wires = lowpass(highpass(noise(seconds, seed=4), 1300), 8500) * decay(seconds, seconds / 4)
    return layer(0.7 * thump(280, 185, 0.11), 1.4 * wires)


def clap() -> Signal:
    hands = [delayed(tick(1300, 0.03, seed), at) for seed, at in enumerate(CLAP_ONSETS)]
    tail = 2 * bandpass(stereo_noise(0.22, seed=5), 1600, 0.9) * decay(0.22, 0.055)
    return layer(*hands, delayed(tail, CLAP_ONSETS[-1]))


def brush() -> Signal:
    return bandpass(noise(0.16, seed=6), 4200, 0.7) * decay(0.16, 0.045, attack=0.008)


def hat(seconds: float = 0.05) -> Signal:
    return highpass(_sheet_metal(seconds) + 0.6 * noise(seconds, seed=7), 7500) * decay(seconds, seconds / 3.5)


def cymbal(seconds: float = 1.6) -> Signal:
    wash = highpass(0.7 * _sheet_metal(seconds) + stereo_noise(seconds, seed=8), 3800)
    return lowpass(wash, 10_000) * decay(seconds, seconds / 4.5, attack=0.002)


def riser(seconds: float) -> Signal:
    """Makes noise that rises in pitch and level, to lead into a downbeat."""
    air = bandpass(stereo_noise(seconds, seed=9), glide(seconds, 500, 7000), 1.4)
    return air * ramp(seconds, 0, 1) ** 2 * gate(seconds, 0.01, 0.02)


def _sheet_metal(seconds: float) -> Signal:
    return layer(*(pulse(hz, seconds) for hz in CYMBAL_HZ))
