"""Draws a seal: a crest with the play's state, then each of its parts."""

import textwrap
from collections.abc import Iterator
from typing import NamedTuple

from cabinet.contract.money import amount_text
from cabinet.contract.receipt import OFFLINE, Promise, Receipt
from cabinet.gfx.canvas import Canvas, circle
from cabinet.gfx.layout import Rect
from cabinet.house.drand import parse_block
from cabinet.language import tr
from cabinet.screens.fairness.receipt_browser import Checked, ShownPlay
from cabinet.ui import icons
from cabinet.ui.parts import COMMITMENT_DIGITS, caption
from cabinet.ui.theme import Font, Theme, blended, faded
from cabinet.ui.typeface import LINE_PITCH, text_width
from cabinet.ui.widgets import CLEAR, LEFT, SMALLEST_TEXT, TOP, Arc, Icon, Label, Panel, Widget

WIDTH = 420
CREST_HEIGHT = 100
CAPTION_HEIGHT = 24
LEAST_GAP, WIDEST_GAP = 8, 30
NONCE_WIDTH = 130
VALUE_SIZE = 20
LINE_HEIGHT = CAPTION_HEIGHT + 18
NOTE_HEIGHT = 74
NOTE_SIZE = 17
HEX_SIZE = 19
HEX_HEIGHT = CAPTION_HEIGHT + HEX_SIZE * (1 + LINE_PITCH)
HEX_GROUP, HEX_LINE = 8, 32
TRUE_COLOR, FALSE_COLOR = "#5ff0a0", "#ff7a7a"

RING_RADII = (25, 32, 39)
RING_WIDTH = 4
RING_ARCS = 3
HEX_DIGITS = "0123456789abcdef"
CREST_ICON = 26
HEADLINE_SIZE, HEADLINE_HEIGHT = 28, 34

LOCK = (
    Canvas()
    .stroke("M31 44V32C31 7 69 7 69 32V44", 11)
    .fill(f"M24 42H76Q85 42 85 51V85Q85 94 76 94H24Q15 94 15 85V51Q15 42 24 42Z{circle(50, 67, 9)}")
)


class SealState(NamedTuple):
    headline: str
    detail: str
    icon: Canvas
    color: str


def least_height(shown: ShownPlay) -> float:
    heights = _heights(shown.seal)
    return sum(heights) + LEAST_GAP * (len(heights) - 1)


def _heights(seal: Promise | Receipt) -> tuple[float, ...]:
    has_note = seal.missed_round is not None or seal.block not in (None, OFFLINE)
    return CREST_HEIGHT, HEX_HEIGHT, HEX_HEIGHT, LINE_HEIGHT, LINE_HEIGHT + has_note * NOTE_HEIGHT


def seal_card(shown: ShownPlay, area: Rect, theme: Theme) -> list[Widget]:
    seal, state, heights = shown.seal, _state(shown, theme), _heights(shown.seal)
    gap = min(WIDEST_GAP, (area.h - sum(heights)) / (len(heights) - 1))
    top, commitment, secret, word, last = area.rows(*heights, gap=gap)
    return [
        *crest(shown, top, theme),
        *_commitment(commitment, seal.commitment, state.color, theme),
        *_secret(secret, seal, theme),
        *_field(word, tr("Lucky word"), seal.word or tr("none", context="lucky word"), theme, faint=not seal.word),
        *_nonce_and_block(last, seal, theme, uses_beacon=not isinstance(shown, Checked) and shown.uses_beacon),
    ]


def _state(shown: ShownPlay, theme: Theme) -> SealState:
    if not isinstance(shown, Checked):
        if shown.on_table:
            return SealState(tr("Sealed"), tr("The play on the table"), LOCK, theme.accent)
        return SealState(tr("Committed"), tr("Your next play"), LOCK, theme.accent)
    if shown.fault:
        return SealState(tr("Does not hold"), tr(shown.title), icons.CROSS, FALSE_COLOR)
    money = tr("Staked {stake}, paid {paid}", stake=amount_text(shown.play.staked), paid=amount_text(shown.play.paid))
    return SealState(tr("Receipt holds"), f"{tr(shown.title)}\n{money}", icons.TICK, TRUE_COLOR)


def crest(shown: ShownPlay, rect: Rect, theme: Theme) -> Iterator[Widget]:
    state = _state(shown, theme)
    emblem, words = rect.columns(rect.h, None, gap=6)
    paper = theme.opaque_panel
    yield Panel(rect, blended(paper, state.color, 0.2), faded(state.color, 0.6), paper, sideways=True)
    yield from _rings(emblem, shown.seal.commitment, state.color)
    yield Icon(emblem.place(CREST_ICON, CREST_ICON), state.icon, state.color)
    detail_height = SMALLEST_TEXT * LINE_PITCH * len(state.detail.splitlines())
    headline, detail = words.place(words.w, HEADLINE_HEIGHT + detail_height).rows(HEADLINE_HEIGHT, None)
    yield Label(headline, state.headline, HEADLINE_SIZE, state.color, LEFT, bold=True)
    yield Label(detail, state.detail, SMALLEST_TEXT, theme.ink, LEFT)


def _rings(rect: Rect, commitment: str, color: str) -> Iterator[Widget]:
    """Draw the commitment's first digits as rings, which are easier to recognise than digits."""
    shares = (HEX_DIGITS.find(digit) / len(HEX_DIGITS) for digit in commitment)
    slot = 360 / RING_ARCS
    for radius in RING_RADII:
        turn = 360 * next(shares, 0)
        yield Arc(rect.centre, radius, RING_WIDTH, faded(color, 0.13))
        for arc in range(RING_ARCS):
            yield Arc(
                rect.centre, radius, RING_WIDTH, color, (turn + slot * arc) % 360, slot * (0.1 + 0.8 * next(shares, 0))
            )


def _hex_lines(digits: str) -> str:
    return "\n".join(" ".join(textwrap.wrap(line, HEX_GROUP)) for line in textwrap.wrap(digits, HEX_LINE))


def _commitment(rect: Rect, commitment: str, color: str, theme: Theme) -> list[Widget]:
    """The digits that a game shows in its corner are underlined."""
    lines = _hex_lines(commitment)
    width = text_width(Font.PLEX_MONO, _hex_lines(commitment[:COMMITMENT_DIGITS]), HEX_SIZE)
    mark = Rect(rect.x, rect.y + CAPTION_HEIGHT + HEX_SIZE - 2, width, 2)
    return [Panel(mark, color, CLEAR, radius=0), *_field(rect, tr("Commitment"), lines, theme, HEX_SIZE)]


def _secret(rect: Rect, seal: Promise | Receipt, theme: Theme) -> list[Widget]:
    if isinstance(seal, Receipt):
        return _field(rect, tr("Secret"), _hex_lines(seal.secret), theme, HEX_SIZE)
    title, cover = rect.rows(CAPTION_HEIGHT, None)
    cover = cover.moved(dy=-1)
    return [
        _caption(title, tr("Secret"), theme),
        Panel(cover, faded(theme.accent, 0.07), faded(theme.accent, 0.25), edge_width=1),
        Label(cover, tr("Hidden until the play ends"), NOTE_SIZE, theme.dim),
    ]


def _nonce_and_block(rect: Rect, seal: Promise | Receipt, theme: Theme, *, uses_beacon: bool) -> Iterator[Widget]:
    line, below = rect.rows(LINE_HEIGHT, None, gap=8)
    nonce, block = line.columns(NONCE_WIDTH, None)
    yield from _field(nonce, tr("Nonce"), str(seal.nonce), theme)
    if beacon := parse_block(seal.block or ""):
        yield from _field(block, tr("Block"), tr("drand round {number}", number=beacon.round), theme)
        signature = _hex_lines(beacon.signature)
        yield Label(below, signature, SMALLEST_TEXT, theme.dim, LEFT, down=TOP, font=Font.PLEX_MONO)
    elif seal.block is None and uses_beacon:
        yield from _field(block, tr("Block"), tr("a future drand round"), theme, faint=True)
    else:
        yield from _field(block, tr("Block"), tr("offline"), theme)
    if seal.missed_round is not None:
        missed = tr("drand round {number} did not come, so the play was sealed without it.", number=seal.missed_round)
        yield Label(below.inset(0, 4), missed, NOTE_SIZE, theme.warning, LEFT, down=TOP, wrap=True)


def _field(
    rect: Rect, name: str, text: str, theme: Theme, size: float = VALUE_SIZE, *, faint: bool = False
) -> list[Widget]:
    title, value = rect.rows(CAPTION_HEIGHT, None)
    color = theme.dim if faint else theme.ink
    return [_caption(title, name, theme), Label(value, text, size, color, LEFT, down=TOP, font=Font.PLEX_MONO)]


def _caption(rect: Rect, name: str, theme: Theme) -> Label:
    return caption(rect._replace(h=SMALLEST_TEXT), name, theme.dim, LEFT)
