"""The fairness panel."""

from collections.abc import Sequence

from cabinet.contract.intents import Intent, Verb
from cabinet.contract.pages import Section
from cabinet.contract.view import View
from cabinet.screens.screen import Navigator, Screen, Services
from cabinet.screens.sheet import Sheet
from cabinet.ui.reading import paginate
from cabinet.ui.theme import Theme
from cabinet.ui.widgets import Surroundings, Widget


class FairnessPanel(Screen):
    def __init__(self, navigator: Navigator, theme: Theme, services: Services, view: View | None) -> None:
        """`view` is that of the game underneath, which stands still; None over the menu."""
        super().__init__(navigator, theme)
        self._promise = view.promise if view else services.house.next_promise

    def handle(self, intent: Intent) -> None:
        if intent.verb in (Verb.BACK, Verb.FAIRNESS):
            self.navigator.close()

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        sheet = Sheet(surroundings.layout, 900, 200)
        seal = Section(f"Play {self._promise.nonce}", (self._promise.commitment,))
        return sheet.around("Fairness", self.theme, paginate([seal], sheet.body, self.theme)[0])
