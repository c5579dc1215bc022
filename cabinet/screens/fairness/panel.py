"""The fairness panel: a viewer of past and coming plays that can also set the lucky word and save a receipt."""

from collections.abc import Hashable, Iterator
from pathlib import Path

from cabinet.contract.intents import Intent
from cabinet.contract.view import View
from cabinet.gfx.layout import Rect
from cabinet.house.history import FinishedPlay
from cabinet.language import marked, tr
from cabinet.screens.fairness.receipt_browser import Checked, ReceiptBrowser, ShownPlay
from cabinet.screens.fairness.viewer import BUTTON_TEXT, CODE_TAB, ReceiptViewer
from cabinet.screens.fairness.word_entry import WordEntry
from cabinet.screens.screen import Navigator
from cabinet.screens.services import PlayerServices
from cabinet.settings.file import replace_file
from cabinet.ui.parts import COMMITMENT_DIGITS
from cabinet.ui.theme import Theme
from cabinet.ui.widgets import Button, Widget


class FairnessPanel(ReceiptViewer):
    has_slot = True
    _browser: ReceiptBrowser

    def __init__(
        self, navigator: Navigator, theme: Theme, services: PlayerServices, view: View | None, tab: str = CODE_TAB
    ) -> None:
        """`view` belongs to the paused game underneath, and is None over the menu."""
        browser = ReceiptBrowser(services, view)
        super().__init__(navigator, theme, marked("Fairness"), browser, services.house.public_key, navigator.close)
        self._services = services
        self._tab = tab
        self._words_asked = 0

    @property
    def page(self) -> Hashable:
        """Coming back from the lucky word, the focus is on Done."""
        return self._words_asked

    def handle(self, intent: Intent) -> None:
        if intent.pressed == "word":
            self._words_asked += 1
            self._page_index = 0
            self._browser.show_upcoming()
            self.navigator.open(WordEntry(self.navigator, self.theme, self._services.house))
        elif intent.pressed == "save" and isinstance(shown := self._browser.shown, Checked) and self._services.saved:
            self.navigator.show_banner(_save(shown.play, self._services.saved))
        else:
            super().handle(intent)

    def _extra_buttons(self, first: Rect, second: Rect, shown: ShownPlay) -> Iterator[Widget]:
        if self._services.saved:
            yield Button("save", first, tr("Save receipt"), size=BUTTON_TEXT, enabled=isinstance(shown, Checked))
        yield Button("word", second, tr("Lucky word"), size=BUTTON_TEXT)


def _save(play: FinishedPlay, folder: Path) -> str:
    """Save a receipt and return the message to show. The commitment keeps names from two ledgers apart."""
    path = folder / f"receipt-{play.receipt.nonce}-{play.receipt.commitment[:COMMITMENT_DIGITS]}.json"
    try:
        replace_file(path, f"{play.as_json()}\n".encode(), private=False)
    except OSError as error:
        return tr("The receipt could not be saved in {folder}: {error}.", folder=folder, error=error.strerror)
    return tr("Saved as {path}", path=path)
