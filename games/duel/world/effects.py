"""The pit's particle effects. Those with no colour of their own take a side's when they are emitted."""

from dataclasses import replace

from cabinet.gfx.color import light
from cabinet.gfx.particles import Effect
from cabinet.gfx.sprites import Sprite
from cabinet.ui.seats import SEAT_COLORS
from games.duel.rules import FACES, Blow
from games.duel.style import LILAC, MAGENTA, SIDES

MOTES_A_SECOND = 26
HAZE_A_SECOND = 2
EMBERS_A_SECOND = 7
TRAIL_A_SECOND = 45
CONFETTI_A_SECOND = 46

MOTE = Effect(
    color=light(LILAC, 4),
    life=(2.2, 3.8),
    speed=(0.7, 1.6),
    spread=5,
    area=(0.5, 0.1, 0.3),
    size=(0.055, 0.025),
    fade_in=0.1,
)
HAZE = Effect(
    color=light(MAGENTA, 0.22), life=(5, 8), speed=(0.05, 0.2), area=(4.5, 1.6, 0.8), size=(0.1, 0.13), fade_in=0.3
)
"""These specks look as if they were too near the camera to be in focus."""
_EMBER = replace(MOTE, life=(1.4, 2.6), speed=(0.4, 1), area=(1.2, 0, 1))
EMBERS = {face: replace(_EMBER, color=light(SIDES[face].main, 3)) for face in FACES}
MINT_BURST = Effect(
    count=14,
    color=light("#ffb0f0", 4),
    life=(0.25, 0.55),
    speed=(4, 10),
    spread=24,
    size=(0.045, 0.02),
    drag=3,
    streak=0.03,
)
TRAIL = Effect(color=light(MAGENTA, 4), life=(0.25, 0.5), speed=(0.1, 0.7), area=(0.2, 0.2, 0), size=(0.11, 0.03))
COUNTED = Effect(count=12, sprite=Sprite.SPARKLE, life=(0.3, 0.6), speed=(3.5, 5.5), size=(0.13, 0.03), drag=4)
_SPARKS = Effect(
    count=26, life=(0.3, 0.8), speed=(3, 9), spread=85, size=(0.05, 0.02), gravity=9, drag=1.6, streak=0.028, floor=0.02
)
SPARKS = {
    Blow.GRAZE: _SPARKS,
    Blow.HIT: replace(_SPARKS, count=52, speed=(4, 12)),
    Blow.SWEEP: replace(_SPARKS, count=56, speed=(4, 15), spread=110),
}
SHARDS = Effect(
    count=44,
    sprite=Sprite.SHARD,
    life=(0.7, 1.5),
    speed=(1, 6),
    area=(0.2, 1.2, 0.6),
    size=(0.11, 0.07),
    gravity=8,
    drag=0.9,
    spin=12,
    floor=0.05,
)
SLOW_SPARKS = replace(
    _SPARKS, count=50, life=(1.2, 2.0), speed=(0.6, 3.4), spread=120, gravity=0.7, drag=0.5, streak=0.07
)
SPLINTERS = replace(SHARDS, count=26, life=(1.6, 2.4), speed=(0.6, 2.8), area=(0.3, 0.5, 0.3), gravity=1.0, spin=3)
"""Slow sparks and splinters drift during a knockout's slow motion."""
DUST = replace(_SPARKS, count=46, speed=(2, 6), area=(1.4, 0, 0.6), life=(0.4, 1.0))
_CONFETTI = Effect(
    sprite=Sprite.FLAKE,
    life=(2.2, 3.4),
    speed=(0.3, 1.5),
    area=(2.4, 0.5, 1.6),
    size=(0.06, 0.06),
    gravity=3.4,
    drag=1.7,
    spin=9,
    floor=0.05,
    fade_in=0.08,
)
CONFETTI = {face: replace(_CONFETTI, color=light(SIDES[face].main, 1.5)) for face in FACES}
SEAT_CONFETTI = {
    seat: replace(_CONFETTI, color=light(color, 1.5), area=(3.4, 0.5, 1.6)) for seat, color in SEAT_COLORS.items()
}
