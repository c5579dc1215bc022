"""Words for the controls and for the jobs that they do."""

from collections.abc import Mapping

from cabinet.contract.intents import Verb
from cabinet.input.labels import US_LABELS
from cabinet.input.remap import HOLE_JOBS, SECOND_JOBS, VERB_JOBS, Bindings
from cabinet.language import marked, tr
from cabinet.settings.controls import JOYSTICK_STICK, KEYS, PAD_STICK

VERB_NAMES = {
    Verb.UP: marked("Up"),
    Verb.DOWN: marked("Down"),
    Verb.LEFT: marked("Left"),
    Verb.RIGHT: marked("Right"),
    Verb.PRESS: marked("Press"),
    Verb.BACK: marked("Back"),
    Verb.BIG_LEFT: marked("Left big button"),
    Verb.BIG_RIGHT: marked("Right big button"),
    Verb.CHIP_DOWN: marked("Smaller chip"),
    Verb.CHIP_UP: marked("Larger chip"),
    Verb.COIN: marked("Coin"),
    Verb.HELP: marked("Help"),
    Verb.FAIRNESS: marked("Fairness"),
    Verb.VOICE: marked("Voice"),
    Verb.JOIN: marked("Join"),
    Verb.MUTE: marked("Mute"),
    Verb.FULLSCREEN: marked("Fullscreen"),
    Verb.LANGUAGE: marked("Language"),
    Verb.NEXT: marked("Next control"),
    Verb.PICTURE: marked("Save a picture"),
    Verb.OPERATOR: marked("Operator's menu"),
}
HOLE_NAMES = (
    *(marked("Top left hole"), marked("Top hole"), marked("Top right hole")),
    *(marked("Left hole"), marked("Middle hole"), marked("Right hole")),
    *(marked("Bottom left hole"), marked("Bottom hole"), marked("Bottom right hole")),
)
STICK_VERBS = dict(zip((*PAD_STICK, *JOYSTICK_STICK), (Verb.LEFT, Verb.RIGHT, Verb.UP, Verb.DOWN) * 2, strict=True))
CONTROL_NAMES = {
    "key up": marked("Up arrow"),
    "key down": marked("Down arrow"),
    "key left": marked("Left arrow"),
    "key right": marked("Right arrow"),
    "pad south": marked("Pad south"),
    "pad east": marked("Pad east"),
    "pad west": marked("Pad west"),
    "pad north": marked("Pad north"),
    "pad select": marked("Pad select"),
    "pad start": marked("Pad start"),
    "pad left shoulder": marked("Pad left shoulder"),
    "pad right shoulder": marked("Pad right shoulder"),
    "pad up": marked("Pad up"),
    "pad down": marked("Pad down"),
    "pad left": marked("Pad left"),
    "pad right": marked("Pad right"),
    "pad left trigger": marked("Pad left trigger"),
    "pad right trigger": marked("Pad right trigger"),
    "pad left stick left": marked("Pad left stick left"),
    "pad left stick right": marked("Pad left stick right"),
    "pad left stick up": marked("Pad left stick up"),
    "pad left stick down": marked("Pad left stick down"),
    "pad right stick left": marked("Pad right stick left"),
    "pad right stick right": marked("Pad right stick right"),
    "pad right stick up": marked("Pad right stick up"),
    "pad right stick down": marked("Pad right stick down"),
    "hat up": marked("Hat up"),
    "hat down": marked("Hat down"),
    "hat left": marked("Hat left"),
    "hat right": marked("Hat right"),
}
NUMBERED = {"button": marked("Button {number}"), "axis": marked("Axis {number}"), "pad": marked("Pad {number}")}


def verb_name(verb: Verb, *, second: bool = False) -> str:
    name = tr(VERB_NAMES.get(verb, verb.name.capitalize()))
    return tr("Panel 2: {job}", job=name) if second else name


def hole_name(hole: int) -> str:
    return tr(HOLE_NAMES[hole])


def job_name(job: str) -> str:
    if job in HOLE_JOBS:
        return hole_name(HOLE_JOBS[job])
    return verb_name(VERB_JOBS[job], second=job in SECOND_JOBS)


def current_job_name(control: str, bindings: Bindings) -> str:
    """What the control does between rounds, or ''."""
    verb = verb_of(control, bindings)
    return verb_name(verb, second=control in bindings.second) if verb else ""


def verb_of(control: str, bindings: Bindings) -> Verb | None:
    return bindings.verbs.get(control) or STICK_VERBS.get(control)


def source_name(name: str) -> str:
    """Names a pad or one of its controls. A rare control keeps the name that the settings file uses."""
    kind, _, number = name.partition(" ")
    return tr(NUMBERED[kind], number=number) if kind in NUMBERED and number[:1].isdigit() else name.capitalize()


def control_name(control: str, layout: Mapping[int, str]) -> str:
    """A key that prints something is named by what it prints here."""
    if control in CONTROL_NAMES:
        return tr(CONTROL_NAMES[control])
    if control not in KEYS:
        return source_name(control)
    key = KEYS.index(control)
    return layout[key] if len(layout[key]) == 1 else tr(US_LABELS[key], context="key")
