"""The settings of an exhibitor's show, and the staff PIN."""

import logging
import os

import pytest

from cabinet.settings import Settings, defaults_for, load_for_launch, load_settings, setting_value, with_setting
from cabinet.settings.folders import find_folders
from cabinet.settings.preferences import Preferences
from cabinet.settings.schema import UNREADABLE_PIN


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("hours = 10:00-18:00", "10:00-18:00"),
        ('hours = "9h30 – 18h"', "09:30-18:00"),
        ('hours = "10am to 12am"', "10:00-00:00"),
        ('hours = "20.00-24.00"', "20:00-00:00"),
        ("day_starts = 04:00:00", "04:00"),
        ("day_starts = 4", "04:00"),
        ("banned_initials = [abc, É.T, abc]", ("ABC", "ET")),
        ('logo = "C:\\Show\\logo.png"', "C:\\Show\\logo.png"),
    ],
)
def test_a_show_is_read_as_people_write_it(tmp_path, line, value):
    (file := tmp_path / "show.toml").write_text(f"[show]\n{line}\n", encoding="utf-8")
    assert setting_value(load_settings(file)[0], f"show.{line.split()[0]}") == value


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("show.hours", text) for text in ("10:00", "10:00-25:00", "10:60-18:00", "13pm-2pm", "9-12-14", True)),
        ("show.day_starts", ""),
        ("show.banned_initials", ["ABCD"]),
        ("show.logo", "C:\new.png"),
        ("kiosk.seats", 0),
        ("kiosk.max_chip", 5),
    ],
)
def test_a_bad_value_is_refused_by_name(name, value):
    with pytest.raises(ValueError, match=f"{name} cannot be .* Use "):
        with_setting(Settings(), name, value)


@pytest.mark.parametrize(
    "line",
    ['staff_pin = "73x91"', 'staff_pin "7391"', "staf_pin = 7391", "staffpin7391 = 1", 'seats = "2 staffpin=7391"'],
)
def test_a_bad_staff_pin_is_never_repeated_and_leaves_the_kiosk_locked(tmp_path, line):
    folders = find_folders(tmp_path, None)
    folders.config_file.write_text(f"[kiosk]\nenabled = true\n{line}\n")
    settings, warnings = load_for_launch(folders, kiosk=False)
    assert settings.kiosk.staff_pin == UNREADABLE_PIN
    assert "91" not in "".join(warnings).replace(str(tmp_path), "")
    if os.name == "posix":
        assert folders.config_file.stat().st_mode & 0o077 == 0


def test_the_staff_pin_is_private_and_outlasts_a_damaged_file_and_a_reset(tmp_path, caplog):
    folders = find_folders(tmp_path, None)
    folders.config_file.write_text('[kiosk]\nstaff_pin = "7391"\n')
    assert "Set kiosk.pin" in load_for_launch(folders, kiosk=True)[1][0]
    if os.name == "posix":
        assert folders.config_file.stat().st_mode & 0o077 == 0
    folders.config_file.write_text('[kiosk]\nstaff_pin = ""\nseats = 9\n')
    settings, _ = load_for_launch(folders, kiosk=True)
    assert settings.kiosk.staff_pin == defaults_for(settings).kiosk.staff_pin == "7391"
    with caplog.at_level(logging.INFO):
        Preferences(settings).change("kiosk.staff_pin", "5566")
    assert caplog.messages == ["The staff PIN was changed."]
