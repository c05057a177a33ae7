"""The booklet's chapters on appliqué and finishing, and the quilting that they suggest."""

import re

import pytest
from shapely import LineString, Point, Polygon, box, dwithin, prepare, union_all
from support.boards import plain_quilt, quilt_of
from support.booklets import LENGTH, millimeters
from support.pdfs import page_texts, text_of
from support.shared import plan_of
from support.shipped_booklets import SHIPPED, between, booklet_pdf, booklet_text
from support.sweeps import sample

import quiltgen

INCH = 25.4
SIZES = "baby,throw,queen"
QUILTS = {
    "merged cells": 'method = "quick"\ncell = "4in"\n' + plain_quilt("R R R B R\nR R R B R\nR R R B R\nB B B R B"),
    "wide border": 'format = 2\nblock = "2in"\n'
    + plain_quilt("R B\nB R")
    + '\n[[borders]]\ncolor = "red"\nwidth = "9in"',
    "stripes": 'format = 2\nblock = "60in x 2in"\n' + plain_quilt("\n".join("RBGYRB")),
    "large triangles": 'cell = "20in"\n' + plain_quilt("R/B B/R"),
    "small cells": 'cell = "1in"\n' + plain_quilt("\n".join(["R B " * 6 + "R", "B R " * 6 + "B"] * 5)),
}


def finishing(name, method=None, sizes=None):
    return between(booklet_text(name, method, sizes), " Finishing ", "Coloring page")


@pytest.mark.parametrize("name", [*sample(SHIPPED, 5), *QUILTS])
def test_ditches_lie_on_seams_and_marked_lines_do_not_and_no_wide_space_is_left(name):
    plan = quiltgen.cutting_plan(quilt_of(QUILTS[name])) if name in QUILTS else plan_of(name)
    quilt, steps, design = plan.quilt, plan.steps_json(), plan.finishing.quilting
    patches = steps["parts"][steps["top"]]["patches"]
    seams = union_all([Polygon(patch["polygon"]).exterior.buffer(0.3, quad_segs=1) for patch in patches])
    ditches = [LineString(line) for line in design.ditches]
    marked = [*map(LineString, design.diagonals), *(Polygon(echo).exterior for echo in design.echoes)]
    assert union_all(ditches).difference(seams).length < 0.01
    assert all(line.intersection(seams).length < 0.1 * line.length for line in marked)
    top = box(0, 0, quilt.size.width, quilt.size.height).buffer(-quilt.size.seam.mm)
    stitches = union_all(
        [top.exterior, *ditches, *marked, *(Polygon(each).exterior for each in design.around_applique)]
    )
    spots = (Point(x, y) for x in range(0, int(quilt.size.width), 37) for y in range(0, int(quilt.size.height), 37))
    prepare(stitches)
    assert dwithin(stitches, list(spots), 3 * INCH + 2).all()


def test_not_every_seam_of_small_cells_is_quilted():
    design = quiltgen.cutting_plan(quilt_of(QUILTS["small cells"])).finishing.quilting
    assert 4 <= len(design.ditches) <= 8


def test_the_words_tell_of_the_lines_in_the_diagram():
    assert "mark both diagonals of each block" in finishing("irish-chain")
    assert "mark a line 2″ inside the seams" in finishing("maple-leaves")
    assert "further lines" not in finishing("maple-leaves")
    assert "chalk" not in finishing("baby-hearts")
    assert finishing("classic").index("Mark the path") < finishing("classic").index("Stitch the paths")
    assert "path" not in finishing("color-to-color")


@pytest.mark.parametrize("name", SHIPPED)
def test_the_backing_as_it_is_told_covers_the_top_and_comes_from_what_is_bought(name):
    quilt = quiltgen.load(name)
    words, bought = finishing(name, None, "none"), plan_of(name).to_json()["backing"]
    width, height = millimeters(re.search(r"Trim the backing and the batting to about (.*?(?:″|cm))\.", words)[1])
    assert min(width - quilt.size.width, height - quilt.size.height) >= 2 * INCH - 0.01
    if pieced := re.search(
        rf"\((\d)\) lengths of about ({LENGTH}(?:″| cm)).*? (?:is|are) (vertical|horizontal)", words
    ):
        count, (length,) = int(pieced[1]), millimeters(pieced[2])
        along, across = (height, width) if pieced[3] == "vertical" else (width, height)
        assert length >= along - 0.01
        assert count * bought["fabric_width"] - (count - 1) * INCH >= across - 0.5
        assert count * length <= bought["buy"] + 0.01
    assert bool(pieced) == (bought["panels"] > 1)
    assert not re.search(r"\bhem|three layers", words)


@pytest.mark.parametrize("size", ["39in", "60in", "101in", "120in"])
def test_each_other_backing_on_offer_can_be_cut_as_the_steps_say(size):
    quilt = quilt_of(plain_quilt("R B R B\nB R B R\nR B R B\nB R B R"), size=size)
    shopping, show = quiltgen.cutting_plan(quilt).shopping, quilt.size.system.show
    words = between(text_of(quiltgen.booklet(quilt).data), " Finishing ", "Make the quilt sandwich")
    others = [other for other in (shopping.narrow_backing, shopping.wide_backing) if other]
    assert others
    for other in others:
        assert other.margin >= shopping.backing.margin or f"only {show(other.width, other.height)}" in words
        cutting = f"cut ({other.panels}) {show(other.panel_length)} lengths instead"
        assert ("Skip this step" if other.panels == 1 else cutting) in words


def test_a_one_way_backing_runs_down_and_her_own_piece_is_used():
    top = 'format = 3\ncell = "10in"\n' + plain_quilt("\n".join(["R B R B R"] * 7))
    across = text_of(quiltgen.booklet(quilt_of(top)).data)
    down = text_of(quiltgen.booklet(quilt_of(top + '\n[backing]\none_way = true\nhave = "2.5yd"')).data)
    assert "The seam is horizontal." in across
    assert "Cut (2) 78½″ lengths of backing, 1 of them from your own piece." in down
    assert "Keep the print upright in every length. The seam is vertical." in down


def test_each_size_has_its_own_backing_and_binding():
    words = finishing("irish-chain", None, SIZES)
    for name in SIZES.split(","):
        quilt = quiltgen.load("irish-chain", size=name)
        backing, show = quiltgen.cutting_plan(quilt).to_json()["backing"], quilt.size.system.show
        row = rf"{name.title()} \({backing['panels']}\) {show(backing['panel_length'])} lengths? [a-z ]+ "
        assert re.search(row + show(backing["width"], backing["height"]), words)
        length = re.search(rf"({LENGTH}″) \({name.title()}\)", between(words, "You need at least", "Press the binding"))
        assert millimeters(length[1])[0] > 2 * (quilt.size.width + quilt.size.height) + 8 * INCH


def test_the_bindings_ends_have_room_to_be_joined():
    tail, gap, overlap = (
        millimeters(re.search(phrase.format(f"({LENGTH}″)"), finishing("irish-chain"))[1])[0]
        for phrase in ("tail of {}", "Stop {} before your first stitch", "overlap by {}")
    )
    assert gap >= 250
    assert gap / 2 + overlap / 2 <= tail <= gap
    assert overlap == pytest.approx(2.25 * INCH), "the width of the strips"


def test_a_coasters_binding_is_tucked_in_since_no_gap_fits():
    words = text_of(quiltgen.booklet(quilt_of(plain_quilt("R B\nB R"), cell="2in")).data)
    assert "overlaps its turned end" in words
    assert "Trim the tails" not in words


def test_only_a_wall_quilt_has_a_sleeve_and_every_quilt_a_label():
    assert "a sleeve 8½″ × 38″" in finishing("ohio-star")
    assert not any("sleeve" in finishing(name) for name in ("irish-chain", "table-runner", "classic"))
    assert all("Add a label" in finishing(name) for name in SHIPPED)


def test_a_hand_pieced_top_is_trimmed_while_its_pencil_line_shows():
    before, _, after = finishing("color-to-color", "hand").partition("Make the quilt sandwich")
    assert "outer pencil line" in before
    assert not re.search("pencil|walking foot", after)


def test_the_circles_steps_and_places_share_a_page():
    (page,) = (text for text in page_texts(booklet_pdf("classic")) if "Pin each circle" in text)
    printed = re.findall(r"(Top|Right|Bottom|Left) border, \w+ \w+ (\d+) from", page)
    quilt = quiltgen.load("classic")
    (distance,) = millimeters(re.search(r"its center (?:about )?(.+? cm) from the border's inner seam", page)[1])
    on_top = min(Polygon(circle.points).centroid.y for circle in quilt.circles)
    assert distance == pytest.approx(quilt.size.center[0] - on_top, abs=0.5)
    circles = quilt.pattern.borders[0].circles
    assert printed == [(circle.side.title(), str(circle.index + 1)) for circle in circles]
