import json
import re
from collections import Counter
from itertools import combinations, pairwise
from math import atan2, dist

import pytest
from hypothesis import assume, given
from shapely import LineString, Point, Polygon, affinity, box, set_precision, union_all
from support.boards import plain_quilt, quilt_of
from support.cut_files import LAYER_READERS, is_like, page_layer, pdf_layer
from support.pdfs import outlines, page_texts, pages, text_of
from support.strategies import PALETTE, nested_quilts
from support.sweeps import examples, sample

import quiltgen
from quiltgen.formats.pattern.library import library_block, library_names

HAIR = 0.02


def printed(quilt, **options):
    return quiltgen.templates(quilt, style="foundation", **options)


def foundations_of(quilt):
    return json.loads(printed(quilt, format="json").data)["foundations"]


def one_block(name, side="6in"):
    text = quiltgen.pattern_file(quiltgen.block_quilt(name, across=1, down=1), "toml").data.decode()
    return quilt_of(re.sub(r'(?m)^block = ".*?"', f'block = "{side}"', text))


def together(polygons):
    return union_all([polygon.buffer(HAIR, join_style="mitre") for polygon in polygons])


def side_of(seam, polygon):
    """1 or -1 if the polygon lies wholly on one side of the seam's line, and otherwise 0."""
    (x1, y1), (x2, y2) = seam.coords
    reaches = [((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / seam.length for x, y in polygon.exterior.coords]
    return 1 if min(reaches) > -0.2 else -1 if max(reaches) < 0.2 else 0


def covers(precut, patch, allowance):
    """Whether the precut, laid along one of the patch's edges, leaves an allowance all around."""
    if precut["halved"]:
        return (2 * patch.area) ** 0.5 + (2 + 2**0.5) * allowance <= precut["width"]
    for (x1, y1), (x2, y2) in pairwise(patch.exterior.coords):
        left, top, right, bottom = affinity.rotate(patch, -atan2(y2 - y1, x2 - x1), use_radians=True).bounds
        short, long = sorted((right - left + 2 * allowance, bottom - top + 2 * allowance))
        if short <= precut["width"] and long <= precut["height"]:
            return True
    return False


def outlines_of_a_block(width, height):
    """Its rectangle, and each triangle in that which is half of a cornerstone on point."""
    yield (rectangle := box(0, 0, width, height))
    for start, end in pairwise(rectangle.exterior.coords):
        if dist(start, end) == pytest.approx(2 * min(width, height)):
            yield Polygon([start, end, (width - (start[0] + end[0]) / 2, height - (start[1] + end[1]) / 2)])


def sew_on_paper(foundation, allowance):
    parts = {}
    for section in foundation["sections"]:
        patches = [Polygon(patch["polygon"]) for patch in section["patches"]]
        finished, cut = Polygon(section["finished"]), Polygon(section["cut"])
        assert sum(patch.area for patch in patches) == pytest.approx(finished.area, rel=1e-3)
        assert together(patches).contains(finished)
        assert cut.exterior.distance(finished) == pytest.approx(allowance, abs=0.05)
        for index, patch in enumerate(section["patches"]):
            assert covers(patch["precut"], patches[index], allowance)
            if index:
                seam = LineString(patch["seam"])
                assert {side_of(seam, sewn) for sewn in patches[:index]} == {-side_of(seam, patches[index])} != {0}
                assert seam.buffer(0.3).contains(patches[index].exterior & together(patches[:index]))
        parts[(section["letter"],)] = finished
    for join in foundation["joins"]:
        first, second = parts.pop(tuple(join["first"])), parts.pop(tuple(join["second"]))
        shared = first.boundary & second.buffer(HAIR, join_style="mitre")
        assert shared.length > 0.4
        assert join["set_in"] or shared.convex_hull.area < 0.2 * shared.length, "one straight seam"
        joined = together([first, second]).buffer(-HAIR, join_style="mitre")
        # Shrinking leaves corners a rounding error apart, and a buffer around those divides by zero.
        parts[(*join["first"], *join["second"])] = set_precision(joined, HAIR / 10_000)
    (whole,) = parts.values()
    assert min(map(whole.hausdorff_distance, outlines_of_a_block(*foundation["size"]))) < 0.2


def is_pieced_with_straight_seams(name):
    block = library_block(name).block
    return block.patch_count > 1 and not block.has_curves


@pytest.mark.parametrize("name", sample(filter(is_pieced_with_straight_seams, library_names()), 10))
def test_every_library_block_can_be_sewn_and_is_printed_true_and_mirrored(name):
    quilt = one_block(name)
    (foundation,) = foundations_of(quilt)
    sew_on_paper(foundation, 6.35)
    assert any(join["set_in"] for join in foundation["joins"]) == (name == "lemoyne-star")

    data = printed(quilt).data
    sheets = {index: text for index, text in enumerate(page_texts(data)) if "cutting line" in text}
    papers = [shape for index in sheets for shape in page_layer(pages(data)[index], "cut")]
    for section in foundation["sections"]:
        mirrored = affinity.scale(Polygon(section["cut"]), -1, 1)
        papers.remove(next(paper for paper in papers if is_like(mirrored, paper)))
    assert not papers
    on_papers = " ".join(sheets.values())
    assert all(re.search(rf"(?<!join to )F1{each['letter']}\b", on_papers) for each in foundation["sections"])


@examples(10, 25)
@given(nested_quilts())
def test_any_block_can_be_sewn_and_the_foundations_hold_the_quilts_patches(quilt):
    places = [quilt.own_patches(place) for place in (*quilt.places, *quilt.surround_blocks)]
    assume(any(len(patches) > 1 for patches in places) and max(map(len, places)) <= 100)
    assume(not any(patch.curve for patches in places for patch in patches))
    needed, held = Counter(), Counter()
    for patch in (patch for patches in places if len(patches) > 1 for patch in patches):
        needed[patch.fabric.name] += patch.polygon.area
    for foundation in foundations_of(quilt):
        sew_on_paper(foundation, quilt.size.seam.mm)
        for patch in (patch for section in foundation["sections"] for patch in section["patches"]):
            held[patch["fabric"]] += foundation["copies"] * Polygon(patch["polygon"]).area
    assert held == pytest.approx(needed, rel=1e-4)


@pytest.mark.parametrize(
    ("name", "sections"),
    [("log-cabin", 1), ("pineapple", 1), ("flying-geese", 1), ("hourglass", 2), ("pinwheel", 2), ("nine-patch", 3)],
)
def test_sections_are_as_few_as_straight_seams_allow(name, sections):
    assert len(foundations_of(one_block(name))[0]["sections"]) == sections


@pytest.mark.parametrize(("columns", "rows"), [(12, 12), (22, 9), (9, 22)])
def test_an_intricate_block_is_sewn_in_its_longest_strips(columns, rows):
    grid = "\n".join(" ".join("RB"[(row + column) % 2] for column in range(columns)) for row in range(rows))
    text = f"format = 2\nblock = '44cm'\nlayout = 'checks'\n[blocks.checks]\ngrid = '''\n{grid}\n'''\n{PALETTE}"
    assert len(foundations_of(quilt_of(text))[0]["sections"]) == min(columns, rows)


@pytest.mark.parametrize("format", LAYER_READERS)
def test_papers_have_their_allowance_and_no_line_to_sew_around_them(format):
    data = printed(quilt_of(plain_quilt("R R/B R%B\nR^B R@B B"), cell="6cm"), format=format).data
    cut, outline, sew = (LAYER_READERS[format](data, layer) for layer in ("cut", "outline", "sew"))
    assert sorted(shape.area for shape in outline) == pytest.approx([1800, 1800, 3600, 3600, 3600], abs=0.5)
    allowances = [outer.exterior.distance(inner) for outer, inner in zip(cut, outline, strict=True)]
    assert allowances == pytest.approx([7.5] * 5, abs=0.05)
    assert not sew


def test_a_paper_is_mirrored_and_its_seam_runs_through_the_allowance():
    data = printed(quilt_of(plain_quilt("B/r"), cell="6cm")).data
    page = pages(data)[1]
    (seam,) = (shape for shape in outlines(page) if shape.dashed and shape.size[1] > 50)
    (x1, y1), (x2, y2) = seam.points
    assert (x2 - x1) * (y2 - y1) > 0, "the rising seam falls on the paper"
    assert all(page_layer(page, "cut")[0].exterior.distance(Point(end)) < 0.05 for end in seam.points)
    order = "1st light red (fabric 1), precut half of 10.5 × 10.5 cm 2nd blue (fabric 2), precut half of 10.5"
    assert order in text_of(data)


def test_the_classic_board_gets_all_28(classic):
    data = printed(classic).data
    assert len(pdf_layer(data, "outline")) == 28
    on_papers = Counter(re.findall(r"\bF\d+\b", " ".join(page_texts(data)[2:])))
    assert on_papers == {name: int(n) for name, n in re.findall(r"(F\d+) [^.]+\. Make (\d+)\.", text_of(data))}
    for page in pages(data):
        assert not any(one.intersects(other) for one, other in combinations(page_layer(page, "cut"), 2))


def test_what_is_on_no_foundation_is_listed():
    text = text_of(printed(quilt_of(plain_quilt("R R/B R"), cell="6cm")).data)
    assert "A Square. Finished size: 6 × 6 cm. Cut size: 7.5 × 7.5 cm. Cut: 2 red (fabric 1)." in text
    assert "Cut 1" not in text


def test_a_one_way_print_is_precut_upright_and_keeps_turned_blocks_apart():
    colors = '[colors]\nred = { key = "R", main = "#b5232f", one_way = true }\ncream = { key = ".", main = "#f6efdf" }'
    quilt = quilt_of(f"format = 2\nblock = '9cm x 6cm'\ngrid = 'R/. ./R'\n{colors}")
    sections = [section for each in foundations_of(quilt) for section in each["sections"]]
    precuts = [patch["precut"] for each in sections for patch in each["patches"] if patch["fabric"] == "red"]
    assert precuts == [{"width": 115, "height": 85, "halved": False}] * 2
    assert text_of(printed(quilt).data).count("top of the print") == 2


def test_sections_are_marked_for_joining():
    data = printed(one_block("nine-patch")).data
    assert re.search(r"Join: (a to b; a–b to c|b to c; a to b–c)\.", text_of(data))
    assert Counter(re.findall(r"join to (F1\w)", text_of(data))) == {"F1a": 1, "F1b": 2, "F1c": 1}


def test_over_40_pages_there_is_one_of_each_and_how_many_to_make():
    quilt = quiltgen.load("irish-chain")
    needed = sum(each["copies"] * len(each["sections"]) for each in foundations_of(quilt))
    document = printed(quilt)
    copies = [re.search(r"You need (\d+) copies of this page", text) for text in page_texts(document.data)]
    counts = [
        (int(n[1]), len(page_layer(page, "cut"))) for n, page in zip(copies, pages(document.data), strict=True) if n
    ]
    assert sum(papers for _, papers in counts) == 7
    assert sum(times * papers for times, papers in counts) == needed
    assert "--all-copies" in document.warnings[0]
    assert " ".join(page_texts(printed(quilt, all_copies=True).data)).count("1st") > needed


def test_each_sheet_of_a_tiled_foundation_names_its_fabrics():
    quilt = quilt_of('name = "Big Four"\n' + plain_quilt("R/. R/.\nR/. R/."), cell="7in")
    sheets = page_texts(printed(quilt).data)[1:]
    assert Counter(re.search(r"sheet \d of 2", text)[0] for text in sheets) == {"sheet 1 of 2": 4, "sheet 2 of 2": 4}
    for text in sheets:
        assert all(words in text for words in ("Big Four", "1st cream (fabric 2)", "2nd red (fabric 1)"))
