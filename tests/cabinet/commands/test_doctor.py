"""`doctor` opens a GL context and the sound device, so it runs in a process of its own."""

import json
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from cabinet.house.opening import open_house
from tests.cabinet.house.helpers import ROOT, RULES, accepted, climb, play_towers

pytestmark = pytest.mark.slow


@pytest.fixture
def doctor(tmp_path):
    def run(*flags, data=tmp_path, **environment):
        command = [sys.executable, "-m", "cabinet", "doctor", "--data-dir", str(data), *flags]
        done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, env=os.environ | environment)
        assert "Traceback" not in done.stderr
        return done.returncode, json.loads(done.stdout) if "--json" in flags else done.stdout

    return run


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_or_sound_it_gives_each_cure_and_writes_nothing(doctor, tmp_path, monkeypatch):
    monkeypatch.delenv("MESA_SHADER_CACHE_DIR")
    status, report = doctor("--json", data=tmp_path / "new", SDL_AUDIODRIVER="none", XDG_CACHE_HOME=str(tmp_path))
    no_display, no_sound = report["problems"]
    assert (status, "set DISPLAY" in no_display, "Plug one in" in no_sound) == (1, True, True)
    assert report["gl"]["renderer"]
    assert report["settings"]["display"]["size"] == "1280x720"
    assert not list(tmp_path.iterdir())


def test_it_names_a_bad_picture_a_lost_drive_and_a_lone_staff_pin_without_printing_the_pin(doctor, tmp_path):
    (tmp_path / "fairground").mkdir()
    (tmp_path / "fairground/autostart.json").write_text('{"program": ["/gone/python"]}')
    (tmp_path / "fairground.toml").write_text('[kiosk]\nstaff_pin = "739155"\n[show]\nlogo = "logo.png"')
    status, report = doctor(XDG_CONFIG_HOME=str(tmp_path), WIN_PD_OVERRIDE_LOCAL_APPDATA=str(tmp_path))
    assert (status, "739155" in report) == (1, False)
    assert f"{Path('/gone/python')} is gone" in report
    assert "Set kiosk.pin" in report
    assert "logo.png was skipped" in report


def test_it_reports_bad_settings_a_damaged_ledger_and_a_blocked_folder_together(doctor, tmp_path):
    (tmp_path / "fairground.toml").write_text("[sound]\nmaster = 300\nmusic = 5\nefects = 1")
    (tmp_path / "ledger.sqlite3").write_bytes(b"not a ledger" * 100)
    (tmp_path / "logs").touch()
    status, report = doctor("--json")
    problems = "\n".join(report["problems"])
    assert (status, report["settings"]["sound"]["music"]) == (1, 5)
    for words in ("sound.master cannot be 300", "nearest is sound.effects", "ledger.sqlite3", "logs is a file"):
        assert words in problems


def test_beside_a_running_cabinet_it_leaves_the_play_open_and_prints_no_pin(doctor, tmp_path):
    (tmp_path / "fairground.toml").write_text("[kiosk]\npin = 90817263")
    with closing(open_house(tmp_path, RULES)) as house:
        play_towers(house, 2)
        accepted(house.open("tower", [climb()]))
        _, text = doctor()
        assert len(house.records.last_plays(9).result(10)) == 2
    assert {("last_play", "2"), ("pin", "set")} <= {tuple(line.split()) for line in text.splitlines()}
    assert "90817263" not in text


@pytest.mark.parametrize(("line", "shown"), [("pin = 90817263", "90817263"), ("pin = 90817263;", "")])
def test_the_json_holds_the_pin_only_as_a_setting_in_effect(doctor, tmp_path, line, shown):
    (tmp_path / "fairground.toml").write_text(f"[kiosk]\n{line}")
    _, report = doctor("--json")
    assert report["settings"]["kiosk"].pop("pin") == shown
    assert "90817263" not in json.dumps(report)
