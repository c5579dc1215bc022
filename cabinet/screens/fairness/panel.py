"""The panel's layout and controls: the seal on one side, and pages of words on the other."""

from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path

from cabinet.contract.intents import Intent, Verb
from cabinet.contract.view import View
from cabinet.gfx.layout import Layout, Rect
from cabinet.house.history import FinishedPlay
from cabinet.language import current_language, date_text, marked, time_text, tr
from cabinet.screens.fairness import seal_card, words
from cabinet.screens.fairness.receipt_browser import Checked, Hidden, ReceiptBrowser, ShownPlay
from cabinet.screens.fairness.word_entry import WordEntry
from cabinet.screens.screen import Navigator, Screen
from cabinet.screens.services import PlayerServices
from cabinet.screens.sheet import Sheet
from cabinet.settings.file import replace_file
from cabinet.ui import icons
from cabinet.ui.parts import COMMITMENT_DIGITS, icon_button
from cabinet.ui.reading import paginate
from cabinet.ui.theme import Theme
from cabinet.ui.widgets import RIGHT, SMALLEST_TEXT, Button, Emphasis, Label, Surroundings, Widget

WIDTH, WIDE_BODY, TALLEST_BODY = 1140, 540, 1100
GUTTER = 36
GAP = 12
ROW_GAP = 20
FOOTER = 48
TAB_HEIGHT = 40
EVEN_TABS_FROM = 560
SHORT_TAB_WIDTH = 110
TALL_CARD_SHARE = 0.38
MORE_WIDTH = 100
BROWSER_WIDTH = 2 * FOOTER + 190
BUTTON_TEXT = 20
TAB_TEXT = 18
TABS = {"record": marked("Record", context="of a play"), "proof": marked("What it proves")}


class FairnessPanel(Screen):
    def __init__(self, navigator: Navigator, theme: Theme, services: PlayerServices, view: View | None) -> None:
        """`view` belongs to the paused game underneath, and is None over the menu."""
        super().__init__(navigator, theme)
        self._services = services
        self._browser = ReceiptBrowser(services, view)
        self._tab = "record"
        self._page_index = 0
        self._words_asked = 0
        self._drawn: tuple[object, Sequence[Widget]] = (None, ())
        self._take_answer()

    @property
    def page(self) -> Hashable:
        """Coming back from the lucky word, the focus is on Done."""
        return self._words_asked

    def handle(self, intent: Intent) -> None:
        pressed = intent.control if intent.verb is Verb.PRESS else ""
        shown = self._browser.shown
        if intent.verb in (Verb.BACK, Verb.FAIRNESS) or pressed == "done":
            self.navigator.close()
        elif intent.verb is Verb.BIG_LEFT:
            self._browser.show_earlier()
        elif intent.verb is Verb.BIG_RIGHT:
            self._browser.show_later()
        elif pressed == "word":
            self._words_asked += 1
            self._browser.show_upcoming()
            self.navigator.open(WordEntry(self.navigator, self.theme, self._services.house))
        elif pressed == "save" and isinstance(shown, Checked) and self._services.saved:
            self.navigator.show_banner(_save(shown.play, self._services.saved))
        elif pressed in TABS:
            self._tab, self._page_index = pressed, 0
        elif pressed == "more":
            self._page_index += 1
        self._take_answer(shown)

    def update(self, ms: float) -> None:
        self._take_answer(self._browser.shown)

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        state = (
            surroundings.layout,
            current_language(),
            self._browser.shown,
            self._browser.has_earlier,
            self._tab,
            self._page_index,
        )
        if state != self._drawn[0]:
            self._drawn = state, self._build(surroundings.layout, self._browser.shown)
        return self._drawn[1]

    def _take_answer(self, before: ShownPlay | None = None) -> None:
        self.navigator.show_banner(self._browser.take_answer())
        if self._browser.shown != before:
            self._page_index = 0

    def _build(self, layout: Layout, shown: ShownPlay) -> list[Widget]:
        sheet = Sheet(layout, WIDTH, TALLEST_BODY if layout.tall else WIDE_BODY)
        if layout.tall:
            card_height = max(seal_card.least_height(shown), sheet.body.h * TALL_CARD_SHARE)
            card, reading, browser, actions = sheet.body.rows(card_height, None, FOOTER, FOOTER, gap=ROW_GAP)
        else:
            top, footer = sheet.body.rows(None, FOOTER, gap=ROW_GAP)
            card, reading = top.columns(seal_card.WIDTH, None, gap=GUTTER)
            browser, actions = footer.columns(BROWSER_WIDTH, None, gap=GUTTER)
        content = [
            *seal_card.seal_card(shown, card, self.theme, uses_beacon=self._services.house.uses_beacon),
            *(self._tabs(reading, shown) if isinstance(shown, Checked) else self._explanation(reading, shown)),
            *self._pager(browser, shown),
            *self._actions(actions, shown),
        ]
        return sheet.around(tr("Fairness"), self.theme, content)

    def _explanation(self, rect: Rect, shown: Hidden) -> list[Widget]:
        sections = words.before_play(on_table=shown.on_table, uses_beacon=self._services.house.uses_beacon)
        pages = paginate(sections, rect, self.theme)
        if len(pages) == 1:
            return pages[0]
        above, bar = rect.rows(None, TAB_HEIGHT, gap=GAP)
        return self._with_page_button(paginate(sections, above, self.theme), bar.place(MORE_WIDTH, bar.h, RIGHT))

    def _tabs(self, rect: Rect, shown: Checked) -> list[Widget]:
        bar, below = rect.rows(TAB_HEIGHT, None, gap=GAP)
        sections = {"record": [shown.record()], "proof": words.after_play(shown.play.receipt, holds=not shown.fault)}
        pages = {tab: paginate(sections[tab], below, self.theme) for tab in TABS}
        long = any(len(tab_pages) > 1 for tab_pages in pages.values())
        cells = bar.columns(SHORT_TAB_WIDTH if bar.w < EVEN_TABS_FROM else None, None, *[MORE_WIDTH] * long, gap=GAP)
        tabs = [
            Button(tab, cell, tr(name), size=TAB_TEXT, emphasis=Emphasis.QUIET, selected=tab == self._tab)
            for cell, (tab, name) in zip(cells, TABS.items(), strict=False)
        ]
        return [*tabs, *(self._with_page_button(pages[self._tab], cells[-1]) if long else pages[self._tab][0])]

    def _with_page_button(self, pages: Sequence[list[Widget]], button: Rect) -> list[Widget]:
        index = self._page_index % len(pages)
        more = Button(
            "more",
            button,
            tr("Page {number}/{total}", number=index + 1, total=len(pages)),
            size=SMALLEST_TEXT,
            enabled=len(pages) > 1,
        )
        return [*pages[index], more]

    def _pager(self, rect: Rect, shown: ShownPlay) -> list[Widget]:
        earlier, middle, later = rect.columns(FOOTER, None, FOOTER)
        name, when = middle.rows(26, None)
        if isinstance(shown, Checked):
            ended = shown.play.ended_at.astimezone()
            time = f"{date_text(ended)} {time_text(ended)}"
        else:
            time = tr("now") if shown.on_table else tr("next")
        browser, theme = self._browser, self.theme
        return [
            icon_button(
                "earlier",
                earlier,
                tr("Earlier play"),
                icons.LEFTWARD,
                theme,
                Verb.BIG_LEFT,
                enabled=browser.has_earlier,
            ),
            Label(name, tr("Play {number}", number=shown.seal.nonce), BUTTON_TEXT, bold=True),
            Label(when, time, SMALLEST_TEXT, theme.dim),
            icon_button(
                "later", later, tr("Later play"), icons.RIGHTWARD, theme, Verb.BIG_RIGHT, enabled=browser.has_later
            ),
        ]

    def _actions(self, rect: Rect, shown: ShownPlay) -> Iterator[Widget]:
        save, word, done = rect.columns(None, None, None, gap=GAP)
        if self._services.saved:
            yield Button("save", save, tr("Save receipt"), size=BUTTON_TEXT, enabled=isinstance(shown, Checked))
        yield Button("word", word, tr("Lucky word"), size=BUTTON_TEXT)
        yield Button("done", done, tr("Done"), emphasis=Emphasis.LOUD, primary=True)


def _save(play: FinishedPlay, folder: Path) -> str:
    """Save a receipt and return the message to show. The commitment keeps names from two ledgers apart."""
    path = folder / f"receipt-{play.receipt.nonce}-{play.receipt.commitment[:COMMITMENT_DIGITS]}.json"
    try:
        replace_file(path, f"{play.as_json()}\n".encode(), private=False)
    except OSError as error:
        return tr("The receipt could not be saved in {folder}: {error}.", folder=folder, error=error.strerror)
    return tr("Saved as {path}", path=path)
