"""A visitor changes the language, and every letter is drawn."""

import pygame
import pytest

from cabinet.app.controls import Controls
from cabinet.contract.intents import Verb
from cabinet.input.devices import Devices
from cabinet.language import current_language
from cabinet.settings import Settings, with_setting
from cabinet.settings.preferences import Preferences
from cabinet.testing import Player
from cabinet.ui.theme import Font
from cabinet.ui.typeface import glyph, text_width


def kiosk():
    settings = with_setting(with_setting(Settings(), "kiosk.enabled", True), "kiosk.idle_seconds", 5)
    return Player(language="fr,en,de", preferences=Preferences(settings))


def test_a_touch_on_the_tab_chooses_that_language_and_the_next_visitor_gets_the_default():
    player = kiosk()
    player.press(at=(player.cabinet.layout.width / 2 + 20, 10))
    assert (current_language().code, player.cabinet.session.attracting) == ("de", True)
    player.press()
    player.wait(1000)
    assert "GUTHABEN" in player.text
    player.wait_until(lambda _: player.cabinet.session.attracting, frame_ms=100)
    assert current_language().code == "fr"


def test_the_pause_menu_switches_in_play():
    player = Player("tower", language="en,de")
    player.press(Verb.BACK)
    player.click("Deutsch")
    assert {"Weiterspielen", "English"} < set(player.text.splitlines())


def test_with_one_language_nothing_is_offered():
    player = Player(language="fr")
    before = player.text
    player.press(Verb.LANGUAGE)
    assert (player.text, "Français" in before) == (before, False)


@pytest.mark.parametrize(("ms", "expected"), [(500, "fr"), (1500, "en"), (4000, "en")])
def test_a_long_press_on_the_number_pads_smaller_chip_switches_once_from_attract_mode(ms, expected):
    player = kiosk()
    devices = Devices("keyboard", player.display.to_grid, lambda: player.display.pixels)
    controls = Controls(player.cabinet, devices, lambda: None)
    events = [pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_KP_MINUS, key=0, mod=0, unicode="")]
    for _ in range(ms // 50):
        controls.read(events, 50)
        player.cabinet.advance(50)
        events = []
    assert current_language().code == expected


@pytest.mark.parametrize("font", Font)
def test_latin_greek_and_cyrillic_letters_have_ink_of_their_own(font):
    unknown = glyph(font, "祭", 40)[0]
    assert unknown.tobytes() == glyph(font, "?", 40)[0].tobytes()
    for letter in "ŁźňőğșΩέЖї":
        ink = glyph(font, letter, 40)[0]
        assert ink.sum() > 20, letter
        assert ink.tobytes() != unknown.tobytes(), letter
    assert text_width(font, "1\u202f000", 20) == text_width(font, "1 000", 20)
