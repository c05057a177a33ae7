import pytest
from hypothesis import given
from shapely import Point, box, union_all
from support.boards import plain_quilt, quilt_of
from support.strategies import quilts

from quiltgen.model.spots import Spot


@given(quilts())
def test_circles_lie_inside_the_border(quilt):
    for circle in quilt.circles:
        left, _, right, _ = circle.polygon.bounds
        assert right - left == pytest.approx(0.8 * quilt.size.borders[0])
        assert union_all([strip.polygon for strip in quilt.frames[0].strips]).intersects(circle.polygon.centroid)
        assert not box(*quilt.board.corner(Spot(0, 0)), quilt.size.width, quilt.size.height).intersects(circle.polygon)


@pytest.mark.parametrize(
    ("word", "top_right_bottom_left", "red_share"),
    [
        ("R", "RRRR", 1),
        ("R/B", "RBBR", 1 / 2),
        ("R\\B", "BBRR", 1 / 2),
        ("R%B", "RBRB", 1 / 2),
        ("R^B", "RRBR", 2 / 3),
        ("R_B", "BRRR", 2 / 3),
        ("R<B", "RBRR", 2 / 3),
        ("R>B", "RRRB", 2 / 3),
        ("R@B", "RRRR", 1 / 2),
    ],
)
def test_each_kind_of_cell_has_its_fabrics_in_the_right_places(word, top_right_bottom_left, red_share):
    quilt = quilt_of(plain_quilt(word), cell="6cm")
    patches, (x, y) = quilt.board.patches(Spot(0, 0)), quilt.board.center(Spot(0, 0))
    probes = [Point(x + dx, y + dy) for dx, dy in ((0, -25), (25, 0), (0, 25), (-25, 0))]
    found = [patch.fabric.color[0].upper() for probe in probes for patch in patches if patch.polygon.contains(probe)]
    assert "".join(found) == top_right_bottom_left
    assert sum(p.polygon.area for p in patches if p.fabric.color == "red") == pytest.approx(3600 * red_share)


def test_without_cornerstones_the_top_and_bottom_span_the_sides():
    quilt = quilt_of(plain_quilt("R B", '[border]\ncolor = "red"\nwidth = "2cm"'), cell="5cm")
    assert [(strip.shape.width, strip.shape.height) for strip in quilt.frames[0].strips] == [(140, 20), (50, 20)] * 2
