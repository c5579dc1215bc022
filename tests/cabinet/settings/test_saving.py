"""Changing the settings file."""

import os
import sys

import pytest

from cabinet.contract.errors import CannotRun
from cabinet.settings import Settings, load_settings, save_setting, with_setting

HALL = '# Café corner\n[Sound]\nMaster = 30   # the neighbours complain\n\n# Not ours\n[lights]\ncolour = "red"\n'
CHANGES = {
    "sound.master": 70,
    "display.size": (800, 600),
    "sound.music": 0,
    "display.fullscreen": True,
    "input.profile": "panel",
}


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "fairground.toml"
    path.write_bytes(HALL.encode())
    return path


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_only_the_value_changes(path, encoding, line_end):
    text = HALL.replace("\n", line_end)
    path.write_bytes(text.encode(encoding))
    save_setting(path, "sound.master", 70)
    assert path.read_bytes() == text.replace("30", "70").encode(encoding)


@pytest.mark.parametrize(("comment", "encoding"), [("ťěž ŤŹ", "cp1250"), ("für ", "cp850"), ("設定 ", "shift_jis")])
@pytest.mark.parametrize("padding", ["", " "])
def test_a_comment_in_another_code_page_is_kept(path, comment, encoding, padding):
    data = f"# {comment}{padding}\n[sound]\nmaster = 30\n".encode(encoding)
    path.write_bytes(data)
    save_setting(path, "sound.master", 70)
    assert path.read_bytes() == data.replace(b"30", b"70")


def test_the_first_save_makes_the_folder_and_a_file_of_one_setting(tmp_path):
    path = tmp_path / "new" / "fairground.toml"
    save_setting(path, "display.size", (800, 600))
    assert path.read_text() == '[display]\nsize = "800x600"\n'
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    "text",
    [
        "",
        HALL,
        "# no line end",
        "[sound]\nmaster = 1",
        "sound.master = 1",
        "sound.master = 1\ndisplay.fullscreen = no\nsound.effects = 100\n",
        '"sound.master" = 1\n',
        "sound = {master = 1}\n",
        "[sound]\neffects = 100\n[SOUND]\nmaster = 1\n",
        "[display]\nsize = 1920 X 1080 # wide\n",
        "[display]\nsize = [1920, 1080]\n",
    ],
)
def test_what_is_saved_is_read_back_whatever_the_files_shape(path, text):
    path.write_bytes(text.encode())
    expected = load_settings(path)[0]
    for name, value in CHANGES.items():
        save_setting(path, name, value)
        expected = with_setting(expected, name, value)
        assert load_settings(path)[0] == expected


def test_text_stays_text_even_if_the_files_encoding_lacks_it(path):
    path.write_bytes(HALL.encode("cp1252"))
    address = 'https://beacon.example/"灯"\\n'
    save_setting(path, "fairness.beacon_url", address)
    assert load_settings(path)[0].fairness.beacon_url == address
    assert path.read_text(encoding="utf-8").startswith(HALL)


@pytest.mark.parametrize(("text", "value"), [(HALL, 170), ("[sound\n", 70), ("sound = false\n", 70)])
def test_a_bad_value_or_a_broken_file_is_refused_and_nothing_is_lost(path, text, value):
    path.write_bytes(text.encode())
    with pytest.raises(CannotRun):
        save_setting(path, "sound.master", value)
    assert path.read_bytes() == text.encode()


def test_a_full_disk_leaves_the_old_file_and_no_litter(path, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        save_setting(path, "sound.master", 70)
    assert path.read_bytes() == HALL.encode()
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and POSIX permissions")
def test_a_link_stays_a_link_and_a_private_file_stays_private(path):
    path.chmod(0o600)
    link = path.with_name("link.toml")
    link.symlink_to(path)
    save_setting(link, "sound.master", 70)
    assert link.is_symlink()
    assert path.stat().st_mode & 0o777 == 0o600
    assert load_settings(path)[0] == with_setting(Settings(), "sound.master", 70)
