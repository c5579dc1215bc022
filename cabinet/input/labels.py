"""Works out what is printed on the player's keys and buttons."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

import pygame

from cabinet.contract.intents import HOLES, Verb
from cabinet.input.bindings import STANDARD_KEYS, KeySet
from cabinet.input.keys import PAD_FACE, PANEL_BUTTONS, Keys
from cabinet.input.remap import Bindings
from cabinet.input.stick import DIRECTIONS
from cabinet.settings.controls import KEY, KEYS, PAD, SCANCODES, device_of

LATIN = [character for character in map(chr, range(0x21, 0x180)) if character.isprintable()]
NUMBER_PAD_PREFIX = "Num "

US_LABELS = {scancode: name.removeprefix(KEY).title() for scancode, name in enumerate(KEYS)}
# The top row keeps its digits, though a French keyboard needs Shift for them.
OWN_LABELS = {
    **{key: US_LABELS[key] for key in range(pygame.KSCAN_1, pygame.KSCAN_0 + 1)},
    pygame.KSCAN_LCTRL: "Ctrl",
    pygame.KSCAN_LALT: "Alt",
    pygame.KSCAN_LSHIFT: "Shift",
    pygame.KSCAN_KP_ENTER: "Enter",
    pygame.KSCAN_KP_MINUS: NUMBER_PAD_PREFIX + "−",
}

MAME_BUTTONS = (
    (pygame.KSCAN_LCTRL, pygame.KSCAN_LALT, pygame.KSCAN_SPACE, pygame.KSCAN_LSHIFT, pygame.KSCAN_Z, pygame.KSCAN_X),
    (pygame.KSCAN_A, pygame.KSCAN_S, pygame.KSCAN_Q, pygame.KSCAN_W, pygame.KSCAN_I, pygame.KSCAN_K),
)
"""The keys that each player's six buttons send. Panels are wired in two rows of three, in reading order."""
PANEL_LABELS = {
    **{key: name for keys in MAME_BUTTONS for key, name in zip(keys, PANEL_BUTTONS.values(), strict=True)},
    pygame.KSCAN_1: "Start",
    pygame.KSCAN_2: "Start",
}
PANEL_PLACES = tuple((name, place) for place, name in PANEL_BUTTONS.items())

LABELLED_BUTTONS = ("south", "east", "west", "north", "left shoulder", "right shoulder", "start")
XBOX_BUTTONS = ("A", "B", "X", "Y", "LB", "RB", "Start")
BUTTONS_BY_USB_VENDOR = {
    0x054C: ("Cross", "Circle", "Square", "Triangle", "L1", "R1", "Options"),
    0x057E: ("B", "A", "Y", "X", "L", "R", "+"),
}


def read_layout() -> dict[int, str]:
    """Returns each scancode's label. Non-Latin layouts get US labels, which their key caps also carry."""
    if not pygame.display.get_init():
        return US_LABELS | OWN_LABELS
    # pygame exposes SDL's keymap only here. The wrapper is indexed by keycode and returns the item at its scancode.
    scancode_of = pygame.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]
    layout = {int(scancode_of[ord(character)]): _capital(character) for character in LATIN}
    return US_LABELS | layout | OWN_LABELS


def key_set_labels(key_set: KeySet, layout: Mapping[int, str]) -> Keys:
    hints = [(verb, layout[key]) for key, verb in key_set.verbs.items()]
    holes = [(hole, layout[key].removeprefix(NUMBER_PAD_PREFIX)) for key, hole in key_set.holes.items()]
    return _keys(hints, holes, swings=key_set.aims_with_stick)


def panel_labels(key_set: KeySet, layout: Mapping[int, str]) -> Keys:
    """Names a panel's buttons by where they are, and leaves out the keys that only a keyboard has."""
    verbs = {key: verb for key, verb in key_set.verbs.items() if STANDARD_KEYS.get(key) is not verb}
    return replace(key_set_labels(replace(key_set, verbs=verbs), {**layout, **PANEL_LABELS}), places=PANEL_PLACES)


def split_labels(key_set: KeySet, layout: Mapping[int, str]) -> Keys:
    """Avoids the label "Enter" on a shared keyboard, where it could mean either player's key."""
    enter_last = dict(sorted(key_set.verbs.items(), key=lambda binding: binding[0] == pygame.KSCAN_RETURN))
    named = {**layout, pygame.KSCAN_KP_ENTER: NUMBER_PAD_PREFIX + "Enter"}
    return key_set_labels(replace(key_set, verbs=enter_last), named)


def digit_field_labels(number_pad: Keys) -> Keys:
    """In a field of digits, the number pad's 0 types, and its minus goes back."""
    return replace(
        number_pad, hints=_first_of_each([(Verb.BACK, OWN_LABELS[pygame.KSCAN_KP_MINUS]), *number_pad.hints])
    )


@lru_cache(maxsize=8)
def controller_labels(guid: str, bindings: Bindings) -> Keys:
    vendor = int.from_bytes(bytes.fromhex(guid)[4:6], "little")
    names = dict(zip(LABELLED_BUTTONS, BUTTONS_BY_USB_VENDOR.get(vendor, XBOX_BUTTONS), strict=True))
    keys = _pad_labels(bindings, "pad", lambda control: names.get(name := control.removeprefix(PAD), name.title()))
    return replace(keys, places=tuple(zip(names.values(), PAD_FACE, strict=False)))


@lru_cache(maxsize=2)
def joystick_labels(bindings: Bindings) -> Keys:
    return _pad_labels(bindings, "joystick", lambda control: control.replace("button ", "b").title())


def _pad_labels(bindings: Bindings, device: str, label: Callable[[str], str]) -> Keys:
    verbs = [(verb, control) for control, verb in bindings.verbs.items() if verb not in DIRECTIONS]
    hints = [(verb, label(control)) for verb, control in verbs if device_of(control) == device]
    holes = [(hole, label(control)) for control, hole in bindings.holes.items() if device_of(control) == device]
    return _keys(hints, holes, swings=True)


def _keys(hints: list[tuple[Verb, str]], holes: list[tuple[int, str]], *, swings: bool) -> Keys:
    swing = [(Verb.HOLE, label) for verb, label in hints if swings and verb is Verb.PRESS]
    first_of_hole = dict(reversed(holes))
    return Keys(_first_of_each([*hints, *swing]), tuple(first_of_hole.get(hole, "") for hole in range(HOLES)))


def _first_of_each(hints: Iterable[tuple[Verb, str]]) -> tuple[tuple[Verb, str], ...]:
    first: dict[Verb, str] = {}
    for verb, label in hints:
        first.setdefault(verb, label)
    return tuple(first.items())


def _capital(character: str) -> str:
    """Leaves 'ß' and 'µ' alone, since they have no single Latin capital."""
    return character.upper() if character.upper() in LATIN else character
