"""The name of every key, button and half of an axis, as the settings file writes it."""

import re
import string

from cabinet.language import marked
from cabinet.settings.kinds import Kind, normalized

KEY, PAD = "key ", "pad "
DIGITS = "1234567890"
SCANCODES = 512

# Each entry names consecutive scancodes, from the one given. They are USB codes, the same on every system.
KEY_RUNS = {
    4: (*string.ascii_lowercase, *DIGITS, "enter", "esc", "backspace", "tab", "space", *"-=[]"),
    49: ("backslash",),
    51: (*";'`,./", "caps lock", *(f"f{number}" for number in range(1, 13)), "print screen", "scroll lock", "pause"),
    73: ("insert", "home", "page up", "delete", "end", "page down", "right", "left", "down", "up"),
    83: tuple(f"num {name}" for name in ("lock", *"/*-+", "enter", *DIGITS, ".")),
    224: tuple(f"{side} {name}" for side in ("left", "right") for name in ("ctrl", "shift", "alt", "system")),
}
_KEY_NAMES = {first + offset: name for first, names in KEY_RUNS.items() for offset, name in enumerate(names)}
KEYS = tuple(KEY + _KEY_NAMES.get(scancode, f"#{scancode}") for scancode in range(SCANCODES))
"""The names of the keys are indexed by scancode."""

PAD_BUTTONS = tuple(
    PAD + name
    for name in (
        *("south", "east", "west", "north", "select", "guide", "start", "left click", "right click"),
        *("left shoulder", "right shoulder", "up", "down", "left", "right", "share"),
        *("paddle 1", "paddle 2", "paddle 3", "paddle 4", "touchpad"),
    )
)
"""These are the buttons of a pad that SDL has a mapping for, in SDL's order."""
PAD_AXES = (
    ("pad left stick left", "pad left stick right"),
    ("pad left stick up", "pad left stick down"),
    ("pad right stick left", "pad right stick right"),
    ("pad right stick up", "pad right stick down"),
    ("", "pad left trigger"),
    ("", "pad right trigger"),
)
"""Each pair names the negative and the positive half of an axis."""
PAD_CONTROLS = (*PAD_BUTTONS, *(half for halves in PAD_AXES for half in halves if half))

JOYSTICK_CONTROL = re.compile(r"button [1-9][0-9]{0,2}|axis [1-9][0-9]?[-+]|hat (up|down|left|right)")

FIXED_KEYS = ("key enter", "key esc", "key tab", "key f2")
"""These cannot be remapped, so the operator's menu can always be reached to undo a bad mapping."""
PAD_STICK = (*PAD_AXES[0], *PAD_AXES[1])
JOYSTICK_STICK = ("axis 1-", "axis 1+", "axis 2-", "axis 2+")
FIXED = (*FIXED_KEYS, *PAD_STICK, *JOYSTICK_STICK)


def joystick_button(index: int) -> str:
    return f"button {index + 1}"


def joystick_axis(index: int) -> tuple[str, str]:
    return f"axis {index + 1}-", f"axis {index + 1}+"


def device_of(control: str) -> str:
    return "keyboard" if control.startswith(KEY) else "pad" if control.startswith(PAD) else "joystick"


class ControlList(Kind):
    allowed = marked('a list such as ["key k", "pad north", "button 7"], without Enter, Esc, Tab, F2 or the main stick')

    def read(self, value: object) -> tuple[str, ...]:
        items = value if isinstance(value, list | tuple) else [value] if value != "" else []
        controls = tuple(dict.fromkeys(" ".join(normalized(item).split()) for item in items))
        if any(control in FIXED or not self.accepts(control) for control in controls):
            raise ValueError(value)
        return controls

    def accepts(self, control: str) -> bool:
        return control in KEYS or control in PAD_CONTROLS or JOYSTICK_CONTROL.fullmatch(control) is not None


class KeyList(ControlList):
    """The bindings of a panel's second player take only keys, because every pad is already a player of its own."""

    allowed = marked('a list of keys such as ["key k", "key 2"], without Enter, Esc, Tab or F2')

    def accepts(self, control: str) -> bool:
        return control in KEYS
