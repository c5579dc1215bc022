"""Runs a game's bots at its table."""

from dataclasses import replace
from random import Random
from typing import Any

from cabinet.contract.game import Bot, Game
from cabinet.contract.intents import Intent
from cabinet.contract.view import View


class Bots:
    """Keeps one bot for each seat in the view."""

    def __init__(self, game: Game[Any], chance: Random) -> None:
        self._game = game
        self._chance = chance
        self._bots: dict[int, Bot[Any]] = {}

    def intents(self, view: View, ms: float) -> list[Intent]:
        intents = []
        for number in (seat.number for seat in view.seats if not seat.gone):
            if number not in self._bots:
                self._bots[number] = self._game.bot(self._chance, number)
            intents += [replace(intent, seat=number) for intent in self._bots[number].intents(view, ms)]
        return intents
