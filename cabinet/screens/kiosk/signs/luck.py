"""Tells a visitor how much of their result was the odds, how much was luck and how much was skill."""

from collections.abc import Iterator
from functools import lru_cache

from cabinet.contract.money import chip_text, net_text
from cabinet.gfx.layout import Rect
from cabinet.house.chance import Luck
from cabinet.language import tr
from cabinet.ui.theme import faded
from cabinet.ui.widgets import LEFT, RIGHT, SMALLEST_TEXT, Group, Label, Panel, Widget

LINE_HEIGHT, LINE_SIZE = 26, 20
TILE_HEIGHT, TILE_GAP, TILE_PADDING, TILE_SIZE, NOTE_HEIGHT = 54, 8, 12, 22, 20
ODDS_COLOR, LUCK_COLOR, SKILL_COLOR = "#8fc2ff", "#6fe8a8", "#ffa8d4"
ORDINARY_WITHIN, VERY_FROM = 0.25, 1.5
"""Luck is put into words by how many standard deviations it comes to."""


def height(luck: Luck, *, tall: bool) -> float:
    if tall:
        return 2 * LINE_HEIGHT + len(_parts(luck)) * (TILE_HEIGHT + TILE_GAP)
    return LINE_HEIGHT + TILE_GAP + TILE_HEIGHT


@lru_cache(maxsize=4)
def luck_panel(rect: Rect, luck: Luck, *, tall: bool) -> Group:
    line, room = rect.rows(LINE_HEIGHT * (2 if tall else 1), None, gap=TILE_GAP)
    parts = _parts(luck)
    cells = (room.rows if tall else room.columns)(*[None] * len(parts), gap=TILE_GAP)
    words = tr(
        "You bet {staked} in all. Your {net} is made of these:", staked=chip_text(luck.staked), net=net_text(luck.net)
    )
    tiles = (widget for cell, part in zip(cells, parts, strict=True) for widget in _tile(cell, *part))
    return Group((Label(line, words, LINE_SIZE, wrap=tall), *tiles))


def _parts(luck: Luck) -> list[tuple[str, int, str, str]]:
    usual = tr("Expected for your bets") if luck.skill is None else tr("Expected, with no misses")
    parts = [(tr("The odds"), luck.odds, usual, ODDS_COLOR), (tr("Luck"), luck.luck, _luck_words(luck), LUCK_COLOR)]
    if luck.skill is not None:
        words = tr("What your misses cost") if luck.skill else tr("You played perfectly!")
        parts.append((tr("Skill"), luck.skill, words, SKILL_COLOR))
    return parts


def _luck_words(luck: Luck) -> str:
    if abs(luck.luck) <= ORDINARY_WITHIN * luck.spread:
        return tr("Your luck was ordinary")
    very = abs(luck.luck) >= VERY_FROM * luck.spread
    if luck.luck > 0:
        return tr("You were very lucky!") if very else tr("You were a bit lucky")
    return tr("You were very unlucky") if very else tr("You were a bit unlucky")


def _tile(rect: Rect, name: str, amount: int, note: str, color: str) -> Iterator[Widget]:
    top, below = rect.inset(TILE_PADDING, 4).rows(None, NOTE_HEIGHT)
    name_at, amount_at = top.columns(0.45 * top.w, None)
    words = (
        Label(name_at, name, TILE_SIZE, color, LEFT, bold=True),
        Label(amount_at, net_text(amount), TILE_SIZE, align=RIGHT, bold=True),
        Label(below, note, SMALLEST_TEXT, align=LEFT),
    )
    yield Panel(rect, faded(color, 0.12), faded(color, 0.5), radius=10)
    yield Group(words, spoken=tr("{name}: {text}", name=name, text=f"{net_text(amount)}. {note}"))
