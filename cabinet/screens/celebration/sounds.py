"""The chimes and fanfares of the win show, in D major."""

import numpy as np

from cabinet.contract.wins import TIMELINES, WinSize
from sfx.clips import Clip
from sfx.crowd import applause
from sfx.drums import bass_drum, cymbal, riser, snare, thump, tick
from sfx.dynamics import saturate
from sfx.envelopes import decay, ramp
from sfx.filters import highpass, lowpass
from sfx.instruments import brass, bright_pad, chime, glockenspiel, tuba
from sfx.oscillators import Mode, crackle, modal_tone, stereo_noise
from sfx.sequencer import phrase
from sfx.signals import Signal, delayed, duration, layer, sample_times, stereo
from sfx.space import BOOTH, HALL, reverb

COIN_METAL = (Mode(1, 1, 0.06), Mode(1.73, 0.6, 0.045), Mode(2.33, 0.5, 0.03), Mode(3.9, 0.25, 0.02))
CLIMB = (
    ("D2", "D4 F#4 A4", "D5 F#5 A5 D6"),
    ("B1", "D4 F#4 B4", "D5 F#5 B5 D6"),
    ("G2", "D4 G4 B4", "G5 B5 D6 G6"),
    ("E2", "E4 G4 B4", "G5 B5 E6 G6"),
    ("F2", "F4 A4 C5", "A5 C6 F6 A6"),
    ("A#2", "F4 A#4 D5", "A#5 D6 F6 A#6"),
    ("C3", "G4 C5 E5", "C6 E6 G6 C7"),
)
"""The bass, chord and bells of each bar while a number rolls. A shorter roll takes the first bar and the last ones."""
BAR_SECONDS = 0.5
FINAL_CHORD = "D3 A3 D4 F#4 A4 D5 F#5"
SWELL = ((0, 1), (0.2, 0.5), (0.94, 0.85), (0.97, 0.15))
"""The roll's level at shares of its length. It drops after the crash, grows, and breaks off before the final chord."""
DRIVE = 2.2
"""Saturation lets a fanfare be loud under the limit on a clip's peaks."""


def small_chime() -> Signal:
    return reverb(layer(phrase(glockenspiel, "A5 D6", 0.08, 0.2), 0.4 * delayed(chime(1175, 0.3), 0.08)), BOOTH, 0.3)


def good_chime() -> Signal:
    run = phrase(glockenspiel, "D5 F#5 A5 D6 F#6", 0.055, 0.2)
    chord = delayed(phrase(chime, "D5 A5 D6", 0, 0.4), 0.22)
    return reverb(layer(0.7 * thump(220, 90, 0.16), run, 0.35 * chord), HALL, 0.25)


def coin() -> Signal:
    return reverb(layer(modal_tone(COIN_METAL, 2350, 0.22), 0.4 * tick(7000, 0.005)), BOOTH, 0.2)


def roll(seconds: float) -> Signal:
    """A crash, and then brass that climbs in triplets over a drum roll until the number lands."""
    bars = min(len(CLIMB), max(2, round(seconds / BAR_SECONDS)))
    bar, parts = seconds / bars, [_crash()]
    for number, (bass, chord, bells) in enumerate((CLIMB[0], *CLIMB[1 - bars :])):
        stabs = [(0, bar / 2), (bar * 2 / 3, bar / 9), (bar * 5 / 6, bar / 9)]
        horns = layer(*(delayed(phrase(brass, chord, 0, held), at) for at, held in stabs))
        sparkle = stereo(phrase(glockenspiel, f"{bells} {bells}", bar / 8, 0.1), 0.5 if number % 2 else -0.5)
        voices = layer(0.6 * horns, 0.7 * phrase(tuba, bass, 0, bar * 0.8), 0.25 * sparkle, 0.7 * bass_drum())
        parts.append(delayed(voices * (0.7 + 0.3 * number / bars), number * bar))
    strokes = np.arange(0, seconds, bar / 8)
    parts += [delayed((0.08 + 0.35 * (at / seconds) ** 2) * snare(0.1), at) for at in strokes]
    music = _loud(reverb(layer(*parts), HALL, 0.22))
    at, levels = zip(*SWELL, strict=True)
    return music * np.interp(sample_times(duration(music)), seconds * np.array(at), levels)


def final_chord(seconds: float, clapping: float) -> Signal:
    chord = layer(0.55 * phrase(brass, FINAL_CHORD, 0, seconds), 0.3 * phrase(bright_pad, FINAL_CHORD, 0, seconds))
    chord = layer(chord, 0.8 * phrase(tuba, "D2", 0, seconds))
    bells = phrase(glockenspiel, "D6 F#6 A6 D7 A6 D7", 0.06, 0.2)
    music = layer(_crash(), chord * ramp(duration(chord), 1, 0.8, 0.85, 0.6), 0.35 * bells)
    return _loud(layer(reverb(music, HALL, 0.3), clapping * _unit(applause(seconds + 1, seed=3))))


def firework() -> Signal:
    boom = layer(thump(130, 42, 0.5), 0.8 * lowpass(stereo_noise(0.5, seed=21), 1800) * decay(0.5, 0.06))
    sizzle = _unit(highpass(crackle(160, 0.9, seed=22), 2500)) * decay(0.9, 0.3, attack=0.15)
    return reverb(layer(boom, 0.6 * delayed(sizzle, 0.12)), HALL, 0.35)


def record() -> Signal:
    call = layer(phrase(brass, "A4 A4 A4", 0.09, 0.05), delayed(phrase(brass, "A4 D5 F#5", 0, 0.35), 0.27))
    return reverb(layer(0.6 * call, 0.5 * delayed(phrase(glockenspiel, "D6 A6", 0.06, 0.2), 0.27)), HALL, 0.25)


def _crash() -> Signal:
    return layer(1.4 * thump(150, 45, 0.5), 0.5 * cymbal())


def _unit(signal: Signal) -> Signal:
    return signal / float(np.abs(signal).max())


def _loud(signal: Signal) -> Signal:
    return saturate(_unit(signal), DRIVE)


def _fanfare(size: WinSize, level_db: float, held: float, clapping: float) -> tuple[Clip, Clip, Clip]:
    timeline, name = TIMELINES[size], f"win-{size.name.lower()}"
    return (
        Clip(f"{name}-inhale", riser, (timeline.burst / 1000,), level_db=-32),
        Clip(f"{name}-roll", roll, ((timeline.counted - timeline.burst) / 1000,), level_db=level_db - 0.5),
        Clip(f"{name}-finale", final_chord, (held, clapping), level_db=level_db),
    )


CHIMES = {
    WinSize.SMALL: Clip("win-small", small_chime, level_db=-21),
    WinSize.GOOD: Clip("win-good", good_chime, level_db=-17),
}
FANFARES = {
    WinSize.BIG: _fanfare(WinSize.BIG, -13.5, 0.6, 0.0),
    WinSize.HUGE: _fanfare(WinSize.HUGE, -11.5, 1.3, 0.8),
    WinSize.TOP: _fanfare(WinSize.TOP, -9.5, 2.5, 1.6),
}
"""Each has a breath before the burst, the music while the number rolls, and the chord as it lands."""
COIN = Clip("win-coin", coin, level_db=-27)
FIREWORK = Clip("win-firework", firework, level_db=-23)
RECORD = Clip("record", record, level_db=-19)

CLIPS = (*CHIMES.values(), COIN, RECORD, FIREWORK, *(clip for clips in FANFARES.values() for clip in clips))
