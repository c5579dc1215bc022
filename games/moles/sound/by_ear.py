"""Moles by ear: each creature calls as it rises. Its column is the side, its row the pitch, and its kind the timbre."""

from collections.abc import Sequence
from dataclasses import replace

from cabinet.contract.intents import HOLES
from cabinet.contract.view import Cue
from cabinet.language import marked
from cabinet.presentation import ByEar, Example
from games.moles.names import CREATURES
from games.moles.rules import Kind
from games.moles.sound import STREAK_LAYERS, booth, creatures
from games.moles.view import CENTRE_HOLE, COLUMNS
from games.moles.view.cues import Rose
from sfx.clips import Clip
from sfx.commands import Command, Play
from sfx.envelopes import gate, glide
from sfx.oscillators import harmonics, sine
from sfx.signals import Signal, interval

CALL_SECONDS = 0.24
ROW_HZ = (932.0, 523.0, 294.0)
"""The rows are not an octave apart, because the ear confuses octaves."""
BEND_SEMITONES = 3
"""A call bends down in the left column and up in the right, so that it can be placed without stereo."""
TIMBRES = {
    Kind.MOLE: (1, 0.08),  # A flute.
    Kind.GOLDEN: (1, 0, 0, 0.8, 0, 0, 0, 0.6),  # A bell, in bare octaves.
    Kind.BOMB: (1, 0.7, 0.6, 0.5, 0.45, 0.4, 0.35, 0.3, 0.25),  # A buzzer.
    Kind.SKULL: (1, 0, 0.8, 0, 0.6, 0, 0.45),  # A hollow reed.
}
FLUTTER_HZ = {Kind.BOMB: 62, Kind.SKULL: 21}
"""Bombs and skulls flutter, so that they sound rough and the moles sound smooth."""
FLUTTER_DEPTH = 0.4
PLACES = (
    (marked("Top left"), marked("Top centre"), marked("Top right")),
    (marked("Middle left"), marked("Middle centre"), marked("Middle right")),
    (marked("Bottom left"), marked("Bottom centre"), marked("Bottom right")),
)
DISTRACTIONS = frozenset(
    {*creatures.RISES.values(), creatures.DUCK, creatures.FUSE, *STREAK_LAYERS, *booth.CHEERS, booth.GROAN}
)
RUSH_GAIN = 0.35
"""At full strength, the Golden Rush's entrance would drown the next creature's call."""

EXPLANATION = marked(
    "With the voice on, each creature calls as it rises. The side that you hear it on is its column, and the call"
    " also falls on the left and climbs on the right. The higher the note, the higher the row. Hit the smooth calls"
    " and leave the rough ones. Press a button to hear it. Options can slow the game."
)


def call(kind: str, hole: int) -> Signal:
    row, column = divmod(hole, COLUMNS)
    hz = ROW_HZ[row]
    bent = hz * interval(BEND_SEMITONES * (column - 1))
    pitch = glide(CALL_SECONDS, hz, hz, hz, bent, bent)
    flutter = 1 + FLUTTER_DEPTH * sine(FLUTTER_HZ.get(Kind(kind), 0), CALL_SECONDS)
    return harmonics(TIMBRES[Kind(kind)], pitch, CALL_SECONDS) * flutter * gate(CALL_SECONDS, 0.004, 0.03)


CALLS = {
    (kind, hole): Clip(f"moles-call-{kind.value}-{hole}", call, (kind.value, hole), level_db=-14)
    for kind in Kind
    for hole in range(HOLES)
}


def announced(kind: Kind, hole: int) -> Play:
    return Play(CALLS[kind, hole], pan=hole % COLUMNS - 1)


def retell(commands: Sequence[Command], cues: Sequence[Cue]) -> list[Command]:
    """A call takes the place of a creature's usual noises, which would blur it.

    Two mounds have one board, so a creature calls once, just as it does for a lone player.
    """
    kept = [command for command in commands if command.clip not in DISTRACTIONS]
    kept = [
        replace(each, gain=RUSH_GAIN) if isinstance(each, Play) and each.clip is booth.RUSH else each for each in kept
    ]
    risen = dict.fromkeys((cue.kind, cue.hole) for cue in cues if isinstance(cue, Rose))
    return [*kept, *(announced(kind, hole) for kind, hole in risen)]


def _place(row: int, column: int) -> Example:
    return Example(PLACES[row][column], announced(Kind.MOLE, row * COLUMNS + column))


BY_EAR = ByEar(
    clips=tuple(CALLS.values()),
    retell=retell,
    explanation=EXPLANATION,
    examples=(
        *([_place(row, column) for column in range(COLUMNS)] for row in range(len(PLACES))),
        [Example(CREATURES[kind], announced(kind, CENTRE_HOLE)) for kind in Kind],
    ),
)
