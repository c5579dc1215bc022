"""The cabinet's own sounds: the menu's music, and what its controls say on every screen."""

from cabinet.screens.music import midway
from sfx.clips import Bus, Clip
from sfx.drums import knock, thump, tick, whoosh
from sfx.envelopes import decay, gate
from sfx.filters import lowpass
from sfx.instruments import chime, glockenspiel, xylophone
from sfx.oscillators import Mode, modal_tone, pulse, sine
from sfx.sequencer import phrase
from sfx.signals import Signal, delayed, layer
from sfx.space import BOOTH, HALL, reverb

MUSIC_FADE_MS = 400
CLAY_CHIP = (Mode(1, 1, 0.011), Mode(1.52, 0.8, 0.008), Mode(2.31, 0.6, 0.005), Mode(3.4, 0.3, 0.003))
CHIP_BOUNCES = ((0.0, 2150, 1.0), (0.042, 2500, 0.55), (0.068, 2380, 0.25))
"""Each bounce of the chip has a time, a frequency and a force."""


def move() -> Signal:
    return reverb(layer(knock(880, 0.06), 0.4 * thump(420, 290, 0.04)), BOOTH, 0.15)


def press() -> Signal:
    switch = layer(0.5 * tick(3000), 0.7 * thump(260, 130, 0.07))
    return reverb(layer(switch, phrase(xylophone, "D5 A5", gap=0.045, held=0.1)), BOOTH, 0.25)


def back() -> Signal:
    switch = layer(0.4 * tick(1800), 0.6 * thump(200, 110, 0.07))
    return reverb(layer(switch, lowpass(phrase(xylophone, "A4 D4", gap=0.055, held=0.1), 2500)), BOOTH, 0.25)


def enter_game() -> Signal:
    run = phrase(glockenspiel, "D5 G5 A5 D6 A6", gap=0.05, held=0.1)
    return reverb(layer(thump(170, 60, 0.3), 0.9 * whoosh(0.55, 350, 1500, 5000), 0.45 * run), HALL, 0.3)


def chip() -> Signal:
    bounces = [
        delayed(force * layer(modal_tone(CLAY_CHIP, hz, 0.06), tick(5000, 0.006)), at) for at, hz, force in CHIP_BOUNCES
    ]
    return reverb(layer(*bounces, 0.5 * thump(330, 210, 0.05)), BOOTH, 0.2)


def declined() -> Signal:
    def buzz(hz: float, seconds: float) -> Signal:
        return lowpass(pulse(hz, seconds) + pulse(hz * 1.06, seconds, 0.3), 1300) * gate(seconds, 0.004, 0.03)

    return reverb(layer(0.3 * tick(1200), buzz(196, 0.09), delayed(buzz(156, 0.17), 0.12)), BOOTH, 0.15)


def armed() -> Signal:
    return reverb(chime(880, 0.16) * gate(0.16, 0.015, 0.1), BOOTH, 0.3)


def ready() -> Signal:
    return reverb(layer(0.4 * tick(4200), phrase(glockenspiel, "D5", gap=0.05, held=0.1)), BOOTH, 0.3)


def joined() -> Signal:
    run = phrase(xylophone, "D4 A4 D5 F#5 A5", gap=0.06, held=0.1)
    return reverb(layer(0.7 * thump(190, 80, 0.2), run, 0.5 * delayed(chime(1175, 0.5), 0.24)), HALL, 0.25)


def left_seat() -> Signal:
    run = phrase(xylophone, "A5 F#5 D5 A4", gap=0.08, held=0.1)
    return reverb(layer(lowpass(run, 3000), 0.5 * delayed(thump(160, 70, 0.15), 0.24)), HALL, 0.2)


def wallet_tick() -> Signal:
    return layer(0.5 * tick(6000, 0.005), (sine(1760, 0.05) + 0.4 * sine(4210, 0.05)) * decay(0.05, 0.012))


MENU_MUSIC = Clip("menu-music", midway, bus=Bus.MUSIC, loops=True, level_db=-22)
MOVE = Clip("move", move, level_db=-27)
PRESS = Clip("press", press, level_db=-22)
BACK = Clip("back", back, level_db=-23)
ENTER_GAME = Clip("enter-game", enter_game, level_db=-19)
CHIP = Clip("chip", chip, level_db=-24)
DECLINED = Clip("declined", declined, level_db=-21)
ARMED = Clip("armed", armed, level_db=-35)
READY = Clip("ready", ready, level_db=-27)
JOINED = Clip("joined", joined, level_db=-20)
LEFT_SEAT = Clip("left-seat", left_seat, level_db=-23)
WALLET_TICK = Clip("wallet-tick", wallet_tick, level_db=-31)

CLIPS = (MENU_MUSIC, MOVE, PRESS, BACK, ENTER_GAME, CHIP, DECLINED, ARMED, READY, JOINED, LEFT_SEAT, WALLET_TICK)
