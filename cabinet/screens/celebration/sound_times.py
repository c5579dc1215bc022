"""Says which sound of a win show plays when."""

from collections.abc import Iterator
from functools import lru_cache

from cabinet.contract.wins import TIMELINES, WinSize
from cabinet.screens.celebration import sounds
from cabinet.ui.win_show.coins import arrivals_ms
from cabinet.ui.win_show.fireworks import shells
from cabinet.ui.win_style import WinStyle
from sfx.commands import Play

COIN_GAP_MS = 55
"""Coins that land closer together than this share one clink."""
COIN_SCALE = (0, 2, 4, 7, 9, 12)
FIREWORK_VARIATION = 2.5
OWN_SOUND_GAIN = 0.7
"""A game's own sound is turned down under a fanfare, so that the two together cannot clip."""


@lru_cache(maxsize=16)
def sound_times(size: WinSize, style: WinStyle) -> tuple[tuple[float, Play], ...]:
    return tuple(_sounds(size, style))


def _sounds(size: WinSize, style: WinStyle) -> Iterator[tuple[float, Play]]:
    timeline = TIMELINES[size]
    if size in sounds.CHIMES:
        yield 0, Play(sounds.CHIMES[size], pitch=style.semitones)
    else:
        inhale, roll, final_chord = sounds.FANFARES[size]
        yield 0, Play(inhale)
        yield timeline.burst, Play(roll)
        yield timeline.counted, Play(final_chord)
    if own := style.sounds.get(size):
        yield timeline.burst, Play(own, gain=OWN_SOUND_GAIN if size in sounds.FANFARES else 1)
    for shell in shells(size):
        yield shell.ms, Play(sounds.FIREWORK, pan=1.6 * shell.across - 0.8, vary=FIREWORK_VARIATION)
    arrivals = [timeline.arrival] if size is WinSize.SMALL else arrivals_ms(size, timeline.arrival, timeline.end)
    clinks = sorted({int(ms - timeline.arrival) // COIN_GAP_MS for ms in arrivals})
    for clink in clinks:
        pitch = style.semitones + COIN_SCALE[clink * len(COIN_SCALE) // (clinks[-1] + 1)]
        yield timeline.arrival + clink * COIN_GAP_MS, Play(sounds.COIN, pitch=pitch, vary=0.2)
