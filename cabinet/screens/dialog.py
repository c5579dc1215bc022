"""An overlay of a few words and a column of choices: the pause menu, a question or a notice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cabinet.contract.intents import Intent, Verb
from cabinet.gfx.layout import Rect
from cabinet.language import tr
from cabinet.screens.screen import Navigator, Screen
from cabinet.screens.sheet import PADDING, Sheet, text_height
from cabinet.ui.theme import Theme
from cabinet.ui.widgets import LEFT, TOP, Button, Emphasis, Label, Surroundings, Widget

WIDTH = 560
TEXT_WIDTH = WIDTH - 2 * PADDING
TEXT_SIZE = 21
CHOICE_SIZE = 26
DETAIL_SIZE = 17
CHOICE_HEIGHT = 58
DETAIL_MARGIN = 14
GAP = 22


@dataclass(frozen=True)
class Choice:
    text: str
    action: Callable[[], None]
    detail: str = ""
    shortcut: Verb | None = None


class Dialog(Screen):
    """The first choice has the focus, and back closes it. Marked text follows a change of language."""

    def __init__(
        self,
        navigator: Navigator,
        theme: Theme,
        title: str,
        text: str,
        choices: Sequence[Choice],
        *,
        owner: int | None = None,
    ) -> None:
        super().__init__(navigator, theme)
        self.owner = owner
        self._title = title
        self._text = text
        self._choices = choices

    def handle(self, intent: Intent) -> None:
        if intent.verb is Verb.BACK:
            self.navigator.close()
        for choice in self._choices:
            if intent.verb is choice.shortcut or intent.pressed == choice.text:
                choice.action()

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        lines = [[choice] for choice in self._choices]
        if _stacked(self._heights(lines)) > Sheet.tallest_body(surroundings.layout):
            lines = _paired(self._choices)
        heights = self._heights(lines)
        sheet = Sheet(surroundings.layout, WIDTH, _stacked(heights))
        rows = sheet.body.rows(*heights, gap=GAP)
        content: list[Widget] = []
        if self._text:
            content.append(Label(rows.pop(0), tr(self._text), TEXT_SIZE, align=LEFT, down=TOP, wrap=True))
        for line, row in zip(lines, rows, strict=True):
            content += map(self._button, line, row.columns(*[None] * len(line), gap=GAP))
        return sheet.around(tr(self._title), self.theme, content)

    def _heights(self, lines: Sequence[Sequence[Choice]]) -> list[float]:
        width = TEXT_WIDTH - 2 * DETAIL_MARGIN
        heights = [CHOICE_HEIGHT + text_height(self.theme, tr(line[0].detail), DETAIL_SIZE, width) for line in lines]
        return [text_height(self.theme, tr(self._text), TEXT_SIZE, width), *heights] if self._text else heights

    def _button(self, choice: Choice, rect: Rect) -> Button:
        first = choice is self._choices[0]
        children: tuple[Widget, ...] = ()
        if choice.detail:
            name, detail = rect.inset(DETAIL_MARGIN, 0).rows(CHOICE_HEIGHT - 8, None)
            ink, dim = (self.theme.on_accent,) * 2 if first else (self.theme.ink, self.theme.dim)
            children = (
                Label(name, tr(choice.text), CHOICE_SIZE, ink, bold=True),
                Label(detail, tr(choice.detail), DETAIL_SIZE, dim, down=TOP, wrap=True),
            )
        emphasis = Emphasis.LOUD if first else Emphasis.PLAIN
        return Button(choice.text, rect, tr(choice.text), children, CHOICE_SIZE, emphasis, None, choice.shortcut, first)


def _stacked(heights: Sequence[float]) -> float:
    return sum(heights) + GAP * (len(heights) - 1)


def _paired(choices: Sequence[Choice]) -> list[list[Choice]]:
    """Put choices with no detail two to a line after the first, for a screen too short for one column."""
    lines = [[choices[0]]]
    for choice in choices[1:]:
        if len(lines) > 1 and len(lines[-1]) == 1 and not (choice.detail or lines[-1][0].detail):
            lines[-1].append(choice)
        else:
            lines.append([choice])
    return lines
