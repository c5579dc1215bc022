"""Shows every key, button and axis as it moves, and which job it does."""

import math
from collections.abc import Iterator, Sequence

from cabinet.contract.intents import InputMode, Intent, Point, Verb
from cabinet.input.labels import read_layout
from cabinet.input.remap import VERB_JOBS, bindings_for
from cabinet.input.stick import LEANS_AT
from cabinet.screens.operator.jobs import control_name, hole_name, verb_name, verb_of
from cabinet.screens.operator.page import BROAD, GOOD, THEME, Desk, Page
from cabinet.screens.operator.parts import GAP, NOTE_SIZE, SMALL_SIZE, WELL, grid, shortened, well
from cabinet.ui import icons
from cabinet.ui.layout import Layout, Rect
from cabinet.ui.parts import caption, meter
from cabinet.ui.theme import faded
from cabinet.ui.widgets import LEFT, RIGHT, Arc, Icon, Label, Panel, Readout, Widget

SLOTS = 12
LEAVING_HOLD_MS = 2000
LEAVES_AFTER_MS = 20_000
CAPTION_HEIGHT, FOOTER_HEIGHT = 18, 24
TILE_GAP, TILE_PADDING, TICK_SIDE = 10, 12, 18
MARK_RADIUS = 22


class InputTest(Page):
    title = "Input test"
    mode = InputMode.CONTROLS
    width = BROAD

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._bindings = bindings_for(desk.settings.input.profile, desk.settings.controls)
        self._key_layout = read_layout()
        self._levels: dict[str, float] = {}
        """In the order of their tiles, which stay put until the oldest must make room."""
        self._tried: set[Verb | None] = set()
        self._pointer: Point | None = None
        self._still_ms = self._back_held_ms = 0.0

    def handle(self, intent: Intent) -> None:
        if intent.at:
            self._pointer = intent.at
        if intent.verb is Verb.PRESS or intent.level >= LEANS_AT:
            self._still_ms = 0
        if intent.verb is Verb.CONTROL and (intent.level or intent.text in self._levels):
            self._levels[intent.text] = intent.level
            self._tried |= self._held_verbs
            if len(self._levels) > SLOTS:
                del self._levels[min(self._levels, key=self._levels.__getitem__)]

    def update(self, ms: float) -> None:
        self._still_ms += ms
        self._back_held_ms = self._back_held_ms + ms if Verb.BACK in self._held_verbs else 0
        if self._back_held_ms >= LEAVING_HOLD_MS or self._still_ms >= LEAVES_AFTER_MS:
            self.desk.back()

    def height(self, layout: Layout) -> float:
        return 860 if layout.tall else 540

    def content(self, body: Rect, layout: Layout) -> Sequence[Widget]:
        lamps_height = body.h * 0.34
        cut = body.rows(CAPTION_HEIGHT, lamps_height, CAPTION_HEIGHT, None, FOOTER_HEIGHT, gap=GAP - 4)
        jobs_caption, lamps, controls_caption, tiles, footer = cut
        seconds = math.ceil((LEAVES_AFTER_MS - self._still_ms) / 1000)
        leaving = f"To leave, hold back for two seconds, or press nothing for {seconds} s."
        widgets: list[Widget] = [
            caption(jobs_caption, "Jobs", THEME.dim, LEFT),
            caption(controls_caption, "Keys, buttons and axes", THEME.dim, LEFT),
            Label(footer, leaving, NOTE_SIZE, THEME.dim),
        ]
        for verb, place in zip(
            VERB_JOBS.values(), grid(lamps, len(VERB_JOBS), 3 if layout.tall else 4, TILE_GAP), strict=True
        ):
            widgets += self._lamp(verb, place)
        slots = grid(tiles, SLOTS, 2 if layout.tall else 4, TILE_GAP)
        widgets += [well(slot, faded(THEME.edge, 0.5)) for slot in slots[len(self._levels) :]]
        for control, slot in zip(self._levels, slots, strict=False):
            widgets += self._tile(control, slot)
        if self._pointer:
            widgets += [Arc(self._pointer, MARK_RADIUS, 2, THEME.ink), Arc(self._pointer, 2, 4, THEME.ink)]
        return widgets

    @property
    def _held_verbs(self) -> set[Verb | None]:
        return {verb_of(control, self._bindings) for control, level in self._levels.items() if level >= LEANS_AT}

    def _lamp(self, verb: Verb, rect: Rect) -> Iterator[Widget]:
        lit = verb in self._held_verbs
        name, tick = rect.inset(TILE_PADDING, 0).columns(None, TICK_SIDE)
        yield Panel(rect, THEME.accent if lit else WELL, faded(THEME.accent, 0.3), radius=10)
        yield Label(name, verb_name(verb), NOTE_SIZE, THEME.on_accent if lit else THEME.ink, LEFT)
        if verb in self._tried:
            yield Icon(tick.place(TICK_SIDE, TICK_SIDE), icons.TICK, THEME.on_accent if lit else GOOD)
            yield Readout(verb_name(verb), "works")

    def _tile(self, control: str, rect: Rect) -> Iterator[Widget]:
        level, name = self._levels[control], control_name(control, self._key_layout)
        verb, hole = verb_of(control, self._bindings), self._bindings.holes.get(control)
        jobs = [*([verb_name(verb)] if verb else []), *([] if hole is None else [hole_name(hole)])]
        top, middle, bar = rect.inset(TILE_PADDING, 7).rows(None, None, 6, gap=2)
        job, amount = middle.columns(None, 46)
        yield well(rect, THEME.accent if level >= LEANS_AT else THEME.edge)
        yield Label(top, name, NOTE_SIZE, align=LEFT, bold=True)
        yield Label(job, shortened(" · ".join(jobs) or "No job", SMALL_SIZE, job.w), SMALL_SIZE, THEME.dim, LEFT)
        yield Label(amount, f"{level:.0%}", SMALL_SIZE, THEME.dim, RIGHT)
        yield meter(bar, level, THEME.accent, name, f"{level:.0%}")
