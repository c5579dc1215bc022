"""The base of the session's components, which all work on the same screens, party and house."""

from typing import NamedTuple

from cabinet.contract.view import View
from cabinet.screens.game import GameScreen
from cabinet.screens.screen import Navigator
from cabinet.screens.stack import Stack
from cabinet.session.answers import Answers
from cabinet.session.services import Services


class SessionContext(NamedTuple):
    navigator: Navigator
    stack: Stack
    services: Services
    answers: Answers


class SessionComponent:
    def __init__(self, context: SessionContext) -> None:
        self._navigator, self._stack, self._services, self._answers = context
        self._house, self._party, self._mixer = context.services.house, context.services.party, context.services.mixer

    @property
    def _view(self) -> View | None:
        """The view of the game on screen, if there is one."""
        return self._stack.root.view if isinstance(self._stack.root, GameScreen) else None

    @property
    def _money_on_table(self) -> bool:
        return self._view is not None and self._view.money_on_table
