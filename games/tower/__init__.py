"""Collapse Factor: a claw pulls blocks from a tower, at a risk that is always shown before you commit."""

from dataclasses import replace
from pathlib import Path

from cabinet.contract.game import Game, lazy_presentation
from cabinet.language import marked
from games.tower import odds, pages
from games.tower.bot import TowerBot
from games.tower.goals import GOALS
from games.tower.icon import ICON
from games.tower.packing import PACKING
from games.tower.rules import GAME_ID, RULES, RUNG_CHART
from games.tower.showcases import SHOWCASES
from games.tower.table import TowerTable
from games.tower.view import TowerView

GAME: Game[TowerView] = Game(
    id=GAME_ID,
    title=marked("Collapse Factor"),
    pitch=marked("Every pull pays more. Cash out before it falls."),
    honest_return=marked("Returns up to {share}", share=odds.return_text),
    charts={RUNG_CHART: marked("rung {}")},
    rules=replace(RULES, packing=PACKING),
    par={RUNG_CHART: 3},
    check=odds.check,
    odds=odds.odds,
    how_to_play=pages.how_to_play,
    odds_tables=pages.odds_tables,
    record=pages.record,
    icon=ICON,
    checker=Path(__file__).parent / "checker",
    table=TowerTable,
    bot=TowerBot,
    showcases=SHOWCASES,
    present=lazy_presentation("games.tower.presentation"),
    shared=True,
    goals=GOALS,
)
