"""The bundles do all that an installed Fairground does."""

import json
import re
import shutil
import subprocess
import sys
import time
import tomllib
from itertools import takewhile

import httpx
import pytest

from bundling.platforms import CHECKOUT
from cabinet.commands import COMMANDS
from cabinet.commands.message_box import TITLE
from cabinet.commands.parallel import BATCH_SIZE, SERIAL_BATCHES
from cabinet.contract.game import find_games
from cabinet.contract.money import NEW_WALLET
from cabinet.house.database import open_read_only
from cabinet.reports.books import read_books
from tests.support.x_server import wait_for

LOAD_EVERYTHING = """
import importlib, pathlib, pkgutil, sys
for name in ("cabinet", "games", "sfx", "shaders"):
    for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
        importlib.import_module(module.name)
for module in pkgutil.iter_modules([sys.path[1]]):
    importlib.import_module(module.name)
import accesskit, httptools, psycopg, py_arkworks_bls12381, sqlalchemy.dialects.postgresql.psycopg
print(psycopg.pq.__impl__)
"""
FORMAT_EVERY_LOCALE = """
import datetime, hashlib
from babel import Locale, dates, lists, localedata, numbers
moment, written = datetime.datetime(2027, 5, 3, 18, 30), []
for code in sorted(localedata.locale_identifiers()):
    written += [Locale.parse(code).get_language_name(), numbers.get_group_symbol(code)]
    written += [dates.format_skeleton("yMMMEd", moment, locale=code), dates.format_time(moment.time(), locale=code)]
    written += [lists.format_list(["a", "b", "c"], "or", code)]
print(len(written), hashlib.sha256(ascii(written).encode()).hexdigest())
"""


def books(data):
    with open_read_only(data) as database:
        return read_books(database, list(find_games()))


def press_enter_until(bundle, condition):
    def pressed():
        bundle.xdotool("key", "Return")
        time.sleep(0.6)  # A control arms between two presses.
        return condition()

    wait_for(pressed)


def test_it_has_every_command_and_loads_every_module(bundle, data):
    listed = bundle.fairground(data, "--help")
    assert [name for name in COMMANDS if f"\n  {name} " not in listed] == []
    assert bundle.run(bundle.python, "-c", LOAD_EVERYTHING).split()[-1] == "binary"


def test_another_pythons_settings_and_packages_do_not_reach_it(bundle, tmp_path):
    (tmp_path / "click.py").write_text("raise SystemExit(9)")
    others = dict.fromkeys(("PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE"), str(tmp_path))
    bundle.run(bundle.python, "-m", "cabinet", "--version", environment=others)
    folders = json.loads(bundle.run(bundle.python, "-c", "import json, sys; print(json.dumps(sys.path))"))
    assert all("Clé de la fête" in folder for folder in folders)


def test_every_locale_writes_dates_and_lists_as_the_whole_of_babel_does(bundle):
    expected = subprocess.check_output([sys.executable, "-c", FORMAT_EVERY_LOCALE], text=True)
    assert bundle.run(bundle.python, "-c", FORMAT_EVERY_LOCALE) == expected


def test_it_speaks_four_languages_and_reads_a_logo(bundle, data):
    data.mkdir()
    shutil.copy(CHECKOUT / "docs" / "pictures" / "menu.jpg", data / "logo.jpg")
    (data / "fairground.toml").write_text('[show]\nlanguages = ["fr", "es", "de", "en"]\nlogo = "logo.jpg"')
    problems = bundle.report(data, "doctor")["problems"]
    assert [problem for problem in problems if "sound" not in problem] == []
    bundle.fairground(data, "catalogue", "it")
    assert "Bet {stake}" in (data / "it.po").read_text(encoding="utf-8")


def test_it_has_its_documents_and_the_licence_of_each_typeface(bundle):
    assert "manual/exhibitors.md" in (bundle.folder / "README.txt").read_text()
    assert (bundle.folder / "manual" / "exhibitors.md").exists()
    for name in ("python", "pygame-ce", "font-fredoka-one", "fontpkg-chakra-petch", "fontpkg-noto-sans"):
        assert any((bundle.folder / "licences" / name).iterdir())


@pytest.mark.parametrize("game", find_games())
def test_a_game_is_played_in_a_window_and_settled_after_a_power_cut(bundle, data, game):
    with bundle.window(data, "--game", game):
        press_enter_until(bundle, lambda: books(data).games[game].staked)
    with bundle.window(data):
        pass
    audit = bundle.report(data, "audit")
    assert (audit["open_plays"], audit["held"]) == (0, NEW_WALLET - audit["staked"] + audit["paid"])
    receipts = bundle.report(data, "history")
    assert {receipt["game"] for receipt in receipts} == {game}
    bundle.fairground(data, "verify", "-", given=json.dumps(receipts))


def test_a_second_cabinet_is_refused_and_a_setting_is_saved(bundle, data):
    with bundle.window(data):
        assert "Another cabinet is already running" in bundle.fairground(data, "--size", "320x240", status=2)
        bundle.xdotool("search", "--sync", "--onlyvisible", "--class", ".", "windowfocus", "--sync", "key", "v")
        wait_for((data / "fairground.toml").exists)
    assert tomllib.loads((data / "fairground.toml").read_text(encoding="utf-8"))["access"]["voice"]


def test_a_failure_after_a_double_click_shows_in_a_box(bundle, data):
    data.mkdir()
    (data / "fairground.toml").write_text("[sound]\nmaster = 300")
    assert bundle.open_from_desktop("--data-dir", data) == 2
    wait_for(lambda: bundle.window_named(TITLE))
    bundle.xdotool("windowfocus", "--sync", bundle.window_named(TITLE), "key", "Return")
    wait_for(lambda: not bundle.window_named(TITLE))


def test_autostart_brings_up_a_kiosk_at_login(bundle, data):
    log = data / "logs" / "autostart.log"
    try:
        bundle.fairground(data, "autostart", "on")
        with bundle.logged_in():
            wait_for(lambda: log.exists() and b"Kiosk mode" in log.read_bytes())
            assert "Clé de la fête" in bundle.report(data, "doctor")["autostart"]["command"]
    finally:
        assert bundle.fairground(data, "autostart", "off") == "Autostart is off.\n"


def test_child_processes_make_sound_and_check_receipts(bundle, data):
    with bundle.start(bundle.double_click, "--data-dir", data, environment={"SDL_AUDIODRIVER": "dummy"}):
        wait_for(lambda: any(data.glob("cache/**/*.pcm")))
    receipt = json.loads((CHECKOUT / "tests" / "vectors" / "receipts.json").read_bytes())[0]
    count = BATCH_SIZE * (SERIAL_BATCHES + 1)
    assert len(bundle.fairground(data, "verify", "-", given=json.dumps([receipt] * count)).splitlines()) >= count


def test_the_hall_serves_its_pages_and_pairs_a_cabinet(bundle, data, tmp_path):
    hall = tmp_path / "hall"
    command = (bundle.console, "--data-dir", hall, "serve", "--listen", "127.0.0.1:0")
    with bundle.start(*command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as server:
        said = "".join(takewhile(lambda line: "The worker is ready" not in line, server.stdout))
        address = re.search(r"http://127\.0\.0\.1:\d+", said)[0]
        with httpx.Client(base_url=address, transport=httpx.HTTPTransport(retries=5), timeout=60) as client:
            for page in ("/", "/api/v1/openapi.json"):
                client.get(page, follow_redirects=True).raise_for_status()
            assert 'type="password"' in client.get("/admin").text
        code = json.loads(bundle.fairground(hall, "cabinets", "add", "Foyer", "--json"))["code"]
        assert "as Foyer" in bundle.fairground(data, "link", address, code)


def test_an_outside_game_is_added_as_the_read_me_says(bundle, data, tmp_path):
    # The build is not isolated, because Wine's tests have no network.
    build = (sys.executable, "-m", "build", "--no-isolation", "--wheel", "--outdir", tmp_path)
    subprocess.run([*build, CHECKOUT / "examples" / "dice"], check=True)
    games = bundle.folder / "extra-games"
    try:
        bundle.run(bundle.python, "-m", "zipfile", "-e", *tmp_path.glob("*.whl"), games)
        with bundle.window(data, "--game", "dice"):
            press_enter_until(bundle, lambda: bundle.report(data, "history"))
        assert bundle.report(data, "history")[0]["game"] == "dice"
    finally:
        for folder in games.glob("fairground_dice*"):
            shutil.rmtree(folder)
