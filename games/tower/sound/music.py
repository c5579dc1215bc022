"""Collapse Factor's music. It never leaves D minor, so that the hum, which uses that scale, always fits."""

from sfx import drums, instruments
from sfx.score import OCTAVE, Score, transposed_notes
from sfx.sequencer import Part, render_parts, steady_tempo
from sfx.signals import Signal, seamless_loop
from sfx.space import ARENA

TEMPO = steady_tempo(bpm=96)
SCORE = Score(
    """Dm7 | Dm7   | Bbmaj7 | Bbmaj7 | Gm7 | Gm7    | Asus4 | Am7 |
       Dm7 | Fmaj7 | Bbmaj7 | C      | Gm7 | Bbmaj7 | Asus4 | Am7"""
)
ELEVATION = range(8, 16)
DOTTED_EIGHTH = 0.75

PLAN_TUNE = SCORE.tune(
    """. . A4 D5 F5 - E5 D5   | E5 - - A4 - - . . | . . Bb4 D5 F5 - E5 D5 | A5 - - F5 - - . . |
       . . G4 Bb4 D5 - C5 Bb4 | F5 - - D5 - - . . | E5 - - D5 - - A4 -    | C5 - - E5 - - . ."""
)
ELEVATION_TUNE = SCORE.tune(
    """. . A4 D5 F5 - G5 A5 | C6 - - A5 - - E5 - | F5 - - A5 - - D5 - | E5 - - G5 - - . . |
       Bb5 - - A5 - - F5 -  | D5 - - F5 - - A5 - | E5 - - - - - D5 -  | C5 - - - . . . .""",
    ELEVATION.start,
)


def blueprint() -> Signal:
    """Makes the calm first layer. The two below are the same length, and join it as the risk rises."""
    return _looped(
        Part(instruments.electric_piano, PLAN_TUNE + ELEVATION_TUNE, 0, wet=0.4, echo_beats=DOTTED_EIGHTH),
        Part(instruments.warm_pad, SCORE.accompaniment("x", "F3"), -6, wet=0.4),
        Part(instruments.round_bass, SCORE.bass("1 - . 1 - . 1 . | 1 - . 1 - . 5 8", "F1"), -2.5, wet=0),
        Part(drums.knock(1700, 0.06), SCORE.drum_hits(".X.X"), -12, pan=0.2, wet=0.45),
    )


def clockwork() -> Signal:
    ticking = SCORE.accompaniment("0 . 2 1 . 3 . 2 0 . 2 1 . 3 4 2", "D4")
    return _looped(
        Part(instruments.pluck, ticking, 0, pan=-0.4, wet=0.25, legato=0.5, echo_beats=DOTTED_EIGHTH),
        Part(instruments.glockenspiel, transposed_notes(ELEVATION_TUNE, OCTAVE), -6, pan=0.5, wet=0.5),
        Part(drums.kick(), SCORE.drum_hits("X.....x. ..X..... | X.....x. ..X....o"), 0, wet=0.03),
        Part(drums.hat(0.035), SCORE.drum_hits("x.oo x.o. x.oo xoo."), -9, pan=0.4, wet=0.05),
    )


def overload() -> Signal:
    return _looped(
        Part(instruments.pluck, SCORE.bass("1 1 8 1 1 1 8 1 1 1 8 1 1 8 5 8", "D3"), 0, wet=0.1, legato=0.6),
        Part(drums.thump(150, 70, 0.2), SCORE.drum_hits("X..x ..x. X..x .oxx"), -1, wet=0.3),
        Part(drums.brush(), SCORE.drum_hits("ooXo ooXo ooXo oXxX"), -7, pan=-0.3, wet=0.3),
    )


def _looped(*parts: Part) -> Signal:
    return seamless_loop(render_parts(parts, TEMPO, ARENA), TEMPO(SCORE.beats))
