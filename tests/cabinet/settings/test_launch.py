"""The settings that a launch starts on."""

import pytest

from cabinet.contract.errors import CannotRun
from cabinet.settings import Settings, copy_if_valid, load_for_launch, load_settings, reset_settings, save_setting
from cabinet.settings.folders import find_folders

GOOD = '[kiosk]\nenabled = true\npin = "0420"\ntitle = "Expo"\n'


@pytest.fixture
def folders(tmp_path):
    return find_folders(tmp_path, None)


def launch(folders, text):
    folders.config_file.write_text(text)
    return load_for_launch(folders, kiosk=False)


@pytest.mark.parametrize("broken", [GOOD + "idle_seconds = soon", "[kiosk\n", GOOD.replace("true", "ture")])
def test_a_kiosk_starts_on_the_last_good_settings_and_says_why(folders, broken):
    good, _ = launch(folders, GOOD)
    for _ in range(2):
        settings, notes = launch(folders, broken)
        assert settings == good
        assert str(folders.config_file) in notes[0]
        assert "last good settings" in notes[1]
    assert folders.config_file.read_text() == broken


def test_a_desktop_stops_at_a_bad_value_unless_the_flag_makes_it_a_kiosk(folders):
    launch(folders, "[sound]\nmaster = 30")
    with pytest.raises(CannotRun, match=r"sound\.master cannot be 300"):
        launch(folders, "[sound]\nmaster = 300")
    settings, _ = load_for_launch(folders, kiosk=True)
    assert (settings.sound.master, settings.kiosk.enabled) == (30, True)


def test_a_file_that_turns_the_kiosk_off_is_a_desktops(folders):
    launch(folders, GOOD)
    with pytest.raises(CannotRun):
        launch(folders, "[kiosk]\nenabled = false\nidle_seconds = soon")


def test_a_kiosk_that_never_had_a_good_file_keeps_the_lines_that_are(folders):
    settings, notes = launch(folders, GOOD + "idle_seconds = soon")
    assert (settings.kiosk.pin, settings.kiosk.idle_seconds) == ("0420", 60)
    assert "defaults" in notes[1]


def test_a_change_that_was_saved_is_among_the_last_good_settings_and_stays_private(folders):
    folders.config_file.touch(0o600)
    launch(folders, GOOD)
    save_setting(folders.config_file, "kiosk.pin", "77")
    copy_if_valid(folders.config_file, folders.good_settings)
    assert launch(folders, "[[[")[0].kiosk.pin == "77"
    assert folders.good_settings.stat().st_mode == folders.config_file.stat().st_mode


def test_deleting_the_file_forgets_its_copy(folders):
    launch(folders, GOOD)
    folders.config_file.unlink()
    assert load_for_launch(folders, kiosk=False) == (Settings(), [])
    assert not folders.good_settings.exists()


def test_a_reset_mends_bad_values_and_keeps_the_lock_and_the_comments(folders):
    folders.config_file.write_text(GOOD + 'Idle-Seconds = soon  # ask Sam\n[controls]\ncoin = ["key k"]\n')
    reset_settings(folders.config_file)
    settings, _ = load_settings(folders.config_file)
    assert settings == Settings(kiosk=type(settings.kiosk)(enabled=True, pin="0420"))
    assert "# ask Sam" in folders.config_file.read_text()
