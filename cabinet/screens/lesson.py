"""Help's lesson in playing by ear: a button for each sound, which plays it."""

from collections.abc import Sequence

from cabinet.contract.intents import Intent, Verb
from cabinet.language import tr
from cabinet.presentation import ByEar
from cabinet.screens.screen import Navigator, Screen
from cabinet.screens.sheet import PADDING, Sheet, text_height
from cabinet.ui.theme import Theme
from cabinet.ui.widgets import LEFT, TOP, Button, Label, Surroundings, Widget
from sfx.mixer import Mixer

WIDTH = 680
TEXT_SIZE, BUTTON_TEXT = 18, 19
ROW_HEIGHT, GAP = 58, 20
ECHO_MS = 250
"""An example sound waits this long for the button's own click to die away."""


class Lesson(Screen):
    def __init__(self, navigator: Navigator, theme: Theme, mixer: Mixer, by_ear: ByEar) -> None:
        super().__init__(navigator, theme)
        self._mixer = mixer
        self._by_ear = by_ear
        self._plays = {example.name: example.play for row in by_ear.examples for example in row}
        self._asked, self._wait_ms = "", 0.0

    def handle(self, intent: Intent) -> None:
        if intent.verb is Verb.BACK:
            self.navigator.close()
        elif intent.pressed in self._plays:
            self._asked, self._wait_ms = intent.control, ECHO_MS

    def update(self, ms: float) -> None:
        self._wait_ms -= ms
        if self._asked and self._wait_ms <= 0:
            self._mixer.run([self._plays[self._asked]])
            self._asked = ""

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        words, rows = tr(self._by_ear.explanation), self._by_ear.examples
        words_height = text_height(self.theme, words, TEXT_SIZE, WIDTH - 2 * PADDING)
        sheet = Sheet(surroundings.layout, WIDTH, words_height + len(rows) * (ROW_HEIGHT + GAP))
        text, *cells = sheet.body.rows(words_height, *[None] * len(rows), gap=GAP)
        buttons = [
            Button(example.name, rect, tr(example.name), size=BUTTON_TEXT, primary=example is rows[0][0])
            for row, cell in zip(rows, cells, strict=True)
            for example, rect in zip(row, cell.columns(*[None] * len(row), gap=GAP), strict=True)
        ]
        explanation = Label(text, words, TEXT_SIZE, align=LEFT, down=TOP, wrap=True)
        return sheet.around(tr("Learn by ear"), self.theme, [explanation, *buttons])
