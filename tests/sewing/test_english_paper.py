"""English paper piecing: the papers, the fabric for them, the words, and what cannot be pieced so."""

import json
import re
from xml.etree import ElementTree

import pytest
from shapely import LineString, Polygon, STRtree, box, polygonize, union_all
from support.boards import quilt_of
from support.cut_files import unzipped
from support.paper import sew_on_paper, written
from support.pdfs import outlines, page_texts, pages

import quiltgen
from quiltgen.formats.pattern.writer import write_pattern
from quiltgen.papercheck.faults import PlanError

INCH = 25.4
PAPERS = {"method": "english-paper"}


def tiled(tiling="hexagons", block="1in", across=9, down=8, more=""):
    return quilt_of(
        f"tiling = '{tiling}'\nblock = '{block}'\nacross = {across}\ndown = {down}\nlayout = 'a b a'\n{more}\n"
        "[colors]\na = { main = 'teal' }\nb = { main = 'beige' }"
    )


def of_block(block, size, more="", seam=None):
    colors = "[colors]\na = { main = 'teal' }\nb = { main = 'beige' }"
    return quilt_of(f"block = '{size}'\nacross = 2\ndown = 2\nlayout = '{block}'\n{more}\n{colors}", seam=seam)


def words_of(pdf):
    return " ".join(" ".join(page_texts(pdf)).split())


def printed_papers(pdf):
    """Cut along every line of each page of papers, and return what falls out, with the length of the lines."""
    papers, length = [], 0
    for page in pages(pdf):
        lines = [LineString(shape.points) for shape in outlines(page) if len(shape.points) == 2]
        lines = [line for line in lines if line.bounds[1] > 30 and line.bounds[3] < 255]
        papers += polygonize(union_all(lines, grid_size=0.02).geoms).geoms
        length += sum(line.length for line in lines)
    return papers, length


def test_a_hexagon_with_a_side_of_one_inch_takes_a_square_of_two_and_a_half():
    """As at faeriesandfibres.blogspot.ca. A jelly roll gives just that width."""
    quilt = tiled()
    data = quiltgen.cutting_plan(quilt, **PAPERS, precut="jelly-roll").to_json()
    squares = [cut for cut in data["rotary"] if cut["use"] == "over-paper"]
    assert {(cut["width"], cut["height"]) for cut in squares} == {(2.5 * INCH, 2.5 * INCH)}
    assert sum(cut["count"] for cut in squares) == sum(len(patch.points) == 6 for patch in quilt.patches())
    assert not any(fabric["buy"] for fabric in data["fabrics"])


@pytest.mark.parametrize(
    ("tiling", "block", "more"),
    [
        ("hexagons", "1in", ""),
        ("triangles", "4cm", ""),
        ("half-hexagons", "1in", ""),
        ("tumblers", "2in", "top = '1in'"),
    ],
)
def test_the_printed_sheets_give_a_true_paper_for_every_patch_and_share_their_lines(tiling, block, more):
    quilt = tiled(tiling, block, more=more)
    papers, length = printed_papers(quiltgen.templates(quilt, **PAPERS).data)
    patches = [Polygon(patch.points) for patch in quilt.patches() if patch.kind == "patch"]
    for patch in patches:
        like = (p for p in papers if abs(p.length - patch.length) < 0.1 and abs(p.area / patch.area - 1) < 0.002)
        papers.remove(next(like))
    assert length < 0.8 * sum(each.length for each in (*patches, *papers))


def test_a_paper_that_differs_from_its_mirror_image_is_printed_as_seen_from_the_back():
    data = quiltgen.cutting_plan(tiled("triangles", "2in"), **PAPERS).to_json()

    def sides(points):
        ring = list(Polygon(points).normalize().exterior.coords)
        lengths = [round(LineString(ring[i : i + 2]).length, 1) for i in range(3)]
        return min(lengths[i:] + lengths[:i] for i in range(3))

    finished = {each["label"]: sides(each["finished"]) for each in data["templates"]}
    halves = [each for each in data["papers"] if len(set(sides(each["polygon"]))) == 3]
    assert len(halves) == 2
    for paper in halves:
        shortest, *others = finished[paper["template"]]
        assert sides(paper["polygon"]) == [shortest, *others[::-1]]


def test_many_sheets_are_printed_once_with_their_number_of_copies():
    document = quiltgen.templates(tiled(across=31, down=32), **PAPERS)
    needed, each, copies = map(
        int, re.search(r"need (\d+)\. This page gives (\d+).*?: (\d+),", words_of(document.data)).groups()
    )
    assert (copies - 1) * each < needed <= copies * each
    assert "--all-copies" in document.warnings[0] and len(page_texts(document.data)) < 6


def test_the_mats_have_the_fabric_and_the_papers():
    quilt = tiled()
    job = json.loads(quiltgen.templates(quilt, **PAPERS, mat="12x12in", format="json").data)
    wanted = {each["template"]: each["count"] for each in quiltgen.cutting_plan(quilt, **PAPERS).to_json()["papers"]}
    for sheet in job["papers"]:
        papers = [Polygon(points).buffer(-0.05) for points in sheet["polygons"]]
        assert box(0, 0, 292.1, 292.1).covers(papers).all()
        assert STRtree(papers).query(papers, "intersects").shape[1] == len(papers)
        assert len(papers) * sheet["times"] >= wanted.pop(sheet["template"])
    assert not wanted and job["mats"]
    files = unzipped(quiltgen.templates(quilt, **PAPERS, mat="12x12in").data)
    assert {"papers-A.svg", "papers-A.dxf"} <= set(files) and "papers-A.svg" in words_of(files["cutting-job.pdf"])


def test_the_file_for_a_cutter_has_true_papers_and_a_square_to_check():
    root = ElementTree.fromstring(quiltgen.templates(tiled(), **PAPERS, format="svg").data)
    paths = {
        name: [each.get("d") for group in root.iter() if group.get("id") == name for each in group if each.get("d")]
        for name in ("cut", "reference")
    }
    numbers = [float(number) * INCH / 72 for path in paths["cut"] for number in re.findall(r"-?[\d.]+", path)]
    lines = [LineString([numbers[at : at + 2], numbers[at + 2 : at + 4]]) for at in range(0, len(numbers), 4)]
    papers = polygonize(union_all(lines, grid_size=0.02).geoms).geoms
    assert sum(abs(paper.length - 6 * INCH) < 0.1 for paper in papers) > 20
    assert len(paths["reference"]) == 1


def test_the_booklet_teaches_basting_and_whipstitching_and_no_pressing():
    words = words_of(quiltgen.booklet(tiled(across=5, down=4), **PAPERS).data)
    chapters = (
        "Print and cut the papers first",
        "Baste the patches",
        "Whipstitch each to the one",
        "take out all papers",
    )
    places = [words.index(each) for each in chapters]
    assert places == sorted(places) and "You need" in words[places[-1] :]
    assert not re.search("arrow|press this way|dot to dot|set-in", words)


def test_sashing_has_no_papers_and_is_sewn_with_a_running_stitch():
    quilt = of_block("lemoyne-star(a,b,b)", "8in", "[sashing]\ncolor = 'b'\nwidth = '2in'\ncornerstones = 'a'")
    plan = quiltgen.cutting_plan(quilt, **PAPERS)
    assert sum(each["count"] for each in plan.to_json()["papers"]) == 4 * 16
    steps = plan.steps_json()["steps"]
    assert "whipstitch" not in steps[-1] and all(press["toward"] for press in steps[-1]["press"])
    assert not any(press["toward"] for step in steps if "whipstitch" in step for press in step["press"])


DOT = """[blocks.dot]
draft = [2, 2]
patches = [{ color = "a", box = [0, 0, 1, 2] }, { color = "b", box = [1, 0, 1, 2] }]
applique = [{ color = "b", circle = [1, 1, 0.5] }]"""
L_SHAPE = """[blocks.ell]
draft = [2, 2]
patches = [{ color = "a", box = [0, 0, 1, 1] }, { color = "b", points = [[1,0], [2,0], [2,2], [0,2], [0,1], [1,1]] }]"""


@pytest.mark.parametrize(
    ("block", "size", "more", "reason"),
    [
        ("drunkards-path(a,b)", "4in", "", "curved edge"),
        ("dot", "4in", DOT, "appliqué"),
        ("a b", "4in", f"{DOT}\n[[borders]]\ncolor = 'a'\nwidth = '4in'\ncornerstones = 'dot'", "appliqué"),
        ("ell", "4in", L_SHAPE, "inside corner"),
        ("nine-patch(a,b)", "0.6in", "", "narrower than the seam allowance"),
        ("a b", "10in", "", "fit a paper"),
    ],
)
def test_what_cannot_be_pieced_over_papers_is_refused_with_the_reason(block, size, more, reason):
    with pytest.raises(quiltgen.InputError, match=f"cannot be pieced over papers: .*{reason}.*--method hand"):
        quiltgen.cutting_plan(of_block(block, size, more), **PAPERS).to_json()


def test_the_pattern_keeps_the_method_in_the_format_that_knows_it():
    text = write_pattern(of_block("nine-patch(a,b)", "6in", "method = 'english-paper'").pattern)
    assert "format = 3" in text
    assert json.loads(quiltgen.templates(quilt_of(text), format="json").data)["method"] == "english-paper"


def one_paper_too_few(plan):
    plan["papers"][0]["count"] -= 1


def not_mirrored(plan):
    for paper in plan["papers"]:
        paper["polygon"] = plan["parts"][paper["part"]]["patches"][0]["polygon"]


def a_paper_too_large(plan):
    plan["papers"][0]["polygon"] = [[x * 1.02, y * 1.02] for x, y in plan["papers"][0]["polygon"]]


def a_row_without_papers(plan):
    del next(step for step in plan["steps"] if "whipstitch" in step)["whipstitch"]


def off_center(plan):
    next(step for step in plan["steps"] if "over_paper" in step)["layout"][0]["at"][0] += 1


@pytest.mark.parametrize(
    ("spoil", "because"),
    [
        (one_paper_too_few, "miscounted"),
        (not_mirrored, "does not fit its piece"),
        (a_paper_too_large, "does not fit its piece"),
        (a_row_without_papers, "has no papers"),
        (off_center, "does not fit in"),
    ],
)
def test_the_paper_check_finds_a_fault(spoil, because):
    quilt = tiled(across=5, down=4)
    plan = written(quiltgen.cutting_plan(quilt, **PAPERS))
    sew_on_paper(plan, quilt)
    spoil(plan)
    with pytest.raises(PlanError, match=because):
        sew_on_paper(plan, quilt)
