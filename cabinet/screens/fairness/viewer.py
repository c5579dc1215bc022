"""Shows one play at a time: its QR code or its seal on one side, and pages of words on the other."""

from collections.abc import Callable, Iterable, Sequence

from cabinet.contract.intents import Intent, Verb
from cabinet.contract.pages import Section
from cabinet.gfx.layout import Layout, Rect
from cabinet.house.signatures import fingerprint
from cabinet.language import current_language, date_text, marked, time_text, tr
from cabinet.screens.fairness import receipt_code, seal_card, words
from cabinet.screens.fairness.receipt_browser import Browser, Checked, ShownPlay
from cabinet.screens.screen import Navigator, Screen
from cabinet.screens.sheet import Sheet, arrow_button
from cabinet.ui.parts import caption
from cabinet.ui.reading import paginate
from cabinet.ui.theme import Font, Theme
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import RIGHT, SMALLEST_TEXT, Button, Emphasis, Label, Surroundings, Widget

WIDTH, WIDE_BODY, TALLEST_BODY = 1140, 540, 1100
CARD_SHARE = 0.44
"""The code or the seal takes this share of the sheet's length, or more if it must."""
GUTTER = 36
GAP = 12
ROW_GAP = 20
FOOTER = 48
TAB_HEIGHT = 44
MORE_WIDTH = 120
BROWSER_WIDTH = 2 * FOOTER + 190
BUTTON_TEXT = 20
TAB_TEXT = 18
KEY_SIZE = (210, 42)
CREST_FROM = 320
"""The words beside a code need this height before the verdict's crest is shown above them."""
CODE_TAB, RECORD_TAB = "code", "record"
TABS = {
    CODE_TAB: marked("Take it home"),
    RECORD_TAB: marked("Record", context="of a play"),
    "proof": marked("What it proves"),
}


class ReceiptViewer(Screen):
    has_slot = False
    """Whether a kiosk may put its Finish button in the header."""

    def __init__(
        self, navigator: Navigator, theme: Theme, title: str, browser: Browser, key: str, on_done: Callable[[], None]
    ) -> None:
        """`key` is the house's public key."""
        super().__init__(navigator, theme)
        self.title = title
        self._browser = browser
        self._key = key
        self._on_done = on_done
        self._tab = CODE_TAB
        self._page_index = 0
        self._drawn: tuple[object, Sequence[Widget]] = (None, ())
        self._take_answer()

    @property
    def shows_code(self) -> bool:
        shown = self._browser.shown
        return self._tab == CODE_TAB and isinstance(shown, Checked) and bool(shown.code.modules)

    def handle(self, intent: Intent) -> None:
        shown = self._browser.shown
        if intent.verb in (Verb.BACK, Verb.FAIRNESS) or intent.pressed == "done":
            self._on_done()
        elif intent.verb is Verb.BIG_LEFT:
            self._browser.show_earlier()
        elif intent.verb is Verb.BIG_RIGHT:
            self._browser.show_later()
        elif intent.pressed in TABS:
            self._tab, self._page_index = intent.pressed, 0
        elif intent.pressed == "more":
            self._page_index += 1
        self._take_answer(shown)

    def update(self, ms: float) -> None:
        self._take_answer(self._browser.shown)

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        browser = self._browser
        state = (
            surroundings.layout,
            current_language(),
            browser.shown,
            browser.has_earlier,
            self._tab,
            self._page_index,
        )
        if state != self._drawn[0]:
            self._drawn = state, self._build(surroundings.layout, self._browser.shown)
        return self._drawn[1]

    def _extra_buttons(self, first: Rect, second: Rect, shown: ShownPlay) -> Iterable[Widget]:
        """Return any buttons for the two places before Done."""
        return ()

    def _take_answer(self, before: ShownPlay | None = None) -> None:
        self.navigator.show_banner(self._browser.take_answer())
        if self._browser.shown != before:
            self._page_index = 0

    def _build(self, layout: Layout, shown: ShownPlay) -> list[Widget]:
        sheet = Sheet(layout, WIDTH, TALLEST_BODY if layout.tall else WIDE_BODY)
        if layout.tall:
            height = max(seal_card.least_height(shown), receipt_code.LEAST_SIDE, sheet.body.h * CARD_SHARE)
            card, reading, browser, actions = sheet.body.rows(height, None, FOOTER, FOOTER, gap=ROW_GAP)
        else:
            top, footer = sheet.body.rows(None, FOOTER, gap=ROW_GAP)
            width = max(seal_card.WIDTH, receipt_code.LEAST_SIDE, min(top.h, top.w * CARD_SHARE))
            card, reading = top.columns(width, None, gap=GUTTER)
            browser, actions = footer.columns(BROWSER_WIDTH, None, gap=GUTTER)
        first, second, done = actions.columns(None, None, None, gap=GAP)
        code = shown.code if isinstance(shown, Checked) and self._tab == CODE_TAB else None
        content = [
            *(() if code else seal_card.seal_card(shown, card, self.theme)),
            *self._reading(reading, shown),
            *self._key_field(sheet.heading.place(*KEY_SIZE, RIGHT, down=0.6)),
            *self._pager(browser, shown),
            *self._extra_buttons(first, second, shown),
            Button("done", done, tr("Done"), emphasis=Emphasis.LOUD, primary=True),
        ]
        # The code stays outside the sheet's group, so that it does not fade or move as the sheet eases in.
        return [
            *sheet.around(tr(self.title), self.theme, content, has_slot=self.has_slot),
            *(receipt_code.picture(code, card, self.theme) if code else ()),
        ]

    def _key_field(self, rect: Rect) -> list[Widget]:
        name, value = rect.rows(None, None)
        return [
            caption(name, tr("Signing key"), self.theme.dim, RIGHT),
            Label(value, fingerprint(self._key), SMALLEST_TEXT, align=RIGHT, font=Font.PLEX_MONO),
        ]

    def _reading(self, rect: Rect, shown: ShownPlay) -> list[Widget]:
        if not isinstance(shown, Checked):
            return self._pages(words.before_play(on_table=shown.on_table, uses_beacon=shown.uses_beacon), rect)
        bar, below = rect.rows(TAB_HEIGHT, None, gap=GAP)
        if self._tab == CODE_TAB:
            page = self._beside_code(below, shown)
        elif self._tab == RECORD_TAB:
            page = self._pages([shown.record()], below)
        else:
            page = self._pages(words.after_play(shown.play.receipt, holds=not shown.fault), below)
        return [*self._tabs(bar), *page]

    def _tabs(self, bar: Rect) -> list[Widget]:
        """Each tab is as wide as its name, plus an equal share of the space that is left."""
        widths = [text_width(self.theme.font, tr(name), TAB_TEXT) for name in TABS.values()]
        spare = (bar.w - sum(widths) - GAP * (len(TABS) - 1)) / len(TABS)
        cells = bar.columns(*(width + spare for width in widths), gap=GAP)
        return [
            Button(tab, cell, tr(name), size=TAB_TEXT, emphasis=Emphasis.QUIET, selected=tab == self._tab)
            for cell, (tab, name) in zip(cells, TABS.items(), strict=True)
        ]

    def _beside_code(self, rect: Rect, shown: Checked) -> list[Widget]:
        if rect.h < CREST_FROM:
            return receipt_code.instructions(shown.code, rect, self.theme)
        crest, below = rect.inset(0, GAP).rows(seal_card.CREST_HEIGHT, None, gap=ROW_GAP)
        return [
            *seal_card.crest(shown, crest, self.theme),
            *receipt_code.instructions(shown.code, below, self.theme),
        ]

    def _pages(self, sections: Sequence[Section], rect: Rect) -> list[Widget]:
        pages = paginate(sections, rect, self.theme)
        if len(pages) == 1:
            return pages[0]
        above, bar = rect.rows(None, TAB_HEIGHT, gap=GAP)
        pages = paginate(sections, above, self.theme)
        index = self._page_index % len(pages)
        name = tr("Page {number}/{total}", number=index + 1, total=len(pages))
        return [*pages[index], Button("more", bar.place(MORE_WIDTH, bar.h, RIGHT), name, size=SMALLEST_TEXT)]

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
            arrow_button("earlier", earlier, tr("Earlier play"), theme, enabled=browser.has_earlier),
            Label(name, browser.position, BUTTON_TEXT, bold=True),
            Label(when, time, SMALLEST_TEXT, theme.dim),
            arrow_button("later", later, tr("Later play"), theme, enabled=browser.has_later),
        ]
