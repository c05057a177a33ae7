"""A medallion, a curved quilt and one in her own fabric, each made by touch in the real page."""

import re
from collections import Counter

import pytest
from PIL import Image
from playwright.sync_api import expect
from support.designing import (
    Fingers,
    button,
    cell,
    choose_file,
    downloaded,
    field,
    middle,
    on_paper,
    press,
    radio,
    saved,
    settled,
    tab,
    tap,
    tile,
    type_in,
)
from support.pdfs import text_of


@pytest.fixture
def tablet(visit, start_page, folder):
    return visit(start_page, 820, 1100, has_touch=True, is_mobile=True)


def swipe(page, start, end):
    fingers = Fingers(page)
    fingers.send("touchStart", start)
    fingers.slide((start, end), rest=200)


def tap_dots(page, *dots):
    for dot in dots:
        page.touchscreen.tap(*on_paper(page, *dot))
        settled(page)


def start_empty(page):
    tap(page, tile(page, "An empty quilt"))
    field(page, "Size").select_option("Wall hanging")
    tap(page, button(page, "Start designing"))


def test_a_medallion(tablet, folder):
    page = tablet
    tap(page, tile(page, "A medallion"), field(page, "Begin with five borders"), button(page, "Start designing"))
    tap(page, button(page, "Add a border"), field(page, "Mitered corners"), button(page, "Add another border"))
    type_in(page, "Width", "4")
    tap(page, radio(page, "Flying geese"), tab(page, "Fabrics"), radio(page, "gold"))
    tap(page, page.locator('#canvas [data-part="unit 1 of border 2/0"]').first, tab(page, "Borders"))
    tap(page, radio(page, "Pinwheels"), radio(page, "Flying geese"), tab(page, "Print"))
    tap(page, page.get_by_text("On the cover"))
    type_in(page, "Designed by", "Zoë")
    assert "Zoë" in text_of(downloaded(page, "Download the booklet"))
    inner, outer = saved(folder, "my-quilt").frames
    assert inner.border.mitered
    assert Counter(patch.fabric.name for patch in outer.strips) == {"gold": 44, "cream": 88}


@pytest.mark.also_on_site
def test_a_curved_quilt_from_a_block_that_outlasts_its_tab(tablet, folder, start_page):
    start_empty(tablet)
    tap(tablet, button(tablet, re.compile("Draft a block")), radio(tablet, "Arc"))
    swipe(tablet, on_paper(tablet, 3, 0), on_paper(tablet, 0, 3))
    tap(tablet, button(tablet, "Bend it the other way"), button(tablet, "Bend it the other way"), radio(tablet, "Line"))
    tap_dots(tablet, (4, 4), (3, 3))
    page = tablet.context.new_page()
    tablet.close()
    page.goto(start_page)
    expect(page.locator("#status")).to_contain_text("Red lines")
    tap(page, button(page, "Use this block"), button(page, "Go on drawing"), radio(page, "Erase"))
    cell(page, "A1").focus()
    press(page, "ArrowRight", "ArrowRight", "Enter")
    tap(page, tab(page, "Fabrics"), radio(page, "red"))
    tap_dots(page, (1, 1))
    tap(page, tab(page, "Appliqué"), button(page, "Add a circle"), button(page, "Smaller"))
    swipe(page, on_paper(page, 2, 2), on_paper(page, 3, 3))
    tap(page, button(page, "Use this block"), button(page, "Fill the quilt"), radio(page, "Turn"), cell(page, "B1"))
    quilt = saved(folder, "my-quilt")
    areas = {patch.fabric.name: patch.polygon.area / 25.4**2 for patch in quilt.own_patches(quilt.places[0])}
    assert areas == pytest.approx({"red": 63.6, "cream": 80.4}, abs=0.1)
    centers = [round((shape.polygon.centroid.x - 6.35) / 25.4, 2) for shape in quilt.block_applique[:3]]
    assert centers == [9, 15, 33]


@pytest.mark.also_on_site
def test_a_cropped_photo_shows_at_true_scale(tablet, folder, tmp_path):
    page, photo = tablet, Image.new("RGB", (400, 200), "red")
    photo.paste("black", (0, 0, 100, 200))  # the table beside the fabric
    photo.paste("blue", (250, 0, 400, 200))
    photo.save(tmp_path / "fabric.png")
    start_empty(page)
    tap(page, tab(page, "Fabrics"), radio(page, "cream"))
    choose_file(page, "Add a photo of a fabric…", tmp_path / "fabric.png")
    x, y = middle(page.get_by_label("top left corner"))
    swipe(page, (x, y), (x + 100, y))
    field(page, "Name").fill("Stripes")
    field(page, "Real width of that part").fill("12")
    field(page, "Then").select_option("replace")
    tap(page, button(page, "Add this fabric"))
    expect(cell(page, "B2").locator("path")).to_have_attribute("fill", re.compile("^url"))
    cell(page, "B2").screenshot(path=tmp_path / "block.png")
    block = Image.open(tmp_path / "block.png").convert("RGB")
    shades = [block.getpixel((round(block.width * share), block.height // 2)) for share in (0.05, 0.4, 0.55, 0.9)]
    assert [(red > 200, blue > 200) for red, _, blue in shades] == [(True, False)] * 2 + [(False, True)] * 2
    assert saved(folder, "my-quilt").pattern.colors["Stripes"].image.photo.data
    tap(
        page,
        button(page, "My stash…"),
        page.locator("#dialog").get_by_role("radio"),
        button(page, "Remove Stripes from my stash"),
    )
    expect(page.locator("#dialog")).to_contain_text("Your stash is empty")
