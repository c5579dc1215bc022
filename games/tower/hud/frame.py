"""The drawing's border and title block, the wallet and the cabinet's buttons."""

from functools import lru_cache

from cabinet.contract.receipt import Promise
from cabinet.gfx.layout import Rect, Shape
from cabinet.ui import parts
from cabinet.ui.theme import faded
from cabinet.ui.widgets import CLEAR, LEFT, RIGHT, Counter, Group, Label, Line, Panel, Widget
from games.tower.hud.areas import Areas, SharedAreas
from games.tower.hud.theme import DIM, HAIRLINE, PAD, THEME, outline, underline
from games.tower.style import AMBER, CYAN, GRID, ICE

BORDER_GAP = 8
PLATE_REACH = 3 * GRID
ZONE = 8 * GRID


@lru_cache(maxsize=2)
def frame(areas: Areas | SharedAreas, promise: Promise, shape: Shape) -> Group:
    """Only on a wide screen does the scene stay clear of the panels. Elsewhere they need an opaque backing."""
    if shape is not Shape.WIDE:
        backing = [Panel(box) for box in areas.boxes]
    else:
        over_plate = (box for box in areas.stations if box.y >= areas.free.bottom)
        backing = [Panel(box._replace(h=PLATE_REACH), edge=CLEAR) for box in over_plate]
    lines = *_border(areas.sheet), *(line for box in areas.boxes for line in outline(box))
    buttons = parts.system_buttons(areas.system.place(*parts.SYSTEM_BUTTONS_SIZE, down=0.7), THEME)
    return Group((*backing, *lines, _title_block(areas.title, promise), buttons))


def _border(sheet: Rect) -> list[Widget]:
    inner, outer = sheet, sheet.inset(-BORDER_GAP)
    marks: list[Widget] = [*outline(outer, faded(CYAN, 0.8)), *outline(inner)]
    for x in range(ZONE, int(inner.right), ZONE):
        marks += [Line((x, a), (x, b), HAIRLINE) for a, b in ((outer.y, inner.y), (inner.bottom, outer.bottom))]
    for y in range(ZONE, int(inner.bottom), ZONE):
        marks += [Line((a, y), (b, y), HAIRLINE) for a, b in ((outer.x, inner.x), (inner.right, outer.right))]
    return marks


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


@lru_cache(maxsize=2)
def wallet(box: Rect, amount: int) -> Group:
    rect = box.inset(PAD, 10)
    if rect.h >= 60:
        return parts.wallet(rect, amount, THEME, size=min(44, rect.h - 26), align=LEFT)
    name, number = rect.columns(76, None)
    counter = Counter("wallet", amount, Label(number, "Wallet", 28, ICE, RIGHT, bold=True))
    return Group((parts.caption(name, "Wallet", DIM, LEFT), counter))
