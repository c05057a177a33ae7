"""Laws that hold for any pattern, size and seam."""

import math
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from quiltgen.sewing.assembly import border_steps
from shapely import Polygon, box, points, union_all
from support.strategies import plans, quilts

import quiltgen
from quiltgen.model.cells import KINDS, kind_of, pieces_of
from quiltgen.model.spots import Spot

TINY = 1e-4


def areas(patches):
    totals = Counter()
    for patch in patches:
        totals[patch.fabric.name] += patch.polygon.area
    return totals


@given(quilts())
def test_templates_less_their_allowance_give_back_each_fabrics_area(quilt):
    totals = Counter()
    for template in quiltgen.cutting_plan(quilt).to_json()["templates"]:
        finished, cut = Polygon(template["finished"]), Polygon(template["cut"])
        is_circle = len(template["finished"]) > 4
        allowance = quilt.size.system.pick(0.4, 3 / 16) if is_circle else quilt.size.seam.mm
        assert cut.contains(finished)
        assert cut.exterior.distance(finished) == pytest.approx(allowance, abs=0.02)
        assert max(map(finished.distance, points(template["cut"]))) < 1.7 * allowance
        for fabric, count in template["counts"].items():
            totals[fabric] += count * cut.buffer(-allowance, join_style="mitre").area
    assert totals == pytest.approx(areas(p for p in quilt.patches() if p.kind != "binding"), rel=2e-3)


@given(plans())
def test_the_rotary_pieces_yield_every_patch(plan):
    size, data = plan.quilt.size, plan.to_json()
    seam, step = size.seam.mm, size.system.step
    templates, yielded = {template["label"]: template for template in data["templates"]}, Counter()
    for cut in data["rotary"]:
        assert all(abs(side / step - round(side / step)) < TINY for side in (cut["width"], cut["height"]))
        if cut["use"] == "binding":
            joined = cut["count"] * cut["width"] - (cut["count"] - 1) * cut["height"]
            assert joined >= 2 * (size.width + size.height) + size.system.pick(25, 10) - TINY
            continue
        _, _, width, height = Polygon(templates[cut["template"]]["finished"]).bounds
        length = cut["parts"] * cut["width"] - (cut["parts"] - 1) * 2 * seam
        pieces = {"halve": 2, "quarter": 4}.get(cut["use"], 1)
        if pieces > 1:
            spare = min(length, cut["height"]) - width - (2 + math.sqrt(2) * pieces / 2) * seam
            assert abs(spare) <= step / 2 + TINY if plan.settings.exact else spare >= step - TINY
        else:
            allowance = size.system.pick(0.4, 3 / 16) if cut["use"] == "applique" else seam
            is_inner_square = math.isclose(width * math.sqrt(2), size.cell, abs_tol=TINY) and width == height
            least = -step / 2 if is_inner_square else 0
            assert min(length - width, cut["height"] - height) - 2 * allowance >= least - 1e-3
        yielded[cut["template"], cut["fabric"]] += cut["count"] * pieces / cut["parts"]
    needed = {(label, fabric): n for label, template in templates.items() for fabric, n in template["counts"].items()}
    assert yielded.keys() == needed.keys()
    assert all(needed[key] - TINY <= yielded[key] < needed[key] + 4 for key in needed)


def can_be_cut_with_a_ruler(pieces):
    """Whether cuts from edge to edge part all the rectangles."""
    for axis in (1, 0) if len(pieces) > 1 else ():
        groups, reach = [], -1
        for piece in sorted(pieces, key=lambda piece: piece[axis]):
            if piece[axis] >= reach - TINY:
                groups.append([])
            groups[-1].append(piece)
            reach = max(reach, piece[axis] + piece[axis + 2])
        if len(groups) > 1:
            return all(map(can_be_cut_with_a_ruler, groups))
    return len(pieces) == 1


@given(plans())
def test_layouts_hold_every_piece_inside_the_fabric_without_overlap(plan):
    data = plan.to_json()
    for fabric in data["fabrics"]:
        cuts = [cut for cut in data["rotary"] if cut["fabric"] == fabric["fabric"]]
        wanted = sorted(sorted((cut["width"], cut["height"])) for cut in cuts for _ in range(cut["count"]))
        assert sorted(sorted(piece[2:]) for piece in fabric["layout"]) == wanted
        cloth = box(0, 0, fabric["width"], fabric["length"]).buffer(TINY)
        assert all(cloth.contains(box(x, y, x + w, y + h)) for x, y, w, h in fabric["layout"])
        assert can_be_cut_with_a_ruler(fabric["layout"])
        steps = fabric["buy"] / plan.quilt.size.system.pick(10, 4.5)
        assert fabric["buy"] > fabric["length"]
        assert steps == pytest.approx(round(steps))
    for needed in (needed for needed in plan.yardages if needed.scrap):
        pieces = list(needed.scrap.layout.rectangles())
        assert len(pieces) == sum(cut.count for cut in needed.cuts)
        assert all(x + w < needed.scrap.width and y + h < needed.scrap.length for x, y, w, h in pieces)


def sewn(one, other):
    """Two pieces joined along one straight seam that is a whole edge of each."""
    edges = [
        {
            frozenset((round(x, 3), round(y, 3)) for x, y in edge)
            for edge in pairwise(piece.convex_hull.simplify(1e-3).exterior.coords)
        }
        for piece in (one, other)
    ]
    assert any(
        all(min(math.dist(a, b) for b in theirs) < 0.01 for a in ours) for ours in edges[0] for theirs in edges[1]
    )
    whole = union_all([one, other]).convex_hull
    assert whole.area == pytest.approx(one.area + other.area)
    return whole


def in_a_line(pieces):
    whole, *rest = pieces
    for piece in rest:
        whole = sewn(whole, piece)
    return whole


@pytest.mark.parametrize("sign", KINDS)
def test_each_unit_sews_up_into_its_square(sign):
    parts = {(n,): Polygon(piece.points) for n, piece in enumerate(pieces_of(KINDS[sign], 60, 2.5))}
    for base, added in KINDS[sign].unit.joins:
        parts[tuple(sorted(base + added))] = sewn(parts.pop(base), parts.pop(added))
    (whole,) = parts.values()
    assert whole.equals(box(0, 0, 60, 60))


@given(quilts())
def test_the_assembly_uses_each_cell_once_and_ends_at_the_stated_size(quilt):
    plan, size = quiltgen.cutting_plan(quilt), quilt.size
    rebuilt, bands, top = [], [], 0
    for row in plan.setting.rows:
        left, blocks = 0, []
        for block, _ in row:
            lines = []
            for down, line in enumerate(block.cells, top):
                rebuilt += [((down, across), cell) for across, cell in enumerate(line, left)]
                corners = (quilt.corner(Spot(down, across)) for across in range(left, left + len(line)))
                lines.append(in_a_line(box(x, y, x + size.cell, y + size.cell) for x, y in corners))
            blocks.append(in_a_line(lines))
            left += len(block.cells[0])
        bands.append(in_a_line(blocks))
        top += len(row[0][0].cells)
    assert sorted(rebuilt, key=lambda entry: entry[0]) == [
        (spot, quilt.pattern[spot]) for spot in quilt.pattern.spots()
    ]
    made = Counter((block.number, pressing) for row in plan.setting.rows for block, pressing in row)
    assert made == {(block.number, way): n for block in plan.setting.blocks for way, n in block.counts.items()}

    whole, seam, used = in_a_line(bands), size.seam.mm, []
    for step in border_steps(quilt):
        for band in step.bands:
            whole = sewn(whole, in_a_line(patch.polygon for patch in band))
            used += band
        left, top, right, bottom = whole.bounds
        assert (right - left + 2 * seam, bottom - top + 2 * seam) == pytest.approx((step.width, step.height))
    assert Counter(used) == Counter((*quilt.border_strips, *quilt.cornerstones))
    assert whole.bounds == pytest.approx((seam, seam, size.width - seam, size.height - seam))


@given(quilts())
def test_the_units_to_make_are_those_of_the_grid(quilt):
    turned = [({batch.cell.turned(n) for n in range(4)}, batch.count) for batch in quiltgen.cutting_plan(quilt).batches]
    pieced = [cell for row in quilt.pattern.grid for cell in row if kind_of(cell).sign]
    assert sum(count for _, count in turned) == len(pieced)
    assert all(sum(cell in ways for cell in pieced) == count for ways, count in turned)


@given(quilts())
def test_meeting_seams_nest(quilt):
    rows = quiltgen.cutting_plan(quilt).setting.rows
    for row in rows:
        assert all(one.rows_down != other.rows_down for (_, one), (_, other) in pairwise(row))
    for column in zip(*rows, strict=True):
        directions = [pressing.row_right(n) for block, pressing in column for n in range(len(block.cells))]
        assert all(one != other for one, other in pairwise(directions))
