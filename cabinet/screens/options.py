"""The settings that a player can change on screen. Each takes effect at once."""

from collections.abc import Sequence

from cabinet.contract.intents import Intent, Verb
from cabinet.language import marked, tr
from cabinet.screens.screen import Navigator, Screen
from cabinet.screens.services import PlayerServices
from cabinet.screens.setting_rows import OPTIONS, asked_step, option_row, stepped
from cabinet.screens.sheet import Sheet
from cabinet.settings import setting_value
from cabinet.ui.theme import Theme
from cabinet.ui.widgets import Button, Surroundings, Widget

WIDTH = 680
ROW_HEIGHT, ROW_GAP = 54, 18

ACCESS = ("access.voice", "access.high_contrast", "access.reduced_motion", "access.clock_percent", "access.mono")
OWNERS_PAGES = {
    marked("Sound and screen"): (
        *("sound.master", "sound.music", "sound.effects"),
        *("display.quality", "display.fullscreen", "display.rotate"),
    ),
    marked("Access"): ACCESS,
}
VISITORS_PAGES = {marked("Access"): ("sound.master", *ACCESS)}


class Options(Screen):
    """On a desktop a change is saved. In a kiosk it lasts for the visit."""

    def __init__(self, navigator: Navigator, theme: Theme, services: PlayerServices) -> None:
        super().__init__(navigator, theme)
        self._preferences = services.preferences
        self._pages = VISITORS_PAGES if services.in_kiosk else OWNERS_PAGES
        self._shown = next(iter(self._pages))

    def handle(self, intent: Intent) -> None:
        name, step = asked_step(intent)
        if intent.verb is Verb.BACK:
            self.navigator.close()
        elif step and name in self._pages[self._shown]:
            self._step(name, step)
        elif intent.verb is Verb.PRESS and name in self._pages:
            self._shown = name

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        tabbed = len(self._pages) > 1
        count = max(map(len, self._pages.values())) + tabbed
        sheet = Sheet(surroundings.layout, WIDTH, count * (ROW_HEIGHT + ROW_GAP) - ROW_GAP)
        rows = sheet.body.rows(*[None] * count, gap=ROW_GAP)
        content: list[Widget] = []
        if tabbed:
            tabs = zip(self._pages, rows.pop(0).columns(*[None] * len(self._pages), gap=ROW_GAP), strict=True)
            content += [Button(name, at, tr(name), size=22, selected=name == self._shown) for name, at in tabs]
        names, settings = self._pages[self._shown], self._preferences.settings
        content += [
            option_row(OPTIONS[name], setting_value(settings, name), at, self.theme, primary=name == names[0])
            for name, at in zip(names, rows, strict=False)
        ]
        return sheet.around(tr("Options"), self.theme, content)

    def _step(self, name: str, step: int) -> None:
        value = stepped(OPTIONS[name], setting_value(self._preferences.settings, name), step)
        self.navigator.show_banner(self._preferences.choose(name, value))
        if setting_value(self._preferences.settings, name) != value:
            self.navigator.show_banner(marked("That is as loud as this cabinet goes."))
