"""The sounds of betting, the mint and its coins. Every pitched sound is in A minor, like the music."""

from games.duel.rules import Face
from games.duel.view import MINT_WIND_UP_MS, TIE_MS
from sfx.clips import Clip
from sfx.drums import knock, riser, thump, tick, whoosh
from sfx.dynamics import saturate
from sfx.envelopes import decay, gate, glide, ramp
from sfx.filters import highpass, lowpass
from sfx.instruments import bright_pad, pluck, synth_lead
from sfx.oscillators import Mode, modal_tone, pulse, saw, sine, stereo_noise
from sfx.score import pitch
from sfx.sequencer import phrase
from sfx.signals import Signal, delayed, hertz, layer
from sfx.space import ARENA, BOOTH, HALL, reverb

RING_NOTE = "D6"
RING_STEPS = (-5, -2, 0, 2, 7)
"""Each coin in turn rings this many semitones from `RING_NOTE`, which gives A, C, D, E, A."""
METALS = {
    Face.SUN: (
        Mode(1, 1, 0.2),
        Mode(0.5, 0.45, 0.14),
        Mode(1.5, 0.3, 0.12),
        Mode(2.01, 0.4, 0.1),
        Mode(4.2, 0.2, 0.03),
    ),
    Face.MOON: (Mode(1, 1, 0.24), Mode(1.008, 0.5, 0.3), Mode(2.76, 0.45, 0.13), Mode(5.4, 0.3, 0.07)),
}
"""SUN's gold coin has harmonic overtones, and MOON's silver one has inharmonic ones that shimmer."""
RINGSIDE_BELL = (Mode(1, 1, 0.3), Mode(1.007, 0.5, 0.35), Mode(2.4, 0.6, 0.16), Mode(3.9, 0.35, 0.08))
PRESS_IRON = (Mode(1, 1, 0.045), Mode(2.3, 0.8, 0.03), Mode(3.7, 0.6, 0.025), Mode(6.9, 0.4, 0.02))
HEARTBEATS = (0.08, 0.4, 0.66)
"""When each heartbeat falls, as a share of the wait for the last coin."""


def round_bell() -> Signal:
    strike = layer(modal_tone(RINGSIDE_BELL, hertz(pitch("E5")), 0.9) * gate(0.9, 0.0005, 0.5), 0.6 * tick(4000))
    return reverb(layer(0.8 * strike, delayed(strike, 0.15)), HALL, 0.35)


def clock_tick() -> Signal:
    beep = lowpass(pulse(hertz(pitch("A5")), 0.09), 3500) * decay(0.09, 0.03)
    return reverb(layer(beep, 0.5 * tick(3000), 0.5 * thump(240, 120, 0.06)), BOOTH, 0.3)


def stake() -> Signal:
    chips = layer(knock(1900, 0.05), delayed(0.6 * knock(2300, 0.05), 0.035))
    latch = phrase(pluck, "A4 E5", gap=0.06, held=0.08)
    return reverb(layer(0.6 * chips, thump(220, 80, 0.14), 0.7 * latch), BOOTH, 0.3)


def pass_round() -> Signal:
    return reverb(layer(whoosh(0.25, 1600, 500), 0.3 * phrase(pluck, "E4", gap=0, held=0.08)), BOOTH, 0.3)


def charge(seconds: float) -> Signal:
    coil = lowpass(saw(glide(seconds, 70, 440), seconds), glide(seconds, 400, 4000), 2.5)
    return layer(coil * ramp(seconds, 0.3, 1) * gate(seconds, 0.02, 0.015), 1.5 * riser(seconds))


def clunk() -> Signal:
    """Makes the sound of a coin being minted and fired: a thump, a hiss of air and a whir."""
    iron = 0.6 * modal_tone(PRESS_IRON, 270, 0.16) * gate(0.16, 0.0005, 0.05)
    die = saturate(layer(0.6 * thump(210, 62, 0.16), iron), 1.6)
    air = 0.45 * highpass(stereo_noise(0.14, seed=11), 3000) * decay(0.14, 0.035)
    whir = 0.16 * sine(glide(0.4, 2300, 3100), 0.4) * sine(14, 0.4) ** 2 * decay(0.4, 0.16)
    return reverb(layer(die, 0.8 * knock(690), 0.5 * tick(2500), delayed(air, 0.015), delayed(whir, 0.04)), HALL, 0.18)


def ring(face: Face) -> Signal:
    metal = modal_tone(METALS[face], hertz(pitch(RING_NOTE)), 0.8) * gate(0.8, 0.0005, 0.4)
    return reverb(layer(metal, 0.7 * tick(6500, 0.008), 0.5 * thump(380, 190, 0.05)), HALL, 0.3)


def held_breath(seconds: float) -> Signal:
    heart = saturate(layer(thump(170, 68, 0.18), delayed(0.7 * thump(150, 62, 0.18), 0.17)), 2.5)
    strings = phrase(bright_pad, "E5 F5", gap=0, held=seconds - 0.2)
    tension = 1.1 * strings * ramp(seconds, 0.15, 0.4, 1, 1)
    return layer(tension, 0.5 * riser(seconds), *(delayed(heart, share * seconds) for share in HEARTBEATS))


def loss() -> Signal:
    return delayed(reverb(lowpass(phrase(pluck, "E4 A3", gap=0.13, held=0.15), 1400), BOOTH, 0.4), 0.3)


def fanfare() -> Signal:
    call = phrase(synth_lead, "E5 A5 C#6", gap=0.115, held=0.09)
    summit = layer(phrase(synth_lead, "E6", gap=0, held=0.8), phrase(bright_pad, "A3 E4 A4 C#5 E5", gap=0, held=0.9))
    return reverb(layer(call, delayed(layer(0.8 * summit, 1.5 * thump(160, 55, 0.5)), 0.345)), ARENA, 0.4)


def plain_ending() -> Signal:
    """Ends a duel without profit on an open fifth, which is neither major nor minor."""
    fifth = lowpass(phrase(bright_pad, "A2 E3 A3 E4", gap=0, held=1.2), 1300) * decay(1.4, 0.55, attack=0.01)
    return reverb(layer(fifth, 0.8 * thump(120, 55, 0.5)), ARENA, 0.4)


ROUND_BELL = Clip("duel-round-bell", round_bell, level_db=-23)
CLOCK_TICK = Clip("duel-clock-tick", clock_tick, level_db=-22)
STAKE = Clip("duel-stake", stake, level_db=-22)
PASS = Clip("duel-stand-aside", pass_round, level_db=-26)
CHARGE = Clip("duel-charge", charge, (MINT_WIND_UP_MS / 1000,), level_db=-25)
CLUNK = Clip("duel-clunk", clunk, level_db=-23)
RINGS = {face: Clip(f"duel-ring-{face.name.lower()}", ring, (face,), level_db=-21) for face in Face}
HELD_BREATH = Clip("duel-held-breath", held_breath, (TIE_MS / 1000,), level_db=-24)
LOSS = Clip("duel-loss", loss, level_db=-25)
FANFARE = Clip("duel-fanfare", fanfare, level_db=-15)
PLAIN_ENDING = Clip("duel-curtain", plain_ending, level_db=-20)

CLIPS = (
    ROUND_BELL,
    CLOCK_TICK,
    STAKE,
    PASS,
    CHARGE,
    CLUNK,
    *RINGS.values(),
    HELD_BREATH,
    LOSS,
    FANFARE,
    PLAIN_ENDING,
)
