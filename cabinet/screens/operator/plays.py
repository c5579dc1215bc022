"""The last plays, newest first. Each opens as a receipt with its QR code."""

from collections.abc import Sequence

from cabinet.contract.house import result_if_ready
from cabinet.contract.intents import Intent
from cabinet.contract.money import amount_text, net_text
from cabinet.gfx.layout import Rect
from cabinet.house.history import FinishedPlay
from cabinet.language import marked, tr
from cabinet.reports.chart_names import game_title
from cabinet.screens.fairness.play_list import PlayList
from cabinet.screens.fairness.viewer import ReceiptViewer
from cabinet.screens.operator.page import THEME, OperatorContext
from cabinet.screens.operator.parts import GAP, ROW_HEIGHT, table
from cabinet.screens.operator.record import RecordPage, moment_text, nothing_here
from cabinet.ui import icons
from cabinet.ui.widgets import LEFT, Button, Emphasis, Icon, Widget

PLAYS, PLAYS_PER_PAGE = 60, 9
PITCH = 44
OPENER_WIDTH, OPENER_ICON = 72, 18
"""The end of each row has room for an icon and for the key cap of the row below."""
ROW = "play "
HEADER = (
    marked("Play", context="column"),
    marked("Ended"),
    marked("Game"),
    marked("Seats"),
    marked("Staked"),
    marked("Paid"),
    marked("Net"),
)


class PlaysPage(RecordPage[list[FinishedPlay]]):
    title = marked("Last plays")
    width = 900
    height = PITCH * (PLAYS_PER_PAGE + 1) + GAP + ROW_HEIGHT

    def __init__(self, context: OperatorContext) -> None:
        super().__init__(context, context.services.house.records.last_plays(PLAYS))

    def handle(self, intent: Intent) -> None:
        super().handle(intent)
        if intent.pressed.startswith(ROW) and (found := result_if_ready(self._answer)):
            services, back = self.context.services, self.context.back
            plays, key = PlayList(found, int(intent.control.removeprefix(ROW)), services), services.house.public_key
            self.context.open(ReceiptViewer(self.navigator, THEME, marked("Receipt"), plays, key, back))

    def _page_names(self, found: list[FinishedPlay]) -> Sequence[str]:
        firsts = range(0, len(found), PLAYS_PER_PAGE)
        return [
            tr("{first} to {last}, newest first", first=first + 1, last=min(first + PLAYS_PER_PAGE, len(found)))
            for first in firsts
        ] or [""]

    def _show(self, found: list[FinishedPlay], area: Rect) -> Sequence[Widget]:
        if not found:
            return [nothing_here(area, tr("Nobody has played yet."))]
        shown = list(enumerate(found))[self._page_index * PLAYS_PER_PAGE :][:PLAYS_PER_PAGE]
        _, *lines = area.rows(*[PITCH] * (len(shown) + 1))
        rows = [list(map(tr, HEADER)), *(self._row(play) for _, play in shown)]
        return [
            *table(area._replace(w=area.w - OPENER_WIDTH), rows, PITCH, text_columns=4),
            *(_opener(index, play, line) for (index, play), line in zip(shown, lines, strict=True)),
        ]

    def _row(self, play: FinishedPlay) -> tuple[str, ...]:
        amounts = amount_text(play.staked), amount_text(play.paid), net_text(play.paid - play.staked)
        game = game_title(play.receipt.game, self.context.services.games)
        seats = sorted({bet["seat"] for bet in play.receipt.bets})
        return f"#{play.receipt.nonce}", moment_text(play.ended_at), game, ", ".join(map(str, seats)) or "–", *amounts


def _opener(index: int, play: FinishedPlay, line: Rect) -> Button:
    _, end = line.columns(None, OPENER_WIDTH - OPENER_ICON / 2)
    icon = Icon(end.place(OPENER_ICON, OPENER_ICON, LEFT), icons.QR, THEME.accent)
    name = tr("Receipt of play {number}", number=play.receipt.nonce)
    return Button(f"{ROW}{index}", line, name, (icon,), emphasis=Emphasis.BARE)
