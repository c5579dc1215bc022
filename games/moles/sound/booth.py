"""The sounds of the booth around a round: its wheel, bell, whistle, band and crowd. They are in C, like the tunes."""

import numpy as np

from games.moles.view import DRAW_MS, HUSH_MS, STREAK_STEPS
from sfx.clips import Clip
from sfx.crowd import AH, OH, applause, voices
from sfx.drums import bass_drum, cymbal, knock, riser, snare, thump, tick
from sfx.dynamics import saturate
from sfx.envelopes import gate, ramp
from sfx.filters import bandpass
from sfx.instruments import brass, calliope, chime, glockenspiel, tuba, xylophone
from sfx.oscillators import noise, sine
from sfx.sequencer import phrase
from sfx.signals import Signal, delayed, duration, layer
from sfx.space import BOOTH, OPEN_AIR, reverb

WHEEL_PEGS = 11
ROLL_STROKE = 0.04
CHEER_SECONDS = 1.2
STREAK_CALL = "G4 C5 E5 G5 C6"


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


def drum_roll(seconds: float) -> Signal:
    """Makes the soft roll that is all that is left of the band before the Golden Rush."""
    strokes = [delayed(snare(0.06), ROLL_STROKE * stroke) for stroke in range(int(seconds / ROLL_STROKE))]
    roll = layer(*strokes)
    return layer(roll * ramp(duration(roll), 0.3, 0.4, 1), 0.5 * riser(seconds))


def rush() -> Signal:
    """Makes the Golden Rush's entrance: the whole band on one chord, a cheer, and a run of bells."""
    chord = layer(
        0.5 * phrase(brass, "C4 G4 C5 E5 G5", gap=0, held=0.55), 0.5 * phrase(calliope, "E5 C6", gap=0, held=0.55)
    )
    beat = layer(0.7 * phrase(tuba, "C3", gap=0, held=0.5), 0.7 * bass_drum(), 0.9 * cymbal(1.3))
    bells = 0.5 * phrase(glockenspiel, "G5 C6 E6 G6 C7 E7 G7", gap=0.05, held=0.1)
    crowd = voices(CHEER_SECONDS, AH, (0, 5, 4, 1), seed=43) * gate(CHEER_SECONDS, 0.05, 0.7)
    whole = reverb(layer(chord, beat, delayed(bells, 0.08), 1.5 * crowd), OPEN_AIR, 0.3)
    return saturate(whole / np.abs(whole).max(), 3.5)


def cheer(step: int) -> Signal:
    """Makes the call for a step of a streak. Each step has a longer call and a more excited crowd than the last."""
    call = phrase(calliope, " ".join(STREAK_CALL.split()[: 3 + step]), gap=0.055, held=0.05)
    crowd = voices(0.7, AH if step else OH, (2 * step, 4 + 2 * step, 3 + 2 * step), seed=44) * gate(0.7, 0.1, 0.4)
    return delayed(reverb(layer(0.6 * call, (1 + 0.5 * step) * crowd), OPEN_AIR, 0.3), 0.1)


def groan() -> Signal:
    return reverb(voices(0.55, OH, (3, 2, -3), seed=45) * gate(0.55, 0.08, 0.3), OPEN_AIR, 0.3)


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


GEAR = Clip("moles-gear", gear, level_db=-24)
WHEEL = Clip("moles-wheel", wheel, (DRAW_MS / 1000,), level_db=-21)
STAMP = Clip("moles-stamp", stamp, level_db=-21)
COUNT = Clip("moles-count", count, level_db=-19)
WHISTLE = Clip("moles-whistle", whistle, level_db=-22)
DRUM_ROLL = Clip("moles-drum-roll", drum_roll, (HUSH_MS / 1000,), level_db=-30)
RUSH = Clip("moles-rush", rush, level_db=-13.5)
CHEERS = tuple(Clip(f"moles-cheer-{step}", cheer, (step,), level_db=-23 + step) for step in range(len(STREAK_STEPS)))
GROAN = Clip("moles-groan", groan, level_db=-26)
SECOND = Clip("moles-second", second, level_db=-23)
LAST_CHORD = Clip("moles-last-chord", last_chord, level_db=-17)
CLAPPING = Clip("moles-clapping", clapping, level_db=-23)
PERFECT = Clip("moles-perfect", perfect, level_db=-17)

CLIPS = (GEAR, WHEEL, STAMP, COUNT, WHISTLE, DRUM_ROLL, RUSH, *CHEERS, GROAN, SECOND, LAST_CHORD, CLAPPING, PERFECT)
