"""Each setting as a row with two arrows, for the player's options and the operator's menu."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from cabinet.contract.intents import Intent, Verb
from cabinet.contract.money import CHIPS, CREDIT
from cabinet.contract.seat import SEATS
from cabinet.gfx.layout import Rect
from cabinet.screens.admission import PRICE
from cabinet.settings.schema import QUALITIES
from cabinet.ui import icons
from cabinet.ui.parts import meter
from cabinet.ui.theme import Theme
from cabinet.ui.widgets import LEFT, RIGHT, Button, Emphasis, Icon, Label, Widget

ARROW_WIDTH, ARROW_ICON = 60, 22
VALUE_WIDTH, VALUE_NUMBER = 190, 50
NAME_INDENT = 18
TEXT_SIZE = 22
BAR_HEIGHT = 8
LOUDEST = 100
STEPS = {Verb.LEFT: -1, Verb.RIGHT: 1}

VOLUMES = {volume: str(volume) for volume in range(0, LOUDEST + 1, 10)}
SWITCH = {False: "Off", True: "On"}
WINDOW_SIZES = ((640, 480), (720, 1280), (800, 600), (1024, 768), (1280, 720), (1600, 900), (1920, 1080), (3840, 2160))


@dataclass(frozen=True, eq=False)
class Option:
    setting: str
    name: str
    values: Mapping[Any, str]
    scale: str = ""
    """The format of a value on an ordered scale. The settings file may hold a value between two steps."""

    def text(self, value: Any) -> str:
        return self.values.get(value) or self.scale.format(value)


def _scale(setting: str, name: str, steps: Any, form: str, zero: str = "0") -> Option:
    return Option(setting, name, {step: form.format(step) if step else zero for step in steps}, form)


OPTIONS = {
    option.setting: option
    for option in (
        Option("display.fullscreen", "Fullscreen", SWITCH),
        _scale("display.size", "Window size", WINDOW_SIZES, "{0[0]} × {0[1]}"),
        _scale("display.monitor", "Monitor", range(1, 5), "{}"),
        Option("display.rotate", "Rotate the screen", {angle: f"{angle}°" for angle in range(0, 360, 90)}),
        Option("display.quality", "Quality", {quality: quality.capitalize() for quality in QUALITIES}),
        Option("sound.master", "Volume", VOLUMES, "{}"),
        Option("sound.music", "Music", VOLUMES, "{}"),
        Option("sound.effects", "Effects", VOLUMES, "{}"),
        Option("sound.attract", "Sound while nobody plays", SWITCH),
        Option("kiosk.enabled", "Kiosk mode", SWITCH),
        _scale("kiosk.idle_seconds", "Idle time-out", (20, 30, 45, 60, 90, 120, 180, 300, 600), "{} seconds"),
        _scale("kiosk.turn_minutes", "Turn limit", (0, 1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 60), "{} min", zero="None"),
        _scale("kiosk.seats", "Players at once", SEATS, "{}"),
        _scale("kiosk.max_chip", "Largest chip", [chip // CREDIT for chip in CHIPS], "{}"),
        Option("kiosk.free_play", "A visit costs", {True: "Nothing", False: PRICE.capitalize()}),
        Option("input.profile", "Keys", {"keyboard": "Keyboard", "panel": "Arcade panel"}),
        Option("access.voice", "Voice", SWITCH),
        Option("access.reduced_motion", "Reduced motion", SWITCH),
        Option("access.high_contrast", "High contrast", SWITCH),
        _scale("access.clock_percent", "Clock speed", range(50, 101, 10), "{}%"),
        Option("access.mono", "Mono sound", SWITCH),
        Option("fairness.beacon", "Public beacon", SWITCH),
    )
}


def asked_step(intent: Intent) -> tuple[str, int]:
    """The row that an intent is about, and the step that it asks for: 0 for none."""
    row, _, arrow = intent.control.partition(":")
    if intent.verb is Verb.PRESS:
        return row, -1 if arrow == "-1" else 1
    return row, STEPS.get(intent.verb, 0)


def stepped(option: Option, value: Any, step: int) -> Any:
    """Choices wrap round, and scales stop at their ends."""
    values = list(option.values)
    if option.scale:
        return next((each for each in values[::step] if (each > value if step > 0 else each < value)), value)
    return values[(values.index(value) + step) % len(values)]


@lru_cache(maxsize=64)
def option_row(option: Option, value: Any, rect: Rect, theme: Theme, *, primary: bool = False) -> Button:
    name, less, middle, more = rect.columns(None, ARROW_WIDTH, VALUE_WIDTH, ARROW_WIDTH)
    text = option.text(value)
    parts: list[Widget] = [Label(name.inset(NAME_INDENT, 0), option.name, TEXT_SIZE, align=LEFT)]
    if option.values is VOLUMES:
        bar, number = middle.columns(None, VALUE_NUMBER)
        parts.append(meter(bar.place(bar.w, BAR_HEIGHT), value / LOUDEST, theme.accent, option.name, text))
        parts.append(Label(number, text, TEXT_SIZE, align=RIGHT, bold=True))
    else:
        parts.append(Label(middle, text, TEXT_SIZE, bold=True))
    for at, step, word, icon in ((less, -1, "Less", icons.LEFTWARD), (more, 1, "More", icons.RIGHTWARD)):
        color = theme.edge if stepped(option, value, step) == value else theme.accent
        arrow = (Icon(at.place(ARROW_ICON, ARROW_ICON), icon, color),)
        parts.append(Button(f"{option.setting}:{step}", at, word, arrow, emphasis=Emphasis.BARE, focusable=False))
    return Button(option.setting, rect, option.name, tuple(parts), emphasis=Emphasis.QUIET, primary=primary)
