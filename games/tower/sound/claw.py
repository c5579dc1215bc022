"""The sound of one pull, from the servos to the clack, laid out on the same stages as the claw's movement."""

from itertools import accumulate

from games.tower.view import MOST_TENSION, PULL_MS, QUICK_PULL_MS, TENSION_STEP_MS, stage_lengths_ms
from sfx.clips import Clip
from sfx.drums import knock, thump, tick
from sfx.envelopes import decay, gate, glide, ramp
from sfx.filters import bandpass, highpass, lowpass, resonate
from sfx.oscillators import Mode, crackle, modal_tone, noise, pulse, saw, sine, smooth_noise
from sfx.signals import Signal, delayed, layer, stereo
from sfx.space import HALL, reverb

TAKES = 3
"""Pulls cycle through this many variants. The variant depends only on the pull's number, so it reveals nothing."""
TAKE_PITCHES = (1.0, 1.07, 0.94)
TAKE_SIDES = (-0.45, 0.45, 0.2)
GEARBOX = ((900, 1.0), (2100, 0.7), (3600, 0.3))
GRAIN = ((520, 0.8), (1150, 1.0), (2600, 0.6))
JAW = (Mode(1, 1, 0.018), Mode(1.9, 0.7, 0.012), Mode(3.1, 0.5, 0.008))
CALM_BEAT_S, BEAT_QUICKENS = 0.62, 0.085
"""A pulse under a risky pull beats this much sooner for each step of tension."""
STRAIN_HZ = (440, 932)


def servo(seconds: float, *frequencies: float) -> Signal:
    """Makes a motor that spins up, runs through these frequencies and brakes."""
    hz = glide(seconds, *frequencies) * (0.55 + 0.45 * gate(seconds, seconds / 4, seconds / 4))
    gears = resonate(saw(hz, seconds) + 0.4 * noise(seconds, seed=51), GEARBOX, 3) * (0.8 + 0.2 * sine(hz / 6, seconds))
    motor = 0.25 * lowpass(pulse(hz / 2, seconds, 0.3), 700) + 0.07 * sine(hz * 7, seconds)
    return layer((gears + motor) * gate(seconds, seconds / 6, seconds / 5), 0.25 * tick(2800))


def jaws(hz: float) -> Signal:
    snap = layer(modal_tone(JAW, hz, 0.07) * gate(0.07, 0.0003, 0.02), 0.6 * tick(4500))
    return layer(0.5 * snap, delayed(layer(snap, 0.6 * knock(hz / 3)), 0.018))


def scrape(seconds: float, seed: int) -> Signal:
    """Makes wood sliding on wood, which brightens as the block comes free."""
    slips = 7 * crackle(ramp(seconds, 400, 1300, 900), seconds, seed) + 0.7 * noise(seconds, seed)
    rub = resonate(slips, GRAIN, 4) + 0.4 * bandpass(noise(seconds, seed + 1), glide(seconds, 1500, 4000), 1.5)
    return 1.3 * rub * (0.75 + 0.25 * smooth_noise(28, seconds, seed)) * gate(seconds, seconds / 8, seconds / 6)


def clack(hz: float) -> Signal:
    """Makes a block being set down, with one end landing just before the other."""
    return layer(1.3 * knock(hz), 0.8 * thump(230, 120, 0.09), delayed(0.7 * knock(hz * 1.21), 0.024))


def heartbeat(seconds: float, tension: int) -> Signal:
    beat = layer(thump(120, 55, 0.14), delayed(0.6 * thump(105, 50, 0.12), 0.13))
    gap = CALM_BEAT_S - BEAT_QUICKENS * tension
    return layer(*(delayed(beat, gap * number) for number in range(max(1, int(seconds / gap)))))


def strain(seconds: float) -> Signal:
    """Makes two tones that rise and grind against each other, and stop just short of the verdict."""
    hz = glide(seconds, *STRAIN_HZ)
    return (sine(hz, seconds) + sine(hz * 1.03, seconds)) * gate(seconds, 0.8 * seconds, 0.03)


def pull(take: int, tension: int, *lengths: float) -> Signal:
    """`lengths` are the seconds that the stages last. Nothing in it depends on how the pull ends."""
    travel, grip, slide, lift, place, teeter = lengths
    marks = list(accumulate(lengths, initial=0.0))
    tune, side = TAKE_PITCHES[take], TAKE_SIDES[take]
    air = 0.25 * highpass(noise(teeter / 2, seed=52), 3500) * decay(teeter / 2, teeter / 8, attack=0.01)
    stages = (
        stereo(servo(travel, 300 * tune, 330 * tune, 220 * tune), side / 2),
        stereo(0.7 * servo(grip, 480 * tune, 540 * tune), side),
        stereo(layer(0.7 * jaws(2100 * tune), scrape(slide, seed=53 + take)), side),
        stereo(servo(lift, 230 * tune, 440 * tune), side),
        stereo(0.8 * servo(place, 380 * tune, 260 * tune), side / 3),
        layer(clack(640 * tune), delayed(air, teeter / 5)),
    )
    tense = tension / MOST_TENSION
    suspense = (
        delayed(0.55 * tense**0.5 * heartbeat(marks[-2] - marks[2], tension), marks[2]),
        delayed(0.09 * tense * strain(place + 0.6 * teeter), marks[-3]),
    )
    return reverb(layer(*map(delayed, stages, marks), *suspense), HALL, 0.16)


def _takes(length_ms: int, tension: int, level_db: float) -> tuple[Clip, ...]:
    lengths = [ms / 1000 for ms in stage_lengths_ms(length_ms)]
    return tuple(
        Clip(f"tower-pull-{length_ms}-{take}", pull, (take, tension, *lengths), level_db=level_db)
        for take in range(TAKES)
    )


_PACES = [(PULL_MS + TENSION_STEP_MS * tension, tension, -22 + tension / 2) for tension in range(MOST_TENSION + 1)]
PULLS = {pace[0]: _takes(*pace) for pace in (*_PACES, (QUICK_PULL_MS, 0, -24))}
"""The takes of a pull, by its length."""

CLIPS = tuple(clip for takes in PULLS.values() for clip in takes)


def pull_for(number: int, length_ms: float) -> Clip:
    return PULLS[round(length_ms)][number % TAKES]
