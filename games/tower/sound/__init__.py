"""Collapse Factor's soundtrack: the view and its cues in, commands for the mixer out."""

import math
from collections.abc import Hashable, Iterator, Sequence

from cabinet.contract.view import Cue
from games.tower.sound import claw, hum, timber
from games.tower.sound.music import blueprint, clockwork, overload
from games.tower.view import CLOCK_WARNING_MS, TEETER, CashOut, Phase, TowerView, tension
from sfx.clips import Bus, Clip
from sfx.commands import Command, Play
from sfx.held import HeldSounds

MUSIC = Clip("tower-music", blueprint, bus=Bus.MUSIC, loops=True, level_db=-25)
LAYERS = (
    MUSIC,
    Clip("tower-music-clockwork", clockwork, bus=Bus.MUSIC, loops=True, level_db=-27),
    Clip("tower-music-overload", overload, bus=Bus.MUSIC, loops=True, level_db=-26),
)
"""All three always play, so that they stay in step. One more is heard for each step of tension."""
MUSIC_FADE_MS = 350
MUSIC_GAINS = {Phase.CASH_OUT: 0.4, Phase.TUMBLE: 0.0, Phase.RECORD: 0.8}
PAUSED = 0.3
TEETER_GAINS = (0.8, 0.5, 0.25, 0.1, 0.0)
"""The music drops as the claw lets go, and further at each step of tension."""

HUM_FADE_MS = 260
HUM_GAINS = {Phase.STAKE: 0.5, Phase.PULL: 1.0, Phase.HOLD: 1.0, Phase.CASH_OUT: 0.4}
CREAK_EVERY_MS = 2300
CREAK_PAN = 0.35
SEAT_PAN = 0.6


class Sound:
    clips: Sequence[Clip] = (*LAYERS, *timber.CLIPS, *claw.CLIPS, *hum.CLIPS)

    def __init__(self) -> None:
        self._held = HeldSounds()
        self._uncued: dict[Hashable, Play] = {}

    def hear(self, view: TowerView, cues: Sequence[Cue]) -> list[Command]:
        commands = self._held.keep(_held_sounds(view))
        before, self._uncued = self._uncued, dict(_uncued_sounds(view))
        commands += [play for key, play in self._uncued.items() if key not in before]
        if winners := [cue.seat for cue in cues if isinstance(cue, CashOut)]:
            commands.append(Play(timber.CASH_OUT, pan=sum(_side_of(view, seat) for seat in winners) / len(winners)))
        return commands

    def pause(self) -> list[Command]:
        return self._held.keep(_music(PAUSED, 1))


def _music(gain: float, layers: int) -> Iterator[Play]:
    return (Play(clip, gain=gain * (layer < layers), fade_ms=MUSIC_FADE_MS) for layer, clip in enumerate(LAYERS))


def _held_sounds(view: TowerView) -> Iterator[Play]:
    at_stake = view.phase.running and (view.climbing or any(climber.tumble_alive for climber in view.climbers))
    tense = tension(view.current_pull) if at_stake else 0
    teeters = view.phase is Phase.PULL and not view.hurried and view.claw_progress >= TEETER.start
    gain = 0.0 if view.at_summit else TEETER_GAINS[tense] if teeters else MUSIC_GAINS.get(view.phase, 1.0)
    yield from _music(gain, 1 + tense)
    if view.phase in HUM_GAINS and not view.at_summit:
        yield Play(hum.hum_for(view.collapse_factor), gain=HUM_GAINS[view.phase], fade_ms=HUM_FADE_MS)
    if view.phase is Phase.BUILD:
        yield Play(timber.BUILD, offset_ms=view.elapsed_ms)
    elif view.phase is Phase.PULL and not view.held_up:
        yield Play(claw.pull_for(view.current_pull, view.length_ms), offset_ms=view.elapsed_ms)
    elif view.at_summit:
        yield Play(timber.GILDING, offset_ms=view.elapsed_ms)
    elif view.phase is Phase.TUMBLE:
        yield from (Play(clip, offset_ms=view.elapsed_ms) for clip in timber.CRASH)


def _uncued_sounds(view: TowerView) -> Iterator[tuple[Hashable, Play]]:
    """Yields the sounds that have no cue, each under a key. A sound plays in the first frame that yields its key."""
    if view.phase is Phase.PULL and view.claw_progress >= TEETER.start:
        yield ("teeter", view.pulls), _creak(view, view.pulls)
    elif view.phase is Phase.HOLD:
        yield ("stands", view.pulls), Play(timber.STANDS, vary=0.05)
        if sways := int(view.elapsed_ms / CREAK_EVERY_MS):
            yield ("sway", sways), _creak(view, view.pulls + sways)
        seconds_left = math.ceil((view.length_ms - view.elapsed_ms) / 1000)
        if 0 < 1000 * seconds_left <= CLOCK_WARNING_MS and view.choosing:
            yield ("clock", seconds_left), Play(timber.CLOCK_TICK)


def _side_of(view: TowerView, seat: int) -> float:
    """Returns the pan of a seat's station. The stations run from left to right."""
    order = [climber.seat for climber in view.climbers]
    return SEAT_PAN * (2 * order.index(seat) / (len(order) - 1) - 1) if view.shared else 0.0


def _creak(view: TowerView, turn: int) -> Play:
    clip = timber.CREAKS[turn % len(timber.CREAKS)]
    return Play(clip, gain=math.sqrt(view.collapse_factor), pan=CREAK_PAN * (-1) ** turn, vary=1.5)
