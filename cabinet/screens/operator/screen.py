"""The overlay that holds the operator's pages, and closes when it is left open."""

from collections.abc import Callable, Hashable, Sequence

from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.input.stick import PRESS_THRESHOLD
from cabinet.language import tr
from cabinet.screens.operator.home import Home
from cabinet.screens.operator.page import THEME, OperatorContext
from cabinet.screens.operator.pin import AskPin
from cabinet.screens.screen import Navigator, Screen
from cabinet.screens.services import OperatorServices
from cabinet.ui.widgets import Surroundings, Widget

IDLE_MS, LOCKED_IDLE_MS = 120_000, 30_000
"""The menu closes after this long with nobody at it, and sooner while it is asking for the PIN."""
WARNING_MS = 10_000


class OperatorScreen(Screen):
    def __init__(
        self, navigator: Navigator, services: OperatorServices, end_turn: Callable[[], None] | None = None
    ) -> None:
        super().__init__(navigator, THEME)
        self._context = context = OperatorContext(navigator, services, end_turn)
        self._still_ms = 0.0
        self._updated_at_ms = services.pin_lock.now_ms
        kiosk = context.settings.kiosk
        guarded = kiosk.has_pin if kiosk.enabled else kiosk.pin
        context.open(AskPin(context, Home) if guarded else Home(context))
        self.focus = self.front.focus

    @property
    def front(self) -> Screen:
        return self._context.pages[-1]

    @property
    def locked(self) -> bool:
        return isinstance(self.front, AskPin)

    @property
    def mode(self) -> InputMode:
        return self.front.mode

    @property
    def page(self) -> Hashable:
        return self.front.page

    def accepts(self, intent: Intent, *, seated: bool) -> bool:
        return True

    def handle(self, intent: Intent) -> None:
        if _shows_presence(intent):
            self._still_ms = 0
        if intent.verb is Verb.BACK:
            self._context.back()
        else:
            self.front.handle(intent)
        self.focus = self.front.focus

    def update(self, ms: float) -> None:
        """The idle timer uses real time, so that the menu closes on time even when frames are slow."""
        now_ms = self._context.services.pin_lock.now_ms
        self._advance(now_ms - self._updated_at_ms)
        self._updated_at_ms = now_ms

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        return self.front.widgets(surroundings)

    def _advance(self, ms: float) -> None:
        left_ms = (LOCKED_IDLE_MS if self.locked else IDLE_MS) - self._still_ms
        self._still_ms += ms
        if left_ms <= ms:
            self.navigator.close()
            return
        if left_ms - ms <= WARNING_MS < left_ms and not self.locked:
            self.navigator.show_banner(
                tr("This menu closes in {seconds} seconds if nothing is pressed.", seconds=WARNING_MS // 1000)
            )
        self.front.update(ms)
        self.focus = self.front.focus


def _shows_presence(intent: Intent) -> bool:
    """A mouse that trembles or a stick that drifts must not hold the menu open."""
    return intent.level >= PRESS_THRESHOLD if intent.verb is Verb.CONTROL else intent.verb is not Verb.AIM
