"""The settings that a launch starts on."""

import sys

import pytest

from cabinet.contract.errors import CannotRun
from cabinet.settings import Settings, copy_if_valid, load_for_launch, load_settings, reset_settings, save_setting
from cabinet.settings.folders import find_folders
from cabinet.settings.launch import restore_missing
from cabinet.settings.schema import UNREADABLE_PIN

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


COINS = GOOD + "free_play = false\n"
BAD_PIN_LINES = [
    *("pin = 4821;", "pin: 4821", "pin 4821", "pin4821 = ", 'pin = "4821', "pin = 48 21", "pni = 4821"),
    *('pin = ""\npin = 4821', "[kisok]\npin = 4821", "free_play = no pin 4821", "pin = 4821\0\0\0", "pin = [4821]"),
]


@pytest.mark.parametrize(
    "damaged",
    [
        *("", " \n", "\0" * 96, "[kiosk]\nenabled = true\n" + "\0" * 40, "[kiosk]\nfree_play = flase\npin ="),
        *(f"[kiosk]\n{line}" for line in BAD_PIN_LINES),
    ],
)
def test_a_damaged_file_changes_nothing_in_a_kiosk_and_never_replaces_the_copy(folders, damaged):
    good, _ = launch(folders, COINS)
    settings, notes = launch(folders, damaged)
    assert settings == good
    assert any("last good settings" in note for note in notes)
    assert folders.good_settings.read_text() == COINS


def test_a_file_that_is_cut_off_at_any_byte_changes_nothing_in_a_kiosk(folders):
    whole = "[sound]\nmaster = 30\n[kiosk]\nenabled = true\nfree_play = false\npin = 482193"
    good, _ = launch(folders, whole)
    for length in range(len(whole)):
        settings, notes = launch(folders, whole[:length])
        assert (settings.kiosk, folders.good_settings.read_text()) == (good.kiosk, whole), whole[:length]
        assert any("last good settings" in note for note in notes)


@pytest.mark.parametrize("cut", ["[kiosk]\npin = 48", "[sound]\nmaster = 5\n[kiosk]\n"])
def test_saving_a_setting_in_a_file_that_was_cut_off_brings_back_its_pin(folders, cut):
    good, _ = launch(folders, "[kiosk]\npin = 4821\nenabled = true\n")
    settings, notes = launch(folders, cut)
    assert (settings.kiosk, "seems to be cut off" in notes[0]) == (good.kiosk, True)
    restore_missing(folders.config_file, folders.good_settings)
    save_setting(folders.config_file, "sound.music", 10)
    assert load_settings(folders.config_file)[0].kiosk == good.kiosk


def test_an_empty_pin_removes_the_pin_and_other_last_lines_may_be_deleted(folders):
    launch(folders, GOOD + "[sound]\nmaster = 30\n")
    for text, pin in ((GOOD, "0420"), (GOOD.replace("0420", ""), "")):
        settings, notes = launch(folders, text)
        assert (settings.kiosk.pin, settings.sound.master, notes) == (pin, 80, [])
        assert folders.good_settings.read_text() == text


def test_another_named_file_needs_no_pin_unless_it_is_a_kiosks(folders, tmp_path):
    launch(folders, COINS)
    other = find_folders(tmp_path, tmp_path / "other.toml")
    settings, notes = launch(other, "[sound]\nmaster = 30")
    assert (settings.kiosk, notes) == (Settings().kiosk, [])
    assert load_for_launch(other, kiosk=True)[0].kiosk.pin == "0420"


def test_a_named_file_that_is_absent_does_not_unlock_the_kiosk(folders, tmp_path):
    good, _ = launch(folders, COINS)
    settings, notes = load_for_launch(find_folders(tmp_path, tmp_path / "usb" / "show.toml"), kiosk=False)
    assert (settings, "empty or missing" in notes[0], folders.good_settings.read_text()) == (good, True, COINS)


def test_an_emptied_file_gives_a_desktop_the_defaults(folders):
    launch(folders, "[sound]\nmaster = 30")
    assert launch(folders, "")[0] == Settings()


@pytest.mark.parametrize("earlier", ["", GOOD])
@pytest.mark.parametrize("heading", ["[kiosk]", "[kiosk"])
def test_one_bad_line_costs_only_that_line(folders, earlier, heading):
    launch(folders, earlier)
    text = f'{heading}\npin = "4821"\ntitle: My Fair\ngames = [\n  "moles",\n]\nfree_play = false\n'
    folders.config_file.write_text(text)
    settings, notes = load_for_launch(folders, kiosk=True)
    assert (settings.kiosk.pin, settings.kiosk.free_play, settings.kiosk.games) == ("4821", False, ("moles",))
    assert any("line 3" in note for note in notes)


@pytest.mark.parametrize("earlier", ["", "[sound]\nmaster = 30"])
@pytest.mark.parametrize("line", BAD_PIN_LINES)
def test_a_bad_pin_line_with_no_good_pin_shuts_the_menu_and_is_never_repeated(folders, earlier, line):
    launch(folders, earlier)
    settings, notes = launch(folders, f"[kiosk]\nenabled = true\n{line}")
    assert settings.kiosk.pin == UNREADABLE_PIN
    assert "21" not in "".join(notes).replace(str(folders.config_file), "")


def test_a_bad_free_play_line_with_no_copy_asks_for_coins(folders):
    assert not launch(folders, GOOD + "free_play = flase")[0].kiosk.free_play


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_old_files_that_hold_the_pin_become_private_and_a_read_only_one_stays_so(folders):
    for file, mode in ((folders.config_file, 0o444), (folders.good_settings, 0o664)):
        file.write_text(GOOD)
        file.chmod(mode)
    load_for_launch(folders, kiosk=False)
    assert [file.stat().st_mode & 0o777 for file in (folders.config_file, folders.good_settings)] == [0o400, 0o600]
