"""The screen's border and title block, drawn like a blueprint's, and the cabinet's buttons."""

from functools import lru_cache
from itertools import pairwise

from cabinet.gfx.layout import Layout, Rect
from cabinet.language import tr
from cabinet.ui import parts
from cabinet.ui.results import score_to_beat
from cabinet.ui.theme import faded
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import LEFT, SMALLEST_TEXT, Group, Label, Line, Panel, Widget
from games.tower.hud.areas import Areas
from games.tower.hud.theme import HAIRLINE, PAD, THEME, underline
from games.tower.rules import RUNG_CHART
from games.tower.style import AMBER, CYAN, GRID, ICE
from games.tower.view import Phase, TowerView

BORDER_INSET, ZONE_MARK = 10, 6
ZONE = 8 * GRID
NAME_SIZE, NAME_HEIGHT, SEAL_HEIGHT = 21, 48, 40


def frame(areas: Areas, view: TowerView, layout: Layout) -> list[Widget]:
    _, seal, best = areas.title.inset(PAD, 0).rows(NAME_HEIGHT, SEAL_HEIGHT, None)
    # Translators: This follows "New record:" on a narrow line, where the number alone may have to do.
    rung = tr("rung {}", context="score to beat")
    return [
        _fixed(areas, layout, holding=view.phase is Phase.HOLD),
        parts.seal(seal, view, THEME, LEFT),
        score_to_beat(best.place(best.w + PAD, 20, across=0, down=0.2), view, RUNG_CHART, THEME, rung),
    ]


@lru_cache(maxsize=2)
def _fixed(areas: Areas, layout: Layout, *, holding: bool) -> Group:
    """In a hold the arrows move only between the two choices. Keys and the pointer still reach the other buttons."""
    buttons = parts.system_buttons(areas.system, THEME, focusable=not holding)
    return Group((*_border(layout.screen.inset(BORDER_INSET)), Panel(areas.gauge), _title_block(areas.title), buttons))


def _border(edge: Rect) -> list[Widget]:
    """Four lines cost far fewer pixels than an empty panel."""
    corners = (edge.x, edge.y), (edge.right, edge.y), (edge.right, edge.bottom), (edge.x, edge.bottom), (edge.x, edge.y)
    marks: list[Widget] = [Line(start, end, faded(CYAN, 0.6)) for start, end in pairwise(corners)]
    for x in range(ZONE, int(edge.right), ZONE):
        marks += [Line((x, y - ZONE_MARK), (x, y), HAIRLINE) for y in (edge.y, edge.bottom + ZONE_MARK)]
    for y in range(ZONE, int(edge.bottom), ZONE):
        marks += [Line((x - ZONE_MARK, y), (x, y), HAIRLINE) for x in (edge.x, edge.right + ZONE_MARK)]
    return marks


def _title_block(rect: Rect) -> Group:
    """The name's last word is amber. A long name is set smaller."""
    name, title = rect._replace(h=NAME_HEIGHT), tr("Collapse Factor")
    line, (first, _, last) = name.inset(PAD, 0), title.upper().rpartition(" ")
    size = max(SMALLEST_TEXT, min(NAME_SIZE, int(line.w / text_width(THEME.bold, title, 1))))
    places = line.columns(text_width(THEME.bold, f"{first} ", size) if first else 0, None)
    words = (
        Label(place, word, size, color, LEFT, bold=True, halo=faded(color, 0.35))
        for place, word, color in zip(places, (first, last), (ICE, AMBER), strict=True)
    )
    return Group((Panel(rect), *words, underline(name, HAIRLINE)), spoken=title)
