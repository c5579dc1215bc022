"""A small notation for music.

Bars are separated by `|`, and the steps in a bar share its time equally. `.` is a rest, and `-` holds the previous
step.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

__all__ = ["OCTAVE", "Chord", "Note", "Score", "pitch", "transposed_notes"]

OCTAVE = 12
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
CHORD_INTERVALS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "dim7": (0, 3, 6, 9),
    "sus4": (0, 5, 7),
}
DRUM_VELOCITIES = {"X": 1.0, "x": 0.7, "o": 0.4}
OFFBEAT_VELOCITY = 0.82
NOTE_NAME = re.compile(r"([A-G])([#b]?)(.*)")


class Note(NamedTuple):
    beat: float
    beats: float
    pitch: int
    velocity: float


class Chord(NamedTuple):
    root: int
    intervals: tuple[int, ...]

    def voiced(self, lowest: int) -> list[int]:
        """Returns the chord's notes in the octave from `lowest` up, so that chords change by small steps."""
        return sorted(_above(lowest, self.root + step) for step in self.intervals)


def pitch(name: str) -> int:
    """Returns the MIDI pitch of a note name. 'A4' is 69."""
    pitch_class, octave = _split(name)
    if not octave.isdigit():
        raise ValueError(f"The note {name!r} needs an octave, as in 'F#4'.")
    return pitch_class + OCTAVE * (int(octave) + 1)


def chord(name: str) -> Chord:
    root, quality = _split(name)
    if quality not in CHORD_INTERVALS:
        raise ValueError(f"The chord {name!r} is not of a known kind: {', '.join(filter(None, CHORD_INTERVALS))}.")
    return Chord(root, CHORD_INTERVALS[quality])


def transposed_notes(notes: Iterable[Note], semitones: int) -> list[Note]:
    return [note._replace(pitch=note.pitch + semitones) for note in notes]


@dataclass(frozen=True, slots=True)
class Score:
    """Holds a piece's chords, bar by bar, and turns written parts into notes. Bars count from 0."""

    chords: str
    beats_per_bar: int = 4

    @property
    def bars(self) -> range:
        return range(len(self.chords.split("|")))

    @property
    def beats(self) -> int:
        return len(self.bars) * self.beats_per_bar

    def chord_at(self, beat: float) -> Chord:
        bar, within = divmod(beat / self.beats_per_bar, 1)
        names = self.chords.split("|")[int(bar)].split()
        return chord(names[int(within * len(names))])

    def tune(self, text: str, first_bar: int = 0) -> list[Note]:
        """Reads a melody of named notes, such as 'C5 - E5 . | G5 - - -'."""
        bars = range(first_bar, first_bar + len(text.split("|")))
        return self._notes(text, bars, lambda step, _: [pitch(step)])

    def bass(self, figure: str, lowest: str, bars: Sequence[int] | None = None) -> list[Note]:
        """Reads a bass line of chord degrees: 1, 3, 5, 8, and `v` for the fifth below."""

        def degree(step: str, harmony: Chord) -> list[int]:
            _, third, fifth, *_ = harmony.intervals
            above_root = {"1": 0, "3": third, "5": fifth, "8": OCTAVE, "v": fifth - OCTAVE}[step]
            return [_above(pitch(lowest), harmony.root) + above_root]

        return self._notes(figure, bars, degree)

    def accompaniment(self, figure: str, lowest: str, bars: Sequence[int] | None = None) -> list[Note]:
        """Reads `x` as the whole chord, and a digit as one of its notes, counted up from 0 through the octaves."""

        def notes(step: str, harmony: Chord) -> list[int]:
            voicing = harmony.voiced(pitch(lowest))
            if step == "x":
                return voicing
            octaves, place = divmod(int(step), len(voicing))
            return [voicing[place] + OCTAVE * octaves]

        return self._notes(figure, bars, notes)

    def drum_hits(self, figure: str, bars: Sequence[int] | None = None) -> list[Note]:
        """Reads one letter a step: `X` is hard, `x` is medium and `o` is soft. Spaces are ignored."""
        spaced = " ".join(figure.replace(" ", ""))
        return [Note(beat, 0.0, 0, DRUM_VELOCITIES[step]) for beat, _, step in self._steps(spaced, bars) if step != "."]

    def _notes(self, figure: str, bars: Sequence[int] | None, read: Callable[[str, Chord], list[int]]) -> list[Note]:
        notes: list[Note] = []
        held: list[Note] = []
        for beat, beats, step in self._steps(figure, bars):
            if step == "-":
                held = [note._replace(beats=note.beats + beats) for note in held]
                continue
            notes += held
            velocity = OFFBEAT_VELOCITY if beat % 1 else 1.0
            held = [] if step == "." else [Note(beat, beats, key, velocity) for key in read(step, self.chord_at(beat))]
        return notes + held

    def _steps(self, figure: str, bars: Sequence[int] | None) -> Iterator[tuple[float, float, str]]:
        """Yields each step's beat, length and text, repeating the figure through the bars."""
        written = [bar.split() for bar in figure.split("|")]
        for steps in written:
            if not steps or (len(steps) % self.beats_per_bar and self.beats_per_bar % len(steps)):
                raise ValueError(f"The bar {' '.join(steps)!r} does not divide into {self.beats_per_bar} beats.")
        for count, bar in enumerate(self.bars if bars is None else bars):
            steps = written[count % len(written)]
            beats = self.beats_per_bar / len(steps)
            for place, step in enumerate(steps):
                yield bar * self.beats_per_bar + place * beats, beats, step


def _above(lowest: int, pitch_class: int) -> int:
    return lowest + (pitch_class - lowest) % OCTAVE


def _split(name: str) -> tuple[int, str]:
    if not (match := NOTE_NAME.fullmatch(name)):
        raise ValueError(f"{name!r} does not begin with a letter from A to G.")
    letter, accidental, rest = match.groups()
    return LETTERS[letter] + ACCIDENTALS[accidental], rest
