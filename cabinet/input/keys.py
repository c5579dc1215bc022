"""The key labels that controls show. This module is plain Python, so that any HUD can import it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from cabinet.contract.intents import HOLES, Verb
from cabinet.language import marked, tr

__all__ = ["KEYBOARD", "NUMBER_PAD_KEYS", "JoinKey", "Keys"]

NO_HOLE_LABELS = ("",) * HOLES


class ButtonPlace(Enum):
    """Where a button is, among a panel's six or the four on a pad's face."""

    TOP_LEFT = auto()
    TOP_MIDDLE = auto()
    TOP_RIGHT = auto()
    BOTTOM_LEFT = auto()
    BOTTOM_MIDDLE = auto()
    BOTTOM_RIGHT = auto()
    SOUTH = auto()
    EAST = auto()
    WEST = auto()
    NORTH = auto()


PANEL_BUTTONS = {
    ButtonPlace.TOP_LEFT: marked("Top left button", context="key"),
    ButtonPlace.TOP_MIDDLE: marked("Top middle button", context="key"),
    ButtonPlace.TOP_RIGHT: marked("Top right button", context="key"),
    ButtonPlace.BOTTOM_LEFT: marked("Bottom left button", context="key"),
    ButtonPlace.BOTTOM_MIDDLE: marked("Bottom middle button", context="key"),
    ButtonPlace.BOTTOM_RIGHT: marked("Bottom right button", context="key"),
}
KEY_NAMES = (
    *PANEL_BUTTONS.values(),
    marked("Enter", context="key"),
    marked("Num Enter", context="key"),
    marked("Space", context="key"),
    marked("Esc", context="key"),
    marked("Backspace", context="key"),
    marked("Shift", context="key"),
    marked("Ctrl", context="key"),
    marked("Cross", context="key"),
    marked("Circle", context="key"),
    marked("Square", context="key"),
    marked("Triangle", context="key"),
)
"""The labels that differ between languages. `Keys` holds them in English, and translates them when asked."""
PAD_FACE = (ButtonPlace.SOUTH, ButtonPlace.EAST, ButtonPlace.WEST, ButtonPlace.NORTH)


class Cap(NamedTuple):
    label: str
    place: ButtonPlace | None = None

    @property
    def printed(self) -> str:
        """Beside a map of the buttons there is room for one letter. A longer label is only spoken."""
        return "" if self.place and len(self.label) > 1 else self.label


NO_CAP = Cap("")


@dataclass(frozen=True, slots=True)
class JoinKey:
    key: str
    """This is the text for a key cap, such as '.' or 'Start'."""
    device: str
    """This says where the key is, such as 'the number pad'."""
    held: float = 0.0
    """This is the fraction of the hold that is done, from 0 to 1."""


@dataclass(frozen=True, slots=True)
class Keys:
    """The labels of the device last used."""

    hints: tuple[tuple[Verb, str], ...] = ()
    holes: tuple[str, ...] = NO_HOLE_LABELS
    """The labels run row by row from the top left. A hole with no key has an empty string."""
    pointing: bool = False
    """This is true if the device was a mouse or a finger."""
    seats: tuple[tuple[int, "Keys"], ...] = ()
    """In a shared game, each seat has its own labels."""
    joins: tuple[JoinKey, ...] = ()
    """A new player could join now with any of these keys."""
    places: tuple[tuple[str, ButtonPlace], ...] = ()
    """Where the button with each label is, on a panel or a pad."""

    @property
    def touch(self) -> bool:
        """Whether the player can only point, and so must not be told of any key."""
        return self.pointing and not self.hints

    @property
    def stick(self) -> bool:
        """Whether the device is a panel or a pad, which aims at a hole with its stick."""
        return bool(self.hint(Verb.HOLE))

    def cap(self, label: str) -> Cap:
        return Cap(label, next((place for name, place in self.places if tr(name, context="key") == label), None))

    def of(self, seat: int | None) -> "Keys":
        return next((keys for number, keys in self.seats if number == seat), self)

    def hint(self, verb: Verb) -> str:
        """Returns the text for a key cap, or '' if the device has no key for the verb."""
        return next((tr(label, context="key") for hinted, label in self.hints if hinted is verb), "")


KEYBOARD = Keys(
    hints=(
        (Verb.UP, "W"),
        (Verb.LEFT, "A"),
        (Verb.DOWN, "S"),
        (Verb.RIGHT, "D"),
        (Verb.NEXT, "Tab"),
        (Verb.PRESS, "Enter"),
        (Verb.BACK, "Esc"),
        (Verb.BIG_LEFT, "Z"),
        (Verb.BIG_RIGHT, "C"),
        (Verb.CHIP_DOWN, "Q"),
        (Verb.CHIP_UP, "E"),
        (Verb.OPTION_1, "1"),
        (Verb.OPTION_2, "2"),
        (Verb.OPTION_3, "3"),
        (Verb.HELP, "F1"),
        (Verb.FAIRNESS, "F3"),
        (Verb.FULLSCREEN, "F11"),
        (Verb.MUTE, "M"),
        (Verb.PICTURE, "F12"),
        (Verb.COIN, "5"),
        (Verb.VOICE, "V"),
        (Verb.LANGUAGE, "L"),
        (Verb.OPERATOR, "F2"),
    ),
    holes=tuple("QWEASDZXC"),
)
"""A US keyboard's labels are the default when there is no device."""

LEFT_HAND_KEYS = replace(
    KEYBOARD, hints=tuple((verb, "Space" if verb is Verb.PRESS else label) for verb, label in KEYBOARD.hints)
)
NUMBER_PAD_KEYS = Keys(
    hints=(
        (Verb.PRESS, "Num Enter"),
        (Verb.BACK, "Num 0"),
        (Verb.BIG_LEFT, "Num 1"),
        (Verb.BIG_RIGHT, "Num 3"),
        (Verb.CHIP_DOWN, "Num −"),
        (Verb.CHIP_UP, "Num +"),
        (Verb.OPTION_BEFORE, "Num 7"),
        (Verb.OPTION_AFTER, "Num 9"),
    ),
    holes=tuple("789456123"),
)
PAD_KEYS = Keys(
    hints=(
        (Verb.PRESS, "A"),
        (Verb.BACK, "B"),
        (Verb.BIG_LEFT, "LB"),
        (Verb.BIG_RIGHT, "RB"),
        (Verb.CHIP_DOWN, "X"),
        (Verb.CHIP_UP, "Y"),
        (Verb.HOLE, "A"),
    ),
    places=tuple(zip("ABXY", PAD_FACE, strict=True)),
)


def usual_keys(seats: Sequence[int]) -> Keys:
    """Returns typical labels for these seats. Bots use them, since they have no devices."""
    if len(seats) == 1:
        return KEYBOARD
    held = zip(seats, (LEFT_HAND_KEYS, NUMBER_PAD_KEYS, PAD_KEYS, PAD_KEYS), strict=False)
    return replace(LEFT_HAND_KEYS, seats=tuple(held))
