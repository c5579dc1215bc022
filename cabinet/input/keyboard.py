"""The keyboard, its number pad, and an arcade panel that poses as one."""

from collections.abc import Sequence

import pygame

from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.input.bindings import LIVE_AMONG_HOLES, KeySet
from cabinet.input.holds import Holds
from cabinet.input.keys import Keys
from cabinet.input.labels import key_set_labels, read_layout
from cabinet.input.repeat import Repeater
from cabinet.input.stick import WAYS, combined, hole_toward
from cabinet.settings.controls import KEYS

ENTER_KEYS = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)
TYPING_KEYS = frozenset(
    {*range(pygame.KSCAN_A, pygame.KSCAN_0 + 1), *range(pygame.KSCAN_SPACE, pygame.KSCAN_SLASH + 1)}
)

SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
MODIFIER_OF_KEY = {
    pygame.KSCAN_LCTRL: pygame.KMOD_LCTRL,
    pygame.KSCAN_RCTRL: pygame.KMOD_RCTRL,
    pygame.KSCAN_LALT: pygame.KMOD_LALT,
    pygame.KSCAN_RALT: pygame.KMOD_RALT,
    pygame.KSCAN_LGUI: pygame.KMOD_LGUI,
    pygame.KSCAN_RGUI: pygame.KMOD_RGUI,
}


class Keyboard:
    def __init__(self, key_sets: Sequence[KeySet], repeater: Repeater, holds: Holds) -> None:
        self.takes_coins = False
        """Whether a coin slot may be wired to the coin key. If not, that key types its digit in a text field."""
        self._holds = holds
        self._repeater = repeater
        self._held: set[int] = set()
        self._typing = _Typing()
        self.bind(key_sets)

    def bind(self, key_sets: Sequence[KeySet]) -> None:
        self._key_sets = key_sets
        self._last_used = key_sets[0]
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
        if mode is InputMode.CONTROLS:
            return [*_control(key, 1), *([Intent(Verb.COIN)] if self._verb_of(key) is Verb.COIN else [])]
        key_set = self._key_set_of(key, mode)
        intent = self._meaning(key_set, key, modifiers, mode) if key_set else None
        self._typing.press(key, may_type=mode is InputMode.TEXT and intent is None)
        if not key_set or not intent:
            self._repeater.stop()
            return []
        self._last_used = key_set
        self._repeater.press(key, intent, mode)
        self._holds.press(key, intent.verb)
        return [intent]

    def release(self, key: int, mode: InputMode) -> list[Intent]:
        was_held = key in self._held
        self._held.discard(key)
        self._repeater.release(key)
        self._holds.release(key)
        self._typing.release(key)
        if was_held and mode is InputMode.CONTROLS:
            return _control(key, 0)
        key_set = self._key_set_of(key, mode)
        if was_held and mode is InputMode.HOLES and key_set and (swing := self._swing(key_set, key)):
            return [swing] if swing.verb is Verb.AIM else []
        return []

    def type(self, text: str, mode: InputMode) -> list[Intent]:
        if mode is not InputMode.TEXT or not self._typing.accepts(text):
            return []
        self._last_used = self._key_sets[0]
        return [Intent(Verb.TYPE, text=text)]

    def _key_set_of(self, key: int, mode: InputMode = InputMode.HOLES) -> KeySet | None:
        holding = [key_set for key_set in self._key_sets if key in key_set.holes and mode is InputMode.HOLES]
        return next(iter(holding or [key_set for key_set in self._key_sets if key in key_set.verbs]), None)

    def _verb_of(self, key: int) -> Verb | None:
        return next((key_set.verbs[key] for key_set in self._key_sets if key in key_set.verbs), None)

    def _meaning(self, key_set: KeySet, key: int, modifiers: int, mode: InputMode) -> Intent | None:
        if key_set.verbs.get(key) is Verb.COIN:
            types = mode is InputMode.TEXT and key in TYPING_KEYS and not self.takes_coins
            return None if types else Intent(Verb.COIN)
        if key in ENTER_KEYS and modifiers & pygame.KMOD_ALT:
            return Intent(Verb.FULLSCREEN)
        if mode is InputMode.HOLES and (swing := self._swing(key_set, key)):
            return swing
        if modifiers & self._shortcut_modifiers:  # Ctrl+C must not place a bet
            return None
        verb = _in_mode(key_set, key, mode)
        if verb is Verb.NEXT and modifiers & pygame.KMOD_SHIFT:
            return Intent(Verb.PREVIOUS)
        return Intent(verb) if verb else None

    def _swing(self, key_set: KeySet, key: int) -> Intent | None:
        if key in key_set.holes:
            return Intent(Verb.HOLE, hole=key_set.holes[key])
        verb = key_set.verbs.get(key)
        if not key_set.leans or not (verb in WAYS or verb is Verb.PRESS):
            return None
        ways = {WAYS[held] for held in map(key_set.verbs.get, self._held) if held in WAYS}
        return Intent(Verb.AIM if verb in WAYS else Verb.HOLE, hole=hole_toward(combined(ways)))


def _control(key: int, level: float) -> list[Intent]:
    return [Intent(Verb.CONTROL, text=KEYS[key], level=level)] if key < len(KEYS) else []


def _in_mode(key_set: KeySet, key: int, mode: InputMode) -> Verb | None:
    verb = key_set.verbs.get(key)
    if mode is InputMode.HOLES:
        return verb if verb in LIVE_AMONG_HOLES else None
    if mode is InputMode.TEXT and key == pygame.KSCAN_BACKSPACE:
        return Verb.ERASE
    if mode is InputMode.TEXT and key in TYPING_KEYS:
        # Whatever letters a panel sends, it must be able to work the keys on the screen.
        return verb if key_set.leans and verb in (*WAYS, Verb.PRESS, Verb.BACK) else None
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
