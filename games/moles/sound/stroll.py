"""The music between rounds: a whistled rag in C."""

from sfx import drums, instruments
from sfx.score import OCTAVE, Score, transposed_notes
from sfx.sequencer import Part, render_parts, swing_tempo
from sfx.signals import Signal, seamless_loop
from sfx.space import OPEN_AIR

SWING = 0.13
SCORE = Score("C | E7 | A7 | A7 | D7 | G7 | C | G7 | C | E7 | A7 | Dm | F F#dim7 | C A7 | D7 G7 | C G7")
FIRST_TIME, SECOND_TIME, TURNAROUND = range(8), range(8, 12), range(12, 16)

CALL = SCORE.tune(
    """E5 - G5 - . E5 G5 A5    | G#5 - E5 - - - . .      | E5 - A5 - . E5 G5 A5 | G5 - C#5 - - - . .   |
       D5 - F#5 A5 . F#5 A5 B5 | A5 G5 F5 D5 . B4 D5 D#5 | E5 - C5 - - - . .    | . . . . G4 B4 D5 D#5"""
)
ANSWER = SCORE.tune(
    """E5 - G5 - . E5 G5 A5     | G#5 - E5 - - - . .     | E5 - A5 - . E5 G5 A5     | F5 - D5 - - - . . |
       C5 F5 A5 C6 - A5 F#5 Eb5 | E5 G5 - E5 C#5 E5 A5 - | F#5 A5 - F#5 G5 F5 D5 B4 | C5 - - - . . D5 D#5""",
    SECOND_TIME.start,
)


def stroll(bpm: float) -> Signal:
    tempo = swing_tempo(bpm, SWING)
    bass = SCORE.bass("1 . 5 . | 1 . 5 3", "E2", (*FIRST_TIME, *SECOND_TIME)) + SCORE.bass("1 3 1 3", "E2", TURNAROUND)
    asides = SCORE.accompaniment(". . . . . 2 1 0", "E5", (1, 3, 6, 9, 11))
    strums = SCORE.accompaniment(". . x . . . x . | . . x . . x x .", "G3")
    parts = [
        Part(instruments.whistling, transposed_notes(CALL + ANSWER, OCTAVE), -2, pan=0.15, wet=0.35),
        Part(instruments.accordion, ANSWER, -5, pan=-0.35, wet=0.25, legato=0.8),
        Part(instruments.xylophone, asides, -6, pan=0.6, wet=0.3),
        Part(instruments.tuba, bass, -2.5, wet=0.08, legato=0.7),
        Part(instruments.pluck, strums, -3.5, pan=-0.45, legato=0.5),
        Part(drums.bass_drum(), SCORE.drum_hits("X.x."), -9),
        Part(drums.brush(), SCORE.drum_hits("o.Xo o.Xo"), -13, pan=0.3),
        Part(drums.knock(1150), SCORE.drum_hits(".... .xxo", SCORE.bars[3::4]), -14, pan=-0.6, wet=0.3),
    ]
    return seamless_loop(render_parts(parts, tempo, OPEN_AIR), tempo(SCORE.beats))
