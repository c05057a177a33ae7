"""What only the static site does: loading, downloads, offline use, updates, links and a full store."""

import base64
import json
import re
import shutil
import threading
from io import BytesIO
from zipfile import ZipFile

import ezdxf
import pytest
from PIL import Image
from playwright.sync_api import expect
from support.designing import button, cell, click, downloaded, field, open_shipped, radio, settled, shows, tab, tile
from support.pdfs import page_texts, share_unlike
from support.site import SUBFOLDER, hosting

import quiltgen
from quiltgen.formats.shipped import shipped_names
from quiltgen.studio.page_files import page_files
from quiltgen.studio.site import build
from quiltgen.studio.site.output import write_site

# Makes a download of a shipped pattern through the page's own client.
DOWNLOAD = """async ([name, file]) => {
    const main = document.querySelector("script[src$='main.js']").src;
    const { ask, makeDocument } = await import(new URL("page/server.js", main));
    const { pattern } = await ask("shipped", { name });
    return (await (await makeDocument({ pattern, file })).data.bytes()).toBase64();
}"""


@pytest.fixture
def host(site_root):
    with hosting(site_root) as started:
        yield started


def paint(page, color, spot):
    click(page, radio(page, color), cell(page, spot))
    shows(page, spot, color)


def made(page, name, file):
    return base64.b64decode(page.evaluate(DOWNLOAD, [name, file]))


def wait_until_stored(page):
    click(page, tab(page, "My designs"))
    expect(page.locator("#backup")).to_contain_text("works without a network")


def test_the_gallery_shows_with_progress_before_python_and_libraries_wait_until_they_are_needed(browser, host):
    may_load = threading.Event()
    host.before_answer = lambda path: path.endswith("wasm.bin") and may_load.wait(300)
    with browser.new_context(service_workers="block") as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        page.goto(host.address)
        page.wait_for_function("() => document.querySelector('.cards img')?.naturalWidth")
        expect(page.locator("#progress")).to_contain_text(re.compile(r"Loading the studio: [1-9]\.\d of \d+\.\d MB"))
        assert 0 < page.locator("#progress progress").evaluate("bar => bar.position") < 1
        tile(page, "Classic").click()
        may_load.set()
        paint(page, "pink", "D1")
        expect(page.locator("#progress")).to_be_hidden()
    assert not [path for path, _ in host.sent if re.search("numpy|shapely|pillow|reportlab|fonts|ezdxf|-rest", path)]
    assert sum(size for _, size in host.sent) < 12e6


def test_every_shipped_patterns_cut_list_is_the_commands(visit, site_address, run, tmp_path):
    page = visit(site_address)
    for name in shipped_names():
        assert run("cutlist", name, "-o", "made.csv", "--force").code == 0
        assert made(page, name, "cutlist.csv") == (tmp_path / "made.csv").read_bytes(), name


def test_after_one_visit_every_download_is_made_with_no_network(visit, host, run, tmp_path):
    page = visit(host.address, service_workers="allow")
    open_shipped(page, "Classic")
    paint(page, "pink", "D1")
    wait_until_stored(page)
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], host.address)
    host.stop()

    page.goto(host.address)
    shows(page, "D1", "pink")
    click(page, tab(page, "Print"))
    (tmp_path / "mine.toml").write_bytes(downloaded(page, "Download the pattern file"))

    def both(name, command):
        assert run(*command.split()).code == 0
        return downloaded(page, name), (tmp_path / command.split()[-1]).read_bytes()

    for name, command in (("play kit", "pdf"), ("booklet", "booklet"), ("templates", "templates")):
        ours, theirs = both(f"Download the {name}", f"{command} mine.toml -o {command}.pdf")
        assert page_texts(ours) == page_texts(theirs), name
    ours, theirs = both("Shapes as SVG", "templates mine.toml -o made.svg")
    assert ours == theirs
    ours, theirs = both("Download the cutting files", "templates mine.toml -o made.zip")
    assert ZipFile(BytesIO(ours)).namelist() == ZipFile(BytesIO(theirs)).namelist()
    (tmp_path / "ours.dxf").write_bytes(both("Shapes as DXF", "templates mine.toml -o made.dxf")[0])
    ours, theirs = (ezdxf.readfile(tmp_path / name).modelspace() for name in ("ours.dxf", "made.dxf"))
    assert [each.dxftype() for each in ours] == [each.dxftype() for each in theirs]
    (tmp_path / "ours.xlsx").write_bytes(downloaded(page, "Layout to repaint"))
    assert quiltgen.load("ours.xlsx").to_json() == quiltgen.load("mine.toml").to_json()
    ours, theirs = (Image.open(BytesIO(data)) for data in both("Picture of the quilt", "export mine.toml -o made.png"))
    assert (ours.size, ours.info) == (theirs.size, theirs.info)
    assert share_unlike(ours.convert("RGB"), theirs.convert("RGB")) < 0.02

    click(page, tab(page, "Play"), button(page, "Start the game"))
    expect(page.locator("#play-table")).to_be_visible()


def publish_another_version(site, monkeypatch, tmp_path):
    """Every file of the old version goes, and every new one has another address."""
    python = {path.name.partition("-")[2]: path.read_bytes() for path in (site / build.OWN_FOLDER).glob("*.*")}
    files = page_files()
    (tmp_path / "new.css").write_text(files["studio.css"].read_text(encoding="utf-8") + "body { order: 2; }")
    monkeypatch.setattr(build, "page_files", lambda: files | {"studio.css": tmp_path / "new.css"})
    monkeypatch.setattr(build, "_hash", lambda files, old=build._hash: old(files)[::-1])
    shutil.rmtree(site)
    write_site(site, build.site_files(python))


def test_an_update_leaves_an_open_tab_working_and_starts_when_she_asks(visit, site_root, tmp_path, monkeypatch):
    shutil.copytree(site_root, tmp_path / "host")
    with hosting(tmp_path / "host") as host:
        page = visit(host.address, service_workers="allow")
        open_shipped(page, "Classic")
        paint(page, "pink", "D1")
        wait_until_stored(page)
        publish_another_version(host.root / SUBFOLDER, monkeypatch, tmp_path)

        other = page.context.new_page()
        other.goto(page.url)
        button(other, "Use the new version").click()
        expect(other.locator("#news")).to_contain_text("Close the studio’s other tabs first")
        expect(other.locator("body")).to_have_css("order", "0")
        assert made(page, "classic", "pattern.xlsx").startswith(b"PK")  # a library that it had not loaded yet

        page.close()
        with other.expect_navigation():
            button(other, "Use the new version").click()
        expect(other.locator("body")).to_have_css("order", "2")
        click(other, other.locator("#my-designs .tile"))
        shows(other, "D1", "pink")
        assert len(other.evaluate("caches.keys()")) == 1


def test_a_link_carries_a_board_to_a_friend_and_past_the_host(visit, host):
    page = visit(host.address, permissions=["clipboard-read", "clipboard-write"])
    open_shipped(page, "Classic")
    paint(page, "pink", "D1")
    click(page, tab(page, "Print"), button(page, "Get a link to send…"), button(page, "Copy the link"))
    expect(page.locator("#dialog")).to_be_hidden()
    link = page.evaluate("navigator.clipboard.readText()")
    page.close()

    friend = visit(link)
    button(friend, "Start designing").click()
    shows(friend, "D1", "pink")
    assert "#" not in friend.url
    friend.evaluate("hash => { location.hash = hash; }", link.partition("#")[2][:-40])
    expect(friend.locator("#dialog")).to_contain_text("cut short or damaged")
    assert not [path for path, _ in host.sent if "design=" in path]


def test_a_full_store_is_told_and_loses_nothing(visit, host):
    page = visit(host.address)
    open_shipped(page, "Classic")
    paint(page, "pink", "D1")
    # Chromium looks at the quota only now and then, so the store refuses as a full one does.
    (worker,) = page.workers
    worker.evaluate("""() => {
        const { put } = IDBObjectStore.prototype;
        self.isFull = true;
        IDBObjectStore.prototype.put = function (...values) {
            if (self.isFull) throw new DOMException("", "QuotaExceededError");
            return put.apply(this, values);
        };
    }""")
    paint(page, "lilac", "I1")
    expect(page.locator("#trouble")).to_contain_text(re.compile("Not saved.*no room left.*keeps your work"))
    click(page, tab(page, "My designs"))
    expect(page.locator("#my-designs b")).to_have_text(["Classic", "Classic"])
    backup = ZipFile(BytesIO(downloaded(page, "Download a backup")))
    stored, unsaved = (backup.read(each["file"]) for each in json.loads(backup.read("quiltgen-backup.json"))["designs"])
    worker.evaluate("self.isFull = false")
    expect(page.locator("#trouble")).to_be_empty()
    expect(page.locator("#my-designs b")).to_have_text(["Classic"])
    assert stored != unsaved == ZipFile(BytesIO(downloaded(page, "Download a backup"))).read("classic.toml")


def test_a_long_download_holds_up_no_edit_and_can_be_cancelled(visit, host):
    page = visit(host.address)
    may_go_on = threading.Event()
    host.before_answer = lambda path: path.endswith("reportlab.bin") and may_go_on.wait(600)
    open_shipped(page, "Classic")
    click(page, tab(page, "Print"), button(page, "Download the booklet"))
    expect(page.locator("#progress")).to_contain_text("MB more")
    field(page, "Sewn by").select_option("hand")
    settled(page)
    click(page, tab(page, "Design"), button(page, "Undo"), tab(page, "Print"))
    with page.workers[-1].expect_event("close"):
        button(page, "Cancel").click()
    may_go_on.set()
    expect(page.locator("#booklet")).to_contain_text("Cancelled")
    assert downloaded(page, "Cut list only")


def test_a_library_that_cannot_be_fetched_is_told_and_fetched_the_next_time(visit, host):
    def drop(path):
        if path.endswith("openpyxl.bin"):
            raise ConnectionError

    host.before_answer = drop
    page = visit(f"{host.address}?take")
    button(page, "Layout to repaint").click()
    expect(page.locator("#sharing")).to_contain_text("Check the network")
    host.before_answer = lambda path: None
    assert downloaded(page, "Layout to repaint").startswith(b"PK")


def test_a_name_that_the_site_cannot_print_gets_advice_that_she_can_follow(visit, host):
    page = visit(host.address)
    open_shipped(page, "Ohio Star")
    field(page, "Name of the quilt").fill("星 Star")
    click(page, tab(page, "Print"))
    downloaded(page, "Download the templates")
    expect(page.locator("#templates .warning")).to_contain_text("Write the names in Latin, Greek or Cyrillic letters")


def test_the_browser_decodes_a_photo_upright(visit, site_address, tmp_path):
    photo = Image.new("RGB", (400, 200), "#c02020")
    photo.paste("#2040c0", (200, 0, 400, 200))
    turned = Image.Exif()
    turned[0x0112] = 6  # the camera was held upright
    photo.save(tmp_path / "turned.jpg", exif=turned)
    photo.rotate(-90, expand=True).save(tmp_path / "plain.webp", lossless=True)
    page = visit(site_address)
    for name in ("turned.jpg", "plain.webp"):
        click(page, tab(page, "My designs"))
        page.locator("#file").set_input_files(tmp_path / name)
        field(page, "Squares across").fill("4")
        button(page, "Start designing").click()
        expect(page.locator("#dialog")).to_be_hidden()
        expect(page.get_by_role("gridcell")).to_have_count(32)
        shows(page, "D1", "red")
        shows(page, "A8", "blue")
