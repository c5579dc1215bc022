"""Coin switches that bounce, triggers that rest at one end, and encoders that cannot be told apart."""

import sys

import pygame
import pytest

from cabinet.app.pad_hotplug import SEAT_KEPT_SECONDS
from cabinet.contract.intents import InputMode, Intent, Verb
from tests.support.company import Company
from tests.support.virtual_pad import UNMAPPED, VirtualPad
from tests.support.visitor import Visitor, key_event, kiosk_settings

with_pads = pytest.mark.skipif(sys.platform == "win32", reason="finds SDL through the module that links to it")

PRESS, CHIP_DOWN, CHIP_UP, COIN, START = 0, 2, 3, 8, 9
BOUNCING_COIN = (0, 4, 9, 14, 20, 100, 106, 112, 116, 120)
"""The switch closes and opens in turn at these times, in milliseconds."""


@pytest.fixture
def company():
    company = Company("duel", {"controls.coin": ["button 9"]})
    yield company
    company.unplug()


def coins_counted(edges_ms, frame_ms):
    visitor = Visitor(kiosk_settings(free_play=False))
    events = [(ms, key_event((pygame.KEYDOWN, pygame.KEYUP)[index % 2], "5")) for index, ms in enumerate(edges_ms)]
    for start in range(0, edges_ms[-1] + 2 * frame_ms, frame_ms):
        visitor.feed(*(event for ms, event in events if start <= ms < start + frame_ms), ms=frame_ms)
    return 1 + visitor.cabinet.services.house.coins  # The first coin starts the visit.


@pytest.mark.parametrize("frame_ms", [4, 16, 50, 110])
def test_a_coin_switch_that_bounces_counts_each_coin_once(frame_ms):
    assert coins_counted([start + ms for start in (0, 445, 890) for ms in BOUNCING_COIN], frame_ms) == 3


@pytest.mark.parametrize(("gap_ms", "frame_ms"), [(100, 16), (100, 33), (370, 400)])
def test_quick_pulses_and_a_coin_during_a_stall_all_count(gap_ms, frame_ms):
    assert coins_counted([pulse * (gap_ms + 30) + ms for pulse in range(4) for ms in (0, 30)], frame_ms) == 4


@with_pads
def test_a_coin_switch_on_an_encoder_is_debounced_too(company):
    switch = (company.plug(UNMAPPED), COIN)
    for _ in range(2):
        company.tap(switch, switch, switch)
        company.wait(100)
    assert company.heard == [(Verb.COIN, "pad 1")] * 2


@with_pads
@pytest.mark.parametrize(("rest", "name"), [(-1, "axis 3+"), (1, "axis 3-")])
def test_a_trigger_that_rests_at_one_end_is_named_and_pressed_by_pulling_it(player, rest, name):
    def move(*shares):
        intents = []
        for share in shares:
            pad.lean(2, rest * (1 - 2 * share))
            intents += [intent for event in pygame.event.get() for intent in player.feed(event)]
        return intents

    pygame.event.clear()
    pad = VirtualPad(UNMAPPED, resting=(0, 0, rest, 0))
    try:
        player.mode = InputMode.CONTROLS
        assert all(intent.level < 0.01 for intent in move(0))
        said = [(intent.text, round(intent.level, 1)) for intent in move(0.1, 0.6, 1, 0)]
        assert said == [(name, level) for level in (0.1, 0.6, 1, 0)]
        player.mode = InputMode.NAVIGATE
        player.set("controls.big_left", [name])
        assert (move(0.1, 1), move(0.6, 0)) == ([Intent(Verb.BIG_LEFT)], [])
    finally:
        pad.unplug()


@with_pads
def test_a_trigger_that_reports_its_rest_late_is_still_remapped_the_right_way_round(company):
    pad = company.plug(UNMAPPED)
    pad.lean(2, -1)
    company.tap("F2")
    for control in ("Controls", "Remap the controls", "big_left"):
        company.click(control)
    for value in (-0.9, -0.6, 0, 0.6, 1, 0, -1):
        pad.lean(2, value)
        company.send()
    assert company.cabinet.services.preferences.settings.controls.big_left == ("axis 3+",)


def reset_hub(company, returning=2):
    """Seats two players at identical encoders with chips of 50 and 25, and gives those that come back."""
    first, second = company.plug(UNMAPPED), company.plug(UNMAPPED)
    company.tap((first, CHIP_UP))
    company.join_by((second, START))
    company.unplug()
    return [company.plug(UNMAPPED) for _ in range(returning)]


def chips(company):
    return [seat.chip // 100 for seat in company.party.seats]


@with_pads
@pytest.mark.parametrize("order", [1, -1])
def test_identical_encoders_go_back_to_their_own_players_in_whatever_order_they_return(company, order):
    first, second = reset_hub(company)[::order]
    for _ in range(20):
        company.tap((second, CHIP_UP), (second, PRESS))
        company.wait(200, 100)
    company.wait(1100, 100)
    assert "Only Heart: press a button" in company.text
    company.tap((first, CHIP_UP))
    assert chips(company) == [50, 25]
    company.tap((first, CHIP_UP), (second, CHIP_DOWN))
    assert chips(company) == [100, 10]


@with_pads
def test_if_only_the_second_players_encoder_returns_they_are_asked_too_and_the_other_seat_leaves(company):
    (second,) = reset_hub(company, returning=1)
    company.wait(10_000, 500)
    assert "Only Clover: press a button" in company.text
    company.tap((second, PRESS))
    company.wait(1000 * SEAT_KEPT_SECONDS + 1000, 1000)
    assert company.seats == [2]


@with_pads
def test_a_hub_that_resets_within_one_frame_is_noticed_too(company):
    pads = company.plug(UNMAPPED), company.plug(UNMAPPED)
    company.tap((pads[0], CHIP_UP))
    company.join_by((pads[1], START))
    for pad in pads:
        pad.unplug()
    extra = VirtualPad(UNMAPPED)
    company.plug(UNMAPPED)
    assert "Which pad is whose?" in company.text
    extra.unplug()


@with_pads
def test_a_lone_player_is_never_asked(company):
    company.unplug(company.plug(UNMAPPED), company.plug(UNMAPPED))
    company.tap((company.plug(UNMAPPED), CHIP_UP))
    assert chips(company) == [50]
