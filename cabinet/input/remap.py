"""Applies the operator's bindings on top of a profile's defaults."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeVar

from msgspec.structs import asdict

from cabinet.contract.intents import HOLES, Verb
from cabinet.input.bindings import ACTIVE_IN_HOLE_MODE, BUTTONS, NUMBER_PAD_SCANCODES, PROFILES, KeySet
from cabinet.input.sources import MAIN_KEYS, NUMBER_PAD, SECOND_PANEL
from cabinet.language.switching import same_in_every_language
from cabinet.settings.controls import KEYS
from cabinet.settings.schema import HOLE_JOB, SECOND_JOB, ControlSettings

Control = TypeVar("Control")
Meaning = TypeVar("Meaning")

HOLE_JOBS = {f"{HOLE_JOB}{hole + 1}": hole for hole in range(HOLES)}
VERB_JOBS = {
    job: Verb[job.removeprefix(SECOND_JOB).upper()] for job in asdict(ControlSettings()) if job not in HOLE_JOBS
}
"""A job is the name that a binding has in the settings file."""
SECOND_JOBS = {job: verb for job, verb in VERB_JOBS.items() if job.startswith(SECOND_JOB)}
FIRST_JOBS = {job: verb for job, verb in VERB_JOBS.items() if job not in SECOND_JOBS}


@dataclass(frozen=True, eq=False)
class Bindings:
    key_sets: tuple[KeySet, ...]
    verbs: Mapping[str, Verb]
    """This maps the name of each control, on any device, to its verb. The operator's choices come first."""
    holes: Mapping[str, int]
    second: frozenset[str]
    """These keys belong to the panel's second player."""

    def controls_for(self, job: str) -> list[str]:
        if job in HOLE_JOBS:
            return [control for control, hole in self.holes.items() if hole == HOLE_JOBS[job]]
        controls = [control for control, verb in self.verbs.items() if verb is VERB_JOBS[job]]
        return [control for control in controls if (control in self.second) == (job in SECOND_JOBS)]


def needed_in_rounds(control: str, verb: Verb | None) -> bool:
    """Returns true for a control that cannot be bound to a hole. A pad's join button is one, because it pauses."""
    return verb in ACTIVE_IN_HOLE_MODE or (verb is Verb.JOIN and control not in KEYS)


@same_in_every_language
@lru_cache(maxsize=8)
def bindings_for(profile: str, controls: ControlSettings) -> Bindings:
    usual = *_, usual_second = PROFILES[profile]
    chosen_jobs, chosen_holes = _chosen(controls, {job: job for job in VERB_JOBS}), _chosen(controls, HOLE_JOBS)
    # A key has one owner, so the second panel loses any key that is bound to a hole, and has no holes itself.
    second_keys = {KEYS[key] for key in usual_second.verbs}
    lost = second_keys & chosen_holes.keys()
    second = (second_keys - lost - chosen_jobs.keys()) | {key for key, job in chosen_jobs.items() if job in SECOND_JOBS}

    usual_verbs = {KEYS[key]: verb for key_set in usual for key, verb in key_set.verbs.items()} | BUTTONS
    usual_holes = {KEYS[key]: hole for key_set in usual for key, hole in key_set.holes.items()}
    verbs = {control: VERB_JOBS[job] for control, job in chosen_jobs.items()}
    verbs |= _without(usual_verbs, {*verbs, *lost})
    holes = _without(chosen_holes | _without(usual_holes, chosen_holes), second)
    holes = {control: hole for control, hole in holes.items() if not needed_in_rounds(control, verbs.get(control))}

    key_sets = tuple(
        replace(each, verbs=_keys_of(each, verbs, second), holes=_keys_of(each, holes, second)) for each in usual
    )
    return Bindings(key_sets, verbs, holes, frozenset(second))


def source_of(key: int, second: Container[str]) -> str:
    """A key's source depends on where the key is, not on what it is bound to."""
    if key < len(KEYS) and KEYS[key] in second:
        return SECOND_PANEL
    return NUMBER_PAD if key in NUMBER_PAD_SCANCODES else MAIN_KEYS


def assigned(profile: str, controls: ControlSettings, job: str, control: str) -> ControlSettings:
    """Binds the control to the job and removes its conflicting bindings. Defaults are not stored."""
    lists = {
        each: tuple(other for other in chosen if other != control or not _conflicts(job, each))
        for each, chosen in asdict(controls).items()
    }
    if control not in bindings_for(profile, ControlSettings(**lists)).controls_for(job):
        lists[job] = (control, *lists[job])
    return ControlSettings(**lists)


def _conflicts(job: str, other: str) -> bool:
    return (job in HOLE_JOBS) == (other in HOLE_JOBS) or job in SECOND_JOBS or other in SECOND_JOBS


def _chosen(controls: ControlSettings, jobs: Mapping[str, Meaning]) -> dict[str, Meaning]:
    chosen: dict[str, Meaning] = {}
    for job, meaning in jobs.items():
        for control in getattr(controls, job):
            chosen.setdefault(control, meaning)
    return chosen


def _without(table: Mapping[Control, Meaning], unwanted: Container[Control]) -> dict[Control, Meaning]:
    return {control: meaning for control, meaning in table.items() if control not in unwanted}


def _keys_of(key_set: KeySet, table: Mapping[str, Meaning], second: Container[str]) -> dict[int, Meaning]:
    by_scancode = {KEYS.index(control): meaning for control, meaning in table.items() if control in KEYS}
    return {key: meaning for key, meaning in by_scancode.items() if source_of(key, second) == key_set.source}
