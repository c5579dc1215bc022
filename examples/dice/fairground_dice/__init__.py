"""High or Low: bet on which half of a die's faces will come up."""

from cabinet.contract.game import Game, lazy_presentation
from cabinet.contract.money import short_percent_text
from cabinet.contract.seat import seat_name as seat_name
from cabinet.language import list_text as list_text
from cabinet.language import marked
from cabinet.language import number_text as number_text
from cabinet.language import tr as tr
from cabinet.language import tr_plural as tr_plural
from fairground_dice import odds, rules
from fairground_dice.bot import DiceBot
from fairground_dice.table import DiceTable
from fairground_dice.view import DiceView

GAME: Game[DiceView] = Game(
    id=rules.GAME_ID,
    title=marked("High or Low"),
    pitch=marked("One die, one call. Will it land high or low?"),
    honest_return=marked("Returns {share}", share=lambda: short_percent_text(odds.RETURN)),
    charts={},
    rules=rules.RULES,
    check=odds.check,
    odds=odds.figures,
    how_to_play=odds.how_to_play,
    odds_tables=odds.odds_tables,
    record=odds.record,
    table=DiceTable,
    bot=DiceBot,
    present=lazy_presentation("fairground_dice.presentation"),
)
