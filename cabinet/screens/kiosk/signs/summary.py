"""What a visit came to: its last wallet, its card, and the tables that it made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cabinet.contract.money import NEW_WALLET, amount_text, chip_text, net_text
from cabinet.contract.seat import SEAT_NAMES
from cabinet.gfx.layout import Rect
from cabinet.screens.card.ticket import ticket
from cabinet.screens.card.view import CardView
from cabinet.screens.kiosk.signs.board import GOLD, lettering
from cabinet.screens.kiosk.signs.how_to_play import trophy
from cabinet.screens.kiosk.signs.invitation import PLAY_MONEY
from cabinet.screens.menu.palette import THEME
from cabinet.ui.parts import caption
from cabinet.ui.seats import SEAT_COLORS, badge
from cabinet.ui.theme import faded
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import LEFT, RIGHT, Button, Emphasis, Icon, Label, Panel, Widget

ONWARD = "onward"
WIDTH, CARD_WIDTH = 880, 380
CAPTION_HEIGHT, AMOUNT_HEIGHT, NET_HEIGHT, NOTICE_HEIGHT, BUTTON_HEIGHT = 26, 88, 30, 26, 64
WALLET_HEIGHT = CAPTION_HEIGHT + AMOUNT_HEIGHT + NET_HEIGHT
AMOUNT_SIZE, TEXT_SIZE, NOTICE_SIZE = 84, 22, 18
PLACING_HEIGHT, PLACING_GAP, PLACING_SIZE = 38, 5, 20
NAME_SIZE, NAME_GAP = 28, 10
PLACE_WIDTH = 170
GAP = 20
BUTTON_WIDTH = 380


@dataclass(frozen=True, slots=True)
class RankLine:
    score: str
    """For example, 'Coin Duel: 4 in a row'."""
    position: str
    """For example, 'No. 2 today'."""
    color: str


def size_for(ranks: int, *, tall: bool) -> tuple[float, float]:
    fixed = _top_height(tall) + NOTICE_HEIGHT + BUTTON_HEIGHT
    return WIDTH, fixed + ranks * (PLACING_HEIGHT + PLACING_GAP) + 4 * GAP


def _top_height(tall: bool) -> float:
    """The card stands beside the wallet, or under it on a tall screen."""
    return 2 * WALLET_HEIGHT + GAP if tall else WALLET_HEIGHT


def summary(
    rect: Rect, wallet: int, ranks: Sequence[RankLine], seat: int | None, card: CardView, *, tall: bool, armed: bool
) -> list[Widget]:
    both, placings, button, notice = rect.inset(12, 4).rows(
        _top_height(tall), None, BUTTON_HEIGHT, NOTICE_HEIGHT, gap=GAP
    )
    top, beside = both.rows(None, None, gap=GAP) if tall else both.columns(None, CARD_WIDTH, gap=GAP / 2)
    name, amount, net = top.rows(CAPTION_HEIGHT, AMOUNT_HEIGHT, None)
    start = f"the {chip_text(NEW_WALLET)} that you started with"
    change = f"{net_text(wallet - NEW_WALLET)} on {start}" if wallet != NEW_WALLET else f"Just {start}"
    rows = placings.rows(*[None] * len(ranks), gap=PLACING_GAP)
    onward = "Enter your initials" if ranks else "Done"
    return [
        *(_whose(name, seat) if seat else [caption(name, "Your wallet", THEME.dim)]),
        lettering(amount, amount_text(wallet), AMOUNT_SIZE),
        Label(net, change, TEXT_SIZE),
        ticket(beside.place(CARD_WIDTH, beside.h), card),
        *(widget for rank, at in zip(ranks, rows, strict=True) for widget in _rank_line(rank, at)),
        Button(ONWARD, button.place(BUTTON_WIDTH, button.h), onward, (), 28, Emphasis.LOUD, primary=True, armed=armed),
        Label(notice, PLAY_MONEY, NOTICE_SIZE, THEME.dim),
    ]


def _whose(rect: Rect, seat: int) -> list[Widget]:
    words = f"{SEAT_NAMES[seat]}’s wallet"
    line = rect.place(NAME_SIZE + NAME_GAP + text_width(THEME.bold, words, NAME_SIZE) + 1, rect.h)
    shape, name = line.columns(NAME_SIZE, None, gap=NAME_GAP)
    return [badge(shape.place(NAME_SIZE, NAME_SIZE), seat), Label(name, words, NAME_SIZE, SEAT_COLORS[seat], bold=True)]


def _rank_line(rank: RankLine, rect: Rect) -> Iterator[Widget]:
    cup, score, position = rect.inset(12, 0).columns(rect.h, None, PLACE_WIDTH, gap=6)
    yield Panel(rect, faded(rank.color, 0.26), faded(rank.color, 0.6), faded(rank.color, 0.04), True, radius=10)
    yield Icon(cup.inset(4), trophy())
    yield Label(score, rank.score, PLACING_SIZE, align=LEFT)
    yield Label(position, rank.position, PLACING_SIZE, GOLD, RIGHT, bold=True)
