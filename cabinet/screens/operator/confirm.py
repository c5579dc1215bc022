"""A page of a few words and a column of answers."""

import logging
from collections.abc import Callable, Mapping, Sequence

from cabinet.contract.intents import Intent
from cabinet.gfx.layout import Layout, Rect
from cabinet.language import marked, tr
from cabinet.screens.operator.page import THEME, OperatorContext, SheetPage
from cabinet.screens.operator.parts import GAP, ROW_HEIGHT, TEXT_SIZE, note, stack_height
from cabinet.screens.sheet import PADDING, text_height
from cabinet.ui.widgets import Button, Emphasis, Widget

log = logging.getLogger(__name__)

CANCEL = marked("Cancel")
ARMING_MS = 400


class ConfirmPage(SheetPage):
    """Cancel has the focus, so that a double press never answers. Its text is marked, so that the log is in English."""

    width = 660

    def __init__(
        self, context: OperatorContext, title: str, text: str, answers: Mapping[str, Callable[[], object]]
    ) -> None:
        super().__init__(context)
        self.title = title
        self._text = text
        self._answers = answers

    def handle(self, intent: Intent) -> None:
        if intent.pressed == CANCEL:
            self.context.back()
        elif intent.pressed in self._answers and self._armed:
            log.info("The operator answered %r to %r.", intent.control, f"{self.title} {self._text}")
            self.context.back()
            self._answers[intent.control]()

    def height_for(self, layout: Layout) -> float:
        return self._text_height + GAP + stack_height(len(self._answers) + 1)

    def content(self, body: Rect, layout: Layout) -> Sequence[Widget]:
        text, *rows, cancel = body.rows(self._text_height, *[ROW_HEIGHT] * (len(self._answers) + 1), gap=GAP)
        answers = [
            Button(answer, row, tr(answer), color=THEME.warning, armed=self._armed)
            for answer, row in zip(self._answers, rows, strict=True)
        ]
        cancelling = Button(CANCEL, cancel, tr(CANCEL), emphasis=Emphasis.LOUD, primary=True)
        return [note(text, tr(self._text), THEME.ink, size=TEXT_SIZE), *answers, cancelling]

    @property
    def _armed(self) -> bool:
        """An answer may appear under the finger that asked the question."""
        return self.age_ms >= ARMING_MS

    @property
    def _text_height(self) -> float:
        return text_height(THEME, tr(self._text), TEXT_SIZE, self.width - 2 * PADDING)
