"""Help, a page at a time: pictures, how to play, the derived odds, and the controls in hand."""

from collections.abc import Callable, Sequence
from typing import Any

from cabinet.contract.game import Game
from cabinet.contract.intents import Intent, Verb
from cabinet.contract.money import NEW_WALLET, chip_text
from cabinet.contract.pages import Section
from cabinet.gfx.layout import Layout, Rect
from cabinet.input.keys import Keys
from cabinet.language import Language, current_language, marked, tr
from cabinet.presentation import HelpStep
from cabinet.screens.help_pictures import controls_page, steps_page
from cabinet.screens.screen import Navigator, Screen
from cabinet.screens.sheet import Sheet, arrow_button
from cabinet.ui.reading import paginate
from cabinet.ui.theme import Theme
from cabinet.ui.widgets import Button, Emphasis, Label, Surroundings, Widget

WIDTH, TALLEST_BODY = 1200, 980
FOOTER = 48
FOOTER_GAP = 16
LESSON_WIDTH = 200
TURNS = {Verb.BIG_LEFT: -1, Verb.BIG_RIGHT: 1}

SHARED_PLAY = Section(
    marked("Playing together"),
    (
        marked(
            "Friends can play at once, each with a wallet and a card. To bring a friend in, pause and choose Add"
            " player. To leave, pause with your own controls and choose Leave."
        ),
    ),
)
ABOUT = (
    Section(
        marked("Play money"),
        (
            marked(
                "A wallet starts with {amount} credits. They have no value, and nothing is paid out.",
                amount=lambda: chip_text(NEW_WALLET),
            ),
        ),
    ),
    Section(
        marked("Sealed before you play"),
        (
            marked(
                "Every game is decided and sealed before you bet, so nothing can change it afterwards. The seal is"
                " opened when the play ends, and Fairness in the pause menu checks it."
            ),
        ),
    ),
)


def game_help(game: Game[Any], *, joinable: bool = True) -> list[Section]:
    marks = [(tr("Star") if number else tr("Stamp"), tr(goal.text)) for number, goal in enumerate(game.goals.all)]
    card = Section(tr("For your card"), rows=marks)
    return [*game.how_to_play(), card, *game.odds_tables(), *([SHARED_PLAY] if game.shared and joinable else [])]


def cabinet_help(games: Sequence[Game[Any]], *, joinable: bool = True) -> list[Section]:
    returns = Section(tr("What the games give back"), rows=[(tr(game.title), tr(game.honest_return)) for game in games])
    return [*ABOUT, returns, *([SHARED_PLAY] if joinable else [])]


class Help(Screen):
    def __init__(
        self,
        navigator: Navigator,
        theme: Theme,
        title: str,
        sections: Callable[[], Sequence[Section]],
        lesson: Screen | None = None,
        steps: Sequence[HelpStep] = (),
    ) -> None:
        super().__init__(navigator, theme)
        self._title = title
        self._sections = sections
        self._lesson = lesson
        self._steps = steps
        self._reader: int | None = None
        """The pages show the controls of the seat that pressed last."""
        self._laid_out_for: tuple[Layout, Keys, Language] | None = None
        self._pages: list[list[Widget]] = [[]]
        self._shown = 0

    def labels(self, keys: Keys) -> Keys:
        return keys.of(self._reader)

    def handle(self, intent: Intent) -> None:
        self._reader = intent.seat if intent.verb is not Verb.AIM else self._reader
        pressed = intent.pressed == "onward"
        last = len(self._pages) - 1
        if intent.verb in (Verb.BACK, Verb.HELP) or (pressed and self._shown == last):
            self.navigator.close()
        elif self._lesson and intent.pressed == "lesson":
            self.navigator.open(self._lesson)
        else:
            self._shown = max(0, min(last, self._shown + (1 if pressed else TURNS.get(intent.verb, 0))))

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        sheet = Sheet(surroundings.layout, WIDTH, TALLEST_BODY)
        text, footer = sheet.body.rows(None, FOOTER, gap=FOOTER_GAP)
        keys = surroundings.keys.of(self._reader)
        if (laid_out_for := (surroundings.layout, keys, current_language())) != self._laid_out_for:
            pictures = [steps_page(text, self._steps, keys, self.theme)] if self._steps else []
            reading = paginate(self._sections(), text, self.theme)
            self._laid_out_for, self._pages = laid_out_for, [*pictures, *reading, controls_page(text, keys, self.theme)]
            self._shown = min(self._shown, len(self._pages) - 1)
        return sheet.around(tr(self._title), self.theme, [*self._pages[self._shown], *self._footer(footer)])

    def _footer(self, footer: Rect) -> list[Widget]:
        earlier, count, later, spare, onward = footer.columns(FOOTER, 150, FOOTER, None, 210)
        more = self._shown < len(self._pages) - 1
        theme = self.theme
        lesson = Button(
            "lesson", spare.place(min(spare.w - FOOTER_GAP, LESSON_WIDTH), FOOTER), tr("Learn by ear"), size=20
        )
        return [
            arrow_button("earlier", earlier, tr("Earlier page"), theme, enabled=self._shown > 0),
            Label(count, tr("Page {number} of {total}", number=self._shown + 1, total=len(self._pages)), 18, theme.dim),
            arrow_button("later", later, tr("Later page"), theme, enabled=more),
            *([lesson] if self._lesson else []),
            Button("onward", onward, tr("Next page") if more else tr("Done"), emphasis=Emphasis.LOUD, primary=True),
        ]
