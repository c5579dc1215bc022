"""Chromium uses the pages of a real `fairground serve`."""

import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from random import Random

import httpx
import pytest
from msgspec.structs import replace

from cabinet.contract.money import CREDIT, amount_text, net_text
from cabinet.house import wire
from cabinet.house.hall_database import HALL_NAME
from cabinet.house.links import link_to
from cabinet.house.scores import WALLET_CHART
from cabinet.settings.folders import CONFIG_NAME
from games.moles.rules import Speed
from tests.cabinet.hall.pages.playing import BIG_STAKE, leave, toss, whack
from tests.cabinet.hall.terminal import Terminal
from tests.cabinet.house.helpers import run_sql
from tests.support.browser import SMALL_PHONE, Checker, open_chromium
from tests.support.receipts import RULES, as_fields, random_receipt, signed

pytestmark = pytest.mark.browser

TV = {"width": 1920, "height": 1080}
SPILLING = """() => [document.documentElement, ...document.querySelectorAll("section, li, h2, dl, .initials")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1
        || (each.tagName === "SECTION" && each.scrollHeight > each.clientHeight + 1))
    .map((each) => each.textContent.trim().slice(0, 40))"""


class Server:
    def __init__(self, folder):
        self.command = [sys.executable, "-m", "cabinet", "--data-dir", str(folder)]
        self.port = 0

    def start(self):
        listen = ["serve", "--listen", f"127.0.0.1:{self.port}"]
        self.process = subprocess.Popen([*self.command, *listen], stdout=subprocess.PIPE, text=True)
        self.port = int(re.search(r":(\d+)/", self.process.stdout.readline())[1])
        hosts = "127.0.0.1", "localhost", "fair.test"
        self.address, self.trusted_address, self.plain_address = (f"http://{host}:{self.port}" for host in hosts)
        while not self.answers():
            assert self.process.poll() is None
            time.sleep(0.1)

    def answers(self):
        try:
            return httpx.get(f"{self.address}/healthz", trust_env=False).is_success
        except httpx.TransportError:
            return False

    def stop(self):
        """Returns what it printed after its address."""
        self.process.terminate()
        with self.process:
            return self.process.stdout.read()

    def run(self, *arguments):
        return subprocess.run([*self.command, *arguments], capture_output=True, text=True, check=True).stdout

    @contextmanager
    def terminal(self, code):
        with httpx.Client(base_url=self.address, trust_env=False) as client:
            terminal = Terminal(None, client)
            terminal.use_code(code)
            terminal.start()
            yield terminal

    def new_terminal(self, name):
        return self.terminal(json.loads(self.run("cabinets", "add", name, "--json"))["code"])


@pytest.fixture
def server(tmp_path, show):
    server = Server(tmp_path)
    server.start()
    yield server
    server.process.kill()
    server.process.wait()


@pytest.fixture(scope="module")
def chromium():
    with open_chromium() as browser:
        yield browser


@pytest.fixture
def tab(chromium):
    page = chromium.new_page(viewport=TV, locale="en-GB", reduced_motion="reduce")
    yield Checker(page, None)
    page.close()


def password_in(output):
    return re.search(r"password for /admin is (\S+)", output)[1]


def test_the_board_follows_the_play_and_outlasts_a_restart(server, tab):
    page = tab.page
    page.goto(server.plain_address)
    page.evaluate("window.neverReloaded = true")
    with server.new_terminal("Foyer") as foyer:
        while not (paid := toss(foyer)):
            pass
        page.locator("#wins .fresh", has_text=net_text(paid - BIG_STAKE)).wait_for()
        assert tab.errors == []

        password_in(server.stop())
        page.get_by_text("Reconnecting").wait_for()
        assert "Foyer" in page.locator("#wins").inner_text()
        server.start()
        whack(foyer, 5)
        leave(foyer, "ANN")
    page.locator(".booth li", has_text="ANN").wait_for()
    page.get_by_text("Reconnecting").wait_for(state="hidden")
    assert page.evaluate("window.neverReloaded")
    assert all(request.startswith(server.plain_address) for request in tab.requests)
    assert "password" not in server.stop()


def assert_board_fits(server, tab):
    for language in ("en", "fr", "es", "de"):
        tab.page.goto(f"{server.plain_address}/?lang={language}")
        tab.page.evaluate("document.fonts.ready")
        for size in (SMALL_PHONE, {"width": 1024, "height": 768}, {"width": 1080, "height": 1920}, TV):
            tab.page.set_viewport_size(size)
            assert tab.page.evaluate(SPILLING) == [], (language, size)
        assert tab.page.evaluate("document.documentElement.scrollHeight") == TV["height"]


def test_the_board_fits_a_tv_and_a_phone_in_every_language_empty_or_full(server, tab, tmp_path):
    assert_board_fits(server, tab)
    with server.new_terminal("W" * 32) as terminal:
        for speed in [*Speed] * 5:
            terminal.ask(wire.Change(slowed=speed is not Speed.BRISK))
            whack(terminal, 8, speed)
            leave(terminal, "WWW")
        while not toss(terminal):
            pass
        leave(terminal, "WWW")
    tab.page.goto(server.plain_address)
    tab.page.locator("#wins img").first.wait_for()
    tab.page.locator(".booth .slowed").first.wait_for()
    assert_board_fits(server, tab)
    for richest in (9_000 * CREDIT, 900_000 * CREDIT):
        run_sql(tmp_path / HALL_NAME, f"UPDATE scores SET value = {richest} WHERE chart = '{WALLET_CHART[1]}'")
        tab.page.goto(server.plain_address)
        tab.page.get_by_text(amount_text(richest)).first.wait_for()
        assert tab.page.evaluate(SPILLING) == []


@pytest.mark.parametrize("title", ["FAIRGROUND", "W" * 32, "Little Illington village fête", "ЯРМАРКА ЖЕЛАНИЙ"])
def test_any_title_fills_the_sign_and_stays_inside_it(tmp_path, tab, title):
    (tmp_path / CONFIG_NAME).write_text(f'[kiosk]\ntitle = "{title}"', encoding="utf-8")
    server = Server(tmp_path)
    server.start()
    try:
        tab.page.goto(server.plain_address)
        tab.page.evaluate("document.fonts.ready")
    finally:
        server.stop()
    letters = tab.page.locator(".marquee text").evaluate("text => text.getComputedTextLength()")
    assert 0.5 < letters / tab.page.locator("#baseline").evaluate("path => path.getTotalLength()") < 0.95


def test_the_hall_checks_where_the_browser_cannot_and_the_page_says_who_did(server, tab):
    def checked_by():
        return tab.page.locator("[data-checked-by]").inner_text()

    receipts = [signed(random_receipt(Random(1), game)) for game in RULES]
    for address, checker in ((server.trusted_address, "by your browser"), (server.plain_address, "by the hall")):
        tab.requests.clear()
        for receipt in receipts:
            tab.visit(f"{address}/check", link_to(receipt, RULES[receipt.game]).rpartition("#")[2])
            assert tab.verdict() == "true"
            assert checked_by().startswith(f"Checked {checker}")
            for forged in (replace(receipt, cabinet="Another"), replace(receipt, secret="0" * 64)):
                assert tab.paste(json.dumps(as_fields(forged))) == "false"
        by_hall = checker == "by the hall"
        assert any("/check/" in request for request in tab.requests) == by_hall
        assert ("sent to the hall" in tab.page.locator("footer").inner_text()) == by_hall
    assert tab.errors == []

    server.stop()
    assert tab.paste(json.dumps(as_fields(receipts[0]))) == "refused"
    assert "the hall did not do it" in tab.text


def test_staff_run_the_hall_from_a_phone_over_plain_http(server, tab):
    page = tab.page
    page.set_viewport_size(SMALL_PHONE)
    page.goto(f"{server.plain_address}/admin")
    tab.errors.clear()  # The browser logs the status of the page that asks for the password.
    page.get_by_label("Password").fill(password_in(server.run("admin-password")))
    page.keyboard.press("Enter")
    page.get_by_label("The cabinet’s name").fill("Foyer")
    page.get_by_role("button", name="Make a code").click()
    with server.terminal(page.locator(".code").inner_text()) as foyer:
        page.get_by_text("Online").wait_for()
        whack(foyer, 3)
        page.get_by_label("Claim code").fill(leave(foyer, "BAD").claim_code)
    page.get_by_role("button", name="Look up").click()
    page.get_by_text("No. 1 on").wait_for()
    assert page.evaluate(SPILLING) == []
    page.get_by_text("Strike out", exact=True).click()
    page.get_by_role("button", name="Strike out BAD").click()
    page.get_by_text("No name was found").wait_for()
    page.get_by_text("Revoke", exact=True).click()
    page.get_by_role("button", name="Revoke Foyer").click()
    page.get_by_text("Revoked").wait_for()
    page.get_by_role("button", name="Open the report").click()
    page.get_by_text("Favourite game").first.wait_for()
    assert tab.errors == []
