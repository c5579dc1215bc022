"""The menu's music: a carousel waltz in F, with crickets."""

from sfx import drums, instruments
from sfx.envelopes import gate
from sfx.oscillators import sine
from sfx.score import OCTAVE, Score, transposed_notes
from sfx.sequencer import Part, render_parts, steady_tempo
from sfx.signals import Signal, seamless_loop
from sfx.space import ARENA

TEMPO = steady_tempo(bpm=156)
SCORE = Score(
    """F  | A7 | Dm | F7  | Bb | Bbm | F   | C7 | F  | A7 | Dm | F7  | Gm | C7 | F   | A7 |
       Dm | Dm | Gm | Gm  | C7 | C7  | F   | A7 | Dm | D7 | Gm | Bbm | F  | G7 | Gm7 | C7""",
    beats_per_bar=3,
)
VERSE, BRIDGE = range(16), range(16, 32)

VERSE_TUNE = SCORE.tune(
    """C5 - - - A4 C5  | E5 - - - C#5 E5 | F5 - - E5 D5 - | A5 - - - . .   |
       D5 - - - Bb4 D5 | F5 - - - Db5 F5 | A5 - - G5 F5 - | G5 - - - . .   |
       C5 - - - A4 C5  | E5 - - - C#5 E5 | F5 - - E5 D5 - | A5 - - - C6 -  |
       Bb5 - - A5 G5 - | E5 - - D5 E5 -  | F5 - - - - -   | . . E5 - C#5 -"""
)
BRIDGE_TUNE = SCORE.tune(
    """D5 F5 A5 - A5 - | A5 G#5 A5 - F5 -  | D5 G5 Bb5 - Bb5 - | Bb5 A5 Bb5 - G5 - |
       E5 G5 C6 - C6 - | C6 B5 C6 - Bb5 -  | A5 - - - F5 -     | E5 - - - . .      |
       D5 F5 A5 - A5 - | A5 G#5 A5 - F#5 - | G5 - Bb5 - D6 -   | Db6 - - - Bb5 -   |
       A5 - - - F5 -   | D5 - F5 - B4 -    | Bb4 - D5 - F5 -   | E5 - - - . .""",
    BRIDGE.start,
)
COUNTER_TUNE = SCORE.tune("A4 | G4 | F4 | Eb4 | D4 | E4 - G4 | A4 - F4 | E4", first_bar=8)


def cricket(hz: float) -> Signal:
    seconds = 0.125
    return sine(hz, seconds) * sine(16, seconds) ** 4 * gate(seconds, 0.02, 0.04)


def midway() -> Signal:
    twinkles = SCORE.accompaniment(". . 0 1 2 3", "C6", VERSE[3:12:4])
    parts = [
        Part(instruments.calliope, VERSE_TUNE, 0, pan=0.1, wet=0.4),
        Part(instruments.accordion, COUNTER_TUNE, -8, pan=-0.5, wet=0.35, legato=0.97),
        Part(instruments.accordion, transposed_notes(BRIDGE_TUNE, -OCTAVE), -2.5, pan=-0.2, wet=0.35),
        Part(instruments.glockenspiel, BRIDGE_TUNE, -3, pan=0.35, wet=0.45),
        Part(instruments.glockenspiel, twinkles, -9, pan=0.55, wet=0.6),
        Part(instruments.tuba, SCORE.bass("1 . . | 1 . . | 1 . . | 1 . 5", "E2"), -3, wet=0.1, legato=1),
        Part(instruments.calliope, SCORE.accompaniment(". x x", "A3"), -7, pan=-0.35, wet=0.3, legato=0.4),
        Part(instruments.warm_pad, SCORE.accompaniment("x", "F3"), -12, wet=0.4),
        Part(drums.bass_drum(), SCORE.drum_hits("X.. | x.."), -9),
        Part(drums.brush(), SCORE.drum_hits("..x.x. | ..x.xo"), -17, pan=0.3, wet=0.25),
        Part(drums.cymbal(), SCORE.drum_hits("x", SCORE.bars[::8]), -19, wet=0.3),
        Part(cricket(4400), SCORE.drum_hits(".x.x..... | ......... | ....x.x.o"), -27, pan=-0.9, wet=0.5),
        Part(cricket(4900), SCORE.drum_hits("......... | ..x.o.... | ......... | .......x."), -29, pan=0.9, wet=0.5),
    ]
    return seamless_loop(render_parts(parts, TEMPO, ARENA), TEMPO(SCORE.beats))
