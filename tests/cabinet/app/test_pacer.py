"""The loop's pace, on a simulated screen."""

import math
from itertools import pairwise
from random import Random

import pytest

from cabinet.app.pacer import Pacer


class Screen:
    def __init__(self, hertz, *, vsync, uptime=0.0):
        self.hertz, self.vsync, self.now = hertz, vsync, uptime + 0.0123
        self.pacer = Pacer(lambda: self.now, self.sleep)
        self.shown, self.lags, self.steps = [], [], []

    def sleep(self, seconds):
        self.now += seconds + 0.0002

    def run(self, frames, work_ms):
        dice = Random(1)
        for _ in range(frames):
            self.steps.append(self.pacer.await_frame(round(self.hertz)))
            read = self.now
            self.now += work_ms * dice.uniform(0.8, 1) / 1000
            self.pacer.finish_work()
            if self.vsync:
                self.now = math.ceil(self.now * self.hertz) / self.hertz
            self.shown.append(self.now)
            self.lags.append((self.now - read) * 1000)
        return self

    @property
    def rate(self):
        return 500 / (self.shown[-1] - self.shown[-501])


@pytest.mark.parametrize("uptime", [0, 30 * 86_400])
@pytest.mark.parametrize("hertz", [59.94, 60, 144, 240])
def test_with_vsync_no_refresh_is_missed_and_input_is_read_shortly_before_each(hertz, uptime):
    screen = Screen(hertz, vsync=True, uptime=uptime).run(1500, work_ms=1.5)
    assert screen.rate == pytest.approx(hertz)
    assert max(screen.lags[-500:]) < max(4.5, 0.51 * 1000 / hertz)
    assert screen.steps[-500:] == pytest.approx([1000 / hertz] * 500, rel=0.005)


def test_the_frame_of_a_hit_makes_its_refresh_though_the_calm_ones_before_it_were_far_quicker():
    screen = Screen(60, vsync=True).run(400, work_ms=2).run(1, work_ms=7.5).run(200, work_ms=2)
    assert screen.rate == pytest.approx(60)


@pytest.mark.parametrize("hertz", [60, 144])
def test_without_vsync_it_holds_itself_to_the_rate_though_every_sleep_overruns(hertz):
    assert Screen(hertz, vsync=False).run(600, work_ms=4).rate == pytest.approx(hertz, rel=0.004)


def test_a_slow_machine_never_sleeps_and_its_steps_add_up_to_real_time():
    screen = Screen(60, vsync=False).run(600, work_ms=40)
    assert screen.shown[-1] - screen.shown[0] == pytest.approx(sum(screen.lags[1:]) / 1000)
    assert sum(screen.steps) / 1000 == pytest.approx(screen.now, abs=0.06)


def test_after_a_stall_it_does_not_rush_to_catch_up():
    screen = Screen(60, vsync=False).run(100, work_ms=2).run(1, work_ms=3000).run(100, work_ms=2)
    gaps_ms = [1000 * (later - earlier) for earlier, later in pairwise(screen.shown[-100:])]
    assert 15 < min(gaps_ms) < max(gaps_ms) < 34
