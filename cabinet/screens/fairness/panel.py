"""The panel's layout and controls: the seal on one side, and pages of words on the other."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from cabinet.contract.intents import Intent, Verb
from cabinet.contract.view import View
from cabinet.gfx.layout import Layout, Rect
from cabinet.house.history import FinishedPlay
from cabinet.screens.fairness import seal_card, words
from cabinet.screens.fairness.receipt_browser import Checked, Entry, Hidden, ReceiptBrowser
from cabinet.screens.fairness.word_entry import WordEntry
from cabinet.screens.screen import Navigator, Screen
from cabinet.screens.services import PlayerServices
from cabinet.screens.sheet import Sheet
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
TABS = {"record": "Record", "proof": "What it proves"}


class FairnessPanel(Screen):
    def __init__(self, navigator: Navigator, theme: Theme, services: PlayerServices, view: View | None) -> None:
        """`view` is that of the game underneath, which stands still; None over the menu."""
        super().__init__(navigator, theme)
        self._services = services
        self._browser = ReceiptBrowser(services, view)
        self._tab = "record"
        self._leaf = 0
        self._words_asked = 0
        self._drawn: tuple[object, Sequence[Widget]] = (None, ())
        self._follow_shelf()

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
            self._browser.turn_back()
        elif intent.verb is Verb.BIG_RIGHT:
            self._browser.turn_on()
        elif pressed == "word":
            self._words_asked += 1
            self._browser.turn_to_next()
            self.navigator.open(WordEntry(self.navigator, self.theme, self._services.house))
        elif pressed == "save" and isinstance(shown, Checked) and self._services.saved:
            self.navigator.show_banner(_save(shown.play, self._services.saved))
        elif pressed in TABS:
            self._tab, self._leaf = pressed, 0
        elif pressed == "more":
            self._leaf += 1
        self._follow_shelf(shown)

    def update(self, ms: float) -> None:
        self._follow_shelf(self._browser.shown)

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        state = (surroundings.layout, self._browser.shown, self._browser.has_earlier, self._tab, self._leaf)
        if state != self._drawn[0]:
            self._drawn = state, self._build(surroundings.layout, self._browser.shown)
        return self._drawn[1]

    def _follow_shelf(self, before: Entry | None = None) -> None:
        self.navigator.show_banner(self._browser.take_answer())
        if self._browser.shown != before:
            self._leaf = 0

    def _build(self, layout: Layout, entry: Entry) -> list[Widget]:
        sheet = Sheet(layout, WIDTH, TALLEST_BODY if layout.tall else WIDE_BODY)
        if layout.tall:
            card_height = max(seal_card.least_height(entry), sheet.body.h * TALL_CARD_SHARE)
            card, reading, browser, actions = sheet.body.rows(card_height, None, FOOTER, FOOTER, gap=ROW_GAP)
        else:
            top, footer = sheet.body.rows(None, FOOTER, gap=ROW_GAP)
            card, reading = top.columns(seal_card.WIDTH, None, gap=GUTTER)
            browser, actions = footer.columns(BROWSER_WIDTH, None, gap=GUTTER)
        content = [
            *seal_card.seal_card(entry, card, self.theme, uses_beacon=self._services.house.uses_beacon),
            *(self._tabs(reading, entry) if isinstance(entry, Checked) else self._explanation(reading, entry)),
            *self._pager(browser, entry),
            *self._actions(actions, entry),
        ]
        return sheet.around("Fairness", self.theme, content)

    def _explanation(self, rect: Rect, entry: Hidden) -> list[Widget]:
        sections = words.before_play(on_table=entry.on_table, uses_beacon=self._services.house.uses_beacon)
        pages = paginate(sections, rect, self.theme)
        if len(pages) == 1:
            return pages[0]
        above, bar = rect.rows(None, TAB_HEIGHT, gap=GAP)
        return self._leafed(paginate(sections, above, self.theme), bar.place(MORE_WIDTH, bar.h, RIGHT))

    def _tabs(self, rect: Rect, entry: Checked) -> list[Widget]:
        bar, below = rect.rows(TAB_HEIGHT, None, gap=GAP)
        sections = {"record": [entry.record], "proof": words.after_play(entry.play.receipt, holds=not entry.fault)}
        pages = {tab: paginate(sections[tab], below, self.theme) for tab in TABS}
        long = any(len(leaves) > 1 for leaves in pages.values())
        places = bar.columns(SHORT_TAB_WIDTH if bar.w < EVEN_TABS_FROM else None, None, *[MORE_WIDTH] * long, gap=GAP)
        tabs = [
            Button(tab, place, name, size=TAB_TEXT, emphasis=Emphasis.QUIET, selected=tab == self._tab)
            for place, (tab, name) in zip(places, TABS.items(), strict=False)
        ]
        return [*tabs, *(self._leafed(pages[self._tab], places[-1]) if long else pages[self._tab][0])]

    def _leafed(self, pages: Sequence[list[Widget]], button: Rect) -> list[Widget]:
        leaf = self._leaf % len(pages)
        more = Button("more", button, f"Page {leaf + 1}/{len(pages)}", size=SMALLEST_TEXT, enabled=len(pages) > 1)
        return [*pages[leaf], more]

    def _pager(self, rect: Rect, entry: Entry) -> list[Widget]:
        earlier, middle, later = rect.columns(FOOTER, None, FOOTER)
        name, when = middle.rows(26, None)
        if isinstance(entry, Checked):
            time = f"{entry.play.ended_at.astimezone():%Y-%m-%d %H:%M}"
        else:
            time = "now" if entry.on_table else "next"
        browser, theme = self._browser, self.theme
        return [
            icon_button(
                "earlier", earlier, "Earlier play", icons.LEFTWARD, theme, Verb.BIG_LEFT, enabled=browser.has_earlier
            ),
            Label(name, f"Play {entry.seal.nonce}", BUTTON_TEXT, bold=True),
            Label(when, time, SMALLEST_TEXT, theme.dim),
            icon_button(
                "later", later, "Later play", icons.RIGHTWARD, theme, Verb.BIG_RIGHT, enabled=browser.has_later
            ),
        ]

    def _actions(self, rect: Rect, entry: Entry) -> Iterator[Widget]:
        save, word, done = rect.columns(None, None, None, gap=GAP)
        if self._services.saved:
            yield Button("save", save, "Save receipt", size=BUTTON_TEXT, enabled=isinstance(entry, Checked))
        yield Button("word", word, "Lucky word", size=BUTTON_TEXT)
        yield Button("done", done, "Done", emphasis=Emphasis.LOUD, primary=True)


def _save(play: FinishedPlay, folder: Path) -> str:
    """What to tell the player. The commitment is in the name, so receipts from two ledgers never share one."""
    path = folder / f"receipt-{play.receipt.nonce}-{play.receipt.commitment[:COMMITMENT_DIGITS]}.json"
    draft = path.with_suffix(".part")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        draft.write_text(f"{play.as_json()}\n", encoding="ascii")
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        return f"The receipt could not be saved in {folder}: {error.strerror}."
    return f"Saved as {path}"
