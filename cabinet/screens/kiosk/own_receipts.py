"""The step of a sign-off in which a visitor takes home the receipts of their own plays."""

from cabinet.contract.house import result_if_ready
from cabinet.contract.intents import Intent, Verb
from cabinet.language import marked
from cabinet.screens.fairness.play_list import VisitPlays
from cabinet.screens.fairness.viewer import ReceiptViewer
from cabinet.screens.menu.palette import THEME
from cabinet.screens.screen import CODE_HOLD_MS, Navigator
from cabinet.screens.services import PlayerServices


class OwnReceipts:
    def __init__(self, navigator: Navigator, services: PlayerServices, visit: int, *, others_wait: bool) -> None:
        self.viewer: ReceiptViewer | None = None
        """This is set while the receipts are open."""
        self._navigator = navigator
        self._services = services
        self._others_wait = others_wait
        self._answer = services.house.plays_of(visit)
        self._shown_ms = 0.0

    @property
    def offered(self) -> bool:
        return bool(result_if_ready(self._answer))

    @property
    def holds_clock(self) -> bool:
        """Whether the sign-off's timers are stopped, to give the visitor time to get a phone out."""
        return self.viewer is not None and self._shown_ms < CODE_HOLD_MS

    def handle(self, intent: Intent) -> None:
        """A press renews the hold on the timers, unless somebody is waiting."""
        if not self._others_wait:
            self._shown_ms = 0.0
        if self.viewer:
            self.viewer.handle(intent)
        elif intent.verb is Verb.FAIRNESS and (found := result_if_ready(self._answer)):
            plays, key = VisitPlays(found, 0, self._services), self._services.house.public_key
            self.viewer = ReceiptViewer(self._navigator, THEME, marked("Your receipts"), plays, key, self.close)

    def update(self, ms: float) -> None:
        self._shown_ms += ms * self._services.idle_rate * (self.viewer is not None)

    def close(self) -> None:
        self.viewer = None
