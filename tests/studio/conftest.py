import os

import pytest
from playwright.sync_api import expect, sync_playwright
from support.studio import BROWSER, launch_browser, running_studio

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def address():
    with running_studio("--port", 0) as found:
        yield found


@pytest.fixture(scope="module")
def browser():
    if not BROWSER:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Chromium on PATH; name one in QUILTGEN_BROWSER")
    with sync_playwright() as playwright:
        yield launch_browser(playwright)


@pytest.fixture
def page(browser, address):
    """The studio in a fresh browser profile. A script error or a request to any other host fails the test."""
    with browser.new_context(viewport={"width": 1366, "height": 900}) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", faults.append)
        page.on("request", lambda request: "//127.0.0.1:" in request.url or faults.append(request.url))
        page.goto(address)
        expect(page.locator("#design")).to_be_visible()
        yield page
        assert not faults
