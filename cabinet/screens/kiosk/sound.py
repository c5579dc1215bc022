"""The sounds that only a kiosk makes."""

from sfx.clips import Clip
from sfx.drums import thump, tick
from sfx.instruments import chime, glockenspiel, xylophone
from sfx.oscillators import Mode, modal_tone
from sfx.sequencer import phrase
from sfx.signals import Signal, delayed, layer
from sfx.space import BOOTH, HALL, reverb

COIN_METAL = (Mode(1, 1, 0.05), Mode(1.73, 0.7, 0.035), Mode(2.33, 0.5, 0.02))
COIN_KNOCKS = ((0.0, 3300, 0.8), (0.06, 3900, 0.5), (0.1, 3600, 0.35))
"""Each knock of the coin on the chute has a time, a frequency and a force."""
COIN_LANDS = 0.16


def coin() -> Signal:
    knocks = [delayed(force * layer(modal_tone(COIN_METAL, hz, 0.2), tick(5000)), at) for at, hz, force in COIN_KNOCKS]
    credit = layer(0.6 * thump(240, 120, 0.08), phrase(glockenspiel, "A5 D6", gap=0.08, held=0.2))
    return reverb(layer(*knocks, delayed(credit, COIN_LANDS)), BOOTH, 0.25)


def high_score() -> Signal:
    run = phrase(xylophone, "D4 G4 B4 D5 B4 D5 G5", gap=0.095, held=0.1)
    bells = phrase(glockenspiel, "G5 B5 D6 G6", gap=0.03, held=0.6)
    return reverb(layer(run, delayed(layer(0.6 * bells, thump(150, 60, 0.3)), 0.57)), HALL, 0.3)


def reminder() -> Signal:
    return reverb(layer(chime(784, 0.5), delayed(chime(622, 0.8), 0.24)), HALL, 0.25)


COIN = Clip("coin", coin, level_db=-20)
HIGH_SCORE = Clip("high-score", high_score, level_db=-19)
REMINDER = Clip("reminder", reminder, level_db=-21)

CLIPS = (COIN, HIGH_SCORE, REMINDER)
