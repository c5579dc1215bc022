"""The readouts and buttons that belong on every game's result."""

from functools import lru_cache

from cabinet.contract.money import amount_text, net_text
from cabinet.contract.view import View
from cabinet.gfx.layout import Rect
from cabinet.language import number_text, tr
from cabinet.ui import icons
from cabinet.ui.seats import SEAT_COLORS
from cabinet.ui.theme import Theme
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import CENTRE, LEFT, SMALLEST_TEXT, Button, Emphasis, Group, Icon, Label

__all__ = ["ANOTHER_GAME", "GOLD", "RECORD", "another_game", "net_result", "score_to_beat"]

RECORD = "cabinet.record"
"""A button with this id opens the fairness panel on the play's record."""
ANOTHER_GAME = "cabinet.another-game"
GOLD = "#ffd24a"
"""The colour of profit. Use it for nothing else."""
DETAIL_HEIGHT = 22
LARGEST_NET = 72
STAR_SIZE, STAR_GAP = 16, 6


def another_game(rect: Rect, size: float = 20) -> Button:
    """A button that goes back to the menu. The cabinet answers it, unless there is money on the table."""
    return Button(ANOTHER_GAME, rect, tr("Another game"), size=size, emphasis=Emphasis.QUIET)


@lru_cache(maxsize=32)
def net_result(rect: Rect, stake: int, paid: int, theme: Theme, align: float = CENTRE) -> Group:
    """The net, as large as fits, over what was staked and paid. Under 52 units high, it shows the net alone."""
    net, detailed = paid - stake, rect.h >= 52
    figure, line = rect.rows(None, DETAIL_HEIGHT * detailed)
    size = max(SMALLEST_TEXT, min(LARGEST_NET, int(figure.h)))
    parts = [Label(figure, net_text(net), size, GOLD if net > 0 else theme.ink, align, bold=True)]
    amounts = {"stake": amount_text(stake), "paid": amount_text(paid), "net": amount_text(abs(net))}
    if detailed:
        parts.append(Label(line, tr("Bet {stake} · paid {paid}", **amounts), SMALLEST_TEXT, theme.dim, align))
    verdict = tr("Up {net}.", **amounts) if net > 0 else tr("Down {net}.", **amounts) if net else tr("Even.")
    return Group(tuple(parts), spoken=f"{tr('Bet {stake}, paid {paid}.', **amounts)} {verdict}")


def score_to_beat(rect: Rect, view: View, chart: str, theme: Theme, words: str = "{}", align: float = LEFT) -> Group:
    """One line, such as 'To beat: rung 7', for `words` of 'rung {}'. It is empty if the chart has no record or par."""
    mark = view.scores_to_beat.get(chart)
    if mark is None:
        return Group(())
    score = tr(words).format(number_text(mark.value))
    if mark.beaten_by is None:
        return _starred(rect, tr("To beat: {score}", score=score), theme.dim, theme, align)
    color = SEAT_COLORS[mark.beaten_by] if view.shared else theme.ink
    return _starred(rect, tr("New record: {score}", score=score), color, theme, align)


@lru_cache(maxsize=8)
def _starred(rect: Rect, text: str, color: str, theme: Theme, align: float) -> Group:
    size = max(SMALLEST_TEXT, min(22, int(rect.h) - 4))
    width = min(rect.w, STAR_SIZE + STAR_GAP + text_width(theme.bold, text, size) + 1)
    star, words = rect.place(width, rect.h, align).columns(STAR_SIZE, None, gap=STAR_GAP)
    label = Label(words, text, size, color, LEFT, bold=True)
    return Group((Icon(star.place(STAR_SIZE, STAR_SIZE), icons.STAR, color), label))
