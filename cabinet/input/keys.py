"""What to print on a control so that the player knows which key works it. Plain Python, so that any HUD can use it."""

from dataclasses import dataclass

from cabinet.contract.intents import HOLES, Verb

NO_HOLE_LABELS = ("",) * HOLES


@dataclass(frozen=True, slots=True)
class Keys:
    """The labels of the device last used."""

    hints: tuple[tuple[Verb, str], ...] = ()
    holes: tuple[str, ...] = NO_HOLE_LABELS
    """Row by row from the top left. Empty strings where holes have no key of their own."""
    pointing: bool = False
    """Whether that device was a mouse or a finger."""

    def hint(self, verb: Verb) -> str:
        """The short text for a key cap, or '' if the device has no key for the verb."""
        return next((label for hinted, label in self.hints if hinted is verb), "")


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
        (Verb.HELP, "F1"),
        (Verb.FAIRNESS, "F3"),
        (Verb.FULLSCREEN, "F11"),
        (Verb.MUTE, "M"),
        (Verb.PICTURE, "F12"),
        (Verb.COIN, "5"),
        (Verb.VOICE, "V"),
        (Verb.OPERATOR, "F2"),
    ),
    holes=tuple("QWEASDZXC"),
)
"""A US keyboard, for where there is no device to ask."""
