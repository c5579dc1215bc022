"""Handles the keyboard, its number pad, and arcade panels that send key presses."""

from dataclasses import replace

import pygame

from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.input.bindings import ACTIVE_IN_HOLE_MODE, KeySet
from cabinet.input.coins import CoinSwitches
from cabinet.input.holds import HoldTimer
from cabinet.input.remap import Bindings, source_of
from cabinet.input.repeat import Repeater
from cabinet.input.sources import MAIN_KEYS, NUMBER_PAD
from cabinet.input.stick import DIRECTIONS, combined, hole_toward
from cabinet.settings.controls import DIGITS, KEYS

ENTER_KEYS = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)
TYPING_KEYS = frozenset(
    {*range(pygame.KSCAN_A, pygame.KSCAN_0 + 1), *range(pygame.KSCAN_SPACE, pygame.KSCAN_SLASH + 1)}
)
TYPING_MODES = (InputMode.TEXT, InputMode.DIGITS)
DIGIT_FIELD_KEYS = {
    **{
        first + offset: Intent(Verb.TYPE, text=digit)
        for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
        for offset, digit in enumerate(DIGITS)
    },
    pygame.KSCAN_KP_PERIOD: Intent(Verb.ERASE),
    pygame.KSCAN_KP_MINUS: Intent(Verb.BACK),
}
"""Digits are typed by position, so that they need neither NumLock nor, on a French keyboard, Shift."""
FIELD_VERBS = (*DIRECTIONS, Verb.PRESS, Verb.BACK)

SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
LEFT_HAND_MODIFIERS = pygame.KMOD_LCTRL | pygame.KMOD_LALT | pygame.KMOD_LSHIFT
"""These belong to the first player, so they do not modify other players' keys."""
MODIFIER_OF_KEY = {
    pygame.KSCAN_LCTRL: pygame.KMOD_LCTRL,
    pygame.KSCAN_RCTRL: pygame.KMOD_RCTRL,
    pygame.KSCAN_LALT: pygame.KMOD_LALT,
    pygame.KSCAN_RALT: pygame.KMOD_RALT,
    pygame.KSCAN_LGUI: pygame.KMOD_LGUI,
    pygame.KSCAN_RGUI: pygame.KMOD_RGUI,
}


class Keyboard:
    """Each key set is a separate source, so that two players can share a keyboard."""

    def __init__(self, bindings: Bindings, repeater: Repeater, holds: HoldTimer, coins: CoinSwitches) -> None:
        self.takes_coins = False
        """If false, no coin slot is wired to the coin key, so that key types its digit in a text field."""
        self._holds = holds
        self._coins = coins
        self._repeater = repeater
        self._held: set[int] = set()
        self._typing = _Typing()
        self.bind(bindings)

    def bind(self, bindings: Bindings) -> None:
        self._second = bindings.second
        self._key_sets = {key_set.source: key_set for key_set in bindings.key_sets}
        # On a panel these are buttons, and holding one must not turn the others into shortcuts.
        self._buttons = sum(bit for key, bit in MODIFIER_OF_KEY.items() if key in self.key_set_of(key).verbs)

    def key_set_of(self, key: int) -> KeySet:
        return self._key_sets[source_of(key, self._second)]

    @property
    def system_key_held(self) -> bool:
        return not self._held.isdisjoint((pygame.KSCAN_LGUI, pygame.KSCAN_RGUI))

    def forget_held(self) -> None:
        self._held.clear()
        self._typing = _Typing()

    def press(self, key: int, modifiers: int, mode: InputMode) -> list[Intent]:
        if key in self._held:
            return []
        self._held.add(key)
        key_set = self.key_set_of(key)
        source, verb = key_set.source, key_set.verbs.get(key)
        coins = [Intent(Verb.COIN, source=source)] if verb is Verb.COIN and self._coins.close(key) else []
        if mode is InputMode.CONTROLS:
            return [*_control(key, 1, source), *coins]
        if source != MAIN_KEYS:
            modifiers &= ~(LEFT_HAND_MODIFIERS | self._buttons)
        meant = self._meaning(key_set, key, modifiers, mode)
        self._typing.press(key, may_type=mode in TYPING_MODES and meant is None)
        self._repeater.stop(source)
        if meant is None:
            return []
        if meant.verb is Verb.COIN:
            return coins
        if meant.verb is Verb.JOIN:
            self._holds.begin_join(key, source)
            return []
        intent = replace(meant, source=source)
        self._repeater.press(key, intent, mode)
        self._holds.press(key, intent)
        if mode is InputMode.HOLES and source == NUMBER_PAD and intent.verb is Verb.BACK:
            self._holds.begin_pause(key, source)  # The 0 is next to the holes, and is easily brushed.
            return []
        return [intent]

    def release(self, key: int, mode: InputMode) -> list[Intent]:
        was_held, key_set = key in self._held, self.key_set_of(key)
        self._held.discard(key)
        self._repeater.release(key)
        self._holds.release(key)
        self._typing.release(key)
        self._coins.open(key)
        if was_held and mode is InputMode.CONTROLS:
            return _control(key, 0, key_set.source)
        if was_held and mode is InputMode.HOLES and (swing := self._swing(key_set, key)):
            return [replace(swing, source=key_set.source)] if swing.verb is Verb.AIM else []
        return []

    def type(self, text: str, mode: InputMode) -> list[Intent]:
        if mode not in TYPING_MODES or not self._typing.accepts(text):
            return []
        key = self._typing.key
        return [Intent(Verb.TYPE, text=text, source=MAIN_KEYS if key is None else self.key_set_of(key).source)]

    def _meaning(self, key_set: KeySet, key: int, modifiers: int, mode: InputMode) -> Intent | None:
        if key_set.verbs.get(key) is Verb.COIN:
            types = mode in TYPING_MODES and key in TYPING_KEYS and not self.takes_coins
            if not types:
                return Intent(Verb.COIN)
        if key in ENTER_KEYS and modifiers & pygame.KMOD_ALT:
            return Intent(Verb.FULLSCREEN)
        if mode is InputMode.HOLES and (swing := self._swing(key_set, key)):
            return swing
        if modifiers & SHORTCUT_MODIFIERS & ~self._buttons:  # Ctrl+C must not place a bet.
            return None
        if mode is InputMode.DIGITS and key in DIGIT_FIELD_KEYS and not _works_fields(key_set, key):
            return DIGIT_FIELD_KEYS[key]
        verb = _in_mode(key_set, key, mode)
        if verb is Verb.NEXT and modifiers & pygame.KMOD_SHIFT:
            return Intent(Verb.PREVIOUS)
        return Intent(verb) if verb else None

    def _swing(self, key_set: KeySet, key: int) -> Intent | None:
        if key in key_set.holes:
            return Intent(Verb.HOLE, hole=key_set.holes[key])
        verb = key_set.verbs.get(key)
        if not key_set.aims_with_stick or not (verb in DIRECTIONS or verb is Verb.PRESS):
            return None
        directions = {DIRECTIONS[held] for held in map(key_set.verbs.get, self._held) if held in DIRECTIONS}
        return Intent(Verb.AIM if verb in DIRECTIONS else Verb.HOLE, hole=hole_toward(combined(directions)))


def _control(key: int, level: float, source: str) -> list[Intent]:
    return [Intent(Verb.CONTROL, text=KEYS[key], level=level, source=source)] if key < len(KEYS) else []


def _in_mode(key_set: KeySet, key: int, mode: InputMode) -> Verb | None:
    verb = key_set.verbs.get(key)
    if mode is InputMode.HOLES:
        return verb if verb in ACTIVE_IN_HOLE_MODE else None
    if mode not in TYPING_MODES:
        return verb
    if key == pygame.KSCAN_BACKSPACE:
        return Verb.ERASE
    if key in TYPING_KEYS:
        return verb if _works_fields(key_set, key) else None
    return None if verb is Verb.JOIN else verb


def _works_fields(key_set: KeySet, key: int) -> bool:
    """A panel's controls send letters, and must still work the on-screen keyboard."""
    return key_set.aims_with_stick and key_set.verbs.get(key) in FIELD_VERBS


class _Typing:
    """SDL sends text separately from keys. This drops the text of keys that are bound or auto-repeating."""

    def __init__(self) -> None:
        self.key: int | None = None
        self._may_type = True
        self._typed = ""

    def press(self, key: int, may_type: bool) -> None:
        self.key, self._may_type, self._typed = key, may_type, ""

    def release(self, key: int) -> None:
        if key == self.key:
            self.key = None

    def accepts(self, text: str) -> bool:
        if self.key is None:  # The text came from an input method or an on-screen keyboard.
            return True
        repeated, self._typed = text == self._typed, text
        return self._may_type and not repeated
