"""Reading the settings file."""

import os
import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cabinet.contract.errors import CannotRun
from cabinet.settings import Settings, load_settings, parse_size, with_setting
from cabinet.settings.reading import read_settings
from cabinet.settings.schema import KINDS

MANUAL = Path(__file__).parents[3] / "docs" / "settings.md"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "fairground.toml"


def load(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return load_settings(path)


def one_line(name, text):
    section, key = name.split(".")
    return f"[{section}]\n{key} = {text}  # a note\n"


def test_no_file_means_the_defaults(path):
    assert load_settings(path) == (Settings(), [])
    assert not path.exists()


def test_the_manual_lists_every_setting_with_its_default(path):
    example = re.search(r"```toml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    assert load(path, example) == (Settings(), [])
    listed = [f"{section}.{key}" for section, keys in tomllib.loads(example).items() for key in keys]
    assert listed == [name for name in KINDS if not name.startswith("controls.")]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_any_editors_file_is_read(path, encoding, line_end):
    text = '# café\n[display]\nsize = "800×600"\n'.replace("\n", line_end)
    assert load(path, text.encode(encoding)) == (with_setting(Settings(), "display.size", (800, 600)), [])


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("display.size", '"1920 X 1080"', (1920, 1080)),
        ("display.size", "1920 X 1080", (1920, 1080)),
        ("display.size", "[1080, 1920]", (1080, 1920)),
        ("display.fullscreen", '"yes"', True),
        ("display.fullscreen", "True", True),
        ("display.fullscreen", "1", True),
        ("display.fullscreen", "OFF", False),
        ("display.quality", '" High "', "high"),
        ("display.quality", "\u201clow\u201d", "low"),
        ("display.quality", "medium", "medium"),
        ("display.rotate", '"90"', 90),
        ("display.rotate", "270°", 270),
        ("display.monitor", "02", 2),
        ("sound.master", "55.0", 55),
        ("sound.master", "55 %", 55),
        ("sound.master", "\u00a055", 55),
        ("sound.music", "0", 0),
        ("kiosk.pin", "1234", "1234"),
        ("kiosk.pin", "0042", "0042"),
        ("kiosk.pin", "0000", "0000"),
        ("kiosk.pin", "", ""),
        ("kiosk.title", "Science Week 2027", "Science Week 2027"),
        ("kiosk.title", '"Cafe\u0301 \u200eExpo "', "Café Expo"),
        ("kiosk.title", "\u201cFête d\u2019été\u201d", "Fête d\u2019été"),
        ("kiosk.title", "\u2018Sam\u2019s Fair\u2019", "Sam\u2019s Fair"),
        ("kiosk.title", "Sam's Fair", "Sam's Fair"),
        ("kiosk.title", '"Łódź Plzeň Győr"', "Łódź Plzeň Győr"),
        ("kiosk.games", '["Tower", "DUEL", "tower"]', ("tower", "duel")),
        ("kiosk.games", "moles, duel", ("moles", "duel")),
        ("kiosk.games", "[moles, duel]", ("moles", "duel")),
        ("kiosk.games", "[\u201cmoles\u201d]", ("moles",)),
        ("access.clock_percent", "70%", 70),
        ("controls.coin", '["Key  K", "BUTTON 9"]', ("key k", "button 9")),
        ("controls.hole_1", "pad north", ("pad north",)),
        ("fairness.beacon_url", "HTTPS://beacon.example/Drand/", "https://beacon.example/Drand"),
    ],
)
def test_values_are_read_as_people_write_them(path, name, text, value):
    loaded, warnings = load(path, one_line(name, text))
    section, key = name.split(".")
    found = getattr(getattr(loaded, section), key)
    assert (found, type(found), warnings) == (value, type(value), [])


@pytest.mark.parametrize(
    "text",
    [
        "[ACCESS]\nReduced_Motion = true",
        "[access]\nreduced-motion = true",
        "access.reduced_motion = true",
        "access = {reduced_motion = true}",
    ],
)
def test_names_are_read_as_people_write_them(path, text):
    assert load(path, text)[0].access.reduced_motion


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ("[sound]\nmastre = 5", "sound.master"),
        ("[sounds]\nmusic = 5", "sound.music"),
        ("[display]\nreduced_motion = true", "access.reduced_motion"),
        ("fullscreen = true", "display.fullscreen"),
    ],
)
def test_an_unknown_key_is_ignored_with_a_warning_that_names_the_nearest(path, text, nearest):
    loaded, [warning] = load(path, text)
    assert loaded == Settings()
    assert warning.startswith(str(path))
    assert warning.endswith(f"The nearest is {nearest}.")


@pytest.mark.parametrize(
    ("name", "text", "allowed"),
    [
        ("sound.master", "101", "from 0 to 100"),
        ("sound.master", "-1", "from 0 to 100"),
        ("sound.master", "0.8", "whole number"),
        ("sound.master", '"1.000"', "whole number"),
        ("sound.master", "true", "whole number"),
        ("sound.master", "nan", "whole number"),
        ("sound.master", "", "whole number"),
        ("sound.master", "{level = 3}", "whole number"),
        ("display.monitor", "0", "from 1 to 16"),
        ("kiosk.pin", '"12ab"', "digits"),
        ("kiosk.pin", "-1234", "digits"),
        ("kiosk.title", '""', "1 to 32 characters"),
        ("kiosk.games", "[]", "one or more"),
        ("kiosk.games", '["duel", "pinball"]', '"duel", "moles" or "tower"'),
        ("access.clock_percent", "49", "from 50 to 100"),
        ("controls.coin", '["key f2"]', "without Enter, Esc, Tab, F2"),
        ("controls.coin", '["big red one"]', "such as"),
        ("display.rotate", "45", "0, 90, 180 or 270"),
        ("display.fullscreen", "2", "true or false"),
        ("display.quality", '"ultra"', '"auto", "low", "medium" or "high"'),
        ("display.size", "1920", "such as 1280x720"),
        ("fairness.beacon_url", '"beacon.example"', "https://"),
        ("fairness.beacon_url", '"ftp://beacon.example"', "https://"),
        ("fairness.beacon_url", '"https://beacon.example:port"', "https://"),
    ],
)
def test_a_bad_value_names_the_file_the_key_and_what_is_allowed(path, name, text, allowed):
    with pytest.raises(CannotRun) as refusal:
        load(path, one_line(name, text))
    assert all(part in str(refusal.value) for part in (str(path), name, allowed))


def test_every_bad_value_is_reported_at_once(path):
    with pytest.raises(CannotRun, match=r"sound\.master.*\n.*sound\.music"):
        load(path, "[sound]\nmaster = 200\nmusic = loud")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[sound]\nmaster = 1\nMaster = 2", "set twice"),
        ("[sound]\nmaster = 1\nmaster = 2", "sound.master is set twice"),
        ("[sound]\n\nmaster: 1", "line 3"),
        ('[display]\nquality = "low\n', "line 2"),
        (b"\0" * 96, "zero bytes at line 1"),
        (b"\xff\xfe[", "not valid TOML"),
        pytest.param("#" * 200_000, "too large", id="huge"),
    ],
)
def test_a_broken_file_names_the_cause(path, content, cause):
    with pytest.raises(CannotRun, match=cause):
        load(path, content)


def test_a_folder_is_not_a_settings_file(tmp_path):
    with pytest.raises(CannotRun, match="cannot be read"):
        load_settings(tmp_path)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_a_pipe_is_refused_without_waiting_for_it_and_the_null_device_is_empty(path):
    os.mkfifo(path)
    with pytest.raises(CannotRun, match="not an ordinary file"):
        load_settings(path)
    assert load_settings(Path(os.devnull)) == (Settings(), [])


ODD_FILES = {
    "spaces": "[kiosk]\ntitle = a" + " " * 90_000 + '"',
    "accents": '[kiosk]\ntitle = "' + "\u0301\u0316" * 20_000 + '"',
    "a long value": '[kiosk]\ntitle = "' + "x" * 1900 + '"',
    "a long key": "k" * 1900 + " = 1",
    "nesting": "a = " + "[" * 1900,
    "many keys": "".join(f"key_{number:x} = 1\n" for number in range(200)),
    "many lines": "x\n" * 40_000,
    "escape codes": '"\\u001b[2J" = 1\n[kiosk]\ntitle = "\\u001b[2J"\n\x1b[2J',
}


@pytest.mark.parametrize("case", ODD_FILES)
def test_an_odd_file_gets_a_few_short_lines_that_are_safe_to_print(path, case):
    path.write_text(ODD_FILES[case], encoding="utf-8")
    parsed = read_settings(path)
    messages = parsed.faults + parsed.warnings
    assert 0 < len(messages) <= 20
    assert all(message.isprintable() and len(message) < len(str(path)) + 200 for message in messages)


FRAGMENTS = ["[sound]", "[[sound]]", "sound", "master", "size", *".= \"'#[]{}\\\n\r\x00", "7", "1e999", "2020-01-01"]


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.binary(max_size=20) | st.lists(st.sampled_from(FRAGMENTS), max_size=14).map("".join))
def test_any_file_gives_settings_or_a_message(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "any.toml"
    try:
        outcome = load(path, content)[0]
    except CannotRun as refusal:
        outcome = str(refusal)
    assert isinstance(outcome, Settings) or outcome.startswith(str(path))


def test_changing_a_setting_makes_a_checked_copy():
    before = Settings()
    after = with_setting(before, "sound.master", 70)
    assert (before.sound.master, after.sound.master, after.display) == (80, 70, before.display)
    with pytest.raises(ValueError, match=r"sound\.master cannot be 170"):
        with_setting(before, "sound.master", 170)


@pytest.mark.parametrize("text", ["", "720p", "0x0", "239x720", "1280x8193", "-1280x720", "1280x720x3", "12.5x720"])
def test_a_bad_size_says_what_a_good_one_is(text):
    with pytest.raises(ValueError, match="such as 1280x720, each from 240 to 8192"):
        parse_size(text)


def test_a_control_with_two_jobs_gets_a_warning_that_names_both(path):
    _, [warning] = load(path, '[controls]\ncoin = "key k"\nhelp = "key k"\nhole_1 = "key k"')
    assert "controls.coin and controls.help" in warning
