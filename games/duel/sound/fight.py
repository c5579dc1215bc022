"""The sounds of the fighters, their shields and the crowd."""

import numpy as np

from games.duel.rules import Blow
from games.duel.view import FALL_MS, STRIKES
from sfx.clips import Clip
from sfx.crowd import AH, OH, applause, voices
from sfx.drums import knock, thump, tick, whoosh
from sfx.dynamics import saturate
from sfx.envelopes import approach, decay, gate, glide, ramp
from sfx.filters import bandpass, highpass, lowpass
from sfx.oscillators import Mode, crackle, fm, modal_tone, saw, sine, smooth_noise, stereo_noise
from sfx.signals import Signal, delayed, layer, seamless_loop, stereo
from sfx.space import ARENA, HALL, reverb

FLIGHT_SECONDS = {blow: (timing.land - timing.release) / 1000 for blow, timing in STRIKES.items()}
BREATH_SECONDS = 0.28
"""The charge of a sweep and the slow motion of a knockout both fall silent this long before the blow."""
BEAM_HZ = (55, 55.6, 82.4, 110.7, 220)
SHARD = (Mode(1, 1, 0.045), Mode(1.58, 0.6, 0.03), Mode(2.37, 0.4, 0.018))
SHARDS = 46
MURMUR_SECONDS, MURMUR_OVERLAP = 3.7, 0.6


def wind_up(seconds: float) -> Signal:
    power = fm(glide(seconds, 110, 165, 440), seconds, 2.01, ramp(seconds, 0.5, 3))
    flutter = 0.7 + 0.3 * sine(glide(seconds, 10, 36), seconds)
    return layer(power * flutter * ramp(seconds, 0.15, 1) * gate(seconds, 0.03, 0.02), whoosh(seconds, 300, 3000))


def sweep_wind_up(seconds: float) -> Signal:
    seconds -= BREATH_SECONDS
    chord = layer(*(saw(glide(seconds, hz, 2 * hz), seconds, phase=hz % 1) for hz in BEAM_HZ))
    swell = lowpass(chord, glide(seconds, 200, 3500), 2) * ramp(seconds, 0.1, 1) * gate(seconds, 0.05, 0.03)
    return layer(0.5 * swell, wind_up(seconds))


def slow_motion(seconds: float) -> Signal:
    """Makes armour that cracks and rings as if heard on a slowed tape."""
    seconds -= BREATH_SECONDS
    groaning = lowpass(saw(glide(seconds, 160, 70, 48), seconds), glide(seconds, 1400, 200), 2) * decay(seconds, 0.5)
    cracks = [delayed(knock(hz, 0.3), 0.17 * number) / (1 + number) for number, hz in enumerate((520, 390, 300, 230))]
    return reverb(layer(groaning * gate(seconds, 0.01, 0.4), *cracks), HALL, 0.4)


def spark(flight: float) -> Signal:
    zip_ = sine(approach(4200, 700, flight, 0.035), flight) * decay(flight, 0.06)
    fizz = 3 * bandpass(crackle(900, flight, seed=21), 4500) * decay(flight, 0.1)
    return reverb(layer(zip_, fizz, 0.6 * tick(5000)), HALL, 0.2)


def bolt(flight: float) -> Signal:
    seconds = flight + 0.12
    arc = saw(approach(2200, 160, seconds, 0.06) * (1 + 0.15 * smooth_noise(220, seconds, seed=22)), seconds)
    fizz = 4 * bandpass(crackle(2200, seconds, seed=23), 3500, 0.7)
    body = lowpass(saturate(arc + fizz, 2), 7000) * decay(seconds, 0.14)
    return reverb(layer(body, 0.8 * thump(260, 90, 0.12)), HALL, 0.25)


def beam(flight: float) -> Signal:
    seconds = flight + 1.2
    dive = approach(5, 1, seconds, 0.04)
    core = layer(*(saw(hz * dive, seconds, phase=hz % 1) for hz in BEAM_HZ))
    roar = saturate(0.6 * core + 0.6 * stereo_noise(seconds, seed=24), 2.5) * (0.8 + 0.2 * sine(31, seconds))
    return reverb(lowpass(roar, glide(seconds, 6000, 3500, 500), 2) * gate(seconds, 0.006, 0.4), HALL, 0.3)


def impact(seconds: float) -> Signal:
    """Makes the sound of a strike landing. A longer one is also deeper."""
    cutoff = approach(5000, 420, seconds, seconds / 7)
    blast = lowpass(stereo_noise(seconds, seed=25), cutoff) * decay(seconds, seconds / 4)
    weight = saturate(thump(220, 40 + 12 / seconds, seconds), 2.2)
    smack = bandpass(stereo_noise(0.14, seed=28), 1100, 0.8) * decay(0.14, 0.04)
    return reverb(layer(0.6 * weight, 0.7 * lowpass(saturate(layer(5 * blast, 6 * smack), 1.5), 5000)), HALL, 0.3)


def ripple() -> Signal:
    """Makes the sound of a shield that holds."""
    wobble = fm(approach(990, 660, 0.55, 0.05), 0.55, 1.41, approach(3, 0.4, 0.55, 0.12))
    return reverb(wobble * (0.65 + 0.35 * sine(19, 0.55)) * decay(0.55, 0.14), HALL, 0.4)


def crunch() -> Signal:
    """Makes two blows on bare armour, for a strike that does double damage."""
    dent = saturate(layer(knock(310, 0.16), 2.5 * bandpass(stereo_noise(0.16, seed=26), 900) * decay(0.16, 0.04)), 3)
    return reverb(layer(0.8 * lowpass(dent, 5000), delayed(lowpass(dent, 3000), 0.095)), HALL, 0.25)


def glass() -> Signal:
    rng = np.random.default_rng(27)
    burst = 1.6 * highpass(stereo_noise(0.35, seed=27), 2600) * decay(0.35, 0.07)
    shards = []
    for at in rng.exponential(0.22, SHARDS).clip(0, 1):
        shard = modal_tone(SHARD, rng.uniform(1900, 6400), 0.18) * gate(0.18, 0.0003, 0.06)
        shards.append(delayed(stereo(shard * rng.uniform(0.2, 0.55) * (1.15 - at), rng.uniform(-1, 1)), at))
    return reverb(layer(burst, knock(1250), *shards), HALL, 0.3)


def fall() -> Signal:
    armour = [delayed(knock(hz) / bounce, 0.09 * bounce**1.3) for bounce, hz in enumerate((420, 610, 540, 760), 1)]
    dying = 0.3 * lowpass(saw(glide(1, 440, 45), 1), 1500) * decay(1, 0.4)
    return reverb(layer(impact(1.6), dying, *armour), HALL, 0.2)


def cheer() -> Signal:
    seconds = 2.2
    shout = voices(seconds, AH, (0, 6, 7, 6, 4, 1), seed=1) * gate(seconds, 0.3, 1.6)
    return reverb(layer(shout, delayed(0.3 * applause(seconds, seed=2), 0.15)), ARENA, 0.6)


def roar() -> Signal:
    seconds = 3.0
    shout = voices(seconds, AH, (3, 9, 10, 9, 7, 4), seed=5) * gate(seconds, 0.08, 2.0)
    return reverb(layer(shout, 0.5 * applause(seconds, seed=6)), ARENA, 0.6)


def groan() -> Signal:
    seconds = 1.4
    return reverb(voices(seconds, OH, (2, 4, 0, -3, -5), seed=3) * gate(seconds, 0.25, 0.9), ARENA, 0.6)


def murmur() -> Signal:
    seconds = MURMUR_SECONDS + MURMUR_OVERLAP
    talk = voices(seconds, (*OH, *AH), (-3, -3), seed=4) * np.sqrt(gate(seconds, MURMUR_OVERLAP, MURMUR_OVERLAP))
    return seamless_loop(reverb(lowpass(talk, 1800), ARENA, 1.5), MURMUR_SECONDS)


RELEASE_SECONDS = {blow: timing.release / 1000 for blow, timing in STRIKES.items()}
WIND_UPS = {
    Blow.GRAZE: Clip("duel-graze-wind-up", wind_up, (RELEASE_SECONDS[Blow.GRAZE],), level_db=-29),
    Blow.HIT: Clip("duel-hit-wind-up", wind_up, (RELEASE_SECONDS[Blow.HIT],), level_db=-24),
    Blow.SWEEP: Clip("duel-sweep-wind-up", sweep_wind_up, (RELEASE_SECONDS[Blow.SWEEP],), level_db=-22),
}
ZAPS = {
    Blow.GRAZE: Clip("duel-spark", spark, (FLIGHT_SECONDS[Blow.GRAZE],), level_db=-25),
    Blow.HIT: Clip("duel-bolt", bolt, (FLIGHT_SECONDS[Blow.HIT],), level_db=-20),
    Blow.SWEEP: Clip("duel-beam", beam, (FLIGHT_SECONDS[Blow.SWEEP],), level_db=-16),
}
IMPACTS = {
    Blow.GRAZE: Clip("duel-graze", impact, (0.2,), level_db=-23),
    Blow.HIT: Clip("duel-hit", impact, (0.45,), level_db=-18),
    Blow.SWEEP: Clip("duel-sweep", impact, (1.1,), level_db=-14.5),
}
SLOW_MOTION = Clip("duel-slow-motion", slow_motion, (FALL_MS / 1000,), level_db=-21)
RIPPLE = Clip("duel-ripple", ripple, level_db=-25)
CRUNCH = Clip("duel-crunch", crunch, level_db=-21)
GLASS = Clip("duel-glass", glass, level_db=-17)
FALL = Clip("duel-fall", fall, level_db=-13)
CHEER = Clip("duel-cheer", cheer, level_db=-20)
ROAR = Clip("duel-roar", roar, level_db=-16)
GROAN = Clip("duel-groan", groan, level_db=-22)
MURMUR = Clip("duel-murmur", murmur, loops=True, level_db=-35)

CLIPS = (
    *WIND_UPS.values(),
    *ZAPS.values(),
    *IMPACTS.values(),
    *(RIPPLE, CRUNCH, GLASS, SLOW_MOTION, FALL),
    *(CHEER, ROAR, GROAN, MURMUR),
)
