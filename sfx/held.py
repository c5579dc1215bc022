"""Keeps music, hums and other sustained sounds playing for as long as a state lasts."""

from collections.abc import Iterable

from sfx.clips import Clip
from sfx.commands import SHORT_FADE_MS, Command, Gain, Play, Stop

__all__ = ["HeldSounds"]


class HeldSounds:
    """Takes the sounds that should be playing in each frame, and returns the commands that start and stop them.

    A `Play` that takes its offset from the view's clock resumes at the right sample after a pause.
    """

    def __init__(self) -> None:
        self._sounding: dict[Clip, Play] = {}

    def keep(self, plays: Iterable[Play]) -> list[Command]:
        """Each play's `fade_ms` is used for its start, for changes of gain and for its end."""
        before, self._sounding = self._sounding, {play.clip: play for play in plays}
        commands: list[Command] = [
            Stop(clip, _fade(play)) for clip, play in before.items() if clip not in self._sounding
        ]
        for clip, play in self._sounding.items():
            if clip not in before:
                commands.append(play)
            elif play.gain != before[clip].gain:
                commands.append(Gain(clip, play.gain, _fade(play)))
        return commands


def _fade(play: Play) -> float:
    return max(SHORT_FADE_MS, play.fade_ms)
