"""Tests which player owns each device, through joining, shared play and unplugging."""

import sys

import pygame
import pytest

from cabinet.app.pad_hotplug import SEAT_KEPT_SECONDS
from cabinet.contract.intents import InputMode, Verb
from cabinet.input.sources import MAIN_KEYS, NUMBER_PAD, SECOND_PANEL
from tests.support.company import Company
from tests.support.virtual_pad import CONTROLLER, UNMAPPED

with_pads = pytest.mark.skipif(sys.platform == "win32", reason="finds SDL through the module that links to it")

SOUTH, EAST, NORTH, START, LB = 0, 1, 3, 6, 9
PANEL = {"input.profile": "panel"}


@pytest.fixture
def arrive():
    companies = []

    def arrive(game="duel", settings=None):
        companies.append(Company(game, settings))
        return companies[-1]

    yield arrive
    for company in companies:
        company.unplug()


def chips(company):
    return [seat.chip for seat in company.party.seats]


def said(company, verb):
    return [source for each, source in company.heard if each is verb]


def test_the_number_pads_dot_held_for_a_second_splits_the_keyboard(arrive):
    company = arrive()
    assert company.offers == [(".", "the number pad")]
    company.down("KP_PERIOD")
    company.wait(500)
    assert (company.seats, company.cabinet.keys.joins[0].held) == ([1], pytest.approx(0.5))
    company.wait(5000, 100)
    assert (company.seats, company.offers) == ([1, 2], [])
    company.tap("E", "KP_MINUS")
    assert chips(company) == [5000, 1000]
    keys = company.cabinet.keys
    assert [keys.of(seat).hint(Verb.PRESS) for seat in (1, 2)] == ["Space", "Num Enter"]
    assert ["".join(keys.of(seat).holes) for seat in (1, 2)] == ["QWEASDZXC", "789456123"]


def test_taps_of_a_join_key_do_nothing_and_a_lone_player_keeps_both_key_sets(arrive):
    company = arrive()
    for _ in range(3):
        company.hold("KP_PERIOD", 900)
    assert company.heard == []
    company.tap("E", "KP_PLUS")
    assert (chips(company), company.cabinet.keys.seats) == ([10000], ())


def test_someone_who_plays_on_the_number_pad_keeps_it_and_the_newcomer_gets_the_letters(arrive):
    company = arrive()
    company.tap("KP_PLUS")
    company.join_by("KP_PERIOD")
    assert [company.party.owner_of(source) for source in (NUMBER_PAD, MAIN_KEYS)] == [1, 2]
    company.join_by("KP_PERIOD")
    assert company.seats == [1, 2]


def test_a_leavers_keys_are_nobodys_until_they_have_been_quiet_for_ten_seconds(arrive):
    company = arrive()
    company.join_by("KP_PERIOD")
    company.leave_seat(2)
    for _ in range(3):
        company.wait(9000, 1000)
        company.tap("KP_PLUS")
    assert (chips(company), company.cabinet.keys.hint(Verb.BIG_LEFT)) == ([2500], "Z")
    company.wait(10_000, 1000)
    company.tap("KP_PLUS")
    assert (chips(company), company.cabinet.keys.hint(Verb.BIG_LEFT)) == ([5000], "Num 1")


def test_join_is_dead_among_the_holes_even_if_the_hold_began_before(arrive):
    company = arrive("moles")
    company.wait(500)
    company.down("KP_PERIOD")
    company.tap("RETURN")
    company.wait_until(lambda view: view.mode is InputMode.HOLES, limit_ms=900)
    company.wait(1500, 100)
    company.up("KP_PERIOD")
    company.join_by("KP_PERIOD")
    assert (said(company, Verb.JOIN), company.offers) == ([], [])


def test_a_brush_of_the_number_pads_0_leaves_a_mole_round_running_and_a_hold_pauses_it(arrive):
    company = arrive("moles")
    company.wait(1000)
    company.tap("KP_ENTER")
    company.wait_until(lambda view: view.mode is InputMode.HOLES)
    company.hold("KP_0", 300)
    assert not company.cabinet.overlays
    company.hold("KP_0", 1500)
    assert (len(company.cabinet.overlays), said(company, Verb.VOICE)) == (1, [])


def test_join_is_dead_in_a_text_field(new_player):
    player = new_player(mode=InputMode.TEXT)
    player.devices.holds.let_join({NUMBER_PAD})
    assert player.hold("KP_PERIOD") + player.wait(2000) == []


def test_a_join_key_can_be_remapped_and_a_keyboard_given_a_second_set(arrive):
    jobs = {"join": "key j", "chip_up": "key o", "press": "key l"}
    company = arrive(settings={f"controls.second_{job}": [key] for job, key in jobs.items()})
    assert ("J", "the second set of keys") in company.offers
    company.join_by("J")
    company.tap("O")
    assert (chips(company), company.cabinet.keys.of(2).hint(Verb.PRESS)) == ([2500, 5000], "L")


def test_two_people_hold_keys_and_each_repeats(arrive):
    company = arrive()
    company.join_by("KP_PERIOD")
    company.down("D")
    company.down("KP_4")
    company.tap("KP_5", "KP_PLUS")
    company.down("KP_6")
    company.heard.clear()
    company.wait(1000)
    assert (len(said(company, Verb.RIGHT)), set(said(company, Verb.RIGHT))) == (16, {MAIN_KEYS, NUMBER_PAD})
    assert said(company, Verb.LEFT) == []


def test_a_jammed_key_falls_silent_however_busy_the_other_player_is(arrive):
    company = arrive()
    company.join_by("KP_PERIOD")
    company.down("D")
    for _ in range(9):
        company.tap("KP_4")
        company.wait(1000, 500)
    company.heard.clear()
    company.hold("KP_6", 1000)
    assert set(said(company, Verb.RIGHT)) == {NUMBER_PAD}


@pytest.mark.parametrize("profile", ["keyboard", "panel"])
def test_the_left_hands_modifiers_do_not_change_the_others_keys(arrive, profile):
    company = arrive(settings={"input.profile": profile})
    held = pygame.KMOD_LALT | pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT
    company.down("KP_ENTER", held)
    company.down("KP_PLUS", held)
    assert company.heard == [(Verb.PRESS, NUMBER_PAD), (Verb.CHIP_UP, NUMBER_PAD)]


def test_each_panel_leans_its_own_stick(new_player):
    player = new_player("panel", InputMode.HOLES)
    player.hold("UP")
    player.hold("G")
    assert [swing.hole for swing in player.hold("LCTRL") + player.hold("A", pygame.KMOD_LCTRL)] == [1, 5]


def test_panel_2_joins_and_panel_1_comes_back_after_leaving(arrive):
    company = arrive(settings=PANEL)
    company.tap("X")
    assert company.offers == [("Start", "panel 2")]
    company.join_by("1")
    company.join_by("2")
    company.tap("I")
    assert chips(company) == [5000, 1000]
    company.leave_seat(1)
    company.send()
    assert (company.seats, company.offers) == ([2], [("Start", "panel 1")])
    company.join_by("2")
    company.join_by("1")
    assert [company.party.owner_of(source) for source in (MAIN_KEYS, SECOND_PANEL)] == [1, 2]


@pytest.mark.parametrize("key", ["1", "2"])
def test_in_a_kiosk_a_join_key_starts_one_visit_however_long_it_is_held(arrive, key):
    company = arrive(None, PANEL | {"kiosk.enabled": True})
    company.hold(key, 3000)
    assert (company.cabinet.session.attracting, company.party.shared) == (False, False)


def test_the_labels_are_one_object_until_something_changes(arrive):
    company = arrive()
    company.join_by("KP_PERIOD")
    before = company.cabinet.keys
    company.tap("E", "KP_MINUS", "Q")
    assert company.cabinet.keys is before


@with_pads
@pytest.mark.parametrize(("kind", "start"), [(CONTROLLER, START), (UNMAPPED, 9)])
def test_start_tapped_pauses_and_held_only_joins(arrive, kind, start):
    company = arrive()
    pad = company.plug(kind)
    company.tap("E", (pad, start))
    assert len(company.cabinet.overlays) == 1
    company.tap("ESCAPE")
    company.heard.clear()
    company.hold((pad, start), 3000)
    assert (company.heard, company.seats) == ([(Verb.JOIN, "pad 1")], [1, 2])


@with_pads
def test_a_lone_pads_start_pauses_at_once_and_switches_the_voice(arrive):
    company = arrive()
    pad = company.plug()
    company.tap("M", "M")
    company.hold((pad, START), 2200)
    assert ([verb for verb, _ in company.heard[2:]], company.seats) == ([Verb.BACK, Verb.VOICE], [1])


@with_pads
def test_four_join_and_a_free_pad_spends_nothing(arrive):
    company = arrive()
    first, second, spare = (company.plug() for _ in range(3))
    company.tap("E")
    assert company.offers == [("Start", "a pad"), (".", "the number pad")]
    for control in ((first, START), "KP_PERIOD", (second, START), (spare, START)):
        company.join_by(control)
    company.wait(500)
    company.tap((spare, LB), (spare, SOUTH), (spare, NORTH), (spare, EAST), (second, NORTH))
    company.wait(500)
    assert (chips(company), company.offers, company.cabinet.overlays) == ([5000, 2500, 2500, 5000], [], [])
    assert {seat.wallet for seat in company.view.seats} == {100_000}
    assert [company.cabinet.keys.of(seat).hint(Verb.BIG_LEFT) for seat in company.seats] == ["Z", "LB", "Num 1", "LB"]


@with_pads
def test_two_on_pads_leave_the_keyboard_to_nobody(arrive):
    company = arrive()
    first, second = company.plug(), company.plug()
    company.tap((first, NORTH))
    company.join_by((second, START))
    company.tap("E", "KP_PLUS")
    company.join_by((first, START))
    assert chips(company) == [5000, 2500]


def mid_play_with_a_pad(arrive):
    company = arrive("tower")
    pad = company.plug()
    company.tap("E")
    company.join_by((pad, START))
    company.wait_until(lambda _: not company.cabinet.root.between_plays, bot=True, frame_ms=100)
    return company, pad


@with_pads
def test_an_unplugged_pad_pauses_the_play_and_comes_back_to_its_seat(arrive):
    company, pad = mid_play_with_a_pad(arrive)
    company.unplug(pad)
    assert company.cabinet.overlays
    assert "Clover's pad is unplugged" in company.text
    company.wait(2 * SEAT_KEPT_SECONDS * 1000, 1000)
    stranger, pad = company.plug(UNMAPPED), company.plug()
    company.tap((stranger, EAST))
    assert company.cabinet.overlays
    company.tap((pad, EAST))
    company.wait(2 * SEAT_KEPT_SECONDS * 1000, 1000)
    assert (company.seats, company.cabinet.overlays) == ([1, 2], [])


@with_pads
def test_a_seat_whose_pad_stays_out_leaves_and_the_other_plays_on(arrive):
    company, pad = mid_play_with_a_pad(arrive)
    company.unplug(pad)
    company.tap("ESCAPE")
    company.wait((SEAT_KEPT_SECONDS - 1) * 1000, 1000)
    assert company.seats == [1, 2]
    company.wait(2000, 1000)
    assert (company.seats, company.cabinet.root.game.id) == ([1], "tower")


@with_pads
def test_a_pad_pulled_out_in_the_middle_of_a_join_does_not_join(arrive):
    company = arrive()
    pad = company.plug()
    company.tap("E")
    company.down((pad, START))
    company.unplug(pad)
    company.wait(2000, 100)
    assert company.seats == [1]
