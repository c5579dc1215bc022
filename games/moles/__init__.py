"""Whack-A-Mole: nine holes, one mallet, fifteen seconds."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from cabinet.contract.game import Game, lazy_presentation
from cabinet.language import marked
from games.moles import odds, pages
from games.moles.bot import MoleBot
from games.moles.goals import GOALS
from games.moles.icon import ICON
from games.moles.names import speed_name
from games.moles.packing import PACKING
from games.moles.rules import GAME_ID, PACES, RULES, Speed
from games.moles.table import MoleTable
from games.moles.view import MoleView

GAME: Game[MoleView] = Game(
    id=GAME_ID,
    title=marked("Whack-A-Mole"),
    pitch=marked("Nine holes, one mallet, fifteen seconds."),
    honest_return=odds.honest_return(),
    charts={speed.value: marked("{} points at {speed}", speed=partial(speed_name, speed)) for speed in Speed},
    rules=replace(RULES, packing=PACKING),
    par={speed.value: pace.creatures for speed, pace in PACES.items()},
    check=odds.check,
    odds=odds.odds,
    how_to_play=pages.how_to_play,
    odds_tables=pages.odds_tables,
    record=pages.record,
    icon=ICON,
    checker=Path(__file__).parent / "checker",
    table=MoleTable,
    bot=MoleBot,
    present=lazy_presentation("games.moles.presentation"),
    shared=True,
    goals=GOALS,
)
