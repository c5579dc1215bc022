"""Help: how to play, the derived odds and the keys, a page at a time."""

from collections.abc import Sequence
from typing import Any

from cabinet.contract.game import Game
from cabinet.contract.intents import Intent, Verb
from cabinet.contract.money import NEW_WALLET, chip_text
from cabinet.contract.pages import Section
from cabinet.gfx.layout import Layout, Rect
from cabinet.screens.screen import Navigator, Screen
from cabinet.screens.sheet import Sheet
from cabinet.ui import icons
from cabinet.ui.parts import icon_button
from cabinet.ui.reading import paginate
from cabinet.ui.theme import Theme
from cabinet.ui.widgets import Button, Emphasis, Label, Surroundings, Widget

WIDTH, TALLEST_BODY = 1200, 980
FOOTER = 48
FOOTER_GAP = 16
LESSON_WIDTH = 200
TURNS = {Verb.BIG_LEFT: -1, Verb.BIG_RIGHT: 1}

CONTROLS = Section(
    "Controls",
    ("Enter alone plays any game from start to finish. So does a mouse, a finger or a pad.",),
    ("To", "Left hand", "Number pad"),
    (
        ("Move", "W, A, S, D", "8, 4, 2, 6"),
        ("Press", "Space", "Enter"),
        ("Go back or pause", "Esc", "0"),
        ("Press a big button", "Z or C", "1 or 3"),
        ("Change the chip", "Q or E", "− or +"),
        ("Open help or fairness", "R or F", "/ or *"),
        ("Switch the voice", "V", "hold 0"),
    ),
)
SHARED_PLAY = Section(
    "Playing together",
    (
        "Up to four can play on the same sealed outcome, each with a wallet. To join, hold the dot on the number pad,"
        " or Start on a free pad, for a second. To leave, pause with your own controls and choose Leave.",
    ),
)
ABOUT = (
    Section(
        "Play money",
        (f"A wallet starts with {chip_text(NEW_WALLET)} credits. They have no value, and nothing is paid out.",),
    ),
    Section(
        "Sealed before you play",
        (
            "Each outcome follows from a secret whose fingerprint is on screen before you bet. The secret is shown"
            " when the play ends, and the fairness panel checks it.",
        ),
    ),
)


def game_help(game: Game[Any]) -> list[Section]:
    return [*game.how_to_play(), *game.odds_tables(), CONTROLS, *([SHARED_PLAY] if game.shared else [])]


def cabinet_help(games: Sequence[Game[Any]]) -> list[Section]:
    returns = Section("What the games give back", rows=[(game.title, game.honest_return) for game in games])
    return [*ABOUT, returns, CONTROLS, SHARED_PLAY]


class Help(Screen):
    def __init__(
        self, navigator: Navigator, theme: Theme, title: str, sections: Sequence[Section], lesson: Screen | None = None
    ) -> None:
        super().__init__(navigator, theme)
        self._title = title
        self._sections = sections
        self._lesson = lesson
        self._layout: Layout | None = None
        self._pages: list[list[Widget]] = [[]]
        self._shown = 0

    def handle(self, intent: Intent) -> None:
        pressed = intent.verb is Verb.PRESS and intent.control == "onward"
        last = len(self._pages) - 1
        if intent.verb in (Verb.BACK, Verb.HELP) or (pressed and self._shown == last):
            self.navigator.close()
        elif self._lesson and intent.verb is Verb.PRESS and intent.control == "lesson":
            self.navigator.open(self._lesson)
        else:
            self._shown = max(0, min(last, self._shown + (1 if pressed else TURNS.get(intent.verb, 0))))

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        sheet = Sheet(surroundings.layout, WIDTH, TALLEST_BODY)
        text, footer = sheet.body.rows(None, FOOTER, gap=FOOTER_GAP)
        if surroundings.layout != self._layout:
            self._layout, self._pages = surroundings.layout, paginate(self._sections, text, self.theme)
            self._shown = min(self._shown, len(self._pages) - 1)
        return sheet.around(self._title, self.theme, [*self._pages[self._shown], *self._footer(footer)])

    def _footer(self, footer: Rect) -> list[Widget]:
        earlier, count, later, spare, onward = footer.columns(FOOTER, 150, FOOTER, None, 210)
        more = self._shown < len(self._pages) - 1
        theme = self.theme
        lesson = Button("lesson", spare.place(min(spare.w - FOOTER_GAP, LESSON_WIDTH), FOOTER), "Learn by ear", size=20)
        return [
            icon_button(
                "earlier", earlier, "Earlier page", icons.LEFTWARD, theme, Verb.BIG_LEFT, enabled=self._shown > 0
            ),
            Label(count, f"Page {self._shown + 1} of {len(self._pages)}", 18, theme.dim),
            icon_button("later", later, "Later page", icons.RIGHTWARD, theme, Verb.BIG_RIGHT, enabled=more),
            *([lesson] if self._lesson else []),
            Button("onward", onward, "Next page" if more else "Done", emphasis=Emphasis.LOUD, primary=True),
        ]
