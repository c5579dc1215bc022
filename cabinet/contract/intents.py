"""Intents are presses and pointer moves in a form that does not depend on the device."""

from dataclasses import dataclass
from enum import Enum, auto

__all__ = ["BIG_BUTTONS", "FIRST_SEAT", "HOLES", "NO_SEAT", "InputMode", "Intent", "Point", "Verb"]

FIRST_SEAT = 1
NO_SEAT = 0
"""The seat of a device that no player has claimed. Its intents reach no table."""
HOLES = 9

Point = tuple[float, float]


class Verb(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    PRESS = auto()
    BACK = auto()
    BIG_LEFT = auto()
    BIG_RIGHT = auto()
    CHIP_DOWN = auto()
    CHIP_UP = auto()
    HOLE = auto()
    """A swing at `hole`, which is None for a swing at bare ground."""
    AIM = auto()
    """The pointer moved to `at`, or a stick to `hole`. This is the only verb that is not a press."""
    TYPE = auto()
    ERASE = auto()
    HELP = auto()
    FAIRNESS = auto()
    FULLSCREEN = auto()
    MUTE = auto()
    PICTURE = auto()
    COIN = auto()
    JOIN = auto()
    """A join key has been held for long enough."""
    VOICE = auto()
    OPERATOR = auto()
    """Sent when the operator's key is pressed, and again once it is `held`. A long touch in a corner sends it too."""
    CONTROL = auto()
    """The key, button or half of an axis that `text` names is now at `level`. It is `held` if it was already down."""
    OPTION_1 = auto()
    """These pick from a game's short list of options, such as its speeds, or step through it."""
    OPTION_2 = auto()
    OPTION_3 = auto()
    OPTION_BEFORE = auto()
    OPTION_AFTER = auto()
    LANGUAGE = auto()


BIG_BUTTONS = frozenset({Verb.BIG_LEFT, Verb.BIG_RIGHT})


class InputMode(Enum):
    """The same keys mean different things in each mode."""

    NAVIGATE = auto()
    HOLES = auto()
    TEXT = auto()
    CONTROLS = auto()
    """Keys and pads send CONTROL whatever they are bound to, for testing and remapping. Coins still count."""
    DIGITS = auto()
    """A text field for a number. The number pad types its digits here, and does not move the focus."""


@dataclass(frozen=True, slots=True)
class Intent:
    verb: Verb
    seat: int = FIRST_SEAT
    control: str = ""
    """The id of the control that was pressed or had the focus; empty if there was none."""
    hole: int | None = None
    at: Point | None = None
    """Where a pointer or finger was, on the HUD's grid."""
    text: str = ""
    held: bool = False
    """Whether it took a long press."""
    level: float = 0.0
    """How far the control is pressed, from 0 to 1."""
    source: str = ""
    """The device or key set that sent it. The cabinet sets `seat` from this. It is empty for a bot."""
    hasty: bool = False
    """Whether it may be meant only to hurry: Enter, or a touch at the spot where the last one skipped ahead."""

    @property
    def pressed(self) -> str:
        """The id of the control that it presses; empty if it is not a PRESS."""
        return self.control if self.verb is Verb.PRESS else ""

    @property
    def deliberate(self) -> bool:
        """Whether it is a big button, a touch or a click, and is not `hasty`."""
        return not self.hasty and (self.verb in BIG_BUTTONS or (self.verb is Verb.PRESS and self.at is not None))
