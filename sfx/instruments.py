"""Pitched instruments. Each makes one note from a frequency and the seconds for which it is held."""

from sfx.drums import tick
from sfx.dynamics import saturate
from sfx.envelopes import approach, decay, gate, vibrato
from sfx.filters import bandpass, lowpass
from sfx.oscillators import Mode, fm, harmonics, modal_tone, noise, pulse, saw, sine, triangle
from sfx.signals import Signal, interval, layer, stereo

__all__ = [
    "accordion",
    "brass",
    "bright_pad",
    "calliope",
    "chime",
    "electric_piano",
    "glockenspiel",
    "pluck",
    "round_bass",
    "synth_bass",
    "synth_lead",
    "tuba",
    "warm_pad",
    "whistling",
    "xylophone",
]

STEEL_BAR = (Mode(1, 1, 0.42), Mode(2.76, 0.28, 0.13), Mode(5.4, 0.12, 0.05), Mode(8.93, 0.05, 0.02))
ROSEWOOD_BAR = (Mode(1, 1, 0.11), Mode(3, 0.35, 0.04), Mode(6.1, 0.15, 0.015))
CHIME = (Mode(1, 1, 0.5), Mode(1.003, 0.35, 0.6), Mode(2, 0.3, 0.25), Mode(3, 0.12, 0.14), Mode(4.01, 0.08, 0.07))
STOPPED_PIPE = (1, 0.22, 0.42, 0.08, 0.16, 0.03, 0.06)
SUPERSAW = ((-0.14, -0.9), (-0.06, 0.5), (0.0, 0.0), (0.07, -0.5), (0.13, 0.9))
"""Each pair is one saw's detuning in semitones and its pan."""


def glockenspiel(hz: float, _held: float) -> Signal:
    return layer(modal_tone(STEEL_BAR, hz, 1.2) * gate(1.2, 0.0006, 0.5), 0.08 * tick(6000))


def xylophone(hz: float, _held: float) -> Signal:
    return layer(modal_tone(ROSEWOOD_BAR, hz, 0.4) * gate(0.4, 0.0006, 0.15), 0.2 * tick(2800))


def chime(hz: float, held: float) -> Signal:
    """Imitates a bell whose overtones are harmonic."""
    return modal_tone(CHIME, hz, held) * gate(held, 0.002, held * 0.7)


def calliope(hz: float, held: float) -> Signal:
    """Imitates a fairground organ: two ranks of flute pipes with vibrato, and a puff of air on each note."""
    seconds = held + 0.05
    wind = vibrato(hz, seconds, rate=6.2, semitones=0.14, onset=0.15) * approach(0.985, 1, seconds, 0.012)
    pipes = harmonics(STOPPED_PIPE, wind, seconds) + 0.3 * triangle(wind * 2.004, seconds)
    breath = bandpass(noise(seconds, seed=round(hz)), hz * 3, 2.5) * approach(1.6, 0.25, seconds, 0.025)
    return (pipes + breath) * gate(seconds, 0.012, 0.05)


def whistling(hz: float, held: float) -> Signal:
    """Imitates a person whistling, who slides up to each note."""
    seconds = held + 0.04
    tone = vibrato(hz, seconds, rate=5.8, semitones=0.25, onset=0.35) * approach(0.95, 1, seconds, 0.022)
    breath = 0.9 * bandpass(noise(seconds, seed=round(hz)), hz, 9)
    return (harmonics((1, 0.08, 0.03), tone, seconds) + breath) * gate(seconds, 0.025, 0.05)


def accordion(hz: float, held: float) -> Signal:
    """Two reeds are tuned slightly apart, so that they beat."""
    seconds = held + 0.04
    reeds = pulse(hz * interval(-0.06), seconds, 0.3) + 0.7 * pulse(hz * interval(0.08), seconds, 0.22)
    return lowpass(reeds, 2800) * gate(seconds, 0.016, 0.04)


def tuba(hz: float, held: float) -> Signal:
    seconds = held + 0.05
    lips = saw(hz * approach(0.96, 1, seconds, 0.015), seconds)
    horn = lowpass(lips, approach(1100, 430, seconds, 0.08), 1.1) + 0.3 * sine(hz, seconds)
    return horn * approach(1, 0.6, seconds, 0.12) * gate(seconds, 0.012, 0.06)


def brass(hz: float, held: float) -> Signal:
    seconds = held + 0.07
    lips = vibrato(hz, seconds, rate=5.5, semitones=0.12) * approach(0.97, 1, seconds, 0.018)
    section = saw(lips, seconds) + 0.6 * saw(lips * 1.004, seconds, phase=0.3)
    opening = approach(900, 4200, seconds, 0.025) * approach(1, 0.65, seconds, 0.2)
    return lowpass(section, opening) * gate(seconds, 0.012, 0.07)


def synth_bass(hz: float, held: float) -> Signal:
    seconds = held + 0.02
    growl = lowpass(saw(hz, seconds) + 0.5 * pulse(hz * 1.003, seconds), approach(2400, 380, seconds, 0.05), 1.6)
    return saturate(0.6 * growl + 0.4 * sine(hz, seconds), 1.5) * gate(seconds, 0.003, 0.02)


def round_bass(hz: float, held: float) -> Signal:
    seconds = held + 0.06
    string = fm(hz, seconds, 1, approach(2.4, 0.9, seconds, 0.09)) + 0.3 * sine(2 * hz, seconds)
    return string * approach(1, 0.55, seconds, 0.25) * gate(seconds, 0.005, 0.06)


def synth_lead(hz: float, held: float) -> Signal:
    seconds = held + 0.07
    sung = vibrato(hz, seconds, rate=5.6, semitones=0.2, onset=0.4) * approach(0.975, 1, seconds, 0.014)
    tone = saw(sung, seconds) + 0.45 * saw(sung * 1.005, seconds, phase=0.2) + 0.5 * pulse(sung / 2, seconds)
    return lowpass(tone, approach(7000, 3400, seconds, 0.14), 1.1) * gate(seconds, 0.005, 0.07)


def pluck(hz: float, held: float) -> Signal:
    seconds = held + 0.12
    return lowpass(pulse(hz, seconds, 0.3), approach(6000, 800, seconds, 0.045), 1.5) * decay(seconds, 0.09)


def electric_piano(hz: float, held: float) -> Signal:
    seconds = held + 0.3
    tine = 0.1 * sine(hz * 7, seconds) * decay(seconds, 0.03)
    tone = fm(hz, seconds, 1, approach(1.7, 0.4, seconds, 0.22)) + 0.35 * sine(hz * 1.002, seconds)
    return (tone + tine) * approach(1, 0.08, seconds, 0.8) * gate(seconds, 0.002, 0.3)


def bright_pad(hz: float, held: float) -> Signal:
    seconds = held + 0.2
    return lowpass(_supersaw(hz, seconds), 2600) * gate(seconds, 0.02, 0.2)


def warm_pad(hz: float, held: float) -> Signal:
    seconds = held + 0.45
    return lowpass(_supersaw(hz, seconds), 1000) * gate(seconds, min(0.35, held), 0.45)


def _supersaw(hz: float, seconds: float) -> Signal:
    saws = (stereo(saw(hz * interval(detune), seconds, phase=hz * pan % 1), pan) for detune, pan in SUPERSAW)
    return layer(*saws) / len(SUPERSAW)
