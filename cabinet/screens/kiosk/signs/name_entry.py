"""Three tiles for a visitor's initials, over a keyboard that a stick or a finger can work."""

from functools import lru_cache

from msgspec.structs import replace

from cabinet.gfx.layout import Rect
from cabinet.language import tr
from cabinet.screens.keyboard import DONE, ERASE, KEY_GAP, letter_keys
from cabinet.screens.kiosk.initials import KEY_ROWS, LENGTH
from cabinet.screens.kiosk.signs.board import DEEP_NIGHT, GOLD, lettering
from cabinet.screens.menu.palette import THEME
from cabinet.ui.seats import badge
from cabinet.ui.theme import faded
from cabinet.ui.widgets import CLEAR, Button, Emphasis, Group, Label, Panel, Readout, Widget

SIZE = (760, 500)
TILE_SIZE, TILE_GAP, LETTER_SIZE = (104, 120), 18, 88
NOTE_HEIGHT, NOTE_SIZE = 44, 21
KEY_SIZE = 30
BADGE, BADGE_GAP = 56, 30
ACTIONS_HEIGHT, ACTIONS_GAP = 64, 20


@lru_cache(maxsize=4)
def name_entry(rect: Rect, initials: str, error: str, seat: int | None, *, focus_on_done: bool) -> Group:
    tiles, note, keyboard, _, actions = rect.inset(12, 8).rows(
        TILE_SIZE[1], NOTE_HEIGHT, None, ACTIONS_GAP, ACTIONS_HEIGHT
    )
    first, *keys = letter_keys(keyboard.rows(*[None] * len(KEY_ROWS), gap=KEY_GAP), KEY_ROWS, size=KEY_SIZE)
    erase, done = actions.columns(None, None, gap=KEY_GAP)
    return Group(
        (
            _tiles(tiles, initials, seat),
            Label(
                note, tr(error) or tr("Three letters for the tables"), NOTE_SIZE, THEME.warning if error else THEME.dim
            ),
            replace(first, primary=not focus_on_done),
            *keys,
            Button(ERASE, erase, tr("Erase"), size=26),
            Button(
                DONE,
                done,
                tr("Done") if initials else tr("Skip"),
                size=28,
                emphasis=Emphasis.LOUD,
                primary=focus_on_done,
            ),
        )
    )


def _tiles(rect: Rect, initials: str, seat: int | None) -> Group:
    row = rect.place(LENGTH * (TILE_SIZE[0] + TILE_GAP) - TILE_GAP, rect.h)
    parts: list[Widget] = [Readout(tr("Initials"), " ".join(initials) or tr("none yet"))]
    for number, tile in enumerate(row.columns(*[None] * LENGTH, gap=TILE_GAP)):
        next_up = number == len(initials)
        parts.append(Panel(tile, DEEP_NIGHT, GOLD if next_up else faded(GOLD, 0.45), "#3a1430", edge_width=3))
        if next_up:
            parts.append(Panel(tile.place(tile.w * 0.55, 6, down=0.84), GOLD, CLEAR, radius=3))
        elif number < len(initials):
            parts.append(Group((lettering(tile, initials[number], LETTER_SIZE),), id=f"letter {number}"))
    if seat:
        flanks = row.inset(-(BADGE + BADGE_GAP), 0)
        parts += [badge(flanks.place(BADGE, BADGE, across), seat) for across in (0, 1)]
    return Group(tuple(parts), spoken="")
