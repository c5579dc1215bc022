"""Attract mode's card for the day's prize."""

from collections.abc import Sequence

from cabinet.gfx.layout import Rect
from cabinet.language import tr
from cabinet.screens.kiosk.cards import Card
from cabinet.screens.kiosk.scores import Scoreboard, Span
from cabinet.screens.kiosk.signs import board, prize
from cabinet.screens.screen import Navigator
from cabinet.screens.services import PlayerServices
from cabinet.screens.world_handle import WorldSource
from cabinet.ui.widgets import Surroundings, Widget


class PrizeCard(Card):
    def __init__(self, navigator: Navigator, services: PlayerServices, loader: WorldSource | None) -> None:
        super().__init__(navigator, services, loader)
        self._scoreboard = Scoreboard(services)

    def _content(self, room: Rect, surroundings: Surroundings) -> Sequence[Widget]:
        tall = surroundings.layout.tall
        area = board.area_for(*(prize.TALL_CARD_SIZE if tall else prize.CARD_SIZE), room)
        charts = [chart for chart in self._scoreboard.charts(Span.TODAY) if chart.is_prize]
        cards = [prize.prize_card(board.inside(area), chart, tall=tall) for chart in charts]
        return [board.board(area, tr("TODAY’S PRIZE"), self._motion_ms), *cards]


def offers_prize(services: PlayerServices) -> bool:
    """A prize for a game that is switched off is not advertised."""
    chart = services.preferences.settings.show.prize_chart
    return chart is not None and chart[0] in ("", *(game.id for game in services.offered))
