"""Someone at the operator's menu, and a house with something to show."""

import time

import pygame
import pytest

from cabinet.app.controls import Controls
from cabinet.contract.rules import ABANDON
from cabinet.house.opening import memory_house
from cabinet.input.devices import Devices
from cabinet.screens.operator import OperatorScreen
from cabinet.settings import load_for_launch, load_settings
from cabinet.settings.folders import find_folders
from cabinet.settings.preferences import Preferences
from cabinet.testing.player import FRAME_MS, Player
from games.tower.rules import PULL
from tests.cabinet.house.helpers import RULES, back, climb, seeded_secrets

SLOW_FRAMES = 10


class Operator(Player):
    """At a cabinet with a real settings file, and with real keys."""

    def __init__(self, folder, settings="", **options):
        self.folders = find_folders(folder, None)
        self.folders.config_file.write_text(settings)
        loaded, notices = load_for_launch(self.folders, kiosk=False)
        preferences = Preferences(loaded, self.folders.config_file)
        super().__init__(preferences=preferences, folders=self.folders, notices=notices, **options)
        devices = Devices(loaded.input.profile, self.display.to_grid, lambda: (1280, 720))
        self._controls = Controls(self.cabinet, devices, lambda: None)
        self.call()

    @property
    def inside(self):
        return isinstance(self.cabinet.top, OperatorScreen) and not self.cabinet.top.locked

    @property
    def title(self):
        return self.cabinet.top.front.title

    @property
    def settings(self):
        return self.cabinet.services.preferences.settings

    @property
    def saved(self):
        return load_settings(self.folders.config_file)[0]

    def call(self):
        self.hold("F2")
        if self.settings.kiosk.enabled:
            self.linger(3200)
        self.release("F2")

    def events(self, *events, ms=FRAME_MS):
        self._controls.read(events, ms)
        self.cabinet.advance(ms)

    def linger(self, ms):
        """In a few long frames, which count in full because the operator's menu keeps real time."""
        for _ in range(SLOW_FRAMES):
            self.events(ms=ms / SLOW_FRAMES)

    def hold(self, key):
        self.events(pygame.Event(pygame.KEYDOWN, scancode=getattr(pygame, f"KSCAN_{key}"), mod=0))

    def release(self, key):
        self.events(pygame.Event(pygame.KEYUP, scancode=getattr(pygame, f"KSCAN_{key}"), mod=0))

    def tap(self, *keys):
        for key in keys:
            self.hold(key)
            self.release(key)

    def type(self, text):
        self.events(*(pygame.Event(pygame.TEXTINPUT, text=letter) for letter in text))

    def go(self, *controls):
        for control in controls:
            self.click(control)

    def answer(self, control):
        self.linger(400)
        self.click(control)


@pytest.fixture
def busy_house():
    """Eight visits, an hour apart, each of five duels and five towers and signed with one letter three times."""
    now = time.time() - 9 * 3600
    house = memory_house(RULES, seeded_secrets(), clock=lambda: now)
    for letter in "ABCDEFGW":
        house.start_visit(1)
        for _ in range(5):
            now += 18
            house.open("duel", [back(), ABANDON])
            house.open("tower", [climb(), PULL, ABANDON])
        house.records.sign(house.end_visit(1).result().visit, letter * 3)
        now += 3600 - 90
    return house


@pytest.fixture
def new_operator(tmp_path):
    return lambda settings="", **options: Operator(tmp_path, settings, **options)


@pytest.fixture
def operator(new_operator):
    return new_operator()
