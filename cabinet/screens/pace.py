"""Keeps a game's music in step with a slowed clock."""

import math
from collections.abc import Sequence
from dataclasses import replace

from sfx.clips import Bus
from sfx.commands import Command, Play
from sfx.score import OCTAVE


def slowed(commands: Sequence[Command], pace: float) -> Sequence[Command]:
    """Music that has an end was written to the game's clock, so it is played slower and lower. Loops are left alone."""
    return commands if pace == 1 else [_slowed(command, pace) for command in commands]


def _slowed(command: Command, pace: float) -> Command:
    if isinstance(command, Play) and command.clip.bus is Bus.MUSIC and not command.clip.loops:
        return replace(command, pitch=command.pitch + OCTAVE * math.log2(pace), offset_ms=command.offset_ms / pace)
    return command
