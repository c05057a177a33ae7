"""Triangles, half hexagons, tumblers and hexagons: their measures, their edges, and what they refuse."""

import math

import pytest
from support.boards import quilt_of
from support.strategies import PALETTE

import quiltgen
from quiltgen.model.lengths import INCH
from quiltgen.model.shapes import bounds, edges

ROOT_3 = math.sqrt(3)


def tiled(tiling, block, more="", layout="red cream\\ncream blue", across=7, down=4, **sizes):
    keys = f'tiling = "{tiling}"\nblock = "{block}"\nacross = {across}\ndown = {down}\nlayout = "{layout}"'
    return quilt_of(f"{keys}\n{more}{PALETTE}", **sizes)


def sides(quilt, name):
    (patch,) = (patch for patch in quilt.patches() if patch.spot and patch.spot.name == name)
    return sorted(math.dist(*edge) / INCH for edge in edges(patch.points))


@pytest.mark.parametrize(
    ("tiling", "block", "more", "center", "whole"),
    [
        ("triangles", "3in", "", (6 * ROOT_3, 12), [2 * ROOT_3] * 3),
        ("triangles", "4in x 4in", "", (12, 16), [4, math.sqrt(20), math.sqrt(20)]),
        ("half-hexagons", "3in", "", (18 * ROOT_3, 12), [2 * ROOT_3] * 3 + [4 * ROOT_3]),
        ("tumblers", "8in x 4in", 'top = "2in"', (30, 16), [2, 5, 5, 8]),
        ("hexagons", "2in", "", (18, 6 * ROOT_3), [2] * 6),
    ],
)
def test_the_center_and_a_whole_patch_measure_as_the_manual_says(tiling, block, more, center, whole):
    quilt = tiled(tiling, block, more)
    assert (quilt.size.width / INCH - 0.5, quilt.size.height / INCH - 0.5) == pytest.approx(center)
    assert sides(quilt, "B2") == pytest.approx(whole)
    assert not quilt.size.notes


def test_row_1_begins_with_half_a_triangle_that_points_up_and_row_2_mirrors_it():
    first, second = (row[0].outline for row in tiled("triangles", "4in x 4in").rows[:2])
    inches = [{(round(x / INCH - 0.25, 6), round(y / INCH - 0.25, 6)) for x, y in each} for each in (first, second)]
    assert inches == [{(0, 0), (2, 4), (0, 4)}, {(0, 4), (2, 4), (0, 8)}]


def test_even_columns_of_hexagons_have_one_fewer_and_start_lower_with_the_first_row():
    quilt = tiled("hexagons", "2in", layout="red cream\\nred cream\\nred cream\\nred green")
    assert [len(column) for column in quilt.rows] == [4, 3, 4, 3, 4, 3, 4]
    assert [bounds(column[0].outline)[3] / INCH - 0.25 for column in quilt.rows[:2]] == pytest.approx(
        [ROOT_3, 2 * ROOT_3]
    )
    assert [fabric.name for fabric in quilt.pattern.fabrics] == ["red", "cream"]


@pytest.mark.parametrize(
    ("tiling", "block", "more"),
    [("triangles", "3in", ""), ("triangles", "4in x 4in", ""), ("tumblers", "4in x 4in", 'top = "2in"')],
)
def test_another_size_keeps_the_shape_also_when_it_is_saved(tiling, block, more):
    own, scaled = tiled(tiling, block, more), tiled(tiling, block, more, size="48in")
    saved = quilt_of(quiltgen.pattern_file(scaled).data.decode())
    factors = [new / old for new, old in zip(sides(saved, "B2"), sides(own, "B2"), strict=True)]
    assert saved.size.width / INCH == pytest.approx(48, abs=0.5)
    assert factors == pytest.approx([factors[0]] * len(factors), rel=0.02)


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"more": '[sashing]\ncolor = "red"\nwidth = "1in"'}, "no room for sashing. Take out"),
        ({"more": '[on_point]\ntriangles = "red"'}, "each say how the blocks are set"),
        ({"more": 'merged = ["A1:B1"]'}, "cannot be merged"),
        ({"more": 'top = "1in"'}, "short side of a tumbler"),
        ({"layout": "pinwheel(red,cream)"}, "one piece of fabric, and cannot hold .pinwheel"),
        ({"across": 1}, "Set across = 2 or more"),
        ({"tiling": "hexagons", "down": 1}, "Set down = 2 or more"),
        ({"tiling": "hexagons", "block": "2in x 3in"}, "regular, so they have one measure"),
        ({"tiling": "tumblers"}, "Add a line such as top"),
        ({"tiling": "tumblers", "more": 'top = "3in"'}, "shorter than its base of 3″"),
        ({"tiling": "hexagon flowers"}, "hexagons"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(keys, reason):
    with pytest.raises(quiltgen.InputError, match=reason):
        tiled(**{"tiling": "triangles", "block": "3in"} | keys)


@pytest.mark.parametrize(("across", "size"), [(2, "60in"), (8, "25in"), (8, "100in")])
def test_tumblers_keep_their_shape_at_another_size_inside_a_border_without_a_width(across, size):
    quilt = tiled("tumblers", "4in", 'top = "2in"\nborders = [{ color = "blue" }]', across=across, down=2, size=size)
    assert quilt.pattern.setting.top.mm / quilt.size.widths[0] == pytest.approx(1 / 2, abs=0.04)
