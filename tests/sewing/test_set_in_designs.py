"""Designs that no straight seam splits: each is sewn in rows, braids or windmills, and passes the paper check."""

import re
from collections import Counter

import pytest
from shapely import LineString, Polygon
from support import tilings
from support.boards import quilt_of
from support.paper import library_quilt, sew_on_paper, written
from support.pdfs import text_of
from support.sweeps import covering

import quiltgen
from quiltgen.sewing.assembly.splitting import distinct_parts
from quiltgen.sewing.parts import Seaming


def planned(quilt, method="machine"):
    quilt = quilt_of(quilt) if isinstance(quilt, str) else quilt
    plan = quiltgen.cutting_plan(quilt, method=method)
    sew_on_paper(written(plan), quilt)
    return plan


def rows_of(plan):
    """The rows, once it is checked that each touches only its two neighbors."""
    assert plan.top.seaming is Seaming.ZIGZAG
    rows = plan.top.inside
    polygons = [Polygon(row.outline).buffer(0.01) for row in rows]
    for index, polygon in enumerate(polygons[1:], 1):
        assert [other for other in range(index) if polygon.intersection(polygons[other]).length > 1] == [index - 1]
    return rows


def centers(row):
    return [Polygon(take.within(row).outline).centroid.coords[0] for take in row.part.inside]


def seams_of(plan, part):
    return next(step.seams for step in plan.steps if step.product is part)


@pytest.mark.parametrize("colors", [None, 9], ids=["three colors", "scrappy"])
@pytest.mark.parametrize("pointed", [False, True], ids=["flat", "pointed"])
def test_hexagons_are_sewn_in_straight_columns(pointed, colors):
    plan = planned(tilings.hexagons(9, 6, pointed, colors=colors))
    rows = rows_of(plan)
    assert len(rows) == 9
    for row in rows:
        assert row.part.seaming is Seaming.STRAIGHT
        assert not any(take.part.inside for take in row.part.inside)
        across, along = zip(*(center[::-1] if pointed else center for center in centers(row)), strict=True)
        assert max(across) - min(across) < 0.1
        assert list(along) == sorted(along)
    assert seams_of(plan, plan.top) == 8 * 12, "two edges for each hexagon of a column"
    assert len(distinct_parts(plan.top)) <= (10 if colors else 5)


def test_the_small_triangles_beside_hexagons_are_set_into_the_outer_columns():
    first, *inner, last = rows_of(planned(tilings.hexagons(6, 5, to_the_tips=True)))
    assert [row.part.seaming for row in inner] == [Seaming.STRAIGHT] * 4
    for row in (first, last):
        are_triangles = [len(take.part.outline) == 3 for take in row.part.inside]
        assert row.part.seaming is Seaming.SET_IN
        assert any(are_triangles)
        assert are_triangles == sorted(are_triangles), "they come last"


HERRINGBONES = {
    "1 by 2": (tilings.herringbone(2, 12, 14), 7),
    "1 by 3, scrappy": (tilings.herringbone(3, 18, 18, colors=9), 6),
    "2 by 5": (tilings.herringbone(2.5, 14, 16), 7),
    "1 by 6": (tilings.herringbone(6, 24, 24), 4),
    "1 by 2, at 45 degrees": (tilings.herringbone(2, 8, 9, diagonal=True), 5),
    "1 by 4, at 45 degrees": (tilings.herringbone(4, 16, 12, diagonal=True, colors=8), 5),
    "bricks of two strips": (tilings.herringbone(2, 10, 10, strips=2), 5),
    "merged places": (tilings.merged_herringbone(12), 6),
    "basket weave": (tilings.basket_weave(7, 7, colors=6), 7),
}


@pytest.mark.parametrize(("name", "method"), covering(HERRINGBONES, ["hand", "quick"]))
def test_a_herringbone_is_sewn_in_braids_of_straight_seams(name, method):
    text, most_rows = HERRINGBONES[name]
    plan = planned(text, method)
    rows = rows_of(plan)
    assert len(rows) <= most_rows
    assert sum(row.part.seaming is not Seaming.BRAID for row in rows) <= 2, "only a row at the edge may be half a braid"
    for row in rows:
        assert seams_of(plan, row.part) == len(row.part.inside) - 1
    assert plan.effort.seams < 2 * plan.top.patch_count


def test_a_braid_is_sewn_from_one_end_to_the_other():
    for row in rows_of(planned(tilings.herringbone(3, 12, 15, diagonal=True)))[:-1]:
        path = LineString([(0, y) for _, y in centers(row)])
        assert path.length < 1.2 * row.part.height


def test_a_border_is_sewn_on_after_the_braids():
    plan = planned(tilings.merged_herringbone(10) + "[border]\ncolor = 'c1'\nwidth = '2in'\n")
    assert plan.top.seaming is Seaming.STRAIGHT
    assert sum(part.seaming is Seaming.ZIGZAG for part in distinct_parts(plan.top)) == 1


def test_tumbling_blocks_are_rows_of_one_cube():
    plan = planned(tilings.tumbling_blocks(5, 6))
    units = Counter(take.part for row in rows_of(plan)[1:-1] for take in row.part.inside)
    cube, count = units.most_common(1)[0]
    assert (cube.patch_count, len(cube.outline), count) == (3, 6, 5 + 4 + 5 + 4 + 5)


def test_scrappy_tumbling_blocks_take_no_step_for_each_cube():
    plan = planned(tilings.tumbling_blocks(8, 8, colors=12))
    assert len(distinct_parts(plan.top)) <= 1 + len(rows_of(plan))


def test_a_field_of_windmills_is_sewn_in_rows_of_straight_seams():
    plan = planned(tilings.hopscotch(14))
    assert all(seams_of(plan, row.part) <= len(row.part.inside) for row in plan.top.inside if row.part.inside)
    assert plan.top.seaming is Seaming.ZIGZAG


def test_windmills_of_windmills_take_only_partial_seams():
    plan = planned(tilings.windmills(3))
    assert {part.seaming for part in distinct_parts(plan.top)} == {Seaming.PARTIAL}
    assert plan.effort.seams == 5 * (1 + 5 + 25)


def test_a_twisted_hexagon_takes_one_partial_seam():
    seamings = Counter(part.seaming for part in distinct_parts(planned(tilings.twisted_hexagon(inches=12)).top))
    assert seamings.keys() == {Seaming.PARTIAL, Seaming.STRAIGHT}
    assert seamings[Seaming.PARTIAL] == 1


def test_bricks_take_no_set_in_seam():
    plan = planned(tilings.bricks(6, 9, colors=9))
    assert {part.seaming for part in distinct_parts(plan.top)} == {Seaming.STRAIGHT}
    assert len(plan.top.inside) == 9


def test_a_lemoyne_star_is_sewn_from_pairs_of_diamonds():
    plan = planned(library_quilt("lemoyne-star", "12in"))
    assert {part.patch_count for part in distinct_parts(plan.top)} == {2, 3, 6, 12, 16}
    assert plan.effort.seams == 7 + 2 * 8


def test_only_the_background_of_a_lone_star_is_set_in():
    plan = planned(tilings.lone_star(4))
    assert plan.effort.seams <= 8 * 16 + 2 * 8
    assert Seaming.ZIGZAG not in {part.seaming for part in distinct_parts(plan.top)}


def test_seams_stop_exactly_where_a_zigzag_seam_turns():
    plan = planned(tilings.hexagons(5, 4))
    stops = [len(plan.finished.seam_stops[row.part]) for row in plan.top.inside]
    seams = [len(row.part.inside) - 1 for row in plan.top.inside]
    assert stops == [seams[0], *(2 * count for count in seams[1:-1]), seams[-1]], "at both ends, but not at the sides"


@pytest.mark.parametrize("blocks", [1, 3], ids=["as the center", "in a block"])
def test_the_booklet_labels_each_piece_of_a_braid_with_its_turn(blocks):
    quilt = quilt_of(
        tilings.herringbone(3, 12, 12, colors=5, inches=24).replace("layout", f"across = {blocks}\nlayout")
    )
    plan, text = quiltgen.cutting_plan(quilt), text_of(quiltgen.booklet(quilt).data)
    (whole,) = (part for part in distinct_parts(plan.top) if part.seaming is Seaming.ZIGZAG)
    wanted = Counter(
        (str(number), plan.label(take.part)) for row in whole.inside for number, take in enumerate(row.part.inside, 1)
    )
    assert not wanted - Counter(re.findall(r"(\d+):?\s([A-Z]\d)\b", text))
    assert "like a braid" in text
    assert "sew from dot to dot" in text
