"""The default bindings. Keys are scancodes, so they keep their position on any keyboard layout."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain

import pygame

from cabinet.contract.intents import Verb
from cabinet.input import sources


@dataclass(frozen=True, slots=True)
class KeySet:
    """One player's keys. If a verb has several keys, buttons are labelled with the first."""

    source: str
    verbs: Mapping[int, Verb]
    holes: Mapping[int, int] = field(default_factory=dict)
    aims_with_stick: bool = False
    """If true, the direction keys aim at a hole and the press key strikes it."""


ACTIVE_IN_HOLE_MODE = frozenset(
    {Verb.BACK, Verb.FULLSCREEN, Verb.MUTE, Verb.PICTURE, Verb.COIN, Verb.VOICE, Verb.OPERATOR}
)


def _in_reading_order(*rows: tuple[int, int, int]) -> dict[int, int]:
    return {key: hole for hole, key in enumerate(chain(*rows))}


STANDARD_KEYS = {
    pygame.KSCAN_UP: Verb.UP,
    pygame.KSCAN_LEFT: Verb.LEFT,
    pygame.KSCAN_DOWN: Verb.DOWN,
    pygame.KSCAN_RIGHT: Verb.RIGHT,
    pygame.KSCAN_TAB: Verb.NEXT,
    pygame.KSCAN_RETURN: Verb.PRESS,
    pygame.KSCAN_ESCAPE: Verb.BACK,
    pygame.KSCAN_BACKSPACE: Verb.BACK,
    pygame.KSCAN_F1: Verb.HELP,
    pygame.KSCAN_F3: Verb.FAIRNESS,
    pygame.KSCAN_F11: Verb.FULLSCREEN,
    pygame.KSCAN_M: Verb.MUTE,
    pygame.KSCAN_F12: Verb.PICTURE,
    pygame.KSCAN_5: Verb.COIN,
    pygame.KSCAN_F2: Verb.OPERATOR,
}

LEFT_HAND = KeySet(
    sources.MAIN_KEYS,
    verbs={
        pygame.KSCAN_W: Verb.UP,
        pygame.KSCAN_A: Verb.LEFT,
        pygame.KSCAN_S: Verb.DOWN,
        pygame.KSCAN_X: Verb.DOWN,
        pygame.KSCAN_D: Verb.RIGHT,
        pygame.KSCAN_Z: Verb.BIG_LEFT,
        pygame.KSCAN_C: Verb.BIG_RIGHT,
        pygame.KSCAN_Q: Verb.CHIP_DOWN,
        pygame.KSCAN_E: Verb.CHIP_UP,
        **STANDARD_KEYS,
        pygame.KSCAN_SPACE: Verb.PRESS,
        pygame.KSCAN_R: Verb.HELP,
        pygame.KSCAN_F: Verb.FAIRNESS,
        pygame.KSCAN_V: Verb.VOICE,  # A panel's eighth button sends V, so the panel profile leaves it out.
        pygame.KSCAN_L: Verb.LANGUAGE,
        pygame.KSCAN_1: Verb.OPTION_1,
        pygame.KSCAN_2: Verb.OPTION_2,
        pygame.KSCAN_3: Verb.OPTION_3,
    },
    holes=_in_reading_order(
        (pygame.KSCAN_Q, pygame.KSCAN_W, pygame.KSCAN_E),
        (pygame.KSCAN_A, pygame.KSCAN_S, pygame.KSCAN_D),
        (pygame.KSCAN_Z, pygame.KSCAN_X, pygame.KSCAN_C),
    ),
)

NUMBER_PAD = KeySet(
    sources.NUMBER_PAD,
    verbs={
        pygame.KSCAN_KP_8: Verb.UP,
        pygame.KSCAN_KP_4: Verb.LEFT,
        pygame.KSCAN_KP_2: Verb.DOWN,
        pygame.KSCAN_KP_6: Verb.RIGHT,
        pygame.KSCAN_KP_ENTER: Verb.PRESS,
        pygame.KSCAN_KP_0: Verb.BACK,
        pygame.KSCAN_KP_1: Verb.BIG_LEFT,
        pygame.KSCAN_KP_3: Verb.BIG_RIGHT,
        pygame.KSCAN_KP_MINUS: Verb.CHIP_DOWN,
        pygame.KSCAN_KP_PLUS: Verb.CHIP_UP,
        pygame.KSCAN_KP_DIVIDE: Verb.HELP,
        pygame.KSCAN_KP_MULTIPLY: Verb.FAIRNESS,
        pygame.KSCAN_KP_PERIOD: Verb.JOIN,
        pygame.KSCAN_KP_7: Verb.OPTION_BEFORE,
        pygame.KSCAN_KP_9: Verb.OPTION_AFTER,
    },
    holes=_in_reading_order(
        (pygame.KSCAN_KP_7, pygame.KSCAN_KP_8, pygame.KSCAN_KP_9),
        (pygame.KSCAN_KP_4, pygame.KSCAN_KP_5, pygame.KSCAN_KP_6),
        (pygame.KSCAN_KP_1, pygame.KSCAN_KP_2, pygame.KSCAN_KP_3),
    ),
)

PANEL = KeySet(
    sources.MAIN_KEYS,
    verbs={
        pygame.KSCAN_LCTRL: Verb.PRESS,
        pygame.KSCAN_LALT: Verb.BACK,
        pygame.KSCAN_SPACE: Verb.BIG_LEFT,
        pygame.KSCAN_LSHIFT: Verb.BIG_RIGHT,
        pygame.KSCAN_Z: Verb.CHIP_DOWN,
        pygame.KSCAN_X: Verb.CHIP_UP,
        **STANDARD_KEYS,
        pygame.KSCAN_6: Verb.COIN,
        pygame.KSCAN_1: Verb.JOIN,
    },
    aims_with_stick=True,
)

SECOND_PANEL = KeySet(
    sources.SECOND_PANEL,
    verbs={
        pygame.KSCAN_R: Verb.UP,
        pygame.KSCAN_D: Verb.LEFT,
        pygame.KSCAN_F: Verb.DOWN,
        pygame.KSCAN_G: Verb.RIGHT,
        pygame.KSCAN_A: Verb.PRESS,
        pygame.KSCAN_S: Verb.BACK,
        pygame.KSCAN_Q: Verb.BIG_LEFT,
        pygame.KSCAN_W: Verb.BIG_RIGHT,
        pygame.KSCAN_I: Verb.CHIP_DOWN,
        pygame.KSCAN_K: Verb.CHIP_UP,
        pygame.KSCAN_2: Verb.JOIN,
    },
    aims_with_stick=True,
)
NO_SECOND_PANEL = KeySet(sources.SECOND_PANEL, {}, aims_with_stick=True)
"""On a plain keyboard the second panel has no keys until the operator assigns some."""

PROFILES = {"keyboard": (LEFT_HAND, NUMBER_PAD, NO_SECOND_PANEL), "panel": (PANEL, NUMBER_PAD, SECOND_PANEL)}
NUMBER_PAD_SCANCODES = range(pygame.KSCAN_NUMLOCKCLEAR, pygame.KSCAN_KP_PERIOD + 1)

BUTTONS = {
    "pad up": Verb.UP,
    "pad down": Verb.DOWN,
    "pad left": Verb.LEFT,
    "pad right": Verb.RIGHT,
    "pad south": Verb.PRESS,
    "pad east": Verb.BACK,
    "pad west": Verb.CHIP_DOWN,
    "pad north": Verb.CHIP_UP,
    "pad left shoulder": Verb.BIG_LEFT,
    "pad right shoulder": Verb.BIG_RIGHT,
    "pad select": Verb.FAIRNESS,
    "pad start": Verb.JOIN,
    # A device that SDL has no mapping for is assumed to number its buttons in the usual order.
    "hat up": Verb.UP,
    "hat down": Verb.DOWN,
    "hat left": Verb.LEFT,
    "hat right": Verb.RIGHT,
    "button 1": Verb.PRESS,
    "button 2": Verb.BACK,
    "button 3": Verb.CHIP_DOWN,
    "button 4": Verb.CHIP_UP,
    "button 5": Verb.BIG_LEFT,
    "button 6": Verb.BIG_RIGHT,
    "button 10": Verb.JOIN,
}
"""A pad's join button sends BACK whenever it does not join."""
