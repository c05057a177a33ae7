"""Finds the straight lines that cross a group of parts from side to side, and cut none of them."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from quiltgen.model.shapes import Points, direction, edge_angle, edges
from quiltgen.sewing.assembly.arrangements import cached_if_small
from quiltgen.sewing.assembly.neighbors import Neighbors
from quiltgen.sewing.parts import TOLERANCE, Line, PlacedPart
from quiltgen.sewing.seams import PointNumbers, heading, is_convex, joint_outline

ROWS, COLUMNS = 0.0, 90.0  # the directions of the seams between them
Bands = list[list[PlacedPart]]
_Indexes = list[list[int]]  # of the parts in each band


def bands(takes: Sequence[PlacedPart], degrees: float) -> Bands:
    """Return the parts between the lines of one direction that cut none of them, from the top or from the left."""
    return _picked(takes, _bands([take.outline for take in takes], degrees))


def splits(takes: Sequence[PlacedPart]) -> list[Bands]:
    """Return the ways to split parts that hang together and leave no hole."""
    return [_picked(takes, way) for way in _splits_of_a_whole([take.outline for take in takes])]


def can_be_split(takes: Sequence[PlacedPart]) -> bool:
    """Whether a straight line splits the parts, and leaves each side in one piece."""
    return bool(_splits(tuple(take.outline for take in takes), convex=False))


def _picked(takes: Sequence[PlacedPart], found: _Indexes) -> Bands:
    return [[takes[index] for index in band] for band in found]


@cached_if_small
def _splits_of_a_whole(outlines: tuple[Points, ...]) -> list[_Indexes]:
    return _splits(outlines, is_convex(joint_outline(outlines)))


def _splits(outlines: tuple[Points, ...], convex: bool) -> list[_Indexes]:
    """Return the ways to split the parts. Slanted lines are tried only if no level or upright one will do."""
    for directions in ((ROWS, COLUMNS), _slants(outlines)):
        ways = [found for degrees in directions if len(found := _bands(outlines, degrees)) > 1]
        if ways and not convex:
            neighbors = Neighbors(outlines)
            ways = [halves for found in ways if (halves := _halves(neighbors, found))]
        if ways:
            return ways
    return []


def _bands(outlines: Sequence[Points], degrees: float) -> _Indexes:
    cos, sin = direction(degrees)
    dx, dy = (sin, -cos) if degrees >= 90 else (-sin, cos)
    reaches = []
    for index, outline in enumerate(outlines):
        places = [x * dx + y * dy for x, y in outline]
        reaches.append((min(places), index, max(places)))
    found: _Indexes = []
    end = -math.inf
    for near, index, far in sorted(reaches):
        if near > end - TOLERANCE:
            found.append([])
        found[-1].append(index)
        end = max(end, far)
    return found


def _slants(outlines: Sequence[Points]) -> Iterator[float]:
    """Yield the directions of slanted edges, but for those whose line cuts a part right at the edge's end."""
    numbers, around = PointNumbers(), defaultdict[int, list[Points]](list)
    for outline in outlines:
        for corner in outline:
            around[numbers.add(corner)].append(outline)
    angles: dict[float, float] = {}
    for edge in (edge for outline in outlines for edge in edges(outline)):
        angle = edge_angle(*edge) % 180
        is_new = round(angle, 2) % 90 and round(angle, 2) not in angles
        if is_new and not any(_cuts(edge, outline) for end in edge for outline in around[numbers.add(end)]):
            angles[round(angle, 2)] = angle
    yield from sorted(angles.values())


def _cuts(edge: Line, outline: Points) -> bool:
    """Whether the line through an edge has corners of the outline clearly on both of its sides."""
    (x, y), (dx, dy) = edge[0], heading(edge)
    sides = [(u - x) * dy - (v - y) * dx for u, v in outline]
    return min(sides) < -2 * TOLERANCE and max(sides) > 2 * TOLERANCE


def _halves(neighbors: Neighbors, found: _Indexes) -> _Indexes:
    """Return the sides of the middlemost line that leaves each in one piece, which a notch may prevent, or []."""
    for line in sorted(range(1, len(found)), key=lambda line: abs(2 * line - len(found))):
        sides = [[index for band in side for index in band] for side in (found[:line], found[line:])]
        one, other = map(set, sides)
        if neighbors.can_remove(one, other) and neighbors.can_remove(other, one):
            return sides
    return []
