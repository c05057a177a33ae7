import re
from io import StringIO
from itertools import combinations
from xml.etree import ElementTree

import ezdxf
import pytest
from shapely import Polygon, affinity
from support.boards import plain_quilt, quilt_of
from support.pdfs import outlines, page_texts, pages, text_of

import quiltgen

EVERY_KIND = plain_quilt("R R/B R%B\nR^B R@B B")


def from_pdf(data):
    shapes = [shape for page in pages(data) for shape in outlines(page) if len(shape.points) > 3 and not shape.fill]
    return [s.polygon for s in shapes if s.line_width == 0.25], [s.polygon for s in shapes if s.dashed]


def from_svg(data):
    root = ElementTree.fromstring(data)
    assert float(root.get("viewBox").split()[2]) * 25.4 / 72 == pytest.approx(float(root.get("width")[:-2]), abs=0.01)
    assert not any(shape.get("transform") for shape in root.iter() if not shape.tag.endswith("text"))

    def layer(name):
        closed = [path.get("d") for path in root.findall(f"*[@id='{name}']/*") if path.get("d").endswith("Z")]
        rings = (re.findall(r"([\d.]+) ([\d.]+)", path) for path in closed)
        return [Polygon([(float(x) * 25.4 / 72, float(y) * 25.4 / 72) for x, y in ring]) for ring in rings]

    assert round(layer("reference")[0].length / 4, 2) in (20, 25.4)
    return layer("cut"), layer("sew")


def from_dxf(data):
    document = ezdxf.read(StringIO(data.decode()))
    assert (document.acad_release, document.header["$INSUNITS"], document.audit().has_errors) == ("R2010", 4, False)
    lines = [line for line in document.modelspace().query("LWPOLYLINE") if line.closed]
    return [
        [Polygon([(x, -y) for x, y in line.get_points("xy")]) for line in lines if line.dxf.layer == layer]
        for layer in ("CUT", "SEW")
    ]


READERS = {"pdf": from_pdf, "svg": from_svg, "dxf": from_dxf}


def at_origin(polygon):
    return affinity.translate(polygon, -polygon.bounds[0], -polygon.bounds[1])


def is_among(model, drawn):
    ways = [at_origin(affinity.rotate(Polygon(model), angle)).exterior for angle in (0, 90)]
    return any(way.hausdorff_distance(at_origin(shape).exterior) < 0.05 for way in ways for shape in drawn)


@pytest.mark.parametrize("format", READERS)
@pytest.mark.parametrize("style", ["seam", "finished"])
@pytest.mark.parametrize(
    "quilt",
    [quiltgen.load(), quiltgen.load(size="18in"), quilt_of(EVERY_KIND, cell="6in")],
    ids=["46cm", "18in", "6in"],
)
def test_templates_read_back_match_the_model(quilt, style, format):
    cut, sew = READERS[format](quiltgen.templates(quilt, format=format, style=style).data)
    models = [t for t in quiltgen.cutting_plan(quilt).to_json()["templates"] if Polygon(t["finished"]).bounds[2] < 300]
    assert len(cut) == len(models)
    assert all(is_among(model["cut" if style == "seam" else "finished"], cut) for model in models)
    assert style == "finished" or all(is_among(model["finished"], sew) for model in models)
    assert format == "pdf" or not any(one.intersects(other) for one, other in combinations(cut, 2))


@pytest.mark.parametrize("format", READERS)
def test_foundations_are_true_size_with_their_allowance(format):
    cut, sew = READERS[format](
        quiltgen.templates(quilt_of(EVERY_KIND, cell="6cm"), format=format, style="foundation").data
    )
    assert sorted(shape.area for shape in sew) == pytest.approx([1800, 1800, 3600, 3600, 3600], abs=0.5)
    assert [outer.exterior.distance(inner) for outer, inner in zip(cut, sew, strict=True)] == pytest.approx(
        [7.5] * 5, abs=0.05
    )


def test_foundations_are_mirrored_and_numbered():
    data = quiltgen.templates(quilt_of(plain_quilt("B/r"), cell="6cm"), style="foundation").data
    (seam,) = (shape for shape in outlines(pages(data)[0]) if len(shape.points) == 2 and shape.size[1] > 50)
    (x1, y1), (x2, y2) = seam.points
    assert (x2 - x1) * (y2 - y1) > 0, "the rising seam falls on the paper"
    assert "Order: 1 light red (B), 2 blue (C)" in text_of(data)


def test_each_page_has_its_legend_and_scale_and_no_shapes_overlap():
    data = quiltgen.templates(quiltgen.load(size="100cm")).data
    assert len(pages(data)) > 1
    for page, text in zip(pages(data), page_texts(data), strict=True):
        assert all(words in text for words in ("cutting line", "sewing line", "straight grain", "5 cm"))
        shapes = [s.polygon for s in outlines(page) if s.line_width == 0.25 and len(s.points) > 3]
        assert not any(one.intersects(other) for one, other in combinations(shapes, 2))


def test_a_piece_too_large_for_the_page_is_tiled_or_given_by_measure():
    quilt = quilt_of(plain_quilt("R R/B"), cell="40cm")
    data = quiltgen.templates(quilt).data
    assert "cut it 41.5 × 41.5 cm" in text_of(data)
    triangle = quiltgen.cutting_plan(quilt).to_json()["templates"][1]["cut"]
    sheets = [[s.polygon for s in outlines(page) if s.line_width == 0.25] for page in pages(data)[1:]]
    assert len(sheets) == 6
    assert all(is_among(triangle, shapes) for shapes in sheets)


def test_a_piece_wider_than_the_fabric_is_pieced(run, tmp_path):
    (tmp_path / "big.toml").write_text(plain_quilt("R"), encoding="utf-8")
    square = run("cutlist", "big.toml", "--cell", "150cm", "--json").json["rotary"][0]
    assert (square["count"], square["width"], square["height"]) == (2, 765, 1515)
