"""Coin Duel: SUN against MOON, decided by the best of five coins."""

from dataclasses import replace
from pathlib import Path

from cabinet.contract.game import Game, lazy_presentation
from cabinet.contract.money import short_percent_text
from cabinet.language import marked
from games.duel import odds, pages
from games.duel.bot import DuelBot
from games.duel.goals import GOALS
from games.duel.icon import ICON
from games.duel.packing import PACKING
from games.duel.rules import GAME_ID, RULES, STREAK_CHART
from games.duel.table import DuelTable
from games.duel.view import DuelView

GAME: Game[DuelView] = Game(
    id=GAME_ID,
    title=marked("Coin Duel"),
    pitch=marked("Five coins fly. Back the sun or the moon."),
    honest_return=marked("Returns {share}", share=lambda: short_percent_text(odds.returns().fixed_face)),
    charts={STREAK_CHART: marked("{} in a row")},
    par={STREAK_CHART: 2},
    rules=replace(RULES, packing=PACKING),
    check=odds.check,
    odds=odds.odds,
    how_to_play=pages.how_to_play,
    odds_tables=pages.odds_tables,
    record=pages.record,
    icon=ICON,
    checker=Path(__file__).parent / "checker",
    table=DuelTable,
    bot=DuelBot,
    present=lazy_presentation("games.duel.presentation"),
    shared=True,
    goals=GOALS,
)
