"""The card that explains the cabinet in three pictures, and names its controls."""

from collections.abc import Iterator
from functools import cache, lru_cache

from cabinet.contract.intents import Verb
from cabinet.gfx.canvas import Canvas, Gradient, star
from cabinet.gfx.layout import Rect
from cabinet.input.keys import Keys
from cabinet.language import marked, tr
from cabinet.screens.help_pictures import steps_page
from cabinet.screens.kiosk.signs.board import DEEP_GOLD, GOLD, PALE_GOLD, RED
from cabinet.screens.menu.help_steps import STEPS
from cabinet.screens.menu.palette import THEME
from cabinet.ui.key_caps import cap_row, caps_for, row_width
from cabinet.ui.seats import badge
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import LEFT, RIGHT, Group, Label, Widget

SIZE, TALL_SIZE = (1100, 474), (640, 900)
SHARED_NOTES = {
    2: marked("A friend can join in: two can play."),
    3: marked("Friends can join in: up to three play."),
    4: marked("Friends can join in: up to four play."),
}
SHARED_NOTE_HEIGHT, SHARED_NOTE_SIZE, BADGE, BADGE_GAP = 48, 26, 28, 8
LEGEND_HEIGHT, LEGEND_SIZE = 50, 21
CAP_HEIGHT, CAP_GAP, ENTRY_GAP = 32, 8, 24
GILDING = Gradient((20, 0), (80, 100), ((0, PALE_GOLD), (0.5, DEEP_GOLD), (1, "#b8741a")))
LEGEND = (
    ((Verb.PRESS,), marked("Press")),
    ((Verb.CHIP_DOWN, Verb.CHIP_UP), marked("Chip")),
    ((Verb.BACK,), marked("Pause and help")),
)


@cache
def trophy() -> Canvas:
    return (
        Canvas()
        .stroke("M28 18H11C11 38 19 46 33 48M72 18H89C89 38 81 46 67 48", 5, GOLD)
        .fill("M45 58H55C55 70 58 75 64 79H36C42 75 45 70 45 58Z", GOLD)
        .fill("M26 9H74V30C74 50 63 61 50 61C37 61 26 50 26 30Z", GILDING)
        .stroke("M25 9H75", 5, PALE_GOLD)
        .stroke("M33 18V30C33 38 35 44 38 48", 2.5, "#ffffff90")
        .fill(star(51, 33, 14, 6, 5), RED)
        .fill("M31 79H69L72 94H28Z", RED)
        .stroke("M31 79H69M26 94H74M43 86.5H57", 3, GOLD)
    )


@lru_cache(maxsize=4)
def how_to_play(rect: Rect, keys: Keys, seats: tuple[int, ...]) -> Group:
    steps, shared_note, legend = rect.rows(None, SHARED_NOTE_HEIGHT, LEGEND_HEIGHT)
    cards = steps_page(steps, STEPS, Keys(), THEME)
    return Group((*cards, *_shared_note(shared_note.moved(dy=8), seats), *_legend(legend.moved(dy=8), keys)))


def _shared_note(rect: Rect, seats: tuple[int, ...]) -> Iterator[Widget]:
    if not (note := tr(SHARED_NOTES.get(len(seats), ""))):
        return
    widths = (*[BADGE] * len(seats), text_width(THEME.bold, note, SHARED_NOTE_SIZE) + BADGE_GAP)
    *shapes, words = rect.place(sum(widths) + BADGE_GAP * len(seats), rect.h).columns(*widths, gap=BADGE_GAP)
    yield from (badge(at.place(BADGE, BADGE), seat) for seat, at in zip(seats, shapes, strict=True))
    yield Label(words, note, SHARED_NOTE_SIZE, PALE_GOLD, RIGHT, bold=True)


def _legend(rect: Rect, keys: Keys) -> Iterator[Widget]:
    entries = [(caps, tr(name)) for verbs, name in LEGEND if (caps := caps_for(keys, verbs))]
    if not entries:
        yield Label(rect, tr("Touch whatever is lit."), LEGEND_SIZE)
        return
    widths = [
        width
        for caps, name in entries
        for width in (row_width(caps, THEME, CAP_HEIGHT), text_width(THEME.font, name, LEGEND_SIZE) + ENTRY_GAP)
    ]
    row = rect.place(sum(widths) + CAP_GAP * (len(widths) - 1), CAP_HEIGHT).moved(dx=ENTRY_GAP / 2)
    cells = row.columns(*widths, gap=CAP_GAP)
    for (caps, name), keys_at, name_at in zip(entries, cells[::2], cells[1::2], strict=True):
        yield cap_row(keys_at, caps, THEME)
        yield Label(name_at, name, LEGEND_SIZE, align=LEFT)
