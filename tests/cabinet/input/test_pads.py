"""These plug SDL's own virtual pads in, so the events are the ones that real pads send, doubles included."""

import math
import sys

import pygame
import pytest

from cabinet.contract.intents import InputMode, Intent, Verb
from cabinet.input.labels import controller_labels
from cabinet.input.remap import bindings_for
from cabinet.settings.schema import ControlSettings
from tests.support.virtual_pad import CONTROLLER, UNMAPPED, VirtualPad

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="finds SDL through the module that links to it")

SOUTH, EAST, WEST, NORTH, GUIDE, START, LB, RB, D_UP, D_DOWN, D_LEFT, D_RIGHT = 0, 1, 2, 3, 5, 6, 9, 10, 11, 12, 13, 14


class HeldPad:
    """Each action returns the intents that it gave."""

    def __init__(self, player, kind):
        self.player = player
        self._pad = VirtualPad(kind)
        self.intents()

    def intents(self):
        return [i for event in pygame.event.get() for i in self.player.feed(event)]

    def hold(self, button, held=True):
        self._pad.hold(button, held)
        return self.intents()

    def tap(self, button):
        return self.hold(button) + self.hold(button, False)

    def lean(self, x, y, axes=(0, 1)):
        for axis, value in zip(axes, (x, y), strict=True):
            self._pad.lean(axis, value)
        return self.intents()

    def turn(self, degrees):
        return self.lean(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))

    def hat(self, position):
        self._pad.hat(position)
        return self.intents()

    def unplug(self):
        self._pad.unplug()
        return self.intents()


@pytest.fixture
def plug(player):
    pads = []

    def plug(kind=CONTROLLER):
        pads.append(HeldPad(player, kind))
        return pads[-1]

    pygame.event.clear()
    yield plug
    for pad in pads:
        pad.unplug()


def test_an_encoder_that_is_taken_for_a_pad_has_the_documented_order_when_read_by_number(plug, player):
    encoder = plug()
    # The pad's layout takes these two terminals for Select and Guide.
    assert [intent.verb for intent in encoder.tap(4) + encoder.tap(5)] == [Verb.FAIRNESS]
    player.set("input.numbered_buttons", True)
    verbs = [Verb.PRESS, Verb.BACK, Verb.CHIP_DOWN, Verb.CHIP_UP, Verb.BIG_LEFT, Verb.BIG_RIGHT]
    for each in (encoder, plug()):
        assert [each.tap(button) for button in range(6)] == [[Intent(verb)] for verb in verbs]
        assert each.lean(1, 0) + each.lean(0, 0) == [Intent(Verb.RIGHT)]


def test_a_stick_that_is_held_while_it_changes_how_pads_are_read_does_not_repeat_for_ever(plug, player):
    pad = plug()
    pad.lean(1, 0)
    player.set("input.numbered_buttons", True)
    assert pad.lean(0, 0) + player.wait(1000) == []


def test_each_button_is_one_press(plug, player):
    pad = plug()
    jobs = {SOUTH: Verb.PRESS, EAST: Verb.BACK, START: Verb.BACK, WEST: Verb.CHIP_DOWN, NORTH: Verb.CHIP_UP}
    jobs |= {LB: Verb.BIG_LEFT, RB: Verb.BIG_RIGHT}
    jobs |= {D_UP: Verb.UP, D_DOWN: Verb.DOWN, D_LEFT: Verb.LEFT, D_RIGHT: Verb.RIGHT}
    assert {button: pad.tap(button) for button in jobs} == {button: [Intent(verb)] for button, verb in jobs.items()}
    assert pad.tap(GUIDE) == []
    keys = player.devices.labels.keys
    assert (keys.hint(Verb.BIG_LEFT), keys.hint(Verb.HOLE), keys.holes) == ("LB", "A", ("",) * 9)


def test_a_joystick_that_sdl_does_not_know_can_play(plug, player):
    stick = plug(UNMAPPED)
    verbs = [Verb.PRESS, Verb.BACK, Verb.CHIP_DOWN, Verb.CHIP_UP, Verb.BIG_LEFT, Verb.BIG_RIGHT]
    assert [stick.tap(button) for button in range(6)] == [[Intent(verb)] for verb in verbs]
    assert stick.hat(pygame.HAT_UP) + stick.hat(pygame.HAT_CENTERED) == [Intent(Verb.UP)]
    assert stick.lean(-1, 0) + stick.lean(0, 0) == [Intent(Verb.LEFT)]
    assert player.devices.labels.keys.hint(Verb.PRESS) == "B1"
    player.mode = InputMode.HOLES
    assert stick.hat(pygame.HAT_LEFTDOWN) + stick.tap(0) == [Intent(Verb.AIM, hole=6), Intent(Verb.HOLE, hole=6)]


def test_a_pad_announced_twice_still_presses_once_and_keeps_its_aim(plug, player):
    player.mode = InputMode.HOLES
    pad = plug()
    pad.hold(D_UP)
    player.send(pygame.JOYDEVICEADDED, device_index=0)
    assert pad.tap(SOUTH) == [Intent(Verb.HOLE, hole=1)]


def test_a_pad_that_was_there_from_the_start_works(plug, new_player):
    pad = plug()
    pad.player = new_player()
    assert pad.tap(SOUTH) == [Intent(Verb.PRESS)]


def test_unplugging_stops_a_repeat_and_spares_the_other_pad(plug, player):
    first, second = plug(), plug()
    first.hold(D_DOWN)
    assert player.wait(400) == [Intent(Verb.DOWN)]
    first.unplug()
    assert player.wait(1000) == []
    assert second.tap(SOUTH) + plug().tap(SOUTH) == [Intent(Verb.PRESS)] * 2


def test_a_held_button_never_repeats(plug, player):
    assert plug().hold(RB) + player.wait(2000) == [Intent(Verb.BIG_RIGHT)]


def test_a_drifting_stick_moves_nothing_and_takes_no_labels(plug, player):
    pad = plug()
    assert pad.lean(0.2, -0.3) + pad.lean(1, 1, axes=(2, 3)) == []
    assert player.devices.labels.keys.hint(Verb.PRESS) == "Enter"


def test_a_stick_trembling_on_the_threshold_moves_once(plug, player):
    pad = plug()
    assert [intent for x in (0.55, 0.45, 0.55, 0.4, 0.6) for intent in pad.lean(x, 0)] == [Intent(Verb.RIGHT)]
    assert player.wait(400) == [Intent(Verb.RIGHT)]
    assert pad.lean(0.1, 0) + player.wait(1000) == []
    assert pad.lean(0.6, 0) == [Intent(Verb.RIGHT)]


def test_a_stick_rolled_round_visits_the_eight_outer_holes_then_the_centre(plug, player):
    player.mode = InputMode.HOLES
    pad = plug()
    tremble = (0, 5, -5)
    aims = [intent for angle in range(0, 330, 3) for off in tremble for intent in pad.turn(angle + off)]
    assert aims == [Intent(Verb.AIM, hole=hole) for hole in (5, 8, 7, 6, 3, 0, 1, 2)]
    assert pad.tap(SOUTH) == [Intent(Verb.HOLE, hole=2)]
    pad.lean(0, 0)
    assert pad.tap(SOUTH) == [Intent(Verb.HOLE, hole=4)]


def test_among_the_holes_a_pad_only_aims_swings_and_pauses(plug, player):
    player.mode = InputMode.HOLES
    pad = plug()
    assert pad.hold(D_LEFT) + pad.hold(D_UP) == [Intent(Verb.AIM, hole=3), Intent(Verb.AIM, hole=0)]
    assert pad.tap(LB) + pad.tap(RB) + pad.tap(WEST) + pad.tap(NORTH) + player.wait(1000) == []
    assert pad.tap(START) == [Intent(Verb.BACK)]


@pytest.mark.parametrize(
    ("guid", "south"),
    [
        ("030000005e0400008e02000014010000", "A"),
        ("030000004c050000cc09000011010000", "Cross"),
        ("030000007e0500000920000011810000", "B"),
    ],
)
def test_buttons_are_named_as_their_maker_names_them(guid, south):
    assert controller_labels(guid, bindings_for("keyboard", ControlSettings())).hint(Verb.PRESS) == south


@pytest.mark.parametrize("kind", [CONTROLLER, UNMAPPED])
def test_back_held_switches_the_voice_unless_it_is_let_go_or_unplugged(plug, player, kind):
    pad = plug(kind)
    assert pad.hold(EAST) + player.wait(2100) == [Intent(Verb.BACK), Intent(Verb.VOICE, held=True)]
    pad.hold(EAST, False)
    assert pad.tap(EAST) + player.wait(2100) == [Intent(Verb.BACK)]
    assert pad.hold(EAST) + pad.unplug() + player.wait(2100) == [Intent(Verb.BACK)]


def test_an_encoder_with_its_stick_on_buttons_and_other_axes_can_be_remapped(plug, player):
    stick = plug(UNMAPPED)
    for job, control in (("up", "button 12"), ("left", "axis 3-"), ("coin", "button 9"), ("hole_9", "button 3")):
        player.set(f"controls.{job}", [control])
    assert stick.tap(11) + stick.tap(2) == [Intent(Verb.UP), Intent(Verb.CHIP_DOWN)]
    player.mode = InputMode.HOLES
    stick.hold(11)
    stick.lean(-1, 0, axes=(2, 3))
    swings = [Intent(Verb.HOLE, hole=0), Intent(Verb.HOLE, hole=8), Intent(Verb.COIN)]
    assert stick.tap(0) + stick.tap(2) + stick.tap(8) == swings
    assert player.devices.labels.keys.hint(Verb.COIN) == "B9"


def test_under_test_every_button_and_axis_says_its_name_and_level(plug, player):
    player.mode = InputMode.CONTROLS
    pad, stick = plug(), plug(UNMAPPED)
    said = pad.tap(LB) + pad.lean(-0.25, 0) + stick.hat(pygame.HAT_UP) + stick.lean(0, 1, axes=(2, 3))
    assert [(intent.text, round(intent.level, 2)) for intent in said] == [
        *(("pad left shoulder", 1), ("pad left shoulder", 0), ("pad left stick left", 0.25)),
        *(("hat up", 1), ("axis 4+", 1)),
    ]
