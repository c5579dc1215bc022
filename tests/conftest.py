"""Tests choose their own drivers, and never see the user's folders."""

import os
import sys
import time

import pytest

from cabinet.language import current_language
from cabinet.language.current import ENGLISH
from cabinet.language.switching import switch_to

os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
if sys.platform == "linux":  # Elsewhere the offscreen driver has no GL, so tests draw in hidden windows.
    os.environ["SDL_VIDEODRIVER"] = "offscreen"
# Tests start the program many times, and each start would otherwise compile it again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

pytest.register_assert_rewrite("tests.support")

collect_ignore = [] if os.name == "posix" else ["faults"]  # Those tests fork.


@pytest.fixture(autouse=True, scope="session")
def private_folders(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    for kind in ("CONFIG", "DATA", "STATE", "CACHE"):
        os.environ[f"XDG_{kind}_HOME"] = str(home / kind.lower())
    for kind in ("APPDATA", "LOCAL_APPDATA", "PROGRAMS"):  # platformdirs reads these on Windows.
        os.environ[f"WIN_PD_OVERRIDE_{kind}"] = str(home / kind.lower())
    os.environ["MESA_SHADER_CACHE_DIR"] = str(home)  # Or each --data-dir would compile every shader afresh.


@pytest.fixture(autouse=True)
def english_afterwards():
    """A cabinet leaves its language current."""
    yield
    if current_language().code != ENGLISH.code:
        switch_to(ENGLISH)


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run the long forms of the tests too")


def pytest_configure(config):
    config.addinivalue_line("markers", "thorough: too long for every run, so it needs --thorough")


def pytest_runtest_setup(item):
    if item.get_closest_marker("thorough") and not item.config.getoption("--thorough"):
        pytest.skip("needs --thorough")


@pytest.fixture(scope="session")
def thorough(request):
    """Whether a test should take all of its cases, and not a quick share of them."""
    return request.config.getoption("--thorough")


@pytest.fixture(params=["de", *(pytest.param(code, marks=pytest.mark.thorough) for code in ("fr", "es"))])
def language(request):
    """Each translation. German has the longest words, so it stands for all in a quick run."""
    return request.param


@pytest.fixture
def in_paris(monkeypatch):
    """The machine's clocks go forward on 28 March 2027, and back on 31 October."""
    if not hasattr(time, "tzset"):
        pytest.skip("Windows cannot change a running program's time zone")
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        yield
    time.tzset()
