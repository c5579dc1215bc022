"""The monkey's hands. Each holds one device and has moods of its own, so some mash while others have gone."""

import heapq
import sys
from dataclasses import replace
from itertools import count

import pygame

from cabinet.contract.seat import SEATS
from cabinet.screens.game import GameScreen
from cabinet.session.bots import Bots
from tests.support import virtual_pad
from tests.support.visitor import finger_event, key_event

# The mean time between two actions, and the shortest and longest that the mood lasts, all in seconds.
MOODS = {"mashing": (0.05, 1, 5), "playing": (0.9, 10, 60), "dawdling": (6, 10, 40), "gone": (1e6, 20, 200)}
JOINS, BACKS, MISCHIEF = 0.08, 0.015, 0.02
"""The share of a hand's actions that are of each kind."""
JOIN_HOLDS_MS = (900, 1600)
KNOWING_SPELL_MS = 45_000

# By profile: the keys that press, the others that play, the back key and the join key.
NUMBER_PAD = ("KP_ENTER", "KP_1 KP_2 KP_3 KP_4 KP_5 KP_6 KP_7 KP_8 KP_9 KP_MINUS KP_PLUS", "KP_0", "KP_PERIOD")
KEY_SETS = {
    "keyboard": (("RETURN SPACE", "UP DOWN LEFT RIGHT Q W E A S D Z X C", "ESCAPE", "KP_PERIOD"), NUMBER_PAD),
    "panel": (("LCTRL", "UP DOWN LEFT RIGHT SPACE LSHIFT Z X", "LALT", "1"), ("A", "R D F G Q W I K", "S", "2")),
}
MISCHIEF_KEYS = "ESCAPE TAB LALT BACKSPACE F1 F2 F3 F4 F11 F12 M 5 6 RETURN".split()  # noqa: SIM905
MODIFIERS = (pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_LGUI)
TEXTS = (*"abcdefkus -", "é", "ß", "漢", "\u202e", "\u0301", "🎡", "\x00", "'; --", "%s{}", "../..")
HAT_POSITIONS = (0, 1, 2, 3, 4, 6, 8, 9, 12)
BACK_BUTTON, START_BUTTONS = 1, (6, 7, 9)


class Wire:
    """Carries events to the cabinet, now or later."""

    def __init__(self):
        self.now_ms = 0.0
        self.events = []
        self._later, self._order = [], count()

    def after(self, ms, action):
        heapq.heappush(self._later, (self.now_ms + ms, next(self._order), action))

    def press(self, down, up, held_ms):
        self.events.append(down)
        self.after(held_ms, lambda: self.events.append(up))

    def take(self, ms):
        self.now_ms += ms
        while self._later and self._later[0][0] <= self.now_ms:
            heapq.heappop(self._later)[2]()
        events, self.events = [*self.events, *pygame.event.get()], []
        return events


class Hand:
    def __init__(self, dice, wire):
        self.dice, self.wire = dice, wire
        self._gap_ms = self._mood_ends_ms = self._free_at_ms = 0.0

    def acts(self, ms, moods):
        if self.wire.now_ms >= self._mood_ends_ms:
            gap, *length = self.dice.choices(list(MOODS.values()), moods)[0]
            self._gap_ms, self._mood_ends_ms = 1000 * gap, self.wire.now_ms + 1000 * self.dice.uniform(*length)
        return self.wire.now_ms >= self._free_at_ms and self.dice.random() < ms / self._gap_ms

    def join_ms(self):
        """It does nothing else while it holds a join key."""
        ms = self.dice.uniform(*JOIN_HOLDS_MS)
        self._free_at_ms = self.wire.now_ms + ms
        return ms

    def held_ms(self, longest_ms=4000):
        return self.dice.uniform(0, longest_ms if self.dice.random() < 0.03 else 150)

    def let_go(self):
        pass


class Keys(Hand):
    def __init__(self, dice, wire, key_set, *, may_call_operator):
        super().__init__(dice, wire)
        self._groups = [names.split() for names in key_set]
        self._may_call_operator = may_call_operator

    def back_out(self):
        key = self._groups[2][0]
        self.wire.press(key_event(pygame.KEYDOWN, key), key_event(pygame.KEYUP, key), 50)

    def act(self):
        dice, (*playing, join) = self.dice, self._groups
        groups = (*playing, join, MISCHIEF_KEYS, range(4, 232))
        group = dice.choices(groups, (0.4, 0.5, BACKS, JOINS, MISCHIEF / 2, MISCHIEF / 2))[0]
        key, mod = dice.choice(group), dice.choice(MODIFIERS) if dice.random() < 0.05 else 0
        if key in ("F2", pygame.KSCAN_F2) and not self._may_call_operator:
            return  # With no PIN, F2 is the owner's key and not a player's.
        held_ms = self.join_ms() if group is join else self.held_ms()
        self.wire.press(key_event(pygame.KEYDOWN, key, mod), key_event(pygame.KEYUP, key, mod), held_ms)
        if dice.random() < 0.5:
            self.wire.events.append(pygame.Event(pygame.TEXTINPUT, text=dice.choice(TEXTS)))


class Pointer(Hand):
    """A mouse and a finger."""

    def __init__(self, dice, wire, visitor):
        super().__init__(dice, wire)
        self._visitor = visitor
        self._fingers = count()

    def act(self):
        self.dice.choice((self._mouse, self._finger))(self._spot())

    def back_out(self):
        if closer := self._visitor.cabinet.top.focus.named("close"):
            self._finger(self._share(closer))

    def _share(self, button):
        (x, y), layout = button.rect.centre, self._visitor.display.layout
        return x / layout.width, y / layout.height

    def _spot(self):
        """Pick a point, in shares of the window: on a button, in a corner, or anywhere, even off the edge."""
        dice = self.dice
        buttons, kind = dice.choice(self._visitor.cabinet.top.foci).buttons, dice.random()
        if buttons and kind < 0.15:
            return self._share(dice.choice(buttons))
        if kind > 0.9:
            return dice.choice((0.01, 0.99)), dice.choice((0.01, 0.99))
        return dice.uniform(-0.05, 1.05), dice.uniform(-0.05, 1.05)

    def _mouse(self, at):
        pixel = tuple(int(share * side) for share, side in zip(at, self._visitor.display.pixels, strict=True))
        self.wire.events.append(pygame.Event(pygame.MOUSEMOTION, pos=pixel))
        if self.dice.random() < 0.1:
            self.wire.events.append(pygame.Event(pygame.MOUSEWHEEL, y=self.dice.choice((-1, 1))))
            return
        click = {"pos": pixel, "button": self.dice.choices((1, 2, 3), (20, 1, 1))[0]}
        down, up = (pygame.Event(kind, click) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        self.wire.press(down, up, self.held_ms())

    def _finger(self, at):
        finger = next(self._fingers)
        down, up = (finger_event(kind, at, finger) for kind in (pygame.FINGERDOWN, pygame.FINGERUP))
        self.wire.press(down, up, self.held_ms(8000))
        self.wire.events.append(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=1, touch=True))
        self.wire.events.append(finger_event(pygame.FINGERMOTION, at, finger))


class Pad(Hand):
    """One of SDL's virtual pads, which comes and goes."""

    _pad = None

    def act(self):
        dice = self.dice
        if sys.platform == "win32":
            return
        pad = self._pad = self._pad or virtual_pad.VirtualPad(
            dice.choice((virtual_pad.UNMAPPED, virtual_pad.CONTROLLER))
        )
        kind = dice.random()
        if kind < JOINS:
            self._hold(dice.choice(START_BUTTONS), self.join_ms())
        elif kind < 0.65:
            self._hold(dice.choice((0, 0, 0, dice.randrange(virtual_pad.BUTTONS))), self.held_ms())
        elif kind < 0.85:
            axis = dice.randrange(virtual_pad.AXES)
            self._work(lambda: pad.lean(axis, dice.uniform(-1, 1)), lambda: pad.lean(axis, 0), self.held_ms())
        elif kind < 0.996:
            self._work(lambda: pad.hat(dice.choice(HAT_POSITIONS)), lambda: pad.hat(0), self.held_ms())
        else:
            self.let_go()

    def back_out(self):
        if self._pad:
            self._hold(BACK_BUTTON, 0)

    def let_go(self):
        if self._pad:
            self._pad.unplug()
        self._pad = None

    def _hold(self, button, ms):
        pad = self._pad
        self._work(lambda: pad.hold(button), lambda: pad.hold(button, False), ms)

    def _work(self, do, undo, ms):
        pad = self._pad
        do()
        self.wire.after(100 + ms, lambda: pad is self._pad and undo())


class Regulars:
    """Now and then a seat's player knows the game, and its bot presses on one of their devices."""

    def __init__(self, dice, cabinet):
        self._dice, self._cabinet = dice, cabinet
        self._root = self._bots = None
        self._knowing = dict.fromkeys(SEATS, False)

    def act(self, ms):
        cabinet, party = self._cabinet, self._cabinet.services.party
        for seat in SEATS:
            self._knowing[seat] ^= self._dice.random() < ms / KNOWING_SPELL_MS
        if not (isinstance(root := cabinet.top, GameScreen) and cabinet.takes_input):
            return
        if root is not self._root:
            self._root, self._bots = root, Bots(root.game, self._dice)
        for intent in self._bots.intents(root.view, ms):
            if self._knowing[intent.seat] and (sources := party.sources_of(intent.seat)):
                cabinet.handle([replace(intent, source=sources[0])])
