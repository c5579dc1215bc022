"""What a visitor cannot do, and how the operator gets in."""

import pygame
import pytest

from cabinet.contract.money import NEW_WALLET
from cabinet.screens.kiosk.cards import TitleCard
from cabinet.screens.operator import OperatorScreen
from cabinet.settings import Settings, load_settings
from tests.support.visitor import Visitor, kiosk_settings

CORNER = (0.01, 0.01)


def operator_of(visitor):
    top = visitor.cabinet.top
    return ("asked for the PIN" if top.locked else "in") if isinstance(top, OperatorScreen) else "out"


def controls(visitor):
    return {button.id for button in visitor.cabinet.top.focus.buttons if button.focusable}


def test_no_key_quits_leaves_fullscreen_or_writes_a_file(tmp_path):
    settings = kiosk_settings()
    visitor = Visitor(settings, tmp_path / "fairground.toml", saved=tmp_path).start()
    visitor.tap("F11", "F12", "V", "V")
    visitor.tap("RETURN", "F4", mod=pygame.KMOD_LALT)
    visitor.feed(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))
    visitor.tap("ESCAPE")
    assert controls(visitor) == {"Resume", "Help", "Fairness", "Options", "Add player", "cabinet.finish", "close"}
    visitor.touch("Fairness")
    assert "save" not in controls(visitor)
    assert visitor.cabinet.running
    assert visitor.preferences.settings == settings
    assert (visitor.pictures_taken, list(tmp_path.iterdir())) == (0, [])


def test_on_a_desktop_the_same_keys_do_all_three(tmp_path):
    visitor = Visitor(Settings(), tmp_path / "fairground.toml")
    visitor.tap("F11", "F12")
    visitor.feed(pygame.Event(pygame.QUIT))
    assert load_settings(tmp_path / "fairground.toml")[0].display.fullscreen
    assert (visitor.pictures_taken, visitor.cabinet.running) == (1, False)


def test_a_visitor_has_the_access_options_and_no_more_than_the_exhibitors_volume(tmp_path):
    visitor = Visitor(kiosk_settings(sound__master=65), tmp_path / "fairground.toml").start()
    visitor.tap("ESCAPE")
    visitor.touch("Options")
    assert {name for name in controls(visitor) if not name.startswith("access.")} == {
        *("sound.master", "cabinet.finish", "close")
    }
    visitor.tap("LEFT", "LEFT")
    assert visitor.cabinet.session.volume == 50
    visitor.tap(*["RIGHT"] * 4)
    assert visitor.cabinet.session.volume == 65
    visitor.touch("access.high_contrast")
    assert visitor.preferences.settings.access.high_contrast
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("pin", "gesture", "result"),
    [
        ("", lambda visitor: visitor.hold("F2", 2.7), "out"),
        ("", lambda visitor: visitor.hold("F2", 3.1), "in"),
        ("", lambda visitor: visitor.touch(CORNER, 5), "out"),
        ("2468", lambda visitor: visitor.hold("F2", 3.1), "asked for the PIN"),
        ("2468", lambda visitor: visitor.touch(CORNER, 3.1), "asked for the PIN"),
        ("2468", lambda visitor: visitor.touch((0.5, 0.01), 5), "out"),
    ],
)
def test_the_ways_into_the_operators_menu(pin, gesture, result):
    visitor = Visitor(kiosk_settings(pin=pin))
    gesture(visitor)
    assert operator_of(visitor) == result


def test_the_operator_is_not_idle_and_can_quit():
    visitor = Visitor(kiosk_settings(idle_seconds=5)).start()
    visitor.hold("F2", 3.1)
    visitor.stay_away(20)
    assert operator_of(visitor) == "in"
    visitor.touch("Quit")
    visitor.idle(1)
    visitor.tap("UP", "RETURN")
    assert not visitor.cabinet.running


def test_a_new_title_and_kiosk_mode_itself_take_effect_as_the_operator_leaves():
    visitor = Visitor(Settings())
    visitor.tap("F2")
    visitor.preferences.change("kiosk.enabled", True)
    visitor.preferences.change("kiosk.title", "Tombola")
    visitor.tap("ESCAPE")
    visitor.settle()
    assert isinstance(visitor.cabinet.root, TitleCard)
    assert visitor.cabinet.root.title == "Tombola"

    visitor.hold("F2", 3.1)
    visitor.preferences.change("kiosk.enabled", False)
    visitor.tap("ESCAPE")
    visitor.settle()
    visitor.tap("ESCAPE")
    assert "Quit" in controls(visitor)
    assert visitor.view.wallet == NEW_WALLET


def test_the_pointer_hides_while_nobody_moves_it():
    visitor = Visitor().start()
    visitor.feed(pygame.Event(pygame.MOUSEMOTION, pos=(5, 5)))
    assert visitor.pointer_shown
    visitor.idle(3.1)
    assert not visitor.pointer_shown
    visitor.touch((0.5, 0.01))
    assert not visitor.pointer_shown
