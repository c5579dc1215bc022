"""The settings that a player can change on screen. Each takes effect at once and is saved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter

from cabinet.contract.intents import Intent, Verb
from cabinet.screens.screen import Navigator, Screen, Services
from cabinet.screens.sheet import Sheet
from cabinet.settings.schema import QUALITIES
from cabinet.ui import icons
from cabinet.ui.layout import Rect
from cabinet.ui.parts import meter
from cabinet.ui.theme import Theme
from cabinet.ui.widgets import LEFT, RIGHT, Button, Emphasis, Icon, Label, Surroundings, Widget

WIDTH = 680
ROW_HEIGHT, ROW_GAP = 54, 18
ARROW_WIDTH, ARROW_ICON = 54, 22
VALUE_WIDTH, VALUE_NUMBER = 190, 50
TEXT_SIZE = 22
LOUDEST = 100
STEPS = {Verb.LEFT: -1, Verb.RIGHT: 1}

VOLUMES: Mapping[str | int, str] = {volume: str(volume) for volume in range(0, LOUDEST + 1, 10)}
SWITCH: Mapping[str | int, str] = {False: "Off", True: "On"}


@dataclass(frozen=True)
class Option:
    setting: str
    name: str
    values: Mapping[str | int, str]


OPTIONS = (
    Option("sound.master", "Volume", VOLUMES),
    Option("sound.music", "Music", VOLUMES),
    Option("sound.effects", "Effects", VOLUMES),
    Option("display.quality", "Quality", {quality: quality.capitalize() for quality in QUALITIES}),
    Option("display.fullscreen", "Fullscreen", SWITCH),
    Option("display.rotate", "Rotate the screen", {angle: f"{angle}°" for angle in range(0, 360, 90)}),
    Option("access.reduced_motion", "Reduced motion", SWITCH),
)


class Options(Screen):
    def __init__(self, navigator: Navigator, theme: Theme, services: Services) -> None:
        super().__init__(navigator, theme)
        self._preferences = services.preferences

    def handle(self, intent: Intent) -> None:
        setting, _, arrow = intent.control.partition(":")
        option = next((option for option in OPTIONS if option.setting == setting), None)
        if intent.verb is Verb.BACK:
            self.navigator.close()
        elif option and intent.verb in STEPS:
            self._step(option, STEPS[intent.verb])
        elif option and intent.verb is Verb.PRESS:
            self._step(option, int(arrow or 1))

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        sheet = Sheet(surroundings.layout, WIDTH, len(OPTIONS) * (ROW_HEIGHT + ROW_GAP) - ROW_GAP)
        rows = zip(OPTIONS, sheet.body.rows(*[None] * len(OPTIONS), gap=ROW_GAP), strict=True)
        return sheet.around("Options", self.theme, [self._row(option, rect) for option, rect in rows])

    def _value(self, option: Option) -> str | int:
        value: str | int = attrgetter(option.setting)(self._preferences.settings)
        return value

    def _step(self, option: Option, step: int) -> None:
        """Choices wrap round. Volumes stop at their ends, and may start between two steps."""
        now, values = self._value(option), list(option.values)
        if option.values is VOLUMES:
            value = next((volume for volume in values[::step] if (int(volume) - int(now)) * step > 0), now)
        else:
            value = values[(values.index(now) + step) % len(values)]
        self.navigator.tell(self._preferences.change(option.setting, value))

    def _row(self, option: Option, rect: Rect) -> Button:
        name, less, middle, more = rect.columns(None, ARROW_WIDTH, VALUE_WIDTH, ARROW_WIDTH)
        value = self._value(option)
        parts: list[Widget] = [Label(name.inset(18, 0), option.name, TEXT_SIZE, align=LEFT)]
        if option.values is VOLUMES:
            bar, number = middle.columns(None, VALUE_NUMBER)
            parts.append(meter(bar.place(bar.w, 8), int(value) / LOUDEST, self.theme.accent, option.name, str(value)))
            parts.append(Label(number, str(value), TEXT_SIZE, align=RIGHT, bold=True))
        else:
            parts.append(Label(middle, option.values[value], TEXT_SIZE, bold=True))
        for at, step, word, icon in ((less, -1, "Less", icons.LEFTWARD), (more, 1, "More", icons.RIGHTWARD)):
            arrow = (Icon(at.place(ARROW_ICON, ARROW_ICON), icon, self.theme.accent),)
            parts.append(Button(f"{option.setting}:{step}", at, word, arrow, emphasis=Emphasis.BARE, focusable=False))
        return Button(
            option.setting, rect, option.name, tuple(parts), emphasis=Emphasis.QUIET, primary=option is OPTIONS[0]
        )
