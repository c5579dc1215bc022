"""The music of a round: twenty bars of polka in C, whose tempo rises evenly until it has doubled."""

import math

from sfx import drums, instruments
from sfx.score import OCTAVE, Score, transposed_notes
from sfx.sequencer import Part, Tempo, render_parts
from sfx.signals import Signal
from sfx.space import OPEN_AIR

SCORE = Score(
    """G7 | C | C | G7 | G7 | G7   | G7 | C | C7 | F | F#dim7 | C | Dm | G7 |
            C | C | G7 | G7 | C C7 | F F#dim7 | G7""",
    beats_per_bar=2,
)
PICKUP_BEAT = 1
"""The music begins in the middle of bar 0, which brings the finale in with the round's last four seconds."""
THEME, FINALE = range(1, 14), range(14, 21)
BARS = (*THEME, *FINALE)

THEME_TUNE = SCORE.tune(
    """. . . . G4 A4 Bb4 B4  |
       C5 . E5 . G5 F#5 G5 . | A5 . G5 . E5 . C5 .   | B4 . D5 . F5 E5 F5 . | A5 . G5 . F5 . D5 . |
       B4 . D5 . G5 F#5 G5 . | B5 . A5 . G5 . F5 .   | E5 . G5 . C6 B5 C6 . | Bb5 - - . G5 . E5 . |
       F5 . A5 . C6 B5 C6 .  | Eb6 . C6 . A5 . F#5 . | G5 . E5 . G5 . C6 .  | A5 . F5 . D5 . F5 . |
       G4 B4 D5 F5 G5 F5 D5 B4"""
)
FINALE_TUNE = SCORE.tune(
    """C5 . E5 . G5 F#5 G5 . | A5 G5 E5 C5 | B4 . D5 . F5 E5 F5 . | A5 G5 F5 D5 |
       E5 G5 C6 Bb5          | A5 F5 A5 C6 | G5 A5 B5 .""",
    FINALE.start,
)
"""The tune stops on the leading note, because the sound that ends the round supplies the last chord."""


def doubling(bpm: float, seconds: float) -> Tempo:
    """The inverse of beat(t) = bpm × (t + t² / (2 × seconds)) / 60."""
    return lambda beat: seconds * (math.sqrt(1 + 2 * (beat - PICKUP_BEAT) * 60 / (bpm * seconds)) - 1)


def polka(bpm: float, seconds: float) -> Signal:
    tune = THEME_TUNE + FINALE_TUNE
    bass = SCORE.tune(". G2") + SCORE.bass("1 v", "A2", BARS)
    parts = [
        Part(instruments.calliope, tune, 0, pan=0.1, wet=0.25, legato=1),
        Part(instruments.xylophone, tune, -6, pan=0.45, wet=0.2),
        Part(instruments.brass, transposed_notes(FINALE_TUNE, -OCTAVE), -3, pan=-0.3, wet=0.25),
        Part(instruments.glockenspiel, transposed_notes(FINALE_TUNE, OCTAVE), -8, pan=0.6, wet=0.3),
        Part(instruments.tuba, bass, -2.5, wet=0.05, legato=0.5),
        Part(instruments.accordion, SCORE.accompaniment(". x . x", "G3", BARS), -3, pan=-0.45, legato=0.5),
        *_kit(),
    ]
    return render_parts(parts, doubling(bpm, seconds), OPEN_AIR)


def claps(bpm: float, seconds: float) -> Signal:
    """Makes the layer that a streak adds first: a crowd that claps along, and a tambourine."""
    parts = [
        Part(drums.clap(), SCORE.drum_hits(".X.X", BARS), 0, pan=-0.4, wet=0.4),
        Part(drums.hat(0.08), SCORE.drum_hits("xoXo xoXo", BARS), -7, pan=0.5),
    ]
    return render_parts(parts, doubling(bpm, seconds), OPEN_AIR)


def band(bpm: float, seconds: float) -> Signal:
    """Makes the layer that a longer streak adds: brass on the offbeats, and bells over the tune."""
    parts = [
        Part(instruments.brass, SCORE.accompaniment(". x . x", "C4", BARS), 0, pan=0.35, legato=0.5),
        Part(instruments.glockenspiel, transposed_notes(THEME_TUNE, OCTAVE), -3, pan=-0.5, wet=0.3),
    ]
    return render_parts(parts, doubling(bpm, seconds), OPEN_AIR)


def _kit() -> list[Part]:
    offbeats = SCORE.drum_hits("..x...x. | ..x...xo", THEME[:-1]) + SCORE.drum_hits(".X.X", FINALE[:-1])
    rolls = SCORE.drum_hits("oooo xxXX", THEME[-1:]) + SCORE.drum_hits("xxxx XX..", FINALE[-1:])
    return [
        Part(drums.bass_drum(), SCORE.drum_hits(".X", [0]) + SCORE.drum_hits("XX", BARS), -5, wet=0.05),
        Part(drums.snare(0.12), offbeats + rolls, -7.5, pan=0.2),
        Part(drums.hat(0.12), SCORE.drum_hits("Xx", (*THEME[6:], *FINALE)), -16, pan=-0.3),
        Part(drums.cymbal(1.1), SCORE.drum_hits("X", (THEME.start, *FINALE[::2])), -13),
    ]
