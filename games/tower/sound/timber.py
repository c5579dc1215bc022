"""The sounds of the tower being built, creaking and falling, and of the gauge, the clock and the top rung."""

import numpy as np

from games.tower.view import BREAK_MS, BUILD_MS, FIRST_IMPACT_MS, GILDED_MS, LAST_IMPACT_MS
from sfx.clips import Clip
from sfx.drums import knock, thump, tick, whoosh
from sfx.dynamics import saturate
from sfx.envelopes import decay, gate, glide, ramp
from sfx.filters import bandpass, convolve, lowpass
from sfx.instruments import chime, electric_piano
from sfx.oscillators import Mode, crackle, cycles, modal_tone, saw, sine, smooth_noise, stereo_noise
from sfx.sequencer import phrase
from sfx.signals import Signal, delayed, duration, frames, layer, mix_into, stereo
from sfx.space import ARENA, BOOTH, HALL, reverb

BUILD_CLACKS = 16
GILDING_NOTES = "F3 A3 C4 D4 F4 G4 A4 C5 D5 F5 G5 A5 C6 D6 F6 A6"
BEAM = (Mode(1, 1, 0.009), Mode(1.9, 0.8, 0.006), Mode(3.3, 0.55, 0.004), Mode(5.6, 0.25, 0.002))
CREAK_SHAPES = ((0.5, 390, (38, 95, 60)), (0.42, 470, (120, 70, 32)), (0.6, 330, (30, 55, 140, 80)))
"""Each creak's length, its resonant frequency, and how many times a second the joint slips as it goes on."""
PLATE = (Mode(1, 1, 0.3), Mode(1.59, 0.7, 0.22), Mode(2.65, 0.5, 0.15), Mode(4.15, 0.3, 0.09))
IMPACT_SECONDS = (FIRST_IMPACT_MS / 1000, LAST_IMPACT_MS / 1000)
LANDINGS = 60
BLOCK_HZ = np.geomspace(330, 1150, 12)
BOUNCES = ((0.0, 1.0), (0.13, 0.45), (0.21, 0.2))
"""The delay and the force of each bounce of a block."""


def build(seconds: float) -> Signal:
    layers = (
        delayed(stereo(knock(380 * 2 ** (level / BUILD_CLACKS)), 0.35 * (-1) ** level), seconds * level / BUILD_CLACKS)
        for level in range(1, BUILD_CLACKS)
    )
    return reverb(layer(0.25 * whoosh(seconds, 300, 2400), 0.8 * thump(160, 70, 0.2), *layers), HALL, 0.25)


def creak(shape: int) -> Signal:
    """Makes a creak from many tiny slips, each of which knocks on the wood."""
    seconds, hz, rates = CREAK_SHAPES[shape]
    turns = cycles(glide(seconds, *rates) * (1 + 0.2 * smooth_noise(40, seconds, seed=shape)), seconds)
    jerks = np.diff(np.floor(turns), prepend=0) * (0.7 + 0.3 * smooth_noise(60, seconds, seed=shape + 1))
    wood = stereo(modal_tone(BEAM, hz, 0.05))
    return reverb(convolve(jerks * gate(seconds, seconds / 4, seconds / 3), wood), HALL, 0.25)


def crash(broken: float, first: float, last: float) -> Signal:
    """Makes a crack, a groan until the tower is `broken`, a slam at `first` seconds and a rumble past `last`."""
    rush = layer(0.8 * knock(340, 0.15), 0.6 * whoosh(first - broken + 0.1, 1800, 350))
    crack = layer(1.2 * knock(270, 0.2), tick(1800, 0.04), delayed(0.4 * creak(2), 0.3), delayed(0.6 * rush, broken))
    dying = 0.3 * lowpass(saw(glide(0.9, 220, 35), 0.9), 900) * decay(0.9, 0.4)
    slam = saturate(layer(thump(140, 44, 0.9), 0.35 * modal_tone(PLATE, 131, 0.9) * gate(0.9, 0.001, 0.4)), 1.8)
    seconds = last - first + 0.8
    rumble = 7 * lowpass(stereo_noise(seconds, seed=61), 170) * decay(seconds, seconds / 3, attack=0.02)
    grit = bandpass(crackle(ramp(seconds, 900, 400, 30), seconds, seed=62), 3500, 0.6)
    dust = (1.5 * grit + 0.1 * bandpass(stereo_noise(seconds, seed=63), 2500, 0.5)) * gate(seconds, 0.2, seconds / 2)
    landing = layer(slam, 0.7 * rumble, dust)
    return reverb(layer(0.6 * crack, 0.6 * dying, delayed(landing, first)), HALL, 0.3)


def rain(first: float, last: float) -> Signal:
    """Makes blocks landing and bouncing, thickly at first and then one by one."""
    rng, seconds = np.random.default_rng(64), last - first
    blocks = [layer(knock(hz), 0.5 * thump(hz / 2, hz / 4, 0.08)) for hz in BLOCK_HZ]
    knocks = np.zeros((2, frames(seconds + BOUNCES[-1][0] + duration(blocks[0]))))
    for share in ((np.arange(LANDINGS) + rng.random(LANDINGS)) / LANDINGS) ** 1.8:
        block, pan = blocks[rng.integers(len(blocks))], rng.uniform(-1, 1) * (0.4 + 0.6 * share)
        force, spring = rng.uniform(0.4, 1) * (1 - 0.5 * share), rng.uniform(0.6, 1)
        for delay, rebound in BOUNCES:
            mix_into(knocks, block, frames(share * seconds + delay * spring), pan, force * rebound)
    return delayed(reverb(knocks, HALL, 0.3), first)


def stands() -> Signal:
    """Makes two quiet pips when the tower stands. It must not sound like a win, since nothing has been paid."""
    pips = phrase(electric_piano, "A5 D6", gap=0.075, held=0.03)
    return reverb(layer(0.5 * tick(3200), 0.4 * thump(260, 150, 0.05), 0.6 * pips), BOOTH, 0.3)


def clock_tick() -> Signal:
    return reverb(layer(0.7 * knock(1500, 0.05), sine(880, 0.07) * decay(0.07, 0.025)), BOOTH, 0.25)


def cash_out() -> Signal:
    """Makes the rig locking off. The chime of the win is the cabinet's."""
    return reverb(layer(0.6 * tick(5000), 0.8 * thump(240, 120, 0.08), delayed(0.6 * knock(900), 0.06)), ARENA, 0.3)


def gilding(seconds: float) -> Signal:
    """Makes one bell for each rung, climbing with the gold over a swell."""
    bells = phrase(chime, GILDING_NOTES, gap=0.9 * seconds / len(GILDING_NOTES.split()), held=0.5)
    swell = 0.5 * whoosh(seconds, 200, 5000)
    return reverb(layer(bells * ramp(duration(bells), 0.35, 1), swell, thump(120, 45, 0.6)), ARENA, 0.35)


BUILD = Clip("tower-build", build, (BUILD_MS / 1000,), level_db=-22)
CREAKS = tuple(Clip(f"tower-creak-{shape}", creak, (shape,), level_db=-20) for shape in range(len(CREAK_SHAPES)))
CRASH = (
    Clip("tower-crash", crash, (BREAK_MS / 1000, *IMPACT_SECONDS), level_db=-13),
    Clip("tower-rain", rain, IMPACT_SECONDS, level_db=-15),
)
"""The crash is two clips, so that together they can be louder than the limit on one."""
STANDS = Clip("tower-stands", stands, level_db=-24)
CLOCK_TICK = Clip("tower-clock-tick", clock_tick, level_db=-23)
CASH_OUT = Clip("tower-cash-out", cash_out, level_db=-24)
GILDING = Clip("tower-gilding", gilding, (GILDED_MS / 1000,), level_db=-19)

CLIPS = (BUILD, *CREAKS, *CRASH, STANDS, CLOCK_TICK, CASH_OUT, GILDING)
