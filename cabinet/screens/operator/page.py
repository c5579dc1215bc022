"""The base class of the operator's pages, and the context that they share."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace

from cabinet.contract.errors import CannotRun
from cabinet.gfx.layout import Layout, Rect
from cabinet.language import tr
from cabinet.screens.menu.palette import THEME as MENU_THEME
from cabinet.screens.screen import Navigator, Screen
from cabinet.screens.services import OperatorServices
from cabinet.screens.sheet import Sheet
from cabinet.settings import Settings, copy_if_valid, defaults_for, reset_settings
from cabinet.settings.launch import restore_missing
from cabinet.ui.widgets import Surroundings, Widget

# Cool colours keep the operator's menu from being mistaken for a player's screen.
THEME = replace(
    MENU_THEME, ink="#f2f7ff", dim="#aebfd6", panel="#0c1626e6", edge="#3d5679", accent="#5fd4e8", on_accent="#04161c"
)
GOOD = "#7be3a0"
NARROW, BROAD = 720, 1120


class OperatorContext:
    """Holds the stack of open pages, and applies their changes to the settings."""

    def __init__(self, navigator: Navigator, services: OperatorServices, end_turn: Callable[[], None] | None) -> None:
        self.navigator = navigator
        self.services = services
        self.end_turn = end_turn
        """This is None unless somebody is playing at a kiosk."""
        self.pages: list[Screen] = []

    @property
    def settings(self) -> Settings:
        """The operator's settings, without the current visitor's choices."""
        return self.services.preferences.owner_settings

    def open(self, page: Screen) -> None:
        self.pages.append(page)

    def back(self) -> None:
        if len(self.pages) > 1:
            self.pages.pop()
        else:
            self.navigator.close()

    def swap(self, page: Screen) -> None:
        self.pages[-1] = page

    def change(self, name: str, value: object) -> None:
        self._restore_file()
        self.navigator.show_banner(self.services.preferences.change(name, value))
        self._apply_settings()

    def reset_settings(self) -> None:
        self._restore_file()
        self.services.preferences.set_owner_settings(defaults_for(self.settings))
        try:
            if self.services.folders:
                reset_settings(self.services.folders.config_file)
        except (OSError, CannotRun) as error:
            cause = error.strerror if isinstance(error, OSError) else tr(error.args[0])
            self.navigator.show_banner(tr("Reset for now, but not saved: {cause}", cause=cause))
        else:
            self.navigator.show_banner(tr("The settings are back to their defaults."))
        self._apply_settings()

    def _restore_file(self) -> None:
        if self.settings.kiosk.enabled and (folders := self.services.folders):
            restore_missing(folders.config_file, folders.good_settings)

    def _apply_settings(self) -> None:
        """Apply the house's settings, which the loop does not watch, and keep a copy of a valid settings file."""
        self.services.house.set_name(self.settings.show.name)
        fairness = self.settings.fairness
        if refusal := self.services.house.use_beacon(fairness.beacon_url if fairness.beacon else None):
            self.navigator.show_banner(refusal.reason)
        if folders := self.services.folders:
            copy_if_valid(folders.config_file, folders.good_settings)


class Page(Screen):
    """Back closes a page without reaching its `handle`."""

    title = ""

    def __init__(self, context: OperatorContext) -> None:
        super().__init__(context.navigator, THEME)
        self.context = context


class SheetPage(Page):
    """A page that is drawn in the usual frame, under its title."""

    width: float = NARROW
    height: float
    """The body's preferred height. A short screen may give it less."""

    def height_for(self, layout: Layout) -> float:
        """A page whose height varies overrides this."""
        return self.height

    @abstractmethod
    def content(self, body: Rect, layout: Layout) -> Sequence[Widget]: ...

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        layout = surroundings.layout
        sheet = Sheet(layout, self.width, self.height_for(layout))
        return sheet.around(tr(self.title), THEME, self.content(sheet.body, layout))
