"""When old garbage is collected."""

import gc
import weakref

import pytest

from cabinet.garbage import SWEEP_EVERY_MS, Sweeper


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def sweeper():
    thresholds = gc.get_threshold()
    yield Sweeper()
    gc.unfreeze()
    gc.set_threshold(*thresholds)


def old_garbage():
    knot = Knot()
    gc.collect()
    return weakref.ref(knot)


def test_old_garbage_waits_for_the_end_of_a_play_however_much_the_play_makes(sweeper):
    garbage = old_garbage()
    kept = [[] for _ in range(200_000)]
    sweeper.advance(10 * SWEEP_EVERY_MS, between_plays=False)
    assert kept
    assert garbage()
    sweeper.advance(0, between_plays=True)
    assert not garbage()


def test_what_was_alive_after_one_loading_can_still_go_after_the_next(sweeper):
    knot = Knot()
    world = weakref.ref(knot)
    sweeper.tidy(loaded=True)
    del knot
    sweeper.advance(SWEEP_EVERY_MS, between_plays=True)
    assert world()
    sweeper.tidy(loaded=True)
    assert not world()
