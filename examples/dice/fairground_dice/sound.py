"""Turns cues into sounds, which are synthesised once and cached."""

from collections.abc import Sequence

from cabinet.contract.view import Cue
from fairground_dice.view import DiceView, Landed, Thrown
from sfx.clips import Clip
from sfx.commands import Play
from sfx.drums import knock, whoosh
from sfx.signals import Signal, delayed, layer


def clatter() -> Signal:
    return layer(knock(520), 0.5 * delayed(knock(600), 0.2), 0.25 * delayed(knock(660), 0.4))


THROW = Clip("dice-throw", whoosh, (0.5, 400, 1600), level_db=-26)
CLATTER = Clip("dice-clatter", clatter)
SOUNDS = {Thrown: THROW, Landed: CLATTER}


class DiceSound:
    clips = (THROW, CLATTER)

    def hear(self, view: DiceView, cues: Sequence[Cue]) -> list[Play]:
        return [Play(SOUNDS[type(cue)]) for cue in cues if type(cue) in SOUNDS]

    def pause(self) -> list[Play]:
        return []
