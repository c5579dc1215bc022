"""Each setting as a row with two arrows, for the player's options and the operator's menu."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from cabinet.contract.intents import Intent, Verb
from cabinet.contract.money import CHIPS, CREDIT
from cabinet.contract.seat import SEATS
from cabinet.gfx.layout import Rect
from cabinet.language import marked, tr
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
SWITCH = {False: marked("Off"), True: marked("On")}
QUALITY_NAMES = (
    marked("Auto", context="quality"),
    marked("Low", context="quality"),
    marked("Medium", context="quality"),
    marked("High", context="quality"),
)
WINDOW_SIZES = ((640, 480), (720, 1280), (800, 600), (1024, 768), (1280, 720), (1600, 900), (1920, 1080), (3840, 2160))


@dataclass(frozen=True, eq=False)
class Option:
    setting: str
    name: str
    values: Mapping[Any, str]
    scale: str = ""
    """The format of a value on an ordered scale. The settings file may hold a value between two steps."""

    def text(self, value: Any) -> str:
        return tr(self.values.get(value, "")) or tr(self.scale).format(value)


def _scale(setting: str, name: str, steps: Any, form: str, zero: str = "0") -> Option:
    return Option(setting, name, {step: "" if step else zero for step in steps}, form)


OPTIONS = {
    option.setting: option
    for option in (
        Option("display.fullscreen", marked("Fullscreen"), SWITCH),
        _scale("display.size", marked("Window size"), WINDOW_SIZES, "{0[0]} × {0[1]}"),
        _scale("display.monitor", marked("Monitor"), range(1, 5), "{}"),
        Option("display.rotate", marked("Rotate the screen"), {angle: f"{angle}°" for angle in range(0, 360, 90)}),
        Option("display.quality", marked("Quality"), dict(zip(QUALITIES, QUALITY_NAMES, strict=True))),
        Option("sound.master", marked("Volume"), VOLUMES, "{}"),
        Option("sound.music", marked("Music"), VOLUMES, "{}"),
        Option("sound.effects", marked("Effects"), VOLUMES, "{}"),
        Option("sound.attract", marked("Sound while nobody plays"), SWITCH),
        Option("kiosk.enabled", marked("Kiosk mode"), SWITCH),
        _scale(
            "kiosk.idle_seconds",
            marked("Idle time-out"),
            (20, 30, 45, 60, 90, 120, 180, 300, 600),
            marked("{} seconds"),
        ),
        _scale(
            "kiosk.turn_minutes",
            marked("Turn limit"),
            (0, 1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 60),
            marked("{} min"),
            zero=marked("None", context="limit"),
        ),
        _scale("kiosk.seats", marked("Players at once"), SEATS, "{}"),
        _scale("kiosk.max_chip", marked("Largest chip"), [chip // CREDIT for chip in CHIPS], "{}"),
        Option("kiosk.free_play", marked("A visit costs"), {True: marked("Nothing"), False: marked("One coin")}),
        Option("input.profile", marked("Keys"), {"keyboard": marked("Keyboard"), "panel": marked("Arcade panel")}),
        Option("input.numbered_buttons", marked("Read pad buttons by number"), SWITCH),
        Option("access.voice", marked("Voice"), SWITCH),
        Option("access.reduced_motion", marked("Reduced motion"), SWITCH),
        Option("access.high_contrast", marked("High contrast"), SWITCH),
        _scale("access.clock_percent", marked("Clock speed"), range(50, 101, 10), marked("{}%")),
        Option("access.mono", marked("Mono sound"), SWITCH),
        Option("fairness.beacon", marked("Public beacon"), SWITCH),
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
    title, text = tr(option.name), option.text(value)
    parts: list[Widget] = [Label(name.inset(NAME_INDENT, 0), title, TEXT_SIZE, align=LEFT)]
    if option.values is VOLUMES:
        bar, number = middle.columns(None, VALUE_NUMBER)
        parts.append(meter(bar.place(bar.w, BAR_HEIGHT), value / LOUDEST, theme.accent, title, text))
        parts.append(Label(number, text, TEXT_SIZE, align=RIGHT, bold=True))
    else:
        parts.append(Label(middle, text, TEXT_SIZE, bold=True))
    for at, step, word, icon in (
        (less, -1, marked("Less"), icons.LEFTWARD),
        (more, 1, marked("More"), icons.RIGHTWARD),
    ):
        color = theme.edge if stepped(option, value, step) == value else theme.accent
        arrow = (Icon(at.place(ARROW_ICON, ARROW_ICON), icon, color),)
        parts.append(Button(f"{option.setting}:{step}", at, tr(word), arrow, emphasis=Emphasis.BARE, focusable=False))
    return Button(option.setting, rect, title, tuple(parts), emphasis=Emphasis.QUIET, primary=primary)
