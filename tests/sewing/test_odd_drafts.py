"""Drafts that no straight seam splits, each of which once led to a plan that could not be sewn."""

import pytest
from shapely import MultiPoint, delaunay_triangles
from support.boards import quilt_of
from support.paper import sew_on_paper, written
from support.strategies import PALETTE

import quiltgen

# Each patch is its corners on the squared paper, as two digits for x and y.
DRAFTS = {
    "patches that share several edges": (
        "01 00 10, 13 03 02, 20 30 31 21, 02 13 22 12, 10 01 02 12 11 20, 12 22 31 21 20 11, 31 41 40 30, 43 41 31 13"
    ),
    "a windmill around four triangles": (
        "00 41 40, 00 41 01, 40 50 55 45, 15 55 56 16, 01 11 16 06, 15 11 23, 11 41 23, 41 45 23, 45 15 23"
    ),
    "a corner that only its like touch": (
        "00 10 11, 11 01 00, 01 11 12, 12 02 01, 14 04 03, 15 05 04, 20 21 11, 11 10 20, 12 11 21, 20 30 31, "
        "23 22 32, 34 35 25, 44 45 35, 23 43 42 32, 40 30 31 41, 20 22 42 41 31, 03 25 21 12 02, "
        "25 34 35 44 43 23, 04 15 25 14"
    ),
}
# Triangles between these points and the corners of a square of ten, as in a crazy quilt.
SCATTERED = {
    "a seam that bends by a hair": [(2.88, 2.54), (5.11, 4.5)],
    "slivers that meet in a point": [(4.21, 3.24), (5.41, 3.04), (9.34, 2.77)],
}


def drafted(outlines):
    paper = [max(point[axis] for outline in outlines for point in outline) for axis in (0, 1)]
    fabrics = ["red", "blue", "cream"] * len(outlines)
    patches = ",\n".join(f"{{ color = '{f}', points = {o} }}" for f, o in zip(fabrics, outlines, strict=False))
    block = f"[blocks.odd]\ndraft = {paper}\npatches = [\n{patches}\n]"
    return quilt_of(f"format = 2\nblock = '12in'\nlayout = 'odd odd:flip'\n{block}\n{PALETTE}")


@pytest.mark.parametrize("method", ["hand", "quick"])
@pytest.mark.parametrize("name", DRAFTS)
def test_it_is_sewn_with_set_in_seams(name, method):
    quilt = drafted([[[int(x), int(y)] for x, y in patch.split()] for patch in DRAFTS[name].split(",")])
    data = written(quiltgen.cutting_plan(quilt, method=method))
    sew_on_paper(data, quilt)
    assert "set-in" in {step["do"] for step in data["steps"]}


@pytest.mark.parametrize("name", SCATTERED)
def test_crazy_patches_can_be_sewn(name):
    triangles = delaunay_triangles(MultiPoint([(0, 0), (10, 0), (10, 10), (0, 10), *SCATTERED[name]])).geoms
    quilt = drafted([[list(point) for point in triangle.exterior.coords[:-1]] for triangle in triangles])
    sew_on_paper(written(quiltgen.cutting_plan(quilt)), quilt)
