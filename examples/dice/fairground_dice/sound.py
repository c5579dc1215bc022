"""Turns cues into sounds, which are synthesised once and cached."""

from collections.abc import Sequence

from cabinet.contract.view import Cue
from fairground_dice.view import DiceView, Landed, Thrown
from sfx.clips import Clip
from sfx.commands import Play
from sfx.drums import knock, whoosh
from sfx.instruments import glockenspiel
from sfx.sequencer import phrase
from sfx.signals import Signal, delayed, layer


def clatter() -> Signal:
    return layer(knock(520), 0.5 * delayed(knock(600), 0.2), 0.25 * delayed(knock(660), 0.4))


def jingle() -> Signal:
    return phrase(glockenspiel, "C5 E5 G5 C6", gap=0.08, held=0.3)


THROW = Clip("dice-throw", whoosh, (0.5, 400, 1600), level_db=-26)
CLATTER = Clip("dice-clatter", clatter)
WIN = Clip("dice-win", jingle)
SOUNDS = {Thrown(): [THROW], Landed(won=False): [CLATTER], Landed(won=True): [CLATTER, WIN]}


class DiceSound:
    clips = (THROW, CLATTER, WIN)

    def hear(self, view: DiceView, cues: Sequence[Cue]) -> list[Play]:
        return [Play(clip) for cue in cues for clip in SOUNDS.get(cue, ())]

    def pause(self) -> list[Play]:
        return []
