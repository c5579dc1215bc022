"""Plays parts on their instruments to any tempo map, and mixes them."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cache

import numpy as np

from sfx.dynamics import loudness
from sfx.score import Note, pitch
from sfx.signals import Signal, amplitude, delayed, frames, hertz, layer, mix_into, mono, sample_times
from sfx.space import Room, echo, reflections

__all__ = ["Instrument", "Part", "Tempo", "phrase", "render_parts", "steady_tempo", "swing_tempo"]

Instrument = Callable[[float, float], Signal]
"""An instrument makes one note from a frequency and a duration in seconds."""
Tempo = Callable[[float], float]
"""A tempo maps a beat to its time in seconds."""

LENGTH_STEP = 0.01
"""Note lengths are rounded to this, so that similar notes are synthesised once."""
MAX_TAIL_SECONDS = 3.0
"""A part is cut off this long after the last note, echoes included."""
PUMP_RECOVERY = 0.11
PUMP_ATTACK = 0.006


@dataclass(frozen=True, slots=True)
class Part:
    instrument: Instrument | Signal
    """A drum part gives its one sound here in place of an instrument."""
    notes: Sequence[Note]
    level_db: float
    """This is the part's loudness while it plays, relative to the other parts."""
    _: KW_ONLY
    pan: float = 0.0
    wet: float = 0.15
    """This fraction of the part is sent to the reverb."""
    legato: float = 0.9
    """Each note is held for this fraction of its written length."""
    echo_beats: float = 0.0
    echo_feedback: float = 0.35
    pump: float = 0.0
    """The part ducks by this fraction on each beat, to leave room for a kick drum."""


def steady_tempo(bpm: float) -> Tempo:
    return lambda beat: beat * 60 / bpm


def swing_tempo(bpm: float, late: float) -> Tempo:
    """Delays the second half of every beat by `late` beats."""
    return lambda beat: (beat + late * (1 - abs(2 * (beat % 1) - 1))) * 60 / bpm


def render_parts(parts: Sequence[Part], tempo: Tempo, room: Room) -> Signal:
    """Mixes the parts with reverb. The result includes the tail after the last note."""
    seconds = max(tempo(note.beat + note.beats) for part in parts for note in part.notes) + MAX_TAIL_SECONDS
    dry, sent = np.zeros((2, frames(seconds))), np.zeros(frames(seconds))
    for part in parts:
        stem = _stem(part, tempo)
        stem *= amplitude(part.level_db) / loudness(stem)
        if part.echo_beats:
            stem = echo(stem, tempo(part.echo_beats), part.echo_feedback)
        if part.pump:
            stem *= 1 - part.pump * _ducking(stem.shape[-1], tempo(1))
        mix_into(dry, stem, 0, part.pan)
        if part.wet:
            middle = mono(stem)[: len(sent)]
            sent[: len(middle)] += part.wet * middle
    return layer(dry, reflections(sent, room))


def phrase(instrument: Instrument, names: str, gap: float, held: float) -> Signal:
    """Plays notes such as 'C5 E5 G5', `gap` seconds apart. With no gap they make a chord."""
    notes = [instrument(hertz(pitch(name)), held) for name in names.split()]
    return layer(*(delayed(note, place * gap) for place, note in enumerate(notes)))


def _stem(part: Part, tempo: Tempo) -> Signal:
    @cache
    def sound(key: int, length: int) -> Signal:
        return part.instrument(hertz(key), length * LENGTH_STEP) if callable(part.instrument) else part.instrument

    placed = []
    for note in part.notes:
        held = (tempo(note.beat + note.beats) - tempo(note.beat)) * part.legato
        placed.append((frames(tempo(note.beat)), note.velocity, sound(note.pitch, max(1, round(held / LENGTH_STEP)))))
    length = max(start + samples.shape[-1] for start, _, samples in placed)
    stem = np.zeros((*placed[0][2].shape[:-1], length))
    for start, velocity, samples in placed:
        stem[..., start : start + samples.shape[-1]] += velocity * samples
    return stem


def _ducking(length: int, beat_seconds: float) -> Signal:
    """Is 1 on each beat and decays toward 0. It rises just before the beat, so that it does not click."""
    since = sample_times(beat_seconds)
    return np.resize(np.maximum(np.exp(-since / PUMP_RECOVERY), 1 - since[::-1] / PUMP_ATTACK), length)
