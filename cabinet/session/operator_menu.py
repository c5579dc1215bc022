"""Opens the operator's menu over whatever is on screen, and notices when it has closed."""

from collections.abc import Callable

from cabinet.screens.operator import OperatorScreen
from cabinet.screens.screen import Screen
from cabinet.session.component import SessionComponent, SessionContext


class OperatorMenu(SessionComponent):
    def __init__(self, context: SessionContext) -> None:
        super().__init__(context)
        self.called = False
        """Set this to open the menu as soon as the screen takes input."""
        self._screen: Screen | None = None
        self._visitor_language = ""

    @property
    def is_open(self) -> bool:
        return self._screen in self._stack.overlays

    def open_if_called(self, end_visit: Callable[[], None] | None) -> None:
        """At a kiosk, the menu opens in the show's first language."""
        if self.called and self._stack.takes_input:
            self.called = False
            if not self._screen:
                preferences = self._services.preferences
                self._visitor_language = preferences.languages[0].code
                self._choose_language(preferences.owner_language.code)
                self._screen = OperatorScreen(self._navigator, self._services, end_visit)
                self._stack.open(self._screen)

    def take_closing(self) -> bool:
        """Return True once after the menu has closed, and give the visitor their language back."""
        if not self._screen or self.is_open:
            return False
        self._screen = None
        self._choose_language(self._visitor_language)
        return True

    def forget(self) -> None:
        """Call this when the session starts afresh, which leaves no visitor to return to."""
        self._screen = None

    def _choose_language(self, code: str) -> None:
        preferences = self._services.preferences
        if preferences.owner_settings.kiosk.enabled and code in preferences.settings.show.languages[1:]:
            preferences.choose_language(code)
