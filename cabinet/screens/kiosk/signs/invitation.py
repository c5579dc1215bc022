"""The plaque that asks a passer-by to play, and says what it costs and that it pays nothing."""

import math

from cabinet.gfx.layout import MARGIN, Layout, Rect
from cabinet.input.keys import Keys
from cabinet.language import marked, tr
from cabinet.screens.admission import Admission
from cabinet.screens.kiosk.signs.board import DEEP_RED, GOLD, PALE_GOLD, RED, lettering, plate
from cabinet.screens.menu.palette import THEME
from cabinet.ui.theme import Corner
from cabinet.ui.typeface import text_width
from cabinet.ui.widgets import CLEAR, SMALLEST_TEXT, Button, Emphasis, Group, Label, Panel

PLAY_MONEY = marked("Play money only: nothing is paid out")
HEIGHT, WIDTH = 96, 520
TERMS_HEIGHT, TERMS_SIZE = 26, 18
CALL_SHARE, SMALL_CALL_SIZE = 0.88, 25
TAG_SIZE = (220, 28)
TAG_RISE = 18
BREATH_MS, BREATH_DEPTH = 1800, 0.025


def invitation(rect: Rect, admission: Admission, keys: Keys, age_ms: float) -> Button:
    """The plaque is a button so that a screen reader can press it. Any other press does the same."""
    call, terms = rect.inset(16, 10).rows(None, TERMS_HEIGHT)
    words, zoom = admission.call(keys), _breath(age_ms)
    parts = (
        *plate(rect),
        Group((lettering(call, words.upper(), round(call.h * CALL_SHARE)),), zoom=zoom, pivot=call.centre),
        Label(terms, f"{admission.text} · {tr(PLAY_MONEY)}", TERMS_SIZE, THEME.ink, font=THEME.font),
    )
    return Button("invitation", rect, words, parts, emphasis=Emphasis.BARE, focusable=False)


def small_invitation(rect: Rect, admission: Admission, keys: Keys, age_ms: float) -> Button:
    """Show only the call to play, on two lines, where the plaque does not fit."""
    words = admission.call(keys)
    first, _, second = words.upper().partition(" ")
    lines = tuple(map(lettering, rect.inset(8).rows(None, None), (first, second), (SMALL_CALL_SIZE,) * 2))
    parts = (*plate(rect), Group(lines, zoom=_breath(age_ms), pivot=rect.centre))
    return Button("invitation", rect, words, parts, emphasis=Emphasis.BARE, focusable=False)


def ribbon(layout: Layout, admission: Admission, text: str) -> Group:
    """The plaque's tag and terms, along the margin that every HUD leaves clear."""
    rect = layout.screen.place(layout.width, MARGIN, down=1)
    terms = f" · {admission.text} · {tr(PLAY_MONEY)}"
    widths = text_width(THEME.bold, text.upper(), SMALLEST_TEXT) + 1, text_width(THEME.font, terms, SMALLEST_TEXT) + 1
    left, right = rect.place(sum(widths), rect.h).columns(*widths)
    parts = (
        Panel(rect, RED, CLEAR, DEEP_RED, radius=0),
        Label(left, text.upper(), SMALLEST_TEXT, PALE_GOLD, font=THEME.bold),
        Label(right, terms, SMALLEST_TEXT, THEME.ink, font=THEME.font),
    )
    return Group(parts)


def _breath(age_ms: float) -> float:
    return 1 + BREATH_DEPTH * math.sin(math.tau * age_ms / BREATH_MS)


def tag(over: Rect, text: str) -> Group:
    """A small label that straddles the plaque's top edge."""
    rect = over.place(*TAG_SIZE, down=0).moved(dy=-TAG_RISE)
    words = Label(rect, text.upper(), TERMS_SIZE, THEME.on_accent, font=THEME.bold, spacing=0.1)
    return Group((Panel(rect, PALE_GOLD, CLEAR, GOLD, radius=rect.h / 2, corner=Corner.ROUND), words))
