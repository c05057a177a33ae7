"""Divides parts that no straight line splits into rows, which are then joined with zigzag seams.

Hexagons fall into columns, tumbling blocks into rows of cubes, and a herringbone into braids.
"""

import math
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from quiltgen.model.shapes import Point, corners, edge_angle, edges
from quiltgen.sewing.assembly.neighbors import Group, Neighbors, count_legs
from quiltgen.sewing.assembly.tilings import Tiling, tiling_of
from quiltgen.sewing.convex import convex_hull
from quiltgen.sewing.parts import TOLERANCE, Part

_AXES = (1.0, 0.0), (0.0, 1.0)
# Slanted rows are of many lengths, and hard to see unless they run at 45 degrees. So they must save some corners.
_DIAGONAL_COST, _SLANTED_COST = 1.1, 1.2
_NEAREST_TRIED = 3  # directions, besides the axes; a hexagon has neighbors in three
# Hexagons take as many corners in wavy rows as in columns. This cost, against that of a corner, decides for columns.
_SEAM_BETWEEN_LEVELS = 0.3
_SHORTEST_ROW = 3  # parts; fewer are added to a neighboring row


class Rows(NamedTuple):
    along: Point  # the direction in which they run
    rows: list[Group]  # in the order in which they are joined; the parts of each are in the order in which they lie
    levels: list[Group]  # the lines of parts from which they were put together


@lru_cache(maxsize=2)
def zigzag_rows(neighbors: Neighbors) -> Rows:
    """Return the division into rows that leaves the fewest corners to set in."""
    tiling = tiling_of(neighbors.outlines)
    inner = {part for part in range(len(neighbors.outlines)) if not neighbors.outer_junctions(part)}
    nearest, others = tiling.directions[:_NEAREST_TRIED], tiling.directions[_NEAREST_TRIED:]
    directions = nearest + [along for along in others if _slant_cost(along) == 1]
    ways = [_rows_along(neighbors, tiling, along, inner) for along in directions or _AXES]
    return min(ways, key=lambda way: _cost(neighbors, way))


def row_degrees(whole: Part) -> float:
    """Return the direction of the rows that a part is joined from with zigzag seams, from 0 up to 180 degrees.

    The tips of a long row's edge lie on one line, which is the longest side of its convex hull.
    """
    longest = max(whole.inside, key=lambda row: row.part.patch_count)
    hull = corners(convex_hull(longest.outline), TOLERANCE)
    return round(edge_angle(*max(edges(hull), key=lambda side: math.dist(*side))), 2) % 180


def _rows_along(neighbors: Neighbors, tiling: Tiling, along: Point, inner: set[int]) -> Rows:
    levels = tiling.levels(along, inner)
    rows = _without_strays(neighbors, _connected_rows(neighbors, tiling, along, levels))
    rows = _braided(neighbors, tiling, along, rows)
    # A seam of a fraction of a millimeter can hide how two rows meet. Those then keep their order.
    order = dict.fromkeys([*neighbors.grown(rows), *range(len(rows))])
    return Rows(along, [tiling.in_order(rows[index], along) for index in order], levels)


def _connected_rows(neighbors: Neighbors, tiling: Tiling, along: Point, levels: list[Group]) -> list[Group]:
    """Make a row of each level, or of as many levels as it takes for most of their parts to hang together."""
    rows: list[Group] = []
    waiting: Group = []
    for level in levels:
        waiting = tiling.in_order(waiting + level, along)
        groups = neighbors.without_holes(waiting)
        in_rows = sum(len(group) for group in groups if len(group) > _SHORTEST_ROW)
        if len(groups) == 1 or 2 * in_rows > len(waiting) or level is levels[-1]:
            rows, waiting = rows + groups, []
    return rows


def _without_strays(neighbors: Neighbors, rows: list[Group]) -> list[Group]:
    """Add each very short row to the neighboring row that it touches most."""
    members = [set(row) for row in rows]
    row_of = {part: index for index, row in enumerate(rows) for part in row}
    for index, row in enumerate(members):
        if len(row) >= _SHORTEST_ROW:
            continue
        touching = Counter(row_of[contact.other] for contact in neighbors.seam(sorted(row), row_of))
        del touching[index]
        for other, _ in touching.most_common():
            if neighbors.can_add(row, members[other]):
                row_of |= dict.fromkeys(row, other)
                members[other] |= row
                row.clear()
                break
    return [sorted(row) for row in members if row]


def _braided(neighbors: Neighbors, tiling: Tiling, along: Point, rows: list[Group]) -> list[Group]:
    """Make one row of two wherever each of their parts can then be added with a single straight seam."""
    braided: list[Group] = []
    is_single = False
    for row in rows:
        if is_single and neighbors.can_add(row, set(braided[-1])):
            both = tiling.in_order(braided[-1] + row, along)
            if neighbors.is_braid(both):
                braided[-1], is_single = both, False
                continue
        braided.append(row)
        is_single = True
    return braided


def _cost(neighbors: Neighbors, way: Rows) -> float:
    """Return the corners that are set in, within the rows and between them, with surcharges for rows that look odd."""
    set_in, sewn = 0, set[int]()
    for row in way.rows:
        set_in += count_legs(neighbors.seam(row, sewn)) + neighbors.sewing_order(row)[1]
        sewn.update(row)
    crossing, earlier = 0, set[int]()
    for level in way.levels:
        crossing += len(neighbors.seam(level, earlier))
        earlier.update(level)
    return (set_in + _SEAM_BETWEEN_LEVELS * crossing) * _slant_cost(way.along)


def _slant_cost(along: Point) -> float:
    lesser, greater = sorted(map(abs, along))
    return 1 if lesser < 1e-3 else _DIAGONAL_COST if greater - lesser < 1e-3 else _SLANTED_COST
