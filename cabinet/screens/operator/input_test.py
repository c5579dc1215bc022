"""Shows every key, button and axis as it moves, and which job it does."""

import math
from collections.abc import Iterator, Sequence

from cabinet.contract.intents import InputMode, Intent, Point, Verb
from cabinet.gfx.layout import Layout, Rect
from cabinet.input.labels import read_layout
from cabinet.input.remap import FIRST_JOBS, SECOND_JOBS, bindings_for
from cabinet.input.stick import PRESS_THRESHOLD
from cabinet.language import marked, tr
from cabinet.reports.wording import share_text
from cabinet.screens.operator.jobs import (
    control_name,
    current_job_name,
    hole_name,
    source_name,
    verb_name,
    verb_of,
)
from cabinet.screens.operator.page import BROAD, GOOD, THEME, OperatorContext, SheetPage
from cabinet.screens.operator.parts import GAP, NOTE_SIZE, SMALL_SIZE, WELL, grid, shortened, well
from cabinet.settings.controls import KEYS
from cabinet.ui import icons
from cabinet.ui.parts import caption, meter
from cabinet.ui.theme import faded
from cabinet.ui.widgets import LEFT, RIGHT, Arc, Icon, Label, Panel, Readout, Widget

SLOTS = 12
LEAVING_HOLD_MS = 2000
LEAVES_AFTER_MS = 20_000
CAPTION_HEIGHT, FOOTER_HEIGHT = 18, 24
TILE_GAP, TILE_PADDING, TICK_SIDE = 10, 12, 18
MARK_RADIUS = 22

Job = tuple[Verb | None, bool]
"""A job is a verb, and whether it belongs to the second panel."""


class InputTest(SheetPage):
    title = marked("Input test")
    mode = InputMode.CONTROLS
    width = BROAD

    def __init__(self, context: OperatorContext) -> None:
        super().__init__(context)
        self._bindings = bindings_for(context.settings.input.profile, context.settings.controls)
        self._key_layout = read_layout()
        self._levels: dict[tuple[str, str], float] = {}
        """The level of each source's controls. Tiles keep their order, and the oldest goes when room runs out."""
        self._tried: set[Job] = set()
        self._pointer: Point | None = None
        self._still_ms = self._back_held_ms = 0.0

    def handle(self, intent: Intent) -> None:
        if intent.at:
            self._pointer = intent.at
        if intent.verb is Verb.PRESS or intent.level >= PRESS_THRESHOLD:
            self._still_ms = 0
        if intent.verb is Verb.CONTROL and (intent.level or (intent.source, intent.text) in self._levels):
            self._levels[intent.source, intent.text] = intent.level
            self._tried |= self._held_jobs
            if len(self._levels) > SLOTS:
                del self._levels[min(self._levels, key=self._levels.__getitem__)]

    def update(self, ms: float) -> None:
        self._still_ms += ms
        backing = any(verb is Verb.BACK for verb, _ in self._held_jobs)
        self._back_held_ms = self._back_held_ms + ms if backing else 0
        if self._back_held_ms >= LEAVING_HOLD_MS or self._still_ms >= LEAVES_AFTER_MS:
            self.context.back()

    def height_for(self, layout: Layout) -> float:
        return 860 if layout.tall else 540

    def content(self, body: Rect, layout: Layout) -> Sequence[Widget]:
        lamps_height = body.h * 0.34
        cut = body.rows(CAPTION_HEIGHT, lamps_height, CAPTION_HEIGHT, None, FOOTER_HEIGHT, gap=GAP - 4)
        jobs_caption, lamps, controls_caption, tiles, footer = cut
        seconds = math.ceil((LEAVES_AFTER_MS - self._still_ms) / 1000)
        leaving = tr("To leave, hold back for two seconds, or press nothing for {seconds} s.", seconds=seconds)
        widgets: list[Widget] = [
            caption(jobs_caption, tr("Jobs"), THEME.dim, LEFT),
            caption(controls_caption, tr("Keys, buttons and axes"), THEME.dim, LEFT),
            Label(footer, leaving, NOTE_SIZE, THEME.dim),
        ]
        for verb, cell in zip(
            FIRST_JOBS.values(), grid(lamps, len(FIRST_JOBS), 3 if layout.tall else 4, TILE_GAP), strict=True
        ):
            widgets += self._lamp(verb, cell)
        slots = grid(tiles, SLOTS, 2 if layout.tall else 4, TILE_GAP)
        widgets += [well(slot, faded(THEME.edge, 0.5)) for slot in slots[len(self._levels) :]]
        for (source, control), slot in zip(self._levels, slots, strict=False):
            widgets += self._tile(source, control, slot)
        if self._pointer:
            widgets += [Arc(self._pointer, MARK_RADIUS, 2, THEME.ink), Arc(self._pointer, 2, 4, THEME.ink)]
        return widgets

    @property
    def _held_jobs(self) -> set[Job]:
        held = (control for (_, control), level in self._levels.items() if level >= PRESS_THRESHOLD)
        return {(verb_of(control, self._bindings), control in self._bindings.second) for control in held}

    def _lamp(self, verb: Verb, rect: Rect) -> Iterator[Widget]:
        """Where two panels have the job, each has a number that turns into a tick."""
        lit = any(held is verb for held, _ in self._held_jobs)
        ink = THEME.on_accent if lit else THEME.ink
        panels = (False, True) if self._bindings.second and verb in SECOND_JOBS.values() else (False,)
        name, *marks = rect.inset(TILE_PADDING, 0).columns(None, *[TICK_SIDE] * len(panels), gap=2)
        yield Panel(rect, THEME.accent if lit else WELL, faded(THEME.accent, 0.3), radius=10)
        yield Label(name, verb_name(verb), NOTE_SIZE, ink, LEFT)
        for second, mark in zip(panels, marks, strict=True):
            if (verb, second) in self._tried:
                yield Icon(mark.place(TICK_SIDE, TICK_SIDE), icons.TICK, ink if lit else GOOD)
                yield Readout(verb_name(verb, second=second), tr("works"))
            elif len(panels) > 1:
                yield Label(mark, "2" if second else "1", SMALL_SIZE, ink if lit else THEME.dim)

    def _tile(self, source: str, control: str, rect: Rect) -> Iterator[Widget]:
        level, name = self._levels[source, control], control_name(control, self._key_layout)
        hole = self._bindings.holes.get(control)
        pad = "" if control in KEYS else source_name(source)
        duties = [current_job_name(control, self._bindings), "" if hole is None else hole_name(hole)]
        jobs = ": ".join(filter(None, (pad, " · ".join(filter(None, duties)) or tr("No job"))))
        top, middle, bar = rect.inset(TILE_PADDING, 7).rows(None, None, 6, gap=2)
        job, amount = middle.columns(None, 54)
        yield well(rect, THEME.accent if level >= PRESS_THRESHOLD else THEME.edge)
        yield Label(top, name, NOTE_SIZE, align=LEFT, bold=True)
        yield Label(job, shortened(jobs, SMALL_SIZE, job.w), SMALL_SIZE, THEME.dim, LEFT)
        yield Label(amount, share_text(level, 0), SMALL_SIZE, THEME.dim, RIGHT)
        yield meter(bar, level, THEME.accent, name, share_text(level, 0))
