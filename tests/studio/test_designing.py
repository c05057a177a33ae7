"""Quilts made from nothing in the real page, and found whole after a restart."""

import re
from collections import Counter
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect
from support import CASES
from support.designing import (
    Fingers,
    button,
    cell,
    click,
    drag,
    field,
    files_in,
    middle,
    open_shipped,
    press,
    radio,
    saved,
    shows,
    tab,
    tab_to,
    tap,
    tile,
    type_in,
)
from support.studio import running_studio

import quiltgen

pytestmark = pytest.mark.also_on_site

INCH = 25.4


def patches_in(quilt):
    return Counter(patch.fabric.name for place in quilt.places for patch in quilt.own_patches(place))


def inches(quilt):
    return pytest.approx((quilt.size.width / INCH, quilt.size.height / INCH), abs=0.01)


def stars_by_mouse(page):
    click(page, tile(page, "An empty quilt"))
    field(page, "Name").fill("Stars")
    field(page, "Size").select_option("Baby")
    click(page, button(page, "Start designing"), radio(page, "Sawtooth Star"))
    field(page, "A click changes").select_option("alternate")
    click(page, cell(page, "A1"), tab(page, "Layout"), button(page, "More columns"))
    click(page, tab(page, "Fabrics"), radio(page, "gold"))
    field(page, "A click paints").select_option("alike")
    click(
        page,
        cell(page, "B2"),
        tab(page, "Borders"),
        page.get_by_role("checkbox", name=re.compile("^Sashing")),
        field(page, "Cornerstones in the sashing"),
    )
    click(page, button(page, "Add a border"), button(page, "Add another border"))
    page.get_by_role("region", name="Border 2").get_by_label("Width").fill("5")
    field(page, "Binding").select_option("teal")
    click(page, tab(page, "Layout"), page.get_by_text("Description and seam"))
    type_in(page, "Description", "For Zoë & <Max>")
    # Four blocks, three strips of sashing, two borders on either side, and the binding.
    expect(page.locator("#effort b")).to_have_text("68½″ × 68½″")


def check_stars(quilt):
    assert inches(quilt) == (68.5, 68.5)
    assert patches_in(quilt) == {"gold": 8, "red": 8 * 8, "cream": 8 * 8 + 8}
    assert (quilt.pattern.binding.name, quilt.pattern.description) == ("teal", "For Zoë & <Max>")
    assert quilt.pattern.sashing.cornerstone


def own_block_by_touch(page):
    tap(page, tile(page, "An empty quilt"))
    field(page, "Name").fill("Runner")
    field(page, "Size").select_option("Table runner")
    tap(page, button(page, "Start designing"), button(page, re.compile("Build a block")), radio(page, "teal"))
    tap(page, cell(page, "B2"))
    fingers, start = Fingers(page), middle(cell(page, "A1"))
    fingers.send("touchStart", start)
    expect(page.locator(".ink path")).to_have_count(1)
    fingers.slide((start, middle(cell(page, "D1"))))
    tap(page, button(page, "Use this block"), button(page, "Fill the quilt"), radio(page, "Turn"), cell(page, "B1"))
    tap(page, radio(page, "Flip"), cell(page, "C1"), tab(page, "Borders"), radio(page, "On point"))


def check_runner(quilt):
    assert inches(quilt) == (48 * 2**0.5 + 0.5, 12 * 2**0.5 + 0.5)
    assert patches_in(quilt) == {"teal": 4 * 5, "cream": 4 * 11}
    assert [(each.turns, each.flipped) for each in quilt.pattern.grid[0]] == [
        (0, False),
        (1, False),
        (0, True),
        (0, False),
    ]


def squares_by_keyboard(page):
    tab_to(page, tile(page, "An empty quilt"))
    press(page, "Enter", "Control+a")
    page.keyboard.type("Squares")
    press(page, "Tab", "ArrowRight", "Tab", "Home", "ArrowDown", "Tab", "Tab", "Tab", "ArrowRight", "Tab", "Enter")
    expect(page.get_by_role("gridcell")).to_have_count(18 * 18)
    tab_to(page, page.get_by_role("radiogroup", name="Fabrics"))
    press(page, "ArrowRight", "ArrowRight")
    tab_to(page, page.locator("#canvas"))
    press(page, "ArrowDown")
    page.keyboard.down("Shift")
    press(page, "ArrowRight", "End", "ArrowDown")
    page.keyboard.up("Shift")
    shows(page, "A2", "teal")
    press(page, "Control+z")
    shows(page, "A2", "cream")
    shows(page, "R3", "cream")
    press(page, "Control+y", "Home", "ArrowDown", "Space")


def check_squares(quilt):
    assert (quilt.size.width, quilt.size.height) == (915, 915)
    painted = {spot.name for spot in quilt.pattern.spots() if quilt.pattern[spot].fabrics[0].name == "teal"}
    assert painted == {"A2", "B2", "R2", "R3", "A4"}


@pytest.mark.parametrize(
    ("name", "design", "check", "screen"),
    [
        ("Stars", stars_by_mouse, check_stars, {}),
        ("Runner", own_block_by_touch, check_runner, {"width": 390, "height": 760, "has_touch": True}),
        ("Squares", squares_by_keyboard, check_squares, {}),
    ],
    ids=["mouse", "touch", "keyboard"],
)
def test_a_quilt_made_from_nothing_is_whole_after_a_restart(visit, tmp_path, name, design, check, screen):
    def picture(page):
        return page.locator("#canvas .cloth path").evaluate_all("all => all.map((each) => each.outerHTML)")

    with running_studio("--port", 0, "--folder", tmp_path) as address:
        page = visit(address, **screen)
        design(page)
        expect(page.locator("#saved")).to_have_text("Saved")
        before = picture(page)
    check(saved(tmp_path, name.lower()))
    with running_studio("--port", urlsplit(address).port, "--folder", tmp_path) as again:
        other_browser = visit(again)
        click(other_browser, tile(other_browser, name))
        assert picture(other_browser) == before
    assert files_in(tmp_path) == [f"{name.lower()}.toml"]


def test_a_pinch_zooms_and_a_swipe_pans_and_neither_paints(phone, folder):
    open_shipped(phone, "Classic")
    fingers, (x, y), width = Fingers(phone), middle(cell(phone, "F6")), cell(phone, "F6").bounding_box()["width"]
    fingers.send("touchStart", (x - 20, y))
    expect(phone.locator(".ink *")).not_to_have_count(0)  # the first finger has rested, and begun a stroke
    fingers.send("touchStart", (x - 20, y), (x + 20, y))
    fingers.slide(((x - 20, y), (x - 60, y)), ((x + 20, y), (x + 60, y)))
    assert cell(phone, "F6").bounding_box()["width"] == pytest.approx(3 * width, rel=0.05)
    assert middle(cell(phone, "F6")) == pytest.approx((x, y), abs=12)
    phone.clock.install()
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000 + 60"))  # on a busy machine, a swipe could pass for a rest
    fingers.send("touchStart", (x, y))
    fingers.slide(((x, y), (x + 90, y)))
    assert middle(cell(phone, "F6"))[0] == pytest.approx(x + 90, abs=12)
    assert files_in(folder) == []


@pytest.mark.server_only
def test_a_stroke_shows_before_the_server_answers_and_is_one_step(page):
    open_shipped(page, "Ohio Star")
    click(page, radio(page, "red"))
    held = []
    page.route("**/api/edit", lambda route: held.append(route))
    page.mouse.move(*middle(cell(page, "A4")))
    page.mouse.down()
    page.mouse.move(*middle(cell(page, "A9")))
    with page.expect_request("**/api/edit"):
        page.mouse.up()
    assert page.locator('.ink path[fill="#a8322d"]').count() >= 6
    page.unroute("**/api/edit")
    shows(page, "A6", "A6, red")
    click(page, button(page, "Undo"))
    expect(button(page, "Undo")).to_have_attribute("aria-disabled", "true")


def test_filling_picking_and_painting_the_border(page, folder):
    open_shipped(page, "Ohio Star")
    click(page, radio(page, "Dropper"), cell(page, "B2"))
    expect(page.locator("#fabric-name")).to_have_text("gold")
    click(page, page.locator('#canvas [data-part="border"]').first, radio(page, "Fill"), cell(page, "D1"))
    assert patches_in(saved(folder, "ohio-star"))["gold"] == 5 + 1
    field(page, "A click fills").select_option("all")
    click(page, cell(page, "F1"))
    pattern = saved(folder, "ohio-star").pattern
    assert ([fabric.name for fabric in pattern.fabrics], pattern.borders[0].fabric.name) == (
        ["indigo", "red", "gold", "cream"],
        "gold",
    )


def test_a_light_shade_follows_its_main_shade_until_she_sets_it(page, folder):
    def lights():
        return {color.name: color.light for color in saved(folder, "classic").pattern.palette}

    open_shipped(page, "Classic")
    click(page, radio(page, "red"), button(page, "Change color…"))
    page.locator("#dialog").get_by_role("radio", name="teal").click()
    click(page, button(page, "Save"))
    expect(page.locator("#fabric-name")).to_have_text("teal")
    assert lights()["teal"] == "#8eb9bc"

    click(page, button(page, "Add a color…"))
    field(page, "Name").fill("Light blue")
    field(page, "Light shade").fill("#112233")
    click(page, button(page, "Save"))
    expect(page.locator("#dialog")).to_contain_text("could not be told from")
    field(page, "Name").fill("R&D <b>")
    click(page, button(page, "Save"))
    expect(page.locator("#fabric-name")).to_have_text("R&D <b>")
    click(page, button(page, "Change color…"))
    field(page, "Main shade").fill("#aa0000")
    click(page, button(page, "Save"))
    expect(page.locator("#dialog")).to_be_hidden()
    assert lights()["R&D <b>"] == "#112233"


def test_a_color_changed_to_one_that_is_there_joins_it(page, folder):
    open_shipped(page, "Ohio Star")
    click(page, radio(page, "indigo"), button(page, "Change color…"))
    page.locator("#dialog").get_by_role("radio", name="gold").click()
    expect(page.get_by_label("Use the gold that is here already")).to_be_checked()
    button(page, "Save").click()
    expect(page.locator("#fabric-name")).to_have_text("gold")
    assert [fabric.name for fabric in saved(folder, "ohio-star").pattern.fabrics] == [
        "red",
        "gold",
        "gold-light",
        "cream",
    ]


def test_how_far_a_click_spreads_shows_on_the_quilt_and_follows_her_nowhere_else(page):
    open_shipped(page, "Sampler")
    click(page, radio(page, "Block"))
    field(page, "A click changes").select_option("alternate")
    expect(page.locator("#spread")).to_have_text("Every other block")
    click(page, button(page, re.compile("Build a block")))
    field(page, "Symmetry").select_option("turn")
    click(page, radio(page, "hourglass"), cell(page, "A1"))
    expect(page.get_by_role("gridcell", name="hourglass")).to_have_count(4)
    click(page, button(page, "Use this block"))
    expect(page.locator("#spread")).to_have_text("Every other block")
    open_shipped(page, "Star Runner")
    click(page, radio(page, "Block"))
    expect(page.locator("#spread")).to_be_empty()


def test_she_can_keep_her_size_when_sashing_and_borders_make_the_quilt_grow(page, folder):
    click(page, tile(page, "An empty quilt"), button(page, "Start designing"), tab(page, "Layout"))
    click(
        page,
        page.get_by_role("checkbox", name=re.compile("^Sashing")),
        tab(page, "Borders"),
        button(page, "Add a border"),
    )
    click(page, button(page, "Resize the blocks to keep 72½″"))
    quilt = saved(folder, "my-quilt")
    assert (quilt.size.height / INCH, quilt.size.notes) == (pytest.approx(72.5, abs=0.5), ())
    assert (quilt.size.sashing, quilt.size.borders) == (2 * INCH, (2 * INCH,))


def test_a_wall_is_shown_beside_the_board_and_mended_with_one_click(phone):
    open_shipped(phone, "Classic")
    click(phone, radio(phone, "blue"))
    drag(phone, "A9", "D9", "D12")
    expect(phone.locator("#verdict")).to_contain_text("Red cannot reach Blue's corner")
    expect(phone.get_by_role("gridcell", name="has an error")).to_have_count(6)
    for part in ("#verdict", "#canvas"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=1)
    click(phone, button(phone, "Mend the board"))
    expect(phone.get_by_role("gridcell", name="has an error")).to_have_count(0)
    click(phone, tab(phone, "Game"))
    expect(phone.locator("#claims small")).to_have_text(["✓ works"] * 2)


def test_a_reload_keeps_the_hand_the_view_the_steps_and_a_name_being_typed(page, folder):
    open_shipped(page, "Classic")
    click(page, radio(page, "pink"), cell(page, "D1"), page.get_by_text("View", exact=True))
    field(page, "As seen with").select_option("deutan")
    click(page, tab(page, "Game"))
    field(page, "Show the spots barred to").select_option("gray")
    field(page, "Name of the quilt").fill("Half a na")
    page.reload()
    shows(page, "L12", "barred to gray")
    red, green, _ = bytes.fromhex(cell(page, "A10").locator("path").get_attribute("fill")[1:])
    assert abs(red - green) < 10
    expect(page.locator("#spread")).to_have_text("As seen with green-blindness")
    expect(field(page, "Name of the quilt")).to_have_value("Half a na")
    type_in(page, "Name of the quilt", "Half a name")
    click(page, tab(page, "Fabrics"))
    expect(page.locator("#fabric-name")).to_have_text("pink")
    assert files_in(folder) == ["half-a-name.toml"]
    press(page, *["Control+z"] * 3)
    shows(page, "D1", "cream")


def test_back_goes_to_the_tab_before(page):
    open_shipped(page, "Ohio Star")
    click(page, tab(page, "Print"))
    for name in ("Design", "My designs"):
        page.go_back()
        expect(tab(page, name)).to_have_attribute("aria-selected", "true")


def test_starting_from_a_picture_a_spreadsheet_or_a_generated_board(page, folder, tmp_path):
    def choose(kind, path):
        click(page, tab(page, "My designs"))
        with page.expect_file_chooser() as chooser:
            tile(page, kind).click()
        chooser.value.set_files(path)

    def start():
        button(page, "Start designing").click()
        expect(page.locator("#saved")).to_be_visible()
        expect(page.locator("#dialog")).to_be_hidden()

    Image.radial_gradient("L").resize((300, 150)).save(tmp_path / "Moon.png")
    choose("From a picture", tmp_path / "Moon.png")
    field(page, "Squares across").fill("20")
    field(page, "Number of fabrics").fill("3")
    start()
    pattern = saved(folder, "moon").pattern
    assert (pattern.columns, pattern.rows, len(pattern.grid_fabrics), pattern.method) == (20, 10, 3, "quick")

    (tmp_path / "bad.csv").write_text("red,blue\nblue,bleu")
    choose("From a spreadsheet", tmp_path / "bad.csv")
    expect(page.locator("#dialog")).to_contain_text('Did you mean "blue"')
    click(page, button(page, "Cancel"))
    choose("From a spreadsheet", CASES / "layouts" / "gray-walled-in.csv")
    start()
    expect(page.locator("#verdict")).to_contain_text("Gray cannot reach")

    click(page, tab(page, "My designs"), tile(page, "A new game board"), button(page, "Another"))
    start()
    expect(field(page, "Name of the quilt")).to_have_value(quiltgen.generate(seed=2).pattern.name)
    expect(page.locator("#verdict")).to_contain_text("It plays")


TOO_SMALL = """() => [...document.querySelectorAll("button, select, summary, textarea, input, .check")]
    .filter((node) => node.checkVisibility() && !node.matches(".check input"))
    .filter((node) => Math.min(node.offsetWidth, node.offsetHeight) < 44)
    .map((node) => node.outerHTML)"""
NAMELESS = r"- (?:button|combobox|checkbox|radio|textbox|gridcell|tab)\b(?! \")(?!\w)"


@pytest.mark.parametrize("size", [(360, 640), (844, 390), (768, 1024), (1366, 768)], ids=str)
def test_on_every_screen_controls_are_large_and_named_and_nothing_overflows(visit, address, folder, size):
    def check():
        page.evaluate("for (const details of document.querySelectorAll('details')) details.open = true")
        assert page.evaluate(TOO_SMALL) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= size[0]
        assert page.evaluate("panel.scrollWidth <= panel.clientWidth")
        assert not re.findall(NAMELESS, page.locator("body").aria_snapshot())

    page = visit(address, *size)
    open_shipped(page, "Star Runner")
    click(page, tab(page, "Layout"))
    type_in(page, "Columns", "1")
    type_in(page, "Rows", "12")
    for name in ("Layout", "Blocks", "Borders", "Game", "Fabrics"):
        click(page, tab(page, name))
        check()
        for part in ("#tools", "#canvas .cloth", "#status"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    click(page, button(page, "Change color…"))
    check()
    click(page, button(page, "Cancel"))
    for name in ("Print", "My designs"):
        click(page, tab(page, name))
        check()


def test_half_square_triangles_are_named_and_found_by_a_search(page):
    open_shipped(page, "Ohio Star")
    click(page, tab(page, "Blocks"))
    expect(page.get_by_text("Half-square triangles", exact=True).first).to_be_in_viewport()
    expect(page.get_by_role("radiogroup", name="Squares and strips")).to_contain_text("Log Cabin")
    for words, found in (("hst", ["Half-square triangles"] * 2), ("bears paw", ["Bear's Paw"]), ("zzz", [])):
        field(page, "Search the blocks").fill(words)
        expect(page.locator(".shelf small")).to_have_text(found)


def test_a_fabric_that_she_has_named_stays_her_own_though_it_looks_like_another(page, folder):
    open_shipped(page, "Ohio Star")
    button(page, "Add a color…").click()
    field(page, "Name").fill("Grandma's apron")
    page.locator("#dialog").get_by_role("radio", name="gold").click()
    expect(page.get_by_label("Use the gold that is here already")).not_to_be_checked()
    button(page, "Save").click()
    expect(page.locator("#saved")).to_have_text("Saved")
    assert {"gold", "Grandma's apron"} <= set(saved(folder, "ohio-star").pattern.colors)


def test_a_warning_about_a_file_is_in_view_and_stays_until_she_dismisses_it(phone, tmp_path):
    (tmp_path / "mine.csv").write_text("Kona Snow,Kona Peony\nKona Peony,Kona Snow")
    phone.locator("#file").set_input_files(tmp_path / "mine.csv")
    expect(phone.locator("#dialog .warning")).to_be_in_viewport(ratio=1)
    button(phone, "Start designing").click()
    expect(phone.locator("#dialog")).to_be_hidden()
    click(phone, cell(phone, "A1"))
    phone.reload()
    expect(phone.locator("#trouble")).to_contain_text("No shade is given")
    click(phone, button(phone, "OK"))
    expect(phone.locator("#trouble")).to_be_empty()


BROKEN_WORDS = """(root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range(), broken = [];
    while (walker.nextNode()) for (const word of walker.currentNode.data.matchAll(/\\p{L}+/gu)) {
        range.setStart(walker.currentNode, word.index);
        range.setEnd(walker.currentNode, word.index + word[0].length);
        if (range.getClientRects().length > 1) broken.push(word[0]);
    }
    return broken;
}"""


def test_on_a_phone_a_message_hides_no_control_and_no_word_breaks_in_the_shopping_list(visit, address, folder):
    page = visit(address, 360, 640)
    open_shipped(page, "Classic")
    click(page, tab(page, "Borders"), button(page, "Add another border"))
    message, canvas = (page.locator(part).bounding_box() for part in ("#news", "#canvas"))
    assert canvas["y"] <= message["y"] < message["y"] + message["height"] <= canvas["y"] + canvas["height"]
    click(page, tab(page, "Print"))
    expect(page.locator("#shopping")).to_contain_text("Charcoal")
    assert page.locator("#shopping").evaluate(BROKEN_WORDS) == []


@pytest.mark.parametrize("size", [(844, 390), (1000, 700), (1366, 768)], ids=str)
def test_beside_the_panel_too_a_message_lies_over_the_quilt_alone(visit, address, folder, size):
    page = visit(address, *size)
    open_shipped(page, "Classic")
    click(page, tab(page, "Borders"), button(page, "Add another border"))
    message, canvas = (page.locator(part).bounding_box() for part in ("#news", "#canvas"))
    for start, length in (("x", "width"), ("y", "height")):
        assert canvas[start] <= message[start] < message[start] + message[length] <= canvas[start] + canvas[length]


def test_she_is_told_what_a_size_includes_and_when_a_typed_one_must_move(page):
    click(page, tile(page, "An empty quilt"))
    expect(field(page, "Finished size of a block")).to_have_value("12″")
    click(page, button(page, "Start designing"), tab(page, "Layout"))
    expect(page.locator("#panel")).to_contain_text("with the binding")
    type_in(page, "Finished width", "61.3")
    expect(page.locator("#news")).to_contain_text(re.compile("moves from 61"))


def test_sashing_and_the_blocks_between_come_back_after_another_setting(page, folder):
    open_shipped(page, "Ohio Star")
    click(
        page,
        tab(page, "Borders"),
        page.get_by_role("checkbox", name=re.compile("^Sashing")),
        field(page, "Cornerstones in the sashing"),
    )
    click(page, radio(page, "On point"), tab(page, "Fabrics"), radio(page, "gold"), cell(page, "D4+"))
    click(page, tab(page, "Borders"), radio(page, "Hexagons"), radio(page, "Straight"))
    assert saved(folder, "ohio-star").pattern.sashing.cornerstone
    click(page, radio(page, "On point"))
    shows(page, "D4+", "gold")
