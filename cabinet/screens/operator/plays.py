"""The last plays, newest first."""

from collections.abc import Sequence
from concurrent.futures import Future

from cabinet.contract.house import Refusal
from cabinet.contract.money import amount_text, net_text
from cabinet.gfx.layout import Layout, Rect
from cabinet.house.history import FinishedPlay
from cabinet.screens.operator.parts import GAP, ROW_HEIGHT, table
from cabinet.screens.operator.record import RecordPage, nothing_here, time_text
from cabinet.ui.widgets import Widget

PLAYS, PLAYS_PER_PAGE = 60, 12
PITCH = 34
HEADER = ("Play", "Ended", "Game", "Seats", "Staked", "Paid", "Net")


class PlaysPage(RecordPage[list[FinishedPlay]]):
    title = "Last plays"
    width = 900

    def height(self, layout: Layout) -> float:
        return PITCH * (PLAYS_PER_PAGE + 1) + GAP + ROW_HEIGHT

    def _ask(self) -> Future[list[FinishedPlay] | Refusal]:
        return self._records.last_plays(PLAYS)

    def _page_names(self, found: list[FinishedPlay]) -> Sequence[str]:
        firsts = range(0, len(found), PLAYS_PER_PAGE)
        return [f"{first + 1} to {min(first + PLAYS_PER_PAGE, len(found))}, newest first" for first in firsts] or [""]

    def _show(self, found: list[FinishedPlay], area: Rect) -> Sequence[Widget]:
        if not found:
            return [nothing_here(area, "Nobody has played yet.")]
        rows = [self._row(play) for play in found[self._page_index * PLAYS_PER_PAGE :][:PLAYS_PER_PAGE]]
        return table(area, [HEADER, *rows], PITCH, text_columns=4)

    def _row(self, play: FinishedPlay) -> tuple[str, ...]:
        amounts = amount_text(play.staked), amount_text(play.paid), net_text(play.paid - play.staked)
        game, seats = self.context.title_of(play.receipt.game), sorted({bet["seat"] for bet in play.receipt.bets})
        return f"#{play.receipt.nonce}", time_text(play.ended_at), game, ", ".join(map(str, seats)) or "–", *amounts
