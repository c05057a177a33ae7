"""Pieced borders and sashing, the settings and the tilings, through the page's jobs."""

import re
from collections import Counter

import pytest
from support.pdfs import text_of
from support.release import geometry
from support.studio import Designer

from quiltgen.api.studio.opening import choices
from quiltgen.api.studio.setting_view import offered_settings, offered_styles
from quiltgen.sewing.block_designs import block_title

INCH = 25.4
STARS = """
block = "8in"
across = 3
down = 3
binding = "navy"
layout = "mine"
[blocks.mine]
grid = '''
R . . .
. R/. . .
. . R R
. . . R
'''
[colors]
red = { key = "R", main = "red" }
cream = { key = ".", main = "ivory" }
navy = { main = "navy" }
gold = { main = "gold" }
"""
BLANK = STARS.replace('layout = "mine"', 'layout = "cream"')
TILINGS = ["triangles", "half-hexagons", "tumblers", "hexagons"]


@pytest.fixture
def stars(tmp_path):
    return Designer(tmp_path, STARS)


def in_gold(designer):
    return [patch.polygon for patch in designer.quilt.patches() if patch.fabric.name == "gold"]


def shown_in_gold(designer):
    """The names of the parts that the page shows in gold."""
    return Counter(name for name, fabric, _ in designer.view["picture"]["parts"] if fabric == "gold")


def test_a_new_medallion_needs_no_spacers_and_gets_them_when_its_center_changes(stars):
    stars.take("medallion", system="inches", side="16", block="library:ohio-star", has_borders=True)
    assert stars.view["size"]["label"] == "48½″ × 48½″"
    assert [(b["style"], b["spacer"]) for b in stars.view["setting"]["borders"][1::2]] == [
        ("geese", ""),
        ("sawtooth", ""),
    ]
    assert stars.edit("place-size", size="15").view["setting"]["borders"][1]["spacer"]["widths"] == "½″ all around"


@pytest.mark.parametrize("style", [style["name"] for style in offered_styles()[1:] if style["for_borders"]])
def test_a_tap_on_a_pieced_border_paints_that_patch_alike_on_all_four_sides(stars, style):
    stars.edit("add-border").edit("border", index=0, width="4").edit("border", index=0, style=style)
    assert stars.view["setting"]["borders"][0]["style"] == style
    part = next(name for name, *_ in stars.view["picture"]["parts"] if name.startswith("unit 1"))
    stars.edit("patches", parts=[part], fabric="gold")
    assert set(shown_in_gold(stars)) == {part}
    side, middles = stars.quilt.size.width, [polygon.centroid for polygon in in_gold(stars)]
    assert middles
    assert {(round(m.x, 2), round(m.y, 2)) for m in middles} == {(round(side - m.y, 2), round(m.x, 2)) for m in middles}


@pytest.mark.parametrize(
    ("block", "system", "side"),
    [("bears-paw", "inches", "14″"), ("sawtooth-star", "inches", "16″"), ("bears-paw", "metric", "38.5 cm")],
)
def test_a_medallion_starts_on_the_marks_and_in_the_shades_of_its_tile(stars, block, system, side):
    view = stars.take("medallion", system=system, block=f"library:{block}", has_borders=True).view
    assert (view["size"]["cell"], view["size"]["notes"]) == (side, [])
    tile, quilt = next(each for each in choices()["library"] if each["id"] == f"library:{block}"), stars.quilt
    assert tile["medallion_shades"] == [quilt.pattern.shade(each) for each in quilt.places[0].placement.fabrics]


def test_a_painted_library_block_keeps_its_title(stars):
    stars.take("medallion", system="inches", side="16", block="library:bears-paw")
    assert stars.view["blocks"][0]["title"] == stars.ask("block", block="bears-paw")["name"] == "Bear's Paw"
    stars.edit("patches", patches=["A1/0"], fabric="gold").edit("patches", patches=["A1/1"], fabric="teal")
    assert stars.view["blocks"][0]["title"] == "Bear's Paw"
    text = text_of(stars.reply("download", file="booklet.pdf").data)
    assert set(re.findall(r"(?i)bear.?s.paw", text)) == {"Bear's Paw"}


@pytest.mark.parametrize(("block", "title"), [("bears-paw", "Bear's Paw"), ("drunkards-path", "Drunkard's Path")])
def test_a_screen_reader_hears_a_library_blocks_title(stars, block, title):
    view = stars.take("medallion", system="inches", side="16", block=f"library:{block}").view
    assert view["picture"]["shapes"][0]["title"] == view["blocks"][0]["title"] == title
    assert view["cells"][0]["label"].endswith(f", {title}")


def test_a_painted_copy_of_a_library_block_is_numbered(stars):
    stars.edit("place", spots=["A1"], reach="all", block="library:ohio-star", fabrics=["red", "navy", "cream"])
    stars.edit("patches", patches=["A1/0"], fabric="gold")
    assert {block_title(place.placement) for place in stars.quilt.places} == {"Ohio Star", "Ohio Star 2"}


def test_corners_stay_when_the_style_changes_unless_they_came_with_it(stars):
    def corners(style, *earlier):
        return stars.edit("border", index=0, style=style, earlier=earlier).quilt.pattern.borders[0].corner_blocks

    bare = stars.edit("add-border").edit("border", index=0, width="4").text
    assert corners("pinwheels")[0].block.library_name == "pinwheel"
    pinwheels, squares = stars.text, corners("sawtooth")
    assert squares[0].block.patch_count == 1
    assert corners("diamonds") == squares
    assert corners("plain", bare) == ()
    corners("sawtooth")
    stars.edit("place", parts=["corners of border"], block="own:mine")
    for change in [("checkers",), ("pinwheels", pinwheels), ("plain", bare), ("geese",)]:
        assert [corner.label for corner in corners(*change)] == ["mine"] * 4


def test_geese_stay_twice_as_wide_as_long_in_another_width_and_can_alternate(stars):
    stars.edit("add-border").edit("border", index=0, style="geese").edit("border", index=0, width="6")
    stars.edit("border", index=0, units=2).edit("patches", parts=["unit 2 of border/0"], fabric="gold")
    assert [round(polygon.area / INCH**2, 3) for polygon in in_gold(stars)] == [9] * 16


def test_a_block_of_her_own_goes_into_a_border_is_redrawn_there_and_is_kept_when_that_goes(stars):
    stars.edit("add-border").edit("border", index=0, width="8").edit("place", parts=["border"], block="own:mine")
    stars.edit("place", spots=["A1"], reach="all", block="unit:", fabrics=["cream"])
    quilt, drawing = stars.text, stars.take("block", block="mine").edit("patches", patches=["A1/0"], fabric="gold").text
    stars.view = {"pattern": quilt}
    assert len(in_gold(stars.edit("own-block", block="mine", drawing=drawing))) == 16
    assert [block["name"] for block in stars.edit("border", index=0, gone=True).view["blocks"]] == ["mine"]


@pytest.mark.parametrize(("edit", "values"), [("border", {"index": 0}), ("sashing", {})])
def test_a_strip_of_her_own_design_comes_back_after_another_style(stars, edit, values):
    stars.edit("add-border").edit("setting", kind="sashing").edit("place", parts=[edit], block="own:mine")
    own, look = stars.text, geometry(stars.quilt)["patches"]
    assert geometry(stars.edit(edit, **values, style="geese").quilt)["patches"] != look
    assert "no longer has" in stars.ask("edit", edit=edit, **values, style="own")["error"]
    assert geometry(stars.edit(edit, **values, style="own", earlier=[own]).quilt)["patches"] == look


def test_a_row_of_blocks_in_place_of_geese_has_square_blocks(stars):
    stars.edit("add-border").edit("border", index=0, width="4").edit("border", index=0, style="geese")
    stars.edit("place", strip="border", block="library:four-patch", fabrics=["gold", "cream"])
    assert {
        (round((x2 - x1) / INCH), round((y2 - y1) / INCH)) for x1, y1, x2, y2 in (p.bounds for p in in_gold(stars))
    } == {(2, 2)}


def test_a_border_from_a_file_gets_a_spacer_when_it_no_longer_fits(tmp_path):
    quilt = Designer(tmp_path, STARS + '[[borders]]\nlayout = "red cream"\nwidth = "4in"\n')
    assert quilt.edit("place-size", size="7").view["size"]["label"] == "32½″ × 32½″"


def test_miters_and_cornerstones_replace_each_other(stars):
    stars.edit("add-border").edit("border", index=0, stones=True).edit("border", index=0, mitered=True)
    assert len(in_gold(stars.edit("patches", parts=["border"], fabric="gold"))) == 4
    assert all(polygon.area < polygon.envelope.area - 1 for polygon in in_gold(stars))
    assert not stars.edit("border", index=0, stones=True).quilt.pattern.borders[0].mitered


@pytest.mark.parametrize("setting", ["straight", "on-point"])
@pytest.mark.parametrize("style", ["three-strips", "sawtooth"])
def test_pieced_sashing_is_painted_in_every_strip(stars, setting, style):
    stars.edit("setting", kind="sashing").edit("sashing", style=style).edit("setting", kind=setting, keeps_sashing=True)
    stars.edit("patches", parts=["unit 1 of sashing/1"], fabric="gold")
    strips = {"straight": 12, "on-point": 36}[setting]
    assert shown_in_gold(stars) == {"unit 1 of sashing/1": strips * stars.view["setting"]["sashing"]["unit_count"]}
    assert len(in_gold(stars)) == shown_in_gold(stars).total()


@pytest.mark.parametrize(
    ("kind", "spot"), [("offset-rows", "A2"), ("offset-rows", "D2"), ("offset-columns", "B1"), ("offset-columns", "B4")]
)
def test_a_tap_on_a_halved_block_paints_the_patch_under_the_finger(stars, kind, spot):
    quilt = stars.edit("setting", kind=kind).quilt
    tapped = quilt.patches_at(next(place for place in quilt.places if place.spot.name == spot))[3].polygon
    stars.edit("patches", patches=[f"{spot}/3"], fabric="gold")
    assert [polygon.equals(tapped) for polygon in in_gold(stars)] == [True]
    painted = stars.text
    stars.edit("setting", kind="straight").edit("setting", kind=kind, earlier=[painted])
    assert [polygon.equals(tapped) for polygon in in_gold(stars)] == [True]
    assert stars.view["size"]["notes"] == []


@pytest.mark.parametrize("kind", TILINGS)
def test_a_tiling_keeps_about_the_size_and_gives_the_blocks_back(stars, kind):
    before, look = stars.text, geometry(stars.quilt)["patches"]
    size = stars.edit("setting", kind=kind).quilt.size
    assert (size.width / INCH, size.height / INCH) == pytest.approx((24.5, 24.5), abs=2)
    assert [block["name"] for block in stars.view["blocks"]] == ["mine"]
    assert "Paint it" in stars.ask("edit", edit="place", spots=["A1"], block="own:mine")["error"]
    painted = stars.edit("patches", patches=["C2/0"], fabric="gold").text
    assert geometry(stars.edit("setting", kind="straight", earlier=[before]).quilt)["patches"] == look
    assert len(in_gold(stars.edit("setting", kind=kind, earlier=[painted, before]))) == 1


@pytest.mark.parametrize("kind", [setting["name"] for setting in offered_settings()])
def test_mirrored_painting_is_a_mirror_image_in_every_setting(tmp_path, kind):
    quilt = Designer(tmp_path, BLANK).edit("setting", kind=kind)
    quilt.edit("count", axis="column", count=7).edit("count", axis="row", count=5)
    quilt.edit("patches", patches=["B2/0"], fabric="gold", symmetry="mirror")
    size = quilt.quilt.size
    offsets = [(x1 + x2 - size.width, y1 + y2 - size.height) for x1, y1, x2, y2 in (p.bounds for p in in_gold(quilt))]
    assert len(offsets) == 4
    assert len({(round(abs(x), 2), round(abs(y), 2)) for x, y in offsets}) == 1


@pytest.mark.parametrize("kind", [setting["name"] for setting in offered_settings()])
@pytest.mark.parametrize("side", ["width", "height"])
def test_a_typed_side_is_nearly_met_in_every_setting(tmp_path, kind, side):
    quilt = Designer(tmp_path, BLANK).edit("setting", kind=kind)
    quilt.edit("count", axis="column", count=9).edit("count", axis="row", count=5).edit("resize", **{side: "48"})
    assert getattr(quilt.quilt.size, side) == pytest.approx(48 * INCH, abs=INCH)


def test_a_height_that_makes_the_quilt_too_wide_is_refused_with_that_reason(stars):
    refusal = stars.edit("count", axis="column", count=9).ask("edit", edit="resize", height="72")["error"]
    assert "would be 215″ wide" in refusal


def test_a_settings_own_keys_come_from_the_model(tmp_path):
    quilt = Designer(tmp_path, BLANK).edit("setting", kind="tumblers").edit("place-size", size="4")
    ((key, label, _),) = quilt.view["setting"]["lengths"]
    quilt.edit("setting-key", key=key, length="3").edit("units", system="metric")
    assert quilt.view["setting"]["lengths"] == [[key, label, "7.5 cm"]]
    quilt = Designer(tmp_path, STARS).edit("setting", kind="offset-rows").edit("setting-key", filled=True)
    assert len(in_gold(quilt.edit("patches", parts=[quilt.view["setting"]["filler"]["part"]], fabric="gold"))) == 2
    assert not in_gold(quilt.edit("setting-key", filled=False))


def test_no_two_settings_have_the_same_picture(stars):
    samples = stars.ask("setting-samples")
    assert len({str(samples[each["name"]]) for each in offered_settings()}) == len(offered_settings())


def test_cornerstones_stay_when_the_sashing_changes_its_style_unless_they_came_with_it(stars):
    def cornerstone(style):
        return stars.edit("sashing", style=style).quilt.pattern.sashing.cornerstone

    stars.edit("setting", kind="sashing")
    assert cornerstone("pinwheels").block.library_name == "pinwheel"
    assert cornerstone("checkers").block.library_name == "four-patch"
    stars.edit("place", parts=["sashing cornerstones"], block="own:mine")
    assert [cornerstone(style).label for style in ("three-strips", "plain", "geese")] == ["mine"] * 3
