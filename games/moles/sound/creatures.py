"""The sounds of the mound: each creature's arrival, its bonk, and what follows the bonk."""

from games.moles.rules import Kind
from sfx.clips import Clip
from sfx.drums import knock, thump, tick, whoosh
from sfx.dynamics import saturate
from sfx.envelopes import approach, decay, gate, glide
from sfx.filters import bandpass, highpass, lowpass, resonate
from sfx.instruments import calliope, chime, glockenspiel, xylophone
from sfx.oscillators import Mode, crackle, harmonics, modal_tone, noise, saw, sine, stereo_noise
from sfx.sequencer import phrase
from sfx.signals import Signal, delayed, frames, layer
from sfx.space import BOOTH, HALL, OPEN_AIR, reverb

BONK_SECONDS = 0.09
CROWN = (Mode(1, 1, 0.07), Mode(1.5, 0.6, 0.06), Mode(2.76, 0.5, 0.04), Mode(4.1, 0.3, 0.02))
IRON_SHELL = (Mode(1, 1, 0.06), Mode(2.14, 0.9, 0.05), Mode(3.43, 0.8, 0.04), Mode(7.3, 0.6, 0.025))
HOLLOW_BONE = (Mode(1, 1, 0.035), Mode(1.41, 0.7, 0.03), Mode(2.9, 0.4, 0.012))
SQUEAKY_THROAT = (1, 0.6, 0.35, 0.15)
HOLLOW_THROAT = ((420, 1.0), (800, 0.5))
STREAK_NOTES = "C6 D6 E6 G6 A6 C7 D7 E7 G7"
"""Each hit in a streak rings the next of these notes. They are pentatonic, to suit the whole tune, and
lie above the calls that place a creature by ear."""
FUSE_SECONDS = 1.4


def mole_bonk() -> Signal:
    """Makes a hollow knock with a rubbery boing."""
    hz = approach(760, 340, BONK_SECONDS, 0.014)
    boing = harmonics((1, 0.35, 0.15), hz, BONK_SECONDS) * decay(BONK_SECONDS, 0.05)
    return _bonk(boing, 0.7 * knock(560))


def golden_bonk() -> Signal:
    return _bonk(modal_tone(CROWN, 1568, BONK_SECONDS), 0.5 * knock(780))


def bomb_bonk() -> Signal:
    return _bonk(0.7 * modal_tone(IRON_SHELL, 185, BONK_SECONDS))


def skull_bonk() -> Signal:
    clack = modal_tone(HOLLOW_BONE, 830, BONK_SECONDS) * gate(BONK_SECONDS, 0.0003, 0.006)
    jaw = (delayed(0.6 * knock(1900, 0.03), at) for at in (0.028, 0.054))
    return _bonk(clack, *jaw)


def _bonk(*voices: Signal) -> Signal:
    """Adds the mallet's crack and thump to a creature's own sound, and cuts it to length."""
    whole = layer(0.6 * tick(2600), 0.55 * thump(240, 110, BONK_SECONDS), *voices)
    return saturate(0.6 * whole[: frames(BONK_SECONDS)], 1.6) * gate(BONK_SECONDS, 0.0003, 0.008)


def _soil(seconds: float, seed: int) -> Signal:
    grit = 5 * bandpass(crackle(700, seconds, seed), 2200, 0.7)
    return (grit + lowpass(noise(seconds, seed), 900)) * decay(seconds, seconds / 3.5, attack=0.003)


def _pop(low_hz: float, high_hz: float) -> Signal:
    """Makes a pop like a cork leaving a bottle."""
    cork = sine(glide(0.07, low_hz, high_hz), 0.07) * decay(0.07, 0.035, attack=0.002)
    return layer(cork, 0.4 * _soil(0.12, seed=31))


def mole_rise() -> Signal:
    squeak = harmonics(SQUEAKY_THROAT, glide(0.09, 1000, 1500, 1400), 0.09) * gate(0.09, 0.015, 0.04)
    return reverb(layer(_pop(260, 780), delayed(0.25 * squeak, 0.05)), BOOTH, 0.2)


def golden_rise() -> Signal:
    return reverb(layer(_pop(330, 990), 0.4 * phrase(chime, "G6 C7 E7 G7", gap=0.035, held=0.25)), OPEN_AIR, 0.3)


def bomb_rise() -> Signal:
    match = 0.7 * bandpass(noise(0.14, seed=32), glide(0.14, 1800, 6000), 1.5) * decay(0.14, 0.07, attack=0.01)
    return reverb(layer(_pop(150, 400), 2.5 * match), BOOTH, 0.2)


def skull_rise() -> Signal:
    moan = 2 * resonate(saw(glide(0.36, 92, 124, 87), 0.36), HOLLOW_THROAT, 5) * gate(0.36, 0.05, 0.2)
    teeth = (delayed(0.4 * knock(1500 + 170 * (bite % 2), 0.04), 0.045 * bite) for bite in range(5))
    return reverb(layer(moan, *teeth), OPEN_AIR, 0.4)


def fuse() -> Signal:
    sparks = 6 * bandpass(crackle(260, FUSE_SECONDS, seed=33), 4200, 0.8)
    hiss = 0.5 * bandpass(noise(FUSE_SECONDS, seed=34), 6500)
    return lowpass(sparks + hiss, 6500) * gate(FUSE_SECONDS, 0.05, 0.1)


def duck() -> Signal:
    return reverb(layer(sine(glide(0.11, 560, 190), 0.11) * gate(0.11, 0.01, 0.06), 0.6 * _soil(0.14, 35)), BOOTH, 0.2)


def miss() -> Signal:
    dust = 0.8 * whoosh(0.2, 1500, 600)
    return reverb(layer(0.6 * thump(260, 110, 0.1), 0.4 * knock(300), _soil(0.13, seed=36), dust), BOOTH, 0.12)


def point(note: str) -> Signal:
    """Makes the sound of a point scored: falling soil, a xylophone note and birdsong."""
    tweet = 0.16 * sine(glide(0.06, 2900, 4100, 3300), 0.06) * gate(0.06, 0.01, 0.03)
    birds = (delayed(tweet * 0.75**chirp, 0.15 + 0.095 * chirp) for chirp in range(3))
    bar = delayed(phrase(xylophone, note, gap=0, held=0.1), 0.045)
    return reverb(layer(bar, 0.5 * _soil(0.25, seed=37), *birds), OPEN_AIR, 0.25)


def treasure() -> Signal:
    shower = phrase(glockenspiel, "C6 E6 G6 C7 E7 G7", gap=0.042, held=0.1)
    return delayed(reverb(shower, OPEN_AIR, 0.35), 0.04)


def explosion() -> Signal:
    blast = 3 * lowpass(stereo_noise(0.9, seed=38), approach(4500, 420, 0.9, 0.11)) * decay(0.9, 0.22)
    boom = saturate(layer(0.5 * thump(170, 50, 0.7), blast), 2)
    snip = delayed(0.5 * highpass(noise(0.07, seed=39), 4000) * decay(0.07, 0.02), 0.2)
    return delayed(reverb(layer(boom, snip, delayed(0.5 * _soil(0.6, seed=40), 0.2)), OPEN_AIR, 0.3), 0.08)


def lights_out() -> Signal:
    """Makes the sound that follows a skull: a heavy switch, and an organ winding down."""
    switch = saturate(layer(thump(140, 48, 0.5), knock(240, 0.2)), 2)
    sag = glide(1.3, 1, 0.85, 0.5, 0.22)
    pipes = layer(*(harmonics((1, 0.3, 0.45, 0.1, 0.2), hz * sag, 1.3) for hz in (262, 311, 370, 523)))
    knell = 0.35 * phrase(calliope, "C3 F#3", gap=0, held=0.5)
    return delayed(reverb(layer(switch, 0.22 * pipes * gate(1.3, 0.01, 0.8), delayed(knell, 0.75)), HALL, 0.45), 0.05)


BONKS = {
    Kind.MOLE: Clip("moles-bonk-mole", mole_bonk, level_db=-15),
    Kind.GOLDEN: Clip("moles-bonk-golden", golden_bonk, level_db=-15),
    Kind.BOMB: Clip("moles-bonk-bomb", bomb_bonk, level_db=-15),
    Kind.SKULL: Clip("moles-bonk-skull", skull_bonk, level_db=-15),
}
RISES = {
    Kind.MOLE: Clip("moles-rise-mole", mole_rise, level_db=-21),
    Kind.GOLDEN: Clip("moles-rise-golden", golden_rise, level_db=-20),
    Kind.BOMB: Clip("moles-rise-bomb", bomb_rise, level_db=-21),
    Kind.SKULL: Clip("moles-rise-skull", skull_rise, level_db=-20),
}
AFTERMATHS = {
    Kind.GOLDEN: Clip("moles-treasure", treasure, level_db=-18),
    Kind.BOMB: Clip("moles-explosion", explosion, level_db=-15),
    Kind.SKULL: Clip("moles-lights-out", lights_out, level_db=-16),
}
POINTS = tuple(Clip(f"moles-point-{note}", point, (note,), level_db=-21) for note in STREAK_NOTES.split())
FUSE = Clip("moles-fuse", fuse, level_db=-30)
DUCK = Clip("moles-duck", duck, level_db=-28)
MISS = Clip("moles-miss", miss, level_db=-23)

CLIPS = (*BONKS.values(), *RISES.values(), *AFTERMATHS.values(), *POINTS, FUSE, DUCK, MISS)
