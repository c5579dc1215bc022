"""The bindings in effect: a profile's own, and the operator's on top of them."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeVar

from msgspec.structs import asdict

from cabinet.contract.intents import HOLES, Verb
from cabinet.input.bindings import BUTTONS, LIVE_AMONG_HOLES, PROFILES, KeySet
from cabinet.settings.controls import KEYS
from cabinet.settings.schema import HOLE_JOB, Controls

Control = TypeVar("Control")
Meaning = TypeVar("Meaning")

HOLE_JOBS = {f"{HOLE_JOB}{hole + 1}": hole for hole in range(HOLES)}
VERB_JOBS = {job: Verb[job.upper()] for job in asdict(Controls()) if job not in HOLE_JOBS}
"""By their names in the settings file."""


@dataclass(frozen=True, eq=False)
class Bindings:
    key_sets: tuple[KeySet, ...]
    verbs: Mapping[str, Verb]
    """Of every device, by the control's name. The operator's choices come first."""
    holes: Mapping[str, int]

    def controls_for(self, job: str) -> list[str]:
        if job in HOLE_JOBS:
            return [control for control, hole in self.holes.items() if hole == HOLE_JOBS[job]]
        return [control for control, verb in self.verbs.items() if verb is VERB_JOBS[job]]


@lru_cache(maxsize=8)
def bindings_for(profile: str, controls: Controls) -> Bindings:
    chosen_verbs, chosen_holes = _chosen(controls, VERB_JOBS), _chosen(controls, HOLE_JOBS)
    usual = PROFILES[profile]
    usual_verbs = {KEYS[key]: verb for key_set in usual for key, verb in key_set.verbs.items()} | BUTTONS
    usual_holes = {KEYS[key]: hole for key_set in usual for key, hole in key_set.holes.items()}
    verbs = chosen_verbs | _without(usual_verbs, chosen_verbs)
    holes = chosen_holes | _without(usual_holes, chosen_holes)
    holes = {control: hole for control, hole in holes.items() if verbs.get(control) not in LIVE_AMONG_HOLES}

    main, number_pad = usual
    main = replace(main, verbs=_by_scancode(verbs), holes=_by_scancode(holes))
    number_pad = replace(
        number_pad,
        verbs=dict(each for each in number_pad.verbs.items() if each in main.verbs.items()),
        holes=dict(each for each in number_pad.holes.items() if each in main.holes.items()),
    )
    main = replace(main, verbs=_without(main.verbs, number_pad.verbs), holes=_without(main.holes, number_pad.holes))
    return Bindings((main, number_pad), verbs, holes)


def assigned(profile: str, controls: Controls, job: str, control: str) -> Controls:
    """The control does this job and no other of its sort. Its usual job needs no mention."""
    rivals = HOLE_JOBS if job in HOLE_JOBS else VERB_JOBS
    lists = {
        each: tuple(other for other in chosen if other != control or each not in rivals)
        for each, chosen in asdict(controls).items()
    }
    if control not in bindings_for(profile, Controls()).controls_for(job):
        lists[job] = (control, *lists[job])
    return Controls(**lists)


def _chosen(controls: Controls, jobs: Mapping[str, Meaning]) -> dict[str, Meaning]:
    chosen: dict[str, Meaning] = {}
    for job, meaning in jobs.items():
        for control in getattr(controls, job):
            chosen.setdefault(control, meaning)
    return chosen


def _without(table: Mapping[Control, Meaning], unwanted: Container[Control]) -> dict[Control, Meaning]:
    return {control: meaning for control, meaning in table.items() if control not in unwanted}


def _by_scancode(table: Mapping[str, Meaning]) -> dict[int, Meaning]:
    return {KEYS.index(control): meaning for control, meaning in table.items() if control in KEYS}
