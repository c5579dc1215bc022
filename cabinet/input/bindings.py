"""Which key or button means what. Keys are scancodes, so they keep their place on any layout."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import pygame

from cabinet.contract.intents import Verb
from cabinet.input.stick import DOWN, LEFT, RIGHT, UP, Way


@dataclass(frozen=True, slots=True)
class KeySet:
    """Keys that are enough to play with. Where a verb has several, buttons show the first."""

    verbs: Mapping[int, Verb]
    holes: tuple[int, ...] = ()
    """A key for each hole, in reading order."""
    stick: Mapping[int, Way] = field(default_factory=dict)
    """Or keys that lean toward a hole, for `swing` to strike."""
    swing: int | None = None


ARROWS = {pygame.KSCAN_UP: UP, pygame.KSCAN_LEFT: LEFT, pygame.KSCAN_DOWN: DOWN, pygame.KSCAN_RIGHT: RIGHT}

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
}

LEFT_HAND = KeySet(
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
    },
    holes=(
        *(pygame.KSCAN_Q, pygame.KSCAN_W, pygame.KSCAN_E),
        *(pygame.KSCAN_A, pygame.KSCAN_S, pygame.KSCAN_D),
        *(pygame.KSCAN_Z, pygame.KSCAN_X, pygame.KSCAN_C),
    ),
)

NUMBER_PAD = KeySet(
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
    },
    holes=(
        *(pygame.KSCAN_KP_7, pygame.KSCAN_KP_8, pygame.KSCAN_KP_9),
        *(pygame.KSCAN_KP_4, pygame.KSCAN_KP_5, pygame.KSCAN_KP_6),
        *(pygame.KSCAN_KP_1, pygame.KSCAN_KP_2, pygame.KSCAN_KP_3),
    ),
)

PANEL = KeySet(
    verbs={
        pygame.KSCAN_LCTRL: Verb.PRESS,
        pygame.KSCAN_LALT: Verb.BACK,
        pygame.KSCAN_SPACE: Verb.BIG_LEFT,
        pygame.KSCAN_LSHIFT: Verb.BIG_RIGHT,
        pygame.KSCAN_Z: Verb.CHIP_DOWN,
        pygame.KSCAN_X: Verb.CHIP_UP,
        **STANDARD_KEYS,
    },
    stick=ARROWS,
    swing=pygame.KSCAN_LCTRL,
)

PROFILES = {"keyboard": (LEFT_HAND, NUMBER_PAD), "panel": (PANEL, NUMBER_PAD)}

CONTROLLER_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Verb.PRESS,
    pygame.CONTROLLER_BUTTON_B: Verb.BACK,
    pygame.CONTROLLER_BUTTON_X: Verb.CHIP_DOWN,
    pygame.CONTROLLER_BUTTON_Y: Verb.CHIP_UP,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Verb.BIG_LEFT,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Verb.BIG_RIGHT,
    pygame.CONTROLLER_BUTTON_START: Verb.BACK,
}
D_PAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: UP,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: RIGHT,
}

JOYSTICK_BUTTONS = {
    0: Verb.PRESS,
    1: Verb.BACK,
    2: Verb.CHIP_DOWN,
    3: Verb.CHIP_UP,
    4: Verb.BIG_LEFT,
    5: Verb.BIG_RIGHT,
    9: Verb.BACK,
}
"""For a device that SDL has no mapping for: the usual order of face buttons, shoulders and Start."""
