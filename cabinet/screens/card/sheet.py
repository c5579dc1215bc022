"""The card opened out, which says how each stamp and star is earned."""

from collections.abc import Callable, Iterator, Sequence

from cabinet.contract.card import STAMP, Mark
from cabinet.contract.goals import MOST_STARS
from cabinet.contract.intents import Intent, Verb
from cabinet.contract.seat import SEAT_NAMES, names
from cabinet.gfx.layout import Rect
from cabinet.language import marked, tr
from cabinet.screens.card.marks import INK, mark_picture, paper
from cabinet.screens.card.ticket import seat_disc
from cabinet.screens.card.view import CardBooth, CardView
from cabinet.screens.screen import Navigator, Screen
from cabinet.screens.sheet import Sheet
from cabinet.ui.theme import Corner, Theme, blended
from cabinet.ui.widgets import CLEAR, LEFT, Button, Emphasis, Group, Label, Panel, Surroundings, Widget

BOOTH_WIDTH, NARROWEST, BOOTH_HEIGHT, TALL_BOOTH_HEIGHT = 400, 680, 396, 305
BOOTHS_A_PAGE, BOOTH_GAP, BOOTH_PADDING = 3, 16, 16
FOOTER, FOOTER_GAP, BUTTON_WIDTH = 52, 22, 210
TITLE_HEIGHT, TITLE_SIZE, GOAL_SIZE, PROMISE_SIZE = 46, 26, 20, 20
MARK_SIDE, STAMP_SIDE, SEAT_SIDE = 46, 62, 22
PROMISE = marked("Fill the card to set off the fireworks. The size of your chip makes no difference.")


class CardSheet(Screen):
    def __init__(
        self, navigator: Navigator, theme: Theme, view: CardView, start_again: Callable[[], None] | None
    ) -> None:
        """`start_again` is offered as a button if it is given."""
        super().__init__(navigator, theme)
        self._view = view
        self._start_again = start_again
        self._first = 0

    def handle(self, intent: Intent) -> None:
        if intent.pressed == "again" and self._start_again:
            self._start_again()
            self.navigator.close()
        elif intent.pressed == "onward" and self._more:
            self._first += BOOTHS_A_PAGE
        elif intent.pressed == "onward" or intent.verb is Verb.BACK:
            self.navigator.close()

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        tall, booths = surroundings.layout.tall, self._view.booths[self._first :][:BOOTHS_A_PAGE]
        height = (TALL_BOOTH_HEIGHT * len(booths) if tall else BOOTH_HEIGHT) + FOOTER_GAP + FOOTER
        sheet = Sheet(surroundings.layout, max(NARROWEST, BOOTH_WIDTH * len(booths)), height)
        page, footer = sheet.body.rows(None, FOOTER, gap=FOOTER_GAP)
        cells = (page.rows if tall else page.columns)(*[None] * len(booths), gap=BOOTH_GAP)
        promise, onward = footer.columns(None, BUTTON_WIDTH, gap=BOOTH_GAP)
        content = [widget for booth, cell in zip(booths, cells, strict=True) for widget in self._booth(booth, cell)]
        if self._start_again:
            content.append(Button("again", promise.place(BUTTON_WIDTH, FOOTER, LEFT), tr("New card")))
        else:
            content.append(Label(promise, tr(PROMISE), PROMISE_SIZE, align=LEFT, wrap=True))
        onward_text = tr("Next page") if self._more else tr("Done")
        content.append(Button("onward", onward, onward_text, emphasis=Emphasis.LOUD, primary=True))
        return sheet.around(tr("Your cards") if len(self._view.seats) > 1 else tr("Your card"), self.theme, content)

    @property
    def _more(self) -> bool:
        return self._first + BOOTHS_A_PAGE < len(self._view.booths)

    def _booth(self, booth: CardBooth, rect: Rect) -> Iterator[Widget]:
        title, *rows = rect.inset(BOOTH_PADDING).rows(TITLE_HEIGHT, *[None] * (1 + MOST_STARS), gap=2)
        yield from paper(rect)
        yield Panel(title, blended(booth.color, INK, 0.72), CLEAR, radius=8, corner=Corner.CUT)
        yield Label(title, tr(booth.title), TITLE_SIZE, blended(booth.color, "#ffffff", 0.55), bold=True)
        for (mark, text), row in zip(booth.goals, rows, strict=False):
            yield self._goal(booth, mark, tr(text), row)

    def _goal(self, booth: CardBooth, mark: Mark, text: str, row: Rect) -> Group:
        """With several seats, the shapes beside a goal say who has met it."""
        holders = [seat for seat, marks in self._view.seats if mark in marks]
        shared = len(self._view.seats) > 1
        picture, words, who = row.columns(STAMP_SIDE, None, 2 * SEAT_SIDE * shared, gap=6)
        side = min(row.h, STAMP_SIDE if mark.number == STAMP else MARK_SIDE)
        parts = [
            *mark_picture(picture.place(side, side), booth, mark, earned=bool(holders)),
            Label(words, text, GOAL_SIZE, INK, LEFT, bold=True, wrap=True),
        ]
        corners = [at for half in who.place(who.w, who.w).rows(None, None) for at in half.columns(None, None)]
        for seat, at in zip(SEAT_NAMES, corners, strict=True):
            parts += seat_disc(at.inset(0.5), seat) if shared and seat in holders else ()
        goal = tr("Stamp: {goal}.", goal=text) if mark.number == STAMP else tr("Star: {goal}.", goal=text)
        earned = tr("Earned by {seats}.", seats=names(holders)) if shared else tr("Earned.")
        return Group(tuple(parts), spoken=f"{goal} {earned if holders else tr('Not yet earned.')}")
