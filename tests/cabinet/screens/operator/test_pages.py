"""The pages of the operator's menu."""

import pytest

from cabinet.contract.intents import InputMode, Verb
from cabinet.screens.setting_rows import OPTIONS
from cabinet.settings import Settings, setting_value
from cabinet.settings.schema import KINDS
from cabinet.testing.legibility import legibility_faults
from cabinet.testing.player import SCREEN_SHAPES
from cabinet.tools.demo.operator_tour import TOUR
from cabinet.ui.focus import DIRECTIONS
from cabinet.ui.widgets import Arc, walk
from sfx.backend import SilentBackend
from sfx.commands import Play
from sfx.mixer import Mixer
from sfx.recorder import Recorder

SETTINGS_PAGES = ("Kiosk", "Kiosk/Games", "Show", "Display", "Sound", "Controls", "Access", "Fairness")
ON_PAGES_OF_THEIR_OWN = {
    "kiosk.staff_pin",
    "show.prize",
    *(f"show.{key}" for key in ("sponsor", "logo", "cards", "hours", "day_starts", "banned_initials")),
    "kiosk.pin",
    "kiosk.title",
    "show.name",
    "show.languages",
    "kiosk.games",
    "fairness.beacon_url",
    "fairness.receipt_url",
}
FINGER = 44


def tour(operator):
    for name, intents in TOUR:
        for intent in intents:
            operator.send(intent)
        yield name


def reachable(focus):
    start, found = focus.id, [focus.id]
    for control in found:
        for verb in DIRECTIONS:
            focus.id = control
            focus.move(verb)
            found += {focus.id} - set(found)
    focus.id = start
    return set(found)


@pytest.mark.slow
@pytest.mark.parametrize("shape", SCREEN_SHAPES)
def test_every_page_is_legible_and_can_be_worked_by_stick_or_finger(new_operator, busy_house, shape):
    operator = new_operator("[kiosk]\nfree_play = false\nmisspelt = 1", size=SCREEN_SHAPES[shape], house=busy_house)
    before, titles = operator.settings, set()
    for name in tour(operator):
        focus = operator.cabinet.top.focus
        assert legibility_faults(operator.cabinet) == [], name
        assert reachable(focus) - {""} == {button.id for button in focus.buttons if button.focusable}, name
        assert min(min(button.rect.w, button.rect.h) for button in focus.buttons) >= FINGER, name
        assert focus.with_shortcut(Verb.BACK), name
        titles.add(operator.title)
    assert len(titles) == len(TOUR)
    assert operator.settings == operator.saved == before


def test_every_setting_is_on_a_page_and_is_applied_and_saved(new_operator):
    operator, changed = new_operator('[fairness]\nbeacon_url = "http://127.0.0.1:9"'), set()
    for page in SETTINGS_PAGES:
        for control in page.split("/"):
            operator.press(control=control)
        for name in [button.id for button in operator.cabinet.top.focus.buttons if button.id in OPTIONS]:
            default = setting_value(Settings(), name)
            operator.press(Verb.LEFT if default == max(OPTIONS[name].values) else Verb.RIGHT, control=name)
            assert setting_value(operator.settings, name) == setting_value(operator.saved, name) != default
            changed.add(name)
        for _ in page.split("/"):
            operator.press(Verb.BACK)
    assert changed | ON_PAGES_OF_THEIR_OWN == {name for name in KINDS if not name.startswith("controls.")}


def test_going_back_finds_the_focus_where_it_was(operator):
    operator.go("Sound")
    operator.tap("DOWN", "LEFT", "ESCAPE")
    assert (operator.focus, operator.saved.sound.music) == ("Sound", 60)


def test_a_value_between_two_steps_is_shown_and_stepped_from(new_operator):
    operator = new_operator("[kiosk]\nidle_seconds = 50")
    operator.go("Kiosk")
    assert "50 seconds" in operator.text
    operator.go("kiosk.idle_seconds:-1")
    assert operator.saved.kiosk.idle_seconds == 45


def test_the_last_game_cannot_be_switched_off(operator):
    operator.go("Kiosk", "Games", "duel", "tower", "moles")
    assert operator.saved.kiosk.games == ("moles",)
    assert "At least one game" in operator.text


def test_the_marquee_is_typed_or_tapped_and_stays_text(operator):
    operator.go("Kiosk", "Marquee", "clear", "done")
    assert "Not saved" in operator.text
    operator.type('"Hi"\n # \\ ')
    operator.go("key x", "capitals", "key y", "done")
    assert operator.saved.kiosk.title == '"Hi" # \\ Xy'
    operator.go("Marquee", "clear", "close")
    assert operator.saved.kiosk.title == '"Hi" # \\ Xy'


def test_a_file_that_cannot_be_saved_is_said_to_be(operator):
    operator.folders.config_file.write_text("[[[")
    operator.go("Sound", "sound.master:1")
    assert operator.settings.sound.master == 90
    assert "not saved" in operator.text


def test_a_kiosk_with_a_bad_file_tells_the_operator(new_operator):
    operator = new_operator("[kiosk]\nenabled = true\n[display]\nrotate = 45")
    operator.tap("RETURN")
    assert "display.rotate cannot be 45" in operator.text


def test_quitting_takes_a_deliberate_answer(operator):
    operator.go("Quit", "Quit")
    operator.tap("RETURN")
    assert operator.cabinet.running
    operator.go("Quit")
    operator.answer("Quit")
    assert not operator.cabinet.running


def test_the_input_test_shows_keys_and_their_jobs_and_none_does_its_job(operator):
    operator.go("Input test")
    operator.tap("ESCAPE", "F11", "K")
    operator.hold("Z")
    assert operator.title == "Input test"
    assert not operator.settings.display.fullscreen
    assert {"Esc", "F11", "Fullscreen", "K", "No job", "100%"} <= set(operator.text.split("\n"))
    operator.tap(*"ABDEFGHIJLMN")
    assert {"Z", "N"} <= set(operator.text.split("\n"))
    assert legibility_faults(operator.cabinet) == []


@pytest.mark.parametrize(("key", "ms"), [("KP_0", 2100), ("K", 20_100)])
def test_the_input_test_ends_on_holding_back_or_by_itself(operator, key, ms):
    operator.go("Input test")
    operator.hold(key)
    operator.linger(ms)
    assert (operator.title, operator.cabinet.mode) == ("Operator", InputMode.NAVIGATE)


def test_the_screen_test_cannot_be_made_to_flash(operator):
    operator.go("Screen test")
    for _ in range(25):
        operator.tap("RETURN")
    assert "3 of 5" in operator.text


def test_the_sound_test_unmutes_and_plays_to_each_side(new_operator):
    mixer, asked = Mixer(SilentBackend(), None), []
    operator = new_operator(mixer=mixer)
    mixer.run, mixer.muted = asked.extend, True
    operator.go("Sound test", "Left", "Right", "Both")
    assert [each.pan for each in asked if isinstance(each, Play) and each.clip.name == "test-chimes"] == [-1, 1, 0]
    assert not mixer.muted
    assert "No sound device" in operator.text


@pytest.mark.slow
def test_the_sound_test_says_why_it_might_mislead(new_operator):
    operator = new_operator(mixer=Mixer(Recorder(), None))
    operator.go("Sound test")
    assert "Each side should sound alone" in operator.text
    for setting, value, warning in (("access.mono", True, "Mono sound is on"), ("sound.effects", 0, "right down")):
        operator.cabinet.services.preferences.change(setting, value)
        operator.linger(100)
        assert warning in operator.text


def test_the_screen_test_ends_on_plain_white_and_plain_black(operator):
    operator.go("Screen test")
    backgrounds = []
    for _ in range(5):
        operator.answer("next")
        backgrounds.append(operator.cabinet.widgets[0])
    *_, white, black, _ = backgrounds
    assert [(each.rect, each.fill) for each in (white, black)] == [
        (operator.display.layout.screen, color) for color in ("#ffffff", "#000000")
    ]
    assert "1 of 5" in operator.text


def test_the_input_test_marks_where_the_screen_was_touched(operator):
    operator.go("Input test")
    operator.press(Verb.AIM, at=(300, 200))
    assert {each.centre for each in walk(operator.cabinet.widgets) if isinstance(each, Arc)} == {(300, 200)}


def test_an_answer_that_a_setting_does_not_allow_stays_to_be_corrected(operator):
    operator.go("Show", "Opening hours")
    operator.type("10:00-25:00")
    operator.go("done")
    assert ("Not saved" in operator.text, "10:00-25:00" in operator.text) == (True, True)
    assert (legibility_faults(operator.cabinet), operator.saved) == ([], Settings())
    operator.tap(*["BACKSPACE"] * 5)
    operator.type("18:00")
    assert "Not saved" not in operator.text
    operator.go("done")
    assert operator.saved.show.hours


def test_a_reset_that_cannot_be_saved_says_why_in_the_operators_language(new_operator):
    operator = new_operator('[show]\nlanguages = ["de"]')
    operator.folders.config_file.write_text("[[[")
    operator.go("Resets", "Settings")
    operator.answer("Reset")
    assert "aber nicht gespeichert" in operator.text
    assert "kein gültiges TOML" in " ".join(operator.text.split())
    assert (operator.settings, operator.folders.config_file.read_text()) == (Settings(), "[[[")
