"""Lets bots play the real cabinet, for `demo`, `bench` and the tests."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from cabinet.app.cabinet import Cabinet
from cabinet.contract.game import Bot
from cabinet.contract.intents import Intent, Verb
from cabinet.house.seal import SECRET_BYTES
from cabinet.screens.game import GameScreen
from cabinet.session.bots import Bots


def repeatable_secrets(seed: int) -> Callable[[], str]:
    """Use this only with a throwaway ledger, because anyone who knows the seed knows every outcome."""
    rng = Random(seed)
    return lambda: rng.randbytes(SECRET_BYTES).hex()


class Autoplayer:
    def __init__(self, cabinet: Cabinet, seed: int, bot: Callable[[Random, int], Bot[Any]] | None = None) -> None:
        """Each game's own bot plays, unless another `bot` is given."""
        self._bot = bot
        self._cabinet = cabinet
        self._rng = Random(seed)
        self._playing: tuple[GameScreen[Any], Bots] | None = None

    def intents(self, ms: float) -> Sequence[Intent]:
        root = self._cabinet.root
        if not self._cabinet.takes_input or not isinstance(root, GameScreen):
            return ()
        if self._cabinet.overlays:
            # Every dialog's first choice continues play: it resumes, or takes a new wallet.
            return [Intent(Verb.PRESS, self._cabinet.top.owner or root.view.player.number)]
        if self._playing is None or self._playing[0] is not root:
            self._playing = root, Bots(replace(root.game, bot=self._bot or root.game.bot), self._rng)
        return self._playing[1].intents(root.view, ms)
