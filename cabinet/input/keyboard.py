"""The keyboard, its number pad, and an arcade panel that poses as one."""

from collections.abc import Sequence

import pygame

from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.input.bindings import KeySet
from cabinet.input.keys import Keys
from cabinet.input.labels import US_LETTERS, key_set_labels, read_layout
from cabinet.input.repeat import Repeater
from cabinet.input.stick import combined, hole_toward

ENTER_KEYS = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)
TYPING_KEYS = frozenset({*US_LETTERS, pygame.KSCAN_SPACE})
LIVE_AMONG_HOLES = frozenset({Verb.BACK, Verb.FULLSCREEN, Verb.MUTE, Verb.PICTURE})

SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
MODIFIER_OF_KEY = {pygame.KSCAN_LCTRL: pygame.KMOD_LCTRL, pygame.KSCAN_LALT: pygame.KMOD_LALT}


class Keyboard:
    def __init__(self, key_sets: Sequence[KeySet], repeater: Repeater) -> None:
        self._key_sets = key_sets
        self._repeater = repeater
        self._last_used = key_sets[0]
        self._held: set[int] = set()
        self._typing = _Typing()
        # On a panel these are buttons, and holding one must not turn the others into shortcuts.
        buttons = sum(modifier for key, modifier in MODIFIER_OF_KEY.items() if self._key_set_of(key))
        self._shortcut_modifiers = SHORTCUT_MODIFIERS & ~buttons
        self.read_labels()

    @property
    def keys(self) -> Keys:
        return self._labels[self._key_sets.index(self._last_used)]

    @property
    def main_keys(self) -> Keys:
        return self._labels[0]

    def read_labels(self) -> None:
        layout = read_layout()
        self._labels = [key_set_labels(key_set, layout) for key_set in self._key_sets]

    def forget_held(self) -> None:
        self._held.clear()
        self._typing = _Typing()

    def press(self, key: int, modifiers: int, mode: InputMode) -> list[Intent]:
        if key in self._held:
            return []
        self._held.add(key)
        key_set = self._key_set_of(key)
        intent = self._meaning(key_set, key, modifiers, mode) if key_set else None
        self._typing.press(key, may_type=mode is InputMode.TEXT and intent is None)
        if not key_set or not intent:
            self._repeater.stop()
            return []
        self._last_used = key_set
        self._repeater.press(key, intent, mode)
        return [intent]

    def release(self, key: int, mode: InputMode) -> list[Intent]:
        was_held = key in self._held
        self._held.discard(key)
        self._repeater.release(key)
        self._typing.release(key)
        key_set = self._key_set_of(key)
        if was_held and mode is InputMode.HOLES and key_set and key in key_set.stick:
            return [Intent(Verb.AIM, hole=self._aimed_hole(key_set))]
        return []

    def type(self, text: str, mode: InputMode) -> list[Intent]:
        if mode is not InputMode.TEXT or not self._typing.accepts(text):
            return []
        self._last_used = self._key_sets[0]
        return [Intent(Verb.TYPE, text=text)]

    def _key_set_of(self, key: int) -> KeySet | None:
        return next((key_set for key_set in self._key_sets if key in key_set.verbs or key in key_set.holes), None)

    def _meaning(self, key_set: KeySet, key: int, modifiers: int, mode: InputMode) -> Intent | None:
        if key in ENTER_KEYS and modifiers & pygame.KMOD_ALT:
            return Intent(Verb.FULLSCREEN)
        if mode is InputMode.HOLES and (swing := self._swing(key_set, key)):
            return swing
        if modifiers & self._shortcut_modifiers:  # Ctrl+C must not place a bet
            return None
        verb = _in_mode(key_set.verbs.get(key), key, mode)
        if verb is Verb.NEXT and modifiers & pygame.KMOD_SHIFT:
            return Intent(Verb.PREVIOUS)
        return Intent(verb) if verb else None

    def _swing(self, key_set: KeySet, key: int) -> Intent | None:
        if key in key_set.holes:
            return Intent(Verb.HOLE, hole=key_set.holes.index(key))
        if key in key_set.stick or key == key_set.swing:
            return Intent(Verb.HOLE if key == key_set.swing else Verb.AIM, hole=self._aimed_hole(key_set))
        return None

    def _aimed_hole(self, key_set: KeySet) -> int:
        return hole_toward(combined([way for key, way in key_set.stick.items() if key in self._held]))


def _in_mode(verb: Verb | None, key: int, mode: InputMode) -> Verb | None:
    if mode is InputMode.HOLES:
        return verb if verb in LIVE_AMONG_HOLES else None
    if mode is InputMode.TEXT and key == pygame.KSCAN_BACKSPACE:
        return Verb.ERASE
    if mode is InputMode.TEXT and key in TYPING_KEYS:
        return None
    return verb


class _Typing:
    """SDL sends text apart from keys. This drops the text of a key that meant something else, or is being held."""

    def __init__(self) -> None:
        self._key: int | None = None
        self._may_type = True
        self._typed = ""

    def press(self, key: int, may_type: bool) -> None:
        self._key, self._may_type, self._typed = key, may_type, ""

    def release(self, key: int) -> None:
        if key == self._key:
            self._key = None

    def accepts(self, text: str) -> bool:
        if self._key is None:  # an input method or an on-screen keyboard
            return True
        repeated, self._typed = text == self._typed, text
        return self._may_type and not repeated
