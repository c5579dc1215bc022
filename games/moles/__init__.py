"""Whack-A-Mole: nine holes, one mallet, fifteen seconds."""

from dataclasses import replace
from pathlib import Path

from cabinet.contract.game import Game, lazy_presentation
from games.moles import odds, pages
from games.moles.bot import MoleBot
from games.moles.goals import GOALS
from games.moles.packing import PACKING
from games.moles.rules import GAME_ID, PACES, RULES, Speed
from games.moles.table import MoleTable
from games.moles.view import MoleView

GAME: Game[MoleView] = Game(
    id=GAME_ID,
    title="Whack-A-Mole",
    pitch="Nine holes, one mallet, fifteen seconds.",
    honest_return=odds.honest_return(),
    charts={speed.value: f"{{}} points at {speed.title()}" for speed in Speed},
    rules=replace(RULES, packing=PACKING),
    par={speed.value: pace.creatures for speed, pace in PACES.items()},
    check=odds.check,
    odds=odds.odds,
    how_to_play=pages.how_to_play,
    odds_tables=pages.odds_tables,
    record=pages.record,
    checker=Path(__file__).parent / "checker",
    table=MoleTable,
    bot=MoleBot,
    present=lazy_presentation("games.moles.presentation"),
    shared=True,
    goals=GOALS,
)
