"""Coin Duel's music: a dance track in A minor, and a faster and darker one for match point."""

from sfx import drums, instruments
from sfx.score import OCTAVE, Score, transposed_notes
from sfx.sequencer import Part, render_parts, steady_tempo
from sfx.signals import Signal, seamless_loop
from sfx.space import ARENA

TEMPO = steady_tempo(bpm=128)
SCORE = Score(
    """Am | Am | F  | G | Am | Am | F     | E |
       F  | G  | Am | C | F  | G  | Esus4 | E |
       Am | F  | C  | G | Am | F  | Dm    | E"""
)
RIFF, CHORUS, BREAKDOWN, BUILD = range(8), range(8, 16), range(16, 20), range(20, 24)
DRIVING = (*RIFF, *CHORUS, *BUILD)
DOTTED_EIGHTH = 0.75

RIFF_TUNE = SCORE.tune(
    """A4 - - E5 - - D5 - | C5 - D5 E5 - - A4 - | A4 - - F5 - - E5 -  | D5 - C5 D5 - - G4 - |
       A4 - - E5 - - D5 - | C5 - D5 E5 - - G5 - | A5 - - F5 - - C5 D5 | E5 - - - B4 - G#4 -"""
)
CHORUS_TUNE = SCORE.tune(
    """A5 - - G5 - - A5 - | B5 - - G5 - - D5 - | C6 - - B5 - - A5 - | G5 - - - - - E5 G5 |
       A5 - - G5 - - A5 - | B5 - - G5 B5 C6 D6 - | B5 - - - A5 - - -  | G#5 - - - - - . .""",
    CHORUS.start,
)
BREAKDOWN_TUNE = SCORE.tune(
    """E5 - - - - - C5 - | A4 - - - . . . . | G5 - - - - - E5 -  | D5 - - - . . . . |
       E5 - - - - - C5 - | A5 - - - - - F5 - | D5 - - F5 - - A5 - | G#5 - - - B5 - - -""",
    BREAKDOWN.start,
)
TOM_FILL = ". . . . . . . . . . A3 A3 E3 E3 B2 B2"

MATCH_TEMPO = steady_tempo(bpm=152)
MATCH_SCORE = Score("Am | Am | Bb | Bb | Am | Am | F | E | Am | Am | Bb | Bb | Dm | Dm | E | E")
MATCH_TUNE = MATCH_SCORE.tune(
    """A4 . A4 . C5 . A4 E5  | - - D5 - C5 - B4 - | Bb4 . Bb4 . D5 . Bb4 F5 | - - E5 - D5 - C5 - |
       A4 . A4 . C5 . A4 E5  | - - G5 - E5 - C5 - | F5 - - E5 - - C5 -      | B4 - - - G#4 - B4 - |
       A5 . A5 . C6 . A5 E5  | - - A5 - C6 - B5 - | Bb5 . Bb5 . D6 . Bb5 F5 | - - Bb5 - D6 - C6 - |
       D6 - - A5 - - F5 -    | D6 - - A5 - - F5 - | E5 - F5 - G#5 - A5 -    | B5 - - - E6 - - -"""
)


def match_point() -> Signal:
    score = MATCH_SCORE
    drive = score.bass("1 1 1 8 1 1 8 1 1 1 1 8 1 8 1 8", "F1")
    siren = score.accompaniment("3 2 3 2 3 2 3 2 4 2 4 2 4 2 4 2", "A4")
    parts = [
        Part(instruments.synth_lead, MATCH_TUNE, -1, wet=0.3, echo_beats=DOTTED_EIGHTH),
        Part(instruments.synth_bass, drive, -2, wet=0, legato=0.7, pump=0.55),
        Part(instruments.bright_pad, score.accompaniment("x . . x . . x .", "G3"), -3, wet=0.3, pump=0.5),
        Part(instruments.pluck, siren, -8, pan=0.4, wet=0.25),
        Part(drums.kick(), score.drum_hits("X.X.X.Xx"), -2, wet=0),
        Part(drums.snare(), score.drum_hits("..X. ..Xo ..X. .oXx"), -5, wet=0.3),
        Part(drums.hat(), score.drum_hits("XoXo XoXo XoXo XoXx"), -13, pan=-0.3, wet=0.05),
        Part(drums.cymbal(), score.drum_hits("X", score.bars[::4]), -12, wet=0.3),
    ]
    return seamless_loop(render_parts(parts, MATCH_TEMPO, ARENA), MATCH_TEMPO(score.beats))


def neon() -> Signal:
    return seamless_loop(render_parts([*_band(), *_kit()], TEMPO, ARENA), TEMPO(SCORE.beats))


def _band() -> list[Part]:
    gallop = SCORE.bass("1 . 1 1 1 . 1 1 1 . 1 1 1 . 8 1", "F1", (*RIFF, *BUILD))
    octaves = SCORE.bass("1 1 8 1 1 1 8 1 1 1 8 1 1 8 5 8", "F1", CHORUS)
    arpeggio = SCORE.accompaniment("0 2 3 0 2 4 0 2 3 0 2 4 5 4 3 2", "E4", range(RIFF.stop // 2, BUILD.stop))
    stabs = SCORE.accompaniment("x - . x - . x -", "G3", RIFF) + SCORE.accompaniment("x", "A3", CHORUS)
    return [
        Part(instruments.synth_lead, RIFF_TUNE + CHORUS_TUNE, 0, wet=0.3, echo_beats=DOTTED_EIGHTH),
        Part(instruments.synth_lead, transposed_notes(CHORUS_TUNE, -OCTAVE), -9, pan=-0.4, wet=0.3),
        Part(instruments.electric_piano, BREAKDOWN_TUNE, -0.5, wet=0.5, echo_beats=DOTTED_EIGHTH, echo_feedback=0.5),
        Part(instruments.synth_bass, gallop + octaves, -3, wet=0, legato=0.75, pump=0.55),
        Part(instruments.round_bass, SCORE.bass("1", "F1", BREAKDOWN), -6, wet=0),
        Part(instruments.bright_pad, stabs, -4, wet=0.3, pump=0.6),
        Part(instruments.warm_pad, SCORE.accompaniment("x", "G3", (*BREAKDOWN, *BUILD)), -4, wet=0.4),
        Part(instruments.pluck, arpeggio, -6.5, pan=0.4, wet=0.25, echo_beats=DOTTED_EIGHTH, pump=0.3),
    ]


def _kit() -> list[Part]:
    roll = SCORE.drum_hits("o.o.o.o.o.o.x.x. | oooo xoxo xxxx XxXX", BUILD[2:])
    fills = SCORE.tune(TOM_FILL, RIFF[-1]) + SCORE.tune(TOM_FILL, CHORUS[-1])
    return [
        Part(drums.kick(), SCORE.drum_hits("XXXX", DRIVING), -2, wet=0),
        Part(drums.snare(), SCORE.drum_hits(".X.X", (*RIFF, *CHORUS)) + roll, -4.5, wet=0.3),
        Part(drums.clap(), SCORE.drum_hits(".X.X", (*CHORUS, *BUILD[:2])), -8, wet=0.3),
        Part(drums.hat(), SCORE.drum_hits("xoXo xoXo xoXo xoXx"), -14, pan=-0.3, wet=0.05),
        Part(drums.hat(0.2), SCORE.drum_hits(".x.x.x.x", CHORUS), -13, pan=0.3),
        Part(drums.tom, fills, -6, pan=-0.2, wet=0.25),
        Part(drums.cymbal(), SCORE.drum_hits("X", SCORE.bars[::8]), -12, wet=0.3),
        Part(drums.riser(TEMPO(2 * SCORE.beats_per_bar)), SCORE.drum_hits("X", BUILD[2:3]), -12, wet=0.3),
    ]
