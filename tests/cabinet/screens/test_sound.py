"""The cabinet's own sounds."""

from cabinet.screens import sound
from sfx.dynamics import loudest
from tests.support.listening import faults, made


def test_every_clip_is_clean():
    assert [fault for clip in sound.CLIPS for fault in faults(clip)] == []


def test_a_button_arms_far_more_softly_than_it_is_pressed():
    assert loudest(made(sound.ARMED).T) < loudest(made(sound.PRESS).T) / 4
