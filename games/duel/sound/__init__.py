"""Coin Duel's soundtrack: the view and its cues in, commands for the mixer out."""

from collections.abc import Iterator, Sequence

from cabinet.contract.seat import SEAT_PITCHES
from cabinet.contract.view import Cue
from games.duel import view as shown
from games.duel.rules import COINS, Blow, Face
from games.duel.sound import fight, mint
from games.duel.sound.music import match_point, neon
from games.duel.view import DuelView, Phase
from sfx.clips import Bus, Clip
from sfx.commands import Command, Play
from sfx.held import HeldSounds

MUSIC = Clip("duel-music", neon, bus=Bus.MUSIC, loops=True, level_db=-25.5)
MATCH_POINT_MUSIC = Clip("duel-match-point", match_point, bus=Bus.MUSIC, loops=True, level_db=-24.5)
MUSIC_FADE_MS = 250
MUSIC_GAINS = {Phase.TOSS: 0.7, Phase.SETTLE: 0.55, Phase.STRIKE: 0.55, Phase.KNOCKOUT: 0.0}
"""The music is turned down while a round plays out."""
HUSHED, PAUSED = 0.12, 0.3
ENDING_RINGS_MS = 1800

PANS = {Face.SUN: -0.55, Face.MOON: 0.55}
SHARED_BET_GAIN = 0.6
"""Bets are quieter at a shared table, so that several at once do not clip."""
COIN_SPREAD = 0.6
CROWD_GAINS = {Blow.GRAZE: 0.4, Blow.HIT: 0.7, Blow.SWEEP: 1.0}


class Sound:
    clips: Sequence[Clip] = (MUSIC, MATCH_POINT_MUSIC, *mint.CLIPS, *fight.CLIPS)

    def __init__(self) -> None:
        self._held = HeldSounds()
        self._music = MUSIC

    def hear(self, view: DuelView, cues: Sequence[Cue]) -> list[Command]:
        self._music = MATCH_POINT_MUSIC if view.match_point and not view.ending_shown else MUSIC
        music = Play(self._music, gain=_music_gain(view), fade_ms=MUSIC_FADE_MS)
        commands = self._held.keep([music, *_held_sounds(view)])
        for cue in cues:
            commands += _bet_sounds(cue, view) or _toss_sounds(cue) or _fight_sounds(cue, view)
        # Seats that pass, win or lose in the same frame share one sound.
        return list(dict.fromkeys(commands))

    def pause(self) -> list[Command]:
        return self._held.keep([Play(self._music, gain=PAUSED, fade_ms=MUSIC_FADE_MS)])


def _held_sounds(view: DuelView) -> Iterator[Play]:
    yield Play(fight.MURMUR, gain=HUSHED if view.suspense else 1.0, fade_ms=MUSIC_FADE_MS)
    if view.sealing_ms is not None:
        yield Play(mint.CHARGE, offset_ms=view.sealing_ms)
    elif view.phase is Phase.TOSS and view.elapsed_ms <= shown.MINT_WIND_UP_MS:
        yield Play(mint.CHARGE, offset_ms=view.elapsed_ms)
    elif view.holding_breath:
        yield Play(mint.HELD_BREATH, offset_ms=view.counted_ms)
    elif view.phase is Phase.STRIKE and view.striker and view.blow and view.elapsed_ms < view.timing.release:
        yield Play(fight.WIND_UPS[view.blow], pan=PANS[view.striker], offset_ms=view.elapsed_ms)
    elif view.phase is Phase.KNOCKOUT and view.elapsed_ms < shown.FALL_MS:
        yield Play(fight.SLOW_MOTION, offset_ms=view.elapsed_ms)


def _music_gain(view: DuelView) -> float:
    if view.suspense and view.phase is not Phase.KNOCKOUT:
        return HUSHED
    if view.phase is Phase.KNOCKOUT and view.elapsed_ms > shown.ENDING_MS + ENDING_RINGS_MS:
        return 1.0
    return MUSIC_GAINS.get(view.phase, 1.0)


def _bet_sounds(cue: Cue, view: DuelView) -> list[Play]:
    gain = SHARED_BET_GAIN if view.shared else 1.0
    match cue:
        case shown.RoundOpened(number=number):
            return [Play(mint.ROUND_BELL, gain=1.0 if number == 1 else 0.6, vary=0.1)]
        case shown.ClockTicked(seconds_left=left):
            return [Play(mint.CLOCK_TICK, pitch=7 if left == 1 else 0)]
        case shown.Backed(seat=seat, face=face):
            pitch = SEAT_PITCHES[seat] if view.shared else 0
            return [Play(mint.STAKE, gain=gain, pan=PANS[face], pitch=pitch, vary=0.15)]
        case shown.Passed():
            return [Play(mint.PASS, vary=0.3)]
        case shown.BetSettled(paid=0):
            return [Play(mint.LOSS, gain=gain)]
        case shown.DuelEnded(net=net):
            return [Play(mint.FANFARE if net > 0 else mint.PLAIN_ENDING)]
    return []


def _toss_sounds(cue: Cue) -> list[Play]:
    match cue:
        case shown.CoinFired(index=index):
            return [Play(mint.CLUNK, pan=_coin_pan(index) / 2, pitch=index / 2, vary=0.3)]
        case shown.CoinCounted(index=index, face=face):
            return [Play(mint.RINGS[face], pan=_coin_pan(index), pitch=mint.RING_STEPS[index], vary=0.05)]
    return []


def _fight_sounds(cue: Cue, view: DuelView) -> list[Play]:
    match cue:
        case shown.Released(striker=striker, blow=blow):
            return [Play(fight.ZAPS[blow], pan=PANS[striker] / 2, vary=0.8)]
        case shown.Landed(striker=striker, blow=blow, doubled=doubled, knockout=knockout):
            struck = PANS[striker.other]
            return [
                Play(fight.IMPACTS[Blow.SWEEP if knockout else blow], pan=struck, vary=0.8),
                Play(fight.CRUNCH if doubled else fight.RIPPLE, pan=struck, vary=0.6),
                *([] if knockout else [_crowd(cue, view)]),
            ]
        case shown.ShieldBroke(owner=owner):
            return [Play(fight.GLASS, pan=PANS[owner], vary=0.7)]
        case shown.Fell(loser=loser):
            return [Play(fight.FALL, pan=PANS[loser] / 2, vary=0.5), Play(fight.ROAR)]
    return []


def _crowd(landed: shown.Landed, view: DuelView) -> Play:
    """The crowd groans if every player's bet has lost, and otherwise cheers for the striker."""
    all_lost = {wager.face for wager in view.wagers} == {landed.striker.other}
    clip, side = (fight.GROAN, landed.striker.other) if all_lost else (fight.CHEER, landed.striker)
    return Play(clip, gain=CROWD_GAINS[landed.blow], pan=PANS[side] / 2, vary=1.0)


def _coin_pan(index: int) -> float:
    return COIN_SPREAD * (2 * index / (COINS - 1) - 1)
