"""The mirror against a stand-in adapter. test_atspi.py puts it on the real bus."""

import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from cabinet.access import mirror as mirrors
from cabinet.access.mirror import open_mirror
from cabinet.contract.intents import Verb
from cabinet.gfx.layout import Rect
from cabinet.testing.player import Player
from tests.cabinet.access.reader import Reader

accesskit = pytest.importorskip("accesskit")
adapters = pytest.importorskip("cabinet.access.adapters")


def test_the_adapter_is_left_alone_until_a_reader_listens_and_then_gets_only_changes():
    reader = Reader(Player("moles")).look()
    assert reader.updates == []
    reader.look(True).look()
    assert len(reader.updates) == 1
    assert reader.window == (Rect(10, 20, 1280, 720), True)
    reader.player.press(Verb.CHIP_UP)
    assert 0 < len(reader.look().updates[1].nodes) < 4
    reader.player.press(Verb.CHIP_UP)
    assert len(reader.look(False).updates) == 2
    assert len(reader.look(True).updates[2].nodes) == len(reader.nodes)


def test_a_reader_moves_the_focus_and_presses():
    reader = Reader(Player("moles")).look(True)
    reader.ask(accesskit.Action.FOCUS, reader.find("Brisk"))
    assert reader.look().focus.label.startswith("Brisk")
    assert reader.focus.toggled is None
    reader.ask(accesskit.Action.CLICK, reader.find("Brisk"))
    assert reader.look().focus.label.startswith("Start")
    assert reader.nodes[reader.find("Brisk")].toggled == accesskit.Toggled.TRUE
    assert reader.player.view.speed == "brisk"


def test_a_click_on_a_disabled_button_or_on_one_that_has_gone_does_nothing():
    player = Player("duel")
    player.press(Verb.FAIRNESS)
    reader = Reader(player).look(True)
    earlier, done = reader.find("Earlier play"), reader.find("Done")
    assert reader.nodes[earlier].is_disabled
    reader.ask(accesskit.Action.CLICK, earlier)
    assert reader.mirror.intents() == []
    player.press(control="word")
    assert reader.look().find("Done") != done
    reader.ask(accesskit.Action.CLICK, done)
    assert reader.mirror.intents() == []


def test_the_same_news_twice_is_announced_twice():
    reader, live = Reader(Player()).look(True), []
    for _ in range(2):
        reader.player.cabinet.announce("It stands.")
        live += [(number, node.value) for number, node in reader.look().nodes.items() if node.live]
    assert [words for _, words in live] == ["It stands."] * 2
    assert live[0] != live[1]


def test_for_orca_the_news_also_describes_the_focus_until_the_player_moves_on():
    reader = Reader(Player("duel")).look(True)
    reader.player.press()
    reader.player.wait_until(lambda view: view.round)
    assert reader.look().focus.description.startswith("Round 1. SUN pays")
    reader.player.press(Verb.NEXT)
    assert not any(node.description for node in reader.look().nodes.values())


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
def test_a_button_is_where_the_pointer_finds_it(rotate):
    reader = Reader(Player("moles", size=(1920, 1080), rotate=rotate)).look(True)
    box = reader.nodes[reader.find("Free practice")].bounds
    middle = (box.x0 + box.x1) / 2 / 1920, (box.y0 + box.y1) / 2 / 1080
    assert reader.player.cabinet.top.focus.under(reader.player.display.to_grid(middle)).text == "Free practice"


def test_the_cabinet_runs_without_accesskit(monkeypatch):
    monkeypatch.setattr(mirrors, "accesskit", None)
    assert open_mirror(SimpleNamespace(visible=True)) is None


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_windows_and_macos_subclass_the_window_and_raise_each_updates_events(monkeypatch, platform):
    library = Mock()
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(adapters, "accesskit", library)
    adapters.Adapter(lambda: 1234).update("tree")
    make = library.windows.SubclassingAdapter if platform == "win32" else library.macos.SubclassingAdapter.for_window
    assert make.call_args.args[0] == 1234
    assert make.return_value.update_if_active.call_args.args[0]() == "tree"
    make.return_value.update_if_active.return_value.raise_events.assert_called_once()
    assert library.macos.add_focus_forwarder_to_window_class.called == (platform == "darwin")
