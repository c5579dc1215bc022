"""The drawing's border and title block, the wallet and the cabinet's buttons."""

from functools import lru_cache

from cabinet.contract.receipt import Promise
from cabinet.ui import parts
from cabinet.ui.theme import faded
from cabinet.ui.widgets import LEFT, RIGHT, Counter, Group, Label, Line, Panel, Widget
from games.tower.hud.pens import DIM, HAIRLINE, PAD, THEME, outline, underline
from games.tower.hud.plan import Plan
from games.tower.style import AMBER, CYAN, GRID, ICE, NAVY

BORDER_GAP = 8
ZONE = 8 * GRID


@lru_cache(maxsize=2)
def frame(plan: Plan, promise: Promise, wallet: int) -> Group:
    boxes = (plan.title, plan.wallet, plan.system, plan.gauge, plan.tickets, plan.chart)
    backing = [Panel(box, faded(NAVY, 0.93)) for box in boxes if plan.backed]
    buttons = plan.system.place(*parts.SYSTEM_BUTTONS_SIZE, down=0.7)
    return Group(
        (
            *backing,
            *_border(plan),
            *(line for box in boxes for line in outline(box)),
            Group(tuple(_title_block(plan, promise)), spoken=f"Collapse Factor. {parts.seal_text(promise)}"),
            *_wallet(plan, wallet),
            parts.system_buttons(buttons, THEME),
        )
    )


def _border(plan: Plan) -> list[Widget]:
    inner, outer = plan.sheet, plan.sheet.inset(-BORDER_GAP)
    marks: list[Widget] = [*outline(outer, faded(CYAN, 0.8)), *outline(inner)]
    for x in range(ZONE, int(inner.right), ZONE):
        marks += [Line((x, a), (x, b), HAIRLINE) for a, b in ((outer.y, inner.y), (inner.bottom, outer.bottom))]
    for y in range(ZONE, int(inner.bottom), ZONE):
        marks += [Line((a, y), (b, y), HAIRLINE) for a, b in ((outer.x, inner.x), (inner.right, outer.right))]
    return marks


def _title_block(plan: Plan, promise: Promise) -> list[Widget]:
    name, seal = plan.title.rows(None, 32)
    stacked = name.h > 60
    words = name.inset(PAD, 9).rows(None, None) if stacked else name.inset(PAD, 0).columns(162, None)
    return [
        *(
            Label(rect, word, 28, color, LEFT, bold=True, spacing=0.2 if stacked else 0.03, halo=faded(color, 0.35))
            for rect, word, color in zip(words, ("COLLAPSE", "FACTOR"), (ICE, AMBER), strict=True)
        ),
        underline(name, HAIRLINE),
        Label(seal.inset(PAD, 0), parts.seal_text(promise), 16, DIM, LEFT),
    ]


def _wallet(plan: Plan, amount: int) -> list[Widget]:
    rect = plan.wallet.inset(PAD, 10)
    if rect.h >= 60:
        return [parts.wallet(rect, amount, THEME, size=min(44, rect.h - 26), align=LEFT)]
    name, number = rect.columns(76, None)
    return [
        parts.caption(name, "Wallet", DIM, LEFT),
        Counter("wallet", amount, Label(number, "Wallet", 28, ICE, RIGHT, bold=True)),
    ]
