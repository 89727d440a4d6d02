"""The demo in Chromium, at a phone's width, found by roles and labels as a screen reader would."""

import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

STUCK = 120_000  # milliseconds
QUIET_BROWSER = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]


@contextmanager
def browsing(url, width=400, height=800):
    """Yields a function that opens a tab as a member. No tab may log an error, or leave `url`."""
    chromium, faults = shutil.which("chromium"), []
    assert chromium, "no chromium"
    expect.set_options(timeout=STUCK)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_BROWSER)
        context = browser.new_context(viewport={"width": width, "height": height}, locale="fr-FR")
        context.set_default_timeout(STUCK)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("request", lambda asked: asked.url.startswith(url) or faults.append(asked.url))
        yield lambda member="Alice": Tab(context.new_page(), url).become(member)
        browser.close()
    assert faults == []


class Tab:
    def __init__(self, page, url):
        self.page = page
        self.log = page.get_by_role("log")
        self.messages = self.log.get_by_role("article")
        self.board = self.messages.filter(has=page.locator("img")).last
        self.box = page.get_by_role("combobox")
        page.goto(url)

    def follow(self, link):
        """By its address: a badge that comes between press and release would spoil a click."""
        expect(link).to_be_visible()
        self.page.goto(link.evaluate("link => link.href"))
        expect(self.log).to_have_attribute("aria-busy", "false")
        return self

    def become(self, member):
        return self.follow(self.page.locator("#members").get_by_role("link", name=member))

    def go(self, place):
        """The first of that name in the list: among threads, the newest."""
        if (menu := self.page.locator("#menu")).is_visible():
            menu.click()
        return self.follow(self.page.locator("#places").get_by_role("link", name=place).first)

    def send(self, text):
        self.box.fill(text)
        with self.page.expect_response("**/send"):
            self.box.press("Enter")

    def press(self, label, within=None):
        """The last button of that name. Returns once the bot has answered."""
        scope = self.log if within is None else within
        self.tap(scope.get_by_role("button", name=label, exact=True).last)

    def tap(self, button):
        with self.page.expect_response(re.compile(r"/(click|send|submit|dismiss)$")):
            button.click()

    def skip(self, by):
        """`minutes`, `hour` or `day`."""
        with self.page.expect_response("**/skip"):
            self.page.locator(f"[data-by={by}]").click()

    def sees(self, words):
        expect(self.log).to_contain_text(words)

    def shoot(self, path):
        self.page.wait_for_function("[...document.images].every((each) => each.complete)")
        self.page.screenshot(path=path)
