"""The finale over the midway: its lights, its camera and its fireworks."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pytest

from cabinet.contract.card import marks_of
from cabinet.contract.game import find_games
from cabinet.screens.card.timing import HUSH_MS, VOLLEY_MS, VOLLEYS
from cabinet.testing.player import SCREEN_SHAPES, Player, shared_loader
from tests.cabinet.access.occasions import access
from tests.support.sparks import newborn_sparks

pytestmark = pytest.mark.slow

FRAME_MS = 80
BURST_SPARKS = 25
"""Only a shell starts this many sparks from one point."""


class Moment(NamedTuple):
    ms: float
    exposure: float
    bursts: list[tuple[float, float]]
    """Where on the screen a shell bursts."""
    fastest_spark: float


def watch_the_finale(frame_ms=FRAME_MS, **options):
    player = Player(worlds=True, **options)
    [seat] = player.cabinet.services.party.seats
    marks = {mark for game in find_games().values() for mark in marks_of(game)}
    before = player.world.scene()
    seat.card.earned, seat.card.landed = marks, set(marks)
    player.wait_until(lambda view: view.finale_ms is not None, frame_ms=FRAME_MS)
    moments = []
    while (ms := player.view.finale_ms) is not None:
        scene = player.world.scene()
        sparks = newborn_sparks(scene)
        points, counts = np.unique(sparks["origin"], axis=0, return_counts=True)
        bursts = [scene.camera.project(point.tolist()) for point in points[counts >= BURST_SPARKS]]
        fastest = np.linalg.norm(sparks["velocity"], axis=1).max(initial=0)
        moments.append(Moment(ms, scene.grade.exposure[0] / before.grade.exposure[0], bursts, fastest))
        player.send(ms=frame_ms)
    after = player.world.scene()
    assert (after.grade, after.camera.view) == (before.grade, before.camera.view)
    return player, moments


@pytest.mark.parametrize("shape", SCREEN_SHAPES)
def test_a_volley_bursts_on_each_beat_in_the_upper_half_of_the_screen(shape):
    player, moments = watch_the_finale(size=SCREEN_SHAPES[shape])
    volleys, screen = [moment for moment in moments if moment.bursts], player.display.layout.screen
    assert [(volley.ms - HUSH_MS) // VOLLEY_MS for volley in volleys] == list(range(VOLLEYS))
    sky = screen._replace(h=screen.h / 2)
    assert [burst for volley in volleys for burst in volley.bursts if not sky.holds(burst)] == []
    assert (len(volleys[0].bursts), len(volleys[1].bursts), len(volleys[-2].bursts)) == (1, 2, 3)


def test_no_shell_is_lost_for_lack_of_particles():
    particles = shared_loader().particles
    skipped_before = particles.skipped
    watch_the_finale(frame_ms=1000 / 60)
    assert particles.skipped == skipped_before


def test_the_lights_dip_once_for_the_hush_and_come_up_once():
    _, moments = watch_the_finale()
    changes = [np.sign(second.exposure - first.exposure) for first, second in pairwise(moments)]
    moving = [change for change in changes if change]
    assert [change for change, last in zip(moving, [0, *moving], strict=False) if change != last] == [-1, 1, -1]
    darkest = min(moments, key=lambda moment: moment.exposure)
    assert (darkest.ms < HUSH_MS, darkest.exposure < 0.5, moments[-1].exposure) == (True, True, pytest.approx(1, 0.02))


def test_with_reduced_motion_every_volley_is_there_and_no_spark_is_fast():
    _, moments = watch_the_finale(preferences=access(reduced_motion=True))
    assert sum(bool(moment.bursts) for moment in moments) == VOLLEYS
    assert max(moment.fastest_spark for moment in moments) < 4
