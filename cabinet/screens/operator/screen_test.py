"""Patterns that fill the screen, for setting up a monitor."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from cabinet.contract.intents import Intent, Verb
from cabinet.gfx.layout import Rect
from cabinet.language import marked, tr
from cabinet.screens.operator.page import THEME, OperatorContext, Page
from cabinet.screens.operator.parts import GAP, ROW_HEIGHT, TEXT_SIZE, note
from cabinet.ui.theme import blended
from cabinet.ui.widgets import CENTRE, CLEAR, Arc, Button, Emphasis, Label, Line, Panel, Surroundings, Widget

BLACK, WHITE, GRID_GREY = "#000000", "#ffffff", "#707070"
BARS = (WHITE, "#ffff00", "#00ffff", "#00ff00", "#ff00ff", "#ff0000", "#0000ff", BLACK)
GRID_PITCH = 60
CORNER_RADIUS = 60
GREY_STEPS = 16
CARD_SIZE = (520, 190)
SHORTEST_SHOWING_MS = 400
"""The whole screen changes colour, so it must never do so three times in a second."""


def _flat(rect: Rect, color: str, end: str | None = None) -> Panel:
    return Panel(rect, color, CLEAR, end, sideways=True, radius=0, edge_width=0)


def _geometry(screen: Rect) -> Iterator[Widget]:
    x, y = screen.centre
    yield _flat(screen, BLACK)
    for left in range(round(x) % GRID_PITCH, round(screen.w), GRID_PITCH):
        yield Line((left, 0), (left, screen.h), GRID_GREY)
    for top in range(round(y) % GRID_PITCH, round(screen.h), GRID_PITCH):
        yield Line((0, top), (screen.w, top), GRID_GREY)
    yield Panel(screen, CLEAR, THEME.warning, radius=0, edge_width=4)
    yield Arc((x, y), min(x, y) - GRID_PITCH / 2, 2, WHITE)
    for across, down in ((0, 0), (1, 0), (0, 1), (1, 1)):
        corner = screen.inset(GAP).place(2 * CORNER_RADIUS, 2 * CORNER_RADIUS, across, down)
        yield Arc(corner.centre, CORNER_RADIUS, 2, WHITE)


def _colours(screen: Rect) -> Iterator[Widget]:
    bars, *ramps = screen.rows(screen.h * 0.7, None, None, None)
    yield from map(_flat, bars.columns(*[None] * len(BARS)), BARS)
    for ramp, color in zip(ramps, ("#ff0000", "#00ff00", "#0000ff"), strict=True):
        yield _flat(ramp, BLACK, color)


def _greys(screen: Rect) -> Iterator[Widget]:
    steps, smooth = screen.rows(screen.h * 0.7, None)
    for step, cell in enumerate(steps.columns(*[None] * GREY_STEPS)):
        yield _flat(cell, blended(BLACK, WHITE, step / (GREY_STEPS - 1)))
    yield _flat(smooth, BLACK, WHITE)


def _plain(color: str, screen: Rect) -> Iterator[Widget]:
    yield _flat(screen, color)


PATTERNS: tuple[tuple[str, str, Callable[[Rect], Iterator[Widget]]], ...] = (
    (marked("Shape"), marked("Circles should be round, and the border whole."), _geometry),
    (marked("Colours"), marked("Eight distinct bars, then red, green and blue."), _colours),
    (marked("Greys"), marked("You should be able to tell all sixteen steps apart."), _greys),
    (marked("White"), marked("Look for dark dots, and for smears on the glass."), partial(_plain, WHITE)),
    (marked("Black"), marked("Look for bright dots."), partial(_plain, BLACK)),
)


class ScreenTest(Page):
    title = marked("Screen test")

    def __init__(self, context: OperatorContext) -> None:
        super().__init__(context)
        self._pattern = 0
        self._changed_ms = 0.0

    def handle(self, intent: Intent) -> None:
        if intent.verb is Verb.PRESS and self.age_ms - self._changed_ms >= SHORTEST_SHOWING_MS:
            self._pattern, self._changed_ms = (self._pattern + 1) % len(PATTERNS), self.age_ms

    def _card(self, body: Rect) -> Sequence[Widget]:
        name, advice, _ = PATTERNS[self._pattern]
        heading, words, buttons = body.inset(GAP).rows(TEXT_SIZE + 4, None, ROW_HEIGHT, gap=GAP / 2)
        done, onward = buttons.columns(None, None, gap=GAP)
        return [
            Panel(body, THEME.opaque_panel),
            Label(
                heading,
                f"{tr(name)} · " + tr("{number} of {total}", number=self._pattern + 1, total=len(PATTERNS)),
                TEXT_SIZE,
                bold=True,
            ),
            note(words, tr(advice), align=CENTRE),
            Button("done", done, tr("Done"), shortcut=Verb.BACK),
            Button("next", onward, tr("Next"), emphasis=Emphasis.LOUD, primary=True),
        ]

    def widgets(self, surroundings: Surroundings) -> Sequence[Widget]:
        screen, (_, _, pattern) = surroundings.layout.screen, PATTERNS[self._pattern]
        return [*pattern(screen), *self._card(screen.place(*CARD_SIZE))]
