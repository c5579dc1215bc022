"""Whack-A-Mole's soundtrack: the view and its cues in, commands for the mixer out."""

from collections.abc import Iterator, Sequence

from cabinet.contract.view import Cue
from games.moles import view as shown
from games.moles.rules import ROUND_MS, Kind, Speed
from games.moles.sound import booth, creatures
from games.moles.view import Grade, MoleView, Phase
from sfx.clips import Bus, Clip
from sfx.commands import Command, Play
from sfx.held import Held
from sfx.tracks.polka import polka
from sfx.tracks.stroll import stroll

TUNE = Clip("moles-tune", polka, (shown.TEMPO, ROUND_MS / 1000), bus=Bus.MUSIC, level_db=-22)
STROLL = Clip("moles-stroll", stroll, (shown.TEMPO,), bus=Bus.MUSIC, loops=True, level_db=-23)
STROLL_FADE_MS = 600
STROLL_GAINS = {Phase.CHOOSE: 1.0, Phase.PUBLISHED: 0.45}
PAUSED = 0.3

COLUMN_PAN = 0.6
ROW_SEMITONES = 0.7
"""Nearer holes sound a little lower."""
SPEED_SEMITONES = 4


class Sound:
    clips: Sequence[Clip] = (STROLL, TUNE, *creatures.CLIPS, *booth.CLIPS)

    def __init__(self) -> None:
        self._held = Held()
        self._stroll_gain = 0.0

    def hear(self, view: MoleView, cues: Sequence[Cue]) -> list[Command]:
        self._stroll_gain = STROLL_GAINS.get(view.phase, 0.0)
        commands = self._held.keep([_stroll(self._stroll_gain), *_of_the_clock(view)])
        # However many swings miss in one frame, there is one mallet.
        misses = [cue for cue in cues if isinstance(cue, shown.Missed)]
        commands += [Play(creatures.MISS, pan=_pan(miss.hole), vary=1.5) for miss in misses[-1:]]
        for cue in cues:
            commands += _of_the_mound(cue) or _of_the_round(cue) or _of_the_result(cue)
        return commands

    def pause(self) -> list[Command]:
        return self._held.keep([_stroll(min(PAUSED, self._stroll_gain))])


def _stroll(gain: float) -> Play:
    """It plays on unheard through a round, so that its opening bars are not all that a quick player hears."""
    return Play(STROLL, gain=gain, fade_ms=STROLL_FADE_MS)


def _of_the_clock(view: MoleView) -> Iterator[Play]:
    if view.phase in shown.CLOCK_RUNS:
        yield Play(TUNE, offset_ms=view.clock_ms)
        if (target := view.target) and target.kind is Kind.BOMB:
            yield Play(creatures.FUSE, pan=_pan(target.hole), offset_ms=target.age_ms)


def _of_the_mound(cue: Cue) -> list[Play]:
    match cue:
        case shown.Rose(hole=hole, kind=kind):
            return [Play(creatures.RISES[kind], pan=_pan(hole), pitch=_pitch(hole), vary=0.3)]
        case shown.Escaped(hole=hole):
            return [Play(creatures.DUCK, pan=_pan(hole), pitch=_pitch(hole), vary=0.8)]
        case shown.Struck(hole=hole, kind=kind, before=before):
            aftermath = (
                creatures.AFTERMATHS.get(kind) or creatures.POINTS[min(before.streak, len(creatures.POINTS) - 1)]
            )
            return [Play(creatures.BONKS[kind], pan=_pan(hole), vary=0.5), Play(aftermath, pan=_pan(hole), vary=0.08)]
    return []


def _of_the_round(cue: Cue) -> list[Play]:
    match cue:
        case shown.SpeedChosen(speed=speed):
            return [Play(booth.GEAR, pitch=SPEED_SEMITONES * list(Speed).index(speed))]
        case shown.PriceDrawn():
            return [Play(booth.WHEEL)]
        case shown.Counted(count=count):
            return [Play(booth.COUNT), *([Play(booth.STAMP)] if count == shown.COUNT_IN_BEATS else [])]
        case shown.ClockStarted():
            return [Play(booth.WHISTLE, vary=0.3)]
        case shown.RushBegan():
            return [Play(booth.RUSH)]
        case shown.Ticked():
            return [Play(booth.SECOND, vary=0.1)]
        case shown.RoundEnded(skulled=False):
            return [Play(booth.LAST_CHORD)]
    return []


def _of_the_result(cue: Cue) -> list[Play]:
    """Skill is applauded when the grade shows. Money has its own sound, when it is collected."""
    match cue:
        case shown.Published(report=shown.Report(grade=Grade.PERFECT)):
            return [Play(booth.STAMP), Play(booth.PERFECT), Play(booth.CLAPPING)]
        case shown.Published(report=shown.Report(grade=Grade.SHARP)):
            return [Play(booth.STAMP), Play(booth.CLAPPING, gain=0.6, vary=0.8)]
        case shown.Published():
            return [Play(booth.STAMP)]
        case shown.Collected(paid=paid, profit=profit) if paid:
            return [Play(booth.COINS, vary=0.6), *([Play(booth.FANFARE)] if profit else [])]
    return []


def _pan(hole: int | None) -> float:
    return 0.0 if hole is None else COLUMN_PAN * (hole % shown.COLUMNS - 1)


def _pitch(hole: int) -> float:
    return ROW_SEMITONES * (1 - hole // shown.COLUMNS)
