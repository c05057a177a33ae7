import compileall
import gc
import json
import os
from pathlib import Path
from typing import NamedTuple

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers
from playwright.sync_api import sync_playwright
from support import shared
from support.site import SUBFOLDER, WHEELS, build_site, has_wheels, hosting
from support.studio import BROWSER, launch_browser
from support.sweeps import FULL_EXAMPLES, USUAL_EXAMPLES

import quiltgen
from quiltgen.cli.main import main

settings.register_profile(
    "usual",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=USUAL_EXAMPLES,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("full", settings.get_profile("usual"), max_examples=FULL_EXAMPLES)
settings.register_profile("thorough", settings.get_profile("usual"), derandomize=False, max_examples=1500)
settings.load_profile("usual")
# Hypothesis mixes in numbers from whichever of our modules are loaded, so its examples would change with the order of
# the tests. It has no setting for that.
providers.is_local_module_file = lambda path: False


def pytest_sessionstart(session):
    """Compile the package once. Where Python writes no bytecode, each process that a test starts would do it again."""
    if not hasattr(session.config, "workerinput"):
        compileall.compile_dir(Path(quiltgen.__file__).parent, quiet=2)


def pytest_configure():
    gc.set_threshold(300_000, 20)  # by default, looking for garbage takes an eighth of the time


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True, scope="session")
def designs_apart(tmp_path_factory):
    """No studio that a test starts may touch the designs among the user's documents."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("QUILTGEN_FOLDER", str(tmp_path_factory.mktemp("designs")))
        yield


@pytest.fixture(scope="session")
def folder_of_the_run(tmp_path_factory, worker_id):
    """A folder that all processes of a run share."""
    own = tmp_path_factory.getbasetemp()
    return own if worker_id == "master" else own.parent


@pytest.fixture(autouse=True, scope="session")
def shared_documents(folder_of_the_run):
    os.environ[shared.FOLDER] = str(folder_of_the_run)


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """The command line, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QUILTGEN_DEBUG", "1")

    def run_command(*arguments):
        capsys.readouterr()
        code = main([str(argument) for argument in arguments])
        return Result(code, *capsys.readouterr())

    return run_command


@pytest.fixture(scope="module")
def browser():
    if not BROWSER:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Chromium on PATH; name one in QUILTGEN_BROWSER")
    with sync_playwright() as playwright:
        # Optimizing Pyodide would take longer than most tests do.
        yield launch_browser(playwright, "--js-flags=--liftoff-only")


@pytest.fixture(scope="session")
def classic():
    return quiltgen.load("classic")


@pytest.fixture(scope="session")
def site_root(folder_of_the_run):
    """A web host's files, with the static site in a subfolder. All processes of a run share one build."""
    if given := os.environ.get("QUILTGEN_SITE_ROOT"):
        return Path(given)
    if not has_wheels():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no wheels in {WHEELS}; run .ci/wasm-wheels")
    root = folder_of_the_run / "host"
    with FileLock(root.with_suffix(".lock")):
        if not root.exists():
            root.mkdir()
            build_site(root / SUBFOLDER)
    assert (root / SUBFOLDER / "index.html").exists(), "the site could not be built"
    return root


@pytest.fixture(scope="session")
def site_address(site_root):
    with hosting(site_root) as host:
        yield host.address


@pytest.fixture
def where():
    """Which studio a test's page shows: "server" or "site"."""
    return "server"


def pytest_generate_tests(metafunc):
    marks = {mark.name for mark in metafunc.definition.iter_markers()}
    has_page = {"page", "phone", "tablet", "hand"} & set(metafunc.fixturenames)
    if has_page and "also_on_site" in marks and "server_only" not in marks:
        metafunc.parametrize("where", ["server", pytest.param("site", marks=pytest.mark.site)])


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "site_root" in item.fixturenames:
            item.add_marker("site")
            item.add_marker("browser")
        if "browser" in item.fixturenames:
            item.add_marker("browser")
