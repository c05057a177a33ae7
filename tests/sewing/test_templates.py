import json
import re
from collections import Counter
from io import StringIO
from itertools import combinations
from xml.etree import ElementTree

import ezdxf
import pytest
from shapely import Polygon, box
from support import shared
from support.boards import plain_quilt, quilt_of
from support.booklets import millimeters
from support.cut_files import LAYER_READERS, is_like, page_layer, svg_layer
from support.pdfs import page_texts, pages, text_of
from support.shared import plan_of
from support.shipped_booklets import SHIPPED, booklet_pdf
from support.sweeps import covering

import quiltgen

EVERY_KIND = plain_quilt("R R/B R%B\nR^B R@B B")
QUILTS = {
    "46cm": quiltgen.load(),
    "18in": quiltgen.load(size="18in"),
    "6in": quilt_of(EVERY_KIND, cell="6in"),
    "mirror images": quiltgen.block_quilt("fifty-four-forty", across=1, down=1),
}


def four(cell, side):
    return quilt_of('name = "Big Four"\n' + plain_quilt(f"{cell} {cell}\n{cell} {cell}"), cell=side)


def models_of(quilt):
    return quiltgen.cutting_plan(quilt).to_json()["templates"]


def captions(text):
    """By letter: the finished size, which a Dresden blade lacks, the cut size and the counts."""
    found = re.findall(
        r"\b([A-Z]{1,2}) (?:Blade, for [^:]*?|[A-Z][a-z][^.:]*?, for .*?Finished size: (.*?)\. )"
        r"Cut size: (.*?)\. (.*?\))\.",
        text,
    )
    return {letter: rest for letter, *rest in found}


@pytest.mark.parametrize("format", LAYER_READERS)
@pytest.mark.parametrize(("name", "style"), covering(QUILTS, ["seam", "finished"]))
def test_templates_read_back_match_the_model(name, style, format):
    data = quiltgen.templates(QUILTS[name], format=format, style=style).data
    cut, sew = (LAYER_READERS[format](data, layer) for layer in ("cut", "sew"))
    models = [model for model in models_of(QUILTS[name]) if Polygon(model["finished"]).bounds[2] < 300]
    assert len(cut) == len(models)
    for model in models:
        assert any(is_like(Polygon(model["cut" if style == "seam" else "finished"]), drawn, (0, 90)) for drawn in cut)
        assert any(is_like(Polygon(model["finished"]), drawn, (0, 90)) for drawn in sew) == (style == "seam")
    assert format == "pdf" or not any(one.intersects(other) for one, other in combinations(cut, 2))


@pytest.mark.parametrize("name", SHIPPED)
def test_each_template_has_both_sizes_on_a_ruler_and_its_counts(name):
    text, models = text_of(shared.document(quiltgen.templates, name)), plan_of(name).to_json()["templates"]
    printed = captions(text)
    assert printed.keys() == {model["label"] for model in models}
    for model in models:
        counts = re.findall(r"(\d+) \D+ \(fabric \d+\)", printed[model["label"]][2])
        assert list(map(int, counts)) == list(model["counts"].values())
    assert not re.search(r"\d\.\d+″|\d\.\d{3}|\d\.(?!25|75)\d\d cm", text)


@pytest.mark.parametrize(("name", "size"), [("classic", "18in"), ("ohio-star", "100cm"), ("classic", "37cm")])
def test_a_printed_cut_size_is_the_cut_lists(name, size):
    quilt = quiltgen.load(name, size=size)
    printed = captions(text_of(quiltgen.templates(quilt).data))
    cuts = [cut for cut in quiltgen.cutting_plan(quilt).to_json()["rotary"] if cut["template"]]
    assert len(cuts) > 4
    for cut in cuts:
        sides = sorted((cut["width"], cut["height"])) if cut["use"] in ("patch", "border") else [cut["width"]]
        assert quilt.size.system.show(*sides) in printed[cut["template"]][1]


def test_a_tilted_square_is_cut_to_the_nearest_mark_and_drawn_true():
    data = quiltgen.templates(four("R@.", "10in"), paper="a3").data
    assert captions(text_of(data))["A"] == [
        "about 7⅛″ × 7⅛″",
        "7⅝″ × 7⅝″, rounded to the ruler's marks, so the template differs from it slightly",
        "Cut 4 red (fabric 1)",
    ]
    true_side = (10 / 2**0.5 + 0.5) * 25.4
    assert any(is_like(box(0, 0, true_side, true_side), shape) for shape in LAYER_READERS["pdf"](data, "cut"))


def test_patches_that_a_shortcut_makes_are_not_to_be_cut():
    printed = captions(text_of(shared.document(quiltgen.templates, "irish-chain")))
    counts = {finished: count for finished, _, count in printed.values()}
    assert counts["1½″ × 1½″"].startswith("The steps use a shortcut instead.")
    assert counts[max(counts, key=lambda size: max(millimeters(size)))].startswith("Cut 2"), "a border"


@pytest.mark.parametrize(("exact", "square"), [(False, "4″"), (True, "3⅞″")])
def test_exact_gives_the_published_square_for_a_triangle(run, tmp_path, exact, square):
    (tmp_path / "q.toml").write_text(plain_quilt("R/B R/B"), encoding="utf-8")
    assert run("templates", "q.toml", "--cell", "3in", *["--exact"] * exact, "-o", "t.pdf").code == 0
    cut_size = captions(text_of((tmp_path / "t.pdf").read_bytes()))["A"][1]
    assert f"one {square} square" in cut_size
    assert ("trim after sewing" in cut_size) != exact


def test_the_letters_are_those_of_the_chosen_methods_cut_list():
    quilt, seen = quiltgen.load("irish-chain"), []
    for method in ("machine", "quick"):
        written = json.loads(quiltgen.templates(quilt, format="json", method=method).data)
        assert written["method"] == method
        assert written["templates"] == quiltgen.cutting_plan(quilt, method=method).to_json()["templates"]
        seen.append({model["label"]: model["finished"] for model in written["templates"]})
    assert seen[0] != seen[1]


def test_each_page_has_its_legend_and_scale_and_no_shapes_overlap():
    data = quiltgen.templates(quiltgen.load(size="100cm")).data
    assert len(pages(data)) > 1
    for page, text in zip(pages(data), page_texts(data), strict=True):
        assert all(words in text for words in ("cutting line", "sewing line", "straight grain", "5 cm"))
        assert not any(one.intersects(other) for one, other in combinations(page_layer(page, "cut"), 2))


def test_a_rectangle_too_large_for_the_page_is_given_by_measure():
    data = quiltgen.templates(four("R", "40cm")).data
    assert captions(text_of(data))["A"][:2] == ["40 × 40 cm", "41.5 × 41.5 cm"]
    assert len(pages(data)) == 1


@pytest.mark.parametrize(("cell", "side"), [("R/.", "14in"), ("R%.", "60cm")])
def test_each_sheet_of_a_tiled_template_names_the_pattern_and_holds_a_part(cell, side):
    quilt = four(cell, side)
    data, triangle = quiltgen.templates(quilt).data, Polygon(models_of(quilt)[0]["cut"])
    shown = 0
    for page, text in zip(pages(data)[1:], page_texts(data)[1:], strict=True):
        assert "Big Four" in text
        shape, frame = sorted(page_layer(page, "cut"), key=lambda drawn: not is_like(triangle, drawn))
        assert is_like(triangle, shape)
        assert shape.intersection(frame).area > 0
        shown += shape.intersection(frame).area
    assert triangle.area <= shown < 1.15 * triangle.area, "all of it, and what runs under the flaps"


def test_a_long_pointed_template_lies_at_a_slant_and_true_to_size_on_one_page():
    roofs = [
        Polygon(model["cut"]) for model in plan_of("sampler").to_json()["templates"] if len(model["finished"]) == 4
    ]
    (roof,) = (shape for shape in roofs if shape.area < 0.8 * shape.envelope.area and shape.length > 500)
    data = booklet_pdf("sampler")
    assert "sheets to glue" not in text_of(data)
    assert any(is_like(roof, drawn, range(-89, 90)) for page in pages(data)[-3:] for drawn in page_layer(page, "cut"))


def test_many_pages_are_a_warning_and_too_many_are_refused():
    assert re.match(r"Printing the templates takes \d+ pages", quiltgen.templates(four("R/.", "190cm")).warnings[0])
    with pytest.raises(quiltgen.InputError, match=r"would take \d+ pages, and the limit is 500"):
        quiltgen.templates(quilt_of(plain_quilt("R%."), cell="390cm"), style="foundation", margin="3cm")


@pytest.mark.parametrize("style", ["seam", "foundation"])
def test_each_operation_has_its_own_color_and_red_cuts(classic, style):
    root = ElementTree.fromstring(quiltgen.templates(classic, format="svg", style=style).data)
    colors = {
        group.get("id"): {shape.get(paint) for shape in group for paint in ("stroke", "fill")} - {None, "none"}
        for group in root.findall("*[@id]")
    }
    assert colors["cut"] == {"#ff0000"}
    assert {"sew", "marks", "reference"} < colors.keys()
    assert max(Counter(color for used in colors.values() for color in used).values()) == 1
    assert all(len(used) == 1 for used in colors.values())

    document = ezdxf.read(StringIO(quiltgen.templates(classic, format="dxf", style=style).data.decode()))
    used = {(shape.dxf.layer, shape.dxf.color) for shape in document.modelspace()}
    assert ("CUT", 1) in used
    assert len(used) == len({color for _, color in used}) == len(colors)
    assert all(document.layers.get(layer).color == color for layer, color in used)


@pytest.mark.parametrize(("size", "side"), [("46cm", 20), ("18in", 25.4)])
def test_the_reference_square_is_true(size, side):
    (square,) = svg_layer(quiltgen.templates(quiltgen.load(size=size), format="svg").data, "reference")
    assert is_like(box(0, 0, side, side), square)


@pytest.mark.parametrize(
    ("side", "mat", "warning"),
    [("11in", None, "longer than a mat"), ("14in", None, "too large for a mat"), ("11in", "12x24in", None)],
)
def test_a_large_square_is_drawn_for_a_machine_with_a_warning_where_it_needs_one(side, mat, warning):
    quilt = four("R", side)
    document = quiltgen.templates(quilt, format="svg", mat=mat)
    (square,) = svg_layer(document.data, "cut")
    assert is_like(Polygon(models_of(quilt)[0]["cut"]), square)
    assert [warning in text for text in document.warnings] == ([True] if warning else [])


def test_a_border_that_is_not_drawn_is_named_with_its_measure(classic):
    document = quiltgen.templates(classic, format="svg")
    assert "no line to cut: H" in document.warnings[0]
    assert "4.25 × 40.5 cm" in " ".join(ElementTree.fromstring(document.data).itertext())


def test_json_holds_the_cut_lists_templates(run, tmp_path):
    run("templates", "sampler", "-o", "t.json")
    assert json.loads((tmp_path / "t.json").read_bytes())["templates"] == plan_of("sampler").to_json()["templates"]


def test_a_piece_wider_than_the_fabric_is_pieced(run, tmp_path):
    (tmp_path / "big.toml").write_text(plain_quilt("R"), encoding="utf-8")
    square = run("cutlist", "big.toml", "--cell", "150cm", "--json").json["rotary"][0]
    assert (square["count"], square["width"], square["height"]) == (2, 765, 1515)
