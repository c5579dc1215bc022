"""Tests choose their own drivers, and never see the user's folders."""

import os

import pytest

os.environ.update(SDL_VIDEODRIVER="offscreen", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

pytest.register_assert_rewrite("tests.support")


@pytest.fixture(autouse=True, scope="session")
def private_folders(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    for kind in ("CONFIG", "DATA", "STATE", "CACHE"):
        os.environ[f"XDG_{kind}_HOME"] = str(home / kind.lower())
