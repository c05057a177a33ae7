from contextlib import ExitStack

import pytest
from playwright.sync_api import expect
from support.designing import settled
from support.site import BrowserFolder
from support.studio import PATIENCE, running_studio

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("my-designs")


@pytest.fixture(scope="session")
def address(shared_folder):
    with running_studio("--port", 0, "--folder", shared_folder) as found:
        yield found


@pytest.fixture
def folder(shared_folder, where, request, tmp_path_factory):
    """The designs of the studio that `page` shows, or of that at `address`, emptied."""
    if where == "site":
        return BrowserFolder(request.getfixturevalue("browser"), tmp_path_factory.mktemp("browser"))
    for path in [*shared_folder.rglob("*.toml"), *shared_folder.glob("stash.csv")]:
        path.unlink()
    return shared_folder


@pytest.fixture
def visit(browser):
    """Opens a studio in a fresh browser profile. A script error or a request to any other host fails the test."""
    faults = []

    def new_page(at, width=1366, height=900, service_workers="block", **more):
        viewport = {"width": width, "height": height}
        options = {"viewport": viewport, "locale": "en-US", "service_workers": service_workers, **more}
        context = contexts.enter_context(browser.new_context(**options))
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda request: "//127.0.0.1:" in request.url or faults.append(request.url))
        page = context.new_page()
        page.goto(at)
        settled(page)
        return page

    with ExitStack() as contexts:
        yield new_page
    assert not faults


@pytest.fixture
def start_page(where, request):
    return request.getfixturevalue("site_address" if where == "site" else "address")


@pytest.fixture
def page(visit, start_page, folder):
    return visit(start_page)


@pytest.fixture
def phone(visit, start_page, folder):
    return visit(start_page, 390, 760, has_touch=True, is_mobile=True)
