"""When old garbage is collected."""

import gc
import weakref

import pytest

from cabinet.app.gc_scheduler import COLLECT_EVERY_MS, GcScheduler


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def scheduler():
    thresholds = gc.get_threshold()
    yield GcScheduler()
    gc.unfreeze()
    gc.set_threshold(*thresholds)


def old_garbage():
    knot = Knot()
    gc.collect()
    return weakref.ref(knot)


def test_old_garbage_waits_for_the_end_of_a_play_however_much_the_play_makes(scheduler):
    garbage = old_garbage()
    kept = [[] for _ in range(200_000)]
    scheduler.advance(10 * COLLECT_EVERY_MS, between_plays=False)
    assert kept
    assert garbage()
    scheduler.advance(0, between_plays=True)
    assert not garbage()


def test_what_was_alive_after_one_loading_can_still_go_once_a_world_is_dropped(scheduler):
    knot = Knot()
    world = weakref.ref(knot)
    scheduler.after_load(loaded=True)
    del knot
    scheduler.advance(COLLECT_EVERY_MS, between_plays=True)
    assert world()
    scheduler.after_load(loaded=True)
    assert world()
    scheduler.after_load(loaded=True, dropped=True)
    assert not world()
