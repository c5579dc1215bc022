"""Plain clips for the mixer's tests, in a module that a child process can import."""

import time
from pathlib import Path

from sfx.clips import Bus, Clip
from sfx.envelopes import glide
from sfx.oscillators import sine
from sfx.signals import stereo


def steady(hz, seconds):
    return sine(hz, seconds)


def siren():
    """Its pitch tells how far in it is."""
    print("A render may print without spoiling the child's answer.")
    return sine(glide(2, 200, 3200), 2)


def lopsided():
    return stereo(sine(300, 0.2), -1)


def broken():
    raise ValueError("this recipe is wrong")


def endless(mark):
    """Writes a byte to say that it has begun, and keeps the file open for as long as it lives."""
    with Path(mark).open("wb", buffering=0) as file:
        file.write(b"!")
        time.sleep(60)


BEEP = Clip("beep", steady, (1000, 0.2))
DRONE = Clip("drone", steady, (250, 0.2), loops=True)
LOPSIDED = Clip("lopsided", lopsided, loops=True)
SIREN = Clip("siren", siren, bus=Bus.MUSIC)
THEME = Clip("theme", steady, (400, 1), bus=Bus.MUSIC, loops=True)
BROKEN = Clip("broken", broken, bus=Bus.MUSIC)
