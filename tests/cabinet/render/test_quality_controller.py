"""`auto` quality, on simulated machines."""

import math
from random import Random

import pytest

from cabinet.render.quality import QUALITIES
from cabinet.render.quality_controller import LADDER, QualityController, quality_controller_for

HD, FULL_HD, UHD = (1280, 720), (1920, 1080), (3840, 2160)
TRUE_COSTS = {"low": 1, "medium": 1.7, "high": 7}
"""The simulated costs differ from the controller's estimates on purpose."""


class Machine:
    def __init__(self, ms_a_megapixel, pixels=FULL_HD, *, own_ms=2.0, hertz=60, start="high"):
        self.ms_a_megapixel, self.pixels, self.own_ms, self.period_ms = ms_a_megapixel, pixels, own_ms, 1000 / hertz
        self.controller = QualityController(QUALITIES[start])
        self.changes = 0
        self._dice = Random(1)

    @property
    def choice(self):
        return self.controller.quality.name, self.controller.quality.scene_size(self.pixels)[1]

    def cost_ms(self, quality=None):
        quality = quality or self.controller.quality
        megapixels = math.prod(quality.scene_size(self.pixels)) / 1e6
        return self.own_ms + self.ms_a_megapixel * megapixels * TRUE_COSTS[quality.name]

    def run(self, seconds, *, load=1.0, playing=False):
        left_ms = seconds * 1000
        while left_ms > 0:
            before, cost_ms = self.choice, self.cost_ms() * load
            self.controller.set_display(self.pixels, self.period_ms)
            for _ in range(10):
                self.controller.record_frame(cost_ms * self._dice.uniform(0.95, 1.05))
            left_ms -= 10 * max(cost_ms, self.period_ms)
            if not playing:
                self.controller.adjust()
            self.changes += self.choice != before
        return self


def test_a_real_gpu_is_left_at_its_best():
    machine = Machine(0.1, UHD).run(60)
    assert (machine.choice, machine.changes) == (("high", 2160), 0)


@pytest.mark.parametrize("hertz", [60, 144])
@pytest.mark.parametrize("ms_a_megapixel", [0.3, 0.5, 1, 2, 4])
def test_within_seconds_it_holds_the_rate_with_little_to_spare(ms_a_megapixel, hertz):
    machine = Machine(ms_a_megapixel, UHD, hertz=hertz).run(10)
    assert machine.cost_ms() < machine.period_ms
    machine.run(60)
    affordable = [machine.cost_ms(quality) for quality in LADDER if machine.cost_ms(quality) < 0.6 * machine.period_ms]
    assert max(affordable, default=0) <= machine.cost_ms() < machine.period_ms
    assert machine.changes <= 4


def test_a_machine_that_was_taken_for_slow_climbs():
    assert Machine(0.3, start="low").run(30).choice == ("high", 1080)


def test_a_hopeless_machine_stops_at_the_floor():
    machine = Machine(35, HD, start="low").run(600)
    assert (machine.choice, machine.changes) == (("low", 540), 1)


@pytest.mark.parametrize(("renderer", "lines"), [("llvmpipe (LLVM 15.0.6, 256 bits)", 720), ("V3D 4.2", 540)])
def test_software_keeps_the_sharp_picture_that_a_small_gpu_gives_up(renderer, lines):
    machine = Machine(35, HD)
    machine.controller = quality_controller_for(renderer)
    assert machine.run(60).choice == ("low", lines)


def test_a_very_fast_screen_does_not_cost_a_good_gpu_its_looks():
    machine = Machine(0.25, hertz=360).run(60)
    assert (machine.choice, machine.changes) == (("high", 1080), 0)


def test_nothing_changes_in_a_play_but_the_play_counts_afterwards():
    machine = Machine(0.8).run(10).run(30, load=2, playing=True)
    assert machine.changes == 0
    assert machine.run(0.1).changes == 1


def test_stalls_and_a_slow_second_change_nothing():
    machine = Machine(0.8).run(10)
    for _ in range(20):
        machine.controller.record_frame(3000)
        machine.run(1)
    assert machine.run(1, load=3).run(30).changes == 0


def test_it_does_not_hunt_between_heavy_plays_and_a_light_menu():
    machine = Machine(0.7)
    for _ in range(60):
        machine.run(30, load=1.5, playing=True).run(30, load=0.6)
    assert machine.changes <= 5


def test_it_comes_back_after_the_machine_was_busy_for_a_while():
    machine = Machine(0.5).run(20, load=4)
    assert machine.choice != ("high", 1080)
    assert machine.run(700).choice == ("high", 1080)


def test_it_keeps_the_good_picture_where_a_worse_one_is_no_quicker():
    machine = Machine(0.03, own_ms=9, hertz=144).run(120)
    assert (machine.choice, machine.changes) == (("high", 1080), 2)


def test_a_smaller_window_is_judged_afresh():
    machine = Machine(1.2, UHD).run(30)
    machine.pixels = HD
    assert machine.run(30).choice == ("high", 720)
