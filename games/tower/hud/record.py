"""The run record: each pull's roll and risk, and the secret that fixed them."""

import math
from functools import lru_cache

from cabinet.contract.receipt import Receipt
from cabinet.gfx.layout import Rect
from cabinet.ui.theme import faded
from cabinet.ui.widgets import CLEAR, LEFT, RIGHT, Group, Label, Panel, Widget
from games.tower.hud.theme import DIM, HAIRLINE, PAD, in_two_lines, underline
from games.tower.rules import CERTAIN, CURVE
from games.tower.style import AMBER, CYAN, ICE, NAVY

USUAL_WIDTH, TOP_GAP = 560, 12
ROW_HEIGHT, TITLE_HEIGHT, SECRET_HEIGHT = 22, 44, 52
MOST_ROWS = 10
NUMBERS_WIDTH, LEAST_TRACK = 170, 60
COLUMN_GAP = 12
SECRET_ROOM = 404


def record(free: Rect, receipt: Receipt) -> Group:
    return _record(free, tuple(receipt.outcome["rolls"][: receipt.outcome["falls_at"]]), receipt.secret)


@lru_cache(maxsize=1)
def _record(free: Rect, rolls: tuple[int, ...], secret: str) -> Group:
    margins = TOP_GAP + TITLE_HEIGHT + ROW_HEIGHT + PAD + SECRET_HEIGHT
    count = math.ceil(len(rolls) / min(MOST_ROWS, (free.h - margins) // ROW_HEIGHT))
    length = math.ceil(len(rolls) / count)
    height = TITLE_HEIGHT + (length + 1) * ROW_HEIGHT + PAD + SECRET_HEIGHT
    rect = Rect(0, free.y + TOP_GAP, min(max(USUAL_WIDTH, count * NUMBERS_WIDTH), free.w - 8), height)
    rect = rect._replace(x=round(free.centre[0] - rect.w / 2))
    title, table, footer = rect.rows(TITLE_HEIGHT, None, SECRET_HEIGHT)
    name, digits = footer.inset(PAD if rect.w >= SECRET_ROOM else PAD / 2, 0).columns(60, None)
    widgets: list[Widget] = [
        Panel(rect, NAVY, CYAN),
        Label(title.inset(PAD, 0), f"Fell at pull {len(rolls)}", 24, AMBER, LEFT, bold=True),
        Label(title.inset(PAD, 0), "RUN RECORD", 16, DIM, RIGHT, spacing=0.14),
        underline(title, HAIRLINE),
        underline(table, HAIRLINE),
        Label(name, "Secret", 16, DIM, LEFT),
        Label(digits, in_two_lines(secret), 16, CYAN, RIGHT),
    ]
    for column, place in enumerate(table.inset(PAD, PAD / 2).columns(*[None] * count, gap=COLUMN_GAP)):
        header, *rows = place.rows(*[ROW_HEIGHT] * (length + 1))
        widgets += _header(header)
        for pull, row in enumerate(rows[: len(rolls) - column * length], column * length + 1):
            widgets += _row(row, pull, rolls[pull - 1])
    tests = ", ".join(f"{roll} against {CURVE.hazard(pull)}" for pull, roll in enumerate(rolls, 1))
    return Group(tuple(widgets), id="record", spoken=f"Fell at pull {len(rolls)}. Rolls: {tests}. Secret {secret}")


def _header(rect: Rect) -> list[Widget]:
    words: list[Widget] = [
        Label(rect, "Pull roll hazard" if rect.w >= NUMBERS_WIDTH - 10 else " # roll risk", 16, DIM, LEFT)
    ]
    if rect.w >= 2 * NUMBERS_WIDTH + LEAST_TRACK:
        words.append(Label(rect, "A roll on the bar fells it", 16, DIM, RIGHT))
    return words


def _row(rect: Rect, pull: int, roll: int) -> list[Widget]:
    hazard = CURVE.hazard(pull)
    fell = roll < hazard
    pull_width, hazard_width = (4, 6) if rect.w >= NUMBERS_WIDTH - 10 else (2, 4)
    text = f"{pull:>{pull_width}} {roll:>4} {hazard:>{hazard_width}}"
    widgets: list[Widget] = [Label(rect, text, 16, AMBER if fell else ICE, LEFT, bold=fell)]
    if fell:
        widgets.insert(0, Panel(rect.inset(-4, 0), faded(AMBER, 0.16), CLEAR))
    if rect.w >= NUMBERS_WIDTH + LEAST_TRACK:
        track = rect.columns(NUMBERS_WIDTH, None)[1].inset(0, 8)
        mark = Rect.around((track.x + track.w * roll / CERTAIN, track.centre[1]), 4, ROW_HEIGHT - 6)
        widgets += [
            Panel(track, faded(CYAN, 0.22), CLEAR),
            Panel(track._replace(w=track.w * hazard / CERTAIN).inset(0, -2), faded(AMBER, 0.85), CLEAR),
            Panel(mark, ICE, CLEAR),
        ]
    return widgets
