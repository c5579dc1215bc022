"""The sounds of a stamp, a star and the finale."""

from cabinet.contract.card import STAMP, Mark
from cabinet.screens.card.timing import HUSH_MS, VOLLEY_MS, VOLLEYS
from sfx.clips import Clip
from sfx.commands import Play
from sfx.crowd import applause
from sfx.drums import cymbal, knock, riser, snare, thump, tick, whoosh
from sfx.instruments import brass, calliope, chime, glockenspiel, tuba
from sfx.sequencer import phrase
from sfx.signals import Signal, delayed, layer, stereo
from sfx.space import BOOTH, HALL, reverb

STAR_PITCHES = (0, 4, 7)
"""A booth's three stars climb a major chord."""
TUNE = "G4 G4 C5 E5 G5 E5 G5 G5 A5 F5 C5 F5 A5 F5 A5 A5 G5 E5 C5 E5 G5 E5 C5 E5 D5 G5 A5 B5"
"""The tune has two notes to a volley, and the last chord falls on the last volley."""
BASS = "C2 G2 C2 G2 F2 C2 F2 C2 C2 G2 C2 E2 G2 B2"
LAST_CHORD = "C3 G3 E4 C5 G5 C6"
BURST_PANS = (0.0, -0.6, 0.6, -0.3, 0.3)


def stamp() -> Signal:
    return reverb(layer(thump(190, 55, 0.26), 0.8 * knock(330), 0.5 * tick(2200), 0.3 * chime(523, 0.4)), BOOTH, 0.3)


def star() -> Signal:
    bells = phrase(glockenspiel, "C6 G6", gap=0.06, held=0.2)
    return reverb(layer(bells, 0.4 * thump(420, 220, 0.06), 0.3 * tick(6000)), HALL, 0.25)


def finale() -> Signal:
    hush, beat = HUSH_MS / 1000, VOLLEY_MS / 1000
    last = (VOLLEYS - 1) * beat
    burst = layer(thump(130, 38, 0.5), 0.45 * snare(0.35))
    bursts = [stereo(delayed(burst, beat * n), BURST_PANS[n % len(BURST_PANS)]) for n in range(VOLLEYS)]
    band = layer(
        0.7 * phrase(brass, TUNE, beat / 2, beat / 2.4),
        0.4 * phrase(calliope, TUNE, beat / 2, beat / 2.4),
        0.7 * phrase(tuba, BASS, beat, beat / 2),
        0.5 * cymbal(),
        delayed(layer(0.45 * phrase(brass, LAST_CHORD, 0.012, 1.5), 0.6 * cymbal(2.0)), last),
    )
    show = layer(band, *bursts, 0.5 * delayed(applause(3.0, seed=7), last - 1))
    return reverb(layer(0.12 * riser(hush), 0.15 * whoosh(hush, 500, 1500, 4000), delayed(show, hush)), HALL, 0.22)


STAMP_SOUND = Clip("card-stamp", stamp, level_db=-19)
STAR_SOUND = Clip("card-star", star, level_db=-21)
FINALE = Clip("card-finale", finale, level_db=-14)

CLIPS = (STAMP_SOUND, STAR_SOUND, FINALE)


def sound_of(mark: Mark) -> Play:
    return Play(STAMP_SOUND) if mark.number == STAMP else Play(STAR_SOUND, pitch=STAR_PITCHES[mark.number - 1])
