"""Asks for one of the two things that pairing needs."""

from collections.abc import Callable

from cabinet.language import tr
from cabinet.screens.operator.page import OperatorContext
from cabinet.screens.operator.text_entry import TextPage


class Question(TextPage):
    def __init__(
        self, context: OperatorContext, title: str, hint: str, then: Callable[[str], None], text: str = ""
    ) -> None:
        super().__init__(context, tr(title), text)
        self._hint_text = hint
        self._then = then

    def _hint(self) -> str:
        return tr(self._hint_text)

    def _finish(self) -> None:
        if answer := self._editor.text.strip():
            self.context.back()
            self._then(answer)
        else:
            self._refused = True
