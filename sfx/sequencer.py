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
"""A note, from its frequency and the seconds for which it is held."""
Tempo = Callable[[float], float]
"""The second on which a beat falls."""

LENGTH_STEP = 0.01
"""Notes this close in length share their samples."""
MAX_TAIL_SECONDS = 3.0
"""Seconds for which any part may sound, echoes included, after the last note."""
PUMP_RECOVERY = 0.11
PUMP_ATTACK = 0.006


@dataclass(frozen=True, slots=True)
class Part:
    instrument: Instrument | Signal
    """An instrument, or the one sound of a drum."""
    notes: Sequence[Note]
    level_db: float
    """Its loudness while it plays, against the other parts."""
    _: KW_ONLY
    pan: float = 0.0
    wet: float = 0.15
    """How much of it reaches the room."""
    legato: float = 0.9
    """The share of its written length for which each note is held."""
    echo_beats: float = 0.0
    echo_feedback: float = 0.35
    pump: float = 0.0
    """How far it ducks on each beat, to make way for a kick drum."""


def steady_tempo(bpm: float) -> Tempo:
    return lambda beat: beat * 60 / bpm


def swing_tempo(bpm: float, late: float) -> Tempo:
    """The second half of every beat comes `late` of a beat late."""
    return lambda beat: (beat + late * (1 - abs(2 * (beat % 1) - 1))) * 60 / bpm


def render_parts(parts: Sequence[Part], tempo: Tempo, room: Room) -> Signal:
    """The parts mixed in a room, ringing on past their last note."""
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
    """A few notes, `gap` seconds apart, for a jingle: 'C5 E5 G5'. With no gap they are a chord."""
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
    """1 on each beat and near 0 before the next. It sets in just ahead of the beat, so as not to click."""
    since = sample_times(beat_seconds)
    return np.resize(np.maximum(np.exp(-since / PUMP_RECOVERY), 1 - since[::-1] / PUMP_ATTACK), length)
