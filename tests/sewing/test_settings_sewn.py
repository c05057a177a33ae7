"""Sashing on point, offset rows and the tilings, from the cut list to the booklet."""

import re
from functools import cache

import pytest
from support.boards import quilt_of
from support.paper import INCH, sew_on_paper, written
from support.pdfs import text_of
from support.shipped_booklets import booklet_text
from support.strategies import PALETTE

import quiltgen

STAR = 'block = "10in"\nlayout = "sawtooth-star(red,cream)"'


def on_point(across, down, keys='cornerstones = "green"'):
    tables = f'[on_point]\ntriangles = "cream"\n[sashing]\ncolor = "blue"\nwidth = "2in"\n{keys}'
    return quilt_of(f"{STAR}\nacross = {across}\ndown = {down}\n{tables}{PALETTE}")


def tiled(tiling, block, more="", layout="red cream\\ncream blue"):
    return quilt_of(
        f'tiling = "{tiling}"\nblock = "{block}"\nacross = 7\ndown = 4\nlayout = "{layout}"\n{more}{PALETTE}'
    )


QUILTS = {
    "halved cornerstones": lambda: on_point(2, 3),
    "whole cornerstones": lambda: on_point(1, 3, 'cornerstones = "green"\naround = true'),
    "long strips": lambda: on_point(2, 2, ""),
    "offset": lambda: quilt_of(f'{STAR}\noffset = "rows"\nacross = 2\ndown = 3{PALETTE}'),
    "tumblers": lambda: tiled("tumblers", "4in x 5in", 'top = "2in"'),
    "right triangles": lambda: tiled("triangles", "6in x 3in"),
}


@cache
def told(name):
    return text_of(quiltgen.booklet(QUILTS[name]()).data)


@pytest.mark.parametrize(("around", "side", "corner", "center"), [("true", 18.25, 10.875, 38), ("false", 15.5, 8, 36)])
def test_published_setting_triangles_for_blocks_of_10_and_sashing_of_2(around, side, corner, center):
    quilt = on_point(3, 3, f'cornerstones = "green"\naround = {around}')
    plan = quiltgen.cutting_plan(quilt, exact=True, method="machine")
    largest = {
        use: max(cut.width for cut in plan.cuts if cut.use == use and cut.fabric.name == "cream") / INCH
        for use in ("quarter", "halve")
    }
    assert largest == pytest.approx({"quarter": side, "halve": corner})
    assert quilt.size.width / INCH - 0.5 == pytest.approx(center * 2**0.5)


@pytest.mark.parametrize(("across", "down", "partial_seams"), [(1, 1, 0), (3, 3, 0), (3, 4, 0), (4, 2, 1), (1, 4, 2)])
def test_with_whole_cornerstones_only_the_middle_rows_of_a_long_quilt_take_a_partial_seam(across, down, partial_seams):
    plan = quiltgen.cutting_plan(on_point(across, down, 'cornerstones = "green"\naround = true'))
    seamings = [step.product.seaming.value for step in plan.steps]
    assert [each for each in seamings if each != "straight"] == ["partial"] * partial_seams


def test_published_bricks_take_24_fat_quarters_with_8_from_each():
    color = '[colors]\nprint = { main = "#b5232f", precut = "fat-quarter", prints = 24 }\nblue = { main = "#1f4e9c" }'
    keys = 'offset = "rows"\nblock = "4.5in x 8in"\nacross = 12\ndown = 15\nlayout = "print"\nbinding = "blue"'
    for text in (keys, keys.replace("4.5in x 8in", "8in x 4.5in")):
        plan = quiltgen.cutting_plan(quilt := quilt_of(f"{text}\n{color}"))
        (cut,) = (cut for cut in plan.cuts if cut.prints)
        assert (cut.count_for_one_print, cut.height / INCH, cut.width / INCH) == pytest.approx((8, 5, 8.5))
        sew_on_paper(written(plan), quilt)
    words = text_of(quiltgen.booklet(quilt).data)
    assert "24 fat quarters" in words
    assert re.search(r"all the B pieces, .* trim \(14\) to 4½″ × 5″ \(A\)", words)
    assert re.search(r"\(5\) \w left over", words)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("halved cornerstones", ["Sashing row", "diagonal row", "Add the remaining corner triangles last"]),
        ("whole cornerstones", ["Block row", "Sashed row", "needs a partial seam", "last two corner triangles"]),
        ("long strips", ["To keep the blocks in line"]),
        ("offset", ["in offset rows", "Half Sawtooth Star: make 2", "pin each seam to the middle"]),
        ("tumblers", ["Finished tumbler", "half tumblers", "the edges cross ¼″ in", "Row 4"]),
        ("right triangles", ["half triangles", "mark a dot at each corner"]),
    ],
)
def test_the_booklet_has_the_craft_s_names(name, words):
    assert [each for each in words if each not in told(name)] == []
    assert not re.search(r"Section|Unit \d|rapezoid", told(name))


def test_the_shipped_tilings_teach_their_seams():
    assert booklet_text("thousand-pyramids").count("with the raw edges aligned and the corners matching") == 1
    assert "Mix the prints" in booklet_text("thousand-pyramids")
    garden = booklet_text("flower-garden")
    assert re.search("mark a dot at each corner.*Make the columns.*from dot to dot.*set-in seam", garden)
    assert not re.search("entagon|Column [A-Z]", garden)
    assert re.search("Column 1: make 2.*to the (left|right).*between the columns, .*, 4½″ apart", garden)


@pytest.mark.parametrize("layout", ["red", "red cream\\ncream blue"])
def test_neighboring_rows_of_triangles_are_pressed_opposite_ways(layout):
    steps = written(quiltgen.cutting_plan(tiled("triangles", "3in", layout=layout)))["steps"]
    pressed_right = {
        step["makes"][0]["part"]: step["press"][0]["toward"][0] > 0 for step in steps if step["do"] == "join"
    }
    ways = [
        pressed_right[take["part"]] ^ (round(take["at"][2]) == 180) ^ (index in steps[-1]["reversed_takes"])
        for index, take in enumerate(steps[-1]["takes"])
    ]
    assert ways in ([True, False] * 2, [False, True] * 2)


def test_half_a_block_has_a_foundation_of_its_own():
    text = text_of(quiltgen.templates(QUILTS["offset"](), style="foundation").data)
    assert "Half Sawtooth Star" in text


def test_only_a_whole_cornerstone_on_a_foundation_has_a_size_to_trim_to():
    quilt = on_point(2, 2, 'cornerstones = "four-patch(red,green)"')
    text = text_of(quiltgen.templates(quilt, style="foundation").data)
    sizes = re.findall(
        r"(Half )?Four Patch\. Make \d+\. Finished size: [^.]*\.( Trimmed size: 2½″ × 2½″)?( Trim)?", text
    )
    assert set(sizes) == {("", " Trimmed size: 2½″ × 2½″", ""), ("Half ", "", "")}


@pytest.mark.parametrize("stones", ["four-patch(red,red)", "hourglass(red,cream)", "nine-patch(red,red)"])
def test_half_a_cornerstone_stays_a_triangle_where_patches_are_merged(stones):
    quilt = on_point(2, 2, f'cornerstones = "{stones}"')
    sew_on_paper(written(quiltgen.cutting_plan(quilt, method="quick")), quilt)
