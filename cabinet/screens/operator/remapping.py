"""Giving a job to a control by pressing it."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import partial

from msgspec.structs import asdict

from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.gfx.layout import Layout, Rect
from cabinet.input.labels import read_layout
from cabinet.input.remap import (
    FIRST_JOBS,
    HOLE_JOBS,
    SECOND_JOBS,
    VERB_JOBS,
    Bindings,
    assigned,
    bindings_for,
    needed_in_rounds,
)
from cabinet.input.stick import PRESS_THRESHOLD
from cabinet.language import list_text, marked, tr, tr_plural
from cabinet.screens.operator.confirm import ConfirmPage
from cabinet.screens.operator.jobs import control_name, current_job_name, hole_name, job_name, verb_name
from cabinet.screens.operator.page import BROAD, THEME, OperatorContext, SheetPage
from cabinet.screens.operator.parts import (
    GAP,
    INDENT,
    NOTE_SIZE,
    SMALL_SIZE,
    TEXT_SIZE,
    grid,
    note,
    shortened,
    stack_height,
)
from cabinet.settings.controls import FIXED, KEYS, device_of
from cabinet.settings.schema import ControlSettings
from cabinet.ui.parts import meter
from cabinet.ui.widgets import CENTRE, LEFT, Button, Emphasis, Label, Widget

TILE_HEIGHT, TILE_TEXT_HEIGHT = 104, 80
CAPTURE_MS = 8000
JOB_SIZE = 44
CANCEL_KEY = "key esc"


class _Remapping(SheetPage):
    def __init__(self, context: OperatorContext) -> None:
        super().__init__(context)
        self._name = partial(control_name, layout=read_layout())

    @property
    def _bindings(self) -> Bindings:
        return bindings_for(self.context.settings.input.profile, self.context.settings.controls)

    def _controls_text(self, job: str) -> str:
        return ", ".join(map(self._name, self._bindings.controls_for(job))) or tr("No key or button")


class JobsPage(_Remapping):
    title = marked("Remap")
    width = BROAD
    _jobs: Collection[str] = FIRST_JOBS

    def handle(self, intent: Intent) -> None:
        if intent.pressed in self._jobs:
            self.context.open(CaptureControl(self.context, intent.control))

    def height_for(self, layout: Layout) -> float:
        return stack_height(math.ceil(len(self._jobs) / self._across(layout)), TILE_HEIGHT)

    def content(self, body: Rect, layout: Layout) -> Sequence[Widget]:
        return list(map(self._tile, self._jobs, grid(body, len(self._jobs), self._across(layout))))

    def _across(self, layout: Layout) -> int:
        return 2 if layout.tall else 4

    def _tile(self, job: str, rect: Rect) -> Button:
        name, controls = rect.place(rect.w, TILE_TEXT_HEIGHT).inset(INDENT - 4, 0).rows(TEXT_SIZE + 12, None)
        remapped = bool(getattr(self.context.settings.controls, job))
        words = shortened(self._controls_text(job), SMALL_SIZE, controls.w, lines=2)
        parts = (
            Label(
                name,
                verb_name(SECOND_JOBS[job]) if job in SECOND_JOBS else job_name(job),
                TEXT_SIZE,
                align=LEFT,
                bold=True,
            ),
            note(controls, words, THEME.ink if remapped else THEME.dim, size=SMALL_SIZE),
        )
        first = job == next(iter(self._jobs))
        return Button(job, rect, job_name(job), parts, emphasis=Emphasis.QUIET, selected=remapped, primary=first)


class SecondPanelPage(JobsPage):
    title = marked("Panel 2")
    _jobs = SECOND_JOBS


class HolesPage(JobsPage):
    title = marked("The nine holes")
    width = 820
    _jobs = HOLE_JOBS

    def _across(self, layout: Layout) -> int:
        return 3


class CaptureControl(_Remapping):
    """Any control may be the one to bind, so a pad player cancels by waiting."""

    title = marked("Press a control")
    mode = InputMode.CONTROLS
    height = 260

    def __init__(self, context: OperatorContext, job: str) -> None:
        super().__init__(context)
        self._job = job
        self._left_ms: float = CAPTURE_MS
        self._error = ""

    def handle(self, intent: Intent) -> None:
        # A trigger can start by leaving the end where it rests, which is no press.
        if intent.verb is not Verb.CONTROL or intent.level < PRESS_THRESHOLD or intent.held:
            return
        control = intent.text
        if control == CANCEL_KEY:
            self.context.back()
        elif refusal := self._refusal(control):
            self._error = refusal
        elif conflicts := self._conflicts(control):
            self.context.swap(self._question(control, conflicts))
        else:
            self.context.back()
            self._assign((self._job, control))

    def update(self, ms: float) -> None:
        self._left_ms -= ms
        if self._left_ms <= 0:
            self.context.back()

    def content(self, body: Rect, layout: Layout) -> Sequence[Widget]:
        job, now, clock, advice = body.rows(JOB_SIZE + GAP, None, 8, 48, gap=GAP)
        seconds = tr_plural("{count} second", "{count} seconds", math.ceil(self._left_ms / 1000))
        words = self._error or tr("Press the key or button for it. To leave it as it is, wait or press Esc.")
        return [
            Label(job, job_name(self._job), JOB_SIZE, THEME.accent, bold=True),
            note(
                now,
                shortened(tr("Now: {controls}", controls=self._controls_text(self._job)), NOTE_SIZE, now.w, lines=2),
                align=CENTRE,
            ),
            meter(clock, self._left_ms / CAPTURE_MS, THEME.accent, tr("Time left"), seconds),
            note(advice, words, THEME.warning if self._error else THEME.ink, align=CENTRE),
        ]

    def _refusal(self, control: str) -> str:
        if control in FIXED:
            return tr(
                "{control} always keeps its job, so that this menu can never be lost. Press another.",
                control=self._name(control),
            )
        if self._job in SECOND_JOBS and control not in KEYS:
            return tr("Each pad is a player of its own already. Press a key.")
        if self._job in HOLE_JOBS and (verb := self._bindings.verbs.get(control)) and needed_in_rounds(control, verb):
            duty = verb_name(Verb.BACK if verb is Verb.JOIN else verb)
            return tr(
                "{control} is needed for “{job}” during a round. Press another.", control=self._name(control), job=duty
            )
        return ""

    def _conflicts(self, control: str) -> list[str]:
        """Return the jobs that the control would lose. A hole conflicts only with jobs that work during a round."""
        job, bindings = self._job, self._bindings
        lost = []
        if control in bindings.verbs and (job in VERB_JOBS or control in bindings.second):
            lost.append(current_job_name(control, bindings))
        in_rounds = job in HOLE_JOBS or job in SECOND_JOBS or needed_in_rounds(control, VERB_JOBS[job])
        if control in bindings.holes and in_rounds:
            lost.append(hole_name(bindings.holes[control]))
        return [name for name in lost if name != job_name(job)]

    def _question(self, control: str, conflicts: Sequence[str]) -> ConfirmPage:
        job, bindings = self._job, self._bindings
        answers: dict[str, Callable[[], None]] = {
            marked("Use it for “{job}”", job=lambda: job_name(job)): partial(self._assign, (job, control))
        }
        rivals = [
            each for each in (HOLE_JOBS if job in HOLE_JOBS else VERB_JOBS) if control in bindings.controls_for(each)
        ]
        spares = [each for each in bindings.controls_for(job) if device_of(each) == device_of(control)]
        if rivals and rivals != [job] and (spare := next((each for each in spares if each not in FIXED), None)):
            answers[marked("Swap it with {control}", control=lambda: self._name(spare))] = partial(
                self._assign, (job, control), (rivals[0], spare)
            )
        taken = list_text(tr("“{job}”", job=name) for name in conflicts)
        return ConfirmPage(
            self.context,
            marked("Already in use"),
            marked("{control} is already {jobs}.", control=lambda: self._name(control), jobs=taken),
            answers,
        )

    def _assign(self, *pairs: tuple[str, str]) -> None:
        controls = self.context.settings.controls
        for job, control in pairs:
            controls = assigned(self.context.settings.input.profile, controls, job, control)
        self.navigator.show_banner(
            " ".join(
                tr("{control} is “{job}”.", control=self._name(control), job=job_name(job)) for job, control in pairs
            )
        )
        _save(self.context, controls)


def usual_controls_question(context: OperatorContext) -> ConfirmPage:
    text = marked("Every key and button goes back to its usual job.")
    return ConfirmPage(
        context, marked("Undo all remapping?"), text, {marked("Undo it"): partial(_save, context, ControlSettings())}
    )


def _save(context: OperatorContext, controls: ControlSettings) -> None:
    before = asdict(context.settings.controls)
    for job, chosen in asdict(controls).items():
        if chosen != before[job]:
            context.change(f"controls.{job}", chosen)
