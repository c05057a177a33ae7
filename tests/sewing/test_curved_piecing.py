"""Curved seams: their templates as the files hold them, their steps, the paper check on those, and the booklet."""

import math
import re
from functools import cache
from io import StringIO
from itertools import combinations
from xml.etree import ElementTree

import ezdxf
import pytest
from shapely import LinearRing, Point, Polygon, affinity
from support.boards import quilt_of
from support.cut_files import LAYER_READERS, TRUE_WITHIN, along_path, page_layer
from support.paper import INCH, library_quilt, sew_on_paper, written
from support.pdfs import MM, outlines, page_texts, pages, text_of
from support.shipped_booklets import booklet_pdf
from support.strategies import PALETTE
from support.sweeps import covering

import quiltgen
from quiltgen.api.studio.picture import picture
from quiltgen.papercheck.faults import PlanError

SEAM = INCH / 4
FORMATS = pytest.mark.parametrize("format", ["pdf", "svg", "dxf"])
ARC = [[round(3 * math.cos(n * math.pi / 24), 5), round(3 * math.sin(n * math.pi / 24), 5)] for n in range(13)]
DRAFTS = {
    "wave": ["M0 0 H4 V2 C3 3 1 1 0 2 Z", "M0 4 H4 V2 C3 3 1 1 0 2 Z"],
    "window": ["M.5 4 Q.5 2 2 1 Q3.5 2 3.5 4 Z", "M0 0 H4 V4 H3.5 Q3.5 2 2 1 Q.5 2 .5 4 H0 Z"],
    "porthole": [
        "circle = [2, 2, 1.5]",
        "M0 0 H4 V2 H3.5 A1.5 1.5 0 0 0 .5 2 H0 Z",
        "M0 4 H4 V2 H3.5 A1.5 1.5 0 0 1 .5 2 H0 Z",
    ],
    "faceted": [f"points = {[[0, 0], *ARC]}", f"points = {[[4, 0], [4, 4], [0, 4], *ARC[::-1]]}"],
}
SIZES = {"drunkards-path": "4in", "orange-peel": "4in", "winding-ways": "8in", "grandmothers-fan": "6in"}


@cache
def block(name, size=None):
    if name in SIZES:
        return library_quilt(name, size or SIZES[name])
    shapes = (shape if "=" in shape else f'path = "{shape}"' for shape in DRAFTS[name])
    patches = ", ".join(
        f'{{ color = "{c}", {shape} }}' for c, shape in zip(["red", "cream", "blue"], shapes, strict=False)
    )
    return quilt_of(
        f'block = "{size or "6in"}"\nlayout = "b"\n[blocks.b]\ndraft = [4, 4]\npatches = [{patches}]{PALETTE}'
    )


@cache
def plan_of(name, **options):
    return quiltgen.cutting_plan(block(name), **options)


@cache
def template_file(name, format, exact=False):
    return quiltgen.templates(block(name), format=format, exact=exact).data


def templates_in(name, format, exact=False):
    """Each template's sewing line, with its cutting line and the tips of its notches."""
    data, found = template_file(name, format, exact), []
    if format == "pdf":
        sheets = [
            (page_layer(page, "sew"), page_layer(page, "cut"), [s.points for s in outlines(page) if s.fill])
            for page in pages(data)
        ]
    else:
        marks = [shape.exterior.coords for shape in LAYER_READERS[format](data, "marks")]
        sheets = [(LAYER_READERS[format](data, "sew"), LAYER_READERS[format](data, "cut"), marks)]
    for sewn, cuts, marks in sheets:
        for line in sewn:
            (cut,) = (cut for cut in cuts if cut.contains(line))
            tips = (Point(mark[0]) for mark in marks if len(set(mark)) == 3)
            found.append((line, cut, [tip for tip in tips if line.exterior.distance(tip) < TRUE_WITHIN]))
    return found


def laid_on(true, templates):
    """The notches of the one template that can be turned to lie on a true outline, where they then are."""
    (x, y), fitting = true.centroid.coords[0], []
    for line, _, notches in (each for each in templates if abs(each[0].length - true.length) < 0.5):
        for degrees in (7.5 * step for step in range(48)):

            def laid(shape, degrees=degrees, center=line.centroid):
                return affinity.translate(affinity.rotate(shape, degrees, center), x - center.x, y - center.y)

            is_near = math.dist(laid(line).bounds, true.bounds) < 1
            if is_near and laid(line).exterior.hausdorff_distance(true.exterior) < TRUE_WITHIN:
                fitting.append([laid(notch) for notch in notches])
                break
    (notches,) = fitting
    return notches


@pytest.mark.parametrize(("name", "format"), covering([*SIZES, "wave"], LAYER_READERS))
def test_templates_are_true_keep_their_allowance_and_have_notches_that_meet(name, format):
    templates = templates_in(name, format)
    for line, cut, notches in templates:
        assert cut.exterior.distance(line) == pytest.approx(SEAM, abs=TRUE_WITHIN)
        assert notches
    patches = [patch for patch in block(name).to_json()["patches"] if patch["kind"] == "patch"]
    placed = [laid_on(Polygon(along_path(patch["path"], 96)), templates) for patch in patches]
    for notches in placed:
        others = [notch for each in placed if each is not notches for notch in each]
        assert all(sum(notch.distance(other) < 2 * TRUE_WITHIN for other in others) == 1 for notch in notches)


@FORMATS
@pytest.mark.parametrize(("exact", "more"), [(True, 0), (False, 1 / 8)])
def test_a_drunkards_path_is_cut_at_the_published_radii(format, exact, more):
    templates = sorted(templates_in("drunkards-path", format, exact), key=lambda each: each[1].length)
    for (line, cut, _), side, radius in zip(templates, (3.5 + more, 4.5 + 2 * more), (3.25, 2.75), strict=True):
        left, top, right, bottom = cut.bounds
        assert (right - left, bottom - top) == pytest.approx((side * INCH,) * 2, abs=TRUE_WITHIN)
        corners = map(Point, line.envelope.exterior.coords[:4])
        center = max(
            corners, key=lambda at: sum(abs(math.dist(at.coords[0], p) - 3 * INCH) < 0.1 for p in line.exterior.coords)
        )
        signs = [
            math.copysign(1, mid - at)
            for mid, at in zip(line.envelope.centroid.coords[0], center.coords[0], strict=True)
        ]
        for angle in map(math.radians, range(91)):
            x, y = (sign * radius * INCH * part(angle) for sign, part in zip(signs, (math.cos, math.sin), strict=True))
            assert cut.exterior.distance(Point(center.x + x, center.y + y)) < TRUE_WITHIN


def test_with_exact_a_drunkards_path_comes_from_the_published_squares_and_is_not_trimmed():
    cuts = plan_of("drunkards-path", exact=True).to_json()["rotary"]
    sizes = {cut["fabric"]: (cut["width"] / INCH, cut["height"] / INCH) for cut in cuts if cut["use"] == "trace"}
    assert sizes == {"red": pytest.approx((3.5, 3.5)), "cream": pytest.approx((4.5, 4.5))}
    for options, is_trimmed in (({"exact": True}, False), ({"method": "hand"}, False), ({}, True)):
        (step,) = (step for step in written(plan_of("drunkards-path", **options))["steps"] if step["seams"])
        assert (step["do"], step["seams"], step["trim"]) == ("curve", 1, is_trimmed)


def test_a_unit_that_just_fits_a_charm_square_is_not_cut_large():
    text = 'block = "4.5in"\nlayout = "drunkards-path(red,blue)"' + PALETTE.replace(
        'key = "B",', 'key = "B", precut = "charm",'
    )
    templates = quiltgen.cutting_plan(quilt_of(text)).to_json()["templates"]
    assert [template["to_trim"] for template in templates] == [0, 0]


def test_the_files_hold_true_curves_and_not_many_corners():
    svg = ElementTree.fromstring(template_file("drunkards-path", "svg"))
    paths = [path.get("d") for layer in ("cut", "sew") for path in svg.findall(f"*[@id='{layer}']/*")]
    assert [2 <= path.count("C") <= 3 and path.count("L") < 10 for path in paths] == [True] * 4
    lines = ezdxf.read(StringIO(template_file("drunkards-path", "dxf").decode())).modelspace().query("LWPOLYLINE")
    assert [line.has_arc and len(line) < 10 for line in lines if line.dxf.layer in ("CUT", "SEW")] == [True] * 4
    drawn = (shape for page in pages(template_file("drunkards-path", "pdf")) for shape in outlines(page))
    commands = ["".join("lc"[len(edge) > 1] for edge in shape.edges) for shape in drawn if min(shape.size) > 50]
    assert ["cc" in each and len(each) < 13 for each in commands] == [True] * 4


def test_the_quilts_picture_has_true_curves_in_a_file_and_in_the_studio():
    quilt = block("orange-peel")
    true = [LinearRing(patch.points) for patch in quilt.patches() if patch.curve]
    svg = ElementTree.fromstring(quiltgen.export(quilt, "svg").data)
    paths = [ring for each in svg.iter() for ring in re.findall("M[^M]*C[^M]*", each.get("d", ""))]
    in_file = [LinearRing([(x * MM, y * MM) for x, y in along_path(path)]) for path in paths]
    (shape,), (place,) = picture(quilt)["shapes"], quilt.places
    assert all("c" in path for _, path in shape["patches"])
    on_screen = [affinity.translate(LinearRing(along_path(path)), place.x, place.y) for _, path in shape["patches"]]
    for drawn in (in_file, on_screen):
        assert [sum(ring.hausdorff_distance(each) < TRUE_WITHIN for each in drawn) for ring in true] == [1, 1, 1]


@pytest.mark.parametrize(
    ("name", "templates", "steps"),
    [
        ("orange-peel", 2, [("curve", 1, 1), ("curve", 1, 1)]),
        ("winding-ways", 3, [("curve", 1, 4), ("curve", 1, 4), ("curve", 1, 2), ("curve", 1, 1)]),
        ("grandmothers-fan", 3, [("join", 5, 1), ("curve", 1, 1), ("curve", 1, 1)]),
        ("porthole", 2, [("join", 2, 1), ("curve", 1, 1)]),
        ("window", 2, [("curve", 2, 1)]),
    ],
)
def test_a_block_is_sewn_in_the_usual_order_and_each_smooth_curve_is_one_seam(name, templates, steps):
    data = written(plan := plan_of(name))
    sew_on_paper(data, plan.quilt)
    assert len(plan.templates) == templates
    assert [(step["do"], step["seams"], step["times"]) for step in data["steps"] if step["seams"]] == steps


def test_the_concave_piece_lies_on_top_and_the_seam_is_pressed_toward_the_convex_one():
    data = written(plan_of("drunkards-path"))
    step = data["steps"][-1]
    (top,) = data["parts"][step["takes"][step["on_top"]]["part"]]["patches"]
    (quarter,) = (Polygon(each["polygon"]) for each in data["parts"][data["top"]]["patches"] if each["fabric"] == "red")
    (x, y), (dx, dy) = step["curve"][len(step["curve"]) // 2], step["press"][0]["toward"]
    assert top["fabric"] == "cream"
    assert quarter.contains(Point(x + dx, y + dy))


def _flatter(data, step):
    """Move the middle of the convex piece's curve in by a millimeter, and leave its ends."""
    (patch,) = data["parts"][step["takes"][1]["part"]]["patches"]
    curve = [
        point
        for point in patch["polygon"]
        if LinearRing(patch["polygon"]).envelope.exterior.distance(Point(point)) > 0.01
    ]
    (x, y), corners = Polygon(patch["polygon"]).centroid.coords[0], [p for p in patch["polygon"] if p not in curve]
    for point in curve:
        share = min(math.dist(point, corner) for corner in corners) ** 2 / 60**2 / math.dist(point, (x, y))
        point[:] = point[0] + (x - point[0]) * share, point[1] + (y - point[1]) * share


@pytest.mark.parametrize(
    ("name", "spoil", "because"),
    [
        ("drunkards-path", _flatter, "seam lines do not match"),
        ("drunkards-path", lambda _, step: step.update(do="join"), "said to be straight"),
        ("drunkards-path", lambda _, step: step.update(trim=False), "too large, and is not trimmed"),
        ("drunkards-path", lambda _, step: step.update(seams=2), "miscounted"),
        ("window", lambda _, step: step.update(seams=1), "miscounted"),
    ],
)
def test_the_paper_check_refuses_a_spoiled_curve(name, spoil, because):
    data = written(plan_of(name))
    spoil(data, data["steps"][-1])
    with pytest.raises(PlanError, match=because):
        sew_on_paper(data, block(name))


def test_the_paper_check_refuses_a_curve_to_a_part_that_is_not_there_yet():
    data = written(plan_of("grandmothers-fan"))
    pieces = [take for step in data["steps"] if step["do"] == "curve" for take in step["takes"]]
    first = next(step for step in data["steps"] if step["do"] == "curve")
    first["takes"] = [take for take in pieces if len(data["parts"][take["part"]]["patches"]) == 1]
    with pytest.raises(PlanError, match=r"does not touch|do not match"):
        sew_on_paper(data, block("grandmothers-fan"))


@pytest.mark.parametrize(
    ("name", "size", "words"),
    [
        ("drunkards-path", "1in", "too tight to piece.*appliqué"),
        ("faceted", "4in", "look like a curve.*path or circle"),
    ],
)
def test_a_curve_that_is_too_tight_or_is_a_polygon_is_warned_of_wherever_it_is_printed(name, size, words):
    quilt = block(name, size)
    booklet = quiltgen.booklet(quilt)
    for said in (" ".join(booklet.warnings), " ".join(quiltgen.templates(quilt).warnings), text_of(booklet.data)):
        assert re.search(words, said)
    assert not any(plan_of(each).warnings for each in SIZES)


def test_a_foundation_for_a_curved_block_is_refused_with_the_reason():
    with pytest.raises(quiltgen.InputError, match=r'"one" has curved seams.*style seam or finished'):
        quiltgen.templates(block("drunkards-path"), style="foundation")


def test_the_shipped_booklet_teaches_the_curve_from_notch_to_squaring_up():
    text = text_of(data := booklet_pdf("ripples"))
    told = ["Mark the notches", "concave piece on top", "middle notch", "both ends", "pin between", "Press in the"]
    told += ["up to 6½″ × 6½″", "4¾″ lines", "Assemble the quilt top", "along the curved seams"]
    places = [text.index(words, text.index("Make the blocks")) for words in told]
    assert all(one < other for one, other in combinations(places, 2))
    assert text.count("Make 20") == 5
    assert "Make 20 A3 (cream) B4 (aqua)" in text.replace("\xa0", " ")
    assert "other notches" not in text
    assert all(words in text for words in ("sharp scissors", "which colorway it is", "Quarter circle, for"))
    assert "Concave piece, for" in text
    coloring = next(index for index, words in enumerate(page_texts(data)) if "Coloring page" in words)
    assert sum(len(line.points) > 10 for line in outlines(pages(data)[coloring])) >= 100
