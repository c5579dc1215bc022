"""The card that explains the cabinet in three pictures, and names its controls."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache

from cabinet.contract.intents import Verb
from cabinet.contract.money import CHIPS, NEW_WALLET, chip_text
from cabinet.contract.seat import SEATS
from cabinet.gfx.canvas import Canvas, Gradient, star
from cabinet.gfx.layout import Rect
from cabinet.input.keys import Keys
from cabinet.screens.kiosk.signs.board import DEEP_GOLD, GOLD, PALE_GOLD, RED, lettering
from cabinet.screens.menu.palette import THEME
from cabinet.ui.parts import chip
from cabinet.ui.seats import badge
from cabinet.ui.theme import faded
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import CENTRE, CLEAR, LEFT, RIGHT, TOP, Group, Icon, Label, Panel, Widget

SIZE, TALL_SIZE = (1100, 474), (640, 900)
PICTURE = 200
STEP_GAP = 16
HEADING_SIZE, HEADING_HEIGHT = 34, 52
TEXT_SIZE = 24
SHARED_NOTE = "Friends can join in: up to four play."
SHARED_NOTE_HEIGHT, SHARED_NOTE_SIZE, BADGE, BADGE_GAP = 48, 26, 28, 8
LEGEND_HEIGHT, LEGEND_SIZE = 50, 21
CAP_HEIGHT, CAP_PADDING, CAP_GAP, ENTRY_GAP = 36, 12, 8, 28
CREAM = "#f6e8d0"
GILDING = Gradient((20, 0), (80, 100), ((0, PALE_GOLD), (0.5, DEEP_GOLD), (1, "#b8741a")))
LEGEND = (((Verb.PRESS,), "Press"), ((Verb.CHIP_DOWN, Verb.CHIP_UP), "Chip"), ((Verb.BACK,), "Pause and help"))
AWNING_STRIPES = 6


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


@cache
def _booth() -> Canvas:
    canvas = Canvas().fill("M16 36H84V76H16Z", Gradient((50, 36), (50, 76), ((0, "#1a0c30"), (1, "#5a2a78"))))
    canvas.fill(star(50, 61, 13, 5.6, 5), GILDING).stroke("M16 40V75M84 40V75", 4, CREAM)
    for stripe in range(AWNING_STRIPES):
        color = CREAM if stripe % 2 else "#d42a40"
        top, hem, foot = 20 + 10 * stripe, 5 + 15 * stripe, 14 + 12 * stripe
        canvas.fill(f"M{top} 16H{top + 10}L{hem + 15} 37A7.5 7.5 0 0 1 {hem} 37Z", color)
        canvas.fill(f"M{foot} 77h12V94h-12Z", color)
    canvas.stroke("M50 15V3", 1.6, GOLD).fill("M50 2L63 6.5L50 11Z", "#d42a40")
    return canvas.stroke("M19 16H81M10 76H90M12 94H88", 3.4, GOLD)


def _chips(rect: Rect) -> Sequence[Widget]:
    side = rect.w * 0.58
    spots = ((CHIPS[0], -0.1, 0.1), (CHIPS[2], 1.1, 0.1), (CHIPS[1], 0.5, 0.95))
    return [chip(rect.place(side, side, across, down), amount) for amount, across, down in spots]


STEPS: Sequence[tuple[str, str, Callable[[Rect], Sequence[Widget]]]] = (
    ("Pick a booth", f"You start with\n{chip_text(NEW_WALLET)} credits.", lambda at: [Icon(at, _booth())]),
    ("Place a chip", "You see the odds\nbefore you bet.", _chips),
    ("Finish on top", "The best visits\ngo up in lights.", lambda at: [Icon(at, trophy())]),
)


@lru_cache(maxsize=4)
def how_to_play(rect: Rect, keys: Keys) -> Group:
    steps, shared_note, legend = rect.rows(None, SHARED_NOTE_HEIGHT, LEGEND_HEIGHT)
    stacked = rect.h > rect.w
    cells = (steps.rows if stacked else steps.columns)(*[None] * len(STEPS), gap=STEP_GAP)
    cards = [widget for number, at in enumerate(cells) for widget in _step(number, at, sideways=stacked)]
    return Group((*cards, *_shared_note(shared_note.moved(dy=8)), *_legend(legend.moved(dy=8), keys)))


def _shared_note(rect: Rect) -> Iterator[Widget]:
    widths = (*[BADGE] * len(SEATS), text_width(THEME.bold, SHARED_NOTE, SHARED_NOTE_SIZE) + BADGE_GAP)
    *shapes, words = rect.place(sum(widths) + BADGE_GAP * len(SEATS), rect.h).columns(*widths, gap=BADGE_GAP)
    yield from (badge(at.place(BADGE, BADGE), seat) for seat, at in zip(SEATS, shapes, strict=True))
    yield Label(words, SHARED_NOTE, SHARED_NOTE_SIZE, PALE_GOLD, RIGHT, bold=True)


def _step(number: int, rect: Rect, *, sideways: bool) -> Iterator[Widget]:
    heading, text, draw = STEPS[number]
    if sideways:
        frame, words = rect.inset(24, 0).columns(PICTURE + 24, None, gap=16)
        words = words.place(words.w, HEADING_HEIGHT + 3 * TEXT_SIZE)
    else:
        frame, words = rect.inset(16, 8).rows(PICTURE + 12, None)
    picture, align = frame.place(PICTURE, PICTURE), LEFT if sideways else CENTRE
    title, body = words.rows(HEADING_HEIGHT, None, gap=6)
    yield Panel(rect, "#3c1c66", faded(GOLD, 0.45), "#1a0e34")
    yield Panel(picture.inset(30), faded(DEEP_GOLD, 0.3), CLEAR, radius=PICTURE, blur=56)
    yield Group(tuple(draw(picture)), spoken="")
    yield lettering(title, f"{number + 1}. {heading}", HEADING_SIZE, align)
    yield Label(body, text, TEXT_SIZE, align=align, down=TOP, wrap=True)


def _legend(rect: Rect, keys: Keys) -> Iterator[Widget]:
    entries = [([keys.hint(verb) for verb in verbs], name) for verbs, name in LEGEND if all(map(keys.hint, verbs))]
    if not entries:
        yield Label(rect, "Touch whatever is lit.", LEGEND_SIZE)
        return
    pieces = [piece for caps, name in entries for piece in (*((cap, True) for cap in caps), (name, False))]
    widths = [_piece_width(text, is_cap) for text, is_cap in pieces]
    row = rect.place(sum(widths) + CAP_GAP * (len(widths) - 1), CAP_HEIGHT).moved(dx=ENTRY_GAP / 2)
    for (text, is_cap), at in zip(pieces, row.columns(*widths, gap=CAP_GAP), strict=True):
        if is_cap:
            yield Panel(at, "#4a3a6c", THEME.dim, "#251a40", radius=8)
        yield Label(at, text, LEGEND_SIZE, align=CENTRE if is_cap else LEFT, bold=is_cap)


def _piece_width(text: str, is_cap: bool) -> float:
    if is_cap:
        return max(CAP_HEIGHT, text_width(THEME.bold, text, LEGEND_SIZE) + 2 * CAP_PADDING)
    return text_width(THEME.font, text, LEGEND_SIZE) + ENTRY_GAP
