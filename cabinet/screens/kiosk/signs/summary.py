"""What a visit came to: its last wallet, its card, its luck, and the tables that it made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cabinet.contract.intents import Verb
from cabinet.contract.money import NEW_WALLET, amount_text, chip_text, net_text
from cabinet.contract.seat import seat_name
from cabinet.gfx.layout import Rect
from cabinet.house.chance import Luck
from cabinet.language import tr
from cabinet.screens.card.ticket import ticket
from cabinet.screens.card.view import CardView
from cabinet.screens.kiosk.signs import luck, sponsor
from cabinet.screens.kiosk.signs.board import GOLD, lettering
from cabinet.screens.kiosk.signs.how_to_play import trophy
from cabinet.screens.kiosk.signs.invitation import PLAY_MONEY
from cabinet.screens.menu.palette import THEME
from cabinet.ui import icons
from cabinet.ui.parts import caption
from cabinet.ui.seats import SEAT_COLORS, badge
from cabinet.ui.theme import faded
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import LEFT, RIGHT, Button, Emphasis, Icon, Label, Panel, Widget

ONWARD, RECEIPTS = "onward", "receipts"
WIDTH, CARD_WIDTH = 880, 380
CAPTION_HEIGHT, AMOUNT_HEIGHT, NET_HEIGHT, NOTICE_HEIGHT, BUTTON_HEIGHT = 26, 88, 30, 20, 64
WALLET_HEIGHT = CAPTION_HEIGHT + AMOUNT_HEIGHT + NET_HEIGHT
AMOUNT_SIZE, TEXT_SIZE, NOTICE_SIZE = 84, 22, 18
RANK_HEIGHT, RANK_GAP, RANK_SIZE = 38, 4, 20
NAME_SIZE, NAME_GAP = 28, 10
POSITION_WIDTH = 170
GAP = 13
BUTTON_WIDTH = 340
RECEIPTS_WIDTH, RECEIPTS_PADDING, RECEIPTS_ICON = 220, 14, 28


@dataclass(frozen=True, slots=True)
class RankLine:
    score: str
    """For example, 'Coin Duel: 4 in a row'."""
    position: str
    """For example, 'No. 2 today'."""
    color: str


@dataclass(frozen=True, slots=True)
class Summary:
    wallet: int
    ranks: Sequence[RankLine]
    seat: int | None
    card: CardView
    luck: Luck | None
    sponsor: sponsor.Sponsor | None
    receipts: bool


def size_for(facts: Summary, *, tall: bool) -> tuple[float, float]:
    heights = _heights(facts, tall)
    return WIDTH, sum(heights.values()) + GAP * len(heights)


def _heights(facts: Summary, tall: bool) -> dict[str, float]:
    """The card stands beside the wallet and the sponsor beside the button, or under them on a tall screen."""
    heights = {
        "top": 2 * WALLET_HEIGHT + GAP if tall else WALLET_HEIGHT,
        "luck": luck.height(facts.luck, tall=tall) if facts.luck else 0,
        "ranks": len(facts.ranks) * (RANK_HEIGHT + RANK_GAP),
        "button": BUTTON_HEIGHT,
        "sponsor": sponsor.PLAQUE_HEIGHT if tall and facts.sponsor else 0,
        "sponsor's line": NOTICE_HEIGHT if facts.sponsor and facts.sponsor.line and facts.receipts and not tall else 0,
        "notice": NOTICE_HEIGHT,
    }
    return {part: height for part, height in heights.items() if height}


def summary(rect: Rect, facts: Summary, *, tall: bool, armed: bool) -> list[Widget]:
    """If the screen is short, the ranks give up their height."""
    heights = _heights(facts, tall)
    sizes = (None if part == "ranks" else height for part, height in heights.items())
    rows = dict(zip(heights, rect.inset(12, 0).rows(*sizes, gap=GAP), strict=True))
    widgets = _wallet_and_card(rows["top"], facts, tall)
    if facts.luck:
        widgets.append(luck.luck_panel(rows["luck"], facts.luck, tall=tall))
    if facts.ranks:
        for rank, at in zip(facts.ranks, rows["ranks"].rows(*[None] * len(facts.ranks), gap=RANK_GAP), strict=True):
            widgets += _rank_line(rank, at)
    width = BUTTON_WIDTH + facts.receipts * (GAP + RECEIPTS_WIDTH)
    button = rows["button"].place(width, BUTTON_HEIGHT)
    if facts.sponsor and tall:
        widgets += sponsor.plaque(rows["sponsor"], facts.sponsor)
    elif credited := facts.sponsor:
        if below := rows.get("sponsor's line"):  # Two buttons leave room beside them for a logo only.
            widgets.append(Label(below, credited.line, NOTICE_SIZE, GOLD, bold=True))
            credited = credited._replace(line="")
        if any(credited):
            beside, button = rows["button"].columns(None, width, gap=GAP)
            widgets += sponsor.plaque(beside, credited, LEFT)
    if facts.receipts:
        offer, button = button.columns(RECEIPTS_WIDTH, None, gap=GAP)
        widgets.append(_receipts_button(offer))
    onward = tr("Enter your initials") if facts.ranks else tr("Done")
    return [
        *widgets,
        Button(ONWARD, button, onward, (), 28, Emphasis.LOUD, primary=True, armed=armed),
        Label(rows["notice"], tr(PLAY_MONEY), NOTICE_SIZE, THEME.dim),
    ]


def _receipts_button(rect: Rect) -> Button:
    picture, words = rect.inset(RECEIPTS_PADDING, 0).columns(RECEIPTS_ICON, None, gap=RECEIPTS_PADDING / 2)
    name = Label(words, tr("Your receipts"), TEXT_SIZE, bold=True)
    look = Icon(picture.place(RECEIPTS_ICON, RECEIPTS_ICON), icons.QR, THEME.ink), name
    return Button(RECEIPTS, rect, name.text, look, shortcut=Verb.FAIRNESS)


def _wallet_and_card(rect: Rect, facts: Summary, tall: bool) -> list[Widget]:
    top, beside = rect.rows(None, None, gap=GAP) if tall else rect.columns(None, CARD_WIDTH, gap=GAP)
    name, amount, net = top.rows(CAPTION_HEIGHT, AMOUNT_HEIGHT, None)
    if facts.wallet == NEW_WALLET:
        change = tr("Just the {start} that you started with", start=chip_text(NEW_WALLET))
    else:
        change = tr(
            "{net} on the {start} that you started with",
            net=net_text(facts.wallet - NEW_WALLET),
            start=chip_text(NEW_WALLET),
        )
    return [
        *(_whose(name, facts.seat) if facts.seat else [caption(name, tr("Your wallet"), THEME.dim)]),
        lettering(amount, amount_text(facts.wallet), AMOUNT_SIZE),
        Label(net, change, TEXT_SIZE),
        ticket(beside.place(CARD_WIDTH, beside.h), facts.card),
    ]


def _whose(rect: Rect, seat: int) -> list[Widget]:
    words = tr("{seat}’s wallet", seat=seat_name(seat))
    line = rect.place(NAME_SIZE + NAME_GAP + text_width(THEME.bold, words, NAME_SIZE) + 1, rect.h)
    shape, name = line.columns(NAME_SIZE, None, gap=NAME_GAP)
    return [badge(shape.place(NAME_SIZE, NAME_SIZE), seat), Label(name, words, NAME_SIZE, SEAT_COLORS[seat], bold=True)]


def _rank_line(rank: RankLine, rect: Rect) -> Iterator[Widget]:
    cup, score, position = rect.inset(12, 0).columns(rect.h, None, POSITION_WIDTH, gap=6)
    yield Panel(rect, faded(rank.color, 0.26), faded(rank.color, 0.6), faded(rank.color, 0.04), True, radius=10)
    yield Icon(cup.inset(4), trophy())
    yield Label(score, tr(rank.score), RANK_SIZE, align=LEFT)
    yield Label(position, tr(rank.position), RANK_SIZE, GOLD, RIGHT, bold=True)
