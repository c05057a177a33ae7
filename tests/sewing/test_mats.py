import json
import re
from collections import Counter
from xml.etree import ElementTree

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st
from shapely import Polygon, STRtree, box
from shapely.affinity import translate
from support.boards import plain_quilt, quilt_of
from support.cut_files import dxf_layer, is_like, svg_layer, unzipped
from support.paper import exported_patches
from support.pdfs import text_of
from support.shared import plan_of
from support.strategies import nested_quilts, quilts
from support.sweeps import examples, sample

import quiltgen

EDGE = 6.35
MATS = {"12x12in": (304.8, 304.8), "12x24in": (304.8, 609.6), "30 x 20cm": (300, 200), "4.5x6.5in": (114.3, 165.1)}
ONE_WAY = """
format = 2
block = "9cm x 6cm"
layout = '''
red   half    half:180 red
geese geese:90 geese:flip half:flip
'''
[blocks.half]
grid = "R/."
[blocks.geese]
from = "flying-geese"
colors = ["red", "cream"]
[colors]
red = { key = "R", main = "#b5232f", one_way = true }
cream = { key = ".", main = "#f6efdf" }
"""


def job_of(quilt, mat, **options):
    return json.loads(quiltgen.templates(quilt, mat=mat, format="json", **options).data)


def check_layout(pieces, mat):
    width, height = MATS[mat]
    room = box(EDGE, EDGE, width - EDGE, height - EDGE).buffer(0.01)
    assert all(room.contains(piece) for piece in pieces)
    assert all(one == other for one, other in zip(*STRtree(pieces).query(pieces, "dwithin", 1.5), strict=True))


def patches_from_steps(quilt):
    """The fabric and area of each single patch that the machine method's steps bring into the top."""
    plan = quiltgen.cutting_plan(quilt, method="machine").steps_json()
    return [(patch["fabric"], Polygon(patch["polygon"]).area) for patch in plan["parts"][plan["top"]]["patches"]]


@pytest.mark.parametrize(
    ("name", "mat"), sample([("classic", "12x12in"), ("ohio-star", "30 x 20cm"), ("sampler", "12x24in")], 2)
)
def test_the_mats_hold_each_piece_as_often_as_the_quilt_needs_it(name, mat):
    quilt = quiltgen.load(name)
    files = unzipped(quiltgen.templates(quilt, mat=mat).data)
    sheet, models = text_of(files.pop("cutting-job.pdf")), plan_of(name).to_json()["templates"]
    held, svgs = Counter(), {name: data for name, data in files.items() if name.endswith(".svg")}
    assert len(files) == 2 * len(svgs)
    for number, (file_name, data) in enumerate(svgs.items(), 1):
        assert file_name.startswith(f"mat-{number:02}-")
        root, pieces = ElementTree.fromstring(data), svg_layer(data, "cut")
        assert [float(root.get(side)[:-2]) for side in ("width", "height")] == pytest.approx(MATS[mat])
        drawn = [shape for shape in root.iter() if not shape.tag.endswith(("svg", "defs", "title", "}g"))]
        assert [(shape.get("stroke"), shape.get("fill")) for shape in drawn] == [("#ff0000", "none")] * len(pieces)
        check_layout(pieces, mat)
        in_dxf = [translate(piece, 0, MATS[mat][1]) for piece in dxf_layer(files[file_name[:-3] + "dxf"], "cut")]
        assert all(one.hausdorff_distance(other) < 0.05 for one, other in zip(pieces, in_dxf, strict=True))
        for piece in pieces:
            (label,) = (model["label"] for model in models if is_like(Polygon(model["cut"]), piece))
            held[label, file_name[7:-4]] += 1
    by_hand = re.findall(r"\b([A-Z]+) Rectangle, for \w+\. It fits no mat\. Finished size: .*?\. Cut size: \d", sheet)
    assert by_hand == [m["label"] for m in models if Polygon(m["cut"]).bounds[2] > max(MATS[mat])] != []
    assert held == {(m["label"], f): n for m in models if m["label"] not in by_hand for f, n in m["counts"].items()}


def test_the_sheet_says_which_fabric_goes_on_which_mat():
    files = unzipped(quiltgen.templates(quilt_of(plain_quilt("R R R\nR B R"), cell="6in"), mat="12x24in").data)
    sheet = text_of(files.pop("cutting-job.pdf"))
    assert list(files) == [
        f"mat-{mat}.{format}" for mat in ("01-red", "02-red", "03-blue") for format in ("svg", "dxf")
    ]
    assert "1 Red 1 and 2 ⅝ yd, 40″ wide 2 Blue 3 ¼ yd, 40″ wide" in sheet
    assert re.search(r"Mat 1 .*? Red Fabric: 7″ × 20½″\. Pieces: 3 of A\. Together: about 6½″ × 19⅝″", sheet)


@examples(6, 25)
@given(quilts() | nested_quilts(), st.sampled_from(list(MATS)))
def test_pieces_lie_apart_inside_the_mat_on_grain_and_are_those_that_the_steps_sew(quilt, mat):
    try:
        job = job_of(quilt, mat)
    except quiltgen.InputError as error:
        assert "Give a larger --mat" in str(error)
        reject()
    models = {model["label"]: model for model in json.loads(quiltgen.templates(quilt, format="json").data)["templates"]}
    held = Counter()
    for layout in job["mats"]:
        check_layout([Polygon(piece["polygon"]) for piece in layout["pieces"]], mat)
        for piece in layout["pieces"]:
            assert is_like(Polygon(models[piece["template"]]["cut"]), Polygon(piece["polygon"])), "quarter turns only"
            held[piece["template"], layout["fabric"]] += layout["times"]
    for piece in job["too_large"]:
        sides = zip(sorted(Polygon(piece["polygon"]).bounds[2:]), sorted(MATS[mat]), strict=True)
        assert any(side > most - 2 * EDGE for side, most in sides)
        held[piece["template"], piece["fabric"]] += piece["count"]
    laid_on = {label for label, model in models.items() if model.get("kind") == "applique"}
    shapes = exported_patches(quilt, "applique")
    assert Counter(f for t, f in held.elements() if t in laid_on) == Counter(fabric for fabric, _ in shapes)
    pieced = [(f, Polygon(models[t]["finished"]).area) for t, f in held.elements() if t not in laid_on]
    fabrics, areas = zip(*sorted(patches_from_steps(quilt)), strict=True)
    assert [fabric for fabric, _ in sorted(pieced)] == list(fabrics)
    assert [area for _, area in sorted(pieced)] == pytest.approx(areas, rel=0.01)


@pytest.mark.parametrize("mat", ["12x12in", "4.5x6.5in"])
def test_pieces_of_a_one_way_print_lie_as_they_stand_in_the_quilt(mat):
    quilt = quilt_of(ONE_WAY)
    layouts = [layout for layout in job_of(quilt, mat, style="finished")["mats"] if layout["fabric"] == "red"]
    pieces = [Polygon(piece["polygon"]) for layout in layouts for piece in layout["pieces"] * layout["times"]]
    for patch in (p for p in quilt.to_json()["patches"] if (p["fabric"], p["kind"]) == ("red", "patch")):
        pieces.remove(next(piece for piece in pieces if is_like(Polygon(patch["polygon"]), piece, turns=[0])))
    assert not pieces


def test_a_one_way_print_on_point_is_said_to_slant():
    text = ONE_WAY.replace("9cm x 6cm", "6cm") + '[on_point]\ntriangles = "cream"\n'
    assert "red (fabric 1) at a slant" in text_of(quiltgen.templates(quilt_of(text), mat="12in", format="pdf").data)


@pytest.mark.parametrize(("cell", "side", "mats"), [("R", "11in", 16), ("R", "2in", 1), ("R/B", "4in", 4)])
def test_mats_are_well_filled(cell, side, mats):
    quilt = quilt_of(plain_quilt("\n".join([" ".join([cell] * 4)] * 4)), cell=side)
    assert sum(layout["times"] for layout in job_of(quilt, "12x12in")["mats"]) == mats


def test_on_a_mat_wider_than_the_fabric_pieces_keep_to_the_fabric():
    layouts = job_of(quiltgen.load("baby-hearts"), "60x60in")["mats"]
    assert 35 * 25.4 < max(x for each in layouts for piece in each["pieces"] for x, _ in piece["polygon"]) < 40 * 25.4


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--mat 1x1in", "needs a mat of 2″ × 2″. Give a larger --mat"),
        ("--mat 5mm", "no room to cut in"),
        ("--mat 12x12", "needs a unit"),
        ("--mat 9m", "over the limit"),
        ("--mat 12in --style foundation", "foundations are printed on paper"),
    ],
)
def test_a_job_that_cannot_work_is_refused_with_the_way_out(arguments, words, run, tmp_path):
    result = run("templates", "--size", "18in", *arguments.split(), "-o", "cuts.zip")
    assert result.code == 2
    assert words in " ".join(result.err.split())
    assert not (tmp_path / "cuts.zip").exists()


def test_the_command_writes_the_same_job_again_over_its_own(run, tmp_path):
    run("templates", "--mat", "12x24in", "-o", "cuts.zip")
    result = run("templates", "--mat", '12" x 12"', "-o", "cuts.zip")
    assert "H (4.25 × 40.5 cm)" in " ".join(result.err.split())
    assert [path.name for path in tmp_path.glob("cuts*")] == ["cuts.zip"]
    assert (tmp_path / "cuts.zip").read_bytes() == quiltgen.templates(quiltgen.load(), format="zip").data
