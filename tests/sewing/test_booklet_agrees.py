"""The booklet's chapters, words and pictures agree with each other, and say nothing that does not apply."""

import re
from functools import cache

import pytest
from shapely import union_all
from support.booklets import LENGTH, Booklet, millimeters
from support.pdfs import outlines, pages

import quiltgen

INCH = 25.4


@cache
def printed(name, method=None):
    return Booklet(quiltgen.booklet(quiltgen.load(name), method=method).data)


def test_a_turn_matters_only_where_it_changes_seams_that_meet():
    booklet = printed("irish-chain")
    assert "nest only one way" not in booklet.between(" Rows ", "Row 1: make")
    # A row that lies end for end has its seams between blocks pressed like its neighbor's.
    assert "nest only one way" in booklet.between("Quilt center", "Borders")


def test_a_marked_line_is_measured_from_the_edge_of_its_block():
    words = printed("irish-chain").between("mark the solid lines", "Quilt along them")
    assert "3¾″ from the block's edge" in words
    assert "apart" not in words


def test_geese_show_no_cutting_line_before_the_step_that_cuts():
    page = next(page for page in pages(printed("table-runner").data) if page.search("four at a time"))
    (first,), (second,) = page.search("Draw a diagonal"), page.search("Lay another small")
    left, top, bottom = (length * INCH / 72 for length in (first["x0"], first["top"], second["top"]))
    cuts = [shape.box for shape in outlines(page) if shape.line_width == 0.4 and not shape.fill]
    assert cuts
    assert not [box for box in cuts if box[2] < left and top - 3 < box[1] < bottom - 3]


def test_a_template_for_strip_pieced_rails_is_only_an_alternative():
    words = printed("classic").between("for wide rails Finished", "follow only one")
    assert "Patch by patch, it takes 3 red" in words
    assert not re.search(r"Cut \d", words)


@pytest.mark.parametrize(("name", "method"), [("irish-chain", None), ("baby-hearts", None), ("classic", "hand")])
def test_the_tools_are_those_that_the_steps_use(name, method):
    booklet = printed(name, method)
    tools, steps = booklet.between("You also need", "Before you begin"), booklet.between("The three layers", "Binding ")
    for tool in ("walking foot", "tape", "chalk", "safety pins"):
        assert (tool in tools) == (tool in steps.lower()), tool


def test_a_piece_that_is_cut_true_has_nothing_to_trim_off():
    card = printed("sampler").cards["Unit 25"]
    navy = next(label.shade for label in card.labels if label.text.startswith("W"))
    cuts = [shape for shape in card.shapes if shape.line_width == 0.4 and not shape.fill]
    upper, lower = sorted(shape.box[1] for shape in cuts if shape.size[1] < 0.01)
    left = min(shape.box[0] for shape in cuts)
    _, top, _, bottom = union_all([s.polygon for s in card.shapes if s.fill == navy and s.box[0] > left]).bounds
    assert (top, bottom) == pytest.approx((upper, lower), abs=0.05)


def test_only_an_oblong_quilt_has_a_long_side():
    assert "middle of one side" in printed("baby-hearts").text
    assert "middle of a long side" in printed("irish-chain").text


def test_borders_in_one_piece_are_left_long_until_the_top_is_measured():
    assert "For the border; leave long for now" in printed("baby-hearts").text
    assert "trim them to length" in printed("baby-hearts").between("Measure your own top", "The three layers")
    assert "leave long" not in printed("irish-chain").text


def test_sashing_is_marked_where_the_seams_of_the_rows_fall():
    words = printed("baby-hearts").between("mark both edges", "from its left end")
    marks = [millimeters(figure)[0] / INCH for figure in re.findall(f"{LENGTH}″", words)]
    assert marks == pytest.approx([0.25 + 7 * block + past for block in range(5) for past in (1, 7)])


def test_the_run_of_numbers_is_explained_only_where_there_is_one():
    assert "one run of numbers" not in printed("irish-chain").text
    assert "one run of numbers" in printed("sampler").text


def test_flipped_corners_are_pressed_once():
    words = printed("baby-hearts").between("Flipped corners", ": make")
    assert words.lower().count("press") == 1


def test_a_unit_without_points_is_trimmed_by_its_seams():
    words = printed("sampler").between("Card Trick block", "Trick block: make")
    assert "diagonal on the long seam" in words
    assert "beyond the points" not in words


def test_a_piece_without_a_template_is_told_where_its_dot_goes():
    words = printed("sampler").between("House block", "House block: make")
    assert re.search(r"mark a dot on the back of U\d.*template's dots to the back of W\d", words)


@pytest.mark.parametrize("method", [None, "hand"])
def test_circles_are_cut_only_in_their_own_chapter(method):
    text = printed("classic", method).text
    assert "Set aside whole" in text
    assert "From each square I that you set aside" in text
    assert not re.search(r"(?:Cut 1 circle with|Trace) template I", text)


def test_what_else_can_be_printed_comes_with_the_way_to_print_it():
    assert "quiltgen pdf" in printed("classic").between("To play.", "Coloring page")
    assert "--method quick" in printed("irish-chain", "machine").between("Skill level", "Materials")


def test_a_runner_stands_on_end_on_the_cover():
    width, height = max((shape.size for shape in outlines(pages(printed("table-runner").data)[0])), key=max)
    assert height > 3 * width


@pytest.mark.parametrize("name", ["baby-hearts", "sampler"])
def test_a_count_stays_on_the_line_of_its_verb(name):
    lines = (line for page in pages(printed(name).data) for line in page.extract_text(use_text_flow=True).splitlines())
    assert not [line for line in lines if line.endswith(": make")]
