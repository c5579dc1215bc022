"""The notation, the sequencer, and the harmony of the tracks as written."""

import numpy as np
import pytest

from cabinet.screens import music as midway
from games.duel.sound import music as neon
from games.moles.sound import polka, stroll
from games.tower.sound import music as blueprint
from sfx.envelopes import gate
from sfx.oscillators import sine
from sfx.score import OCTAVE, Score, chord, pitch
from sfx.sequencer import Part, render_parts, steady_tempo, swing_tempo
from sfx.space import BOOTH
from tests.support.listening import excerpt, rms, strongest_hz

PIECES = {
    "midway": (midway.SCORE, midway.VERSE_TUNE + midway.BRIDGE_TUNE + midway.COUNTER_TUNE),
    "neon": (neon.SCORE, neon.RIFF_TUNE + neon.CHORUS_TUNE + neon.BREAKDOWN_TUNE),
    "stroll": (stroll.SCORE, stroll.CALL + stroll.ANSWER),
    "polka": (polka.SCORE, polka.THEME_TUNE + polka.FINALE_TUNE),
    "blueprint": (blueprint.SCORE, blueprint.PLAN_TUNE + blueprint.ELEVATION_TUNE),
}


def flute(hz, held):
    return sine(hz, held) * gate(held, 0.005, 0.005)


def pitch_classes(harmony):
    return {key % OCTAVE for key in harmony.voiced(0)}


def test_a_tune_has_rests_and_ties_across_the_bar():
    notes = Score("C | G").tune("A4 . C#5 - | - Bb3")
    assert [note[:3] for note in notes] == [(0, 1, 69), (2, 4, 73), (6, 2, 58)]


def test_bass_and_chords_follow_changes_within_a_bar():
    score = Score("Am F | G7")
    assert [note.pitch for note in score.bass("1 5", "E2")] == [pitch(name) for name in ("A2", "C3", "G2", "D3")]
    assert [note.pitch for note in score.accompaniment("x", "C4", [1])] == [
        pitch(name) for name in ("D4", "F4", "G4", "B4")
    ]
    assert [note.pitch for note in score.accompaniment("0 3", "C4", [0])] == [pitch("C4"), pitch("C5")]


def test_a_drum_figure_repeats_through_its_bars():
    strokes = Score("C | C | C | C").drum_hits("X... | ..o.", range(1, 4))
    assert [(note.beat, note.velocity) for note in strokes] == [(4, 1), (10, 0.4), (12, 1)]


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: pitch("H4"), "letter from A to G"),
        (lambda: pitch("C"), "needs an octave"),
        (lambda: chord("Cwrong"), "not of a known kind"),
        (lambda: Score("C").tune("C4 D4 E4 F4 G4"), "does not divide into 4 beats"),
    ],
)
def test_a_mistake_in_a_score_is_named(mistake, words):
    with pytest.raises(ValueError, match=words):
        mistake()


def test_notes_sound_at_their_time_pitch_level_and_place():
    score = Score("A")
    parts = [
        Part(flute, score.tune("A4 . . ."), 0, pan=-1, wet=0),
        Part(flute, score.tune(". . E5 ."), -6, pan=1, wet=0),
    ]
    heard = render_parts(parts, steady_tempo(120), BOOTH).T
    first, rest, second = (excerpt(heard, start, 0.4) for start in (0, 0.5, 1))
    assert (strongest_hz(first), strongest_hz(second)) == (440, 659)
    assert max(rms(first[:, 1]), rms(rest), rms(second[:, 0])) < 1e-6
    assert rms(second) / rms(first) == pytest.approx(0.5, abs=0.04)


def test_swing_delays_only_the_offbeats():
    assert [swing_tempo(60, 0.1)(beat) for beat in (0, 0.5, 1, 1.5)] == pytest.approx([0, 0.6, 1, 1.6])


@pytest.mark.parametrize("name", PIECES)
def test_each_tune_runs_for_sixteen_bars_or_more_and_rests_on_its_chords(name):
    score, tune = PIECES[name]
    assert len(score.bars) >= 16
    assert {int(note.beat // score.beats_per_bar) for note in tune} == set(score.bars)

    def time_in_chord(semitones):
        fits = [(note.pitch + semitones) % OCTAVE in pitch_classes(score.chord_at(note.beat)) for note in tune]
        return np.average(fits, weights=[note.beats for note in tune])

    assert time_in_chord(0) > 0.75
    assert time_in_chord(1) < 0.25


@pytest.mark.parametrize("name", PIECES)
def test_no_long_note_grinds_a_semitone_above_its_chord(name):
    score, tune = PIECES[name]
    for note in (note for note in tune if note.beats >= 1):
        for beat in np.arange(note.beat, note.beat + note.beats, 0.5):
            harmony = pitch_classes(score.chord_at(beat))
            assert note.pitch % OCTAVE in harmony or (note.pitch - 1) % OCTAVE not in harmony, note
