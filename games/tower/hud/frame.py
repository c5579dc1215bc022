"""The drawing's border and title block, the wallet and the cabinet's buttons."""

from functools import lru_cache

from cabinet.contract.receipt import Promise
from cabinet.gfx.layout import Rect
from cabinet.ui import parts
from cabinet.ui.theme import faded
from cabinet.ui.widgets import CLEAR, LEFT, RIGHT, Counter, Group, Label, Line, Panel, Widget
from games.tower.hud.pens import DIM, HAIRLINE, PAD, THEME, outline, underline
from games.tower.hud.plan import Plan, SharedPlan
from games.tower.style import AMBER, CYAN, GRID, ICE, NAVY

BORDER_GAP = 8
PLATE_REACH = 3 * GRID
ZONE = 8 * GRID


@lru_cache(maxsize=2)
def frame(plan: Plan, promise: Promise, wallet: int) -> Group:
    boxes = (plan.title, plan.wallet, plan.system, plan.gauge, plan.tickets, plan.chart)
    ruled = _ruled(plan.sheet, boxes, boxes if plan.backed else (), 0.93)
    return Group((ruled, _title_block(plan.title, promise), *_wallet(plan, wallet), _buttons(plan.system)))


@lru_cache(maxsize=2)
def shared_frame(plan: SharedPlan, promise: Promise, backed: bool) -> Group:
    """Without a full backing, only the heads of the stations that the plate runs under have one."""
    heads = tuple(box._replace(h=PLATE_REACH) for box in plan.stations if box.y >= plan.free.bottom)
    ruled = _ruled(plan.sheet, plan.boxes, plan.boxes if backed else heads, 0.98)
    return Group((ruled, _title_block(plan.title, promise), _buttons(plan.system)))


@lru_cache(maxsize=2)
def _ruled(sheet: Rect, boxes: tuple[Rect, ...], backed: tuple[Rect, ...], opacity: float) -> Group:
    backing = (Panel(box, faded(NAVY, opacity), None if box in boxes else CLEAR) for box in backed)
    return Group((*backing, *_border(sheet), *(line for box in boxes for line in outline(box))))


def _buttons(rect: Rect) -> Group:
    return parts.system_buttons(rect.place(*parts.SYSTEM_BUTTONS_SIZE, down=0.7), THEME)


def _border(sheet: Rect) -> list[Widget]:
    inner, outer = sheet, sheet.inset(-BORDER_GAP)
    marks: list[Widget] = [*outline(outer, faded(CYAN, 0.8)), *outline(inner)]
    for x in range(ZONE, int(inner.right), ZONE):
        marks += [Line((x, a), (x, b), HAIRLINE) for a, b in ((outer.y, inner.y), (inner.bottom, outer.bottom))]
    for y in range(ZONE, int(inner.bottom), ZONE):
        marks += [Line((a, y), (b, y), HAIRLINE) for a, b in ((outer.x, inner.x), (inner.right, outer.right))]
    return marks


@lru_cache(maxsize=2)
def _title_block(rect: Rect, promise: Promise) -> Group:
    name, seal = rect.rows(None, 32)
    stacked = name.h > 60
    words = name.inset(PAD, 9).rows(None, None) if stacked else name.inset(PAD, 0).columns(162, None)
    block: tuple[Widget, ...] = (
        *(
            Label(place, word, 28, color, LEFT, bold=True, spacing=0.2 if stacked else 0.03, halo=faded(color, 0.35))
            for place, word, color in zip(words, ("COLLAPSE", "FACTOR"), (ICE, AMBER), strict=True)
        ),
        underline(name, HAIRLINE),
        Label(seal.inset(PAD, 0), parts.seal_text(promise), 16, DIM, LEFT),
    )
    return Group(block, spoken=f"Collapse Factor. {parts.seal_text(promise)}")


def _wallet(plan: Plan, amount: int) -> list[Widget]:
    rect = plan.wallet.inset(PAD, 10)
    if rect.h >= 60:
        return [parts.wallet(rect, amount, THEME, size=min(44, rect.h - 26), align=LEFT)]
    name, number = rect.columns(76, None)
    return [
        parts.caption(name, "Wallet", DIM, LEFT),
        Counter("wallet", amount, Label(number, "Wallet", 28, ICE, RIGHT, bold=True)),
    ]
