"""Steps through a fixed list of finished plays, such as one visitor's."""

from collections.abc import Sequence

from cabinet.house.history import FinishedPlay
from cabinet.language import tr
from cabinet.screens.fairness.receipt_browser import check
from cabinet.screens.services import OperatorServices, PlayerServices


class PlayList:
    def __init__(self, plays: Sequence[FinishedPlay], index: int, services: PlayerServices | OperatorServices) -> None:
        """`plays` are newest first, and the one at `index` is shown."""
        self._plays = plays
        self._services = services
        self._show(index)

    @property
    def position(self) -> str:
        return tr("Play {number}", number=self.shown.seal.nonce)

    @property
    def has_earlier(self) -> bool:
        return self._index + 1 < len(self._plays)

    @property
    def has_later(self) -> bool:
        return self._index > 0

    def show_earlier(self) -> None:
        if self.has_earlier:
            self._show(self._index + 1)

    def show_later(self) -> None:
        if self.has_later:
            self._show(self._index - 1)

    def take_answer(self) -> None:
        """Every play is already here, so there is never an answer to wait for."""

    def _show(self, index: int) -> None:
        self._index = index
        self.shown = check(self._plays[index], self._services)


class VisitPlays(PlayList):
    """A visitor's plays are counted from their first, since the cabinet's numbers mean little to them."""

    @property
    def position(self) -> str:
        return tr("Play {number} of {count}", number=len(self._plays) - self._index, count=len(self._plays))
