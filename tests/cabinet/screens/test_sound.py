"""The cabinet's own sounds."""

from cabinet.screens import sound
from sfx.dynamics import peak_loudness
from tests.support.listening import faults, made


def test_every_clip_is_clean():
    assert [fault for clip in sound.CLIPS for fault in faults(clip)] == []


def test_a_button_arms_far_more_softly_than_it_is_pressed():
    assert peak_loudness(made(sound.ARMED).T) < peak_loudness(made(sound.PRESS).T) / 4
