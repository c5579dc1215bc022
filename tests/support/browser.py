"""Opens the receipt checker in Chromium, as a small phone would. Tests that use it are marked `browser`."""

import shutil
from contextlib import contextmanager

from cabinet.checker import checker_page
from cabinet.contract.game import find_games

SMALL_PHONE = {"width": 320, "height": 640}
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Browsers trust localhost, so plain http is tested under another name. No other name leads anywhere.
    "--host-resolver-rules=MAP fair.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND",
]


class Checker:
    """One tab. `errors` collects the page's exceptions and whatever its security policy blocks."""

    def __init__(self, page, file):
        self.page, self.file, self.errors, self.requests = page, file, [], []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("request", lambda request: request.url.startswith("data:") or self.requests.append(request.url))

    def visit(self, address=None, fragment=""):
        self.page.goto("about:blank")
        self.page.goto(f"{address or self.file.as_uri()}#{fragment}")

    def open(self, link):
        """Open a link's code in the checker on disk, whatever address it begins with, and return the verdict."""
        self.visit(fragment=link.rpartition("#")[2])
        return self.verdict()

    def paste(self, text):
        self.page.get_by_role("textbox").fill(text)
        self.page.locator("#check").click()
        return self.verdict()

    def verdict(self):
        """Wait for 'true', 'partial', 'false' or 'refused'."""
        return self.page.locator("[data-verdict]").get_attribute("data-verdict")

    def unfold(self):
        for summary in self.page.locator("summary").all():
            summary.click()

    @property
    def text(self):
        return self.page.locator("main").inner_text()


@contextmanager
def open_chromium():
    from playwright.sync_api import sync_playwright  # `make test` collects these tests without it.

    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "Install Chromium, and put it on the PATH."
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        yield browser
        browser.close()


@contextmanager
def open_checker(folder, **context_options):
    file = folder / "checker.html"
    file.write_bytes(checker_page(find_games().values()).encode())
    with open_chromium() as browser:
        checker = Checker(browser.new_page(**{"viewport": SMALL_PHONE, "locale": "en-GB", **context_options}), file)
        checker.visit()
        yield checker
