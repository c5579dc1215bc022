"""Where the cabinet keeps its files."""

import sys
from dataclasses import astuple
from pathlib import Path

import pytest

from cabinet.settings.folders import find_folders


def test_a_data_dir_holds_everything_and_is_not_created(tmp_path):
    folders = find_folders(tmp_path / "show", None)
    assert folders.data == tmp_path / "show"
    assert folders.config_file == tmp_path / "show" / "fairground.toml"
    assert all(path.is_relative_to(tmp_path / "show") for path in astuple(folders))
    assert not (tmp_path / "show").exists()


@pytest.mark.parametrize("data_dir", [None, Path("show")])
def test_config_moves_only_the_settings_file(tmp_path, data_dir):
    usual, moved = find_folders(data_dir, None), find_folders(data_dir, tmp_path / "hall.toml")
    assert set(astuple(moved)) - set(astuple(usual)) == {moved.config_file} == {tmp_path / "hall.toml"}


@pytest.mark.skipif(sys.platform != "linux", reason="XDG is Linux's convention")
def test_without_flags_the_systems_folders_are_used(tmp_path, monkeypatch):
    for kind in ("data", "config", "cache", "state"):
        monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", str(tmp_path / kind))
    assert [path.relative_to(tmp_path).as_posix() for path in astuple(find_folders(None, None))[:5]] == [
        "data/fairground",
        "config/fairground/fairground.toml",
        "cache/fairground",
        "state/fairground/log",
        "data/fairground/saved",
    ]


def test_paths_are_made_absolute_and_a_tilde_is_home():
    assert find_folders(Path("show"), None).data == Path.cwd() / "show"
    assert find_folders(Path("~/show"), None).data == Path.home() / "show"
