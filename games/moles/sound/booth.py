"""The sounds of the booth around a round: its wheel, bell, whistle, band and till. They are in C, like the tunes."""

from games.moles.view import PRICE_MS
from sfx.clips import Clip
from sfx.crowd import applause
from sfx.drums import bass_drum, cymbal, knock, snare, thump, tick, whoosh
from sfx.envelopes import gate
from sfx.filters import bandpass
from sfx.instruments import brass, calliope, chime, glockenspiel, tuba, xylophone
from sfx.oscillators import Mode, modal_tone, noise, sine
from sfx.sequencer import phrase
from sfx.signals import Signal, delayed, layer, stereo
from sfx.space import BOOTH, OPEN_AIR, reverb

WHEEL_PEGS = 11
WHEEL_SHARE = 0.5
"""The wheel spins for this share of the time that the price is shown."""
COIN = (Mode(1, 1, 0.04), Mode(1.73, 0.7, 0.03), Mode(2.33, 0.5, 0.02))
COIN_DROPS = ((0.0, 3100, -0.3), (0.07, 3550, 0.2), (0.12, 2900, -0.1), (0.21, 3800, 0.4), (0.26, 3300, 0.0))
"""Each coin's time, frequency and pan."""


def gear() -> Signal:
    return reverb(layer(*(delayed(knock(700 + 130 * tooth, 0.06), 0.055 * tooth) for tooth in range(3))), BOOTH, 0.2)


def wheel(seconds: float) -> Signal:
    """Makes the sound of a prize wheel's clapper slowing to a stop."""
    pegs = [delayed(knock(1300 - 25 * peg, 0.04), seconds * (peg / WHEEL_PEGS) ** 1.7) for peg in range(WHEEL_PEGS)]
    return reverb(layer(*pegs, delayed(0.5 * phrase(glockenspiel, "G5", gap=0, held=0.1), seconds)), OPEN_AIR, 0.25)


def stamp() -> Signal:
    return reverb(layer(thump(200, 70, 0.16), 0.7 * knock(330), 0.4 * tick(1500, 0.03)), BOOTH, 0.3)


def count() -> Signal:
    toot = phrase(calliope, "G4 G5", gap=0, held=0.13)
    return reverb(layer(0.5 * toot, 0.8 * knock(950), 0.6 * bass_drum()), OPEN_AIR, 0.25)


def whistle() -> Signal:
    """Makes a referee's pea whistle."""
    seconds = 0.3
    pea = sine(34, seconds)
    tone = sine(2640 * (1 + 0.035 * pea), seconds) * (0.7 + 0.3 * pea) + bandpass(noise(seconds, seed=41), 2700, 4)
    return reverb(tone * gate(seconds, 0.012, 0.05), OPEN_AIR, 0.3)


def rush() -> Signal:
    sweep = phrase(glockenspiel, "G5 C6 E6 G6 C7 E7 G7", gap=0.03, held=0.1)
    return reverb(layer(0.6 * sweep, 0.7 * cymbal(1.0), whoosh(0.4, 900, 6000), bass_drum()), OPEN_AIR, 0.3)


def second() -> Signal:
    return reverb(layer(knock(1568, 0.07), 0.4 * phrase(chime, "G6", gap=0, held=0.12)), BOOTH, 0.25)


def last_chord() -> Signal:
    """Makes the chord that ends the polka, whatever the result."""
    band = layer(0.4 * phrase(brass, "E4 G4 C5", gap=0, held=0.2), 0.7 * phrase(calliope, "C6", gap=0, held=0.25))
    beat = layer(phrase(tuba, "C2", gap=0, held=0.25), bass_drum(), 0.6 * snare(), 0.5 * cymbal(0.9))
    return reverb(layer(band, beat), OPEN_AIR, 0.35)


def clapping() -> Signal:
    return reverb(applause(1.8, seed=42), OPEN_AIR, 0.5)


def perfect() -> Signal:
    """Makes the climb and the bell of a strength tester, for a perfect round."""
    climb = phrase(xylophone, "C5 D5 E5 F5 G5 A5 B5 C6 D6 E6 G6", gap=0.035, held=0.1)
    bell = phrase(glockenspiel, "C7 C7 C7", gap=0.09, held=0.1)
    return reverb(layer(0.6 * climb, delayed(bell, 0.42)), OPEN_AIR, 0.4)


def coins() -> Signal:
    drops = [
        delayed(stereo(layer(modal_tone(COIN, hz, 0.15) * gate(0.15, 0.0003, 0.05), 0.5 * knock(480, 0.05)), pan), at)
        for at, hz, pan in COIN_DROPS
    ]
    return reverb(layer(*drops), BOOTH, 0.25)


def fanfare() -> Signal:
    call = phrase(brass, "G4 C5 E5", gap=0.11, held=0.08)
    summit = layer(
        0.6 * phrase(brass, "C4 E4 C5 G5", gap=0, held=0.6), phrase(tuba, "C3", gap=0, held=0.6), cymbal(1.2)
    )
    sparkle = 0.5 * phrase(glockenspiel, "C6 E6 G6 C7", gap=0.06, held=0.1)
    return reverb(layer(call, delayed(layer(summit, sparkle, bass_drum()), 0.33)), OPEN_AIR, 0.35)


GEAR = Clip("moles-gear", gear, level_db=-24)
WHEEL = Clip("moles-wheel", wheel, (WHEEL_SHARE * PRICE_MS / 1000,), level_db=-21)
STAMP = Clip("moles-stamp", stamp, level_db=-21)
COUNT = Clip("moles-count", count, level_db=-19)
WHISTLE = Clip("moles-whistle", whistle, level_db=-22)
RUSH = Clip("moles-rush", rush, level_db=-19)
SECOND = Clip("moles-second", second, level_db=-23)
LAST_CHORD = Clip("moles-last-chord", last_chord, level_db=-17)
CLAPPING = Clip("moles-clapping", clapping, level_db=-23)
PERFECT = Clip("moles-perfect", perfect, level_db=-17)
COINS = Clip("moles-coins", coins, level_db=-23)
FANFARE = Clip("moles-fanfare", fanfare, level_db=-15)

CLIPS = (GEAR, WHEEL, STAMP, COUNT, WHISTLE, RUSH, SECOND, LAST_CHORD, CLAPPING, PERFECT, COINS, FANFARE)
