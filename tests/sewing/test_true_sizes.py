"""Every printed size is true: cut as printed and sewn with exact seams, each part comes out as the pattern says."""

import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from shapely import MultiPolygon, Polygon
from support import ROOT
from support.adding_up import add_up, is_rectangle
from support.boards import quilt_of
from support.paper import INCH, library_quilt, sew_on_paper, typed_quilt, written
from support.pdfs import outlines, page_texts, pages, text_of
from support.strategies import CELLS, FABRICS, METHODS, PALETTE, SUPPLIES, TURNS

import quiltgen
from quiltgen.formats.pattern.library import library_block, library_names
from quiltgen.papercheck.faults import PlanError

CASES = ROOT / "tests" / "cases" / "sizes"
ALL_METHODS = pytest.mark.parametrize("method", ["quick", "machine", "hand"])
SEAMS = st.sampled_from(["1/4in", "0.75cm", "0.7cm", "6mm", "1cm", "3/8in", "0.3in", "6.5mm"]) | st.integers(
    40, 120
).map(lambda tenths: f"{tenths / 10}mm")


def lengths(least, most, unit):
    """From so many centimeters to so many, in figures that are mostly between the ruler's marks."""
    if unit == "cm":
        return st.integers(100 * least, 100 * most).map(lambda n: f"{n / 100}cm") | st.integers(least, most).map(
            "{}cm".format
        )
    return st.integers(40 * least, 40 * most).map(lambda n: f"{n / 100}in") | st.integers(
        4 * least, 3 * most + least
    ).map(lambda n: f"{n / 8}in")


@st.composite
def _center(draw, unit):
    """The lines of a pattern that give its center and its measures."""
    kind = draw(st.sampled_from(["cells", "library", "keys"]))
    repeats = [f"across = {draw(st.integers(1, 9))}", f"down = {draw(st.integers(1, 6))}"]
    if kind == "cells":
        width = draw(st.integers(1, 3))
        rows = draw(st.lists(st.lists(CELLS, min_size=width, max_size=width), min_size=1, max_size=2))
        return [f"cell = '{draw(lengths(3, 15, unit))}'", *repeats, "grid = '''", *map(" ".join, rows), "'''"]
    if kind == "keys":
        block = [f"layout = '{draw(FABRICS)} {draw(FABRICS)}'", f"across = {draw(st.integers(3, 23))}"]
    else:
        name = draw(st.sampled_from(library_names()))
        block = [f"from = '{name}'", f"colors = {[draw(FABRICS) for _ in library_block(name).slots]}"]
    layout = f"layout = 'one {draw(FABRICS | TURNS.map('one{}'.format))}'"
    return [f"block = '{draw(lengths(14, 26, unit))}'", *repeats, layout, "[blocks.one]", *block]


@st.composite
def quilts_between_marks(draw):
    unit = draw(st.sampled_from(["cm", "in"]))
    lines = ["format = 2", f"seam = '{draw(SEAMS)}'", *draw(_center(unit))]
    setting = draw(st.sampled_from(["straight", "sashing", "on point"]))
    if setting == "sashing":
        extras = [f"cornerstones = '{draw(FABRICS)}'", "around = true"]
        lines += ["[sashing]", f"color = '{draw(FABRICS)}'", f"width = '{draw(lengths(2, 6, unit))}'"]
        lines += [line for line in extras if draw(st.booleans())]
    elif setting == "on point":
        lines += ["[on_point]", f"triangles = '{draw(FABRICS)}'"]
    for _ in range(draw(st.integers(0, 3))):
        lines += ["[[borders]]", f"color = '{draw(FABRICS)}'", f"width = '{draw(lengths(2, 8, unit))}'"]
        lines += [f"cornerstones = '{draw(FABRICS)}'"] * draw(st.booleans())
    supplies = SUPPLIES | st.sampled_from(["prints = 3,", "prints = 4, assorted = true,"])
    palette = re.sub(r'key = "[R.]",', lambda key: f"{key[0]} {draw(st.just('') | supplies)}", PALETTE)
    return quilt_of("\n".join([*lines, palette]))


def real_sizes(plan):
    """The real width and height of each rectangle of a plan, with the plan as it is written."""
    data = written(plan)
    return add_up(data, plan.quilt.size.system.step), data


def cut_sizes(plan, fabric=None):
    """How many rectangles of each size the cut list has, in inches or centimeters."""
    unit, found = plan.quilt.size.system.pick(1, 1), {}
    for cut in plan.to_json()["rotary"]:
        if cut["use"] != "binding" and fabric in (None, cut["fabric"]):
            size = tuple(sorted(round(cut[side] / unit, 4) for side in ("width", "height")))
            found[size] = found.get(size, 0) + cut["count"]
    return found


def case(name, method="quick", **options):
    return quiltgen.cutting_plan(quiltgen.load(CASES / f"{name}.toml"), method=method, **options)


@given(quilts_between_marks(), METHODS, st.booleans())
def test_any_size_and_seam_allowance_adds_up_as_it_is_cut(quilt, method, exact):
    plan = quiltgen.cutting_plan(quilt, method=method, exact=exact)
    _, data = real_sizes(plan)
    fine, precut_sides = (1, INCH / 16)[quilt.size.system.step != 2.5], [2.5 * INCH, 5 * INCH, 10 * INCH]
    for step in (step for step in data["steps"] if step["do"] == "cut"):
        for side in data["parts"][step["makes"][0]["part"]]["size"]:
            marks = [round(side / step) * step for step in (quilt.size.system.step, fine)]
            assert any(side == pytest.approx(mark, abs=1e-4) for mark in marks + precut_sides)


@ALL_METHODS
def test_piano_keys_really_make_their_band(method):
    real, data = real_sizes(case("piano-keys", method))
    (band,) = (name for name, part in data["parts"].items() if len(part["patches"]) == 45)
    assert max(real[band]) == pytest.approx((70.5 * INCH, 70.5 * INCH), abs=1e-3)


@pytest.mark.parametrize("method", ["quick", "machine"])
def test_piano_keys_are_cut_in_two_widths_that_a_ruler_has(method):
    keys = {size: count for size, count in cut_sizes(case("piano-keys", method)).items() if size[1] == 4.5}
    assert keys == {(2, 4.5): 10, (2 + 1 / 16, 4.5): 80}


@ALL_METHODS
def test_a_seam_of_7_mm_has_sizes_in_millimeters(method):
    plan = case("seam-of-7mm", method)
    real, data = real_sizes(plan)
    assert real[data["top"]] == [pytest.approx((1714, 1714))] * 2
    assert (6.4, 6.4) in cut_sizes(plan, "cream")


@ALL_METHODS
def test_sashing_of_24_mm_makes_rows_of_their_printed_length(method):
    real, data = real_sizes(case("sashing-of-24mm", method))
    rows = [name for name, part in data["parts"].items() if len(part["patches"]) == 23]
    assert [max(real[row]) for row in rows] == [pytest.approx((1479, 1479))]


def test_a_size_stays_on_the_nearest_mark_where_that_adds_up():
    assert cut_sizes(quiltgen.cutting_plan(typed_quilt("R B", "2.02in"), method="quick")) == {(2.5, 2.5): 2}


def test_a_size_is_trimmed_true_where_no_mark_adds_up():
    plan = quiltgen.cutting_plan(typed_quilt("R B\nB R", "2.03in", "across = 10\ndown = 10"), method="quick")
    assert {tuple(cut["trim_to"]) for cut in plan.to_json()["rotary"] if cut["use"] == "patch"} == {(64.262, 64.262)}
    assert any("2.53″" in note for note in plan.to_json()["notes"])


@pytest.mark.parametrize("name", ["piano-keys", "seam-of-7mm"])
def test_advice_about_sizes_is_in_every_output(run, tmp_path, name):
    pattern, advice = CASES / f"{name}.toml", "Do not round them"
    for verb, output in (("cutlist", "list.csv"), ("cutlist", "list.json"), ("booklet", "plan.json")):
        assert run(verb, pattern, "-o", output).code == 0
        assert advice in (tmp_path / output).read_text(encoding="utf-8")


def inches_in(text):
    """Return every length in inches that a text names."""
    eighths = {sign: f" {number}/8" for number, sign in enumerate("⅛¼⅜½⅝¾⅞", 1)}
    plain = text.translate(str.maketrans(eighths))
    figures = re.findall(r"(\d+(?:\.\d+)?)?(?: (\d+/\d+))?″", plain)
    return {float(whole or 0) + float(Fraction(part or 0)) for whole, part in figures}


@pytest.mark.parametrize("method", ["quick", "machine"])
@pytest.mark.parametrize(
    ("name", "block", "tables"),
    [
        ("ohio-star", "10in", "[[borders]]\ncolor = 'green'\nwidth = '3.3in'"),
        ("rail-fence", "10in", "[sashing]\ncolor = 'green'\nwidth = '1.7in'"),
        ("economy", "7in", "[on_point]\ntriangles = 'green'\n[[borders]]\ncolor = 'red'\nwidth = '2in'"),
    ],
)
def test_the_booklet_prints_the_very_figures_that_were_added_up(name, block, tables, method):
    quilt = library_quilt(name, block, across=4, down=4, tables=tables)
    plan = quiltgen.cutting_plan(quilt, method=method)
    _, data = real_sizes(plan)
    printed = inches_in(text_of(quiltgen.booklet(quilt, method=method).data))
    measured = [step for step in data["steps"] if step["trim"] or step is data["steps"][-1]]
    parts = [data["parts"][step["makes"][0]["part"]] for step in measured]
    sides = {side for part in parts if part["name"] and is_squared(part) for side in part["size"]}
    for cut in (cut for cut in plan.to_json()["rotary"] if cut["use"] != "binding"):
        sides |= {cut["height"], *cut["lengths"], *([] if cut["lengths"] or cut["per_strip"] > 1 else [cut["width"]])}
    assert [side / INCH for side in sides if not any(abs(side / INCH - each) < 6e-4 for each in printed)] == []


def is_squared(part):
    return is_rectangle(MultiPolygon([Polygon(patch["polygon"]) for patch in part["patches"]]))


def test_a_ruler_guide_is_true_to_size():
    document = quiltgen.booklet(library_quilt("nine-patch", "10in", across=4, down=4), method="quick").data
    (index,) = (index for index, text in enumerate(page_texts(document)) if "Ruler guides" in text)
    (guide,) = (
        shape
        for shape in outlines(pages(document)[index])
        if shape.size[1] == pytest.approx(7, abs=0.01) and shape.fill
    )
    assert guide.size[0] == pytest.approx((10 / 3 + 1 / 2 - 2) * INCH, abs=0.02)


def test_all_sizes_of_one_booklet_cut_a_block_alike():
    """The smaller one alone would add up on the nearest marks."""
    head = "format = 3\nblock = '5.01in'\nlayout = 'red blue'\nsizes = { small = [2, 2], large = [12, 12] }"
    plans = quiltgen.cutting_plan(quilt_of(f"{head}\n{PALETTE}"), method="quick").sizes.values()
    for plan in plans:
        real_sizes(plan)
    assert [plan.fine_sizes.between_marks for plan in plans] == [[pytest.approx(5.51 * INCH)]] * 2


def test_setting_triangles_that_are_cut_exact_are_still_trimmed():
    quilt = library_quilt("four-patch", "12in", across=3, down=3, tables="[on_point]\ntriangles = 'green'")
    _, data = real_sizes(quiltgen.cutting_plan(quilt, exact=True))
    assert data["steps"][-1]["trim"]


def test_squares_that_are_set_in_among_templates_are_cut_true():
    quilt = library_quilt("lemoyne-star", "12in x 8in", across=3)
    real, data = real_sizes(quiltgen.cutting_plan(quilt, method="quick"))
    assert real[data["top"]][0] == pytest.approx((36.5 * INCH,) * 2)


def resized(data, size, new_size):
    """Print another size for the cut pieces of one size, and leave the design as it is."""
    changed = [part for part in data["parts"].values() if sorted(part["size"]) == pytest.approx(size)]
    assert changed
    for part in changed:
        part["size"] = sorted(new_size, reverse=part["size"][0] > part["size"][1])
    return data


@pytest.mark.parametrize(
    ("name", "size", "rounded"),
    [
        ("piano-keys", [2 * INCH, 4.5 * INCH], [(2 + 1 / 16) * INCH, 4.5 * INCH]),
        ("sashing-of-24mm", [39, 115], [40, 115]),
        ("seam-of-7mm", [64, 64], [65, 65]),
    ],
)
def test_one_piece_rounded_the_wrong_way_fails_the_paper_check(name, size, rounded):
    plan = case(name, "machine")
    data = resized(written(plan), size, rounded)
    with pytest.raises(PlanError, match="more than half a ruler step"):
        sew_on_paper(data, plan.quilt)
    with pytest.raises(AssertionError, match="not of its printed size"):
        add_up(data, plan.quilt.size.system.step)


def test_a_border_that_misses_its_center_fails_the_paper_check():
    """Each is within half a step of its own printed size, but one is long and the other short."""
    quilt = typed_quilt("R\nB", "5.05cm", tables="[[borders]]\ncolor = 'green'\nwidth = '3cm'")
    data = written(quiltgen.cutting_plan(quilt, method="quick"))
    with pytest.raises(PlanError, match="two seam lines"):
        sew_on_paper(resized(data, [45, 116], [45, 117]), quilt)


def test_blocks_on_point_that_are_rounded_fail_the_paper_check():
    quilt = typed_quilt("R", "10cm", "seam = '0.7cm'\nacross = 4\ndown = 4", "[on_point]\ntriangles = 'blue'")
    data = resized(written(quiltgen.cutting_plan(quilt)), [114, 114], [115, 115])
    with pytest.raises(PlanError, match="more than half a ruler step"):
        sew_on_paper(data, quilt)
