"""The real page, in Chromium."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from support import CASES
from support.pdfs import outlines, page_size, pages
from support.studio import running_studio

import quiltgen


def cell(page, spot, board="design"):
    return page.locator(f"#{board}-board [data-spot={spot}]")


def shows(page, spot, words, board="design"):
    expect(cell(page, spot, board)).to_have_attribute("aria-label", re.compile(words))


def button(page, name):
    return page.get_by_role("button", name=name)


def drag(page, *spots):
    for index, spot in enumerate(spots):
        cell(page, spot).hover()
        if not index:
            page.mouse.down()
    page.mouse.up()
    expect(page.locator("#design")).to_have_attribute("aria-busy", "false")


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path().read_bytes()


def tab_to(page, selector):
    for _ in range(40):
        if page.locator(f":is({selector}):focus").count():
            return
        page.keyboard.press("Tab")
    pytest.fail(f"the Tab key never reaches {selector}")


def test_paint_a_wall_see_the_failure_apply_the_fix_and_print(page):
    page.get_by_role("radio", name="blue", exact=True).check()
    drag(page, "A9", "D9", "D12")
    expect(page.locator("#verdict")).to_contain_text("Red cannot reach Blue's corner")
    expect(page.get_by_role("gridcell", name="has an error")).to_have_count(6)
    button(page, re.compile(r"Paint \w+ cream")).click()
    expect(page.locator("#claims .works")).to_have_count(2)

    page.get_by_role("tab", name="Take it away").click()
    page.get_by_role("textbox", name="Finished size").fill("18in")
    kit = pages(downloaded(page, "Download the play kit"))
    squares = [shape.size for sheet in kit[1:7] for shape in outlines(sheet) if shape.fill == "#f6efdf"]
    assert page_size(kit[0]) == pytest.approx((215.9, 279.4), abs=0.05)
    assert len(squares) in (28, 29)
    assert all(square == pytest.approx((31.75, 31.75), abs=0.05) for square in squares)
    expect(page.get_by_role("row", name="Charcoal")).to_contain_text("⅜ yd")


def test_downloads_are_the_command_lines_bytes(page, run, tmp_path):
    drag(page, "D1")
    page.get_by_role("tab", name="Take it away").click()
    page.get_by_label("Paper", exact=False).first.select_option("a3")
    page.get_by_label("Sewn by").select_option("hand")
    page.get_by_label("Symbols").check()
    (tmp_path / "mine.toml").write_bytes(downloaded(page, "Download the pattern file"))
    for name, command in (
        ("Download the play kit", "pdf mine.toml --paper a3 --symbols -o made.pdf"),
        ("Download the booklet", "booklet mine.toml --paper a3 --method hand -o made.pdf"),
        ("Download the templates", "templates mine.toml --paper a3 -o made.pdf"),
        ("Download the pattern file", "new --from mine.toml made.toml"),
        ("as a workbook", "new --from mine.toml made.xlsx"),
    ):
        run(*command.split())
        assert downloaded(page, name) == (tmp_path / command.split()[-1]).read_bytes()


def test_a_refused_size_is_explained_and_prints_nothing(page):
    page.get_by_role("tab", name="Take it away").click()
    page.get_by_role("textbox", name="Finished size").fill("50")
    button(page, "Download the play kit").click()
    expect(page.locator("#problem")).to_contain_text("needs a unit")
    expect(page.locator("#download-news")).to_have_text("Correct the size first.")


def test_a_stroke_is_one_step_and_a_reload_loses_nothing(page):
    drag(page, "D3", "E3")
    page.get_by_role("radio", name="hourglass").check()
    drag(page, "D1")
    page.reload()
    shows(page, "D1", "red and light red, hourglass")
    for _ in range(2):
        button(page, "Undo").click()
    shows(page, "D3", "cream")
    shows(page, "E3", "cream")
    page.keyboard.press("Control+y")
    shows(page, "E3", "red")
    shows(page, "D1", "cream")


def test_the_palette_and_the_border(page):
    button(page, "Change color").click()
    page.get_by_label("Name", exact=True).fill("blue")
    button(page, "Save").click()
    expect(page.locator("#color-dialog")).to_contain_text("Two fabrics would be called")
    page.get_by_label("Name", exact=True).fill("R&D <red>")
    page.get_by_label("Main shade").fill("#aa0000")
    button(page, "Save").click()
    expect(cell(page, "A10").locator("polygon")).to_have_attribute("fill", "#aa0000")
    expect(page.locator("#fabric-name")).to_have_text("R&D <red>")

    button(page, "Add").click()
    page.get_by_label("Name", exact=True).fill("rust")
    button(page, "Save").click()
    page.get_by_text("Border and binding").click()
    page.get_by_label("Top left cornerstone").select_option("rust")
    expect(page.locator("#verdict")).to_contain_text("needs a green cornerstone")


def test_the_switches_show_barred_spots_and_color_blind_sight(page):
    page.get_by_label("Spots barred to").select_option("gray")
    shows(page, "L12", "barred to gray")
    expect(page.get_by_role("gridcell", name="barred to gray")).to_have_count(23)
    page.get_by_label("As seen with").select_option("deutan")
    red, green, _ = bytes.fromhex(cell(page, "A10").locator("polygon").get_attribute("fill")[1:])
    assert abs(red - green) < 10


def test_starting_from_a_shipped_pattern_a_generated_one_or_a_file(page, tmp_path):
    name = page.get_by_label("Name of the quilt")
    button(page, "New or open").click()
    button(page, "Ohio Star").click()
    expect(name).to_have_value("Ohio Star")
    button(page, "New or open").click()
    button(page, "Generate").click()
    expect(name).to_have_value(quiltgen.generate(seed=1).pattern.name)

    (tmp_path / "bad.csv").write_text("red,bleu\nred,red")
    button(page, "New or open").click()
    page.get_by_label("A file of yours").set_input_files(tmp_path / "bad.csv")
    expect(page.locator("#start-dialog")).to_contain_text('Did you mean "blue"')
    page.get_by_label("A file of yours").set_input_files(CASES / "layouts" / "gray-walled-in.csv")
    expect(page.locator("#verdict")).to_contain_text("Gray cannot reach")


def test_a_pattern_named_on_the_command_line_opens_over_earlier_work(page):
    with running_studio("--port", 0) as address:
        page.goto(address)
        drag(page, "D1")
    with running_studio("friends", "--port", urlsplit(address).port) as again:
        page.goto(again)
        expect(page.get_by_role("gridcell")).to_have_count(64)
        button(page, "Undo").click()
        shows(page, "D1", "D1, red")


def test_painting_and_mending_by_keyboard_alone(page):
    tab_to(page, "#fabrics input")
    for key in ["ArrowRight"] * 2:
        page.keyboard.press(key)
    tab_to(page, "[role=gridcell]")
    for key in [*["ArrowDown"] * 8, "Space", *["Shift+ArrowRight"] * 3, *["Shift+ArrowDown"] * 3]:
        page.keyboard.press(key)
    shows(page, "D12", "^D12, blue, plain square")
    tab_to(page, "#verdict button")
    page.keyboard.press("Enter")
    expect(page.locator("#claims .works")).to_have_count(2)


@pytest.mark.parametrize("tab", ["Design", "Take it away"])
def test_at_a_tablets_width_nothing_overflows_and_every_control_has_a_name(page, tab):
    page.set_viewport_size({"width": 768, "height": 1024})
    page.get_by_role("tab", name=tab).click()
    assert page.evaluate("document.documentElement.scrollWidth") <= 768
    assert not re.findall(
        r"- (?:button|combobox|checkbox|radio|textbox|gridcell)\b(?! \")", page.locator("body").aria_snapshot()
    )
    if tab != "Take it away":
        assert page.get_by_role("gridcell").first.bounding_box()["width"] >= 36
