"""Whack-A-Mole's soundtrack: the view and its cues in, commands for the mixer out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cabinet.contract.view import Cue, Stalled
from games.moles.rules import ROUND_MS, RUSH_MS, Kind, Speed
from games.moles.sound import booth, creatures, polka, stroll
from games.moles.view import CLOCK_RUNS, COLUMNS, COUNT_IN_BEATS, HUSH_MS, TEMPO, Grade, MoleView, Phase
from games.moles.view import cues as told
from sfx.clips import Bus, Clip
from sfx.commands import SHORT_FADE_MS, Command, Play
from sfx.held import HeldSounds

TUNE = Clip("moles-tune", polka.polka, (TEMPO, ROUND_MS / 1000), bus=Bus.MUSIC, level_db=-24)
STREAK_LAYERS = (
    Clip("moles-tune-claps", polka.claps, TUNE.args, bus=Bus.MUSIC, level_db=-30),
    Clip("moles-tune-band", polka.band, TUNE.args, bus=Bus.MUSIC, level_db=-29),
)
"""These run beside the tune in silence. Each step of a streak brings the next one in."""
STROLL = Clip("moles-stroll", stroll.stroll, (TEMPO,), bus=Bus.MUSIC, loops=True, level_db=-23)
STROLL_FADE_MS = 600
STROLL_GAINS = {Phase.CHOOSE: 1.0, Phase.PUBLISHED: 0.45}
PAUSED = 0.3
UNDER_THE_RUSH, RUSH_CHORD_MS = 0.35, 700
"""The tune stays down while the Golden Rush's chord sounds, which leaves room in the mix for a hit."""

COLUMN_PAN = 0.6
ROW_SEMITONES = 0.7
"""Nearer holes sound a little lower."""
SPEED_SEMITONES = 4
BOARD_CUES = (told.Rose, told.Escaped)
"""Both players share these cues, so they are panned by column. Every other cue is panned to its seat's side."""
SIDE_PANS = (-0.7, 0.7)
SIDE_WIDTH = 0.35
SIDE_GAIN = 0.85
APPLAUSE = {Grade.PERFECT: (Play(booth.PERFECT), Play(booth.CLAPPING)), Grade.SHARP: (Play(booth.CLAPPING, gain=0.6),)}
"""Skill is applauded when the grade shows. The cabinet makes the sound of a win."""


class Sound:
    clips: Sequence[Clip] = (STROLL, TUNE, *STREAK_LAYERS, *creatures.CLIPS, *booth.CLIPS)

    def __init__(self) -> None:
        self._held = HeldSounds()
        self._stroll_gain = 0.0

    def hear(self, view: MoleView, cues: Sequence[Cue]) -> list[Command]:
        self._stroll_gain = STROLL_GAINS.get(view.phase, 0.0)
        commands = self._held.keep([_stroll(self._stroll_gain), *_round_music(view)])
        if view.phase in CLOCK_RUNS and Stalled() in cues:
            commands += [replace(play, fade_ms=SHORT_FADE_MS) for play in _tune(view)]
        for cue in _audible(cues):
            plays = _mound_sounds(cue) or _round_sounds(cue)
            if view.shared and isinstance(cue, told.OnMound) and not isinstance(cue, BOARD_CUES):
                plays = [_panned_to_mound(play, cue.mound) for play in plays]
            commands += plays
        return commands

    def pause(self) -> list[Command]:
        return self._held.keep([_stroll(min(PAUSED, self._stroll_gain))])


def _audible(cues: Sequence[Cue]) -> list[Cue]:
    """Drops repeated cues: one creature on two mounds sounds once, and so do a mallet's misses in one frame."""
    heard: dict[object, Cue] = {}
    for cue in cues:
        if isinstance(cue, BOARD_CUES):
            heard[type(cue), cue.hole] = cue
        else:
            heard[(told.Missed, cue.mound) if isinstance(cue, told.Missed) else cue] = cue
    return list(heard.values())


def _panned_to_mound(play: Play, mound: int) -> Play:
    return replace(play, gain=play.gain * SIDE_GAIN, pan=SIDE_PANS[mound] + SIDE_WIDTH * play.pan)


def _stroll(gain: float) -> Play:
    """The music between rounds runs on silently during one, so that a quick player hears more than its first bars."""
    return Play(STROLL, gain=gain, fade_ms=STROLL_FADE_MS)


def _tune(view: MoleView) -> Iterator[Play]:
    level = max(mound.tally.streak_level for mound in view.mounds)
    gain = 0.0 if view.hushed else UNDER_THE_RUSH if RUSH_MS <= view.clock_ms < RUSH_MS + RUSH_CHORD_MS else 1.0
    for needed, clip in enumerate((TUNE, *STREAK_LAYERS)):
        yield Play(clip, gain=gain if level >= needed else 0.0, offset_ms=view.clock_ms)


def _round_music(view: MoleView) -> Iterator[Play]:
    if view.phase is Phase.PRICE and not view.held_up:
        yield Play(booth.WHEEL, offset_ms=view.elapsed_ms)
    elif view.phase in CLOCK_RUNS:
        yield from _tune(view)
        if view.hushed:
            yield Play(booth.DRUM_ROLL, offset_ms=view.clock_ms - (RUSH_MS - HUSH_MS))
        if (target := view.target) and target.kind is Kind.BOMB:
            yield Play(creatures.FUSE, pan=_pan(target.hole), offset_ms=target.age_ms)


def _mound_sounds(cue: Cue) -> list[Play]:
    match cue:
        case told.Rose(hole=hole, kind=kind):
            return [Play(creatures.RISES[kind], pan=_pan(hole), pitch=_pitch(hole), vary=0.3)]
        case told.Missed(hole=hole):
            return [Play(creatures.MISS, pan=_pan(hole), vary=1.5)]
        case told.Escaped(hole=hole):
            return [Play(creatures.DUCK, pan=_pan(hole), pitch=_pitch(hole), vary=0.8)]
        case told.Struck():
            return [Play(creatures.BONKS[cue.kind], pan=_pan(cue.hole), vary=0.5), *_aftermath(cue)]
        case told.StreakEnded():
            return [Play(booth.GROAN)]
    return []


def _aftermath(hit: told.Struck) -> Iterator[Play]:
    if hit.kind in creatures.AFTERMATHS:
        yield Play(creatures.AFTERMATHS[hit.kind], pan=_pan(hit.hole))
    if hit.good:
        yield Play(creatures.POINTS[min(hit.before.streak, len(creatures.POINTS) - 1)], pan=_pan(hit.hole))
    if hit.after.streak_level > hit.before.streak_level:
        yield Play(booth.CHEERS[hit.before.streak_level])


def _round_sounds(cue: Cue) -> list[Play]:
    match cue:
        case told.SpeedChosen(speed=speed):
            return [Play(booth.GEAR, pitch=SPEED_SEMITONES * list(Speed).index(speed))]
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
        case told.Published(report=report):
            return [Play(booth.STAMP), *APPLAUSE.get(report.grade, ())]
    return []


def _pan(hole: int | None) -> float:
    return 0.0 if hole is None else COLUMN_PAN * (hole % COLUMNS - 1)


def _pitch(hole: int) -> float:
    return ROW_SEMITONES * (1 - hole // COLUMNS)
