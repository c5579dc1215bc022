"""A seeded crowd that joins, leaves and mashes every device.

For a long run: python -m tests.support.monkey --hours 8
"""

import argparse
import os
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from cabinet.contract.game import find_games
from cabinet.house.opening import open_house
from cabinet.screens.operator import OperatorScreen
from cabinet.tools.autoplay import repeatable_secrets
from tests.support.hands import KEY_SETS, Keys, Pad, Pointer, Regulars, Wire
from tests.support.referee import Referee
from tests.support.visitor import SLOW_FRAME_MS, Visitor, key_event, kiosk_settings

PIN = "31415926"
SIZES = ((1280, 720), (640, 480), (1080, 1920), (3840, 2160))
WINDOW_EVENTS = (pygame.QUIT, pygame.WINDOWCLOSE, pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
MOOD_WEIGHTS = (1, 6, 2, 2)
PADS = 2
BACKING_OUT = 0.4
"""The share of presses under an overlay that try to close it, without which little would be played."""
UPSET_EVERY_MS, LULL_EVERY_MS, LONGEST_LULL_MS = 40_000, 600_000, 120_000
COIN_EVERY_MS = 25_000
GONE_WITHIN_MS = 600_000


class Monkey:
    """The referee checks every frame. In a kiosk it also checks that nobody has escaped the lockdown."""

    def __init__(self, folder, seed, *, worlds=False, starts_at=None, **settings):
        """With `starts_at`, the ledger's clock starts from that moment and follows the simulated time."""
        pygame.display.init()
        self._folder = folder
        self._dice = dice = Random(seed)
        self._rules = {name: game.rules for name, game in find_games().items()}
        self._wire = wire = Wire()
        clock = time.time if starts_at is None else lambda: starts_at + wire.now_ms / 1000
        name = settings.get("show__name")
        self._house = open_house(folder, self._rules, secrets=repeatable_secrets(seed), clock=clock, name=name)
        self._settings = kiosk_settings(sound__master=60, **settings)
        self._in_kiosk = self._settings.kiosk.enabled
        file, saved = (folder / "fairground.toml", folder / "saved") if self._in_kiosk else (None, None)
        self.visitor = Visitor(self._settings, file, house=self._house, saved=saved, worlds=worlds)
        self._referee = Referee(self.visitor, folder)
        self.seen = self._referee.seen
        self._regulars = Regulars(dice, self.visitor.cabinet)
        self._lull_ends_ms = 0.0
        key_sets, has_pin = KEY_SETS[self._settings.input.profile], bool(self._settings.kiosk.pin)
        self._hands = [
            *(Keys(dice, wire, key_set, may_call_operator=has_pin) for key_set in key_sets),
            Pointer(dice, wire, self.visitor),
            *(Pad(dice, wire) for _ in range(PADS)),
        ]

    def start_with_a_friend(self):
        """Make a player join, because a short run cannot wait for a random join."""
        join_key = KEY_SETS[self._settings.input.profile][1][-1]
        for key, held_ms in (("5", 1000), ("5", 0), (join_key, 1200)):
            self._wire.press(key_event(pygame.KEYDOWN, key), key_event(pygame.KEYUP, key), held_ms)
            for _ in range(held_ms // SLOW_FRAME_MS + 2):
                self._frame(SLOW_FRAME_MS)
        assert self.visitor.cabinet.services.party.shared

    def play(self, minutes, moods=MOOD_WEIGHTS):
        dice, wire = self._dice, self._wire
        until_ms = wire.now_ms + minutes * 60_000
        while wire.now_ms < until_ms:
            ms = dice.choice((17, 33, 100, 100, 100))
            if moods[-1] and dice.random() < ms / LULL_EVERY_MS:
                self._lull_ends_ms = wire.now_ms + dice.uniform(0, LONGEST_LULL_MS)
            if wire.now_ms >= self._lull_ends_ms:
                self._act(ms, moods)
            if dice.random() < ms / UPSET_EVERY_MS:
                self._upset()
            self._frame(ms)

    def close(self):
        """Return the books, after everyone has walked away and they have been checked."""
        for hand in self._hands:
            hand.let_go()
        gone_at_ms = self._wire.now_ms
        while self._in_kiosk and not (self.visitor.attracting and self._wire.now_ms > gone_at_ms + 10_000):
            self._frame(SLOW_FRAME_MS)
            assert self._wire.now_ms < gone_at_ms + GONE_WITHIN_MS, "it never went back to attracting"
        pygame.event.clear()
        self._house.close()
        assert not (self._folder / "saved").exists()
        assert not (self._folder / "fairground.toml").exists()
        return self._referee.check_books(self._rules)

    def _act(self, ms, moods):
        for hand in self._hands:
            if hand.acts(ms, moods):
                self.seen[type(hand).__name__] += 1
                wearied = self.visitor.cabinet.overlays and self._dice.random() < BACKING_OUT
                (hand.back_out if wearied else hand.act)()
        self._regulars.act(ms)
        if self._dice.random() < ms / COIN_EVERY_MS:
            self._wire.press(key_event(pygame.KEYDOWN, "5"), key_event(pygame.KEYUP, "5"), 50)

    def _frame(self, ms):
        cabinet = self.visitor.cabinet
        self.visitor.feed(*self._wire.take(ms), ms=ms)
        cabinet.frame()
        self._house.wait(5)  # so that a seed always plays the same way
        self.seen[f"frames of {type(cabinet.top).__name__}"] += 1
        self._referee.check_frame(ms)
        if self._in_kiosk:
            assert cabinet.running, "it quit"
            assert not isinstance(cabinet.top, OperatorScreen) or cabinet.top.locked, "it reached the operator's menu"
            assert self.visitor.preferences.owner_settings == self._settings, "it changed the exhibitor's settings"
            assert cabinet.session.volume <= self._settings.sound.master
            assert not self.visitor.pictures_taken
            assert self._house.coins >= 0

    def _upset(self):
        kind = self._dice.random()
        if kind < 0.6:
            self._wire.events.append(pygame.Event(self._dice.choice(WINDOW_EVENTS)))
        elif kind < 0.8:
            self._wire.events.append(pygame.Event(pygame.AUDIODEVICEREMOVED, which=0, iscapture=False))
        else:
            self.visitor.resize(self._dice.choice(SIZES))


SHOWS = {
    "keyboard, free play, no PIN": {},
    "panel, coins, two-minute turns": {"input__profile": "panel", "free_play": False, "turn_minutes": 2, "pin": PIN},
    "keyboard, coins, one game": {"free_play": False, "games": ("moles",), "idle_seconds": 20, "pin": PIN},
    "panel, free play, one-minute turns": {"input__profile": "panel", "turn_minutes": 1, "games": ("tower", "duel")},
    "a desktop": {"enabled": False},
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=8, help="shared between a desktop and four kiosks")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--worlds", action="store_true", help="run the 3D worlds too, though nothing is drawn")
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="offscreen", SDL_AUDIODRIVER="dummy")
    for number, (name, settings) in enumerate(SHOWS.items()):
        with TemporaryDirectory() as folder:
            monkey = Monkey(Path(folder), args.seed + number, worlds=args.worlds, **settings)
            monkey.play(60 * args.hours / len(SHOWS))
            print(name, monkey.close(), dict(sorted(monkey.seen.items())), sep="\n  ", flush=True)


if __name__ == "__main__":
    main()
