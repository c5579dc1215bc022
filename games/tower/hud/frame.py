"""The drawing's border and title block, the wallet and the cabinet's buttons."""

from functools import lru_cache

from cabinet.contract.receipt import Promise
from cabinet.gfx.layout import Rect
from cabinet.ui import parts
from cabinet.ui.theme import faded
from cabinet.ui.widgets import CLEAR, LEFT, RIGHT, Counter, Group, Label, Line, Panel, Widget
from games.tower.hud.areas import Areas, SharedAreas
from games.tower.hud.theme import DIM, HAIRLINE, PAD, THEME, outline, underline
from games.tower.style import AMBER, CYAN, GRID, ICE, NAVY

BORDER_GAP = 8
PLATE_REACH = 3 * GRID
ZONE = 8 * GRID


@lru_cache(maxsize=2)
def frame(areas: Areas, promise: Promise, wallet: int) -> Group:
    boxes = (areas.title, areas.wallet, areas.system, areas.gauge, areas.tickets, areas.chart)
    ruled = _ruled(areas.sheet, boxes, boxes if areas.backed else (), 0.93)
    return Group((ruled, _title_block(areas.title, promise), *_wallet(areas, wallet), _buttons(areas.system)))


@lru_cache(maxsize=2)
def shared_frame(areas: SharedAreas, promise: Promise, backed: bool) -> Group:
    """If `backed` is false, only the tops of the stations that overlap the tower's base plate get a backing."""
    heads = tuple(box._replace(h=PLATE_REACH) for box in areas.stations if box.y >= areas.free.bottom)
    ruled = _ruled(areas.sheet, areas.boxes, areas.boxes if backed else heads, 0.98)
    return Group((ruled, _title_block(areas.title, promise), _buttons(areas.system)))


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


def _wallet(areas: Areas, amount: int) -> list[Widget]:
    rect = areas.wallet.inset(PAD, 10)
    if rect.h >= 60:
        return [parts.wallet(rect, amount, THEME, size=min(44, rect.h - 26), align=LEFT)]
    name, number = rect.columns(76, None)
    return [
        parts.caption(name, "Wallet", DIM, LEFT),
        Counter("wallet", amount, Label(number, "Wallet", 28, ICE, RIGHT, bold=True)),
    ]
