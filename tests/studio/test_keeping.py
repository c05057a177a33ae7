"""My designs in the real page: nothing is lost to another tab, another program, a bad folder or an upgrade."""

import json
import re
import tomllib
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from support.boards import CLASSIC, quilt_of
from support.designing import (
    button,
    cell,
    click,
    downloaded,
    field,
    files_in,
    middle,
    open_shipped,
    radio,
    saved,
    settled,
    shows,
    tab,
    tile,
    type_in,
)
from support.release import FIRST
from support.studio import running_studio

from quiltgen import load
from quiltgen.model.options import Method
from quiltgen.model.spots import parse_spot

pytestmark = pytest.mark.also_on_site

ASLEEP = """
    BroadcastChannel = class { postMessage() {} };
    addEventListener("focus", (event) => event.target === window && event.stopImmediatePropagation(), true);
    document.addEventListener("visibilitychange", (event) => event.stopImmediatePropagation(), true);
"""


def colors_at(folder, name, *spots):
    pattern = saved(folder, name).pattern
    return [pattern[parse_spot(spot)].fabrics[0].color for spot in spots]


def paint(page, color, spot):
    click(page, radio(page, color), cell(page, spot))
    shows(page, spot, color)


def second_tab(page, script=""):
    other = page.context.new_page()
    other.add_init_script(script)
    other.goto(page.url)
    settled(other)
    return other


def test_copying_renaming_deleting_and_bringing_back(page, folder):
    open_shipped(page, "Classic")
    assert files_in(folder) == []
    paint(page, "pink", "D1")
    click(page, tab(page, "My designs"), button(page, "Copy Classic"), button(page, "Rename Classic"))
    field(page, "Name").fill("../Zoë's: board?")
    click(page, button(page, "Rename"))
    expect(page.locator("#my-designs b")).to_have_text(["../Zoë's: board?", "Classic (copy)"])
    assert files_in(folder) == ["classic-copy.toml", "zoës-board.toml"]
    page.wait_for_function("() => [...document.querySelectorAll('#my-designs img')].every((img) => img.naturalWidth)")

    click(page, button(page, "Delete Classic (copy)"), button(page, "Undo"), button(page, "Delete ../Zoë's: board?"))
    expect(page.locator("#my-designs b")).to_have_text(["Classic (copy)"])
    page.reload()
    settled(page)
    expect(page.locator("#news")).to_be_empty()
    click(page, page.get_by_text("Deleted designs"), button(page, "Bring back ../Zoë's: board?"))
    expect(page.locator("#my-designs b")).to_have_count(2)
    assert colors_at(folder, "zoës-board", "D1") == colors_at(folder, "classic-copy", "D1") == ["pink"]


def test_a_second_tab_follows_the_first(page, folder):
    open_shipped(page, "Classic")
    paint(page, "pink", "D1")
    other = second_tab(page)
    paint(page, "lilac", "I1")
    shows(other, "I1", "lilac")
    paint(other, "gray", "A4")
    shows(page, "A4", "gray")
    assert files_in(folder) == ["classic.toml"]
    assert colors_at(folder, "classic", "D1", "I1", "A4") == ["pink", "lilac", "gray"]


def test_a_click_in_a_stale_tab_costs_the_newer_one_neither_work_nor_history(page, folder):
    open_shipped(page, "Classic")
    paint(page, "pink", "D1")
    stale = second_tab(page, ASLEEP)
    paint(page, "lilac", "I1")
    paint(stale, "gray", "A4")
    expect(stale.locator("#news")).to_contain_text("Both are kept")
    assert colors_at(folder, "classic", "D1", "I1", "A4") == ["pink", "lilac", "cream"]
    assert colors_at(folder, "classic-copy", "D1", "I1", "A4") == ["pink", "cream", "gray"]
    page.reload()
    click(page, button(page, "Undo"))
    assert colors_at(folder, "classic", "D1", "I1") == ["pink", "cream"]


@pytest.mark.server_only
def test_an_edit_in_another_program_shows_when_she_comes_back(page, folder):
    open_shipped(page, "Classic")
    paint(page, "pink", "D1")
    path = folder / "classic.toml"
    path.write_text(path.read_text(encoding="utf-8").replace("46cm", "60cm"), encoding="utf-8")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator("#effort b")).to_have_text("60 × 60 cm")
    click(page, button(page, "Undo"))
    assert saved(folder, "classic").size.width == 460


def test_work_waits_in_the_browser_while_the_folder_cannot_be_written(visit, tmp_path):
    (tmp_path / "disk").write_text("a file where a folder should be")
    folder = tmp_path / "disk" / "designs"
    with running_studio("--port", 0, "--folder", folder) as address:
        page = visit(address)
        open_shipped(page, "Classic")
        paint(page, "pink", "D1")
        expect(page.locator("#trouble")).to_contain_text(re.compile("Not saved.*cannot write the folder.*designs"))
        assert quilt_of(downloaded(page, "Download the pattern file").decode()).pattern.name == "Classic"
        open_shipped(page, "Ohio Star")
        later = page.context.new_page()
        page.close()
        later.goto(f"{address}?designs")
        click(later, tile(later, "Not saved yet, and kept in this browser"))
        shows(later, "D1", "pink")
        (tmp_path / "disk").unlink()
        expect(later.locator("#saved")).to_have_text("Saved")
        expect(later.locator("#trouble")).to_be_empty()
    assert (files_in(folder), colors_at(folder, "classic", "D1")) == (["classic.toml"], ["pink"])


def test_a_file_named_on_the_command_line_opens_once_and_is_never_changed(visit, tmp_path):
    (tmp_path / "classic.toml").write_text(CLASSIC, encoding="utf-8")
    with running_studio(tmp_path / "classic.toml", "--port", 0, "--folder", tmp_path) as address:
        page = visit(address)
        paint(page, "pink", "D1")
        page.reload()
        shows(page, "D1", "pink")
    assert (tmp_path / "classic.toml").read_text(encoding="utf-8") == CLASSIC
    with running_studio("friends", "--port", urlsplit(address).port, "--folder", tmp_path) as again:
        page.goto(again)
        expect(page.get_by_role("gridcell")).to_have_count(64)
    assert colors_at(tmp_path, "classic-2", "D1") == ["pink"]


def test_what_the_first_release_left_in_the_browser_is_carried_over_whole(page, folder):
    old = json.loads((FIRST / "browser-storage.json").read_text(encoding="utf-8"))["race"]
    work = json.loads(old["quiltgen-work"])
    steps = [replace(quilt_of(step).pattern, method=Method.HAND) for step in work["steps"]]

    def in_folder():
        (name,) = files_in(folder)
        return quilt_of((folder / name).read_text(encoding="utf-8")).pattern

    page.evaluate("old => { localStorage.clear(); sessionStorage.clear(); Object.assign(localStorage, old); }", old)
    for _ in range(2):
        page.goto(page.url.partition("?")[0])
        expect(field(page, "Name of the quilt")).to_have_value(tomllib.loads(work["steps"][work["place"]])["name"])
    assert in_folder() == steps[work["place"]]
    expect(field(page, "Symmetry")).to_have_value("mirror")
    expect(page.locator("#canvas .marks polyline")).not_to_have_count(0)
    for _ in range(work["place"]):
        click(page, button(page, "Undo"))
    for step in steps[:-1]:
        assert in_folder() == step
        click(page, button(page, "Redo"))
    assert in_folder() == steps[-1]
    click(page, tab(page, "Print"))
    for label, value in {"Paper": "a3", "Ink": "low", "Sewn by": "hand", "Kind of template": "finished"}.items():
        expect(field(page, label)).to_have_value(value)
    expect(page.get_by_label("Symbols")).to_be_checked()


def start_my_quilt(page):
    click(page, tab(page, "My designs"), tile(page, "An empty quilt"))
    field(page, "Name").fill("My quilt")
    button(page, "Start designing").click()
    expect(page.locator("#dialog")).to_be_hidden()
    settled(page)


def test_a_tab_keeps_its_design_when_that_is_deleted_and_a_namesake_started(page, folder):
    start_my_quilt(page)
    click(page, radio(page, "Paint"))
    paint(page, "teal", "A1")
    other = second_tab(page)
    click(page, tab(page, "My designs"), button(page, "Delete My quilt"))
    start_my_quilt(page)
    click(page, radio(page, "Paint"))
    paint(page, "gold", "B1")
    expect(other.locator("#trouble")).to_contain_text("This design has been deleted")
    shows(other, "A1", "teal")
    click(other, button(other, "Undo"))
    assert colors_at(folder, "my-quilt", "B1") == ["gold"]
    click(page, tab(page, "My designs"))
    expect(page.locator("#my-designs li")).to_contain_text(["my-quilt-2.toml", "my-quilt.toml"])


def test_a_double_click_deletes_one_design_and_removes_one_border(page, folder):
    for _ in range(2):
        start_my_quilt(page)
    click(page, tab(page, "Borders"), button(page, "Add a border"), button(page, "Add another border"))
    slow_double_click(page, page.locator(".group").first.get_by_role("button", name="Remove").first)
    assert len(saved(folder, "my-quilt-2").pattern.borders) == 1
    click(page, tab(page, "My designs"))
    slow_double_click(page, button(page, re.compile("Delete")))
    assert files_in(folder) == ["my-quilt.toml"]


def slow_double_click(page, control):
    """The page has changed by the second click."""
    control.hover()
    for clicks in (1, 2):
        page.mouse.down(click_count=clicks)
        page.mouse.up(click_count=clicks)
        settled(page)


@pytest.mark.server_only
def test_a_file_with_a_typo_is_named_on_every_tab_until_it_is_mended(page, folder):
    open_shipped(page, "Ohio Star")
    paint(page, "red", "A1")
    path = folder / "ohio-star.toml"
    sound = path.read_text(encoding="utf-8")
    path.write_text(sound.replace("name =", "nmae ="), encoding="utf-8")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator("#trouble")).to_contain_text(re.compile("ohio-star.toml.*nmae.*as it was before", re.I))
    for name in ("Design", "Play"):
        page.reload()
        click(page, tab(page, name))
        expect(page.locator("#trouble")).to_contain_text(
            re.compile("Classic is shown instead.*ohio-star.toml.*nmae", re.I)
        )
    path.write_text(sound, encoding="utf-8")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page).to_have_title(re.compile("Ohio Star"))
    expect(page.locator("#trouble")).to_be_empty()


@pytest.mark.server_only
def test_a_failed_save_is_tried_again_after_another_design_is_opened(page, folder):
    open_shipped(page, "Classic")
    page.route("**/api/designs/save", lambda route: route.abort())
    paint(page, "pink", "D1")
    open_shipped(page, "Ohio Star")
    click(page, tab(page, "My designs"))
    page.unroute("**/api/designs/save")
    expect(button(page, "Rename Classic")).to_be_visible()
    assert colors_at(folder, "classic", "D1") == ["pink"]
    click(page, tile(page, "Classic"), button(page, "Undo"))
    shows(page, "D1", "cream")


@pytest.mark.server_only
def test_a_stroke_outlasts_a_tab_that_is_closed_before_its_save(page, folder):
    open_shipped(page, "Classic")
    paint(page, "pink", "D1")
    address = page.url
    page.route("**/api/fabric", lambda route: None)
    page.evaluate("() => { window.setTimeout = () => 0; }")
    page.mouse.click(*middle(cell(page, "I1")))
    expect(page.locator("#saved")).to_have_text("Saving…")
    page.goto("about:blank")
    assert colors_at(folder, "classic", "I1") == ["cream"]
    other = page.context.new_page()
    other.goto(address)
    settled(other)
    assert colors_at(folder, "classic", "D1", "I1") == ["pink", "pink"] and files_in(folder) == ["classic.toml"]


def test_a_block_that_is_being_drawn_outlasts_cancel_and_the_tab(page):
    open_shipped(page, "Ohio Star")
    click(page, tab(page, "Blocks"), button(page, re.compile("Build a block")))
    paint(page, "red", "B2")
    click(page, button(page, "Cancel"), button(page, "Go on drawing"))
    later = second_tab(page)
    page.close()
    expect(later.locator("#status")).to_contain_text("You are drawing a block")
    shows(later, "B2", "red")
    click(later, button(later, "Cancel"), button(later, "Discard it"))
    later.reload()
    expect(field(later, "Name of the quilt")).to_have_value("Ohio Star")


@pytest.mark.server_only
def test_cancel_while_a_file_is_being_read_starts_no_design(page, folder, tmp_path):
    held = []
    page.route("**/api/upload*", lambda route: held.append(route))
    (tmp_path / "mine.csv").write_text("red,blue\nblue,red")
    with page.expect_request("**/api/upload*"):
        page.locator("#file").set_input_files(tmp_path / "mine.csv")
    button(page, "Start designing").click()
    with page.expect_event("requestfailed"):
        button(page, "Cancel").click()
    settled(page)
    assert (files_in(folder), page.url.endswith("?designs")) == ([], True)


def test_a_fabric_width_stays_with_its_design_and_its_copies(page):
    def width_in(name):
        click(page, tab(page, "My designs"), tile(page, name), tab(page, "Print"))
        return page.locator("#option-fabric_width").input_value()

    open_shipped(page, "Classic")
    paint(page, "pink", "D1")
    click(page, tab(page, "Print"), page.get_by_text("Fabric width and other"))
    type_in(page, "Fabric width", "140")
    click(page, tab(page, "My designs"), button(page, "Copy Classic"))
    assert [width_in(name) for name in ("Ohio Star", "Classic", "Classic (copy)")] == ["", "140cm", "140cm"]
    other = second_tab(page)
    click(other, tab(other, "Print"))
    type_in(page, "Fabric width", "150")
    expect(other.locator("#option-fabric_width")).to_have_value("150cm")


@pytest.mark.server_only
def test_a_fabric_width_that_is_typed_before_the_first_change_shows_in_another_browser(page, visit, address):
    open_shipped(page, "Classic")
    click(page, tab(page, "Print"), page.get_by_text("Fabric width and other"))
    type_in(page, "Fabric width", "140")
    page.reload()
    click(page, tab(page, "Design"))
    paint(page, "pink", "D1")
    other = visit(address)
    click(other, other.locator("#my-designs").get_by_text("Classic", exact=True), tab(other, "Print"))
    expect(other.locator("#option-fabric_width")).to_have_value("140cm")


@pytest.mark.server_only
def test_a_setting_that_she_has_left_comes_back_in_another_browser(page, visit, address, folder):
    open_shipped(page, "Ohio Star")
    click(page, tab(page, "Layout"), radio(page, "Hexagons"))
    assert saved(folder, "ohio-star").pattern.center.patch_count != load("ohio-star").pattern.center.patch_count
    other = visit(address)
    click(other, other.locator("#my-designs").get_by_text("Ohio Star", exact=True))
    click(other, tab(other, "Layout"), radio(other, "Straight"))
    assert list(saved(folder, "ohio-star").patches()) == list(load("ohio-star").patches())


def test_the_focus_is_not_lost_after_a_dialog(page):
    start_my_quilt(page)
    expect(tab(page, "Design")).to_be_focused()
    click(page, tab(page, "My designs"), button(page, "Rename My quilt"))
    type_in(page, "Name", "Stars")
    expect(tile(page, "Stars")).to_be_focused()


def test_a_double_click_on_a_pattern_paints_nothing(page, folder):
    strokes = []
    page.on("request", lambda request: request.url.endswith("/edit") and strokes.append(request))
    # The quilt must come to lie under the pointer, so this takes the card that is nearest to the middle.
    names = ("Double Irish Chain", "Barn Raising", "Maple Leaves", "Orchard Stars", "Sea Glass Rails")
    name = min(names, key=lambda name: abs(middle(tile(page, name))[0] - page.viewport_size["width"] / 2))
    pattern = tile(page, name)
    pattern.evaluate("card => card.scrollIntoView({ block: 'center' })")
    pattern.hover()
    x, y = middle(pattern)
    page.mouse.click(x, y)
    expect(field(page, "Name of the quilt")).to_have_value(name)
    # However long the design took to open, the second press follows the first as in a double click.
    page.evaluate("Object.defineProperty(PointerEvent.prototype, 'timeStamp', { get: () => 0 })")
    assert page.evaluate("([x, y]) => 'patch' in document.elementFromPoint(x, y).dataset", [x, y])
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    click(page, tab(page, "Layout"))
    assert (strokes, files_in(folder)) == ([], [])
