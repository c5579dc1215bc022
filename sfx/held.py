"""Sounds that last as long as something is so: music, hums, and noises tied to an animation."""

from collections.abc import Iterable

from sfx.clips import Clip
from sfx.commands import SHORT_FADE_MS, Command, Gain, Play, Stop

__all__ = ["HeldSounds"]


class HeldSounds:
    """Told in each frame what should be sounding, it gives the commands that make it so.

    A `Play` that takes its offset from the view's clock therefore picks up at the right sample after a pause.
    """

    def __init__(self) -> None:
        self._sounding: dict[Clip, Play] = {}

    def keep(self, plays: Iterable[Play]) -> list[Command]:
        """Each play's `fade_ms` serves for its start, for a change of gain and for its end."""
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
