"""The page's controls for borders, sizes, prints, the cover and the stash, each followed into the saved design."""

import pytest
from PIL import Image
from playwright.sync_api import expect
from support.designing import (
    button,
    cell,
    choose_file,
    click,
    downloaded,
    field,
    open_shipped,
    press,
    radio,
    saved,
    settled,
    tab,
    tab_to,
    tile,
    type_in,
)
from support.pdfs import text_of
from support.release import geometry


def confirm(page, action):
    page.locator("#dialog").get_by_role("button", name=action, exact=True).click()
    expect(page.locator("#dialog")).to_be_hidden()
    settled(page)


def in_dialog(page, name):
    return page.locator("#dialog").get_by_role("radio", name=name, exact=True)


def test_a_medallion_advises_on_its_size_and_tells_of_like_patches(page):
    click(page, tile(page, "A medallion"), in_dialog(page, "Bear's Paw"))
    expect(field(page, "Finished size of that block")).to_have_value("14″")
    field(page, "Finished size of that block").fill("16")
    click(page, in_dialog(page, "Ohio Star"), in_dialog(page, "Bear's Paw"))
    expect(page.locator("#side-advice")).to_contain_text("At 15¾″, all would lie on the marks")
    confirm(page, "Start designing")
    click(page, page.locator('#canvas [data-part="corners of border 2"]').first)
    expect(page.locator("#news")).to_contain_text("like patches change together, so all 4 were painted")
    way = "on the marks. To change the size, use “Size of a block”"
    expect(page.locator("#needs")).to_contain_text(f"{way} under Layout, on the Design tab.")
    click(page, tab(page, "Print"))
    expect(page.locator("#take")).to_contain_text(f"{way} under Layout, on the Design tab.")
    click(page, tab(page, "Design"), tab(page, "Layout"))
    expect(page.locator("#panel")).to_contain_text(f"{way}.")
    type_in(page, "Size of a block", "15 3/4")
    expect(page.locator("#design")).not_to_contain_text("To change the size")


def test_an_empty_quilt_advises_on_a_size_that_no_ruler_shows(page):
    click(page, tile(page, "An empty quilt"))
    field(page, "Finished size of a block").fill("7.3")
    expect(page.locator("#side-advice")).to_contain_text("At 7¼″, all would lie on the marks")


def test_the_keyboards_cursor_shows_on_the_quilt_and_on_drafting_paper(page):
    open_shipped(page, "Ohio Star")
    tab_to(page, page.locator("#canvas"))
    expect(cell(page, "A1")).to_be_focused()
    expect(page.locator("#canvas .cursor")).to_be_visible()
    click(page, tab(page, "Blocks"), page.get_by_role("button", name="Draft a block…"))
    for enter in (lambda: tab_to(page, page.locator("#canvas")), lambda: page.locator("#canvas").focus()):
        enter()
        press(page, "ArrowRight")
        expect(page.locator("#canvas .cursor-dot")).not_to_have_css("stroke", "none")
        expect(page.locator("#canvas .cursor")).to_be_hidden()
    click(page, radio(page, "Paint"))
    expect(page.locator("#tool-hint")).to_have_text("Click a patch to paint it")


def test_cancel_gives_back_the_panel_and_the_tool(page):
    click(page, tile(page, "An empty quilt"))
    confirm(page, "Start designing")
    click(page, page.get_by_role("button", name="Build a block…"), button(page, "Use this block"))
    expect(page.locator("#news")).to_contain_text("Your block is ready")
    click(page, button(page, "Redraw it…"))
    expect(page.locator("#news")).to_be_empty()
    click(page, button(page, "Cancel"))
    expect(tab(page, "Blocks")).to_have_attribute("aria-selected", "true")
    expect(page.locator("#canvas")).to_have_attribute("data-tool", "block")
    click(page, radio(page, "Turn"))
    expect(page.locator("#panel")).to_contain_text("four times around the center")
    field(page, "Symmetry").select_option("turn")
    badge, quilt = (page.locator(name).bounding_box() for name in ("#spread", "#canvas"))
    assert badge["y"] + badge["height"] <= quilt["y"]


def test_blocks_are_chosen_by_their_pictures_and_her_own_border_outlasts_other_styles(page, folder):
    click(page, tile(page, "A medallion"), in_dialog(page, "Bear's Paw"), field(page, "Begin with five borders"))
    expect(page.locator("#dialog .choice:has(:checked) .sample path").first).to_be_visible()
    confirm(page, "Start designing")
    assert saved(folder, "my-quilt").places[0].placement.block.library_name == "bears-paw"
    click(page, button(page, "Add a border"), button(page, "Add another border"))
    expect(radio(page, "My own design")).to_have_count(0)
    click(page, button(page, "Or a row of blocks: Choose…"), in_dialog(page, "Ohio Star"))
    confirm(page, "Use this block")
    own = geometry(saved(folder, "my-quilt"))["patches"]
    click(page, radio(page, "Flying geese"), radio(page, "Plain"))
    page.reload()
    click(page, radio(page, "My own design"))
    assert geometry(saved(folder, "my-quilt"))["patches"] == own

    click(page, radio(page, "Plain"), button(page, "Remove border 1"))
    click(page, radio(page, "My own design"))
    assert saved(folder, "my-quilt").pattern.borders[0].layout[0].block.library_name == "ohio-star"


@pytest.mark.also_on_site
def test_a_photo_goes_on_the_booklets_cover_and_off_it(page, tmp_path):
    def has_picture():
        return b"/DCTDecode" in downloaded(page, "Download the booklet")

    Image.new("RGB", (300, 200), "teal").save(tmp_path / "quilt.png")
    open_shipped(page, "Star Runner")
    click(page, tab(page, "Print"), page.get_by_text("On the cover"))
    choose_file(page, "Add a photo of the quilt…", tmp_path / "quilt.png")
    confirm(page, "Put it on the cover")
    assert has_picture()
    click(page, button(page, "Remove the photo"))
    assert not has_picture()


def test_a_picture_is_matched_to_a_list_of_solids_in_the_stash(page, folder, tmp_path):
    flag = Image.new("RGB", (40, 20), "#d02020")
    flag.paste("#2030c0", (0, 0, 20, 20))
    flag.save(tmp_path / "flag.png")
    (tmp_path / "solids.csv").write_text("Name,Hex\nTomato,#c8372d\nOcean,#1f4e9c\nLemon,#f5e050")
    open_shipped(page, "Ohio Star")
    click(page, button(page, "My stash…"))
    choose_file(page, "Load a list of solids…", tmp_path / "solids.csv")
    expect(page.locator("#dialog")).to_contain_text("Added 3 fabrics")
    click(page, button(page, "Close"), tab(page, "My designs"))
    page.locator("#file").set_input_files(tmp_path / "flag.png")
    key = page.get_by_role("list", name="Its fabrics").get_by_role("listitem")
    expect(key.filter(has_text="Red").locator("rect")).to_have_attribute("fill", "#d02020")
    assert "#" not in page.inner_text("#dialog")
    page.get_by_label("Use the fabrics of my stash").check()
    expect(key.filter(has_text="Tomato").locator("rect")).to_have_attribute("fill", "#c8372d")
    expect(key).to_have_count(2)
    confirm(page, "Start designing")
    pattern = saved(folder, "flag").pattern
    left, right = (pattern.grid[0][column].fabrics[0] for column in (0, -1))
    assert [(each.name, pattern.shade(each)) for each in (left, right)] == [("Ocean", "#1f4e9c"), ("Tomato", "#c8372d")]


def test_after_placing_blocks_a_click_under_fabrics_paints(page):
    open_shipped(page, "Sampler")
    click(page, tab(page, "Blocks"), radio(page, "Bear's Paw"), tab(page, "Fabrics"))
    expect(radio(page, "Paint")).to_be_checked()


def test_sizes_prints_and_the_language_are_set_in_the_page(page, folder):
    open_shipped(page, "Double Irish Chain")
    click(page, button(page, "Prints, precuts, what I have…"), in_dialog(page, "Several prints"))
    confirm(page, "Save")
    before = saved(folder, "double-irish-chain").pattern
    click(page, button(page, "Shuffle"))
    assert saved(folder, "double-irish-chain").pattern != before
    click(page, tab(page, "Print"), button(page, "More sizes…"), button(page, "Make it the size queen"))
    expect(page.locator("#dialog")).to_be_hidden()
    assert saved(folder, "double-irish-chain").size.width > 80 * 25.4

    open_shipped(page, "Star Runner")
    click(page, tab(page, "Print"))
    expect(field(page, "Language")).to_have_value("en")
    field(page, "Language").select_option("de")
    assert "Nahtzugabe" in text_of(downloaded(page, "Download the templates"))
