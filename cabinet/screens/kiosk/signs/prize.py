"""The day's prize: its card in attract mode, and the claim code that a contender photographs."""

from dataclasses import dataclass
from functools import lru_cache

from cabinet.contract.seat import seat_name
from cabinet.gfx.layout import Rect
from cabinet.house.claims import code_text
from cabinet.house.scores import TABLE_LENGTH
from cabinet.language import tr
from cabinet.screens.kiosk.signs.board import DEEP_NIGHT, GOLD, PALE_GOLD, lettering
from cabinet.screens.kiosk.signs.charts import ChartCard, chart_cards
from cabinet.screens.kiosk.signs.how_to_play import trophy
from cabinet.screens.kiosk.signs.summary import ONWARD
from cabinet.screens.menu.palette import THEME
from cabinet.ui.theme import Font
from cabinet.ui.widgets import Button, Emphasis, Group, Icon, Label, Panel, Widget

CARD_SIZE, TALL_CARD_SIZE = (940, 380), (600, 740)
CLAIM_SIZE = (860, 430)
GAP = 16
TROPHY_SIDE, CALL_HEIGHT, CALL_SIZE, TEXT_SIZE = 130, 60, 40, 24
HEADING_HEIGHT, HEADING_SIZE, CODE_HEIGHT, BUTTON_SIZE = 56, 34, 170, (380, 64)
CODE_SIZE, CODE_MARGIN = 132, 24


@dataclass(frozen=True, slots=True)
class ClaimCode:
    """It is given to a visit that made the prize's chart today."""

    code: str
    rank: int


@lru_cache(maxsize=2)
def prize_card(rect: Rect, chart: ChartCard, *, tall: bool) -> Group:
    inner = rect.inset(GAP, GAP / 2)
    words, table = inner.rows(None, None, gap=GAP) if tall else inner.columns(None, None, gap=2 * GAP)
    cup, call, rules = words.rows(TROPHY_SIDE + GAP, CALL_HEIGHT, None)
    how = tr(
        "Finish in today’s top {places} to get a claim code. A tie goes to the earlier score.", places=TABLE_LENGTH
    )
    return Group(
        (
            Icon(cup.place(TROPHY_SIDE, TROPHY_SIDE), trophy()),
            lettering(call, tr("Top this chart to win"), CALL_SIZE),
            Label(rules, how, TEXT_SIZE, wrap=True),
            chart_cards(table, (chart,), tall=False),
        )
    )


def claim_ticket(rect: Rect, claim: ClaimCode, seat: int | None, *, armed: bool) -> list[Widget]:
    """The code is dark on a pale ticket, because a camera overexposes bright letters on a dark screen."""
    heading, ticket, advice, foot = rect.inset(12, 4).rows(HEADING_HEIGHT, CODE_HEIGHT, None, BUTTON_SIZE[1], gap=GAP)
    letters = Label(
        ticket.inset(CODE_MARGIN, 0), code_text(claim.code), CODE_SIZE, DEEP_NIGHT, font=Font.PLEX_MONO_BOLD
    )
    keep = tr(
        "Take a photo of this code. If you are top at the end of the day, show it to the staff to claim the prize."
    )
    if seat:
        standing = tr("{seat} is No. {rank} for today’s prize!", seat=seat_name(seat), rank=claim.rank)
    else:
        standing = tr("You are No. {rank} for today’s prize!", rank=claim.rank)
    return [
        Label(heading, standing, HEADING_SIZE, GOLD, bold=True),
        Panel(ticket, PALE_GOLD, GOLD, radius=18, edge_width=4),
        Group((letters,), spoken=tr("Your claim code is {code}.", code=", ".join(claim.code))),
        Label(advice, keep, TEXT_SIZE, THEME.ink, wrap=True),
        Button(
            ONWARD, foot.place(*BUTTON_SIZE), tr("I have my code"), (), 28, Emphasis.LOUD, primary=True, armed=armed
        ),
    ]
