"""The mirror, the voice and high contrast when several play."""

import pytest

from cabinet.access.contrast import backed
from cabinet.contract.intents import Verb
from cabinet.testing.player import Player
from cabinet.ui.widgets import Button, Station, walk
from tests.cabinet.access.listener import Listener
from tests.cabinet.access.reader import Reader

accesskit = pytest.importorskip("accesskit")


def at_the_first_bet(player):
    for seat in player.view.seats:
        player.press(seat=seat.number)
    player.wait_until(lambda view: view.phase == "bet" and all(seat.armed for seat in view.seats), frame_ms=100)
    return player


def test_each_station_is_a_named_group_whose_buttons_say_whose_they_are():
    reader = Reader(at_the_first_bet(Player("duel", seats=(2, 4)))).look(True)
    groups = [node for node in reader.nodes.values() if node.role == accesskit.Role.GROUP]
    assert sorted(group.label for group in groups) == ["Clover", "Diamond"]
    for group in groups:
        names = [reader.nodes[child].label for child in group.children if reader.nodes[child].label]
        assert names
        assert all(name.startswith(group.label) for name in names)
    keys = [reader.nodes[reader.find(f"{name}: SUN")].keyboard_shortcut for name in ("Clover", "Diamond")]
    assert keys == ["Z", "Num 1"]


def test_a_readers_press_acts_for_the_buttons_owner_and_its_focus_follows():
    reader = Reader(at_the_first_bet(Player("duel", seats=(2, 4)))).look(True)
    reader.ask(accesskit.Action.FOCUS, reader.find("Diamond: MOON"))
    assert reader.look().focus.label.startswith("Diamond: MOON")
    reader.ask(accesskit.Action.CLICK, reader.find("Clover: MOON"))
    reader.look().player.wait(200)
    assert [seat.wallet for seat in reader.player.view.seats] == [97_500, 100_000]


def test_a_reader_can_work_the_pause_menu_of_any_seat():
    player = Player("duel", seats=(2, 4))
    player.press(Verb.BACK, seat=4)
    reader = Reader(player).look(True)
    reader.ask(accesskit.Action.CLICK, reader.find("Leave"))
    reader.look()
    assert [seat.number for seat in player.cabinet.services.party.present] == [2]


def test_the_voice_names_a_seat_only_when_another_moved_last_and_keeps_to_its_station():
    listener = at_the_first_bet(Listener("duel", seats=4))
    listener.does(Verb.CHIP_UP, seat=1)
    first, again, other = (" ".join(listener.does(Verb.CHIP_UP, seat=seat)) for seat in (3, 3, 2))
    assert (first.startswith("Star: "), "Star" in again, other.startswith("Clover: ")) == (True, False, True)
    assert ("Chip: 50" in first, "Chip: 100" in again, "Chip: 50" in other) == (True, True, True)
    assert not any(word in first + again + other for word in ("Heart", "Diamond", "Seconds"))


def test_a_neighbours_moves_never_cut_off_the_news_and_a_free_device_says_nothing():
    listener = at_the_first_bet(Listener("duel", seats=2))
    before = listener.voice.interruptions
    assert listener.does(Verb.CHIP_UP, seat=2)
    assert listener.does(Verb.CHIP_UP, source="a stranger's pad") == []
    assert listener.voice.interruptions == before


def test_comings_goings_and_the_wait_for_the_others_are_said():
    listener = Listener("duel")
    for name in ("Clover", "Star", "Diamond"):
        listener.join()
        assert listener.hears("joined") == f"{name} has joined."
    assert "Star is ready. 10 seconds." in listener.does(seat=3)
    assert not any("seconds" in line for line in listener.does(seat=1))
    assert listener.hears("4 seconds") == "Clover and Diamond: 4 seconds."
    listener.leave_seat(2)
    assert "Clover has left." in listener.hears("left")


def test_pausing_reads_every_station_under_its_name():
    lines = at_the_first_bet(Listener("duel", seats=3)).does(Verb.BACK, seat=2)
    assert lines[0] == "Clover paused"
    assert all(any(line.startswith(name) and "1,000.00" in line for line in lines) for name in ("Heart", "Star"))


def test_high_contrast_leaves_stations_and_buttons_to_their_seats():
    player = at_the_first_bet(Player("duel", seats=4))
    usual = player.cabinet.widgets

    def owners(widgets):
        return [(each.id, each.seat) for each in walk(widgets) if isinstance(each, Station | Button)]

    assert {seat for _, seat in owners(usual)} == {None, 1, 2, 3, 4}
    assert owners(backed(usual, player.cabinet.top.theme)) == owners(usual)


def test_the_roll_is_called_once_for_a_tower_and_never_over_a_holds_own_clock():
    listener = Listener("tower", seats=4, seed=2)
    listener.heard()
    listener.wait_until(lambda view: view.pulls > 3, bot=True, frame_ms=100)
    (call,) = (line for line in listener.heard() if "10 seconds" in line)
    assert call.count("is ready") == 1
