"""Whack-A-Mole's soundtrack: the view and its cues in, commands for the mixer out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cabinet.contract.view import Cue, Stalled
from games.moles.rules import ROUND_MS, Kind, Speed
from games.moles.sound import booth, creatures, polka, stroll
from games.moles.view import CLOCK_RUNS, COLUMNS, COUNT_IN_BEATS, TEMPO, Grade, MoleView, Phase, Report
from games.moles.view import cues as told
from sfx.clips import Bus, Clip
from sfx.commands import SHORT_FADE_MS, Command, Play
from sfx.held import HeldSounds

TUNE = Clip("moles-tune", polka.polka, (TEMPO, ROUND_MS / 1000), bus=Bus.MUSIC, level_db=-22)
STROLL = Clip("moles-stroll", stroll.stroll, (TEMPO,), bus=Bus.MUSIC, loops=True, level_db=-23)
STROLL_FADE_MS = 600
STROLL_GAINS = {Phase.CHOOSE: 1.0, Phase.PUBLISHED: 0.45}
PAUSED = 0.3

COLUMN_PAN = 0.6
ROW_SEMITONES = 0.7
"""Nearer holes sound a little lower."""
SPEED_SEMITONES = 4
OF_THE_BOARD = (told.Rose, told.Escaped)
"""Both players share these, so they keep the whole width for their column. What a seat does is heard on its side."""
SIDE_PANS = (-0.7, 0.7)
SIDE_WIDTH = 0.35
SIDE_GAIN = 0.85


class Sound:
    clips: Sequence[Clip] = (STROLL, TUNE, *creatures.CLIPS, *booth.CLIPS)

    def __init__(self) -> None:
        self._held = HeldSounds()
        self._stroll_gain = 0.0

    def hear(self, view: MoleView, cues: Sequence[Cue]) -> list[Command]:
        self._stroll_gain = STROLL_GAINS.get(view.phase, 0.0)
        commands = self._held.keep([_stroll(self._stroll_gain), *_of_the_clock(view)])
        if view.phase in CLOCK_RUNS and Stalled() in cues:
            commands.append(Play(TUNE, offset_ms=view.clock_ms, fade_ms=SHORT_FADE_MS))
        for cue in _audible(cues):
            plays = _of_the_mound(cue) or _of_the_round(cue) or _of_the_result(cue)
            if view.shared and isinstance(cue, told.OnMound) and not isinstance(cue, OF_THE_BOARD):
                plays = [_on_its_side(play, cue.mound) for play in plays]
            commands += plays
        return commands

    def pause(self) -> list[Command]:
        return self._held.keep([_stroll(min(PAUSED, self._stroll_gain))])


def _audible(cues: Sequence[Cue]) -> list[Cue]:
    """A creature makes one noise on however many mounds, and a mallet one at however many holes it misses."""
    heard: dict[object, Cue] = {}
    for cue in cues:
        if isinstance(cue, OF_THE_BOARD):
            heard[type(cue), cue.hole] = cue
        else:
            heard[(told.Missed, cue.mound) if isinstance(cue, told.Missed) else cue] = cue
    return list(heard.values())


def _on_its_side(play: Play, mound: int) -> Play:
    return replace(play, gain=play.gain * SIDE_GAIN, pan=SIDE_PANS[mound] + SIDE_WIDTH * play.pan)


def _stroll(gain: float) -> Play:
    """It plays on unheard through a round, so that its opening bars are not all that a quick player hears."""
    return Play(STROLL, gain=gain, fade_ms=STROLL_FADE_MS)


def _of_the_clock(view: MoleView) -> Iterator[Play]:
    if view.phase in CLOCK_RUNS:
        yield Play(TUNE, offset_ms=view.clock_ms)
        if (target := view.target) and target.kind is Kind.BOMB:
            yield Play(creatures.FUSE, pan=_pan(target.hole), offset_ms=target.age_ms)


def _of_the_mound(cue: Cue) -> list[Play]:
    match cue:
        case told.Rose(hole=hole, kind=kind):
            return [Play(creatures.RISES[kind], pan=_pan(hole), pitch=_pitch(hole), vary=0.3)]
        case told.Missed(hole=hole):
            return [Play(creatures.MISS, pan=_pan(hole), vary=1.5)]
        case told.Escaped(hole=hole):
            return [Play(creatures.DUCK, pan=_pan(hole), pitch=_pitch(hole), vary=0.8)]
        case told.Struck(hole=hole, kind=kind, before=before):
            aftermath = (
                creatures.AFTERMATHS.get(kind) or creatures.POINTS[min(before.streak, len(creatures.POINTS) - 1)]
            )
            return [Play(creatures.BONKS[kind], pan=_pan(hole), vary=0.5), Play(aftermath, pan=_pan(hole))]
    return []


def _of_the_round(cue: Cue) -> list[Play]:
    match cue:
        case told.SpeedChosen(speed=speed):
            return [Play(booth.GEAR, pitch=SPEED_SEMITONES * list(Speed).index(speed))]
        case told.PriceDrawn():
            return [Play(booth.WHEEL)]
        case told.Counted(count=count):
            return [Play(booth.COUNT), *([Play(booth.STAMP)] if count == COUNT_IN_BEATS else [])]
        case told.ClockStarted():
            return [Play(booth.WHISTLE)]
        case told.RushBegan():
            return [Play(booth.RUSH)]
        case told.Ticked():
            return [Play(booth.SECOND)]
        case told.RoundEnded(on_time=True):
            return [Play(booth.LAST_CHORD)]
    return []


def _of_the_result(cue: Cue) -> list[Play]:
    """Skill is applauded when the grade shows. Money has its own sound, when it is collected."""
    match cue:
        case told.Published(report=Report(grade=Grade.PERFECT)):
            return [Play(booth.STAMP), Play(booth.PERFECT), Play(booth.CLAPPING)]
        case told.Published(report=Report(grade=Grade.SHARP)):
            return [Play(booth.STAMP), Play(booth.CLAPPING, gain=0.6)]
        case told.Published():
            return [Play(booth.STAMP)]
        case told.Collected(paid=paid, profit=profit) if paid:
            return [Play(booth.COINS, vary=0.6), *([Play(booth.FANFARE)] if profit else [])]
    return []


def _pan(hole: int | None) -> float:
    return 0.0 if hole is None else COLUMN_PAN * (hole % COLUMNS - 1)


def _pitch(hole: int) -> float:
    return ROW_SEMITONES * (1 - hole // COLUMNS)
