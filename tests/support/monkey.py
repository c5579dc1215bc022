"""A seeded crowd that mashes every input device of a kiosk. For a long run: python -m tests.support.monkey --hours 8"""

import argparse
import heapq
import os
import sys
from collections import Counter
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from cabinet.autoplay import repeatable_secrets
from cabinet.contract.game import find_games
from cabinet.house.books import read_books
from cabinet.house.database import LEDGER_NAME, connect_to_read
from cabinet.house.opening import open_house
from cabinet.screens.operator import OperatorScreen
from tests.support import virtual_pad
from tests.support.visitor import Visitor, finger_event, key_event, kiosk_settings

PIN = "31415926"
SIZES = ((1280, 720), (640, 480), (1080, 1920), (3840, 2160))
PLAYING_KEYS = "RETURN SPACE LCTRL KP_ENTER UP DOWN LEFT RIGHT Q W E A S D Z X C LSHIFT KP_1 KP_3 KP_5".split()  # noqa: SIM905
MISCHIEF_KEYS = "ESCAPE TAB LALT BACKSPACE F1 F2 F3 F4 F11 F12 M 5 6 RETURN".split()  # noqa: SIM905
MODIFIERS = (pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LGUI)
TEXTS = (*"abcdefkus -", "é", "ß", "漢", "\u202e", "\u0301", "🎡", "\x00", "'; --", "%s{}", "../..")
WINDOW_EVENTS = (pygame.QUIT, pygame.WINDOWCLOSE, pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
HAT_POSITIONS = (0, 1, 2, 3, 4, 6, 8, 9, 12)
# The mean time between two actions, and the shortest and longest that the mood lasts, all in seconds.
MOODS = {"mashing": (0.04, 2, 10), "playing": (0.5, 10, 60), "dawdling": (6, 10, 40), "gone": (1e6, 5, 150)}
MOOD_WEIGHTS = (3, 6, 1, 1)


class Monkey:
    """Every frame it checks that nobody has got out, and at the end that the books and the coins add up."""

    def __init__(self, folder, seed, *, worlds=False, **settings):
        pygame.display.init()
        self.seen = Counter()
        self._folder = folder
        self._dice = Random(seed)
        self._rules = {name: game.rules for name, game in find_games().items()}
        self._house = open_house(folder, self._rules, secrets=repeatable_secrets(seed))
        self._settings = kiosk_settings(sound__master=60, **settings)
        self.visitor = Visitor(
            self._settings, folder / "fairground.toml", house=self._house, saved=folder / "saved", worlds=worlds
        )
        self._now_ms = self._mood_ends_ms = self._gap_ms = 0.0
        self._later, self._order = [], count()
        self._events = []
        self._pads = []

    def play(self, minutes, moods=MOOD_WEIGHTS):
        until_ms = self._now_ms + minutes * 60_000
        actions = {self._key: 10, self._mouse: 4, self._finger: 4, self._pad: 5, self._upset: 0.3}
        while self._now_ms < until_ms:
            if self._now_ms >= self._mood_ends_ms:
                gap, *length = self._dice.choices(list(MOODS.values()), moods)[0]
                self._gap_ms, self._mood_ends_ms = 1000 * gap, self._now_ms + 1000 * self._dice.uniform(*length)
            ms = self._dice.choice((17, 33, 100, 100, 100))
            if self._dice.random() < ms / self._gap_ms:
                action = self._dice.choices(list(actions), list(actions.values()))[0]
                self.seen[action.__name__.strip("_")] += 1
                action()
            self._frame(ms)

    def close(self):
        """The books, once they have been checked."""
        for pad in self._pads:
            pad.unplug()
        pygame.event.clear()
        in_visit = self.visitor.cabinet.host.visit is not None
        self._house.close()
        with closing(connect_to_read(self._folder / LEDGER_NAME)) as ledger:
            books = read_books(ledger, self._rules)
        assert books.balanced, books
        assert books.open_plays == 0
        assert books.held == (self._house.wallet(1) if in_visit else 0), "a wallet outlived its visit"
        assert not (self._folder / "saved").exists()
        assert not (self._folder / "fairground.toml").exists()
        return books

    def _frame(self, ms):
        self._now_ms += ms
        while self._later and self._later[0][0] <= self._now_ms:
            heapq.heappop(self._later)[2]()
        events, self._events = [*self._events, *pygame.event.get()], []
        self._house.wait(5)  # so that a seed always plays the same way
        self.visitor.feed(*events, ms=ms)
        cabinet = self.visitor.cabinet
        cabinet.frame()
        self.seen[f"frames of {type(cabinet.top).__name__}"] += 1
        assert cabinet.running, "it quit"
        assert not isinstance(cabinet.top, OperatorScreen) or cabinet.top.locked, "it reached the operator's menu"
        assert self.visitor.preferences.standing == self._settings, "it changed the exhibitor's settings"
        assert cabinet.host.volume <= self._settings.sound.master
        assert not self.visitor.pictures_taken
        assert self._house.coins >= 0

    def _after(self, ms, action):
        heapq.heappush(self._later, (self._now_ms + ms, next(self._order), action))

    def _press(self, down, up, longest_ms=4000):
        self._events.append(down)
        self._after(self._held_ms(longest_ms), lambda: self._events.append(up))

    def _held_ms(self, longest_ms=4000):
        return self._dice.uniform(0, longest_ms if self._dice.random() < 0.03 else 150)

    def _key(self):
        dice = self._dice
        key = dice.choice(dice.choices((["RETURN"], PLAYING_KEYS, MISCHIEF_KEYS, range(4, 232)), (4, 8, 1.5, 1))[0])
        mod = dice.choice(MODIFIERS) if dice.random() < 0.08 else 0
        if key in ("F2", pygame.KSCAN_F2) and not self._settings.kiosk.pin:
            return  # With no PIN, F2 is the owner's key and not a player's.
        self._press(key_event(pygame.KEYDOWN, key, mod), key_event(pygame.KEYUP, key, mod))
        if dice.random() < 0.5:
            self._events.append(pygame.Event(pygame.TEXTINPUT, text=dice.choice(TEXTS)))

    def _spot(self):
        """In shares of the window: on a button, in a corner, or anywhere, off the edge included."""
        dice, layout = self._dice, self.visitor.display.layout
        buttons, kind = self.visitor.cabinet.top.focus.buttons, dice.random()
        if buttons and kind < 0.5:
            x, y = dice.choice(buttons).rect.centre
            return x / layout.width, y / layout.height
        if kind > 0.9:
            return dice.choice((0.01, 0.99)), dice.choice((0.01, 0.99))
        return dice.uniform(-0.05, 1.05), dice.uniform(-0.05, 1.05)

    def _mouse(self):
        pixel = tuple(int(share * side) for share, side in zip(self._spot(), self.visitor.display.pixels, strict=True))
        self._events.append(pygame.Event(pygame.MOUSEMOTION, pos=pixel))
        if self._dice.random() < 0.1:
            self._events.append(pygame.Event(pygame.MOUSEWHEEL, y=self._dice.choice((-1, 1))))
        else:
            click = {"pos": pixel, "button": self._dice.choice((1, 1, 1, 2, 3))}
            self._press(pygame.Event(pygame.MOUSEBUTTONDOWN, click), pygame.Event(pygame.MOUSEBUTTONUP, click))

    def _finger(self):
        at, finger = self._spot(), next(self._order)
        self._press(finger_event(pygame.FINGERDOWN, at, finger), finger_event(pygame.FINGERUP, at, finger), 8000)
        self._events.append(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=1, touch=True))
        self._events.append(finger_event(pygame.FINGERMOTION, at, finger))

    def _pad(self):
        dice = self._dice
        if sys.platform == "win32":
            return
        if not self._pads or dice.random() < 0.01:
            self._pads.append(virtual_pad.VirtualPad(dice.choice((virtual_pad.UNMAPPED, virtual_pad.CONTROLLER))))
        pad, kind = dice.choice(self._pads), dice.random()
        if kind < 0.6:
            button = dice.choice((0, dice.randrange(virtual_pad.BUTTONS)))
            self._work(pad, lambda: pad.hold(button), lambda: pad.hold(button, False))
        elif kind < 0.85:
            axis = dice.randrange(virtual_pad.AXES)
            self._work(pad, lambda: pad.lean(axis, dice.uniform(-1, 1)), lambda: pad.lean(axis, 0))
        elif kind < 0.98:
            self._work(pad, lambda: pad.hat(dice.choice(HAT_POSITIONS)), lambda: pad.hat(0))
        else:
            self._pads.remove(pad)
            pad.unplug()

    def _work(self, pad, do, undo):
        do()
        self._after(100 + self._held_ms(), lambda: pad in self._pads and undo())

    def _upset(self):
        kind = self._dice.random()
        if kind < 0.8:
            self._events.append(pygame.Event(self._dice.choice(WINDOW_EVENTS)))
        elif kind < 0.9:
            self._events.append(pygame.Event(pygame.AUDIODEVICEREMOVED, which=0, iscapture=False))
        else:
            self.visitor.resize(self._dice.choice(SIZES))


SHOWS = {
    "keyboard, free play, no PIN": {},
    "panel, coins, two-minute turns": {"input__profile": "panel", "free_play": False, "turn_minutes": 2, "pin": PIN},
    "keyboard, coins, one game": {"free_play": False, "games": ("moles",), "idle_seconds": 20, "pin": PIN},
    "panel, free play, one-minute turns": {"input__profile": "panel", "turn_minutes": 1, "games": ("tower", "duel")},
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=8, help="shared between four ways of setting the kiosk up")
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
