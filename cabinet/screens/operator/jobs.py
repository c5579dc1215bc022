"""Words for the controls and for the jobs that they do."""

from collections.abc import Mapping

from cabinet.contract.intents import Verb
from cabinet.input.labels import US_LABELS
from cabinet.input.remap import HOLE_JOBS, SECOND_JOBS, VERB_JOBS, Bindings
from cabinet.settings.controls import JOYSTICK_STICK, KEYS, PAD_STICK

VERB_NAMES = {
    Verb.BIG_LEFT: "Left big button",
    Verb.BIG_RIGHT: "Right big button",
    Verb.CHIP_DOWN: "Smaller chip",
    Verb.CHIP_UP: "Larger chip",
    Verb.NEXT: "Next control",
    Verb.PICTURE: "Save a picture",
    Verb.OPERATOR: "Operator's menu",
}
HOLE_NAMES = (
    *("Top left", "Top", "Top right"),
    *("Left", "Middle", "Right"),
    *("Bottom left", "Bottom", "Bottom right"),
)
STICK_VERBS = dict(zip((*PAD_STICK, *JOYSTICK_STICK), (Verb.LEFT, Verb.RIGHT, Verb.UP, Verb.DOWN) * 2, strict=True))
SECOND = "Panel 2: "
ARROW_KEYS = ("key up", "key down", "key left", "key right")


def verb_name(verb: Verb) -> str:
    return VERB_NAMES.get(verb, verb.name.capitalize())


def hole_name(hole: int) -> str:
    return f"{HOLE_NAMES[hole]} hole"


def job_name(job: str) -> str:
    if job in HOLE_JOBS:
        return hole_name(HOLE_JOBS[job])
    return (SECOND if job in SECOND_JOBS else "") + verb_name(VERB_JOBS[job])


def current_job_name(control: str, bindings: Bindings) -> str:
    """What the control does between rounds, or ''."""
    verb = verb_of(control, bindings)
    return (SECOND if control in bindings.second else "") + verb_name(verb) if verb else ""


def verb_of(control: str, bindings: Bindings) -> Verb | None:
    return bindings.verbs.get(control) or STICK_VERBS.get(control)


def control_name(control: str, layout: Mapping[int, str]) -> str:
    """A key that prints something is named by what it prints here."""
    if control not in KEYS:
        return control.capitalize()
    key = KEYS.index(control)
    if control in ARROW_KEYS:
        return f"{US_LABELS[key]} arrow"
    return layout[key] if len(layout[key]) == 1 else US_LABELS[key]
