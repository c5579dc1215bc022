"""Times how the cabinet responds to a swing, to a player who joins and to a change of language."""

import statistics
from time import perf_counter

import pygame

from cabinet.contract.intents import FIRST_SEAT, InputMode, Intent, Verb
from cabinet.input.bindings import LEFT_HAND
from cabinet.tools.bench.harness import FRAME_MS, Harness
from cabinet.tools.bench.sampling import Figures

SWINGS = 5
KEY_OF_HOLE = {hole: key for key, hole in LEFT_HAND.holes.items()}
OTHER_LANGUAGE = "fr"


def time_swings(harness: Harness) -> Figures:
    """Each key goes down just after a frame has read its events, which is the worst moment."""
    times = []
    for _ in range(SWINGS):
        key = _next_swing(harness)
        harness.loop.draw()
        harness.loop.step(FRAME_MS)
        began = perf_counter()
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, scancode=key, key=0, mod=0))
        harness.loop.draw()
        harness.loop.step(FRAME_MS)
        harness.loop.draw()
        times.append((perf_counter() - began) * 1000)
    return {"swing_p50_ms": round(statistics.median(times), 2), "swing_slowest_ms": round(max(times), 2)}


def time_join(harness: Harness) -> float:
    """Returns the slowest frame after a join. If every seat is taken, the last player leaves first."""
    cabinet, party = harness.cabinet, harness.services.party
    harness.finish_play()
    if was_full := party.free_seat is None:
        cabinet.leave_seat(party.present[-1].number)
    harness.settle()
    slowest = harness.settle([Intent(Verb.JOIN)])
    if not was_full:
        cabinet.leave_seat(party.present[-1].number)
        harness.settle()
    return slowest


def time_language_change(harness: Harness) -> float:
    """Returns the slowest frame after a change to a second language."""
    preferences = harness.services.preferences
    languages = preferences.settings.show.languages
    preferences.change("show.languages", (*languages, OTHER_LANGUAGE))
    harness.settle()
    slowest = harness.settle([Intent(Verb.LANGUAGE)])
    preferences.change("show.languages", languages)
    return slowest


def _next_swing(harness: Harness) -> int:
    """Plays until the first seat's bot would swing, and returns the key for that swing."""
    keys: list[int] = []

    def other_intents(ms: float) -> list[Intent]:
        intents = list(harness.intents(ms))
        for intent in intents:
            if intent.verb is Verb.HOLE and intent.seat == FIRST_SEAT and intent.hole in KEY_OF_HOLE:
                keys.append(KEY_OF_HOLE[intent.hole])
                intents.remove(intent)
                break
        return intents

    harness.play_until(lambda: bool(keys) and harness.cabinet.mode is InputMode.HOLES, other_intents, "a swing")
    return keys[-1]
