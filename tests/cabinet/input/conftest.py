"""Devices that are fed made-up events."""

from dataclasses import replace

import pygame
import pytest

from cabinet.contract.intents import InputMode
from cabinet.input.devices import Devices
from cabinet.settings import Settings, with_setting

WINDOW = (200, 100)
GRID = (2000, 1000)


def sourceless(intents):
    intents = list(intents)
    assert all(intent.source for intent in intents)
    return [replace(intent, source="") for intent in intents]


class Player:
    """Sends made-up events. Each action returns the resulting intents, without their sources."""

    def __init__(self, profile="keyboard", mode=InputMode.NAVIGATE):
        self.devices = Devices(profile, lambda at: (round(at[0] * GRID[0]), round(at[1] * GRID[1])), lambda: WINDOW)
        self.mode = mode
        self.settings = with_setting(Settings(), "input.profile", profile)

    def set(self, name, value):
        self.settings = with_setting(self.settings, name, value)
        self.devices.follow(self.settings)

    def send(self, kind, **fields):
        return self.feed(pygame.Event(kind, **fields))

    def feed(self, event):
        return sourceless(self.devices.intents(event, self.mode))

    def hold(self, key, mod=0):
        return self.send(pygame.KEYDOWN, scancode=getattr(pygame, f"KSCAN_{key}"), mod=mod)

    def release(self, key):
        return self.send(pygame.KEYUP, scancode=getattr(pygame, f"KSCAN_{key}"), mod=0)

    def tap(self, key, mod=0, text=""):
        return self.hold(key, mod) + (self.send(pygame.TEXTINPUT, text=text) if text else []) + self.release(key)

    def wait(self, ms, frame_ms=10):
        intents = []
        for _ in range(ms // frame_ms):
            self.devices.coins.begin_frame(frame_ms)
            intents += self.devices.repeats(frame_ms, self.mode)
        return sourceless(intents)


@pytest.fixture
def new_player():
    if not pygame.display.get_init():
        pygame.display.init()
    return Player


@pytest.fixture
def player(new_player):
    return new_player()
