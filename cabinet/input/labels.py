"""What is printed on the player's keys and buttons."""

import string
from collections.abc import Iterable, Mapping

import pygame

from cabinet.contract.intents import Verb
from cabinet.input.bindings import CONTROLLER_BUTTONS, JOYSTICK_BUTTONS, KeySet
from cabinet.input.keys import NO_HOLE_LABELS, Keys

SCANCODES = 512
LATIN = [character for character in map(chr, range(0x21, 0x180)) if character.isprintable()]
NUMBER_PAD_PREFIX = "Num "

US_LETTERS = {pygame.KSCAN_A + offset: letter for offset, letter in enumerate(string.ascii_uppercase)}
KEY_NAMES = {
    pygame.KSCAN_UP: "Up",
    pygame.KSCAN_LEFT: "Left",
    pygame.KSCAN_DOWN: "Down",
    pygame.KSCAN_RIGHT: "Right",
    pygame.KSCAN_TAB: "Tab",
    pygame.KSCAN_RETURN: "Enter",
    pygame.KSCAN_ESCAPE: "Esc",
    pygame.KSCAN_BACKSPACE: "Backspace",
    pygame.KSCAN_SPACE: "Space",
    pygame.KSCAN_LCTRL: "Ctrl",
    pygame.KSCAN_LALT: "Alt",
    pygame.KSCAN_LSHIFT: "Shift",
    pygame.KSCAN_KP_ENTER: "Enter",
    pygame.KSCAN_KP_MINUS: NUMBER_PAD_PREFIX + "−",
    pygame.KSCAN_KP_PLUS: NUMBER_PAD_PREFIX + "+",
    pygame.KSCAN_KP_DIVIDE: NUMBER_PAD_PREFIX + "/",
    pygame.KSCAN_KP_MULTIPLY: NUMBER_PAD_PREFIX + "*",
    **{pygame.KSCAN_KP_1 + offset: NUMBER_PAD_PREFIX + digit for offset, digit in enumerate("1234567890")},
    **{pygame.KSCAN_F1 + offset: f"F{offset + 1}" for offset in range(12)},
}

# South, east, west, north, the shoulders and Start, in the order of CONTROLLER_BUTTONS.
XBOX_BUTTONS = ("A", "B", "X", "Y", "LB", "RB", "Start")
BUTTONS_BY_USB_VENDOR = {
    0x054C: ("Cross", "Circle", "Square", "Triangle", "L1", "R1", "Options"),
    0x057E: ("B", "A", "Y", "X", "L", "R", "+"),
}


def read_layout() -> dict[int, str]:
    """The label of each key, by scancode. Where the layout's letters are not Latin, keys carry US ones as well."""
    if not pygame.display.get_init():
        return US_LETTERS | KEY_NAMES
    # This is pygame's one way into SDL's keymap: it is indexed by keycode, and looks up the item at that scancode.
    scancode_of = pygame.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]
    layout = {int(scancode_of[ord(character)]): _capital(character) for character in LATIN}
    return US_LETTERS | layout | KEY_NAMES


def key_set_labels(key_set: KeySet, layout: Mapping[int, str]) -> Keys:
    hints = [(verb, layout[key]) for key, verb in key_set.verbs.items()]
    if key_set.swing is not None:
        hints.append((Verb.HOLE, layout[key_set.swing]))
    holes = tuple(layout[key].removeprefix(NUMBER_PAD_PREFIX) for key in key_set.holes)
    return Keys(_first_of_each(hints), holes or NO_HOLE_LABELS)


def controller_labels(guid: str) -> Keys:
    vendor = int.from_bytes(bytes.fromhex(guid)[4:6], "little")
    names = BUTTONS_BY_USB_VENDOR.get(vendor, XBOX_BUTTONS)
    return _pad_labels(list(zip(CONTROLLER_BUTTONS.values(), names, strict=True)))


def joystick_labels() -> Keys:
    return _pad_labels([(verb, f"B{button + 1}") for button, verb in JOYSTICK_BUTTONS.items()])


def _pad_labels(hints: list[tuple[Verb, str]]) -> Keys:
    return Keys(_first_of_each([*hints, (Verb.HOLE, dict(hints)[Verb.PRESS])]))


def _first_of_each(hints: Iterable[tuple[Verb, str]]) -> tuple[tuple[Verb, str], ...]:
    first: dict[Verb, str] = {}
    for verb, label in hints:
        first.setdefault(verb, label)
    return tuple(first.items())


def _capital(character: str) -> str:
    """'ß' and 'µ' have no one Latin capital."""
    return character.upper() if character.upper() in LATIN else character
