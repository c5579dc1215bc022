"""Records what the games' own bots ask of a house, and when, for simulated cabinets to ask again."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from cabinet.contract.forwarding_house import ForwardingHouse
from cabinet.contract.game import Game
from cabinet.contract.house import Answer, House
from cabinet.contract.intents import FIRST_SEAT
from cabinet.contract.money import FIRST_CHIP, NEW_WALLET
from cabinet.contract.rules import Action
from cabinet.contract.seat import Seat
from cabinet.house.opening import memory_house
from cabinet.house.seal import SECRET_BYTES

FRAME_MS = 100
RECORDED_MS = 4 * 60 * 1000
"""Each game's bot plays for this long."""


class Step(NamedTuple):
    seconds_before: float
    actions: tuple[Action, ...]


class Script(NamedTuple):
    """One play. Its first step opens it."""

    game: str
    steps: list[Step]


class RecordingHouse(ForwardingHouse):
    """A house that notes each request, and passes it on."""

    def __init__(self, house: House) -> None:
        super().__init__(house)
        self.scripts: list[Script] = []
        self.ms_since_request = 0

    def open(self, game: str, actions: Sequence[Action]) -> Answer:
        self.scripts.append(Script(game, []))
        self._note(actions)
        return super().open(game, actions)

    def act(self, actions: Sequence[Action]) -> Answer:
        self._note(actions)
        return super().act(actions)

    def _note(self, actions: Sequence[Action]) -> None:
        self.scripts[-1].steps.append(Step(self.ms_since_request / 1000, tuple(actions)))
        self.ms_since_request = 0


def record_scripts(games: Mapping[str, Game[Any]], random: Random) -> list[list[Script]]:
    """Return the plays of each game whose bot made any."""
    return [scripts for game in games.values() if (scripts := _record(game, random))]


def _record(game: Game[Any], random: Random) -> list[Script]:
    house = RecordingHouse(memory_house({game.id: game.rules}, lambda: random.randbytes(SECRET_BYTES).hex()))
    table, bot = game.table(house, [Seat(FIRST_SEAT, NEW_WALLET, FIRST_CHIP)]), game.bot(random, FIRST_SEAT)
    for _ in range(RECORDED_MS // FRAME_MS):
        for intent in bot.intents(table.view(), FRAME_MS):
            table.handle(replace(intent, seat=FIRST_SEAT))
        table.advance(FRAME_MS)
        table.take_cues()
        house.ms_since_request += FRAME_MS
    return house.scripts[:-1]  # The last play may have been cut short.
