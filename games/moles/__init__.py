"""Whack-A-Mole: nine holes, one mallet, fifteen seconds."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from cabinet.contract.game import Game
from games.moles import odds
from games.moles.rules import GAME_ID, RULES, Speed

GAME: Game[Any] = Game(
    id=GAME_ID,
    title="Whack-A-Mole",
    pitch="Nine holes, one mallet, fifteen seconds.",
    honest_return=odds.honest_return(),
    charts={speed.value: f"{{}} points at {speed.title()}" for speed in Speed},
    rules=RULES,
    check=odds.check,
    odds=odds.odds,
    how_to_play=odds.how_to_play,
    odds_tables=odds.odds_tables,
    record=odds.record,
    table=lambda house, seats: import_module("games.moles.table").MoleTable(house, seats),
    bot=lambda random: import_module("games.moles.bot").MoleBot(random),
    present=lambda: import_module("games.moles.presentation").PRESENTATION,
)
